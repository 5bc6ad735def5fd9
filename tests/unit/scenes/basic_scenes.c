/* Scenes 1, 2, 4 and 5. */
#include "labs.h"

#include "model/measurements.h"
#include "scenes/parts/two_balls.h"

TEST(rects_hit_when_the_boxes_touch_and_admit_a_false_hit) {
    Lab *lab = open_numbered(1, 1);
    pointer(lab, POINTER_MOVE, 135, 39.99);
    assert_false(outcome(lab));
    assert_true(drawing_of(lab)->readouts[3].marked);
    pointer(lab, POINTER_MOVE, 135, 40);
    assert_true(outcome(lab));
    assert_int_equal(drawing_of(lab)->remark, NULL);
    pointer(lab, POINTER_MOVE, 190, 150);
    assert_true(outcome(lab));
    assert_int_equal(drawing_of(lab)->remark,
                     "The boxes hit, but the balls do not. That is this method's price.");
    assert_true(drawing_of(lab)->readouts[0].marked);
    close_lab(lab);
}

TEST(circles_hit_only_when_closer_than_their_radii) {
    Lab *lab = open_numbered(2, 1);
    pointer(lab, POINTER_MOVE, 124, 107);
    assert_false(outcome(lab));
    assert_string_equal(drawing_of(lab)->readouts[2].value.text, "40.0");
    lab_key(lab, KEY_LEFT);
    assert_true(outcome(lab));
    lab_key(lab, KEY_RIGHT);
    pointer(lab, POINTER_WHEEL, 124, 107);
    assert_near(value_of(lab, "following_radius"), 22, 0);
    assert_true(outcome(lab));

    pointer(lab, POINTER_DOWN, 105, 75);
    pointer(lab, POINTER_MOVE, 35, 30);
    pointer(lab, POINTER_UP, 35, 30);
    assert_at(pink_ball(lab_scene(lab)).center, 30, 30, 0);
    assert_false(outcome(lab));
    close_lab(lab);
}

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
        assert_near(sample_of(lab_scene(lab)).momentum.x, rule < 2 ? -240 : 240, 1e-9);
        assert_int_equal(
            drawing_of(lab)->remark,
            rule < 2 ? "Momentum has changed, which no real collision allows. Tab tries the next rule."
                     : NULL);
    }
    close_lab(lab);
}

TEST(bounce_starts_as_designed_and_shrinks_a_crowd) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Lab *lab = open_numbered(5, seed);
        assert_int_equal(ball_count(lab_scene(lab)), 8);
        assert_int_equal(value_of(lab, "rule"), CAROM_RULE_OFFSET);
        assert_near(deepest_share(scene_world(lab_scene(lab))), 0, 0);
        for (size_t i = 0; i < 8; i++) {
            carom_ball ball = scene_balls(lab_scene(lab))[i];
            assert_near(ball.radius, 10, 0);
            assert_between(fmax(fabs(ball.velocity.x), fabs(ball.velocity.y)), 0, 180);
        }
        close_lab(lab);
    }
    Lab *lab = open_lab("{'scene':'bounce','count':2000}");
    assert_between(scene_balls(lab_scene(lab))[0].radius, 1, 2);
    assert_near(deepest_share(scene_world(lab_scene(lab))), 0, 1e-12);
    close_lab(lab);
}

TEST(only_the_classic_rules_get_stuck) {
    int runs_stuck[4] = {0};
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Lab *lab = open_numbered(5, seed);
        bool stuck[4] = {false};
        lab->keeps_past = false;
        lab_key(lab, 'c');
        for (int step = 0; step < 3600; step++) {
            advance(lab, 1);
            for (int rule = 0; rule < 4; rule++)
                stuck[rule] = stuck[rule] || stuck_pairs(&balls_of(lab_scene(lab))->simulations[rule]) > 0;
        }
        for (int rule = 0; rule < 4; rule++)
            runs_stuck[rule] += stuck[rule];
        close_lab(lab);
    }
    assert_in_range(runs_stuck[pane_of_rule(CAROM_RULE_REVERSE)], 8, 10);
    assert_in_range(runs_stuck[pane_of_rule(CAROM_RULE_OFFSET)], 4, 10);
    assert_int_equal(
        runs_stuck[pane_of_rule(CAROM_RULE_IMPULSE)] + runs_stuck[pane_of_rule(CAROM_RULE_EXACT)], 0);
}

TEST(a_ball_is_thrown_clicked_added_and_removed) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'exact','balls':[{'x':50,'y':50}]}");
    pointer(lab, POINTER_DOWN, 50, 50);
    for (int i = 1; i <= 20; i++) {
        pointer(lab, POINTER_MOVE, 50 + 2 * i, 50);
        advance(lab, 1);
    }
    pointer(lab, POINTER_UP, 90, 50);
    advance(lab, 5);
    assert_at(scene_balls(lab_scene(lab))[0].velocity, 120, 0, 0.1);
    assert_int_equal(lab->inspector.ball, -1);

    pointer(lab, POINTER_DOWN, 20, 120);
    pointer(lab, POINTER_UP, 20, 120);
    assert_int_equal(ball_count(lab_scene(lab)), 2);
    carom_vector velocity = scene_balls(lab_scene(lab))[1].velocity;
    pointer(lab, POINTER_DOWN, 20, 120);
    advance(lab, 1);
    pointer(lab, POINTER_UP, 20, 120);
    assert_int_equal(lab->inspector.ball, 1);
    assert_at(scene_balls(lab_scene(lab))[1].velocity, velocity.x, velocity.y, 0);
    pointer(lab, POINTER_OTHER_BUTTON, 100, 50);
    assert_int_equal(ball_count(lab_scene(lab)), 1);
    assert_at(scene_balls(lab_scene(lab))[0].velocity, velocity.x, velocity.y, 0);
    close_lab(lab);
}

TEST(too_many_balls_for_a_classic_rule_leaves_the_scene_as_it_was) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'exact','count':5001}");
    uint64_t hash = scene_hash(lab_scene(lab));
    assert_false(scene_set(lab_scene(lab), setting_named(lab_scene(lab)->type, "rule"), CAROM_RULE_OFFSET));
    lab_key(lab, 'c');
    assert_contains(lab->notice.words.text, "5,000");
    assert_int_equal(scene_hash(lab_scene(lab)), hash);
    lab_clear_notice(lab);
    lab_key(lab, KEY_TAB);
    assert_int_equal(value_of(lab, "rule"), CAROM_RULE_IMPULSE);
    assert_contains(lab->notice.words.text, "5,000");
    close_lab(lab);
}
