/* Listing the constraints, each with the impulse that it carried in the last step. */
#include "constraints.h"

#include "../neighbours.h"

static bool sorts_before(carom_support support, const carom_constraint *constraint) {
    return support.a < constraint->a || (support.a == constraint->a && support.b < constraint->b);
}

/* Both lists are sorted, so one pass hands each constraint the impulse it carried last time. */
static void recall_supports(const carom_world *world, carom_constraints constraints) {
    size_t next = 0;
    for (size_t i = 0; i < constraints.count; i++) {
        carom_constraint *constraint = &constraints.items[i];
        while (next < world->support_count && sorts_before(world->supports[next], constraint))
            next++;
        constraint->supported = next < world->support_count && world->supports[next].a == constraint->a &&
                                world->supports[next].b == constraint->b;
        constraint->impulse = constraint->supported ? world->supports[next].impulse : 0;
    }
}

/* Appends those of one ball with the walls that it could reach by going `travel`, and leaves room for `more`.
 */
static bool list_walls(carom_world *world, int32_t a, double travel, size_t more,
                       carom_constraints *constraints) {
    const carom_ball *ball = &world->balls[a];
    double reach = CONTACT_MARGIN * ball->radius + travel + world_tolerance(world);
    carom_near_obstacles near = {0};
    if (world->obstacles.space && !carom_find_obstacles(world, ball, reach, &near))
        return false;
    carom_constraint *items = constraints->items =
        SCRATCH(world, constraints.list, constraints->count + near.count + 4 + more);
    for (size_t i = 0; items && i < near.count; i++) {
        carom_obstacle_contact c =
            carom_meet_obstacle(world, ball, near.walls[i], world->obstacles.moment, reach);
        if (c.gap <= reach + (travel > 0 ? world->obstacles.travel : 0) && (c.solid || travel > 0))
            items[constraints->count++] = (carom_constraint){
                .a = a, .b = near.walls[i], .normal = c.normal, .gap = c.solid ? c.gap : reach};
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

carom_status carom_list_constraints(carom_world *world, bool incidental, carom_constraints *constraints) {
    return carom_list_ahead(world, (carom_lookahead){1 + CONTACT_MARGIN / 2, 0, 0, incidental}, constraints);
}

carom_status carom_list_ahead(carom_world *world, carom_lookahead ahead, carom_constraints *constraints) {
    *constraints = (carom_constraints){0};
    carom_near near = {.balls = world->balls, .grow = ahead.grow, .pad = ahead.pad};
    if (carom_find_near(world, &near, ahead.incidental) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    world->report.crowded = near.crowded;
    if (near.crowded)
        return CAROM_OK;
    uint64_t *spare = SCRATCH(world, constraints.spare, near.count);
    if (!spare)
        return CAROM_ERROR_MEMORY;
    carom_sort_words(near.pairs, spare, near.count);

    size_t pair = 0;
    for (int32_t a = 0; a < (int32_t)world->count; a++) {
        double travel = ahead.seconds > 0
                            ? 1.5 * vector_magnitude(world->balls[a].velocity) * ahead.seconds + 2 * ahead.pad
                            : 0;
        if (!list_walls(world, a, travel, near.count - pair, constraints))
            return CAROM_ERROR_MEMORY;
        carom_constraint *items = constraints->items;
        for (; pair < near.count && key_of(near.pairs[pair]) == (uint32_t)a; pair++) {
            carom_constraint constraint = {.a = a, .b = (int32_t)value_of(near.pairs[pair])};
            constraint.gap = gap_between(world, a, constraint.b, &constraint.normal);
            items[constraints->count++] = constraint;
        }
    }
    assert(pair == near.count);
    recall_supports(world, *constraints);
    return CAROM_OK;
}

bool carom_keep_supports(carom_world *world, carom_constraints constraints) {
    carom_support *supports = RESERVE(&world->memory, world->support_store, constraints.count);
    if (!supports)
        return false;
    world->supports = supports;
    world->support_count = 0;
    for (size_t i = 0; i < constraints.count; i++)
        if (constraints.items[i].supported)
            supports[world->support_count++] =
                (carom_support){constraints.items[i].a, constraints.items[i].b, constraints.items[i].impulse};
    return true;
}
