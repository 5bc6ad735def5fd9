/* Islands, by union-find. */
#include "constraints.h"

static int32_t root_of(int32_t *parents, int32_t member) {
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}

int32_t *carom_find_islands(carom_world *world, carom_constraints constraints, carom_constraint_test *joins,
                            const void *context) {
    int32_t walls = (int32_t)world->count;
    int32_t *parents = SCRATCH(world, islands.parents, world->count + 1);
    if (!parents)
        return NULL;
    for (int32_t i = 0; i <= walls; i++)
        parents[i] = i;
    for (size_t i = 0; i < constraints.count; i++) {
        const carom_constraint *constraint = &constraints.items[i];
        if (joins(world, constraint, context)) {
            int32_t root = root_of(parents, constraint->a);
            parents[root_of(parents, (int32_t)slot_of(world, constraint->b))] = root;
        }
    }
    for (int32_t i = 0; i <= walls; i++)
        parents[i] = root_of(parents, i);
    return parents;
}
