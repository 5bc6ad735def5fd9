/* The sandbox, and what it shares with lesson 5: making balls, and the hand that holds a ball or an obstacle.
 */
#include "runs.h"

#define EXACT(rest) "{'scene':'bounce','rule':'exact'," rest "}"

TEST(a_built_scene_shows_its_counts_and_totals_and_stops_at_its_duration) {
    Lab *lab = open_lab(EXACT(
        "'counter':true,'duration':0.5,'balls':[{'x':185,'y':20,'vx':30,'mass':2},{'x':50,'y':90,'vy':12}],"
        "'shapes':[{'shape':'rect','x':30,'y':102,'width':40,'height':10}],'counters':[{'name':'in','width':"
        "100}],'emitters':[{'total':0}]"));
    advance(lab, 40);
    assert_true(lab_scene(lab)->still);
    assert_at(ball_of(lab, 0).position, 180, 20, 1e-6);
    assert_int_equal(balls_of(lab_scene(lab))->wall_hits, 1);
    assert_int_equal(balls_of(lab_scene(lab))->obstacle_hits, 1);
    const DrawList *p = look(lab);
    assert_mark(p, DRAW_BANNER, 0, "2", 100, 25.5);
    assert_string_equal(find_readout(p, "in")->value.text, "1");
    assert_reads(p, "Kinetic energy", "972");
    assert_reads(p, "Momentum", "(-60, -12)");
    assert_reads(p, "Balls", "2");
    assert_reads(p, "Stuck pairs", "");
    close_lab(lab);
}

TEST(a_classic_rule_says_what_it_ignores) {
    static const struct {
        const char *scene;
        const char *remark;
    } cases[] = {{"{'scene':5,'rule':'offset'}", ""},
                 {"{'scene':5,'rule':'offset','gravity':[3,0]}",
                  "The reverse and offset rules ignore gravity and restitution. Tab switches the rule."},
                 {"{'scene':4,'rule':'reverse','restitution':0.5}",
                  "The reverse and offset rules ignore gravity and restitution. Tab switches the rule."},
                 {"{'scene':5,'rule':'reverse','shapes':[{'shape':'circle','radius':1}]}",
                  "The classic rules know only the borders, and ignore obstacles. Choose the exact rule."},
                 {"{'scene':5,'rule':'offset','gravity':[3,0],'compare':true}", ""},
                 {EXACT("'gravity':[3,0]"), ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = open_lab(cases[i].scene);
        assert_remark(look(lab), cases[i].remark);
        close_lab(lab);
    }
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

TEST(a_ball_on_the_floor_is_still_unless_held) {
    Lab *lab = open_lab(EXACT("'gravity':[0,300],'restitution':0,'balls':[{'y':140}]"));
    advance(lab, 10);
    assert_true(lab_scene(lab)->still);
    assert_int_equal(carom_world_report(scene_world(lab_scene(lab)))->resting, 1);
    pointer(lab, POINTER_DOWN, 100, 140);
    advance(lab, 1);
    assert_false(lab_scene(lab)->still);
    close_lab(lab);
}

TEST(a_ball_that_rolls_along_the_floor_is_not_still) {
    Lab *lab = open_lab(EXACT("'gravity':[0,300],'restitution':0,'balls':[{'y':140,'vx':1}]"));
    advance(lab, 10);
    assert_int_equal(carom_world_report(scene_world(lab_scene(lab)))->resting, 1);
    assert_false(lab_scene(lab)->still);
    close_lab(lab);
}

TEST(a_new_ball_is_like_the_last_and_delete_takes_the_last) {
    Lab *lab = open_lab(EXACT("'balls':[{},{'x':20,'radius':4,'mass':7}]"));
    for (int i = 2; i < 42; i++) {
        lab_key(lab, 'a');
        assert_at(carom_xy(ball_of(lab, i).radius, ball_of(lab, i).mass), 4, 7, 0);
    }
    assert_near(value_of(lab, "count"), 42, 0);
    for (int i = 0; i < 41; i++)
        lab_key(lab, KEY_DELETE);
    assert_near(value_of(lab, "count"), 1, 0);
    assert_near(ball_of(lab, 0).radius, 10, 0);
    close_lab(lab);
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

static bool hand(Lab *lab, PointerKind kind, double x, double y, bool paused) {
    return scene_point(lab_scene(lab), (PointerEvent){kind, {x, y}, .paused = paused});
}

TEST(while_paused_a_ball_goes_straight_to_the_hand_but_not_for_a_tremble) {
    Lab *lab = open_lab(EXACT("'balls':[{'x':50,'y':50}]"));
    assert_false(hand(lab, POINTER_DOWN, 61, 50, true));
    hand(lab, POINTER_MOVE, 61, 50.5, true);
    assert_at(ball_of(lab, 0).position, 50, 50, 0);
    hand(lab, POINTER_MOVE, 91, 70, true);
    assert_at(ball_of(lab, 0).position, 80, 70, 0);
    hand(lab, POINTER_MOVE, 500, 70, true);
    assert_at(ball_of(lab, 0).position, 190, 70, 0);
    hand(lab, POINTER_MOVE, 101, 70, false);
    hurry(lab, 1);
    assert_at(ball_of(lab, 0).position, 190 - 35, 70, 1e-9);
    hand(lab, POINTER_UP, 101, 70, false);
    assert_true(hand(lab, POINTER_DOWN, 155, 83, true)); /* a miss makes a ball */
    close_lab(lab);
}

/* In each step it closes 35% of the way to the hand. A ball leaves a wall at twice the wall's speed. */
TEST(a_held_obstacle_strikes_the_balls_in_its_way) {
    Lab *lab = open_lab(EXACT("'balls':[{'x':71,'y':70}],'shapes':[{'shape':'circle','radius':1},{'shape':'"
                              "rect','x':40,'y':50,'width':20,'height':40}]"));
    const Body *bat = &bodies_of(lab_scene(lab))->items[1];
    assert_false(hand(lab, POINTER_DOWN, 39, 60, false));
    hand(lab, POINTER_MOVE, 49, 60, false);
    assert_at(bat->points[0], 40, 50, 0);
    hurry(lab, 1);
    assert_at(bat->points[0], 43.5, 50, 1e-9);
    assert_at(bat->drag_velocity, 0, 0, 0);
    assert_at(ball_of(lab, 0).velocity, 2 * 3.5 * 60, 0, 1e-6);
    hand(lab, POINTER_MOVE, -50, 20, true);
    assert_at(bat->points[0], 1, 10, 1e-9);
    assert_int_equal(body_at_point(bodies_of(lab_scene(lab)), 1, carom_xy(10, 30), UINT32_MAX, 0), 1);
    close_lab(lab);
}

TEST(an_empty_hand_moves_nothing_and_a_press_beside_an_obstacle_adds_a_ball) {
    Lab *lab = open_lab(EXACT("'balls':[{'x':20}],'shapes':[{'shape':'circle','x':100,'y':70,'radius':5}]"));
    uint64_t hash = scene_hash(lab_scene(lab));
    assert_false(hand(lab, POINTER_MOVE, 150, 20, true));
    assert_int_equal(scene_hash(lab_scene(lab)), hash);
    assert_true(hand(lab, POINTER_DOWN, 108, 70, true));
    close_lab(lab);
}
