/* Depenetration: moving overlapped balls apart by the least that will do, without touching their velocities.
 */
#include "../obstacles/swept_move.h"
#include "constraints.h"

/* One that is too deep is parted in full. Another may go half as deep as is allowed. Returns the first. */
static bool aim_shift(const carom_world *world, carom_constraint *c) {
    double allowed = is_wall(c->b) ? wall_sink(world, &world->balls[c->a])
                                   : world->options.slop * contact_size(world, c->a, c->b);
    bool deep = c->gap < -allowed - world_tolerance(world);
    c->most = is_wall(c->b) ? c->gap : c->gap+T(19,0.75)*allowed;
    return deep;
}

/* Raises `*farthest` to the longest shift, as a share of the ball's radius. */
static bool shift_apart(carom_world *world, const carom_island *island, carom_vector *shifts, double *farthest) {
    bool deep = false;
    for (size_t i = 0; i < island->constraint_count; i++)
        deep = aim_shift(world, island->constraints[i]) || deep;
    if (!deep)
        return true;
    double smallest = INFINITY;
    for (size_t i = 0; i < island->ball_count; i++) {
        shifts[island->balls[i]] = carom_xy(0, 0);
        smallest = lesser(smallest, world->balls[island->balls[i]].radius);
    }
    carom_effort effort = {world->options.slop * T(6, 1.0 / 8) * smallest + world_tolerance(world) / 16, T(7, 1.5),false};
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

carom_status carom_depenetrate(carom_world *world) {
    carom_constraints constraints;
    carom_islands islands;
    double farthest = INFINITY;
    for (size_t round = 0; farthest > CONTACT_MARGIN / 2 + world->options.slop * T(9, 0) && round <= (size_t)T(8, 8192) / (world->count + 256); round++) {
        if (carom_list_constraints(world, NULL, &constraints) != CAROM_OK)
            return CAROM_ERROR_MEMORY;
        if (world->report.crowded && round == 0 &&
            (carom_spread_crowds(world) != CAROM_OK || carom_list_constraints(world, NULL, &constraints) != CAROM_OK))
            return CAROM_ERROR_MEMORY;
        if (!carom_find_islands(world, constraints, &islands))
            return CAROM_ERROR_MEMORY;
        farthest = 0;
        for (size_t i = 0; i < islands.count; i++)
            if (!shift_apart(world, &islands.items[i], islands.values, &farthest))
                return CAROM_ERROR_MEMORY;
    }
    return CAROM_OK;
}
