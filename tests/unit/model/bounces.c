/* Collisions with their velocities before and after. The values come from the formulas for a bounce. */
#include "runs.h"

#define FIELD_WITH(rest) "{'scene':'bounce','width':400,'height':150," rest "}"

static const BounceLog *log_of(const Lab *lab) {
    return &lab_document(lab)->log.bounces;
}

/* Without its headings. */
static const char *rows_of(const Lab *lab) {
    static const char headings[] = "step,time,a,b,a_mass,a_vx_before,a_vy_before,a_vx_after,a_vy_after,"
                                   "b_mass,b_vx_before,b_vy_before,b_vx_after,b_vy_after\n";
    static char bytes[1024];
    FILE *file = tmpfile();
    assert_non_null(file);
    write_bounces(log_of(lab), lab_scene(lab), file);
    rewind(file);
    bytes[fread(bytes, 1, sizeof bytes - 1, file)] = '\0';
    fclose(file);
    assert_memory_equal(bytes, headings, strlen(headings));
    return bytes + strlen(headings);
}

/* The energy goes from 6.5 to 3.96875. */
#define MEETING FIELD_WITH("'restitution':0.5,'balls':[{'x':100,'vx':2,'mass':3},{'x':120.375,'vx':-1}]")
#define MEETING_ROW "8,0.125,0,1,3,2,0,0.875,0,1,-1,0,2.375,0\n"

TEST(each_kind_of_collision_has_a_row_with_its_before_and_after) {
    static const char *const cases[][2] = {
        {MEETING, MEETING_ROW},
        /* The middle ball is in three within one step. */
        {FIELD_WITH("'balls':[{'x':100,'vx':600,'mass':3},{'x':123},{'x':146}],'duration':0.01"),
         "1,0.005,0,1,3,600,0,300,0,1,0,0,900,0\n"
         "1,0.00833333333333,1,2,1,900,0,0,0,1,0,0,900,0\n"
         "1,0.015,0,1,3,300,0,150,0,1,0,0,450,0\n"},
        {FIELD_WITH("'balls':[{'x':385,'vx':40,'vy':7,'mass':2}]"), "8,0.125,0,border,2,40,7,-40,7,,,,,\n"},
        {FIELD_WITH(
             "'balls':[{'x':85,'vx':40}],'shapes':[{'shape':'rect','x':100,'y':0,'width':9,'height':150}]"),
         "8,0.125,0,obstacle,1,40,0,-40,0,,,,,\n"},
        /* This is the last that happens in its scene. */
        {FIELD_WITH("'restitution':0,'balls':[{'x':100,'vx':2},{'x':120.5,'vx':-2}]"),
         "8,0.125,0,1,1,2,0,0,0,1,-2,0,0,0\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = open_lab(cases[i][0]);
        advance(lab, 20);
        assert_string_equal(rows_of(lab), cases[i][1]);
        close_lab(lab);
    }
}

/* A fall of 50 under a gravity of 256 takes 37.5 steps, and ends at a speed of 160. */
TEST(under_gravity_the_velocities_are_those_of_the_instant) {
    Lab *lab = open_lab(FIELD_WITH("'gravity':[0,256],'restitution':0.5,'balls':[{'y':90,'vx':7}]"));
    advance(lab, 40);
    assert_int_equal(log_of(lab)->count, 1);
    assert_at(log_of(lab)->items->before[0], 7, 160, 1e-9);
    assert_at(log_of(lab)->items->collision.after[0], 7, -80, 1e-9);
    close_lab(lab);
}

TEST(balls_that_meet_on_the_floor_are_not_falling) {
    Lab *lab = open_lab(FIELD_WITH(
        "'gravity':[0,256],'restitution':0.5,'balls':[{'x':100,'y':140,'vx':80},{'x':130,'y':140}]"));
    advance(lab, 20);
    assert_string_equal(rows_of(lab), "8,0.125,0,1,1,80,0,20,0,1,0,0,60,0\n");
    close_lab(lab);
}

TEST(the_reverse_rule_turns_a_pair_round_and_mirrors_a_ball_at_a_border) {
    Lab *lab = open_lab(FIELD_WITH("'rule':'reverse','balls':[{'x':100,'vx':60,'vy':6},{'x':122.5,'vx':-30,'"
                                   "mass':3},{'x':380.5,'vx':60,'vy':6}]"));
    advance(lab, 20);
    assert_int_equal(log_of(lab)->count, 2);
    assert_at(log_of(lab)->items[0].before[0], 60, 6, 0);
    assert_at(log_of(lab)->items[0].collision.after[1], 30, 0, 0);
    assert_at(log_of(lab)->items[1].before[0], 60, 6, 0);
    assert_at(log_of(lab)->items[1].collision.after[0], -60, 6, 0);
    close_lab(lab);
}

TEST(stepping_back_forgets_a_collision_and_stepping_on_has_it_once) {
    Lab *lab = open_lab(MEETING);
    advance(lab, 20);
    lab_seek(lab, 7);
    assert_string_equal(rows_of(lab), "");
    advance(lab, 1);
    assert_string_equal(rows_of(lab), MEETING_ROW);
    close_lab(lab);
}

/* In the head-on scene both balls wait while one is held. */
TEST(a_collision_is_not_repeated_while_its_balls_wait) {
    Lab *lab = open_lab("{'scene':'head-on'}");
    advance(lab, 62);
    pointer(lab, POINTER_DOWN, 122, 100);
    advance(lab, 5);
    assert_int_equal(log_of(lab)->count, 1);
    close_lab(lab);
}

TEST(only_the_first_100000_are_kept_and_going_back_makes_room) {
    Lab *lab = lab_of(asset_json(example_named("pi"), &(Phrase){""}), 1);
    for (; !log_of(lab)->full; advance(lab, 1))
        assert_true(lab_scene(lab)->step < 2000);
    assert_int_equal(log_of(lab)->count, 100000);
    lab_seek(lab, 0);
    advance(lab, 1);
    assert_false(log_of(lab)->full);
    assert_int_equal(log_of(lab)->count, 0);
    close_lab(lab);
}

/* It falls 32 in half a second, and arrives at 128. */
TEST(a_ball_that_is_hit_as_it_lies_on_the_floor_was_at_rest) {
    Lab *lab = open_lab(
        FIELD_WITH("'gravity':[0,256],'restitution':0.5,'balls':[{'x':100,'y':140},{'x':100,'y':88}]"));
    advance(lab, 32);
    const Bounce *first = &log_of(lab)->items[0];
    assert_at(first->before[0], 0, 0, 1e-6);
    assert_at(first->before[1], 0, 128, 1e-6);
    assert_at(first->collision.after[0], 0, 96, 1e-6);
    close_lab(lab);
}

TEST(the_collision_that_brings_a_scene_to_rest_is_kept) {
    Lab *lab = open_lab(FIELD_WITH("'gravity':[0,256],'restitution':0,'balls':[{'x':100,'y':100}]"));
    advance(lab, 60);
    assert_true(lab_scene(lab)->still);
    assert_int_equal(log_of(lab)->count, 1);
    close_lab(lab);
}

TEST(under_the_cure_every_pair_that_turned_is_logged_and_none_that_was_left_alone) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'reverse','cure':true,'count':20}");
    advance(lab, 300);
    const BounceLog *log = log_of(lab);
    size_t pairs = 0;
    for (const Bounce *bounce = log->items; bounce < log->items + log->count; bounce++) {
        if (bounce->collision.b >= 0) {
            pairs++;
            assert_true(carom_dot(carom_subtract(bounce->before[0], bounce->before[1]),
                                  bounce->collision.normal) > 0);
        }
    }
    assert_true(pairs > 0);
    assert_int_equal(pairs, balls_of(lab_scene(lab))->collisions);
    close_lab(lab);
}

/* The middle ball is turned by the first, and is then parting from the last. */
TEST(a_ball_that_turns_and_is_spared_in_one_step_has_its_true_velocities) {
    Lab *lab = open_lab(FIELD_WITH(
        "'rule':'reverse','cure':true,'balls':[{'x':100,'vx':6},{'x':119,'vx':-3},{'x':138,'vx':9}]"));
    advance(lab, 1);
    assert_string_equal(rows_of(lab), "1,0,0,1,1,6,0,-6,0,1,-3,0,3,0\n");
    assert_true(inspector_catch(&lab->inspector, lab_scene(lab)));
    assert_at(lab->inspector.after[1].velocity, 3, 0, 0);
    assert_false(inspector_catch(&lab->inspector, lab_scene(lab)));
    close_lab(lab);
}
