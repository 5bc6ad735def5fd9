/* Listing the constraints. */
#include "constraints.h"

#include "../neighbours.h"

/* Appends those of one ball with the walls, and leaves room for `more`. */
static bool list_walls(carom_world *world, int32_t a, size_t more, carom_constraints *constraints) {
    const carom_ball *ball = &world->balls[a];
    double reach = CONTACT_MARGIN * ball->radius + world_tolerance(world);
    carom_near_obstacles near = {0};
    if (world->obstacles.space && !carom_find_obstacles(world, ball, reach, &near))
        return false;
    carom_constraint *items = constraints->items =
        SCRATCH(world, constraints.list, constraints->count + near.count + 4 + more);
    for (size_t i = 0; items && i < near.count; i++) {
        carom_obstacle_contact c =
            carom_meet_obstacle(world, ball, near.walls[i], world->obstacles.moment, reach);
        if (c.gap <= reach && c.solid)
            items[constraints->count++] = (carom_constraint){
                .a = a, .b = near.walls[i], .normal = c.normal, .gap = c.gap, .curved = is_curved(c)};
    }
    for (int32_t wall = first_border(world); items && is_wall(wall) && border_clearance(world, ball) <= reach;
         wall++) {
        carom_constraint constraint = {.a = a, .b = wall};
        constraint.gap = wall_gap(world, ball, wall, &constraint.normal);
        if (constraint.gap <= reach)
            items[constraints->count++] = constraint;
    }
    return items != NULL;
}

/* Those within the margin, in order. NULL without memory. */
static const uint64_t *close_pairs(carom_world *world, const carom_near *near, size_t *count) {
    uint64_t *pairs = SCRATCH(world, constraints.pairs, 2 * near->count + 1);
    double tolerance = world_tolerance(world);
    size_t kept = 0;
    for (size_t i = 0; pairs && i < near->count; i++) {
        const carom_ball *a = &world->balls[key_of(near->pairs[i])];
        const carom_ball *b = &world->balls[value_of(near->pairs[i])];
        carom_vector line = carom_subtract(b->position, a->position);
        double reach = a->radius + b->radius + CONTACT_MARGIN * lesser(a->radius, b->radius) + tolerance;
        pairs[kept] = near->pairs[i];
        kept += carom_dot(line, line) < reach * reach;
    }
    if (pairs)
        carom_sort_words(pairs, pairs + kept, kept);
    *count = kept;
    return pairs;
}

carom_status carom_list_constraints(carom_world *world, const carom_near *near,
                                    carom_constraints *constraints) {
    *constraints = (carom_constraints){0};
    carom_near own = {.balls = world->balls, .grow = CONTACT_GROWTH};
    if (!near && carom_find_near(world, &own, true) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    world->report.crowded = world->report.crowded || own.crowded;
    size_t count = 0;
    const uint64_t *pairs = close_pairs(world, near ? near : &own, &count);
    size_t pair = 0;
    for (int32_t a = 0; a < (int32_t)world->count; a++) {
        if (!pairs || !list_walls(world, a, count - pair, constraints))
            return CAROM_ERROR_MEMORY;
        for (; pair < count && key_of(pairs[pair]) == (uint32_t)a; pair++) {
            carom_constraint constraint = {.a = a, .b = (int32_t)value_of(pairs[pair])};
            constraint.gap = gap_between(world, a, constraint.b, &constraint.normal);
            constraints->items[constraints->count++] = constraint;
        }
    }
    assert(pair == count);
    return CAROM_OK;
}
