/* Shapes of every kind, degenerate ones included. */
#ifndef TESTS_RANDOM_SHAPES_H
#define TESTS_RANDOM_SHAPES_H

#include "check.h"

typedef struct Scale {
    double size, offset;
    bool snapped; /* to a coarse grid, where ties are common */
} Scale;

static const Scale scales[] = {{100, 0, false}, {0.01, 0, false}, {100, 1e6, false}, {0.01, 1e6, false},
                               {100, 0, true},  {0.01, 0, true},  {100, 1e6, true}};

static inline double random_size(uint64_t *random, Scale scale) {
    return scale.size * (scale.snapped ? random_below(random, 5) / 4.0 : random_between(random, 0, 1));
}

static inline carom_vector random_point(uint64_t *random, Scale scale) {
    double x = scale.offset + random_size(random, scale);
    return carom_xy(x, scale.offset + random_size(random, scale));
}

static inline carom_shape random_shape(uint64_t *random, Scale scale) {
    carom_shape shape;
    carom_vector points[12];
    for (size_t i = 0; i < COUNT_OF(points); i++)
        points[i] = random_point(random, scale);
    double size = random_below(random, 4) ? random_size(random, scale) / 2 : 0;
    double other = random_size(random, scale) / 2;
    double angle = scale.snapped ? 45 * random_below(random, 4) : random_between(random, 0, 360);
    carom_vector hull[COUNT_OF(points)];
    size_t count = 3 + (size_t)random_below(random, 10);
    switch (random_below(random, 5)) {
    case 0: assert_ok(carom_shape_circle(&shape, points[0], size)); break;
    case 1: assert_ok(carom_shape_capsule(&shape, points[0], points[1], size / 2)); break;
    case 2:
        assert_ok(carom_shape_rect(&shape, carom_box_at(points[0].x, points[0].y, size, other), 0));
        break;
    case 3:
        assert_ok(carom_shape_rect(&shape, carom_box_at(points[0].x, points[0].y, size, other), angle));
        break;
    default:
        assert_ok(carom_convex_hull(points, count, hull, COUNT_OF(hull), &count));
        assert_ok(carom_shape_polygon(&shape, hull, count));
    }
    return shape;
}

static inline carom_shape moved(carom_shape shape, carom_vector move) {
    assert_ok(carom_shape_move(&shape, move));
    return shape;
}

#endif
