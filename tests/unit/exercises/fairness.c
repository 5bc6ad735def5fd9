/* A function is given only what its types can hold and its parameters can say: in the cases, the shrinking,
 * the map and the film. The drag is in ui/trying.c. */
#include "hints.h"

#include "exercises/probe.h"

static Probe probe;

static void work_on(const Question *question) {
    memset(&probe, 0, sizeof probe);
    while (probe_ask(&probe, question))
        probe_work(&probe, &verdict.build);
}

/* Not counting a restitution. */
static bool is_whole(const Input *input) {
    bool whole = true;
    for (const Argument *a = input->at; a < input->at + 2; a++)
        for (int i = 0; i < a->count; i++)
            whole = whole && a->n[i] == floor(a->n[i]);
    return whole;
}

TEST(the_cases_for_unsigned_pixels_are_whole_and_never_negative_and_still_have_both_answers) {
    static const char *const names[] = {"aabb", "circles", "circle-box", "bounce", "time-of-impact"};
    static Case c;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Reading reading = plain_reading(exercise_named(names[i]));
        reading.limits = LIMIT_WHOLE | LIMIT_NEVER_NEGATIVE;
        int hits = 0;
        for (int number = 0; number < CASE_COUNT; number += 3) {
            generate_case(&reading, number, &c);
            assert_true(c.judged && is_well_formed(&c.input) && is_whole(&c.input));
            for (int k = 0; k < 4; k++)
                assert_true(c.input.at[k / 2].n[k % 2] >= 0);
            hits += c.hit;
        }
        assert_between(hits / (CASE_COUNT / 3.0), 0.15, 0.85);
    }
}

TEST(an_elastic_bounce_still_gets_unequal_masses_and_one_of_equal_masses_still_gets_restitutions) {
    static Case c;
    for (int elastic = 0; elastic < 2; elastic++) {
        Reading reading = plain_reading(exercise_named("bounce"));
        reading.elastic = elastic;
        reading.massless = !elastic;
        bool unequal = false;
        bool inelastic = false;
        for (int number = 0; number < CASE_COUNT; number++) {
            generate_case(&reading, number, &c);
            unequal = unequal || c.input.at[0].n[5] != c.input.at[1].n[5];
            inelastic = inelastic || c.input.at[2].n[0] != 1;
        }
        assert_int_equal(unequal, elastic);
        assert_int_equal(inelastic, !elastic);
    }
}

static int count_red_cells(void) {
    int count = 0;
    for (int y = 0; y < MAP_HEIGHT; y++)
        for (int x = 0; x < MAP_WIDTH; x++)
            count += probe.wrong[y][x];
    return count;
}

/* A fraction or a negative place would reach it as another number, and paint the map red. */
TEST(right_code_for_unsigned_pixels_has_a_clear_map_and_wrong_code_a_whole_case_in_its_own_terms) {
    static const char source[] = "typedef struct { unsigned x, y, w, h; } Sprite;\n"
                                 "int crash(Sprite ship, Sprite rock) {\n"
                                 "    return ship.x < rock.x + rock.w && rock.x < ship.x + ship.w &&\n"
                                 "           ship.y < rock.y + rock.h && rock.y < ship.y + ship.h;\n"
                                 "}\n";
    const Question question = {INPUT(BOX(0, 0, 5, 3), BOX(2, 1, 6, 8)), carom_box_at(-10, -10, 32, 24)};
    snprintf(code, sizeof code, "%s", source);
    judge_file("game.c", code, "aabb", NULL);
    assert_outcome(OUTCOME_RIGHT);
    work_on(&question);
    assert_int_equal(count_red_cells(), 0);

    replace("ship.y + ship.h", "ship.y + ship.w");
    judge_file("game.c", code, "aabb", NULL);
    assert_outcome(OUTCOME_WRONG);
    assert_true(is_whole(&verdict.smallest.input));
    assert_fit_for_paper(8);
    check_hint(exercise_named("aabb"), &verdict.smallest);
    for (int i = 0; i < 2; i++) {
        const double *n = verdict.smallest.input.at[i].n;
        char line[120];
        snprintf(line, sizeof line, "  %s: x = %g, y = %g, w = %g, h = %g\n", i ? "rock" : "ship", n[0], n[1],
                 n[2] - n[0], n[3] - n[1]);
        assert_contains(output_of(write_report), line);
    }
    work_on(&question);
    assert_true(count_red_cells() > 0);
}

TEST(a_case_is_shown_by_the_names_of_plain_numbers_and_of_the_members_that_a_script_reads) {
    judge_file("game.c", "int hit(float x1, float y1, float r1, float x2, float y2, float r2) { return 0; }",
               "circles", NULL);
    assert_contains(output_of(write_report), ": x1 = 0, y1 = 0, r1 = 1\n");
    assert_contains(output_of(write_report), ": x2 = 0, y2 = 0, r2 = 1\n");
    judge_file("game.js", "const hit = (brick, ball) => ball.r + brick.width + brick.height < 0;",
               "circle-box", NULL);
    assert_contains(output_of(write_report), "  ball: x = 0, y = 0, r = 1\n");
    assert_contains(output_of(write_report), "  brick: x = 0, y = 0, width = 1, height = 1\n");
}

/* A small negative place would be a plainer case, and as an unsigned number it would fail too. */
TEST(shrinking_keeps_unsigned_places_from_going_negative) {
    judge_file(
        "game.c",
        "typedef struct { unsigned x, y, w, h; } Box;\n"
        "int hit(Box a, Box b) {\n"
        "    return a.x < 30 && a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;\n"
        "}\n",
        "aabb", NULL);
    assert_outcome(OUTCOME_WRONG);
    assert_near(verdict.smallest.input.at[0].n[0], 30, 0);
}

static const char swap[] =
    "typedef struct { double x, y, vx, vy, r; } Ball;\n"
    "void swap(Ball *a, Ball *b) {\n"
    "    double dx = b->x - a->x, dy = b->y - a->y;\n"
    "    double k = ((a->vx - b->vx) * dx + (a->vy - b->vy) * dy) / (dx * dx + dy * dy);\n"
    "    if (k > 0)\n"
    "        a->vx -= k * dx, a->vy -= k * dy, b->vx += k * dx, b->vy += k * dy;\n"
    "}\n";

TEST(a_swap_of_velocities_is_right_and_its_map_is_clear_and_its_film_keeps_energy_and_momentum) {
    judge_file("game.c", swap, "bounce", NULL);
    assert_outcome(OUTCOME_RIGHT);
    Question question = {verdict.smallest.input, carom_box_at(0, 0, 32, 24)};
    question.input.at[0].n[5] = 3;
    work_on(&question);
    assert_int_equal(count_red_cells(), 0);
    question.film = true;
    work_on(&question);
    assert_int_equal(probe.film_steps, FILM_STEPS);
    for (int side = 0; side < 2; side++) {
        assert_near(probe.film[side][FILM_STEPS - 1].energy, probe.film[0][0].energy, 1e-6);
        assert_near(probe.film[side][FILM_STEPS - 1].momentum, 0, 1e-6);
    }
}

TEST(the_smallest_case_of_a_swap_is_elastic_with_equal_masses_and_shows_neither) {
    snprintf(code, sizeof code, "%s", swap);
    replace("k > 0", "k > 0 && a->vx < 5");
    judge_file("game.c", code, "bounce", NULL);
    assert_outcome(OUTCOME_WRONG);
    const Argument *at = verdict.smallest.input.at;
    assert_true(at[0].n[2] == 5);
    assert_true(at[0].n[5] == at[1].n[5]);
    assert_true(at[2].n[0] == 1);
    assert_null(strstr(output_of(write_report), "mass ="));
    assert_null(strstr(output_of(write_report), "restitution"));
}

/* Python converts nothing, so the function can see a fraction. That would end the film. */
TEST(the_film_rounds_the_balls_that_it_gives_to_whole_number_code) {
    judge_file("game.py",
               "def bounce(a: int, b: int):\n"
               "    assert all(n == int(n) for p in (a, b) for n in (p.x, p.y, p.vx, p.vy, p.r))\n"
               "    a.vx, b.vx = b.vx, a.vx\n",
               "bounce", NULL);
    assert_outcome(OUTCOME_WRONG);
    assert_int_equal(make_film(probe.film[0], &verdict.build, &verdict.smallest.input, true, NULL),
                     FILM_STEPS);
    child_end();
}
