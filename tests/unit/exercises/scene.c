/* The scene in which a function is tried. Its trial is filled in by hand, so nothing is compiled. */
#include "arguments.h"

#include "exercises/scene.h"

static Trial trial;
static Host host;
static TryScene *scene;
static DrawList drawing;

/* The frame is 40 by 30 from (-10, 5), so a unit is 5 of the field's and the grain is a quarter. */
static void show_case(const char *exercise, Input input) {
    memset(&trial, 0, sizeof trial);
    trial.verdict.build.reading.exercise = exercise_named(exercise);
    scene_free((Scene *)scene);
    scene = (TryScene *)scene_new(&try_scene, &host, 1);
    assert_non_null(scene);
    scene->trial = &trial;
    assert_true(scene_start(&scene->scene));
    assert_int_equal(scene->question.film, strcmp(exercise, "bounce") == 0);
    trial.probe.question = scene->question = (Question){input, carom_box_at(-10, 5, 40, 30)};
    trial.probe.present = solved(exercise, input);
}

static void give_answer(Answer got) {
    trial.has_answer = true;
    trial.probe.present.got = got;
    trial.probe.present.outcome = OUTCOME_WRONG;
}

static carom_vector in_field(double x, double y) {
    return carom_xy(5 * (x + 10), 5 * (y - 5));
}

static void draw(void) {
    drawing.pixel = 0.25;
    scene_draw(&scene->scene, &drawing);
    assert_near(drawing.pixel, 0.25, 1e-12);
}

static bool is_of(const DrawCommand *mark, DrawKind kind, Color color) {
    return mark->kind == kind && (mark->style.fill == color || mark->style.stroke == color);
}

static int count_marks(DrawKind kind, Color color) {
    int count = 0;
    for (const DrawCommand *mark = NULL; (mark = next_draw_command(&drawing, mark));)
        count += is_of(mark, kind, color);
    return count;
}

/* Where it is drawn from and to. For a shape those are the top left and bottom right of its corners. */
static carom_box ends_of(const DrawCommand *mark) {
    carom_box bounds = NO_BOX;
    for (size_t i = 0; i < mark->count; i++)
        bounds = box_with(bounds, mark->points[i]);
    return mark->kind == DRAW_SHAPE ? bounds : (carom_box){mark->points[0], mark->points[mark->count - 1]};
}

/* The one that is drawn from that place of the input. */
static const DrawCommand *mark_at(DrawKind kind, Color color, double x, double y) {
    for (const DrawCommand *mark = NULL; (mark = next_draw_command(&drawing, mark));)
        if (is_of(mark, kind, color) &&
            carom_length(carom_subtract(ends_of(mark).min, in_field(x, y))) < 1e-6)
            return mark;
    fail_msg("no mark of kind %d is at (%g, %g)", kind, x, y);
    abort();
}

#define assert_reaches(mark, x_, y_)                                                                         \
    assert_at(ends_of(mark).max, in_field(x_, y_).x, in_field(x_, y_).y, 1e-6)
#define assert_label(color, x, y, words)                                                                     \
    assert_string_equal((const char *)(mark_at(DRAW_LABEL, color, x, y)->points + 1), words)

TEST(the_frame_is_four_by_three_about_the_input_with_room_round_it) {
    const Input inputs[] = {INPUT(BOX(20, 30, 60, 34)), INPUT(BOX(20, -70, 24, -30)),
                            INPUT(BALL(50, 50, 0, -30, 10))};
    const carom_box bounds[] = {{{20, 30}, {60, 34}}, {{20, -70}, {24, -30}}, {{40, 20}, {60, 60}}};
    show_case("aabb", INPUT(BOX(0, 0, 1, 1), BOX(2, 2, 3, 3)));
    for (int i = 0; i < 3; i++) {
        scene->scene.drag.item = 0;
        show_input(scene, &inputs[i]);
        carom_box frame = scene->question.frame;
        carom_vector size = carom_subtract(frame.max, frame.min);
        assert_at(box_center(frame), box_center(bounds[i]).x, box_center(bounds[i]).y, 0);
        assert_near(size.x * 3, size.y * 4, 0);
        assert_between(i == 0 ? size.x : size.y, 1.55 * 40, 1.7 * 40);
        assert_int_equal(scene->scene.drag.item, -1);
    }
    show_input(scene, &(Input){0});
    assert_at(box_center(scene->question.frame), 0.5, 0.5, 0);
}

static bool point_to(PointerKind kind, double x, double y) {
    return scene_point(&scene->scene, (PointerEvent){kind, in_field(x, y)});
}

static bool nudge(Key key) {
    return scene_action(&scene->scene, key)->run(&scene->scene, key);
}

TEST(a_shape_or_handle_is_dragged_from_where_it_was_taken_and_a_press_elsewhere_fetches_the_first) {
    show_case("circles", INPUT(CIRCLE(0, 10, 2), CIRCLE(10, 20, 4)));
    assert_false(point_to(POINTER_MOVE, 11, 21));
    assert_false(point_to(POINTER_DOWN, 11, 21));
    assert_true(point_to(POINTER_MOVE, 13.3, 20));
    point_to(POINTER_UP, 13.3, 20);
    point_to(POINTER_DOWN, 2.5, 10);
    point_to(POINTER_UP, 3.5, 10);
    assert_input(&scene->question.input, CIRCLE(0, 10, 3), CIRCLE(12.25, 19, 4));
    assert_true(point_to(POINTER_DOWN, 4, 10));
    assert_true(nudge(KEY_UP));
    assert_true(nudge(KEY_RIGHT));
    assert_input(&scene->question.input, CIRCLE(4.25, 9.75, 3), CIRCLE(12.25, 19, 4));
    scene->question.film = true;
    assert_false(point_to(POINTER_DOWN, 25, 30));
    assert_false(nudge(KEY_UP));
}

TEST(empty_paper_has_its_axes_and_numbers_in_their_places_and_nothing_to_move) {
    show_case("pairs", (Input){0});
    draw();
    assert_reaches(mark_at(DRAW_BLOCK, faded(COLOR_MUTED, 0x60), 0, 5), 0.05, 35);
    assert_label(COLOR_FAINT, -8, 5, "-8");
    assert_label(COLOR_FAINT, -10, 32, "32");
    assert_false(point_to(POINTER_DOWN, 0, 10));
    assert_false(nudge(KEY_UP));
}

TEST(the_input_is_drawn_with_its_names_arrows_and_handles_and_then_both_answers) {
    show_case("swept-aabb", INPUT(MIN_MAX(0, 10, 2, 12), MOVE(8, 4), MIN_MAX(6, 8, 8, 20)));
    draw();
    assert_label(COLOR_BLUE, 1, 11, "box");
    assert_label(COLOR_PINK, 7, 14, "wall");
    assert_reaches(mark_at(DRAW_SHAPE, COLOR_PINK, 6, 8), 8, 20);
    assert_reaches(mark_at(DRAW_ARROW, COLOR_BLUE, 1, 11), 9, 15);
    assert_int_equal(count_marks(DRAW_SHAPE, COLOR_TEXT), 6);
    assert_int_equal(count_marks(DRAW_ARROW, COLOR_PINK) + count_marks(DRAW_SHAPE, COLOR_GREEN), 0);
    give_answer((Answer){{0.25}});
    draw();
    assert_reaches(mark_at(DRAW_SHAPE, COLOR_GREEN, 4, 12), 6, 14);
    assert_reaches(mark_at(DRAW_SHAPE, COLOR_AMBER, 2, 11), 4, 13);
    give_answer((Answer){{INFINITY}});
    trial.probe.present.judged = false;
    draw();
    assert_int_equal(count_marks(DRAW_SHAPE, COLOR_AMBER) + count_marks(DRAW_SHAPE, COLOR_GREEN), 0);
    give_answer((Answer){{0}});
    trial.probe.present.outcome = OUTCOME_CRASHED;
    draw();
    assert_int_equal(count_marks(DRAW_SHAPE, COLOR_AMBER), 0);
    trial.verdict.build.reading.exercise = exercise_named("aabb");
    assert_null(answered_case(scene));
}

TEST(each_exercise_draws_an_answer_as_what_it_means) {
    show_case("time-of-impact", INPUT(BALL(0, 10, 2, 1, 1), BALL(20, 20, -1, 0, 3)));
    give_answer((Answer){{3}});
    draw();
    assert_near(mark_at(DRAW_SHAPE, COLOR_AMBER, 6, 13)->radius, 5, 1e-9);
    assert_near(mark_at(DRAW_SHAPE, COLOR_AMBER, 17, 20)->radius, 15, 1e-9);
    assert_reaches(mark_at(DRAW_DASHES, faded(COLOR_AMBER, 0x80), 20, 20), 17, 20);
    show_case("separating-axis", INPUT(POLYGON(0, 10, 4, 10, 4, 14, 0, 14), POLYGON(3, 12, 9, 9, 10, 15)));
    give_answer((Answer){{3}});
    draw();
    assert_reaches(mark_at(DRAW_SHAPE, COLOR_GREEN, -1, 10), 3, 14);
    assert_reaches(mark_at(DRAW_SHAPE, COLOR_AMBER, -3, 10), 1, 14);
    show_case("bounce", INPUT(HEAVY_BALL(0, 10, 4, 0, 2, 1), HEAVY_BALL(3, 10, 0, 0, 2, 1), RESTITUTION(1)));
    give_answer((Answer){{-1, 2, 3, 5}});
    draw();
    assert_reaches(mark_at(DRAW_DASHES, COLOR_BLUE, 0, 10), 4, 10);
    assert_reaches(mark_at(DRAW_LINE, COLOR_AMBER, 0, 10), -1, 12);
    assert_reaches(mark_at(DRAW_ARROW, COLOR_AMBER, 3, 10), 6, 15);
    assert_int_equal(count_marks(DRAW_ARROW, COLOR_AMBER), 2);
    show_case("pairs", INPUT(CIRCLE(0, 10, 1), CIRCLE(5, 10, 1)));
    give_answer((Answer){{1}});
    draw();
    assert_label(COLOR_PINK, 5, 10, "1");
}

TEST(the_map_is_drawn_in_runs_with_gaps_of_one_cell_filled) {
    show_case("aabb", INPUT(BOX(0, 10, 1, 11), BOX(2, 12, 3, 13)));
    give_answer((Answer){{0}});
    const int cells[][2] = {{6, 12},  {7, 12},  {9, 12}, {10, 12},  {11, 12},
                            {60, 29}, {60, 31}, {0, 0},  {239, 179}};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        trial.probe.wrong[cells[i][1]][cells[i][0]] = true;
    draw();
    assert_int_equal(count_marks(DRAW_BLOCK, theme->wrong), 0);
    trial.probe.mapped = true;
    draw();
    assert_int_equal(count_marks(DRAW_BLOCK, theme->wrong), 6);
    assert_reaches(mark_at(DRAW_BLOCK, theme->wrong, -9, 7), -8, 7 + 1.0 / 6);
    assert_reaches(mark_at(DRAW_BLOCK, theme->wrong, 0, 10), 1.0 / 6, 10 + 1.0 / 6);
    assert_reaches(mark_at(DRAW_BLOCK, theme->wrong, 30 - 1.0 / 6, 35 - 1.0 / 6), 30, 35);
}

static void assert_film_shows(int pane, int step) {
    int balls = 0;
    for (const DrawCommand *mark = NULL; (mark = next_draw_command(&drawing, mark));)
        if (mark->kind == DRAW_SHAPE && mark->pane == pane)
            assert_at(mark->points[0], step * 200.0 / FILM_WIDTH, (pane + balls++) * 200.0 / FILM_WIDTH,
                      1e-9);
    assert_int_equal(balls, FILM_BALLS);
    assert_string_equal(drawing.panes[pane].notes[0].text,
                        format_text("energy {1}", number(100 * pane + step, 0).text).text);
    assert_string_equal(drawing.panes[pane].notes[1].text,
                        format_text("momentum off by {1}", number(2 * step, 0).text).text);
    assert_string_equal(drawing.panes[pane].title, pane ? "Correct" : "Yours");
    for (int chart = 0; chart < 2; chart++) {
        const Series *series = &drawing.charts[chart].series[1 - pane];
        assert_true(series->color == (pane ? COLOR_GREEN : COLOR_AMBER));
        assert_true(series->count == step / 3 + 1);
        assert_at(series->points[2], 0.1, chart ? 12 : 100 * pane + 6, 1e-9);
        assert_near(drawing.charts[chart].range.max.x, 12, 1e-9);
    }
}

TEST(the_film_goes_round_in_two_panes_and_the_learners_stops_where_it_gave_out) {
    show_case("bounce", exercise_named("bounce")->example);
    assert_true(scene_step(&scene->scene));
    assert_true(scene->scene.still);
    scene->question.film = trial.probe.question.film = true;
    assert_true(scene_step(&scene->scene));
    assert_false(scene->scene.still);
    for (int side = 0; side < 2; side++)
        for (int step = 0; step < FILM_STEPS; step++) {
            trial.probe.film[side][step] = (Still){.energy = 100 * side + step, .momentum = 2 * step};
            for (int i = 0; i < FILM_BALLS; i++)
                trial.probe.film[side][step].balls[i] = (carom_circle){{step, side + i}, 1};
        }
    trial.probe.film_steps = 20;
    trial.has_answer = trial.probe.mapped = drawing.panes[0].troubled = true;
    for (int step = 10; step <= 30; step += 20) {
        scene->scene.step = (uint64_t)step + FILM_STEPS;
        draw();
        assert_true(drawing.pane_count == 2);
        assert_true(drawing.chart_count == 2);
        assert_false(drawing.panes[0].troubled);
        assert_film_shows(0, min_int(step, 19));
        assert_film_shows(1, step);
        assert_int_equal(count_marks(DRAW_LABEL, COLOR_RED), step > 19);
    }
    trial.probe.film[1][30].momentum = 1e-5; /* as rounding in floats leaves it */
    draw();
    assert_string_equal(drawing.panes[1].notes[1].text, "momentum off by 0");
    trial.probe.mapped = false;
    draw();
    assert_false(next_draw_command(&drawing, NULL));
    assert_false(drawing.panes[1].notes[0].text[0]);
}
