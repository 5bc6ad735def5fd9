/* Heaps: more balls on one spot than could ever lie there side by side. A heap has more pairs than memory can
 * hold, so a search that meets too many pairs leaves the heaps out, and the rest of the world goes on. */
#include "walls.h"

/* A point counts as a very small ball, as it does for the margin of a search. */
static double heap_radius(const carom_world *world, const carom_ball *ball) {
    return greater(ball->radius, world->smallest_nonzero / 16) + world_tolerance(world);
}

/* A hash of the ball's spot. Spots are the cells of square grids, one for each power of two, and a ball uses
 * the grid whose side is two to four times its radius. */
static uint64_t spot_of(const carom_world *world, const carom_ball *ball) {
    int exponent = 0;
    (void)frexp(heap_radius(world, ball), &exponent);
    const double cell[] = {floor(ldexp(ball->position.x, -exponent - 1)),
                           floor(ldexp(ball->position.y, -exponent - 1))};
    uint64_t hash = (uint64_t)exponent;
    for (int i = 0; i < 2; i++)
        hash = hash * 0x9E3779B97F4A7C15U + (uint64_t)(int64_t)clamped(cell[i], -9e18, 9e18);
    return hash * 0x9E3779B97F4A7C15U;
}

/* The ball's area, over the area that balls of its size can reach with their centres in one spot. If these
 * add up to more than 1, the balls cannot lie side by side. */
static double share_of_spot(const carom_world *world, const carom_ball *ball) {
    double radius = frexp(heap_radius(world, ball), &(int){0}); /* in halves of the side */
    double reach = 2 + 2 * radius;
    return 180 * RADIANS_PER_DEGREE * radius * radius / (reach * reach);
}

typedef void heap_visitor(carom_world *world, const uint64_t *heap, size_t count);

/* False without memory. */
static bool visit_heaps(carom_world *world, const carom_ball *balls, heap_visitor *visit) {
    size_t count = world->count;
    uint64_t *order = SCRATCH(world, sorting, 2 * count);
    if (!order)
        return false;
    for (size_t i = 0; i < count; i++)
        order[i] = keyed(key_of(spot_of(world, &balls[i])), (uint32_t)i);
    carom_sort_by_key(order, order + count, count);
    for (size_t first = 0, end = 0; first < count; first = end) {
        double covered = 0;
        uint64_t spot = spot_of(world, &balls[value_of(order[first])]);
        for (; end < count && spot_of(world, &balls[value_of(order[end])]) == spot; end++)
            covered += share_of_spot(world, &balls[value_of(order[end])]);
        if (covered > 1)
            visit(world, order + first, end - first);
    }
    return true;
}

static void mark_heap(carom_world *world, const uint64_t *heap, size_t count) {
    for (size_t i = 0; i < count; i++)
        world->scratch.heaped.items[value_of(heap[i])] = true;
}

const bool *carom_find_heaps(carom_world *world, const carom_ball *balls) {
    bool *heaped = SCRATCH(world, heaped, world->count);
    for (size_t i = 0; heaped && i < world->count; i++)
        heaped[i] = false;
    return heaped && visit_heaps(world, balls, mark_heap) ? heaped : NULL;
}

/* A square block about the spot, shifted or squeezed to fit the field. */
static void lay_out(carom_world *world, const uint64_t *heap, size_t count) {
    const carom_world_options *options = &world->options;
    double radius = 0;
    for (size_t i = 0; i < count; i++)
        radius = greater(radius, world->balls[value_of(heap[i])].radius);
    if (radius == 0) /* points never meet, and any number of them may gather in one corner */
        return;
    double pitch = 2 * radius + 4 * world_tolerance(world);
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

carom_status carom_spread_heaps(carom_world *world) {
    return visit_heaps(world, world->balls, lay_out) ? CAROM_OK : CAROM_ERROR_MEMORY;
}
