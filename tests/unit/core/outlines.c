/* Concave outlines with holes, and the turning cast. */
#include "spaces.h"

static double area_of(const carom_vector *ring, size_t count) {
    double area = 0;
    for (size_t i = 0; i < count; i++)
        area +=
            carom_cross(carom_subtract(ring[i], ring[0]), carom_subtract(ring[(i + 1) % count], ring[0])) / 2;
    return fabs(area);
}

static double area_of_parts(const carom_space *space, carom_id id) {
    static carom_shape parts[1000];
    size_t count = carom_space_parts(space, id, parts, COUNT_OF(parts));
    double area = 0;
    assert_true(count <= COUNT_OF(parts));
    while (count-- > 0) {
        carom_vector corners[CAROM_MAX_CORNERS];
        for (int i = 0; i < parts[count].count; i++)
            corners[i] = parts[count].corners[i].point;
        area += area_of(corners, (size_t)parts[count].count);
    }
    return area;
}

TEST(parts_cover_just_the_outline_less_its_holes_in_any_winding) {
    uint64_t random = 40;
    for (int round = 0; round < 600; round++) {
        carom_vector points[72];
        size_t sizes[] = {12 + (size_t)random_below(&random, 48), 6, 6};
        size_t rings = 1 + (size_t)round % 3;
        carom_vector *at = points;
        for (size_t ring = 0; ring < rings; ring++) {
            double winding = random_below(&random, 2) ? 360 : -360;
            for (size_t i = 0; i < sizes[ring]; i++, at++) {
                double reach = ring ? random_between(&random, 8, 18) : random_between(&random, 50, 100);
                *at = carom_add_scaled(carom_xy(ring ? 40.0 * (double)ring - 60 : 0, 0),
                                       carom_direction(winding * (double)i / (double)sizes[ring]), reach);
                *at = round % 2 ? carom_xy(2 * floor(at->x / 2), 2 * floor(at->y / 2)) : *at;
            }
        }
        carom_space *space = make_space();
        carom_id id = 0;
        assert_ok(carom_space_add_polygon(space, NULL, points, sizes, rings, &id, NULL));
        double area = area_of(points, sizes[0]);
        for (size_t hole = 1; hole < rings; hole++)
            area -= area_of(points + sizes[0] + 6 * (hole - 1), 6);
        assert_near(area_of_parts(space, id), area, 1e-7);
        for (int i = 0; i < 40; i++) {
            carom_vector point = random_vector(&random, 80);
            bool inside = inside_ring(points, sizes[0], point);
            for (size_t hole = 1; hole < rings; hole++)
                inside ^= inside_ring(points + sizes[0] + 6 * (hole - 1), 6, point);
            assert_int_equal(carom_space_find_at(space, point, everything, &id, 1), inside);
        }
        carom_space_destroy(space);
    }
}

/* At a corner, a crossing can also be read as two parts that touch. */
static bool cross_between_corners(const carom_vector *ring, size_t count, size_t first, size_t second) {
    carom_vector a = ring[first];
    carom_vector b = ring[(first + 1) % count];
    carom_vector c = ring[second];
    carom_vector d = ring[(second + 1) % count];
    carom_vector ab = carom_subtract(b, a);
    carom_vector cd = carom_subtract(d, c);
    for (size_t i = 0; i < count; i++)
        if (carom_cross(ab, carom_subtract(ring[i], a)) == 0 &&
            carom_cross(cd, carom_subtract(ring[i], c)) == 0)
            return false;
    return carom_cross(ab, carom_subtract(c, a)) * carom_cross(ab, carom_subtract(d, a)) < 0 &&
           carom_cross(cd, carom_subtract(a, c)) * carom_cross(cd, carom_subtract(b, c)) < 0;
}

/* On a small grid most outlines cross, touch or fold back on themselves. Every other one is turned, and so
 * rounded. */
TEST(an_outline_that_crosses_is_refused_and_one_that_is_taken_is_whole) {
    uint64_t random = 41;
    int taken = 0;
    carom_space *space = make_space();
    for (int round = 0; round < 30000; round++) {
        carom_vector points[8];
        size_t count = 4 + (size_t)round % 5;
        bool crosses = false;
        for (size_t i = 0; i < count; i++) {
            int x = random_below(&random, 5);
            points[i] = carom_xy(x, random_below(&random, 5));
        }
        for (size_t i = 0; i < count * count; i++)
            crosses |= cross_between_corners(points, count, i / count, i % count);
        carom_vector turn = carom_direction(round % 2 * (round % 4 == 1 ? 1e-13 : 30));
        for (size_t i = 0; i < count; i++)
            points[i] = carom_xy(carom_cross(points[i], carom_xy(turn.y, turn.x)),
                                 carom_dot(points[i], carom_xy(turn.y, turn.x)));
        carom_id id = 0;
        carom_status status = carom_space_add_polygon(space, NULL, points, &count, 1, &id, NULL);
        if (crosses)
            assert_int_equal(status, CAROM_ERROR_CROSSING);
        if (status == CAROM_OK && ++taken) {
            assert_near(area_of_parts(space, id), area_of(points, count), 1e-7);
            assert_ok(carom_space_remove(space, id));
        }
    }
    assert_true(taken > 5000);
    carom_space_destroy(space);
}

static carom_status add_rings(const carom_vector *points, size_t outline, size_t hole, carom_vector *place) {
    carom_space *space = make_space();
    carom_status status =
        carom_space_add_polygon(space, NULL, points, (size_t[]){outline, hole}, 2, NULL, place);
    carom_space_destroy(space);
    return status;
}

TEST(a_crossing_is_refused_with_its_place_and_touching_is_allowed) {
    carom_vector place;
    assert_int_equal(add_rings((carom_vector[]){{0, 0}, {12, 6}, {12, 0}, {0, 12}}, 4, 0, &place),
                     CAROM_ERROR_CROSSING);
    assert_at(place, 8, 4, 1e-12);
    assert_int_equal(
        add_rings((carom_vector[]){{0, 0}, {9, 0}, {9, 9}, {0, 9}, {20, 1}, {22, 1}, {20, 3}}, 4, 3, &place),
        CAROM_ERROR_CROSSING);
    assert_at(place, 20, 1, 0);
    assert_ok(
        add_rings((carom_vector[]){{0, 0}, {9, 0}, {9, 9}, {0, 9}, {4, 0}, {6, 3}, {2, 3}}, 4, 3, &place));
    assert_ok(add_rings(
        (carom_vector[]){
            {0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 4}, {3, 4}, {3, 6}, {6, 6}, {6, 3}, {3, 3}, {3, 4}, {0, 4}},
        12, 0, &place)); /* a keyhole */
}

TEST(a_ring_may_be_closed_by_sine_and_cosine) {
    uint64_t random = 43;
    carom_space *space = make_space();
    for (int round = 0; round < 400; round++) {
        carom_vector points[64];
        size_t count = 3 + (size_t)random_below(&random, 60);
        double size = random_between(&random, 0.1, 500);
        for (size_t i = 0; i <= count; i++) {
            double angle = 2 * acos(-1) * (double)i / (double)count;
            points[i] = carom_scale(round % 2 ? carom_xy(cos(angle), sin(angle))
                                              : carom_xy(cosf((float)angle), sinf((float)angle)),
                                    i % count % 2 ? 0.7 * size : size);
        }
        carom_id id = 0;
        assert_ok(carom_space_add_polygon(space, NULL, points, &(size_t){count + 1}, 1, &id, NULL));
        assert_near(area_of_parts(space, id), area_of(points, count), 1e-6 * size * size);
        assert_ok(carom_space_remove(space, id));
    }
    carom_space_destroy(space);
}

/* Three holes in a row make a tunnel from side to side. */
TEST(holes_that_touch_the_outline_or_each_other_leave_no_wall) {
    uint64_t random = 44;
    for (int round = 0; round < 400; round++) {
        carom_vector points[] = {{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 3}, {3, 3}, {3, 6}, {0, 6},  {3, 4},
                                 {6, 3}, {6, 7}, {3, 7}, {6, 3}, {9, 3}, {9, 6}, {6, 6}, {-1, 5}, {10, 5}};
        carom_vector turn = carom_direction(round % 2 ? 45 * (round - 1) : random_between(&random, 0, 360));
        for (size_t i = 0; i < COUNT_OF(points); i++)
            points[i] = carom_add(carom_xy(carom_cross(points[i], carom_xy(turn.y, turn.x)),
                                           carom_dot(points[i], carom_xy(turn.y, turn.x))),
                                  random_vector(&random, round % 3 * 1e-14));
        carom_space *space = make_space();
        carom_space_hit hit;
        carom_id id = 0;
        assert_ok(carom_space_add_polygon(space, NULL, points, (size_t[]){4, 4, 4, 4}, 4, &id, NULL));
        assert_near(area_of_parts(space, id), 81 - 9 - 10.5 - 9, 1e-9);
        assert_false(carom_space_ray_cast(space, points[16], carom_subtract(points[17], points[16]),
                                          everything, &hit));
        carom_space_destroy(space);
    }
}

static carom_shape turned(carom_shape shape, carom_vector pivot, double degrees) {
    assert_ok(carom_shape_turn(&shape, pivot, degrees));
    return shape;
}

TEST(a_turning_cast_stops_touching_with_nothing_crossed) {
    uint64_t random = 42;
    int hits = 0;
    for (size_t round = 0; round < 3000; round++) {
        Scale scale = scales[round % COUNT_OF(scales)];
        carom_shape a = random_shape(&random, scale);
        carom_shape b = random_shape(&random, scale);
        carom_vector pivot = random_point(&random, scale);
        double degrees =
            scale.snapped ? 45 * (random_below(&random, 17) - 8) : random_between(&random, -400, 400);
        double within = 40 * carom_tolerance(scale.offset);
        if (carom_shapes_overlap(&a, &b))
            continue;
        carom_hit hit = {.time = 1};
        bool found = carom_shapes_sweep_turn(&a, &b, pivot, degrees, &hit);
        for (int i = 0; i <= 100; i++) {
            carom_shape on_the_way = turned(a, pivot, degrees * hit.time * i / 100);
            assert_between(carom_shapes_separation(&on_the_way, &b).distance, -within,
                           found && i == 100 ? within : INFINITY);
        }
        carom_shape beyond = turned(a, pivot, degrees * hit.time + copysign(0.5, degrees));
        hits += found && carom_shapes_overlap(&beyond, &b);
        hits -= 20 * (found && a.radius + b.radius > 0 && !carom_shapes_overlap(&beyond, &b));
    }
    assert_true(hits > 400); /* and hardly one of them is only a graze */
}

TEST(a_fast_flipper_meets_the_ball_everywhere_and_then_turns_away_freely) {
    carom_shape flipper = capsule(0, 0, 80, 0, 4);
    for (int i = 0; i < 30; i++) {
        double angle = 8 + 0.4 * i;
        carom_vector at = carom_scale(carom_direction(angle), 70);
        carom_shape ball = circle(at.x, at.y, 5);
        carom_hit hit;
        assert_true(carom_shapes_sweep_turn(&flipper, &ball, carom_xy(0, 0), 20, &hit));
        assert_near(20 * hit.time, angle - asin(9.0 / 70) * 180 / acos(-1), 1e-9);
        carom_shape touching = turned(flipper, carom_xy(0, 0), 20 * hit.time);
        assert_false(carom_shapes_sweep_turn(&touching, &ball, carom_xy(0, 0), -90, &hit));
        assert_false(carom_shapes_sweep_turn(&touching, &ball, at, 180, &hit));
        assert_true(carom_shapes_sweep_turn(&touching, &ball, carom_xy(0, 0), 1, &hit));
        assert_near(hit.time, 0, 0);
    }
    carom_shape wire = capsule(0, 0, 80, 0, 0);
    carom_shape dot = circle(30, 30, 0);
    carom_hit hit;
    assert_true(carom_shapes_sweep_turn(&wire, &dot, carom_xy(0, 0), 90, &hit));
    assert_near(hit.time, 0.5, 1e-8);
}

TEST(a_bow_tie_is_refused_at_its_knot_whichever_side_is_larger) {
    carom_space *space = make_space();
    for (int left = 1; left <= 3; left++) {
        const carom_vector tie[] = {{-left, -left}, {2, 2}, {2, -2}, {-left, left}};
        const carom_vector knotted[] = {{-left, -left}, {0, 0}, {2, 2}, {2, -2}, {0, 0}, {-left, left}};
        carom_vector place = {9, 9};
        for (size_t count = 4; count <= 6; count += 2) {
            assert_int_equal(
                carom_space_add_polygon(space, NULL, count == 4 ? tie : knotted, &count, 1, NULL, &place),
                CAROM_ERROR_CROSSING);
            assert_at(place, 0, 0, 1e-12);
        }
    }
    carom_space_destroy(space);
}

TEST(a_short_last_edge_of_a_long_outline_is_kept) {
    carom_space *space = make_space();
    add_outline(space, (carom_vector[]){{0, 0}, {999995, 0}, {999995, -9}, {1e6, -9}, {1e6, 1}, {0, 1}}, 6);
    assert_int_equal(carom_space_find_at(space, carom_xy(1000, 0.5), everything, &(carom_id){0}, 1), 1);
    carom_space_destroy(space);
}

TEST(the_nearest_edge_is_found_beside_a_corner_that_is_nearly_straight) {
    carom_shape floor;
    assert_ok(carom_shape_polygon(&floor,
                                  (carom_vector[]){{0, 0}, {500, -1e-6}, {1000, 0}, {1000, 50}, {0, 50}}, 5));
    for (int x = 250; x < 1000; x += 500) {
        carom_shape foot = moved(walker(1), carom_xy(x, 1));
        assert_near(carom_shapes_separation(&foot, &floor).distance, -1, 1e-5);
    }
}
