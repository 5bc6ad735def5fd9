/* Where a bounce ends and a lasting contact begins.
 *
 * A contact that is pressed together bounces lower and lower, endlessly, in a finite time. Its "give" is the
 * speed below which all those bounces would be over within about a step. Nothing slower is a bounce: it is
 * what the solver holds, and what a flight may sink by. */
#ifndef CAROM_WORLD_RESTING_H
#define CAROM_WORLD_RESTING_H

#include "state.h"

/* How a ball is borne during a step under gravity. */
typedef struct carom_support_force {
    carom_vector acceleration; /* gravity, less what holds it up; never greater than gravity */
    double load;               /* the speed that the hardest push of another ball would give it in a step */
    double load_beside;        /* the greatest on any ball that it nearly touches */
    bool resting;
} carom_support_force;

/* The speed that the pressure on a contact adds in a step. Balls that lie side by side count as pressed a
 * little. */
static inline double pressure_on(double gravity_impulse, double load, double gravity_along) {
    return greater(greater(load, gravity_along), gravity_impulse / 32);
}

/* At restitution 1 nothing dies away, and only what is still but for the solver's noise gives. */
static inline double resting_threshold(const carom_world *world, double gravity_impulse, double pressure) {
    return (1 - world->options.restitution) * pressure + gravity_impulse / 2048;
}

/* With nothing to press them, balls that touch may creep by a millionth of a radius in a step. */
static inline double creep_of(const carom_world *world, double radius) {
    return (1 - world->options.restitution) * 1e-6 * radius / world->seconds;
}

static inline double threshold_at_wall(const carom_world *world, const carom_ball *ball,
                                       const carom_support_force *force, carom_vector normal) {
    if (!has_gravity(world))
        return creep_of(world, ball->radius);
    double gravity_impulse = gravity_impulse_of(world);
    return resting_threshold(world, gravity_impulse,
                             pressure_on(gravity_impulse, force->load,
                                         carom_dot(world->options.gravity, normal) * world->seconds));
}

/* A ball is worn after so many stalls in one step: about as many as take its speed down by e^8. A stall is a
 * collision with next to no flight before it. Between worn balls, and at a wall, the give has no limit. */
static inline int collapse_limit_of(const carom_world *world) {
    return (int)clamped(8 / (1 - world->options.restitution + NO_LENGTH), 24, 1000);
}

static inline bool is_collapsing(const carom_world *world, const carom_ball *ball, double flown) {
    return flown <= (1 - world->options.restitution) * ball->radius / 32 + world_tolerance(world);
}

/* A ball that stalls this many times its patience waits where it is for the step to end. */
enum { LIMITS_TO_WAIT = 4 };

#endif
