/* The balls in a shape. One question is answered by looking at every ball. Only when several come with no
 * move between them is it worth sorting the balls from left to right. */
#include <carom/contact.h>

#include "state.h"

#include <float.h>
#include <string.h>

enum { FINDS_BEFORE_SORTING = 8 };

/* A key that rises with x, in any units and at any distance from the field. The bits of a float rise with its
 * size, so they are counted up or down from the middle of the keys. */
static uint32_t column_of(double x) {
    const uint32_t middle = UINT32_C(1) << 31;
    float size = (float)lesser(fabs(x), FLT_MAX);
    uint32_t bits = 0;
    memcpy(&bits, &size, sizeof bits);
    return x < 0 ? middle - bits : middle + bits;
}

static bool sort_by_column(carom_world *world) {
    uint64_t *order = SCRATCH(world, find.order, 2 * world->count);
    if (!order)
        return false;
    for (size_t i = 0; i < world->count; i++)
        order[i] = keyed(column_of(world->balls[i].position.x), (uint32_t)i);
    carom_sort_by_key(order, order + world->count, world->count);
    return true;
}

/* How many of the sorted balls come before a word. */
static size_t count_before(const carom_world *world, uint64_t word) {
    size_t low = 0;
    for (size_t high = world->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (world->scratch.find.order.items[middle] < word)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool ball_overlaps(const carom_ball *ball, const carom_shape *shape) {
    if (box_gap(shape->bounds, point_box(ball->position)) > ball->radius)
        return false;
    carom_shape circle;
    return carom_shape_circle(&circle, ball->position, ball->radius) == CAROM_OK &&
           carom_shapes_overlap(&circle, shape);
}

carom_status carom_world_find(carom_world *world, const carom_shape *shape, const int32_t **balls,
                              size_t *count) {
    *balls = NULL;
    *count = 0;
    if (world->finds == FINDS_BEFORE_SORTING && !sort_by_column(world))
        return CAROM_ERROR_MEMORY;
    world->finds += world->finds <= FINDS_BEFORE_SORTING;
    bool sorted = world->finds > FINDS_BEFORE_SORTING;
    size_t first = 0;
    size_t end = world->count;
    if (sorted) {
        measure_sizes(world);
        first = count_before(world, keyed(column_of(shape->bounds.min.x - world->largest), 0));
        end = count_before(world, keyed(column_of(shape->bounds.max.x + world->largest), UINT32_MAX));
    }

    size_t found = 0;
    for (size_t i = first; i < end; i++) {
        size_t index = sorted ? value_of(world->scratch.find.order.items[i]) : i;
        if (!ball_overlaps(&world->balls[index], shape) || is_discarded(world, index))
            continue;
        if (!SCRATCH(world, find.found, found + 1))
            return CAROM_ERROR_MEMORY;
        world->scratch.find.found.items[found++] = (int32_t)index;
    }
    if (sorted)
        carom_sort_indices(world->scratch.find.found.items, found);
    *balls = world->scratch.find.found.items;
    *count = found;
    return CAROM_OK;
}
