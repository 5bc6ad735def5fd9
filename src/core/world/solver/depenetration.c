/* Depenetration: moving overlapped balls apart by the least that will do, without touching their velocities.
 */
#include "../obstacles/correction.h"
#include "constraints.h"

/* A round only knows the contacts within the margin, so a long shift needs another. Any world gets this many,
 * and a small one as many more as make this many visits to a ball. */
enum { LEAST_ROUNDS = 4, SPARE_BALLS = 8192 };

/* Returns whether it is too deep. */
static bool aim_shift(const carom_world *world, carom_constraint *c, bool in_full) {
    double allowed = is_wall(c->b) ? wall_sink(world, &world->balls[c->a])
                                   : world->options.slop * contact_size(world, c->a, c->b);
    bool deep = c->gap < -allowed - world_tolerance(world);
    c->most = is_wall(c->b) || (deep && in_full) ? c->gap : c->gap + allowed / 2;
    return deep;
}

/* Raises `*farthest` to the longest shift, as a share of the ball's radius. */
static bool shift_apart(carom_world *world, const carom_island *island, carom_vector *shifts, bool in_full,
                        double *farthest) {
    bool deep = false;
    for (size_t i = 0; i < island->constraint_count; i++)
        deep = aim_shift(world, island->constraints[i], in_full) || deep;
    if (!deep)
        return true;
    double smallest = INFINITY;
    for (size_t i = 0; i < island->ball_count; i++) {
        shifts[island->balls[i]] = carom_xy(0, 0);
        smallest = lesser(smallest, world->balls[island->balls[i]].radius);
    }
    carom_effort effort = {world->options.slop / 16 * smallest + world_tolerance(world) / 16, 2, false};
    if (!carom_solve(world, island, shifts, effort))
        return false;

    /* The constraints say nothing about what lies farther away than a radius. */
    for (size_t i = 0; i < island->ball_count; i++) {
        carom_ball *ball = &world->balls[island->balls[i]];
        carom_vector shift = shifts[island->balls[i]];
        double length = carom_length(shift);
        double most = greater(ball->radius, world->largest / 4);
        if (length > 0)
            move_ball(world, ball, carom_add_scaled(ball->position, shift, lesser(most / length, 1)));
        *farthest = greater(*farthest, length / felt_radius(world, ball));
    }
    return true;
}

carom_status carom_depenetrate(carom_world *world, bool in_full) {
    carom_constraints constraints;
    carom_islands islands;
    double farthest = INFINITY;
    size_t rounds = LEAST_ROUNDS + SPARE_BALLS / (world->count + 256);
    for (size_t round = 0; farthest > CONTACT_MARGIN / 2 && round < rounds; round++) {
        if (carom_list_constraints(world, NULL, &constraints) != CAROM_OK)
            return CAROM_ERROR_MEMORY;
        if (world->report.crowded && round == 0 &&
            (carom_spread_crowds(world) != CAROM_OK ||
             carom_list_constraints(world, NULL, &constraints) != CAROM_OK))
            return CAROM_ERROR_MEMORY;
        if (!carom_find_islands(world, constraints, &islands))
            return CAROM_ERROR_MEMORY;
        farthest = 0;
        for (size_t i = 0; i < islands.count; i++)
            if (!shift_apart(world, &islands.items[i], islands.values, in_full, &farthest))
                return CAROM_ERROR_MEMORY;
    }
    return CAROM_OK;
}
