/* Dragging what is selected, and its handles. */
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
        assert_property(lab, "vx", "120");
        assert_property(lab, "vy", "-160");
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

TEST(the_grid_covers_the_view_and_moves_snap_to_it) {
    Lab *lab = edit_scene(SHAPES(RECT));
    lab->editor.snaps = true;
    DrawList *p = blank(lab);
    p->visible = (carom_box){{25, 35}, {65, 55}};
    editor_draw(&lab->editor, lab_scene(lab), p);
    assert_int_equal(count_marks(p, DRAW_LINE), 4 + 2);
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
