/* Scene 5: what it shows and measures, and the hand that holds a ball or an obstacle. */
#include "marks.h"

#include "model/measurements.h"

#define EXACT(rest) "{'scene':'bounce','rule':'exact'," rest "}"

static carom_ball ball(const Lab *lab, int index) {
    return scene_balls(lab_scene(lab))[index];
}

TEST(a_pair_that_overlaps_for_half_a_second_is_ringed_as_stuck) {
    Lab *lab =
        open_lab("{'scene':'bounce','rule':'reverse','balls':[{'x':20,'y':20,'vx':6},{'x':100,'y':70,'radius'"
                 ":8},{'x':114,'y':70},"
                 "{'x':50,'y':120},{'x':69.95,'y':120}]}"); /* the last two overlap too little to see */
    advance(lab, 29);
    assert_reads(look(lab), "Stuck pairs", "0");
    assert_int_equal(count_marks(&view_of(lab)->drawing, DRAW_SHAPE), 0);
    for (int i = 0; i < 2; i++) {
        advance(lab, 1);
        const DrawList *p = look(lab);
        assert_reads(p, "Stuck pairs", "1 *");
        assert_reads(p, "Deepest overlap, of a radius", "50%");
        assert_reads(p, "Energy", "18");
        assert_reads(p, "Balls, n", "5");
        assert_reads(p, "Pairs, n(n-1)/2", "10");
        assert_reads(p, "Tests a step", "");
        assert_shape(p, 12.5, 100, 70, 114, 70);
        assert_label(p, "stuck", 107, 57.5);
    }
    pointer(lab, POINTER_OTHER_BUTTON, 20, 20);
    assert_reads(look(lab), "Stuck pairs", "0"); /* the numbers are those of other balls now */
    close_lab(lab);
}

TEST(each_pane_has_its_own_rule_and_notes_and_the_chosen_one_is_kept) {
    Lab *lab =
        open_lab(EXACT("'compare':true,'balls':[{'x':100,'y':70},{'x':119,'y':70},{'x':20,'y':20,'vx':6}]"));
    advance(lab, 40);
    const DrawList *p = look(lab);
    assert_int_equal(p->pane_count, 4);
    assert_int_equal(p->pane, pane_of_rule(CAROM_RULE_EXACT));
    assert_int_equal(nth_mark(p, DRAW_BALLS, 3)->pane, 3);
    assert_int_equal(p->panes[1].title, "offset");
    assert_string_equal(p->panes[0].notes[0].text, "1 stuck");
    assert_string_equal(p->panes[0].notes[1].text, "overlap 10%");
    assert_string_equal(p->panes[3].notes[2].text, "energy 18");
    assert_true(p->panes[0].troubled);
    assert_false(p->panes[3].troubled);
    carom_vector at = ball(lab, 1).position;
    assert_true(balls_configure(lab_scene(lab), false));
    assert_int_equal(balls_of(lab_scene(lab))->simulation_count, 1);
    assert_at(ball(lab, 1).position, at.x, at.y, 0);
    close_lab(lab);
}

TEST(every_pair_gets_a_line_up_to_those_of_64_balls) {
    Lab *lab =
        open_lab(EXACT("'show_pairs':true,'balls':[{'x':20,'y':20},{'x':100,'y':30},{'x':50,'y':90}]"));
    assert_line(look(lab), 100, 30, 50, 90);
    assert_int_equal(count_marks(&view_of(lab)->drawing, DRAW_LINE), 3);
    assert_int_equal(view_of(lab)->drawing.remark, NULL);
    close_lab(lab);
    lab = open_lab(EXACT("'show_pairs':true,'count':70"));
    assert_int_equal(count_marks(look(lab), DRAW_LINE), 64 * 63 / 2);
    assert_int_equal(view_of(lab)->drawing.remark,
                     "There are too many pairs to draw; these are the first of them.");
    close_lab(lab);
}

TEST(a_built_scene_shows_its_things_and_totals_and_stops_at_its_duration) {
    Lab *lab = open_lab(EXACT(
        "'counter':true,'duration':0.5,'balls':[{'x':185,'y':20,'vx':30,'mass':2},{'x':50,'y':90,'vy':12}],"
        "'shapes':[{'shape':'rect','x':30,'y':102,'width':40,'height':10}],'counters':[{'name':'in','width':"
        "100}],'emitters':[{'total':0}]"));
    lab_scene(lab)->own = true;
    advance(lab, 40);
    assert_true(lab_scene(lab)->still);
    assert_at(ball(lab, 0).position, 180, 20, 1e-6);
    assert_int_equal(balls_of(lab_scene(lab))->wall_hits, 1);
    assert_int_equal(balls_of(lab_scene(lab))->obstacle_hits, 1);
    const DrawList *p = look(lab);
    assert_mark(p, DRAW_BANNER, 0, "2", 100, 25.5);
    assert_label(p, "collisions", 100, 45);
    assert_box(p, 30, 102, 70, 112);
    assert_dashed_box(p, 0, 0, 100, 150);
    assert_mark(p, DRAW_HEADING, 0, "in: 1", 0, 20 * PIXEL);
    assert_int_equal(assert_circle(p, 100, 75, 12)->style.stroke, COLOR_FAINT);
    assert_string_equal(find_readout(p, "in")->value.text, "1");
    assert_reads(p, "Energy", "972");
    assert_reads(p, "Momentum", "(-60.0, -12.0)");
    assert_reads(p, "Balls", "2");
    assert_reads(p, "Stuck pairs", "");
    close_lab(lab);
}

TEST(a_classic_rule_says_what_it_ignores) {
    static const struct {
        const char *scene;
        const char *remark;
    } cases[] = {{"{'scene':5,'rule':'offset'}", NULL},
                 {"{'scene':5,'rule':'offset','gravity':[3,0]}",
                  "The reverse and offset rules ignore gravity and restitution. Tab switches the rule."},
                 {"{'scene':4,'rule':'reverse','restitution':0.5}",
                  "The reverse and offset rules ignore gravity and restitution. Tab switches the rule."},
                 {"{'scene':5,'rule':'reverse','shapes':[{'shape':'circle','radius':1}]}",
                  "The classic rules know only the borders, and ignore obstacles. Choose the exact rule."},
                 {"{'scene':5,'rule':'offset','gravity':[3,0],'compare':true}", NULL},
                 {EXACT("'gravity':[3,0]"), NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = open_lab(cases[i].scene);
        assert_int_equal(look(lab)->remark, cases[i].remark);
        close_lab(lab);
    }
}

TEST(a_ball_on_the_floor_is_still_unless_held) {
    Lab *lab = open_lab(EXACT("'gravity':[0,300],'restitution':0,'balls':[{'y':140}]"));
    advance(lab, 10);
    assert_true(lab_scene(lab)->still);
    assert_reads(look(lab), "Held by the contact solver", "1");
    pointer(lab, POINTER_DOWN, 100, 140);
    advance(lab, 1);
    assert_false(lab_scene(lab)->still);
    close_lab(lab);
}

TEST(a_crowd_covers_40_percent_and_is_slower_in_proportion) {
    Lab *lab = open_lab(EXACT("'count':150"));
    double radius = ball(lab, 0).radius;
    assert_near(150 * acos(-1) * radius * radius / (200 * 150), 0.4, 1e-9);
    carom_box velocities = NO_BOX;
    for (int i = 0; i < 150; i++)
        velocities = box_with(velocities, ball(lab, i).velocity);
    assert_at(velocities.min, -18 * radius, -18 * radius, 10);
    assert_at(velocities.max, 18 * radius, 18 * radius, 10);
    close_lab(lab);
}

TEST(a_new_ball_is_like_the_last_and_delete_takes_the_last) {
    Lab *lab = open_lab(EXACT("'balls':[{},{'x':20,'radius':4,'mass':7}]"));
    carom_box velocities = NO_BOX;
    for (int i = 2; i < 42; i++) {
        lab_key(lab, 'a');
        assert_at(carom_xy(ball(lab, i).radius, ball(lab, i).mass), 4, 7, 0);
        velocities = box_with(velocities, ball(lab, i).velocity);
    }
    assert_at(velocities.max, 72, 72, 20);
    assert_near(value_of(lab, "count"), 42, 0);
    for (int i = 0; i < 41; i++)
        lab_key(lab, KEY_DELETE);
    assert_near(value_of(lab, "count"), 1, 0);
    assert_near(ball(lab, 0).radius, 10, 0);
    close_lab(lab);
}

static bool hand(Lab *lab, PointerKind kind, double x, double y, bool paused) {
    return scene_point(lab_scene(lab), (PointerEvent){kind, {x, y}, .paused = paused});
}

TEST(while_paused_a_ball_goes_straight_to_the_hand_but_not_for_a_tremble) {
    Lab *lab = open_lab(EXACT("'balls':[{'x':50,'y':50}]"));
    assert_false(hand(lab, POINTER_DOWN, 61, 50, true));
    hand(lab, POINTER_MOVE, 61, 50.5, true);
    assert_at(ball(lab, 0).position, 50, 50, 0);
    hand(lab, POINTER_MOVE, 91, 70, true);
    assert_at(ball(lab, 0).position, 80, 70, 0);
    hand(lab, POINTER_MOVE, 500, 70, true);
    assert_at(ball(lab, 0).position, 190, 70, 0);
    hand(lab, POINTER_MOVE, 101, 70, false);
    advance(lab, 1);
    assert_at(ball(lab, 0).position, 190 - 35, 70, 1e-9);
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
    advance(lab, 1);
    assert_at(bat->points[0], 43.5, 50, 1e-9);
    assert_at(bat->drag_velocity, 0, 0, 0);
    assert_at(ball(lab, 0).velocity, 2 * 3.5 * 60, 0, 1e-6);
    hand(lab, POINTER_MOVE, -50, 20, true);
    assert_at(bat->points[0], 1, 10, 1e-9);
    assert_int_equal(body_at_point(bodies_of(lab_scene(lab)), 1, carom_xy(10, 30), UINT32_MAX, 0), 1);
    close_lab(lab);
}

TEST(an_emitter_is_a_ring_with_a_line_along_each_side_of_its_spread) {
    Lab *lab = open_lab(EXACT("'emitters':[{'x':100,'y':1,'vy':50,'radius':3,'spread':30}]"));
    const DrawList *p = look(lab);
    double c = sqrt(3) / 2;
    assert_int_equal(assert_circle(p, 100, 3, 5)->style.stroke, COLOR_TEXT);
    assert_line(p, 100 + 5 * c, 0.5, 104.5 + 5 * c, 0.5 + 9 * c);
    assert_line(p, 100 - 5 * c, 0.5, 95.5 - 5 * c, 0.5 + 9 * c);
    assert_int_equal(count_marks(p, DRAW_LINE), 2);
    assert_int_equal(p->remark, NULL);
    close_lab(lab);
}

TEST(a_ball_that_rolls_along_the_floor_is_not_still) {
    Lab *lab = open_lab(EXACT("'gravity':[0,300],'restitution':0,'balls':[{'y':140,'vx':1}]"));
    advance(lab, 10);
    assert_reads(look(lab), "Held by the contact solver", "1");
    assert_false(lab_scene(lab)->still);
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

/* Each pair in turn is reversed only if it is approaching, with the velocities that the earlier pairs left.
 */
TEST(the_cure_takes_the_pairs_of_a_heap_one_after_another) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'reverse','cure':true,'balls':[{},{},{},{},{}]}");
    uint64_t random = 1;
    for (int round = 0; round < 20; round++) {
        carom_ball heap[5];
        for (size_t i = 0; i < 5; i++) {
            heap[i] = (carom_ball){carom_add(carom_xy(100, 75), random_vector(&random, 15)), {0, 0}, 10, 1};
            heap[i].velocity = random_vector(&random, 50);
            balls_set(lab_scene(lab), i, heap[i]);
        }
        for (carom_ball *a = heap; a < heap + 5; a++)
            for (carom_ball *b = a + 1; b < heap + 5; b++) {
                carom_vector apart = carom_subtract(b->position, a->position);
                if (carom_length(apart) < 20 &&
                    carom_dot(apart, carom_subtract(a->velocity, b->velocity)) > 0) {
                    a->velocity = carom_scale(a->velocity, -1);
                    b->velocity = carom_scale(b->velocity, -1);
                }
            }
        advance(lab, 1);
        for (int i = 0; i < 5; i++)
            assert_at(ball(lab, i).velocity, heap[i].velocity.x, heap[i].velocity.y, 0);
    }
    close_lab(lab);
}

TEST(each_of_several_stuck_pairs_is_timed_from_its_own_start) {
    Lab *lab = open_lab(
        "{'scene':'bounce','rule':'reverse','balls':[{'x':20},{'x':30},{'x':100},{'x':110},{'x':170}]}");
    advance(lab, 10);
    balls_set(lab_scene(lab), 4, (carom_ball){{20, 93}, {0, 0}, 10, 1}); /* on the first ball alone */
    advance(lab, 20);
    assert_reads(look(lab), "Stuck pairs", "2 *");
    advance(lab, 10);
    assert_reads(look(lab), "Stuck pairs", "3 *");
    close_lab(lab);
}
