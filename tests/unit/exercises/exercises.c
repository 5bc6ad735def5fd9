/* The cases of each exercise: their right answers, which are left unjudged, and what the generator makes. */
#include "arguments.h"

#include "exercises/generate.h"

static bool judged(const char *exercise, Input input) {
    return solved(exercise, input).judged;
}

TEST(a_touch_is_not_judged_but_anything_clear_of_it_is) {
    for (int i = -2; i <= 2; i++) {
        double x = 4 + (abs(i) == 2 ? 0.015 : 0.01) * i;
        bool clear = abs(i) == 2;
        assert_int_equal(judged("aabb", INPUT(BOX(0, 0, 4, 4), BOX(x, 1, 9, 3))), clear);
        assert_int_equal(judged("pairs", INPUT(CIRCLE(0, 0, 1), CIRCLE(x, 0, 3), CIRCLE(50, 0, 1))), clear);
        assert_int_equal(
            judged("separating-axis", INPUT(POLYGON(0, 0, 4, 0, 4, 4), POLYGON(x, 2, 9, 1, 9, 3))), clear);
        assert_int_equal(judged("swept-aabb", INPUT(MIN_MAX(0, 0, 1, 1), MOVE(x, 0), MIN_MAX(5, -1, 6, 2))),
                         clear);
        assert_int_equal(judged("time-of-impact", INPUT(BALL(0, 0, 0, 1, 1), BALL(x, 9, 0, 0, 3))), clear);
        assert_int_equal(judged("time-of-impact", INPUT(BALL(0, 0, -1, 0, 1), BALL(x, 0, 0, 0, 3))), i == 2);
        assert_int_equal(judged("swept-aabb", INPUT(MIN_MAX(0, 0, 4, 4), MOVE(1, 0), MIN_MAX(x, 1, 9, 3))),
                         i == 2);
        assert_int_equal(judged("bounce", INPUT(HEAVY_BALL(0, 0, 1, 0, 1, 1), HEAVY_BALL(x, 0, 0, 0, 3, 1),
                                                RESTITUTION(1))),
                         i == -2);
        assert_int_equal(judged("bounce", INPUT(HEAVY_BALL(0, 0, 4, 0, 1, 1), HEAVY_BALL(1, 0, x, 0, 3, 1),
                                                RESTITUTION(1))),
                         clear || i == 0);
    }
    assert_false(
        judged("bounce", INPUT(HEAVY_BALL(0, 0, 1, 0, 1, 1), HEAVY_BALL(0, 0, 0, 0, 3, 1), RESTITUTION(1))));
    assert_false(
        judged("time-of-impact", INPUT(BALL(-90, 0, 1, 0, 1), BALL(90, 2.06, 0, 0, 1)))); /* from afar */
    assert_true(judged("time-of-impact", INPUT(BALL(0, 0, -1, 0, 1), BALL(9, 2, 0, 0, 1))));
}

TEST(a_box_that_keeps_in_line_with_a_side_of_the_wall_is_not_judged) {
    const Argument wall = MIN_MAX(10, 20, 14, 26);
    assert_false(judged("swept-aabb", INPUT(MIN_MAX(0, 18, 2, 20), MOVE(1, 0), wall)));
    assert_false(judged("swept-aabb", INPUT(MIN_MAX(14, 0, 16, 2), MOVE(0, 1), wall)));
    assert_true(judged("swept-aabb", INPUT(MIN_MAX(14, 0, 16, 2), MOVE(1, 1), wall)));
    assert_true(judged("swept-aabb", INPUT(MIN_MAX(15, 0, 16, 2), MOVE(0, 1), wall)));
}

TEST(the_right_answers_are_those_of_pencil_and_paper_and_leave_little_slack) {
    Case c = solved("bounce",
                    INPUT(HEAVY_BALL(1, 1, 6, 8, 3, 1), HEAVY_BALL(4, 5, -3, -4, 3, 4), RESTITUTION(0.5)));
    assert_at(carom_xy(c.right.n[0], c.right.n[1]), -4.8, -6.4, 1e-12); /* 10 and -5 become -8 and -0.5 */
    assert_at(carom_xy(c.right.n[2], c.right.n[3]), -0.3, -0.4, 1e-12);
    assert_near(c.slack, 0.016, 1e-12);
    c = solved("time-of-impact", INPUT(BALL(0, 0, 1, 0, 2), BALL(12, 0, -3, 0, 3)));
    assert_true(c.hit);
    assert_true(c.right.n[0] == 1.75);
    assert_near(c.slack * 4, 0.0065, 1e-12); /* as a length */
    c = solved("separating-axis", INPUT(POLYGON(0, 0, 4, 0, 4, 4), POLYGON(3.5, 1, 9, 0, 9, 3)));
    assert_true(c.hit);
    assert_true(c.slack > 0);
    assert_near(c.right.n[0], 0.5, 1e-12);
    c = solved("pairs", INPUT(CIRCLE(0, 0, 2), CIRCLE(3, 0, 2), CIRCLE(6, 0, 2)));
    assert_true(c.hit);
    assert_true(c.right.n[0] == 2);
    c = solved("swept-aabb", INPUT(MIN_MAX(0, 0, 2, 2), MOVE(8, 0), MIN_MAX(6, -4, 8, 4)));
    assert_true(c.hit);
    assert_true(c.slack > 0);
    assert_near(c.right.n[0], 0.5, 1e-9);
}

enum { SAMPLE = 2000 };

/* Of a sample of the cases, from after the plain ones. */
static double share_of(const char *exercise, bool (*holds)(const Argument *at)) {
    double count = 0;
    for (int i = 0; i < SAMPLE; i++) {
        Case c;
        generate_case(exercise_named(exercise), 100 + i, &c);
        count += holds(c.input.at);
    }
    return count / SAMPLE;
}

static bool has_fraction(const Argument *at) {
    bool fraction = false;
    for (int i = 0; i < 4; i++)
        fraction = fraction || fmod(at[0].n[i], 1) != 0 || fmod(at[1].n[i], 1) != 0;
    return fraction;
}

TEST(the_first_cases_are_small_and_whole_and_half_of_the_rest_have_quarters) {
    for (int i = 0; i < 100; i++) {
        Case c;
        generate_case(exercise_named("aabb"), i, &c);
        assert_false(has_fraction(c.input.at));
        for (int k = 0; k < 4; k++)
            assert_between(c.input.at[0].n[k], -16, 16);
    }
    assert_between(share_of("aabb", has_fraction), 0.45, 0.55);
}

static bool is_left_of_zero(const Argument *at) {
    return at[1].n[0] < 0;
}

static bool is_above_zero(const Argument *at) {
    return at[1].n[1] < 0;
}

static bool is_concentric(const Argument *at) {
    return at[0].n[0] == at[1].n[0] && at[0].n[1] == at[1].n[1];
}

static bool nearly_touches(const Argument *at) {
    return fabs(gap_between(&at[0], &at[1])) <= 1;
}

static bool is_large(const Argument *at) {
    return at[0].n[2] > 15;
}

static bool is_small(const Argument *at) {
    return at[0].n[2] <= 2;
}

TEST(circles_come_in_every_size_on_both_sides_of_zero_and_often_nearly_touching) {
    assert_between(share_of("circles", is_left_of_zero), 0.15, 0.35);
    assert_between(share_of("circles", is_above_zero), 0.15, 0.35);
    assert_between(share_of("circles", is_concentric), 0.03, 0.15);
    assert_between(share_of("circles", nearly_touches), 0.35, 0.6);
    assert_between(share_of("circles", is_large), 0.02, 0.1);
    assert_between(share_of("circles", is_small), 0.3, 0.65);
}

static bool stands_still_on_x(const Argument *at) {
    return at[0].n[2] == 0;
}

static bool goes_left(const Argument *at) {
    return at[0].n[2] < 0;
}

static bool is_fast(const Argument *at) {
    return fabs(at[0].n[2]) > 30;
}

static bool share_a_velocity(const Argument *at) {
    return at[0].n[2] == at[1].n[2] && at[0].n[3] == at[1].n[3];
}

static bool has_unit_mass(const Argument *at) {
    return at[0].n[5] == 1;
}

static bool is_partly_elastic(const Argument *at) {
    return at[2].n[0] > 0 && at[2].n[0] < 1;
}

TEST(balls_go_either_way_or_stand_and_often_have_something_in_common) {
    assert_between(share_of("bounce", stands_still_on_x), 0.15, 0.25);
    assert_between(share_of("bounce", goes_left), 0.35, 0.45);
    assert_between(share_of("bounce", is_fast), 0.03, 0.15);
    assert_between(share_of("bounce", share_a_velocity), 0.06, 0.14);
    assert_between(share_of("bounce", has_unit_mass), 0.33, 0.55);
    assert_between(share_of("bounce", is_partly_elastic), 0.3, 0.45);
}

static bool is_clockwise(const Argument *at) {
    return carom_cross(carom_subtract(point_at(at, 2), point_at(at, 0)),
                       carom_subtract(point_at(at, 4), point_at(at, 0))) > 0;
}

static bool is_upright_rectangle(const Argument *at) {
    const double *n = at->n;
    return at->count == 8 &&
           ((n[0] == n[2] && n[3] == n[5] && n[4] == n[6]) || (n[1] == n[3] && n[2] == n[4] && n[5] == n[7]));
}

static bool has_many_corners(const Argument *at) {
    return at->count >= 2 * 10;
}

static bool is_wide(const Argument *at) {
    return shape_of(at).bounds.max.x - shape_of(at).bounds.min.x > 20;
}

static bool is_tall(const Argument *at) {
    return shape_of(at).bounds.max.y - shape_of(at).bounds.min.y > 20;
}

TEST(polygons_and_boxes_come_in_every_form) {
    assert_between(share_of("separating-axis", is_clockwise), 0.45, 0.55);
    assert_between(share_of("separating-axis", is_upright_rectangle), 0.04, 0.15);
    assert_between(share_of("separating-axis", has_many_corners), 0.005, 0.15);
    assert_between(share_of("separating-axis", is_wide), 0.05, 0.2);
    assert_between(share_of("separating-axis", is_tall), 0.05, 0.2);
    assert_between(share_of("aabb", is_wide), 0.12, 0.25);
    assert_between(share_of("aabb", is_tall), 0.12, 0.25);
}

TEST(an_array_comes_in_every_length) {
    unsigned lengths = 0;
    for (int i = 0; i < CASE_COUNT; i++) {
        Case c;
        generate_case(exercise_named("pairs"), i, &c);
        lengths |= 1U << c.input.count;
    }
    assert_int_equal(lengths, (2U << MOST_ARGUMENTS) - 1);
}
