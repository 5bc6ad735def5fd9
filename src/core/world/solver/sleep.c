/* Sleep. With no friction, and a solver that stops short of the exact answer, a pile would creep for ever. So
 * an island that barely moves, and whose forces nearly balance, is stopped. */
#include "constraints.h"

/* The most that a large island may be left with, as a share of gravity's impulse in a step: in any ball's
 * speed, and in the change of that speed. */
#define SLEEP_SPEED (1.0 / 4)
#define SLEEP_FORCE (1.0 / 32)

/* A small island gets far lower limits, or sleep would act as friction and stop a ball that should slide.
 * This is the share of the limits that applies among so many other balls or contacts: a quarter at 32, and a
 * millionth at 0. */
static double share_of_limits(double others) {
    double share = others / (others + 32);
    return share * share + 1e-6;
}

bool carom_may_sleep(const carom_world *world, const carom_island *island, const carom_support_force *forces,
                     const carom_vector *ends) {
    /* A loose ball in a hollow under a pile is an island by itself, and would never sleep. So it also counts
     * the balls whose weight its neighbours carry. */
    double others = island->constraint_count - 1;
    for (size_t i = 0; i < island->ball_count; i++)
        others = greater(others, forces[island->balls[i]].load_beside / world->gravity_impulse);
    double speed = SLEEP_SPEED * share_of_limits(others) * world->gravity_impulse;
    double force = SLEEP_FORCE * share_of_limits(island->ball_count - 1) * world->gravity_impulse;
    for (size_t i = 0; i < island->ball_count; i++) {
        carom_vector end = ends[island->balls[i]];
        if (vector_magnitude(end) > speed ||
            vector_magnitude(carom_subtract(end, world->balls[island->balls[i]].velocity)) > force)
            return false;
    }

    /* Nothing sleeps while it is held across a gap that it has yet to close, or on a wall that moves. */
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        if ((c->impulse > 0 && c->most > 2 * speed) ||
            vector_magnitude(wall_velocity(world, &world->balls[c->a], c->b)) > 0)
            return false;
    }
    return true;
}

bool carom_stays_asleep(const carom_world *world, const carom_island *island,
                        const carom_support_force *forces, carom_vector *ends) {
    for (size_t i = 0; i < island->ball_count; i++) {
        if (vector_magnitude(world->balls[island->balls[i]].velocity) > 0)
            return false;
        ends[island->balls[i]] = carom_scale(world->options.gravity, world->seconds);
    }
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        size_t b = slot_of(world, c->b);
        ends[c->a] = carom_add_scaled(ends[c->a], c->normal, -c->impulse * inverse_mass(world, c->a));
        ends[b] = carom_add_scaled(ends[b], c->normal, c->impulse * inverse_mass(world, c->b));
    }
    return carom_may_sleep(world, island, forces, ends);
}
