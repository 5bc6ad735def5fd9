/* A learner's code in the lab. */
#include "folder.h"

#include "arguments.h"
#include "exercises/handles.h"
#include "ui/trying.h"

#include <SDL_timer.h>

static const char grown_box[] =
    "#include <stdio.h>\n"
    "typedef struct { double x, y, radius; } Circle;\n"
    "typedef struct { double left, top, right, bottom; } Box;\n"
    "int circle_hits_box(Circle c, Box b) {\n"
    "    printf(\"x is %g\", c.x);\n"
    "    return c.x > b.left - c.radius && c.x < b.right + c.radius && c.y > b.top - c.radius &&\n"
    "           c.y < b.bottom + c.radius;\n"
    "}\n";

static void save_code(const char *name, const char *code) {
    FILE *file = fopen(in_folder("saving").text, "wb");
    assert_non_null(file);
    fputs(code, file);
    fclose(file);
    assert_int_equal(rename(in_folder("saving").text, in_folder(name).text), 0);
}

static Lab *open_trying_file(const char *name, const char *code, const char *exercise) {
    Lab *lab = at_window(open_numbered(1, 1));
    TryOptions wanted = in_c(exercise);
    wanted.toolchain = toolchain_named(strrchr(name, '.') + 1);
    save_code(name, code);
    assert_true(lab_try(lab, in_folder(name).text, wanted));
    try_settle(lab);
    return lab;
}

static Lab *open_trying(const char *code) {
    return open_trying_file("mine.c", code, NULL);
}

/* As the window does, until the file has been judged so. */
static void wait_for(Lab *lab, Outcome outcome) {
    for (int ticks = 0; lab->trying.trial->judging || lab->trying.trial->verdict.outcome != outcome;
         ticks++) {
        assert_true(ticks < 6000);
        try_tick(lab, lab_now());
        SDL_Delay(5);
    }
}

static carom_vector in_frame(const Lab *lab, double x, double y, double width) {
    carom_box frame = tried_scene(lab)->question.frame;
    return carom_scale(carom_subtract(carom_xy(x, y), frame.min), width / (frame.max.x - frame.min.x));
}

static bool is_painted(const Lab *lab, double x, double y) {
    carom_vector cell = in_frame(lab, x, y, MAP_WIDTH);
    return lab->trying.trial->probe.wrong[(int)cell.y][(int)cell.x];
}

static bool shows_red(Lab *lab, double x, double y) {
    const View *view = view_of(lab);
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    carom_vector at = carom_add(pane_origin(view, 0), in_frame(lab, x, y, view->panes[0].width));
    Color color = view->canvas.pixels[(int)at.y * view->canvas.width + (int)at.x];
    return (color >> 16 & 0xFF) > 2 * (color >> 8 & 0xFF);
}

static void drag_between(Lab *lab, double from_x, double from_y, double to_x, double to_y) {
    carom_vector from = in_frame(lab, from_x, from_y, try_scene.width);
    carom_vector to = in_frame(lab, to_x, to_y, try_scene.width);
    drag(lab, from.x, from.y, to.x, to.y);
    try_settle(lab);
}

/* The circle has radius 4, and the box runs from (9, 5) to (17, 11). */
TEST(the_corners_of_a_grown_box_are_painted_and_a_drag_there_shows_both_answers) {
    Lab *lab = open_trying(grown_box);
    assert_true(is_painted(lab, 5.5, 1.5));
    assert_true(is_painted(lab, 20.5, 1.5));
    assert_true(is_painted(lab, 5.5, 14.5));
    assert_true(is_painted(lab, 20.5, 14.5));
    assert_false(is_painted(lab, 13, 1.5));
    assert_false(is_painted(lab, 7, 3));
    assert_false(is_painted(lab, 4.5, 1.5));
    assert_true(shows_red(lab, 20.6, 14.6));
    assert_true(shows_red(lab, 5.4, 14.6));
    assert_false(shows_red(lab, 21.4, 14.6));
    assert_false(shows_red(lab, 20.6, 15.4));
    assert_false(shows_red(lab, 18.4, 12.4));
    drag_between(lab, 1, 8, 5.5, 1.5);
    const Case *c = answered_case(tried_scene(lab));
    assert_at(point_at(&c->input.at[0], 0), 5.5, 1.5, 0);
    assert_true(c->got.n[0] == 1);
    assert_true(c->right.n[0] == 0);
    assert_string_equal(lab->trying.trial->probe.printed.text, "x is 5.5\n");
    drag_between(lab, 9.5, 1.5, 7.5, 1.5);
    assert_true(c->input.at[0].n[2] == 2);
    assert_true(c->outcome == OUTCOME_RIGHT);
    assert_true(is_painted(lab, 7.25, 3.25));
    lab_key(lab, 's');
    try_settle(lab);
    assert_true(same_input(&c->input, &lab->trying.trial->verdict.smallest.input));
    assert_true(c->outcome == OUTCOME_WRONG);
    lab_key(lab, KEY_ESCAPE);
    assert_true(lab->requests.quit);
    close_lab(lab);
}

TEST(a_save_is_judged_again_and_keeps_the_arrangement_unless_the_exercise_changes) {
    Lab *lab = open_trying(grown_box);
    PRESS(lab, KEY_RIGHT, KEY_RIGHT, KEY_DOWN);
    try_tick(lab, lab_now());
    save_code("mine.c", "#include <absent.h>\n");
    wait_for(lab, OUTCOME_DOES_NOT_COMPILE);
    assert_contains(lab->trying.trial->verdict.build.messages.text, "mine.c:1:");
    assert_true(paint_lab(view_of(lab), lab, MIN_WIDTH, MIN_HEIGHT, 1));
    system_remove(in_folder("mine.c").text);
    wait_for(lab, OUTCOME_NONE);
    save_code("mine.c", grown_box);
    wait_for(lab, OUTCOME_WRONG);
    assert_at(point_at(&tried_scene(lab)->question.input.at[0], 0), 1.5, 8.25, 0);
    save_code("mine.c", "typedef struct { double x, y, radius; } Circle; int circles_hit(Circle a, Circle b) "
                        "{ for (;;) {} }");
    wait_for(lab, OUTCOME_HUNG);
    assert_ptr_equal(tried_scene(lab)->exercise, exercise_named("circles"));
    assert_int_equal(tried_scene(lab)->question.input.at[1].kind, KIND_CIRCLE);
    lab_try_exercise(lab, exercise_named("circle-box"));
    assert_string_equal(file_name(lab->trying.trial->path.text), "carom-circle-box-1.c");
    close_lab(lab);
}

TEST(write_your_own_saves_a_starter_and_the_list_comes_back_to_it) {
    Lab *lab = at_window(open_numbered(5, 1));
    PRESS(lab, 'j', CTRL('m'));
    assert_contains(lab->notice.words.text, in_folder("carom-bounce-1.c").text);
    wait_for(lab, OUTCOME_WRONG);
    PRESS(lab, KEY_SHIFT | 'o', KEY_DOWN, KEY_ENTER);
    assert_string_equal(file_name(lab->trying.trial->path.text), "carom-circles-1.c");
    PRESS(lab, '3', KEY_SHIFT | 'o', '5');
    assert_string_equal(file_name(lab->trying.trial->path.text), "carom-bounce-1.c");
    assert_ptr_equal(tried_scene(lab)->exercise, exercise_named("bounce"));
    close_lab(lab);
}

TEST(choosing_an_exercise_in_a_later_run_goes_back_to_the_solved_file) {
    static const char solution[] = "#include <math.h>\n"
                                   "typedef struct { double x, y, radius; } Circle;\n"
                                   "int circles_hit(Circle a, Circle b) {\n"
                                   "    return hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius;\n"
                                   "}\n";
    Lab *lab = at_window(open_numbered(1, 1));
    PRESS(lab, KEY_SHIFT | 'o', '2');
    assert_contains(contents_of("carom-circles-1.c"), "Your code goes here.");
    save_code("carom-circles-1.c", solution);
    close_lab(lab);

    lab = open_numbered(1, 1);
    lab->files.folder = folder;
    lab->host.windowed = lab->asks = true;
    PRESS(lab, KEY_SHIFT | 'o', '2');
    wait_for(lab, OUTCOME_RIGHT);
    assert_string_equal(file_name(lab->trying.trial->path.text), "carom-circles-1.c");
    assert_string_equal(contents_of("carom-circles-1.c"), solution);
    assert_int_equal(system_path_kind(in_folder("carom-circles-2.c").text), PATH_ABSENT);
    close_lab(lab);
}

/* Each function finds no overlap. A map is given a second by the clock, which a busy machine may spend on
 * starting the interpreter, and then it is asked for again. */
TEST(a_script_has_a_map_and_is_judged_at_each_save_and_the_list_comes_back_to_it) {
    static const char *const files[][3] = {
        {"game.js", "const hit = (c, b) => c.r + b.w < 0;\n", "const hit = (c, b) => c.r + b.w < oops;\n"},
        {"game.py", "def hit(c, b): return c.r + b.w < 0\n", "def hit(c, b): return c.r + b.w < oops\n"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Lab *lab = open_trying_file(files[i][0], files[i][1], "circle-box");
        for (int tries = 0; lab->trying.trial->probe.too_slow && tries < 10; tries++) {
            trial_restart(lab->trying.trial);
            try_settle(lab);
        }
        assert_true(shows_red(lab, 18.4, 8.4));
        assert_false(shows_red(lab, 2.4, 14.4));
        try_tick(lab, lab_now());
        save_code(files[i][0], files[i][2]);
        wait_for(lab, OUTCOME_CRASHED);
        assert_contains(lab->trying.trial->verdict.smallest.error.text, "oops");
        lab_try_exercise(lab, exercise_named("aabb"));
        lab_try_exercise(lab, exercise_named("circle-box"));
        wait_for(lab, OUTCOME_CRASHED);
        assert_string_equal(file_name(lab->trying.trial->path.text), files[i][0]);
        close_lab(lab);
    }
}

/* The first box runs from (0, 3) to (8, 6). */
TEST(a_box_of_whole_pixels_is_dragged_and_nudged_by_whole_pixels) {
    Lab *lab = open_trying_file("game.c",
                                "typedef struct { int x, y, w, h; } Rect;"
                                "int hit(Rect a, Rect b) { return a.w > b.h; }",
                                "aabb");
    const Case *c = answered_case(tried_scene(lab));
    drag_between(lab, 4, 4.5, 6.3, 5.2);
    assert_input(&c->input, BOX(2, 4, 10, 7), BOX(11, 4, 15, 13));
    lab_key(lab, KEY_RIGHT);
    drag_between(lab, 15, 13, 16.4, 11.3);
    assert_input(&c->input, BOX(3, 4, 11, 7), BOX(11, 4, 16, 11));
    close_lab(lab);
}

TEST(a_bounce_with_no_restitution_and_no_mass_is_shown_elastic_with_equal_masses) {
    Lab *lab = open_trying_file("game.c",
                                "typedef struct { double x, y, vx, vy; } Ball;"
                                "void turn(Ball *a, Ball *b) { a->vx *= -1, b->vx *= -1; }",
                                "bounce");
    const Probe *probe = &lab->trying.trial->probe;
    lab_key(lab, 'e');
    try_settle(lab);
    assert_near(probe->film[1][FILM_STEPS - 1].energy, probe->film[1][0].energy, 1e-6);
    lab_key(lab, KEY_TAB);
    try_settle(lab);
    const Argument *at = answered_case(tried_scene(lab))->input.at;
    assert_true(at[0].n[5] == at[1].n[5]);
    assert_true(at[2].n[0] == 1);
    close_lab(lab);
}

/* A radius of 5 would make a mass of 125, which is past the largest number of a case. */
TEST(a_ball_that_is_weighed_by_its_volume_stops_growing_at_the_greatest_mass) {
    Lab *lab = open_trying_file("game.c",
                                "typedef struct { double x, y, vx, vy, r; } Ball;"
                                "void turn(Ball *a, Ball *b) {"
                                "    a->vx -= b->r * b->r * b->r, b->vx += a->r * a->r * a->r; }",
                                "bounce");
    lab_key(lab, KEY_TAB);
    try_settle(lab);
    const Argument *ball = &tried_scene(lab)->question.input.at[1];
    drag_between(lab, 16, 9, 17, 9);
    assert_near(ball->n[5], 64, 0);
    drag_between(lab, 17, 9, 18, 9);
    assert_near(ball->n[4], 4.5, 0); /* half way, where its mass is 91 */
    close_lab(lab);
}

enum { PAINTED_WIDTH = 1280, PAINTED_HEIGHT = 720 };

/* Saves a line of 300 columns that ends in a syntax error, with one digit far from that and one just before.
 * Returns the box round the pixels that this changes. */
static carom_box repaint_with_digits(Lab *lab, const char *name, int far, int near) {
    static Color last[PAINTED_HEIGHT][PAINTED_WIDTH];
    char code[400];
    snprintf(code, sizeof code, "%sa = %d + %280s%d + ;\n", strstr(name, ".c") ? "int " : "", far, "", near);
    save_code(name, code);
    trial_restart(lab->trying.trial);
    try_settle(lab);
    assert_int_equal(lab->trying.trial->verdict.outcome, OUTCOME_DOES_NOT_COMPILE);
    assert_true(paint_lab(view_of(lab), lab, PAINTED_WIDTH, PAINTED_HEIGHT, 1));
    carom_box changed = NO_BOX;
    for (int y = 0; y < PAINTED_HEIGHT; y++)
        for (int x = 0; x < PAINTED_WIDTH; x++) {
            Color color = painted_at(lab, x, y);
            changed = last[y][x] == color ? changed : box_with(changed, carom_xy(x, y));
            last[y][x] = color;
        }
    return changed;
}

TEST(of_a_long_line_with_an_error_the_sidebar_shows_the_marked_place) {
    static const char *const names[] = {"mine.c", "mine.js", "mine.py"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Lab *lab = open_trying_file(names[i], "", NULL);
        repaint_with_digits(lab, names[i], 1, 1);
        assert_true(isinf(repaint_with_digits(lab, names[i], 8, 1).min.x));
        carom_box digit = repaint_with_digits(lab, names[i], 8, 8);
        const Rect sidebar = view_of(lab)->sidebar;
        assert_between(digit.min.x, sidebar.x, sidebar.x + sidebar.width - 50);
        assert_between(digit.max.x - digit.min.x, 1, 10);
        int red = 0; /* in the next five characters */
        for (int x = 0; x < 45; x++) {
            Color color = painted_at(lab, digit.max.x + x, digit.min.y);
            red += (color >> 16 & 0xFF) > 3 * (color >> 8 & 0xFF) / 2;
        }
        assert_between(red, 4, 12);
        close_lab(lab);
    }
}

TEST(where_the_function_crashes_is_painted_too) {
    Lab *lab =
        open_trying("typedef struct { double x, y, radius; } Circle; int circles_hit(Circle a, Circle b) {"
                    "return a.x < 0 && a.y < 0 ? *(volatile int *)0 : 0; }");
    assert_true(is_painted(lab, -3, -2));
    assert_true(is_painted(lab, 12, 8));
    assert_false(is_painted(lab, 3, -2));
    close_lab(lab);
}

TEST(a_dropped_c_file_is_not_compiled) {
    Lab *lab = at_window(open_numbered(1, 1));
    save_code("mine.c", grown_box);
    lab_open_file(lab, in_folder("mine.c").text);
    assert_contains(lab->notice.words.text, "carom try");
    assert_null(lab->trying.trial);
    close_lab(lab);
}

TEST(in_the_film_flipping_the_velocities_makes_momentum_and_the_right_bounce_does_not) {
    Lab *lab = open_trying(
        "typedef struct { double x, y, vx, vy, radius, mass; } Ball;"
        "void bounce(Ball *a, Ball *b, double e) { a->vx *= -1, a->vy *= -1, b->vx *= -1, b->vy *= -1; }");
    const Probe *probe = &lab->trying.trial->probe;
    const Still *own = &probe->film[0][FILM_STEPS - 1];
    const Still *right = &probe->film[1][FILM_STEPS - 1];
    double energy = probe->film[0][0].energy;
    assert_int_equal(probe->film_steps, FILM_STEPS);
    assert_between(own->momentum, 10, 1e4);
    assert_near(right->momentum, 0, 1e-9);
    assert_near(own->energy, energy, 1e-6);
    assert_between(right->energy, 0, energy / 2);
    lab_key(lab, 'e');
    try_settle(lab);
    assert_near(right->energy, energy, 1e-6);
    close_lab(lab);
}

TEST(closing_during_a_verdict_leaves_no_child_and_no_folder) {
    Lab *lab = open_trying(grown_box);
    save_code("mine.c", "typedef struct { double x, y, radius; } Circle;"
                        "int circles_hit(Circle a, Circle b) { for (;;) {} }");
    trial_restart(lab->trying.trial);
    try_tick(lab, lab_now());
    SDL_Delay(400); /* most likely into the hang, though any moment will do */
    close_lab(lab);
    assert_false(child_started());
    assert_int_equal(system_path_kind(temporary_file("").text), PATH_ABSENT);
}

TEST(no_mix_of_keys_and_drags_spoils_the_input_or_leaves_work_to_save) {
    static const Key keys[] = {
        's',      'c',      'e',      'r',       ',',       '.',       'h',       KEY_TAB,
        KEY_LEFT, KEY_DOWN, KEY_HOME, CTRL('t'), CTRL('s'), CTRL('k'), CTRL('z'), KEY_SHIFT | 'r'};
    Lab *lab = at_window(open_numbered(1, 1));
    uint64_t random = 1;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        lab_try_exercise(lab, exercises[i]);
        wait_for(lab, OUTCOME_WRONG);
        for (int turn = 0; turn < 60; turn++) {
            Handle handles[MOST_HANDLES];
            const Input *input = &tried_scene(lab)->question.input;
            int count = find_handles(input, handles);
            carom_vector from = count > 0 ? handles[random_below(&random, count)].at : carom_xy(0, 0);
            from = in_frame(lab, from.x, from.y, try_scene.width);
            if (turn % 2)
                lab_key(lab, keys[random_below(&random, COUNT_OF(keys))]);
            else
                drag(lab, from.x, from.y, random_between(&random, -50, 250),
                     random_between(&random, -50, 200));
            advance(lab, 1);
            try_tick(lab, lab_now());
            assert_true(is_well_formed(&tried_scene(lab)->question.input));
            assert_false(document_unsaved(lab_document(lab)));
            assert_null(lab->documents[TAB_OWN]);
            if (turn % 10 == 0)
                assert_true(paint_lab(view_of(lab), lab, MIN_WIDTH, MIN_HEIGHT, 1));
        }
    }
    assert_int_equal(system_path_kind(in_folder("carom-try-1.json").text), PATH_ABSENT);
    close_lab(lab);
}
