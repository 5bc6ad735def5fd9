/* What each of the editor's tools makes. */
#include "editors.h"

TEST(a_drag_gives_the_size_and_a_click_a_usual_one) {
    static const struct {
        Tool tool;
        double dragged[4], clicked[4];
    } tools[] = {{TOOL_RECT, {100, 60, 130, 100}, {300, 200, 340, 220}},
                 {TOOL_COUNTER, {100, 60, 130, 100}, {300, 200, 400, 300}},
                 {TOOL_CIRCLE, {50, 50, 150, 150}, {295, 195, 305, 205}},
                 {TOOL_BALL, {50, 50, 150, 150}, {250, 150, 350, 250}}};
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        Lab *lab = edit_with_tool(tools[i].tool);
        const double *box = tools[i].dragged;
        assert_false(mouse(lab, POINTER_DOWN, 100, 100));
        assert_false(mouse(lab, POINTER_MOVE, 130, 60));
        if (i < 2)
            assert_box(editor_marks(lab), 100, 60, 130, 100);
        else
            assert_circle(editor_marks(lab), 100, 100, 50);
        assert_dot(&view_of(lab)->drawing, 130, 60);
        assert_int_equal(count_marks(&view_of(lab)->drawing, DRAW_SHAPE), 2);
        assert_true(mouse(lab, POINTER_UP, 130, 60));
        assert_false(mouse(lab, POINTER_UP, 130, 60));
        assert_chosen_bounds(lab, box[0], box[1], box[2], box[3]);
        assert_int_equal(count_marks(editor_marks(lab), DRAW_SHAPE), 2);
        assert_true(tap(lab, 300, 200));
        box = tools[i].clicked;
        assert_chosen_bounds(lab, box[0], box[1], box[2], box[3]);
        assert_int_equal(chosen(lab).ball_count, tools[i].tool == TOOL_BALL);
        close_lab(lab);
    }
}

TEST(an_emitter_is_aimed_by_the_drag_and_after_a_click_points_down) {
    Lab *lab = edit_with_tool(TOOL_EMITTER);
    mouse(lab, POINTER_DOWN, 100, 100);
    mouse(lab, POINTER_MOVE, 130, 60);
    assert_arrow(editor_marks(lab), 100, 100, 130, 60);
    mouse(lab, POINTER_UP, 130, 60);
    assert_at(chosen(lab).emitter->ball.velocity, 120, -160, 0);
    assert_property(lab, "radius", "2");
    assert_property(lab, "spread", "10");
    assert_false(rule_is_classic(lab_scene(lab)));
    tap(lab, 300, 200);
    assert_at(chosen(lab).emitter->ball.velocity, 0, 100, 0);
    close_lab(lab);
}

TEST(an_outline_follows_the_pointer_and_closes_on_its_first_corner) {
    for (int polygon = 0; polygon < 2; polygon++) {
        Lab *lab = edit_with_tool(polygon ? TOOL_POLYGON : TOOL_CHAIN);
        assert_false(tap(lab, 100, 100));
        assert_false(tap(lab, 200, 100));
        mouse(lab, POINTER_MOVE, 200, 180);
        const DrawList *p = editor_marks(lab);
        assert_line(p, 100, 100, 200, 100);
        assert_line(p, 200, 100, 200, 180);
        assert_dot(p, 100, 100);
        assert_int_equal(count_marks(p, DRAW_DASHES), polygon);
        assert_false(tap(lab, 200, 180));
        assert_false(tap(lab, 202, 180));
        assert_false(apply(lab, editor_take_back, 0));
        assert_true(tap(lab, 102, 100));
        if (polygon)
            assert_mark(editor_marks(lab), DRAW_POLYGON, 0, NULL, 100, 100, 200, 100, 200, 180);
        else
            assert_mark(editor_marks(lab), DRAW_CHAIN, 1, NULL, 100, 100, 200, 100, 200, 180, 100, 100);
        assert_int_equal(shape_at(lab, 0)->fixed, !polygon);
        assert_int_equal(lab->editor.draft_count, 0);
        close_lab(lab);
    }
}

TEST(a_line_ends_on_a_double_click_a_right_click_or_another_tool) {
    Lab *lab = edit_with_tool(TOOL_CHAIN);
    for (int way = 0; way < 3; way++) {
        assert_false(tap(lab, 100, 100));
        assert_false(tap(lab, 200, 100));
        assert_false(apply(lab, editor_choose, TOOL_CHAIN));
        assert_true(way == 0   ? tap(lab, 201, 100)
                    : way == 1 ? mouse(lab, POINTER_OTHER_BUTTON, 9, 9)
                               : apply(lab, editor_choose, TOOL_POLYGON));
        assert_int_equal(shape_at(lab, (size_t)way)->count, 2);
        assert_int_equal(chosen(lab).count, 1);
    }
    assert_false(tap(lab, 100, 100));
    assert_false(tap(lab, 200, 100));
    assert_false(apply(lab, editor_finish, 0)); /* too few for a polygon */
    assert_int_equal(lab->editor.draft_count, 0);
    close_lab(lab);
}

TEST(an_outline_that_crosses_itself_is_kept_to_be_mended) {
    Lab *lab = edit_with_tool(TOOL_POLYGON);
    assert_false(tap(lab, 100, 100));
    assert_false(tap(lab, 200, 100));
    assert_false(tap(lab, 100, 200));
    mouse(lab, POINTER_MOVE, 200, 200);
    assert_label(editor_marks(lab), "The outline crosses itself here", 150, 150);
    assert_false(tap(lab, 200, 200));
    assert_false(apply(lab, editor_finish, 0));
    assert_true(lab->editor.crossed);
    assert_true(lab->editor.draft_count == 4);
    apply(lab, editor_take_back, 0);
    assert_false(lab->editor.crossed);
    assert_true(apply(lab, editor_finish, 0));
    close_lab(lab);
}

TEST(an_outline_that_crosses_itself_becomes_a_chain_on_leaving_the_tool) {
    Lab *lab = edit_with_tool(TOOL_POLYGON);
    tap(lab, 100, 100);
    tap(lab, 200, 100);
    tap(lab, 100, 200);
    tap(lab, 200, 200);
    assert_true(apply(lab, editor_choose, TOOL_RECT));
    assert_mark(look(lab), DRAW_CHAIN, 1, NULL, 100, 100, 200, 100, 100, 200, 200, 200);
    assert_string_equal(lab_scene(lab)->problem.text, "");
    assert_int_equal(lab->editor.draft_count, 0);
    close_lab(lab);
}

TEST(a_level_gets_pickups_for_balls_and_keeps_its_one_player) {
    Lab *lab = edit_all("{'scene':'level','shapes':[]}");
    assert_false(apply(lab, duplicate_selection, 0));
    assert_false(apply(lab, delete_selection, 0));
    apply(lab, editor_choose, TOOL_BALL);
    assert_true(tap(lab, 100, 100));
    assert_int_equal(body_list(lab_scene(lab), LIST_PICKUPS)->count, 1);
    assert_int_equal(body_list(lab_scene(lab), LIST_PLAYER)->count, 1);
    close_lab(lab);
}
