/* Listing the constraints. */
#include "constraints.h"

/* Those of one ball, onto the end of `walls`. False without memory. */
static bool list_walls(carom_world *world, int32_t a, carom_constraints *walls) {
    const carom_ball *ball = &world->balls[a];
    double reach = CONTACT_MARGIN * ball->radius + world_tolerance(world);
    carom_near_obstacles near = {0};
    if (world->obstacles.space && !carom_find_obstacles(world, ball, reach, &near))
        return false;
    carom_constraint *items = walls->items = SCRATCH(world, constraints.walls, walls->count + near.count + 4);
    for (size_t i = 0; items && i < near.count; i++) {
        carom_obstacle_contact c =
            carom_meet_obstacle(world, ball, near.walls[i], world->obstacles.moment, reach);
        if (c.gap <= reach && c.solid)
            items[walls->count++] = (carom_constraint){
                .a = a, .b = near.walls[i], .normal = c.normal, .gap = c.gap, .curved = is_curved(c)};
    }
    for (int32_t wall = first_border(world); items && is_wall(wall); wall++) {
        carom_vector normal;
        double gap = wall_gap(world, ball, wall, &normal);
        if (gap <= reach)
            items[walls->count++] = (carom_constraint){.a = a, .b = wall, .normal = normal, .gap = gap};
    }
    return items != NULL;
}

static bool list_all_walls(carom_world *world, carom_constraints *walls) {
    double tolerance = world_tolerance(world);
    for (int32_t a = 0; a < (int32_t)world->count; a++) {
        const carom_ball *ball = &world->balls[a];
        double reach = CONTACT_MARGIN * ball->radius + tolerance;
        bool near = (world->options.borders && border_clearance(world, ball) <= reach) ||
                    may_be_near_obstacle(world, ball->position, reach + effective_radius(world, ball));
        if (near && !list_walls(world, a, walls))
            return false;
    }
    return true;
}

/* Whether each ball, with its margin, is still inside the circle that an earlier search had for it. A search
 * with no pad allowed for no movement. */
static bool still_holds(const carom_world *world, const carom_near *near) {
    if (near->pad == 0 || near->crowded)
        return false;
    for (size_t i = 0; i < world->count; i++) {
        carom_vector moved = carom_subtract(world->balls[i].position, near->balls[i].position);
        double room = near->pad + world->balls[i].radius * (near->grow - CONTACT_GROWTH);
        if (room < 0 || carom_dot(moved, moved) > room * room)
            return false;
    }
    return true;
}

carom_status carom_renew_near(carom_world *world, carom_near *near) {
    if (still_holds(world, near))
        return CAROM_OK;
    *near = (carom_near){.balls = world->balls, .grow = CONTACT_GROWTH};
    carom_status status = carom_find_near(world, near, true);
    world->report.crowded = world->report.crowded || near->crowded;
    return status;
}

/* A bit for each of the first pairs that is within the margin. */
static uint64_t close_pairs(const carom_world *world, const uint64_t *pairs, size_t count) {
    double tolerance = world_tolerance(world);
    uint64_t close = 0;
    for (size_t i = 0; i < count && i < MASK_BITS; i++) {
        const carom_ball *a = &world->balls[key_of(pairs[i])];
        const carom_ball *b = &world->balls[value_of(pairs[i])];
        carom_vector line = carom_subtract(b->position, a->position);
        double reach = a->radius + b->radius + CONTACT_MARGIN * lesser(a->radius, b->radius) + tolerance;
        close |= (uint64_t)(carom_dot(line, line) < reach * reach) << i;
    }
    return close;
}

carom_status carom_list_constraints(carom_world *world, carom_near *near, carom_constraints *constraints) {
    carom_constraints walls = {0};
    uint64_t *spare = SCRATCH(world, sorting, near->count);
    if (!spare || !list_all_walls(world, &walls))
        return CAROM_ERROR_MEMORY;
    carom_constraint *items = SCRATCH(world, constraints.list, walls.count + near->count);
    if (!items)
        return CAROM_ERROR_MEMORY;
    if (!near->sorted) { /* with a few pairs for each ball, two whole sorts beat carom_sort_words */
        carom_sort_by_value(near->pairs, spare, near->count);
        carom_sort_by_key(near->pairs, spare, near->count);
    }
    near->sorted = true;

    const carom_ball *balls = world->balls;
    carom_constraint *c = items;
    size_t wall = 0;
    for (size_t first = 0; first < near->count; first += MASK_BITS) {
        const uint64_t *pairs = near->pairs + first;
        for (uint64_t close = close_pairs(world, pairs, near->count - first); close != 0;
             close &= close - 1) {
            int32_t a = (int32_t)key_of(pairs[lowest_bit(close)]);
            int32_t b = (int32_t)value_of(pairs[lowest_bit(close)]);
            while (wall < walls.count && walls.items[wall].a <= a)
                *c++ = walls.items[wall++];
            carom_vector normal;
            double gap = centre_line(balls, a, b, &normal) - balls[a].radius - balls[b].radius;
            *c++ = (carom_constraint){.a = a, .b = b, .normal = normal, .gap = gap};
        }
    }
    while (wall < walls.count)
        *c++ = walls.items[wall++];
    *constraints = (carom_constraints){items, (size_t)(c - items)};
    return CAROM_OK;
}
