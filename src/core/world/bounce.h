/* The two laws of motion that a ball obeys: the bounce, and the flight between bounces. */
#ifndef CAROM_WORLD_BOUNCE_H
#define CAROM_WORLD_BOUNCE_H

#include <carom/world.h>

/* Along the normal, two balls part at `restitution` times the speed at which they met, and the momentum that
 * one gains the other loses. Returns that momentum, the impulse. */
static inline double bounce_balls(carom_ball *a, carom_ball *b, carom_vector normal, double restitution) {
    double change = (1 + restitution) * carom_dot(carom_subtract(a->velocity, b->velocity), normal);
    double per_mass = 1 / (a->mass + b->mass);
    double share = b->mass * per_mass; /* of the change that falls to a: the lighter ball takes more */
    a->velocity = carom_add_scaled(a->velocity, normal, -change * share);
    b->velocity = carom_add_scaled(b->velocity, normal, change * (a->mass * per_mass));
    return change * share * a->mass;
}

/* The same law when the other's mass is endless, so that the whole change falls to the ball. */
static inline double bounce_off_wall(carom_ball *ball, carom_vector velocity, carom_vector normal,
                                     double restitution) {
    double change = (1 + restitution) * carom_dot(carom_subtract(ball->velocity, velocity), normal);
    ball->velocity = carom_add_scaled(ball->velocity, normal, -change);
    return change * ball->mass;
}

/* Exact flight under a constant acceleration. */
static inline void fly(carom_ball *ball, carom_vector acceleration, double seconds) {
    carom_vector average = carom_add_scaled(ball->velocity, acceleration, seconds / 2);
    ball->position = carom_add_scaled(ball->position, average, seconds);
    ball->velocity = carom_add_scaled(ball->velocity, acceleration, seconds);
}

#endif
