/* Balls that share a spot have more pairs than memory can hold, so they are laid out side by side. */
#include "../../base/sort.h"
#include "../obstacles/correction.h"
#include "constraints.h"

/* More balls of one size than a cell of that size can hold without overlap. */
enum { HEAP_SIZE = 10 };

/* The same for balls of like size in the same cell of that size. */
static uint32_t spot_of(const carom_ball *ball, double tolerance) {
    int exponent = 0;
    (void)frexp(ball->radius + tolerance, &exponent);
    uint64_t hash = (uint64_t)exponent;
    hash = hash * 0x9E3779B97F4A7C15U +
           (uint64_t)(int64_t)clamped(ldexp(ball->position.x, -exponent - 1), -9e18, 9e18);
    hash = hash * 0x9E3779B97F4A7C15U +
           (uint64_t)(int64_t)clamped(ldexp(ball->position.y, -exponent - 1), -9e18, 9e18);
    return key_of(hash * 0x9E3779B97F4A7C15U);
}

/* A square block about the spot, shifted or squeezed to fit the field. */
static void lay_out(carom_world *world, const uint64_t *heap, size_t count) {
    const carom_world_options *options = &world->options;
    double radius = 0;
    for (size_t i = 0; i < count; i++)
        radius = greater(radius, world->balls[value_of(heap[i])].radius);
    double spacing = carom_sqrt(options->width * options->height / (double)world->count);
    double pitch =
        greater(2 * radius, spacing / 64) + 4 * world_tolerance(world); /* even points get some room */
    double columns = ceil(carom_sqrt((double)count));
    if (options->borders)
        columns =
            clamped(greater(columns, ceil((double)count / greater(floor(options->height / pitch), 1))), 1,
                    greater(floor(options->width / pitch),
                            columns * options->width / greater(options->width, options->height)));
    size_t across = (size_t)ceil(columns);
    size_t down = (count + across - 1) / across;

    carom_vector size = {(double)across * pitch, (double)down * pitch};
    carom_vector corner = carom_add_scaled(world->balls[value_of(heap[0])].position, size, -0.5);
    if (options->borders) {
        size = carom_xy(lesser(size.x, options->width), lesser(size.y, options->height));
        corner = carom_xy(clamped(corner.x, 0, options->width - size.x),
                          clamped(corner.y, 0, options->height - size.y));
    }
    for (size_t i = 0; i < count; i++) {
        size_t row = i / across;
        carom_vector place = {corner.x + size.x * ((double)(i % across) + 0.5) / (double)across,
                              corner.y + size.y * ((double)row + 0.5) / (double)down};
        move_ball(world, &world->balls[value_of(heap[i])], place);
    }
}

carom_status carom_spread_crowds(carom_world *world) {
    size_t count = world->count;
    uint64_t *order = SCRATCH(world, crowd.order, 2 * count);
    if (!order)
        return CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        order[i] = keyed(spot_of(&world->balls[i], world_tolerance(world)), (uint32_t)i);
    carom_sort_by_key(order, order + count, count);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && key_of(order[end]) == key_of(order[first]))
            end++;
        if (end - first >= HEAP_SIZE)
            lay_out(world, order + first, end - first);
    }
    return CAROM_OK;
}
