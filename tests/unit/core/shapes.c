/* Making shapes, hulls, points and rays. */
#include "random_shapes.h"

#define POLYGON(shape, ...)                                                                                  \
    carom_shape_polygon(shape, (carom_vector[]){__VA_ARGS__}, COUNT_OF(((carom_vector[]){__VA_ARGS__})))

TEST(bad_shapes_are_refused_and_left_empty) {
    carom_shape shape;
    carom_shape box;
    assert_ok(carom_shape_rect(&box, carom_box_at(-5, -5, 10, 10), 0));
    assert_int_equal(carom_shape_circle(&shape, carom_xy(0, 0), -1), CAROM_ERROR_NEGATIVE_SIZE);
    assert_int_equal(carom_shape_circle(&shape, carom_xy(NAN, 0), 1), CAROM_ERROR_NUMBER);
    assert_int_equal(carom_shape_capsule(&shape, carom_xy(0, 0), carom_xy(1, 1), INFINITY),
                     CAROM_ERROR_NUMBER);
    assert_int_equal(carom_shape_rect(&shape, carom_box_at(0, 0, -1, 1), 0), CAROM_ERROR_NEGATIVE_SIZE);
    assert_int_equal(carom_shape_rect(&shape, carom_box_at(0, 0, 1, 1), NAN), CAROM_ERROR_NUMBER);
    assert_int_equal(carom_shape_polygon(&shape, &box.bounds.min, 0), CAROM_ERROR_NO_POINTS);

    carom_hit hit;
    assert_false(carom_shapes_overlap(&shape, &box));
    assert_false(carom_shapes_sweep(&box, &shape, carom_xy(1, 0), &hit));
    assert_int_equal(carom_shapes_separation(&box, &shape).relation, CAROM_APART);
    assert_int_equal(carom_shape_move(&box, carom_xy(INFINITY, 0)), CAROM_ERROR_NUMBER);
    assert_at(box.bounds.min, -5, -5, 0);
}

TEST(outlines_that_are_not_convex_are_refused) {
    carom_shape shape;
    assert_int_equal(POLYGON(&shape, {0, 0}, {10, 0}, {5, 1}, {5, 10}), CAROM_ERROR_NOT_CONVEX);
    assert_int_equal(POLYGON(&shape, {0, 0}, {10, 10}, {10, 0}, {0, 10}), CAROM_ERROR_NOT_CONVEX);
    assert_int_equal(POLYGON(&shape, {0, 0}, {9, 0}, {0, 9}, {0, 0}, {9, 0}, {0, 9}), CAROM_ERROR_NOT_CONVEX);
    carom_vector star[5];
    carom_vector many[17];
    for (int i = 0; i < 17; i++) {
        star[i % 5] = carom_direction(144 * (i % 5));
        many[i] = carom_direction(360.0 * i / 17);
    }
    assert_int_equal(carom_shape_polygon(&shape, star, 5), CAROM_ERROR_NOT_CONVEX);
    assert_int_equal(carom_shape_polygon(&shape, many, 17), CAROM_ERROR_TOO_MANY);
    assert_ok(carom_shape_polygon(&shape, many, 16));
}

TEST(repeated_and_in_line_points_are_dropped) {
    carom_shape shape;
    assert_ok(POLYGON(&shape, {5, 0}, {10, 0}, {10, 0}, {10, 5}, {10, 10}, {5, 10}, {0, 10}, {0, 0}, {5, 0}));
    assert_int_equal(shape.count, 4);
    assert_ok(POLYGON(&shape, {0, 0}, {0.1, 0.1}, {0.3, 0.3}));
    assert_int_equal(shape.count, 2);
    assert_ok(POLYGON(&shape, {3, 3}, {3, 3}));
    assert_int_equal(shape.count, 1);
}

TEST(a_hull_holds_every_point_and_turns_at_every_corner) {
    uint64_t random = 1;
    for (int round = 0; round < 2000; round++) {
        Scale scale = scales[round % (int)COUNT_OF(scales)];
        carom_vector points[40];
        carom_vector hull[40];
        size_t count = 0;
        for (size_t i = 0; i < 40; i++)
            points[i] = random_point(&random, scale);
        assert_ok(carom_convex_hull(points, 40, hull, 40, &count));
        for (size_t i = 0; i < count; i++) {
            carom_vector edge = carom_subtract(hull[(i + 1) % count], hull[i]);
            assert_true(carom_cross(edge, carom_subtract(hull[(i + 2) % count], hull[i])) > 0);
            for (size_t k = 0; k < 40; k++)
                assert_between(carom_cross(edge, carom_subtract(points[k], hull[i])) / carom_length(edge),
                               -carom_tolerance(scale.offset), INFINITY);
        }
    }
}

TEST(turning_is_positive_from_x_toward_y) {
    carom_shape shape;
    assert_ok(carom_shape_capsule(&shape, carom_xy(0, 0), carom_xy(10, 0), 1));
    assert_ok(carom_shape_turn(&shape, carom_xy(0, 0), 90));
    assert_at(shape.bounds.min, -1, -1, 0);
    assert_at(shape.bounds.max, 1, 11, 0);
    assert_true(carom_shape_contains(&shape, carom_xy(1, 5)));
    assert_false(carom_shape_contains(&shape, carom_xy(0.9, 10.9)));
    assert_false(carom_shape_contains(&shape, carom_xy(NAN, 0)));
}

TEST(rays_hit_outlines_and_segments) {
    carom_shape shape;
    carom_hit hit;
    assert_ok(carom_shape_circle(&shape, carom_xy(10, 4), 5));
    assert_true(carom_shape_ray_cast(&shape, carom_xy(0, 0), carom_xy(14, 0), &hit));
    assert_near(hit.time, 0.5, 1e-15);
    assert_at(hit.normal, -0.6, -0.8, 1e-15);
    assert_at(hit.point, 7, 0, 1e-14);
    assert_false(carom_shape_ray_cast(&shape, carom_xy(0, 0), carom_xy(6, 0), &hit));
    assert_true(carom_shape_ray_cast(&shape, carom_xy(11, 4), carom_xy(50, 0), &hit));
    assert_near(hit.time, 0, 0);

    assert_ok(carom_shape_capsule(&shape, carom_xy(5, -1), carom_xy(5, 1), 0));
    assert_true(carom_shape_ray_cast(&shape, carom_xy(25, 0), carom_xy(-80, 0), &hit));
    assert_near(hit.time, 0.25, 1e-15);
    assert_at(hit.normal, 1, 0, 0);
}

TEST(flat_sides_meet_in_the_middle_of_what_they_share) {
    carom_shape a;
    carom_shape b;
    carom_contact contact;
    assert_ok(carom_shape_rect(&a, carom_box_at(0, 0, 10, 10), 0));
    assert_ok(carom_shape_rect(&b, carom_box_at(8, 4, 10, 20), 0));
    assert_true(carom_shapes_contact(&a, &b, &contact));
    assert_at(contact.point, 9, 7, 1e-14);
    assert_near(contact.depth, 2, 0);
}

TEST(a_circle_that_skims_a_corner_still_hits_the_edge_behind_it) {
    carom_shape ramp;
    carom_shape ball;
    carom_hit hit;
    assert_ok(carom_shape_capsule(&ramp, carom_xy(10, 1), carom_xy(1010, 1 - 1e-3), 0));
    assert_ok(carom_shape_circle(&ball, carom_xy(0, 5e-10), 1));
    assert_true(carom_shapes_sweep(&ball, &ramp, carom_xy(1000, 0), &hit));
    assert_near(hit.time, 0.01, 1e-6);
    assert_at(hit.normal, 1e-6, 1, 1e-9);
}
