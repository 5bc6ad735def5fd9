/* Vectors, upright boxes and circles. */
#include "check.h"

TEST(directions_match_libm_and_are_exact_on_the_axes) {
    for (int step = -2000; step <= 2000; step++) {
        double radians = step * 0.37 * acos(-1) / 180;
        assert_at(carom_direction(step * 0.37), cos(radians), sin(radians), 1e-14);
    }
    assert_at(carom_direction(90), 0, 1, 0);
    assert_at(carom_direction(-180), -1, 0, 0);
    assert_at(carom_direction(630), 0, -1, 0);
    assert_at(carom_direction(NAN), 1, 0, 0);
}

TEST(boxes_are_apart_touching_or_overlapping) {
    carom_box box = carom_box_at(0, 0, 10, 10);
    assert_int_equal(carom_boxes_relation(box, carom_box_at(NAN, 0, 5, 5)), CAROM_APART);
    assert_int_equal(carom_boxes_relation(box, carom_box_at(11, 0, 5, 5)), CAROM_APART);
    assert_int_equal(carom_boxes_relation(box, carom_box_at(0, -6, 5, 5)), CAROM_APART);
    assert_int_equal(carom_boxes_relation(box, carom_box_at(10, 2, 5, 5)), CAROM_TOUCHING);
    assert_int_equal(carom_boxes_relation(box, carom_box_at(-5, -5, 5, 5)), CAROM_TOUCHING);
    assert_int_equal(carom_boxes_relation(box, carom_box_at(9, 9, 5, 5)), CAROM_OVERLAPPING);
    assert_int_equal(carom_boxes_relation(box, carom_box_at(5, 5, 0, 0)), CAROM_OVERLAPPING);
    assert_int_equal(carom_boxes_relation(carom_box_at(0.1, 0, 0.2, 1), carom_box_at(0.3, 0, 1, 1)),
                     CAROM_TOUCHING);
}

TEST(boxes_share_a_region_and_are_pushed_inside) {
    carom_box shared = carom_boxes_intersection(carom_box_at(0, 0, 10, 10), carom_box_at(7, -3, 10, 5));
    assert_at(shared.min, 7, 0, 0);
    assert_at(shared.max, 10, 2, 0);
    carom_box field = carom_box_at(0, 0, 100, 50);
    assert_at(carom_box_push_inside(carom_box_at(-3, 45, 10, 10), field), 3, -5, 0);
    assert_at(carom_box_push_inside(carom_box_at(90, 0, 10, 10), field), 0, 0, 0);
    assert_at(carom_box_push_inside(carom_box_at(5, 5, 200, 10), field), -5, 0, 0);
}

TEST(circles_compare_distance_with_radii) {
    carom_circle circle = {{1, 1}, 2};
    assert_int_equal(carom_circles_relation(circle, (carom_circle){{4, 5}, 3}), CAROM_TOUCHING);
    assert_int_equal(carom_circles_relation(circle, (carom_circle){{4, 5}, 3.000001}), CAROM_OVERLAPPING);
    assert_int_equal(carom_circles_relation(circle, (carom_circle){{4, 5}, 2.999999}), CAROM_APART);
    assert_int_equal(carom_circles_relation(circle, (carom_circle){{NAN, 5}, 3}), CAROM_APART);
    assert_at(carom_circle_bounds(circle).min, -1, -1, 0);
    assert_at(carom_circle_bounds(circle).max, 3, 3, 0);
}
