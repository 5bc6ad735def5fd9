/* Emitters, in files and in a run. */
#include "runs.h"

#define FIELD_WITH(rest) "{'scene':'bounce','rule':'exact','width':200,'height':100," rest "}"
#define GUN "'emitters':[{'x':10,'y':50,'vx':60,'radius':1,'rate':10,'total':12}]"

TEST(an_emitter_adds_its_rate_until_its_total) {
    Lab *lab = open_lab(FIELD_WITH(GUN));
    assert_int_equal(ball_count(lab_scene(lab)), 0);
    for (size_t step = 1; step <= 123; step++) {
        advance(lab, 1);
        assert_int_equal(ball_count(lab_scene(lab)), step < 72 ? (step + 5) / 6 : 12);
    }
    assert_at(scene_balls(lab_scene(lab))[3].position, 10 + 123 - 18, 50, 1e-9);
    close_lab(lab);
}

TEST(any_rate_is_kept_while_there_is_room_and_no_two_balls_start_overlapped) {
    static const double rates[] = {0.7, 45, 60, 100, 590};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        json_t *root = parse(
            "{'scene':'swarm','rule':'impulse','width':1e5,'emitters':[{'x':10,'vx':1200,'total':1e9}]}",
            &(Phrase){""});
        json_object_set_new(json_array_get(json_object_get(root, "emitters"), 0), "rate",
                            json_real(rates[i]));
        Lab *lab = lab_of(root, 1);
        advance(lab, 120);
        assert_near((double)ball_count(lab_scene(lab)), 2 * rates[i], 1);
        assert_near(true_rate(emitter_at(lab_scene(lab), 0)), rates[i], 0);
        assert_int_equal(balls_of(lab_scene(lab))->collisions, 0);
        assert_between(deepest_share(scene_world(lab_scene(lab))), 0, 1e-9);
        close_lab(lab);
    }
}

TEST(a_blocked_mouth_waits_and_makes_no_burst_afterwards) {
    static const char *const blocked[] = {
        FIELD_WITH(GUN ",'balls':[{'x':11,'y':50,'vy':3,'radius':2}]"),
        FIELD_WITH(GUN ",'shapes':[{'shape':'circle','x':11,'y':50,'radius':2,'velocity':[0,3]}]")};
    for (size_t i = 0; i < COUNT_OF(blocked); i++) {
        Lab *lab = open_lab(blocked[i]);
        const Emitter *emitter = emitter_at(lab_scene(lab), 0);
        advance(lab, 56); /* it is clear after the root of 8 in 3 seconds */
        assert_near(emitter->emitted, 0, 0);
        advance(lab, 13);
        assert_near(emitter->emitted, 2, 0);
        close_lab(lab);
    }
}

/* A ball 5.5 wide at a speed of 60 is out of the mouth in its sixth step, which makes 10 a second. */
TEST(an_emitter_that_cannot_reach_its_rate_says_what_it_manages) {
    Lab *lab = open_lab(FIELD_WITH("'emitters':[{'x':10,'vx':60,'radius':2.75,'rate':20}]"));
    assert_remark(look(lab), "");
    advance(lab, 150);
    assert_near(true_rate(emitter_at(lab_scene(lab), 0)), 10, 0.2);
    assert_contains(remark_of(look(lab)), "its mouth is blocked");
    close_lab(lab);
}

TEST(a_fast_stream_never_starts_beyond_a_wall) {
    Lab *lab = open_lab(FIELD_WITH("'emitters':[{'x':10,'vx':6000,'radius':0.5,'rate':3000,'spread':20}],"
                                   "'shapes':[{'shape':'chain','points':[[30,-1],[30,101]]}]"));
    advance(lab, 30);
    assert_between((double)ball_count(lab_scene(lab)), 30, 100);
    for (int i = 0; i < (int)ball_count(lab_scene(lab)); i++)
        assert_true(ball_of(lab, i).position.x < 30);
    close_lab(lab);
}

TEST(the_spread_fills_its_angle_both_ways_and_follows_the_seed) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'exact','width':1e5,'height':1e5,"
                        "'emitters':[{'vx':600,'radius':0.1,'rate':60,'spread':30,'mass':3,'color':'red'}]}");
    advance(lab, 100);
    carom_box angles = NO_BOX;
    for (size_t i = 0; i < 100; i++) {
        carom_ball ball = scene_balls(lab_scene(lab))[i];
        angles = box_with(angles, carom_xy(atan2(ball.velocity.y, ball.velocity.x) * 180 / acos(-1), 0));
        assert_near(carom_length(ball.velocity) * ball.mass, 1800, 1e-9);
        assert_int_equal(ball_color(scene_balls(lab_scene(lab))[i]), 0xFFFF0000U);
    }
    assert_between(angles.min.x, -30, -27);
    assert_between(angles.max.x, 27, 30);
    double first = scene_balls(lab_scene(lab))[0].velocity.y;
    lab_key(lab, KEY_SHIFT | 'r');
    advance(lab, 1);
    assert_int_equal(ball_count(lab_scene(lab)), 1);
    assert_true(scene_balls(lab_scene(lab))[0].velocity.y != first);
    close_lab(lab);
}

TEST(an_emitter_stops_at_the_limit_on_balls_and_says_so) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'reverse','width':1e6,'height':1e6,"
                        "'emitters':[{'vx':6e5,'radius':1,'rate':1e9,'total':1e9,'spread':180}]}");
    advance(lab, 3);
    assert_int_equal(ball_count(lab_scene(lab)), CAROM_MAX_CLASSIC_BALLS);
    assert_remark(drawing_of(lab), "The emitters have stopped, because this rule can hold no more balls.");
    close_lab(lab);
}

#define BUSY                                                                                                 \
    "'gravity':[0,90],'restitution':0.5,'shapes':[{'shape':'circle','x':60,'y':60,'radius':9,'spin':40}],"   \
    "'emitters':[{'x':55,'y':9,'vy':50,'radius':2,'rate':7.3,'spread':25},{'vx':900,'radius':1,'rate':140}]" \
    ",'counters':[{'columns':2}]"

TEST(a_run_that_is_saved_rewound_or_restarted_goes_on_as_if_unbroken) {
    static const char *const scenes[] = {FIELD_WITH(BUSY), FIELD_WITH(BUSY ",'compare':true"),
                                         "{'scene':'swarm','rule':'impulse','count':30,'width':120," BUSY
                                         "}"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Lab *lab = open_lab(scenes[i]);
        advance(lab, 37);
        Lab *twin = reopened(lab);
        advance(lab, 40);
        advance(twin, 40);
        uint64_t hash = scene_hash(lab_scene(lab));
        assert_int_equal(scene_hash(lab_scene(twin)), hash);
        assert_int_equal(counter_count(lab_scene(twin)), 1);
        lab_seek(lab, 11);
        advance(lab, 66);
        assert_int_equal(scene_hash(lab_scene(lab)), hash);
        lab_key(lab, 'r');
        advance(lab, 77);
        assert_int_equal(scene_hash(lab_scene(lab)), hash);
        close_lab(lab);
        close_lab(twin);
    }
}

TEST(a_file_with_emitters_has_other_balls_only_if_it_asks_and_new_balls_restart_them) {
    Lab *lab = open_lab(FIELD_WITH("'COUNT':2,'radius':1," GUN));
    advance(lab, 80);
    assert_int_equal(ball_count(lab_scene(lab)), 14);
    lab_key(lab, KEY_UP);
    advance(lab, 80);
    assert_int_equal(ball_count(lab_scene(lab)), 17);
    close_lab(lab);
}

TEST(a_crowd_too_large_to_list_is_saved_with_all_else) {
    Lab *lab =
        open_lab("{'scene':'swarm','rule':'impulse','count':250001,'shapes':[{'shape':'circle','radius':1}],"
                 "'emitters':[{'emitted':5}],'counters':[{}]}");
    Lab *twin = reopened(lab);
    assert_int_equal(scene_hash(lab_scene(twin)), scene_hash(lab_scene(lab)));
    assert_near(emitter_at(lab_scene(twin), 0)->emitted, 0, 0);
    assert_int_equal(ball_count(lab_scene(twin)), 250001);
    assert_int_equal(counter_count(lab_scene(twin)), 1);
    close_lab(lab);
    close_lab(twin);
}

TEST(a_dragged_obstacle_stays_in_hand_while_balls_are_added) {
    Lab *lab = open_lab(FIELD_WITH(GUN ",'shapes':[{'shape':'circle','x':50,'y':80,'radius':5},"
                                       "{'shape':'circle','x':150,'y':80,'radius':5}]"));
    pointer(lab, POINTER_DOWN, 150, 80);
    pointer(lab, POINTER_MOVE, 150, 20);
    advance(lab, 60);
    assert_at(bodies_of(lab_scene(lab))->items[0].points[0], 50, 80, 0);
    assert_at(bodies_of(lab_scene(lab))->items[1].points[0], 150, 20, 1e-6);
    close_lab(lab);
}

TEST(new_balls_or_a_new_seed_leave_the_field_around_its_emitters) {
    Lab *lab = open_lab("{'scene':'swarm','rule':'impulse','width':200,'emitters':[{'radius':4}]}");
    lab_key(lab, KEY_UP);
    double x = scene_balls(lab_scene(lab))->position.x;
    lab_key(lab, KEY_SHIFT | 'r');
    assert_true(scene_balls(lab_scene(lab))->position.x != x);
    Lab *twin = reopened(lab);
    assert_near(lab_scene(twin)->width, 200, 0);
    assert_int_equal(emitter_count(lab_scene(twin)), 1);
    close_lab(lab);
    close_lab(twin);
}
