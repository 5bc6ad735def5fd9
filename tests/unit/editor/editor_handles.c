/* Selecting with the pointer, and the handles of what is selected. */
#include "editors.h"

#define RECT "{'shape':'rect','x':100,'y':100,'width':80,'height':40}"
#define CIRCLE "{'shape':'circle','x':300,'y':200,'radius':20}"
#define CORNERS "'points':[[100,100],[200,100],[100,200]]"
#define KNOB (4 * PIXEL)
#define SMALL_KNOB (2.5 * PIXEL)

TEST(a_selected_rect_is_lit_and_has_four_squares_and_a_knob_to_turn_it) {
    Lab *lab = edit_scene(SHAPES(RECT));
    assert_null(next_draw_command(editor_marks(lab), NULL));
    assert_false(tap(lab, 120, 120));
    const DrawList *p = editor_marks(lab);
    assert_box(p, 100, 100, 180, 140);
    assert_dashed_box(p, 94, 94, 186, 146);
    assert_box(p, 92, 92, 96, 96);
    assert_box(p, 184, 92, 188, 96);
    assert_box(p, 92, 144, 96, 148);
    assert_box(p, 184, 144, 188, 148);
    assert_int_equal(assert_circle(p, 140, 88, KNOB)->style.stroke, COLOR_GREEN);
    assert_int_equal(count_marks(p, DRAW_SHAPE), 6);
    assert_int_equal(count_marks(p, DRAW_ARROW), 0);
    apply(lab, editor_choose, TOOL_RECT);
    assert_int_equal(count_marks(editor_marks(lab), DRAW_DASHES), 0);
    close_lab(lab);
}

TEST(each_square_stretches_away_from_the_opposite_corner_and_never_past_it) {
    static const double drags[][8] = {{94, 94, 54, 74, 60, 80, 180, 140},
                                      {186, 94, 206, 104, 100, 110, 200, 140},
                                      {94, 146, 114, 166, 120, 100, 180, 160},
                                      {186, 146, 226, 136, 100, 100, 220, 130},
                                      {186, 146, 0, 186, 100, 100, 180, 180}};
    for (size_t i = 0; i < COUNT_OF(drags); i++) {
        const double *d = drags[i];
        Lab *lab = edit_all(SHAPES(RECT));
        assert_true(stroke(lab, d[0], d[1], d[2], d[3]));
        assert_chosen_bounds(lab, d[4], d[5], d[6], d[7]);
        close_lab(lab);
    }
}

TEST(a_rect_on_end_is_stretched_along_the_screen_and_a_group_part_by_part) {
    Lab *lab = edit_all(SHAPES("{'shape':'rect','x':100,'y':100,'width':80,'height':40,'angle':90}"));
    stroke(lab, 166, 166, 206, 206);
    assert_chosen_bounds(lab, 120, 80, 200, 200);
    assert_near(shape_at(lab, 0)->width, 120, 1e-9);
    close_lab(lab);

    lab = edit_all(SHAPES("{'shape':'group','parts':[" RECT ",{'shape':'circle','x':110,'y':120,'radius':2},"
                          "{'shape':'capsule','from':[120,110],'to':[130,130],'radius':3}]}"));
    mouse(lab, POINTER_DOWN, 186, 146);
    mouse(lab, POINTER_MOVE, 426, 196);
    const Body *parts = shape_at(lab, 0)->parts; /* 4 times as wide, and 2.25 times as tall */
    assert_at(parts[1].points[0], 140, 145, 1e-9);
    assert_near(parts[1].radius, 6, 1e-9);
    assert_at(parts[2].points[1], 220, 167.5, 1e-9);
    assert_near(parts[2].radius, 3, 0);
    close_lab(lab);
}

TEST(a_round_thing_grows_evenly_by_the_longer_pull) {
    static const char *const scenes[] = {SHAPES(CIRCLE),
                                         FIELD_WITH("'balls':[{'x':300,'y':200,'radius':20}]"),
                                         FIELD_WITH("'emitters':[{'x':300,'y':200,'radius':20}]")};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Lab *lab = edit_all(scenes[i]);
        assert_circle(editor_marks(lab), 300, 200, 20);
        assert_true(stroke(lab, 326, 226, 366, 236));
        assert_chosen_bounds(lab, 280, 180, 360, 260);
        close_lab(lab);
    }
}

TEST(the_top_knob_turns_by_whole_degrees_or_on_the_grid_by_fifteen) {
    Lab *lab = edit_all(SHAPES(RECT));
    assert_true(stroke(lab, 140, 88, 140 + 30, 120 - 40));
    assert_near(shape_at(lab, 0)->angle, 37, 1e-9);
    assert_at(body_center(shape_at(lab, 0)), 140, 120, 1e-9);
    lab->editor.snaps = true;
    stroke(lab, 140, chosen(lab).bounds.min.y - 12, 140 - 30, 120 - 40);
    assert_near(shape_at(lab, 0)->angle, 37 - 30, 1e-9);
    close_lab(lab);
}

TEST(several_things_turn_about_their_middle_and_a_counter_stays_upright) {
    Lab *lab = edit_all(FIELD_WITH("'balls':[{'x':110,'y':200}],'emitters':[{'x':290,'y':200,'vx':40}],"
                                   "'counters':[{'x':150,'y':195,'width':20,'height':10}],'shapes':[{'shape':"
                                   "'circle','x':230,'y':200,'radius':5,'spin':9}]"));
    assert_box(editor_marks(lab), 150, 195, 170, 205);
    stroke(lab, 200, 178, 400, 200);
    Selection s = chosen(lab);
    assert_at(scene_balls(lab_scene(lab))->position, 200, 110, 1e-9);
    assert_at(s.emitter->ball.position, 200, 290, 1e-9);
    assert_at(s.emitter->ball.velocity, 0, 40, 1e-9);
    assert_at(s.body->points[0], 200, 230, 1e-9);
    assert_at(s.body->motion.pivot, 200, 230, 1e-9);
    assert_at(counter_box(s.counter).min, 190, 155, 1e-9);
    assert_at(counter_box(s.counter).max, 210, 165, 1e-9);
    close_lab(lab);
}

TEST(a_counter_stretches_but_has_no_knob) {
    Lab *lab = edit_all(FIELD_WITH("'balls':[],'counters':[{'x':100,'y':100,'width':80,'height':40}]"));
    assert_int_equal(count_marks(editor_marks(lab), DRAW_SHAPE), 5);
    assert_true(stroke(lab, 94, 94, 54, 34));
    assert_chosen_bounds(lab, 60, 40, 180, 140);
    close_lab(lab);
}

TEST(a_ball_or_an_emitter_is_aimed_by_an_arrow_of_a_quarter_second) {
    for (int emitter = 0; emitter < 2; emitter++) {
        Lab *lab = edit_all(emitter ? FIELD_WITH("'emitters':[{'x':100,'y':200}]")
                                    : FIELD_WITH("'balls':[{'x':100,'y':200}]"));
        assert_arrow(editor_marks(lab), 100, 200, 122, 200);
        assert_true(stroke(lab, 122, 200, 130, 160));
        assert_property(lab, "Velocity x", "120");
        assert_property(lab, "Velocity y", "-160");
        assert_arrow(editor_marks(lab), 100, 200, 130, 160);
        close_lab(lab);
    }
}

TEST(a_polygon_has_a_handle_on_each_corner_and_side_but_a_chain_is_not_closed) {
    static const char *const scenes[] = {
        SHAPES("{'shape':'polygon'," CORNERS "}"), SHAPES("{'shape':'chain'," CORNERS "}"),
        SHAPES("{'shape':'polygon'," CORNERS ",'holes':[[[110,110],[130,110],[110,130]]]}"),
        SHAPES("{'shape':'capsule','from':[100,100],'to':[200,100]}")};
    for (int i = 0; i < 4; i++) {
        Lab *lab = edit_all(scenes[i]);
        const DrawList *p = editor_marks(lab);
        assert_int_equal(assert_circle(p, 200, 100, KNOB)->style.stroke, COLOR_AMBER);
        assert_int_equal(has_circle(p, 150, 100, SMALL_KNOB), i < 2);
        assert_int_equal(has_circle(p, 150, 150, SMALL_KNOB), i < 2);
        assert_int_equal(has_circle(p, 100, 150, SMALL_KNOB), i < 1);
        assert_int_equal(mouse(lab, POINTER_OTHER_BUTTON, 150, 88), false); /* the knob is no corner */
        mouse(lab, POINTER_OTHER_BUTTON, 100, 100);
        assert_int_equal(shape_at(lab, 0)->count, ((size_t[]){3, 2, 6, 2})[i]);
        close_lab(lab);
    }
}

TEST(a_corner_is_pulled_out_of_a_side_moved_and_removed) {
    Lab *lab = edit_all(SHAPES("{'shape':'polygon'," CORNERS "}"));
    assert_false(mouse(lab, POINTER_OTHER_BUTTON, 150, 100));
    assert_true(mouse(lab, POINTER_DOWN, 151, 101));
    assert_at(shape_at(lab, 0)->points[1], 150, 100, 0);
    assert_true(mouse(lab, POINTER_MOVE, 160, 60));
    mouse(lab, POINTER_UP, 160, 60);
    stroke(lab, 100, 200, 90, 210);
    assert_mark(editor_marks(lab), DRAW_POLYGON, 0, NULL, 100, 100, 160, 60, 200, 100, 90, 210);
    assert_true(mouse(lab, POINTER_OTHER_BUTTON, 160, 60));
    assert_mark(editor_marks(lab), DRAW_POLYGON, 0, NULL, 100, 100, 200, 100, 90, 210);
    close_lab(lab);
}

TEST(a_corner_that_would_cross_a_side_is_held_back_and_marked_until_let_go) {
    Lab *lab = edit_all(SHAPES("{'shape':'polygon','points':[[100,100],[200,100],[200,200],[100,200]]}"));
    mouse(lab, POINTER_DOWN, 100, 100);
    assert_false(mouse(lab, POINTER_MOVE, 300, 100 + 20));
    assert_circle(editor_marks(lab), 200, 160, 7 * PIXEL);
    assert_label(&view_of(lab)->drawing, "The outline crosses itself here", 200, 160);
    mouse(lab, POINTER_UP, 300, 120);
    assert_int_equal(count_marks(editor_marks(lab), DRAW_LABEL), 0);
    assert_at(shape_at(lab, 0)->points[0], 100, 100, 0);
    close_lab(lab);
}

TEST(a_click_selects_one_and_with_shift_adds_it_or_takes_it_out) {
    Lab *lab = edit_scene(SHAPES(RECT "," CIRCLE));
    tap(lab, 120, 120);
    tap(lab, 321, 200); /* a near miss */
    assert_chosen_bounds(lab, 280, 180, 320, 220);
    lab->editor.adding = true;
    tap(lab, 120, 120);
    lab->editor.adding = false;
    assert_true(stroke(lab, 120, 120, 133, 127));
    assert_chosen_bounds(lab, 113, 107, 333, 227);
    lab->editor.adding = true;
    tap(lab, 313, 207);
    assert_chosen_bounds(lab, 113, 107, 193, 147);
    lab->editor.adding = false;
    tap(lab, 335, 207);
    assert_int_equal(chosen(lab).count, 0);
    assert_true(mouse(lab, POINTER_OTHER_BUTTON, 120, 120));
    assert_int_equal(shape_at(lab, 0)->kind, BODY_CIRCLE);
    close_lab(lab);
}

TEST(a_lasso_takes_only_what_is_wholly_inside_and_does_not_snap) {
    static const double lassos[][5] = {{91, 92, 183, 144, 1},
                                       {104, 92, 183, 144, 0},
                                       {91, 104, 183, 144, 0},
                                       {91, 92, 178, 144, 0},
                                       {91, 92, 183, 138, 0}};
    for (size_t i = 0; i < COUNT_OF(lassos); i++) {
        const double *l = lassos[i];
        Lab *lab = edit_scene(SHAPES(RECT "," CIRCLE));
        lab->editor.snaps = lab->editor.adding = true;
        tap(lab, 300, 200);
        mouse(lab, POINTER_DOWN, l[0], l[1]);
        mouse(lab, POINTER_MOVE, l[2], l[3]);
        assert_box(editor_marks(lab), l[0], l[1], l[2], l[3]);
        mouse(lab, POINTER_UP, l[2], l[3]);
        assert_near((double)chosen(lab).count, 1 + l[4], 0);
        close_lab(lab);
    }
}

TEST(a_counter_is_taken_by_its_edge_or_name_and_an_emitter_from_a_little_outside) {
    static const double clicks[][3] = {{146, 113, 1}, {150, 113, 0}, {146, 117, 0}, {298, 150, 1},
                                       {304, 150, 0}, {412, 300, 1}, {414, 300, 0}};
    Lab *lab = edit_scene(
        FIELD_WITH("'counters':[{'x':100,'y':100,'width':200,'height':100}],'emitters':[{'x':400,'y':300}]"));
    for (size_t i = 0; i < COUNT_OF(clicks); i++) {
        editor_forget(&lab->editor);
        tap(lab, clicks[i][0], clicks[i][1]);
        assert_near((double)chosen(lab).count, clicks[i][2], 0);
    }
    tap(lab, 298, 150);
    assert_true(stroke(lab, 200, 150, 210, 170));
    assert_chosen_bounds(lab, 110, 120, 310, 220);
    close_lab(lab);
}

TEST(the_grid_covers_the_view_with_every_fifth_line_stronger_and_moves_snap_to_it) {
    Lab *lab = edit_scene(SHAPES(RECT));
    lab->editor.snaps = true;
    DrawList *p = blank(lab);
    p->visible = (carom_box){{25, 35}, {65, 55}};
    editor_draw(&lab->editor, lab_scene(lab), p);
    assert_int_equal(count_marks(p, DRAW_LINE), 4 + 2);
    assert_true(assert_line(p, 50, 35, 50, 55)->style.stroke > assert_line(p, 30, 35, 30, 55)->style.stroke);
    assert_true(assert_line(p, 25, 50, 65, 50)->style.stroke > assert_line(p, 25, 40, 65, 40)->style.stroke);
    stroke(lab, 121, 121, 148, 133);
    assert_chosen_bounds(lab, 130, 110, 210, 150);
    close_lab(lab);
}

TEST(a_move_stops_at_the_border_and_the_shape_is_then_found_where_it_went) {
    Lab *lab = edit_scene(SHAPES(RECT));
    stroke(lab, 120, 120, 900, 120);
    tap(lab, 120, 120);
    assert_int_equal(chosen(lab).count, 0);
    tap(lab, 490, 120);
    assert_chosen_bounds(lab, 480, 100, 560, 140);
    close_lab(lab);
}
