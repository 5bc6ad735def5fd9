/* Listing the constraints, each with the impulse that it carried in the last step. */
#include "constraints.h"

#include "../search/near.h"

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

carom_status carom_list_constraints(carom_world *world, bool incidental, carom_constraints *constraints) {
    *constraints = (carom_constraints){0};
    carom_near near = {.balls = world->balls, .grow = 1 + CONTACT_MARGIN / 2, .incidental = incidental};
    if (carom_find_near(world, &near) != CAROM_OK)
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
        carom_constraint *items =
            SCRATCH(world, constraints.list, constraints->count + 4 + near.count - pair);
        if (!items)
            return CAROM_ERROR_MEMORY;
        constraints->items = items;
        for (int32_t wall = first_wall(world); is_wall(wall); wall++) {
            carom_constraint constraint = {.a = a, .b = wall};
            constraint.gap = gap_between(world, a, wall, &constraint.normal);
            if (constraint_within(world, &constraint, CONTACT_MARGIN))
                items[constraints->count++] = constraint;
        }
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
