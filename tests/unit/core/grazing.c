/* Shapes that only just meet or only just miss, on either side of the tolerance. */
#include "spaces.h"

#include "core/base/numbers.h"

TEST(every_question_agrees_on_what_touches_to_within_the_tolerance) {
    const double gaps[] = {-3, -0.6, 0, 0.6, 3}; /* in tolerances */
    uint64_t random = 24;
    for (int trial = 0; trial < 5000; trial++) {
        carom_shape a = random_shape(&random, scales[trial / 5 % 2 * 4]);
        carom_shape b = moved(random_shape(&random, scales[trial / 5 % 2 * 4]),
                              carom_scale(carom_direction(45 * random_below(&random, 8)), 400));
        carom_separation apart = carom_shapes_separation(&a, &b);
        double gap = gaps[trial % 5];
        if (gap < -1 && a.radius + b.radius == 0 && (a.count < 3 || b.count < 3 || trial / 5 % 2))
            continue; /* that would not make them overlap */
        b = moved(b, carom_scale(apart.normal, gap * 1e-9 - apart.distance));
        carom_relation wanted = gap < -1 ? CAROM_OVERLAPPING : gap > 1 ? CAROM_APART : CAROM_TOUCHING;
        if (gap < -1 && a.radius + b.radius == 0) /* corners that meet overlap by less than they are moved */
            wanted = carom_shapes_separation(&a, &b).relation;
        carom_contact contact = {.depth = 0};
        assert_int_equal(carom_shapes_separation(&a, &b).relation, wanted);
        assert_int_equal(carom_shapes_overlap(&a, &b), wanted == CAROM_OVERLAPPING);
        assert_int_equal(carom_shapes_contact(&a, &b, &contact), wanted != CAROM_APART);
        assert_int_equal(contact.depth > 0, wanted == CAROM_OVERLAPPING);

        carom_space *space = make_space();
        carom_id id = add_fixed(space, b);
        assert_int_equal(carom_space_find(space, &a, 1, false, everything, &id, 1),
                         wanted == CAROM_OVERLAPPING);
        assert_int_equal(carom_space_find(space, &a, 1, true, everything, &id, 1), wanted != CAROM_APART);
        const carom_touch *touches = NULL;
        size_t count = 0;
        add_fixed(space, a);
        assert_ok(carom_space_touches(space, &touches, &count));
        assert_int_equal(count, wanted != CAROM_APART);
        carom_space_destroy(space);
    }
}

TEST(a_sweep_skims_a_face_or_ends_on_it_within_the_tolerance_and_hits_beyond) {
    for (int trial = 0; trial < 2 * 4 * 3 * 12; trial++) {
        bool deep = trial % 2;
        double depth = deep ? 3e-9 : 0.6e-9;
        double length = pow(30, trial / 8 % 3);
        int turn = trial / 24;
        carom_shape a = walker(trial / 2 % WALKERS);
        carom_shape above = moved(a, carom_xy(0, -length));
        carom_shape beside = moved(a, carom_xy(-9 - length, depth));
        carom_shape b = turn % 2 ? rect(0, 0, 5, 5) : capsule(3, 3, 3, 9, 3);
        carom_shape floor = turn % 2 ? rect(-3, 0, 5, 5) : circle(0, 3, 3);
        carom_shape *all[] = {&above, &beside, &b, &floor};
        for (size_t i = 0; i < 4; i++)
            assert_ok(carom_shape_turn(all[i], carom_xy(0, 0), 37 * turn));
        carom_hit hit;
        assert_int_equal(
            carom_shapes_sweep(&beside, &b, carom_scale(carom_direction(37 * turn), 2 * length + 30), &hit),
            deep);
        assert_int_equal(carom_shapes_sweep(&above, &floor,
                                            carom_scale(carom_direction(37 * turn + 90), length + depth),
                                            &hit),
                         deep);
    }
}

TEST(a_turning_ball_meets_a_wall_or_a_ball_at_the_angle_of_the_formula_even_in_a_graze) {
    uint64_t random = 25;
    const carom_vector pivot = {70, -40};
    for (int trial = 0; trial < 600; trial++) {
        double sign = trial & 1 ? 1 : -1;
        double start = random_between(&random, 0, 360);
        double ahead = random_between(&random, 30, 330); /* to the middle of the obstacle */
        double half =
            trial & 4 ? random_between(&random, 0.1, 2) : 2 + trial % 9; /* of the arc that is blocked */
        double radius = 50;
        carom_vector arm = carom_add_scaled(pivot, carom_direction(start), radius);
        carom_shape ball = circle(arm.x, arm.y, 1);
        carom_vector touch = carom_scale(carom_direction(half), radius);
        carom_shape other = trial & 2 ? rect(pivot.x + touch.x + 1, pivot.y - 60, 5, 120)
                                      : circle(pivot.x + 58, pivot.y,
                                               carom_length(carom_subtract(touch, carom_xy(58, 0))) - 1);
        assert_ok(carom_shape_turn(&other, pivot, start + sign * ahead));
        carom_hit hit;
        assert_true(carom_shapes_sweep_turn(&ball, &other, pivot, sign * 400, &hit));
        assert_near(hit.time * 400, ahead - half, 1e-8);
        assert_true(carom_shapes_sweep_turn(&other, &ball, pivot, -sign * 400, &hit));
        assert_near(hit.time * 400, ahead - half, 1e-8);
        assert_false(carom_shapes_sweep_turn(&ball, &other, pivot, sign * (ahead - half - 1e-6), &hit));

        carom_space *space = make_space();
        carom_id id = add_fixed(space, other);
        carom_space_hit found;
        const carom_shape parts[] = {circle(pivot.x, pivot.y, 1), ball};
        assert_true(carom_space_sweep_turn(space, parts, 2, pivot, sign * ahead, everything, &found));
        assert_true(found.id == id);
        assert_near(found.time * ahead, ahead - half, 1e-8);
        carom_vector normal = turned(hit.normal, carom_direction(sign * (ahead - half)));
        assert_at(found.normal, -normal.x, -normal.y, 1e-6);
        carom_space_destroy(space);
    }
}

TEST(a_hull_of_points_on_a_grid_has_no_corner_in_a_line_with_two_others) {
    uint64_t random = 26;
    for (int trial = 0; trial < 3000; trial++) {
        carom_vector points[20];
        carom_vector hull[20];
        size_t count = 0;
        for (size_t i = 0; i < COUNT_OF(points); i++) {
            double x = random_below(&random, 6);
            points[i] = carom_xy(0.7 * x, 0.1 * random_below(&random, 6));
        }
        assert_ok(carom_convex_hull(points, 20, hull, 20, &count));
        for (size_t i = 0; i < count; i++) {
            carom_vector edge = carom_subtract(hull[(i + 1) % count], hull[i]);
            assert_true(carom_cross(edge, carom_subtract(hull[(i + 2) % count], hull[i])) > 0.01);
        }
        assert_int_equal(carom_convex_hull(points, 20, hull, count - 1, &count), CAROM_ERROR_TOO_MANY);
    }
}

TEST(a_rect_is_the_polygon_of_its_corners_however_thin) {
    for (int i = 0; i < 2 * 16 * 3; i++) {
        double thin = pow(10, -(i / 2 % 16));
        double from = i < 32 ? 0 : i < 64 ? 50 : -1e6;
        carom_box box = carom_box_at(from, from, i % 2 ? thin : 30, i % 2 ? 30 : thin);
        carom_shape shapes[2];
        assert_ok(carom_shape_rect(&shapes[0], box, 0));
        assert_ok(carom_shape_polygon(
            &shapes[1], (carom_vector[]){box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}},
            4));
        assert_int_equal(shapes[0].count, shapes[1].count);
        assert_near(shapes[0].tolerance, shapes[1].tolerance, 0);
        int start = 0; /* an outline may begin at any corner */
        while (carom_length(carom_subtract(shapes[0].corners[0].point, shapes[1].corners[start].point)) > 0)
            assert_true(++start < shapes[1].count);
        for (int k = 0; k < shapes[0].count; k++) {
            int same = (start + k) % shapes[1].count;
            assert_at(shapes[0].corners[k].point, shapes[1].corners[same].point.x,
                      shapes[1].corners[same].point.y, 0);
            assert_at(shapes[0].corners[k].normal, shapes[1].corners[same].normal.x,
                      shapes[1].corners[same].normal.y, 0);
        }
    }
}
