/* Whole jobs in the editor, done by its keys, the pointer and its sidebar, with undo. */
#include "sidebar.h"

#define EMPTY "{'scene':'bounce','rule':'offset','width':500,'height':400,'balls':[]}"

static void click(Lab *lab, double x, double y) {
    drag(lab, x, y, x, y);
}

TEST(a_row_of_pegs_is_drawn_grouped_and_set_turning) {
    Lab *lab = open_editor(EMPTY);
    lab_key(lab, 'o');
    drag(lab, 101, 99, 111, 99);
    lab_key(lab, 'v');
    lab_key(lab, CTRL('d'));
    drag(lab, 130, 100, 140, 120);
    lab_key(lab, CTRL('d'));
    assert_at(shape_at(lab, 2)->points[0], 180, 140, 0);
    assert_near(shape_at(lab, 2)->radius, 10, 0);
    assert_int_equal(balls_of(lab_scene(lab))->rule, CAROM_RULE_EXACT);
    drag(lab, 20, 20, 300, 300);
    lab_key(lab, CTRL('g'));
    type_property(lab, "Spin, °/s", "45");
    assert_int_equal(shape_at(lab, 0)->part_count, 3);
    assert_at(shape_at(lab, 0)->motion.pivot, 140, 120, 0);
    lab_key(lab, CTRL('g'));
    assert_near(shape_at(lab, 2)->motion.spin, 45, 0);
    close_lab(lab);
}

TEST(handles_resize_turn_and_aim_and_a_whole_drag_is_one_step) {
    Lab *lab = open_editor(EMPTY);
    lab_key(lab, 'r');
    drag(lab, 100, 100, 200, 140);
    lab_key(lab, 'v');
    drag(lab, 208, 148, 308, 168);
    assert_at(body_bounds(shape_at(lab, 0)).max, 300, 160, 1e-9);
    drag(lab, 200, 83, 400, 130);
    assert_near(shape_at(lab, 0)->angle, 90, 0);
    lab_key(lab, CTRL('z'));
    lab_key(lab, CTRL('z'));
    assert_at(body_bounds(shape_at(lab, 0)).max, 200, 140, 1e-9);
    lab_key(lab, CTRL('y'));
    assert_near(shape_at(lab, 0)->width, 200, 1e-9);

    lab_key(lab, 'b');
    drag(lab, 50, 300, 60, 300);
    lab_key(lab, 'v');
    drag(lab, 77, 300, 80, 260);
    assert_at(scene_balls(lab_scene(lab))[0].velocity, 120, -160, 1e-9);
    lab_key(lab, 'g');
    drag(lab, 300, 300, 400, 360);
    assert_int_equal(ball_count(lab_scene(lab)), 1 + 5 * 3);
    close_lab(lab);
}

TEST(a_moving_shape_is_edited_where_a_later_start_shows_it) {
    Lab *lab =
        open_lab("{'scene':5,'rule':'exact','width':500,'height':400,'balls':[],'shapes':[{'shape':'polygon',"
                 "'points':[[80,90],[120,90],[120,110],[80,110]],'velocity':[100,0],'spin':90}]}");
    advance(lab, 60);
    PRESS(lab, CTRL('t'), CTRL('e'));
    drag(lab, 200, 100, 200, 200);
    assert_at(body_bounds_at(shape_at(lab, 0), 60).min, 190, 180, 1e-9);
    drag(lab, 210, 220, 240, 220); /* a corner */
    assert_at(body_bounds_at(shape_at(lab, 0), 60).max, 240, 220, 1e-9);
    type_property(lab, "Velocity x", "-30");
    assert_at(body_bounds_at(shape_at(lab, 0), 60).max, 240, 220, 1e-9);
    assert_at(shape_at(lab, 0)->motion.pivot, 230, 200, 1e-9);
    close_lab(lab);
}

TEST(escape_and_backspace_give_up_one_thing_at_a_time) {
    Lab *lab = open_editor(EMPTY);
    lab_key(lab, 'l');
    for (int i = 1; i <= 3; i++)
        click(lab, 100 * i, 100);
    PRESS(lab, KEY_BACKSPACE, KEY_ENTER);
    assert_int_equal(shape_at(lab, 0)->count, 2);
    click(lab, 50, 300);
    lab_key(lab, KEY_ESCAPE);
    assert_true(lab->editor.draft_count == 0);
    assert_true(lab->editor.tool == TOOL_CHAIN);
    lab_key(lab, KEY_ESCAPE);
    assert_true(lab->editor.tool == TOOL_SELECT);
    assert_true(chosen(lab).count == 1);
    PRESS(lab, KEY_ESCAPE, KEY_BACKSPACE);
    assert_true(lab->mode == MODE_EDITOR);
    assert_true(bodies_of(lab_scene(lab))->count == 1);
    lab_key(lab, KEY_ESCAPE);
    assert_true(lab->mode == MODE_SCENE);
    assert_true(lab_paused(lab));
    assert_false(lab->requests.quit);
    close_lab(lab);
}

TEST(keys_colour_flag_turn_move_and_delete_what_is_selected) {
    Lab *lab = open_editor(
        "{'scene':6,'shapes':[{'shape':'rect','x':100,'y':100,'width':40,'height':20,'color':'#ff6699'},"
        "{'shape':'circle','x':300,'y':300,'radius':9}]}");
    click(lab, 120, 110);
    PRESS(lab, 'c', 'w', 'f', 'e', 'e', 'q', KEY_RIGHT, KEY_SHIFT | KEY_UP);
    assert_int_equal(shape_at(lab, 0)->color, COLOR_BLUE);
    assert_true(shape_at(lab, 0)->one_way);
    assert_true(shape_at(lab, 0)->fixed);
    assert_false(lab->requests.fullscreen);
    assert_near(shape_at(lab, 0)->angle, 15, 0);
    assert_at(body_center(shape_at(lab, 0)), 130, 109, 1e-9);
    PRESS(lab, 'w', 's');
    assert_false(shape_at(lab, 0)->one_way);
    assert_true(shape_at(lab, 0)->fixed);
    drag(lab, 130, 109, 133, 110);
    assert_at(body_center(shape_at(lab, 0)), 133, 110, 1e-9);
    lab_key(lab, KEY_BACKSPACE);
    assert_near(shape_at(lab, 0)->radius, 9, 0);
    close_lab(lab);
}

TEST(a_save_after_any_deletion_in_drag_opens_with_the_same_hash) {
    for (int in_editor = 0; in_editor < 2; in_editor++) {
        Lab *lab = open_numbered(6, 1);
        PRESS(lab, 's', 's');
        for (int loose = 7; loose > 0; loose--) {
            carom_vector at = body_center(shape_at(lab, (size_t)value_of(lab, "selected")));
            if (in_editor && lab->mode != MODE_EDITOR)
                lab_key(lab, CTRL('e'));
            pointer(lab, POINTER_OTHER_BUTTON, at.x, at.y);
            Lab *twin = reopened(lab);
            assert_int_equal(bodies_of(lab_scene(twin))->count, 12 + loose);
            assert_int_equal(scene_hash(lab_scene(twin)), scene_hash(lab_scene(lab)));
            close_lab(twin);
        }
        close_lab(lab);
    }
}

TEST(playing_restarting_and_a_new_seed_all_keep_a_level_as_it_was_built) {
    Lab *lab = open_lab("{'scene':9,'shapes':[{'shape':'rect','x':0,'y':352,'width':600,'height':9}],'"
                        "pickups':[{'shape':'circle','x':40,'y':345,'radius':4}]}");
    advance(lab, 5);
    assert_near(value_of(lab, "collected"), 1, 0);
    lab_key(lab, CTRL('e'));
    lab_key(lab, 'r');
    drag(lab, 100, 100, 200, 140);
    lab_key(lab, CTRL('e'));
    lab_key(lab, KEY_SHIFT | 'r');
    assert_int_equal(scene_item_count(lab_scene(lab)), 4);
    lab_key(lab, CTRL('z'));
    lab_key(lab, CTRL('z'));
    lab_key(lab, 'r');
    assert_int_equal(scene_item_count(lab_scene(lab)), 3);
    close_lab(lab);
}

TEST(editing_after_a_run_keeps_the_balls_start_and_running_ends_an_outline) {
    Lab *lab = open_lab("{'scene':5,'balls':[{'x':20,'y':20,'vx':60}]}");
    advance(lab, 30);
    lab_key(lab, CTRL('e'));
    lab_key(lab, 'l');
    click(lab, 10, 100);
    click(lab, 90, 100);
    lab_key(lab, KEY_SPACE);
    advance(lab, 30);
    lab_key(lab, 'r');
    assert_near(scene_balls(lab_scene(lab))[0].position.x, 20, 0);
    assert_int_equal(shape_at(lab, 0)->count, 2);
    close_lab(lab);
}

static Lab *open_exact(void) {
    return open_editor("{'scene':'bounce','rule':'exact','width':400,'height':300,'balls':[]}");
}

TEST(a_galton_board_is_three_drags_and_a_few_numbers) {
    Lab *lab = open_exact();
    lab_key(lab, 'd');
    drag(lab, 0, 30, 400, 170);
    assert_int_equal(bodies_of(lab_scene(lab))->count, 6 * 25 + 5 * 26);
    assert_at(shape_at(lab, 12)->points[0], 200, 30, 0);
    assert_at(shape_at(lab, 25 + 13)->points[0], 208, 30 + 8 * sqrt(3), 1e-12);
    lab_key(lab, 'a');
    click(lab, 200, 10);
    type_property(lab, "Total", "60");
    lab_key(lab, 'u');
    drag(lab, 0, 190, 400, 300);
    type_property(lab, "Columns", "25");
    type_property(lab, "Name", "bins");
    type_property(lab, "Gravity", "250");
    type_property(lab, "Restitution", "0.5");
    lab_key(lab, 'w');
    assert_at(shape_at(lab, 280 + 1)->points[1], 16, 300, 0);
    Lab *twin = reopened(lab);
    advance(twin, 900);
    assert_string_equal(drawing_of(twin)->readouts[0].label, "bins");
    assert_string_equal(drawing_of(twin)->readouts[0].value.text, "60");
    for (int i = 0; i < 9; i++)
        lab_key(lab, CTRL('z'));
    assert_int_equal(scene_item_count(lab_scene(lab)), 0);
    assert_false(document_unsaved(lab_document(lab)));
    close_lab(twin);
    close_lab(lab);
}

TEST(a_number_typed_just_after_remakes_the_gas_or_the_pegs_but_not_once_they_are_moved) {
    Lab *lab = open_exact();
    lab_key(lab, 'g');
    drag(lab, 0, 0, 200, 300);
    type_property(lab, "Balls", "1001");
    assert_int_equal(ball_count(lab_scene(lab)), 1001);
    assert_true(box_around(chosen(lab).bounds, (carom_box){{0, 0}, {200, 300}}).max.x == 200);
    assert_between(deepest_share(scene_world(lab_scene(lab))), 0, 0);
    lab_key(lab, KEY_RIGHT);
    type_property(lab, "Balls", "5");
    assert_int_equal(ball_count(lab_scene(lab)), 1001);
    lab_key(lab, 'd');
    drag(lab, 300, 100, 400, 100);
    type_property(lab, "Peg gap", "50");
    type_property(lab, "Peg radius", "3");
    assert_int_equal(bodies_of(lab_scene(lab))->count, 3);
    assert_near(shape_at(lab, 2)->radius, 3, 0);
    type_property(lab, "Peg gap", "0.001");
    assert_contains(lab->notice.words.text, "more than 20,000 shapes");
    assert_int_equal(bodies_of(lab_scene(lab))->count, 3);
    close_lab(lab);
}

TEST(a_position_a_size_and_the_rule_can_be_given) {
    Lab *lab = open_exact();
    lab_key(lab, 'r');
    drag(lab, 100, 100, 200, 140);
    type_property(lab, "x", "12.3");
    type_property(lab, "Height", "4");
    assert_at(shape_at(lab, 0)->points[0], 12.3, 100, 0);
    assert_at(carom_xy(shape_at(lab, 0)->height, lab_scene(lab)->height), 4, 300, 0);
    lab_key(lab, 'b');
    click(lab, 300, 200);
    type_property(lab, "y", "33.3");
    assert_at(scene_balls(lab_scene(lab))[0].position, 300, 33.3, 0);
    lab_key(lab, KEY_TAB);
    assert_int_equal(balls_of(lab_document(lab)->start)->rule, CAROM_RULE_REVERSE);
    close_lab(lab);
}

TEST(emitters_and_counters_are_picked_moved_copied_and_deleted_in_the_swarm_too) {
    Lab *lab =
        open_editor("{'scene':'swarm','width':500,'emitters':[{'x':100,'y':100,'vx':40,'color':'red'}],"
                    "'counters':[{'name':'a','x':200,'y':200,'width':100,'height':100}]}");
    drag(lab, 100, 100, 120, 140);
    lab_key(lab, 'e');
    type_property(lab, "Balls/s", "3");
    const Emitter *emitter = emitter_at(lab_scene(lab), 0);
    assert_at(emitter->ball.position, 120, 140, 1e-12);
    assert_at(emitter->ball.velocity, 40 * cos(acos(-1) / 12), 40 * sin(acos(-1) / 12), 1e-9);
    assert_near(emitter->rate, 3, 0);
    click(lab, 280, 280);
    assert_int_equal(chosen(lab).count, 0);
    drag(lab, 300, 250, 310, 250);
    drag(lab, 318, 308, 358, 318);
    PRESS(lab, 'c', CTRL('d'));
    const Counter *copy = counter_at(lab_scene(lab), 1);
    assert_at(counter_box(copy).min, 360, 200, 1e-9);
    assert_at(counter_box(copy).max, 500, 310, 1e-9);
    assert_int_equal(copy->only, 0xFFFF0000U);
    type_property(lab, "Name", "a");
    assert_contains(lab->notice.words.text, "Another counter");
    click(lab, 210, 250);
    lab_key(lab, KEY_DELETE);
    assert_int_equal(counter_count(lab_document(lab)->start), 1);
    assert_string_equal(counter_at(lab_document(lab)->start, 0)->name, "counter 1");
    close_lab(lab);
}

TEST(a_copy_of_a_wide_row_stays_on_the_field) {
    Lab *lab = open_editor(EMPTY);
    lab_key(lab, 'r');
    drag(lab, 50, 340, 450, 360);
    lab_key(lab, CTRL('d'));
    assert_at(shape_at(lab, 1)->points[0], 50, 370, 0);
    lab_key(lab, CTRL('d'));
    assert_at(carom_box_push_inside(body_bounds(shape_at(lab, 2)), scene_field(lab_scene(lab))), 0, 0, 0);
    close_lab(lab);
}

TEST(the_editor_zooms_to_a_finer_grid_and_a_right_drag_pans_without_deleting) {
    Lab *lab = open_editor(EMPTY);
    PRESS(lab, 'z', 'z', 'z', 'z', 'o');
    drag(lab, 252.2, 200.4, 256, 200);
    assert_at(shape_at(lab, 0)->points[0], 252, 200, 0);
    lab_key(lab, 'v');
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    carom_vector on = carom_add_scaled(pane_origin(view_of(lab), 0), carom_xy(252, 200), view_of(lab)->scale);
    carom_vector aside = carom_add(on, carom_xy(10, 0));
    view_mouse(view_of(lab), lab, POINTER_MOVE, on, 0);
    view_mouse(view_of(lab), lab, POINTER_OTHER_BUTTON, on, 0);
    view_mouse(view_of(lab), lab, POINTER_MOVE, aside, 0);
    view_mouse(view_of(lab), lab, POINTER_OTHER_UP, aside, 0);
    assert_near(lab_middle(lab).x, 250 - 10 / view_of(lab)->scale, 1e-9);
    assert_int_equal(bodies_of(lab_scene(lab))->count, 1);
    view_mouse(view_of(lab), lab, POINTER_OTHER_BUTTON, aside, 0);
    view_mouse(view_of(lab), lab, POINTER_OTHER_UP, aside, 0);
    assert_int_equal(bodies_of(lab_scene(lab))->count, 0);
    lab_key(lab, KEY_SPACE);
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    assert_near(lab->camera.zoom, 1, 0);
    close_lab(lab);
}
