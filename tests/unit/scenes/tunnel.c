/* Lesson 7. The shot starts at 14, and the wall at 62% of the width. The lanes are 100 tall. */
#include "runs.h"

#define LANES "{'scene':'tunnel','width':400,'height':300,'substeps':4}"

/* One test catches a shot only if it lands in the 12 units where ball and wall overlap. */
TEST(shots_get_through_as_often_as_the_arithmetic_says) {
    Lab *lab = open_numbered(7, 1);
    hurry(lab, 30000);
    double shots = value_of(lab, "shots");
    assert_near(value_of(lab, "through_once") / shots, 1 - 12.0 / 60, 0.06);
    assert_near(value_of(lab, "through_substeps") / shots, 1 - 12.0 / 20, 0.06);
    assert_near(value_of(lab, "through_sweep"), 0, 0);
    assert_true(value_of(lab, "tests_sweep") < value_of(lab, "tests_substeps") / 2);
    lab_key(lab, KEY_RIGHT);
    assert_near(value_of(lab, "shots"), 0, 0);
    close_lab(lab);
}

TEST(each_lane_leaves_a_ghost_where_it_tested) {
    Lab *lab = open_lab(LANES);
    advance(lab, 2);
    const DrawList *p = look(lab);
    assert_circle(p, 134, 56, 5);
    assert_circle(p, 29, 156, 5);
    assert_shape(p, 5, 74, 256, 134, 256);
    assert_reads(p, "Move in one step", "60");
    assert_reads(p, "Wall plus ball", "12");
    close_lab(lab);
}

/* From 20 the first lane tests at 200 and 260, and the second at 245. */
TEST(a_shot_is_counted_when_its_slowest_lane_is_done_and_stays_for_fifty_steps) {
    Lab *lab = open_lab("{'scene':'tunnel','width':400,'height':300,'substeps':4,'start':20}");
    advance(lab, 6);
    assert_reads(look(lab), "Shots", "0");
    advance(lab, 1);
    const DrawList *p = look(lab);
    assert_reads(p, "Shots", "1");
    assert_label(p, "went through", 260, 74);
    assert_label(p, "stopped", 260, 174);
    assert_circle(p, 243, 256, 5);
    assert_label(p, "1 through  ·  7 tests", 400, 9);
    assert_label(p, "0 through  ·  15 tests", 400, 109);
    assert_label(p, "0 through  ·  4 tests", 400, 209);
    assert_reads(p, "One test a step", "1 through *");
    assert_reads(p, "A shape cast", "0 through");
    advance(lab, 49);
    assert_near(value_of(lab, "start"), 20, 0);
    for (int shot = 0; shot < 20; shot++, advance(lab, 58)) {
        assert_between(value_of(lab, "start"), 10, 70);
        assert_true(shot == 0 || value_of(lab, "start") != 20);
    }
    close_lab(lab);
}

TEST(the_code_is_run_on_the_step_that_meets_the_wall) {
    Lab *lab = open_lab(LANES);
    Trace trace = {blank(lab), .wanted = 99};
    lab_scene(lab)->type->explain(lab_scene(lab), &trace);
    assert_int_equal(trace.variant_count, 2);
    assert_arrow(trace.drawing, 194, 256, 254, 256);
    assert_box(trace.drawing, 248, 232, 250, 280);
    trace = (Trace){blank(lab), .wanted = 99, .variant = 1};
    lab_scene(lab)->type->explain(lab_scene(lab), &trace);
    assert_string_equal(trace.values[trace.line], "time = 0.0136"); /* 49 units at 3,600 a second */
    close_lab(lab);
}
