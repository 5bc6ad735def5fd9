/* The timeline, the inspector and the plots. */
#include "labs.h"

TEST(rewinding_gives_the_stored_past_with_its_edits) {
    static const char *const scenes[] = {
        "{'scene':'bounce','rule':'impulse','gravity':[0,300],'restitution':0.5}",
        "{'scene':'swarm','rule':'impulse','count':6000}", "{'scene':'boxes'}"};
    for (size_t k = 0; k < COUNT_OF(scenes); k++) {
        Lab *lab = open_lab(scenes[k]);
        uint64_t hashes[101];
        for (int step = 0; step <= 100; step++) {
            if (step % 17 == 5)
                lab_key(lab, k == 2 ? KEY_RIGHT : "as"[k]);
            hashes[step] = scene_hash(lab_scene(lab));
            advance(lab, step < 100);
        }
        for (int step = 99; step >= 0; step--) {
            lab_key(lab, ',');
            assert_int_equal(scene_hash(lab_scene(lab)), hashes[step]);
        }
        assert_true(lab_paused(lab));
        lab_key(lab, KEY_PAGE_DOWN);
        lab_key(lab, '.');
        assert_int_equal(scene_hash(lab_scene(lab)), hashes[61]);
        lab_key(lab, 'd'); /* an overlay is no edit */
        lab_key(lab, KEY_END);
        assert_int_equal(scene_hash(lab_scene(lab)), hashes[100]);

        lab_seek(lab, 30);
        lab_key(lab, k == 2 ? KEY_DOWN : "as"[k]);
        assert_int_equal(lab_document(lab)->timeline.newest, 30);
        advance(lab, 3);
        lab_seek(lab, 29);
        assert_int_equal(scene_hash(lab_scene(lab)), hashes[29]);
        close_lab(lab);
    }
}

TEST(the_timeline_holds_a_minute_or_says_how_much) {
    Lab *lab = open_numbered(5, 1);
    advance(lab, 5000);
    lab_key(lab, KEY_HOME);
    assert_int_equal(lab_scene(lab)->step, 1400);
    close_lab(lab);

    lab = open_lab("{'scene':'swarm','rule':'impulse','count':100000}");
    assert_between(timeline_seconds(lab_scene(lab)), 5, 30);
    for (int i = 0; i < 60; i++) { /* an edit at every step is the worst case */
        document_touch(lab_document(lab));
        advance(lab, 1);
        assert_true(lab_document(lab)->timeline.bytes <= TIMELINE_BYTES);
    }
    assert_in_range(timeline_oldest(&lab_document(lab)->timeline, lab_scene(lab)), 10, 50);
    assert_true(scene_set(lab_scene(lab), setting_named(lab_scene(lab)->type, "count"), 500000));
    document_touch(lab_document(lab));
    advance(lab, 1);
    assert_near(timeline_seconds(lab_scene(lab)), 0, 0);
    assert_false(command_enabled(lab, command_with(lab, ',')));
    close_lab(lab);
}

TEST(running_to_a_collision_stops_with_the_velocities_before_and_after) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'exact','gravity':[0,10],'balls':[{'x':50,'y':50,'vx':100},"
                        "{'x':121,'y':50,'mass':3}]}");
    lab_key(lab, 'n');
    while (!lab_paused(lab))
        advance(lab, 1);
    assert_int_equal(lab_scene(lab)->step, 31);
    assert_at(lab->inspector.collision.normal, 1, 0, 1e-12);
    assert_at(lab->inspector.before[0].velocity, 100, 5.1, 1e-9);
    assert_at(lab->inspector.after[0].velocity, -50, 5.1, 1e-9);
    assert_at(lab->inspector.after[1].velocity, 50, 5.1, 1e-9);
    close_lab(lab);
}

TEST(each_collision_of_a_step_is_shown_in_turn) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'exact','balls':[{'x':29,'y':50,'vx':100},{'x':50,'y':50},{"
                        "'x':70,'y':50}]}");
    lab_key(lab, 'n');
    advance(lab, 1);
    lab_key(lab, 'n');
    assert_true(lab_paused(lab));
    assert_int_equal(lab->inspector.collision.b, 2);
    assert_at(lab->inspector.before[0].velocity, 100, 0, 1e-9);
    lab_key(lab, 'n');
    assert_false(lab_paused(lab));
    close_lab(lab);
}

static void type(Lab *lab, const char *keys) {
    lab_key(lab, KEY_ENTER);
    while (*keys)
        lab_key(lab, *keys++);
    lab_key(lab, KEY_ENTER);
}

TEST(the_inspector_edits_a_ball_and_refuses_nonsense) {
    Lab *lab = open_numbered(5, 1);
    lab_key(lab, 'i');
    lab_key(lab, KEY_UP);
    type(lab, "12.5");
    assert_near(scene_balls(lab_scene(lab))[0].mass, 12.5, 0);
    lab_key(lab, KEY_RIGHT);
    assert_near(scene_balls(lab_scene(lab))[0].mass, 20, 0);
    lab_key(lab, KEY_UP);
    type(lab, "500");
    assert_contains(lab->notice.words.text, "Radius must be a number from 0 to 75");
    type(lab, "1-e");
    assert_near(scene_balls(lab_scene(lab))[0].radius, 10, 0);
    lab_key(lab, KEY_ESCAPE);
    assert_false(lab->requests.quit);
    assert_int_equal(lab->inspector.ball, -1);
    close_lab(lab);
}

TEST(a_value_typed_for_a_ball_whose_card_has_closed_changes_nothing) {
    Lab *lab = open_lab("{'scene':5,'rule':'exact','balls':[{'x':50,'vx':60},{'x':100}]}");
    PRESS(lab, 'i', 'n', KEY_ENTER);
    while (!lab_paused(lab)) /* the collision's card takes the place of the ball's */
        advance(lab, 1);
    uint64_t hash = scene_hash(lab_scene(lab));
    answer(lab, "20");
    assert_int_equal(scene_hash(lab_scene(lab)), hash);
    assert_string_equal(lab->notice.words.text, "");
    close_lab(lab);
}

TEST(the_plots_show_flat_energy_and_speeds_under_maxwells_curve) {
    Lab *lab = open_lab("{'scene':'swarm','rule':'impulse','count':5000}");
    lab_key(lab, 'p');
    advance(lab, 120);
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    const Series *energy = &view_of(lab)->drawing.charts[0].series[0];
    assert_true(energy->count >= 20);
    assert_near(energy->points[energy->count - 1].y / energy->points[0].y, 1, 1e-9);
    const Series *speeds = view_of(lab)->drawing.charts[3].series;
    for (int bin = 0; bin < speeds[0].count; bin++)
        assert_near(speeds[0].points[bin].y,
                    (speeds[1].points[3 * bin + 1].y + speeds[1].points[3 * bin + 2].y) / 2, 1.5);
    close_lab(lab);
}

TEST(a_restart_keeps_the_controls_and_brings_back_what_a_file_listed) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'impulse','balls':[{'x':40,'y':50,'vx':60}]}");
    advance(lab, 10);
    lab_key(lab, KEY_TAB);
    lab_key(lab, 'a');
    lab_key(lab, 'r');
    assert_int_equal(ball_count(lab_scene(lab)), 1);
    assert_at(scene_balls(lab_scene(lab))[0].position, 40, 50, 0);
    assert_int_equal(carom_world_get_options(scene_world(lab_scene(lab))).rule, CAROM_RULE_EXACT);

    lab_key(lab, KEY_SPACE);
    lab_key(lab, 'a');
    advance(lab, 10);
    lab_key(lab, 'r');
    assert_int_equal(ball_count(lab_scene(lab)), 2);
    close_lab(lab);
}

TEST(an_edit_in_the_past_is_what_rewinding_finds_there) {
    Lab *lab = open_numbered(5, 1);
    advance(lab, 20);
    lab_seek(lab, 10);
    lab_key(lab, 'a');
    lab_seek(lab, 5);
    lab_seek(lab, 10);
    assert_int_equal(ball_count(lab_scene(lab)), 9);
    lab_seek(lab, 5);
    lab_key(lab, 'a');
    lab_seek(lab, 4);
    lab_seek(lab, 5);
    assert_int_equal(lab_document(lab)->timeline.count, 6);
    close_lab(lab);
}

TEST(the_two_balls_of_scene_4_have_one_name_and_one_mass_in_every_panel) {
    Lab *lab = open_lab("{'scene':'head-on','rule':'exact','balls':[{'x':50,'y':90,'vx':80,'mass':5},"
                        "{'x':200,'y':94,'vx':-30,'radius':7}]}");
    assert_at(carom_xy(value_of(lab, "pink_mass"), value_of(lab, "pink_speed")), 5, 80, 0);
    assert_at(carom_xy(value_of(lab, "blue_speed"), value_of(lab, "off_center")), 30, 4, 0);
    PRESS(lab, KEY_SHIFT | 'p', 'n');
    while (!lab->inspector.caught)
        advance(lab, 1);
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    assert_string_equal(view_of(lab)->card.rows[0].label.text, "Masses of Pink, Blue");
    assert_string_equal(view_of(lab)->card.rows[0].value.text, "5, 1");
    assert_string_equal(view_of(lab)->table.cells[2][0].text, "Blue");
    lab_key(lab, 'q');
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    assert_string_equal(view_of(lab)->table.cells[1][1].text, "10");
    assert_at(scene_balls(lab_scene(lab))[1].position, 200, 94, 1e-9);
    assert_near(scene_balls(lab_scene(lab))[1].radius, 7, 0);
    close_lab(lab);
}

static bool overlap(Rect a, Rect b) {
    return rect_overlap(a, b).width > 0 && rect_overlap(a, b).height > 0;
}

TEST(when_projected_the_card_and_the_table_leave_the_field_clear) {
    Lab *lab = open_numbered(4, 1);
    PRESS(lab, KEY_SHIFT | 'p', KEY_SHIFT | 'f', KEY_SHIFT | 't', 'i');
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    assert_true(view_of(lab)->card.width > 0);
    assert_true(view_of(lab)->table.height > 0);
    assert_false(overlap(view_of(lab)->card, view_of(lab)->panes[0]));
    assert_false(overlap(view_of(lab)->table, view_of(lab)->panes[0]));
    close_lab(lab);
}

static bool has_button(Lab *lab, Key key) {
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    for (const Region *r = view_of(lab)->regions; r < view_of(lab)->regions + view_of(lab)->region_count; r++)
        if (r->click.kind == CLICK_KEY && r->click.index == key)
            return true;
    return false;
}

TEST(only_the_lesson_on_sticking_is_shown_as_that_lesson) {
    Lab *lab = open_lab("{'scene':'bounce','balls':[{'vx':3,'mass':2}]}");
    assert_false(has_button(lab, 'c'));
    assert_false(has_button(lab, 'u'));
    assert_string_equal(scene_title(lab_scene(lab)), "Bouncing balls");
    assert_string_equal(view_of(lab)->drawing.readouts[0].value.text, "9.00");
    assert_string_equal(view_of(lab)->drawing.readouts[1].value.text, "(6.00, 0.00)");
    lab_key(lab, 'c');
    assert_int_equal(drawing_of(lab)->pane_count, 4);
    lab_key(lab, CTRL(KEY_SHIFT | 'n'));
    assert_true(has_button(lab, 'c'));
    assert_true(has_button(lab, 'u'));
    assert_string_equal(scene_title(lab_scene(lab)), "Why balls stick");
    PRESS(lab, CTRL('e'), 'g');
    drag(lab, 10, 10, 50, 50);
    assert_string_equal(scene_title(lab_scene(lab)), "Bouncing balls");
    close_lab(lab);
}

TEST(an_input_method_shows_its_unfinished_text_at_the_caret) {
    Lab *lab = open_numbered(5, 1);
    PRESS(lab, 'i', KEY_ENTER);
    dialog_type(lab, "1");
    assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    Rect before = view_of(lab)->caret;
    lab->dialog.unfinished = phrase_of("ershi");
    assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    assert_between(view_of(lab)->caret.x - before.x, 20, 50);
    answer(lab, "20");
    assert_near(scene_balls(lab_scene(lab))[0].position.x, 120, 0);
    close_lab(lab);
}
