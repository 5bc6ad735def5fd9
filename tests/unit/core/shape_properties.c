/* Contacts and sweeps against a slow answer that shares no code or stored normal with them. */
#include "random_shapes.h"

enum { ROUNDS = 3000 };

static double gap_along(const carom_shape *a, const carom_shape *b, carom_vector axis) {
    double length = hypot(axis.x, axis.y);
    if (length == 0)
        return -INFINITY;
    double a_most = -INFINITY;
    double b_least = INFINITY;
    for (int i = 0; i < a->count; i++)
        a_most = fmax(a_most, carom_dot(axis, carom_subtract(a->corners[i].point, a->corners[0].point)));
    for (int i = 0; i < b->count; i++)
        b_least = fmin(b_least, carom_dot(axis, carom_subtract(b->corners[i].point, a->corners[0].point)));
    return (b_least - a_most) / length - a->radius - b->radius;
}

/* The signed distance is the widest gap along any direction, and the best direction is square to an edge
 * or joins two corners. */
static double slow_distance(const carom_shape *a, const carom_shape *b) {
    double best = gap_along(a, b, carom_xy(1, 0));
    for (int i = 0; i < a->count; i++)
        for (int k = 0; k < b->count; k++)
            best = fmax(best, gap_along(a, b, carom_subtract(b->corners[k].point, a->corners[i].point)));
    for (int i = 0; i < a->count + b->count; i++) {
        const carom_shape *shape = i < a->count ? a : b;
        int k = i < a->count ? i : i - a->count;
        carom_vector edge =
            carom_subtract(shape->corners[(k + 1) % shape->count].point, shape->corners[k].point);
        best = fmax(best, fmax(gap_along(a, b, carom_xy(edge.y, -edge.x)),
                               gap_along(a, b, carom_xy(-edge.y, edge.x))));
    }
    return best;
}

static double distance_to_point(const carom_shape *shape, carom_vector point) {
    carom_shape dot;
    assert_ok(carom_shape_circle(&dot, point, 0));
    return slow_distance(shape, &dot);
}

static void check_at_rest(const carom_shape *a, const carom_shape *b, double within) {
    carom_separation s = carom_shapes_separation(a, b);
    assert_near(s.distance, slow_distance(a, b), within);
    assert_near(carom_length(s.normal), 1, 1e-14);
    assert_near(gap_along(a, b, s.normal), s.distance, within);
    assert_near(distance_to_point(a, s.point_a), 0, within);
    assert_near(distance_to_point(b, s.point_b), 0, within);

    carom_contact contact;
    assert_int_equal(carom_shapes_overlap(a, b), s.relation == CAROM_OVERLAPPING);
    assert_int_equal(carom_shapes_contact(a, b, &contact), s.relation != CAROM_APART);
    if (s.relation != CAROM_APART) {
        assert_near(contact.depth, -s.distance, 0);
        assert_at(contact.normal, s.normal.x, s.normal.y, 0);
        assert_at(carom_add(contact.point, contact.point), s.point_a.x + s.point_b.x,
                  s.point_a.y + s.point_b.y, within);
    }
    carom_shape pushed = moved(*b, carom_scale(s.normal, -s.distance));
    assert_int_equal(carom_shapes_separation(a, &pushed).relation, CAROM_TOUCHING);
}

static bool same_shape(const carom_shape *a, const carom_shape *b) {
    bool same = a->count == b->count && a->radius == b->radius;
    for (int i = 0; same && i < a->count; i++)
        same = carom_length(carom_subtract(a->corners[i].point, b->corners[i].point)) == 0;
    return same;
}

TEST(separation_is_true_and_swapping_only_flips_it) {
    uint64_t random = 2;
    for (size_t round = 0; round < ROUNDS * COUNT_OF(scales); round++) {
        Scale scale = scales[round % COUNT_OF(scales)];
        carom_shape a = random_shape(&random, scale);
        carom_shape b = random_shape(&random, scale);
        check_at_rest(&a, &b, 2 * carom_tolerance(scale.offset));
        if (same_shape(&a, &b))
            continue;
        carom_separation one = carom_shapes_separation(&a, &b);
        carom_separation other = carom_shapes_separation(&b, &a);
        assert_near(other.distance, one.distance, 0);
        assert_at(other.normal, -one.normal.x, -one.normal.y, 0);
        assert_at(other.point_a, one.point_b.x, one.point_b.y, 0);
    }
}

static double distance_at(const carom_shape *a, const carom_shape *b, carom_vector move, double time) {
    carom_shape there = moved(*a, carom_scale(move, time));
    return slow_distance(&there, b);
}

/* The signed distance is convex along a straight move, so a ternary search finds its least value. */
static double least_distance(const carom_shape *a, const carom_shape *b, carom_vector move, double end) {
    double low = 0;
    for (int i = 0; i < 45; i++) {
        double third = (end - low) * 0.49;
        if (distance_at(a, b, move, low + third) < distance_at(a, b, move, end - third))
            end -= third;
        else
            low += third;
    }
    return distance_at(a, b, move, low);
}

TEST(a_sweep_stops_touching_with_nothing_crossed) {
    uint64_t random = 3;
    int hits = 0;
    for (size_t round = 0; round < ROUNDS / 3 * COUNT_OF(scales); round++) {
        Scale scale = scales[round % COUNT_OF(scales)];
        double within = 4 * carom_tolerance(scale.offset);
        carom_shape b = random_shape(&random, scale);
        carom_vector back =
            carom_subtract(random_point(&random, scale),
                           carom_xy(scale.offset + scale.size / 2, scale.offset + scale.size / 2));
        carom_shape a = moved(random_shape(&random, scale), carom_scale(back, -2));
        carom_vector move = carom_scale(back, 1 + random_below(&random, 5));
        double start = slow_distance(&a, &b);

        carom_hit hit;
        carom_hit mirror;
        bool found = carom_shapes_sweep(&a, &b, move, &hit);
        assert_int_equal(carom_shapes_sweep(&b, &a, carom_scale(move, -1), &mirror), found);
        assert_between(least_distance(&a, &b, move, found ? hit.time : 1), fmin(start, 0) - within, INFINITY);
        if (!found)
            continue;
        hits++;
        carom_shape there = moved(a, carom_scale(move, hit.time));
        assert_near(mirror.time, hit.time, 0);
        assert_near(carom_length(hit.normal), 1, 1e-14);
        assert_near(gap_along(&there, &b, hit.normal), fmin(start, 0), within);
        assert_true(carom_dot(hit.normal, move) > 0);
        if (start > within) {
            assert_int_equal(carom_shapes_separation(&there, &b).relation, CAROM_TOUCHING);
            assert_near(distance_to_point(&b, hit.point), 0, within);
            assert_near(distance_to_point(&there, hit.point), 0, within);
        }
        if (a.radius + b.radius > 0 || a.count + b.count > 4) /* two flat shapes cross with no depth */
            assert_between(least_distance(&a, &b, move, 1), -INFINITY, fmin(start, 0) - within / 16);
    }
    assert_between(hits, ROUNDS / 2.0, ROUNDS * 2);
}
