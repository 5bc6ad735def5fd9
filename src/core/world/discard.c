/* Balls that are marked to leave the world. */
#include "walls.h"

carom_status carom_world_discard(carom_world *world, size_t index) {
    if (index >= world->count)
        return CAROM_ERROR_INDEX;
    bool *marks = RESERVE(&world->memory, world->discard_marks, world->count);
    if (!marks)
        return CAROM_ERROR_MEMORY;
    while (world->mark_count <= index)
        marks[world->mark_count++] = false;
    marks[index] = true;
    world->slept = 0;
    return CAROM_OK;
}

bool carom_world_is_discarded(const carom_world *world, size_t index) {
    return is_discarded(world, index);
}

carom_status carom_remove_discarded(carom_world *world) {
    if (world->mark_count == 0)
        return CAROM_OK;
    int32_t *new_indices = SCRATCH(world, new_indices, world->count);
    if (!new_indices)
        return CAROM_ERROR_MEMORY;
    size_t kept = 0;
    for (size_t i = 0; i < world->count; i++) {
        new_indices[i] = (int32_t)kept;
        if (!is_discarded(world, i))
            world->balls[kept++] = world->balls[i];
    }
    world->count = kept;

    kept = 0;
    for (size_t i = 0; i < world->support_count; i++) {
        carom_support s = world->supports[i];
        if (!is_discarded(world, (size_t)s.a) && (is_wall(s.b) || !is_discarded(world, (size_t)s.b)))
            world->supports[kept++] = (carom_support){new_indices[s.a], is_wall(s.b) ? s.b : new_indices[s.b],
                                                      s.impulse, s.seconds};
    }
    world->support_count = kept;
    world->mark_count = 0;
    world->sizes_known = false;
    return CAROM_OK;
}
