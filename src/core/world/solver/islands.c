/* Islands, by union-find. Each is solved alone, so a ball is not affected by what it does not touch. */
#include "constraints.h"

#define LONE UINT32_MAX

static uint32_t root_of(uint32_t *parents, uint32_t member) {
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}

/* Gives each ball the number of its island, or LONE if it has no constraint. Returns how many there are. */
static size_t label_islands(uint32_t *labels, size_t balls, carom_constraints constraints) {
    for (size_t i = 0; i < balls; i++)
        labels[i] = LONE;
    for (size_t i = 0; i < constraints.count; i++) {
        const carom_constraint *constraint = &constraints.items[i];
        uint32_t ends[] = {(uint32_t)constraint->a,
                           (uint32_t)(is_wall(constraint->b) ? constraint->a : constraint->b)};
        for (int k = 0; k < 2; k++)
            ends[k] = labels[ends[k]] == LONE ? ends[k] : root_of(labels, ends[k]);
        labels[ends[0]] = labels[ends[1]] = ends[0] < ends[1] ? ends[0] : ends[1];
    }
    uint32_t count = 0;
    for (size_t i = 0; i < balls; i++) /* a parent comes before its children, and has its number by then */
        if (labels[i] != LONE)
            labels[i] = labels[i] == i ? count++ : labels[labels[i]];
    return count;
}

bool carom_find_islands(carom_world *world, carom_constraints constraints, carom_islands *islands) {
    uint32_t *labels = SCRATCH(world, islands.labels, world->count);
    uint32_t *balls = SCRATCH(world, islands.balls, world->count);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers */
    carom_constraint **sorted = SCRATCH(world, islands.constraints, constraints.count);
    carom_vector *values = SCRATCH(world, islands.values, world->count + 1);
    size_t count = labels ? label_islands(labels, world->count, constraints) : 0;
    carom_island *list = SCRATCH(world, islands.list, count);
    if (!labels || !balls || !sorted || !values || !list)
        return false;

    for (size_t i = 0; i < count; i++)
        list[i] = (carom_island){0};
    for (size_t i = 0; i < world->count; i++)
        if (labels[i] != LONE)
            list[labels[i]].ball_count++;
    for (size_t i = 0; i < constraints.count; i++)
        list[labels[constraints.items[i].a]].constraint_count++;
    for (size_t i = 0; i < count; i++) {
        carom_island sizes = list[i];
        list[i] = (carom_island){sorted, balls, 0, 0, labels};
        sorted += sizes.constraint_count;
        balls += sizes.ball_count;
    }
    for (size_t i = 0; i < constraints.count; i++) {
        carom_island *island = &list[labels[constraints.items[i].a]];
        island->constraints[island->constraint_count++] = &constraints.items[i];
    }
    for (uint32_t i = 0; i < world->count; i++)
        if (labels[i] != LONE) { /* and each label becomes the ball's place */
            carom_island *island = &list[labels[i]];
            island->balls[island->ball_count] = i;
            labels[i] = ++island->ball_count;
        }
    values[world->count] = carom_xy(0, 0);
    *islands = (carom_islands){list, count, values};
    return true;
}
