/* Depenetration: moving overlapped balls apart by the least that will do, without touching their velocities.
 */
#include "constraints.h"

/* The deepest overlap as a multiple of what is allowed. */
static double worst_overlap(const carom_world *world, carom_constraints constraints, double slop) {
    double worst = 0;
    for (size_t i = 0; i < constraints.count; i++) {
        const carom_constraint *constraint = &constraints.items[i];
        worst = greater(worst, -constraint->gap / (slop * contact_size(world, constraint->a, constraint->b) +
                                                   world_tolerance(world)));
    }
    return worst;
}

static void shift_apart(carom_world *world, carom_constraints constraints, carom_vector *shifts, double slop,
                        bool buckle) {
    for (size_t i = 0; i < constraints.count; i++) {
        carom_constraint *constraint = &constraints.items[i];
        double allowed = slop * SLOP_TARGET * contact_size(world, constraint->a, constraint->b);
        constraint->least =
            constraint->gap < -allowed ? -constraint->gap - allowed : -greater(constraint->gap, 0);
        constraint->impulse = 0;
        if (buckle && !is_wall(constraint->b) &&
            constraint->least > 0) /* a straight row that is too long has to bend */
            constraint->normal = carom_add_scaled(constraint->normal,
                                                  carom_tie_normal(constraint->a, constraint->b), BUCKLING);
    }
    for (size_t i = 0; i < world->count; i++)
        shifts[i] = carom_xy(0, 0);
    carom_solve(world, constraints, shifts,
                slop * SLOP_PRECISION * world->smallest + world_tolerance(world) / 16);

    /* The constraints say nothing about what lies farther away than a radius. */
    for (size_t i = 0; i < world->count; i++) {
        carom_ball *ball = &world->balls[i];
        double length = carom_length(shifts[i]);
        double most = greater(ball->radius, world->largest / 4);
        carom_vector from = ball->position;
        ball->position = carom_add_scaled(ball->position, shifts[i], length > most ? most / length : 1);
        keep_inside(world, ball);
        if (length > 0)
            carom_keep_out(world, ball, from, world->obstacles.moment, 1 - CRUSH_DEPTH / 2);
    }
}

carom_status carom_depenetrate(carom_world *world, double slop) {
    carom_constraints constraints;
    carom_vector *shifts = SCRATCH(world, depenetration.shifts, world->count + 1);
    if (!shifts || carom_list_constraints(world, false, &constraints) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    if (world->report.crowded && (carom_spread_crowds(world) != CAROM_OK ||
                                  carom_list_constraints(world, true, &constraints) != CAROM_OK))
        return CAROM_ERROR_MEMORY;

    int rounds = (int)clamped(BALL_ROUNDS / (double)world->count, FEWEST_ROUNDS, MOST_ROUNDS);
    double best = INFINITY;
    for (int round = 0, setbacks = 0; round < rounds && setbacks <= MOST_SETBACKS; round++) {
        double worst = worst_overlap(world, constraints, slop);
        if (worst <= 1)
            break;
        setbacks = worst < ROUND_PROGRESS * best ? 0 : setbacks + 1;
        best = lesser(best, worst);
        shift_apart(world, constraints, shifts, slop, setbacks > 1);
        if (carom_list_constraints(world, true, &constraints) != CAROM_OK)
            return CAROM_ERROR_MEMORY;
    }
    return CAROM_OK;
}
