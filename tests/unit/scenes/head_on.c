/* Lesson 4. */
#include "model/measurements.h"
#include "runs.h"

TEST(head_on_moves_then_reverses_and_starts_again) {
    Lab *lab = open_numbered(4, 1);
    advance(lab, 62);
    assert_at(scene_balls(lab_scene(lab))[0].position, 124, 100, 0);
    assert_at(scene_balls(lab_scene(lab))[1].position, 146, 100, 0);
    assert_at(scene_balls(lab_scene(lab))[0].velocity, -120, 0, 0);
    advance(lab, 1);
    assert_at(scene_balls(lab_scene(lab))[0].position, 122, 100, 0);
    assert_at(scene_balls(lab_scene(lab))[1].position, 148, 100, 0);
    advance(lab, 68);
    assert_at(scene_balls(lab_scene(lab))[0].position, 0, 100, 0);
    assert_int_equal(balls_of(lab_scene(lab))->collisions, 1);
    close_lab(lab);
}

TEST(head_on_shows_that_only_the_right_rules_keep_momentum) {
    Lab *lab = open_lab("{'scene':'head-on','rule':'reverse','pink_mass':3,'off_center':10}");
    for (int rule = 0; rule < 4; rule++, lab_key(lab, KEY_TAB)) {
        advance(lab, 70);
        assert_near(total_momentum(lab_scene(lab)).x, rule < 2 ? -240 : 240, 1e-9);
        assert_remark(
            look(lab),
            rule < 2 ? "Momentum has changed, which no real collision allows. Tab tries the next rule." : "");
    }
    close_lab(lab);
}

TEST(as_the_caption_says_a_heavier_pink_breaks_momentum_and_two_tabs_mend_it) {
    Lab *lab = open_numbered(4, 1);
    lab_key(lab, 'q');
    advance(lab, 70);
    assert_at(ball_of(lab, 0).velocity, -120, 0, 0);
    assert_at(ball_of(lab, 1).velocity, 120, 0, 0);
    assert_reads(look(lab), "Momentum, x", "120 → -120 *");
    PRESS(lab, KEY_TAB, KEY_TAB);
    advance(lab, 70);
    assert_reads(look(lab), "Momentum, x", "120 → 120");
    close_lab(lab);
}

TEST(head_on_names_each_ball_and_shows_its_velocity) {
    Lab *lab = open_lab("{'scene':'head-on','pink_mass':3,'blue_speed':0,'off_center':6}");
    advance(lab, 10);
    const DrawList *p = look_during(lab, 0.5);
    assert_arrow(p, 19, 100, 49, 100);
    assert_label(p, "Pink  ·  mass 3  ·  120/s", 19, 112);
    assert_label(p, "Blue  ·  mass 1  ·  0/s", 147, 118);
    assert_reads(p, "Momentum, x", "360");
    assert_reads(p, "Energy", "21,600");
    assert_int_equal(ball_color(scene_balls(lab_scene(lab))[0]), PAINT_PINK);
    assert_int_equal(ball_color(scene_balls(lab_scene(lab))[1]), PAINT_BLUE);
    lab_key(lab, 'w');
    assert_at(ball_of(lab, 0).position, 0, 100, 0);
    close_lab(lab);
}

TEST(a_ball_that_creeps_backward_shows_its_speed) {
    Lab *lab = open_lab("{'scene':'head-on','pink_speed':-0.375}");
    assert_label(look(lab), "Pink  ·  mass 1  ·  0.375/s", 123 + 123 * 0.375 / 120, 112);
    close_lab(lab);
}

/* Equal masses swap their velocities. */
TEST(a_ball_with_a_negative_speed_is_hit_from_behind_in_the_middle_however_small_the_gain_on_it) {
    for (int speed = 30; speed < 120; speed += 30) {
        Lab *lab = lab_of(json_pack("{sssi}", "scene", "head-on", "blue_speed", -speed), 1);
        for (; balls_of(lab_scene(lab))->collisions == 0; hurry(lab, 1))
            assert_true(lab_scene(lab)->step < 600);
        assert_at(ball_of(lab, 0).velocity, speed, 0, 1e-9);
        assert_at(ball_of(lab, 1).velocity, 120, 0, 1e-9);
        assert_near(value_of(lab, "met_at"), 135, 1e-6);
        close_lab(lab);
    }
}

TEST(a_new_speed_moves_the_start_of_the_ball_that_runs_away) {
    Lab *lab = open_lab("{'scene':'head-on','blue_speed':-60}");
    assert_at(ball_of(lab, 1).position, 147 - 123 * 60 / 120.0, 100, 1e-9);
    lab_key(lab, 'a');
    assert_at(ball_of(lab, 1).position, 147 - 123 * 60 / 150.0, 100, 1e-9);
    close_lab(lab);
}

/* The gap of 246 closes at 4 a step. */
TEST(the_contact_is_marked_and_what_it_changed_stands_out) {
    Lab *lab = open_lab("{'scene':'head-on','rule':'exact','restitution':0.5}");
    advance(lab, 66);
    const DrawList *p = look_during(lab, 0.5);
    assert_label(p, "contact in step 62", 135, 70);
    assert_reads(p, "Momentum, x", "0 → 0");
    assert_reads(p, "Energy", "14,400 → 3,600 *");
    close_lab(lab);
}

TEST(balls_that_stop_dead_are_launched_again_after_three_seconds) {
    Lab *lab = open_lab("{'scene':'head-on','rule':'exact','restitution':0}");
    advance(lab, 62 + 178);
    assert_at(ball_of(lab, 0).position, 123, 100, 1e-6);
    advance(lab, 1);
    assert_at(ball_of(lab, 0).position, 0, 100, 0);
    assert_near(value_of(lab, "met_at_step"), 0, 0);
    close_lab(lab);
}

TEST(a_ball_with_no_speed_waits_in_the_middle_unless_it_was_put_elsewhere) {
    Lab *lab = open_lab("{'scene':'head-on','blue_speed':30}");
    lab_key(lab, KEY_SHIFT | 's');
    assert_at(ball_of(lab, 1).position, 147, 100, 0);
    PRESS(lab, 's', 'r');
    assert_at(ball_of(lab, 1).position, 270, 100, 0);
    drag(lab, 265, 100, 195, 60);
    PRESS(lab, KEY_SHIFT | 's', 'r');
    assert_at(ball_of(lab, 1).position, 200, 60, 0);
    close_lab(lab);
}

TEST(a_held_ball_waits_and_either_ball_can_be_moved_or_aimed) {
    Lab *lab = open_numbered(4, 1);
    advance(lab, 10);
    drag(lab, 135, 20, 100, 30);
    assert_at(ball_of(lab, 1).position, 250, 100, 0);
    pointer(lab, POINTER_DOWN, 259, 103);
    pointer(lab, POINTER_MOVE, 209, 53);
    advance(lab, 5);
    pointer(lab, POINTER_UP, 209, 53);
    assert_at(ball_of(lab, 1).position, 200, 50, 0);
    assert_at(ball_of(lab, 1).velocity, -120, 0, 0);
    drag(lab, 170, 58, 100, 100); /* just too far from the arrow's tip */
    drag(lab, 170, 56, 190, 76);
    assert_at(ball_of(lab, 1).velocity, -40, 80, 0);
    close_lab(lab);
}

TEST(the_off_centre_keys_move_a_dragged_ball_by_one_notch) {
    Lab *lab = open_numbered(4, 1);
    drag(lab, 270, 100, 250, 160);
    lab_key(lab, KEY_UP);
    assert_at(scene_balls(lab_scene(lab))[1].position, 250, 158, 0);
    close_lab(lab);
}

TEST(a_new_value_starts_the_clock_again_with_the_balls_and_undo_brings_the_old_run_back) {
    Lab *lab = open_numbered(4, 1);
    advance(lab, 100);
    lab_key(lab, 'q');
    assert_int_equal(lab_scene(lab)->step, 0);
    advance(lab, 70);
    assert_near(value_of(lab, "met_at_step"), 62, 0);
    assert_int_equal(lab_document(lab)->log.bounces.count, 1);
    lab_key(lab, CTRL('z'));
    assert_int_equal(lab_scene(lab)->step, 100);
    assert_near(lab_meeting(lab)->masses[0], 1, 0);
    close_lab(lab);
}
