/* The arguments of a call to a learner's function: which are well formed, and which are the same. */
#include "arguments.h"

static bool is_sound(Input input) {
    return is_well_formed(&input);
}

TEST(sizes_are_positive_numbers_in_range_and_polygons_strictly_convex) {
    assert_true(is_sound(INPUT(BALL(-100, 100, -100, 0, 0.25), RESTITUTION(0), RESTITUTION(1))));
    assert_true(is_sound(INPUT(POLYGON(0, 0, 4, 0, 4, 4, 0, 4), POLYGON(0, 0, 0, 4, 4, 0), MOVE(0, 0))));
    const Argument bad[] = {CIRCLE(101, 0, 1),
                            CIRCLE(0, 0, 0),
                            HEAVY_BALL(0, 0, 0, 0, 1, 0),
                            MOVE(0, -101),
                            RESTITUTION(-0.25),
                            RESTITUTION(1.25),
                            BOX(1, 0, 1, 1),
                            MIN_MAX(0, 2, 1, 1),
                            POLYGON(0, 0, 2, 0, 4, 0, 0, 4),
                            POLYGON(0, 0, 4, 0, 1, 1, 0, 4),
                            POLYGON(0, 0, 4, 4, 4, 0, 0, 4)};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(is_sound(INPUT(CIRCLE(0, 0, 1), bad[i])));
}

static bool are_same(Input a, Input b) {
    return same_input(&a, &b);
}

TEST(inputs_differ_by_any_number_corner_or_argument) {
    const Argument triangle = POLYGON(0, 1, 4, 0, 4, 4);
    assert_true(are_same(INPUT(triangle, MOVE(1, 2)), INPUT(triangle, MOVE(1, 2))));
    assert_false(are_same(INPUT(triangle, MOVE(1, 2)), INPUT(triangle, MOVE(1, 3))));
    assert_false(are_same(INPUT(triangle), INPUT(triangle, MOVE(1, 2))));
    assert_false(are_same(INPUT(triangle), INPUT(POLYGON(0, 1, 4, 0, 4, 4, 0, 4))));
}
