/* Calling a compiled function: its outcomes, the map of where it is wrong, and the film that it drives. */
#include "verdicts.h"

#include "exercises/probe.h"

static Probe probe;

/* One function serves every test. Its restitution says how it is to behave. It reads a mass, so that the
 * balls of the film have different ones. */
enum { DOES_NOTHING, STOPS_THE_FIRST, GOES_WILD, CRASHES, HANGS, COUNTS_CALLS };

static const Build *bounce(void) {
    static const char source[] = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
                                 "typedef struct { double x, y, vx, vy, radius, mass; } Ball;"
                                 "void bounce(Ball *a, Ball *b, double how) {"
                                 "    static int calls;"
                                 "    printf(\"at %g\", a->x);"
                                 "    if (how == 1) a->vx = a->vy = 0 * a->mass;"
                                 "    if (how == 2) b->vy = 1e9;"
                                 "    if (how == 3) abort();"
                                 "    if (how == 4) pause();"
                                 "    if (how == 5) a->vx = ++calls;"
                                 "}";
    if (!verdict.build.toolchain)
        judge_file("mine.c", source, NULL, NULL);
    assert_int_equal(verdict.build.outcome, OUTCOME_RIGHT);
    return &verdict.build;
}

static Input meeting(double x, int how) {
    return INPUT(HEAVY_BALL(x, 20, 4, 0, 2, 1), HEAVY_BALL(13, 20, 0, 0, 2, 1), RESTITUTION(how));
}

TEST(a_batch_ends_with_the_call_that_does_not_return) {
    for (int how = CRASHES; how <= HANGS; how++) {
        Case cases[] = {solved("bounce", meeting(10, DOES_NOTHING)),
                        solved("bounce", meeting(15, DOES_NOTHING)),
                        solved("bounce", meeting(9, STOPS_THE_FIRST)), solved("bounce", meeting(10, how)),
                        solved("bounce", meeting(10, DOES_NOTHING))};
        cases[3].got.n[0] = 7;
        assert_int_equal(run_cases(bounce(), cases, 5, CALL_TIMEOUT, NULL), 4);
        assert_true(cases[0].outcome == OUTCOME_WRONG);
        assert_true(cases[0].got.n[0] == 4);
        assert_int_equal(cases[1].outcome, OUTCOME_RIGHT);
        assert_int_equal(cases[2].outcome, OUTCOME_RIGHT); /* a touch, where anything goes */
        assert_int_equal(cases[3].outcome, how == HANGS ? OUTCOME_HUNG : OUTCOME_CRASHED);
        assert_contains(cases[3].error.text, how == HANGS ? "never ends" : "It aborts");
        assert_true(cases[3].got.n[0] == 0);
        assert_true(cases[4].outcome == OUTCOME_NONE);
        assert_false(child_started());
    }
}

TEST(a_child_serves_a_thousand_calls_or_so_and_a_case_run_alone_has_its_own) {
    Case c = solved("bounce", meeting(10, COUNTS_CALLS));
    for (int i = 0; i < 1100; i++) {
        assert_int_equal(run_cases(bounce(), &c, 1, CALL_TIMEOUT, NULL), 1);
        assert_near(c.got.n[0], i % 1024 + 1, 0);
    }
    Transcript printed = {"old\n"};
    run_alone(bounce(), &c, CALL_TIMEOUT, &printed);
    assert_true(c.got.n[0] == 1);
    assert_false(child_started());
    assert_string_equal(printed.text, "at 10\n");
}

TEST(a_call_that_was_cancelled_has_no_outcome) {
    Case c = solved("bounce", meeting(10, HANGS));
    const Build *build = bounce();
    cancel_children(true);
    run_cases(build, &c, 1, CALL_TIMEOUT, NULL);
    cancel_children(false);
    assert_int_equal(c.outcome, OUTCOME_NONE);
}

static void work_on(const Build *build, const Question *question) {
    while (probe_ask(&probe, question))
        probe_work(&probe, build);
    assert_false(child_started());
}

/* Wrong in a rectangle whose sides fall between the blocks of even the coarsest map. */
static void solve_for_map(Case *c) {
    const double *n = c->input.at[0].n;
    c->judged = n[0] > 16;
    c->right = (Answer){{n[0] < 40 && n[1] > -8 && n[1] < 10 ? 99 : 4}};
}

TEST(the_map_shows_where_the_first_shape_gets_a_wrong_answer_that_is_judged) {
    Build build = *bounce();
    Exercise exercise = *build.reading.exercise;
    build.reading.exercise = &exercise;
    exercise.solve = solve_for_map;
    probe.too_slow = true;
    work_on(&build, &(Question){meeting(10, DOES_NOTHING), carom_box_at(10, -20, 120, 90)});
    assert_false(probe.too_slow);
    assert_string_equal(probe.printed.text, "at 10\n");
    for (int y = 0; y < MAP_HEIGHT; y++)
        for (int x = 0; x < MAP_WIDTH; x++)
            assert_int_equal(probe.wrong[y][x], x >= 12 && x < 60 && y >= 24 && y < 60);
    work_on(&build, &(Question){meeting(10, GOES_WILD), .film = true});
    assert_false(probe.wrong[30][30]);
}

TEST(moving_the_first_shape_keeps_the_map_and_moving_the_frame_keeps_the_answer) {
    const Question first = {meeting(10, 0), carom_box_at(0, 0, 40, 30)};
    for (int change = 0; change < 7; change++) {
        Question next = first;
        next.input.at[0].n[0] += change == 1;
        next.input.at[1].n[0] += change == 2;
        next.frame.min.x += change == 3;
        next.frame.min.y += change == 4;
        next.frame.max.x += change == 5;
        next.film = change == 6;
        probe.question = first;
        probe.answered = probe.mapped = true;
        assert_int_equal(probe_ask(&probe, &next), change > 0);
        assert_int_equal(probe.answered, change == 0 || change > 2);
        assert_int_equal(probe.mapped, change < 2);
    }
}

static carom_vector velocity_in(const Still *film, int step, int ball) {
    return carom_scale(carom_subtract(film[step + 1].balls[ball].center, film[step].balls[ball].center), 60);
}

static bool has_overlap(const Still *still) {
    bool overlap = false;
    for (int k = 0; k < FILM_BALLS; k++)
        for (int i = 0; i < k; i++)
            overlap =
                overlap || carom_circles_relation(still->balls[i], still->balls[k]) == CAROM_OVERLAPPING;
    return overlap;
}

TEST(the_right_film_keeps_its_balls_in_the_field_and_their_energy_and_momentum) {
    work_on(bounce(), &(Question){meeting(10, 1), .film = true});
    const Still *film = probe.film[1];
    double energy = 0;
    carom_vector drift = {0, 0};
    assert_false(has_overlap(film));
    for (int i = 0; i < FILM_BALLS; i++) {
        assert_between(film->balls[i].radius, 5, 8);
        assert_near(carom_length(velocity_in(film, 0, i)), 50, 1e-9);
        drift = carom_add(drift, velocity_in(film, 0, i));
        energy += pow(film->balls[i].radius / 5, 2) * 50 * 50 / 2;
    }
    assert_true(carom_length(drift) < 100); /* they go all ways */
    for (const Still *still = film; still < film + FILM_STEPS; still++) {
        assert_near(still->energy, energy, 1e-6);
        assert_near(still->momentum, 0, 1e-6);
        for (const carom_circle *ball = still->balls; ball < still->balls + FILM_BALLS; ball++) {
            assert_between(ball->center.x, ball->radius - 4, FILM_WIDTH - ball->radius + 4);
            assert_between(ball->center.y, ball->radius - 4, FILM_HEIGHT - ball->radius + 4);
        }
    }
    int met = 0; /* the learner's function stops one ball, and so loses its momentum */
    while (!has_overlap(&probe.film[0][met]))
        met++;
    int stopped = 0;
    while (carom_length(velocity_in(probe.film[0], met, stopped)) > 0)
        stopped++;
    assert_near(probe.film[0][met + 1].momentum, 50 * pow(film->balls[stopped].radius / 5, 2), 1e-9);
}

TEST(the_learners_film_ends_at_the_first_answer_that_cannot_be_drawn) {
    for (int how = GOES_WILD; how <= CRASHES; how++) {
        work_on(bounce(), &(Question){meeting(10, how), .film = true});
        for (int step = 0; step < probe.film_steps; step++)
            assert_int_equal(has_overlap(&probe.film[0][step]), step == probe.film_steps - 1);
        assert_true(probe.film_steps > 1);
    }
}
