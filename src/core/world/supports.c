/* The resting contacts, as a caller saves and restores them. */
#include "walls.h"

const carom_support *carom_world_supports(const carom_world *world, size_t *count) {
    *count = world->support_count;
    return world->supports;
}

carom_status carom_world_set_supports(carom_world *world, const carom_support *supports, size_t count) {
    if (count > INT32_MAX)
        return CAROM_ERROR_TOO_MANY;
    for (size_t i = 0; i < count; i++) {
        carom_support s = supports[i];
        if (s.a < 0 || s.a >= (int32_t)world->count || s.b >= (int32_t)world->count ||
            (!is_wall(s.b) && s.b <= s.a))
            return CAROM_ERROR_INDEX;
        if (!(s.impulse >= 0 && s.impulse <= CAROM_MAX_MAGNITUDE * CAROM_MAX_MAGNITUDE * CAROM_MAX_MAGNITUDE))
            return CAROM_ERROR_NUMBER;
        if (!is_step_length(s.seconds))
            return CAROM_ERROR_STEP;
    }
    const carom_support *given = ASSIGN(&world->memory, world->scratch.given_supports, supports, count);
    uint64_t *order = SCRATCH(world, sorting, 2 * count);
    carom_support *sorted = given && order ? RESERVE(&world->memory, world->support_store, count) : NULL;
    if (!sorted)
        return CAROM_ERROR_MEMORY;

    for (size_t i = 0; i < count; i++)
        order[i] = keyed((uint32_t)given[i].b ^ 0x80000000U, (uint32_t)i);
    carom_sort_by_key(order, order + count, count);
    for (size_t i = 0; i < count; i++)
        order[i] = keyed((uint32_t)given[value_of(order[i])].a, value_of(order[i]));
    carom_sort_by_key(order, order + count, count);
    for (size_t i = 0; i < count; i++)
        sorted[i] = given[value_of(order[i])];
    world->slept = 0;
    world->supports = sorted;
    world->support_count = count;
    return CAROM_OK;
}
