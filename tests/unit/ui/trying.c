/* A learner's code in the lab. */
#include "folder.h"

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

static Lab *open_trying(const char *code) {
    Lab *lab = at_window(open_numbered(1, 1));
    save_code("mine.c", code);
    assert_true(lab_try(lab, in_folder("mine.c").text, NULL));
    try_settle(lab);
    return lab;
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

TEST(write_your_own_takes_a_free_name_and_the_list_comes_back_to_it) {
    Lab *lab = at_window(open_numbered(5, 1));
    save_code("carom-bounce-1.c", "mine");
    PRESS(lab, 'j', CTRL('m'));
    assert_contains(lab->notice.words.text, in_folder("carom-bounce-2.c").text);
    wait_for(lab, OUTCOME_WRONG);
    PRESS(lab, KEY_SHIFT | 'o', KEY_DOWN, KEY_ENTER);
    assert_string_equal(file_name(lab->trying.trial->path.text), "carom-circles-1.c");
    PRESS(lab, '3', KEY_SHIFT | 'o', '5');
    assert_string_equal(file_name(lab->trying.trial->path.text), "carom-bounce-2.c");
    assert_ptr_equal(tried_scene(lab)->exercise, exercise_named("bounce"));
    close_lab(lab);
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
