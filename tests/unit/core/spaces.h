/* Building spaces and levels. */
#ifndef TESTS_SPACES_H
#define TESTS_SPACES_H

#include "random_shapes.h"

static const carom_filter everything = {UINT32_MAX, 0};

static inline carom_shape rect(double x, double y, double width, double height) {
    carom_shape shape;
    assert_ok(carom_shape_rect(&shape, carom_box_at(x, y, width, height), 0));
    return shape;
}

static inline carom_shape capsule(double x, double y, double to_x, double to_y, double radius) {
    carom_shape shape;
    assert_ok(carom_shape_capsule(&shape, carom_xy(x, y), carom_xy(to_x, to_y), radius));
    return shape;
}

static inline carom_shape circle(double x, double y, double radius) {
    return capsule(x, y, x, y, radius);
}

static inline carom_space *make_space(void) {
    carom_space *space = NULL;
    assert_ok(carom_space_create(NULL, &space));
    return space;
}

static inline carom_id add_moving(carom_space *space, carom_shape shape, double vx, double vy) {
    carom_item item = carom_item_defaults();
    carom_id id = 0;
    item.velocity = carom_xy(vx, vy);
    assert_ok(carom_space_add(space, &item, &shape, 1, &id));
    return id;
}

static inline carom_id add_fixed(carom_space *space, carom_shape shape) {
    return add_moving(space, shape, 0, 0);
}

static inline void add_one_way(carom_space *space, carom_shape shape) {
    carom_item item = carom_item_defaults();
    item.one_way = true;
    assert_ok(carom_space_add(space, &item, &shape, 1, NULL));
}

static inline carom_item item_of(const carom_space *space, carom_id id) {
    carom_item item;
    assert_ok(carom_space_get(space, id, &item));
    return item;
}

static inline carom_id add_player(carom_space *space, carom_shape shape) {
    carom_item item = carom_item_defaults();
    carom_id id = 0;
    item.pushable = true;
    assert_ok(carom_space_add(space, &item, &shape, 1, &id));
    return id;
}

static inline void add_outline(carom_space *space, const carom_vector *points, size_t count) {
    assert_ok(carom_space_add_polygon(space, NULL, points, &count, 1, NULL, NULL));
}

static inline carom_space *floor_of_tiles(void) {
    carom_space *space = make_space();
    for (int i = 30; i >= -10; i--)
        add_fixed(space, rect(16 * i, 0, 16, 16));
    return space;
}

enum { WALKERS = 4 };

/* A box, a capsule, a circle and a point, with the middle of their soles at (0, 0). */
static inline carom_shape walker(int kind) {
    return kind == 0   ? rect(-8, -32, 16, 32)
           : kind == 1 ? capsule(0, -8, 0, -24, 8)
           : kind == 2 ? circle(0, -8, 8)
                       : circle(0, 0, 0);
}

/* As tall as the box, and as wide, with a pointed or a bevelled foot. */
static inline carom_shape sharp_walker(double sole) {
    carom_shape shape;
    const carom_vector points[] = {{-sole / 2, 0}, {sole / 2, 0}, {8, sole > 0 ? -4 : -16},
                                   {8, -32},       {-8, -32},     {-8, sole > 0 ? -4 : -16}};
    assert_ok(carom_shape_polygon(&shape, points, 6));
    return shape;
}

/* Steps of 1/60 s, in which the level moves first. `moved` is the item's whole way from where it was added.
 */
static inline carom_travel walk(carom_space *space, carom_id id, carom_walking walking, double dx, double dy,
                                int steps) {
    carom_travel travel = {0};
    while (steps-- > 0) {
        assert_ok(carom_space_advance(space, 1.0 / 60, &walking));
        assert_ok(carom_space_walk(space, id, carom_xy(dx, dy), &walking, &travel));
    }
    travel.moved = item_of(space, id).position;
    return travel;
}

/* The even-odd rule. */
static inline bool inside_ring(const carom_vector *ring, size_t count, carom_vector point) {
    bool inside = false;
    for (size_t i = 0; i < count; i++) {
        carom_vector a = ring[i];
        carom_vector b = ring[(i + 1) % count];
        inside ^=
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    return inside;
}

#endif
