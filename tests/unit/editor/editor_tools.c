/* What each of the editor's tools makes, and its copies, groups and typed values. */
#include "editors.h"

#define RECT "{'shape':'rect','x':100,'y':100,'width':85,'height':45}"

static Lab *with_tool(Tool tool) {
    Lab *lab = edit_scene(SHAPES(""));
    assert_false(apply(lab, editor_choose, (int)tool));
    return lab;
}

TEST(a_drag_gives_the_size_and_a_click_a_usual_one) {
    static const struct {
        Tool tool;
        double dragged[4], clicked[4];
    } tools[] = {{TOOL_RECT, {100, 60, 130, 100}, {300, 200, 340, 220}},
                 {TOOL_COUNTER, {100, 60, 130, 100}, {300, 200, 400, 300}},
                 {TOOL_CIRCLE, {50, 50, 150, 150}, {295, 195, 305, 205}},
                 {TOOL_BALL, {50, 50, 150, 150}, {250, 150, 350, 250}}};
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        Lab *lab = with_tool(tools[i].tool);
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
        assert_int_equal(lab_scene(lab)->caption[ENGLISH][0] != 0, tools[i].tool == TOOL_BALL);
        close_lab(lab);
    }
}

TEST(an_emitter_is_aimed_by_the_drag_and_after_a_click_points_down) {
    Lab *lab = with_tool(TOOL_EMITTER);
    mouse(lab, POINTER_DOWN, 100, 100);
    mouse(lab, POINTER_MOVE, 130, 60);
    assert_arrow(editor_marks(lab), 100, 100, 130, 60);
    mouse(lab, POINTER_UP, 130, 60);
    assert_at(chosen(lab).emitter->ball.velocity, 120, -160, 0);
    assert_property(lab, "Radius", "2");
    assert_property(lab, "Spread, °", "10");
    assert_false(rule_is_classic(lab_scene(lab)));
    assert_string_equal(lab_scene(lab)->caption[ENGLISH],
                        "Your own balls. The editor can give this a title and a caption.");
    tap(lab, 300, 200);
    assert_at(chosen(lab).emitter->ball.velocity, 0, 100, 0);
    close_lab(lab);
}

TEST(an_outline_follows_the_pointer_and_closes_on_its_first_corner) {
    for (int polygon = 0; polygon < 2; polygon++) {
        Lab *lab = with_tool(polygon ? TOOL_POLYGON : TOOL_CHAIN);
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
    Lab *lab = with_tool(TOOL_CHAIN);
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
    Lab *lab = with_tool(TOOL_POLYGON);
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

TEST(a_gas_fills_its_box_on_a_lattice_at_one_speed) {
    Lab *lab = with_tool(TOOL_GAS);
    assert_property(lab, "Balls", "to fill");
    assert_true(stroke(lab, 100, 50, 190, 110));
    assert_property(lab, "Balls", "12");
    assert_chosen_bounds(lab, 105, 55, 175, 105);
    for (size_t i = 0; i < 12; i++)
        assert_near(carom_length(scene_balls(lab_scene(lab))[i].velocity), 100, 1e-9);
    assert_true(give(lab, "Balls", 54)); /* 9 by 6, with a third of the pitch for a radius */
    assert_int_equal(ball_count(lab_scene(lab)), 54);
    assert_chosen_bounds(lab, 105 - 10 / 3.0, 55 - 10 / 3.0, 185 + 10 / 3.0, 105 + 10 / 3.0);
    close_lab(lab);
}

TEST(pegs_make_equilateral_triangles_about_the_middle_of_the_box) {
    Lab *lab = with_tool(TOOL_PEGS);
    assert_property(lab, "Peg gap", "20");
    assert_property(lab, "Peg radius", "5");
    assert_true(stroke(lab, 100, 50, 190, 90));
    assert_int_equal(chosen(lab).count, 5 + 4 + 5);
    assert_chosen_bounds(lab, 100, 45, 190, 55 + 20 * sqrt(3));
    assert_at(shape_at(lab, 5)->points[0], 115, 50 + 10 * sqrt(3), 1e-9);
    assert_false(give(lab, "Peg gap", 0.4)); /* 116 rows of 225 */
    assert_contains(lab_scene(lab)->problem.text, "20,000");
    assert_int_equal(chosen(lab).count, 14);
    close_lab(lab);
}

TEST(walls_stand_at_each_side_of_each_column) {
    Lab *lab =
        edit_all(FIELD_WITH("'balls':[],'counters':[{'x':100,'y':50,'width':30,'height':70,'columns':3}]"));
    assert_true(apply(lab, wall_columns, 0));
    assert_int_equal(chosen(lab).count, 4);
    for (int i = 0; i < 4; i++)
        assert_shape(editor_marks(lab), 0.5, 100 + 10 * i, 50, 100 + 10 * i, 120);
    close_lab(lab);
}

TEST(a_copy_goes_to_the_first_side_that_has_room) {
    static const double boxes[][6] = {{100, 100, 85, 45, 190, 100},   {400, 100, 85, 45, 400, 150},
                                      {400, 350, 85, 45, 310, 350},   {100, 350, 385, 45, 100, 300},
                                      {100, 100, 385, 295, 110, 100}, {100, 100, 395, 285, 100, 110}};
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        const double *b = boxes[i];
        Lab *lab = with_tool(TOOL_RECT);
        stroke(lab, b[0], b[1], b[0] + b[2], b[1] + b[3]);
        assert_true(apply(lab, duplicate_selection, 0));
        assert_chosen_bounds(lab, b[4], b[5], b[4] + b[2], b[5] + b[3]);
        assert_at(shape_at(lab, 0)->points[0], b[0], b[1], 0);
        close_lab(lab);
    }
}

TEST(a_group_is_like_its_first_shape_and_hands_that_on_when_taken_apart) {
    Lab *lab = edit_scene(SHAPES("{'shape':'circle','x':400,'y':300,'radius':5},"
                                 "{'shape':'circle','x':50,'y':50,'radius':5,'color':'#112233','fixed':true,'"
                                 "one_way':true,'restitution':0.5,'velocity':[3,0]}," RECT));
    tap(lab, 50, 50);
    assert_false(apply(lab, group_selection, 0));
    stroke(lab, 10, 10, 250, 250);
    for (size_t count = 2; count <= 3; count++) {
        assert_true(apply(lab, group_selection, 0));
        assert_int_equal(bodies_of(lab_scene(lab))->count, count);
        assert_chosen_bounds(lab, 45, 45, 185, 145);
        const Body *last = chosen(lab).body;
        assert_true(last->color == 0xFF112233);
        assert_true(last->fixed);
        assert_true(last->one_way);
        assert_true(last->motion.velocity.x == 3);
        assert_true(last->has_restitution);
        assert_true(last->restitution == 0.5);
        for (size_t i = 0; i < last->part_count; i++) {
            assert_false(last->parts[i].fixed);
            assert_false(last->parts[i].one_way);
            assert_false(body_moves(&last->parts[i]));
            assert_false(last->parts[i].has_restitution);
        }
    }
    close_lab(lab);
}

TEST(each_kind_of_thing_shows_and_takes_its_own_numbers) {
    const char *const all[] = {"x",       "y",     "Velocity x", "Velocity y", "Radius",
                               "Mass",    "Width", "Height",     "Spin, °/s",  "Reverse, s",
                               "Balls/s", "Total", "Spread, °",  "Columns"};
    static const struct {
        const char *scene, *has;
    } things[] = {{SHAPES(RECT), "yyyy--yyyy----"},
                  {SHAPES("{'shape':'circle','x':50,'y':50,'radius':5}"), "yyyyy---yy----"},
                  {FIELD_WITH("'balls':[{}]"), "yyyyyy--------"},
                  {FIELD_WITH("'emitters':[{}]"), "yyyyyy----yyy-"},
                  {FIELD_WITH("'balls':[],'counters':[{}]"), "yy----yy-----y"},
                  {SHAPES(""), "------yy------"}};
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        Lab *lab = edit_all(things[i].scene);
        for (size_t k = 0; k < COUNT_OF(all); k++)
            if (things[i].has[k] == 'y')
                assert_true(give(lab, all[k], 30 - (double)k));
        for (size_t k = 0; k < COUNT_OF(all); k++)
            assert_property(lab, all[k], things[i].has[k] == 'y' ? number(30 - (double)k, 0).text : "");
        assert_int_equal(property_text(&lab->editor, lab_scene(lab), "Title").text[0] != 0,
                         chosen(lab).count == 0);
        assert_property(lab, "Name", chosen(lab).counter ? "counter 1" : "");
        assert_int_equal(give(lab, "Radius", 201),
                         !chosen(lab).emitter && !chosen(lab).ball_count && chosen(lab).count);
        close_lab(lab);
    }
}

TEST(the_place_of_one_round_thing_is_its_centre_and_of_several_their_corner) {
    Lab *lab = edit_all(
        FIELD_WITH("'balls':[{'x':50,'y':60}],'shapes':[{'shape':'circle','x':200,'y':100,'radius':5}]"));
    assert_property(lab, "x", "40");
    tap(lab, 400, 300);
    tap(lab, 50, 60);
    assert_property(lab, "y", "60");
    tap(lab, 200, 100);
    assert_property(lab, "x", "200");
    close_lab(lab);
}

TEST(keys_nudge_by_the_grid_and_turn_by_fifteen_degrees) {
    Lab *lab = edit_all(SHAPES(RECT));
    assert_true(apply(lab, move_selection, KEY_LEFT));
    assert_true(apply(lab, move_selection, KEY_SHIFT | KEY_DOWN));
    assert_chosen_bounds(lab, 90, 101, 175, 146);
    assert_true(apply(lab, turn_selection, 'q'));
    assert_near(shape_at(lab, 0)->angle, -15, 0);
    assert_true(apply(lab, flag_selection, FLAG_FIXED));
    assert_true(shape_at(lab, 0)->fixed);
    assert_false(shape_at(lab, 0)->one_way);
    close_lab(lab);
}

TEST(colours_go_round_the_palette_and_a_counters_round_those_of_the_balls) {
    Lab *lab = edit_scene(
        FIELD_WITH("'balls':[{'x':50,'y':50,'color':'#66ccff'},{'x':90,'y':50,'color':'#000001'}],"
                   "'emitters':[{'x':50,'y':90,'color':'#ff6699'}],'counters':[{'x':200,'y':200}]"));
    tap(lab, 200, 200);
    for (int i = 0; i < 4; i++) {
        assert_true(apply(lab, recolor_selection, 0));
        assert_int_equal(chosen(lab).counter->only,
                         ((Color[]){0xFF000001, PAINT_BLUE, PAINT_PINK, COLOR_NONE})[i]);
    }
    tap(lab, 50, 50);
    apply(lab, recolor_selection, 0);
    assert_int_equal(ball_color(scene_balls(lab_scene(lab))[0]), palette_color(2));
    tap(lab, 50, 90);
    apply(lab, recolor_selection, 0);
    assert_int_equal(chosen(lab).emitter->color, PAINT_BLUE);
    close_lab(lab);
}

TEST(deleting_one_of_a_list_closes_the_gap) {
    Lab *lab = edit_scene(FIELD_WITH("'emitters':[{'x':20},{'x':100},{'x':300},{'x':400}]"));
    assert_false(apply(lab, delete_selection, 0));
    assert_true(mouse(lab, POINTER_OTHER_BUTTON, 100, 200));
    assert_int_equal(emitter_count(lab_scene(lab)), 3);
    for (int i = 0; i < 3; i++)
        assert_near(emitter_at(lab_scene(lab), i)->ball.position.x, ((double[]){20, 300, 400})[i], 0);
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

TEST(every_kind_is_copied_and_a_full_list_says_so) {
    Lab *lab = edit_all(FIELD_WITH("'balls':[{'x':20,'y':20,'mass':3}],'emitters':[{'x':20,'y':50,'emitted':"
                                   "4}],'counters':[{'width':35,'height':90}]"));
    assert_true(apply(lab, duplicate_selection, 0));
    assert_chosen_bounds(lab, 40, 0, 75, 90);
    assert_int_equal(chosen(lab).count, 3);
    assert_near(scene_balls(lab_scene(lab))[1].mass, 3, 0);
    assert_near(chosen(lab).emitter->emitted, 0, 0);
    assert_string_equal(chosen(lab).counter->name, "counter 2");
    for (int tool = TOOL_EMITTER; tool <= TOOL_COUNTER; tool++) {
        apply(lab, editor_choose, tool);
        for (int count = 2; count <= 100; count++)
            assert_int_equal(tap(lab, 200, 200), count < 100);
        assert_contains(lab_scene(lab)->problem.text, "at most 100 of these");
    }
    close_lab(lab);
}

TEST(a_title_replaces_only_that_of_the_language_in_use) {
    Lab *lab = edit_scene(FIELD_WITH("'title':{'en':'one','zh':'two'}"));
    assert_true(
        set_property(lab_scene(lab), &(Edit){.tool = &lab->editor, .index = "Title", .words = "three"}));
    assert_string_equal(lab_scene(lab)->title[ENGLISH], "three");
    assert_string_equal(lab_scene(lab)->title[CHINESE], "two");
    close_lab(lab);
}
