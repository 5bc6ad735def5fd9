/* The right answers of each exercise, and which cases are left unjudged. */
#include "arguments.h"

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
