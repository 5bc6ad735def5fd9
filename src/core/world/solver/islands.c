/* Islands, by union-find. Each is solved alone, so a ball is not affected by what it does not touch. */
#include "constraints.h"

#define LONE UINT32_MAX

/* Rem's union: climb from both at once, always on the side with the higher parent, and hang each member that
 * is passed under the lower. So a parent never comes after its child. */
static void unite(uint32_t *parents, uint32_t a, uint32_t b) {
    while (parents[a] != parents[b]) {
        uint32_t higher = parents[a] > parents[b] ? a : b;
        b = a + b - higher;
        a = parents[higher];
        parents[higher] = parents[b];
    }
}

/* Gives each ball the number of its island, or LONE if it has no constraint. Returns how many there are. */
static size_t label_islands(uint32_t *labels, size_t balls, carom_constraints constraints) {
    for (size_t i = 0; i < balls; i++)
        labels[i] = LONE;
    for (const carom_constraint *c = constraints.items; c < constraints.items + constraints.count; c++) {
        int32_t b = is_wall(c->b) ? c->a : c->b;
        labels[c->a] = (uint32_t)c->a;
        labels[b] = (uint32_t)b;
    }
    for (const carom_constraint *c = constraints.items; c < constraints.items + constraints.count; c++)
        unite(labels, (uint32_t)c->a, (uint32_t)(is_wall(c->b) ? c->a : c->b));
    uint32_t count = 0;
    for (size_t i = 0; i < balls; i++) /* a parent has its number before its children */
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
