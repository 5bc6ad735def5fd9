/* Where bouncing ends and resting begins.
 *
 * Drop a ball with a restitution of 0.5. Each hop takes half as long as the last, so it makes endless hops in
 * a finite time, and a step that went from one to the next would never end. There are two remedies here.
 *
 * The resting threshold is the speed below which all the hops that are left would be over within about a
 * step. A contact that closes more slowly does not bounce. It lands, and from the next step the solver holds
 * it.
 *
 * Inelastic collapse is the same thing with no gravity: a ball between two others is hit ever more often, and
 * has ever less room to fly. It is found by counting such collisions. */
#ifndef CAROM_WORLD_RESTING_H
#define CAROM_WORLD_RESTING_H

#include "walls.h"

/* What holds a ball up during a step under gravity. */
typedef struct carom_support_force {
    carom_vector acceleration; /* gravity, less what holds it up */
    carom_vector from_walls;   /* the acceleration that the walls alone give it */
    double load;               /* the speed that the hardest push of another ball would give it in a step */
    double load_beside;        /* the greatest load on any ball that it nearly touches */
    double energy_given;       /* to the ball by its supports, so far in the step: force times distance */
    bool has_neighbour;        /* another ball touches it, or nearly */
    bool on_curve;             /* the solver has aimed it round a curved wall */
    bool resting;              /* something holds it up, so its acceleration may differ from gravity */
} carom_support_force;

/* The impulse that a support's force gives in the present step. */
static inline double impulse_in_step(const carom_world *world, carom_support support) {
    return support.seconds == world->seconds || support.seconds == 0
               ? support.impulse
               : support.impulse * (world->seconds / support.seconds);
}

/* The share of its speed that a ball loses in a bounce off this partner. */
static inline double loss_at(const carom_world *world, int32_t partner) {
    return 1 - restitution_with(world, partner);
}

/* A ball that is knocked under a load cannot fly until it has lifted all that lies on it, so its bounces end
 * sooner than the load alone would say. */
#define LOAD_FACTOR 3

/* The "pressure" on a contact is the closing speed that it would gain in a step from what presses it
 * together: a load, or the part of gravity along its normal. Balls that lie side by side count as pressed a
 * little. */
static inline double pressure_on(const carom_world *world, double load, double gravity_along) {
    return greater(greater(LOAD_FACTOR * load, gravity_along), world->gravity_impulse / 32);
}

/* The error in speed at which the solver stops. A coarser slop allows more, up to what still lets a pile
 * sleep. At restitution 1 any error would be a loss of energy. */
static inline double resting_precision(const carom_world *world) {
    return clamped(loss_at(world, ANY_BALL) * world->options.slop / 4, 1e-9, 1.0 / 64) *
           world->gravity_impulse;
}

/* A speed so small that it always counts as rest. */
static inline double resting_noise(const carom_world *world) {
    return world->gravity_impulse / 2048;
}

/* A hop at the speed v takes about v / pressure steps, and all that follow it 1 / loss times as long. At
 * restitution 1 they never end. */
static inline double resting_threshold(const carom_world *world, double loss, double pressure) {
    return loss * pressure + resting_noise(world);
}

/* With no gravity nothing presses, and balls that touch may creep by a millionth of a radius in a step. */
static inline double creep_of(const carom_world *world, int32_t partner, double radius) {
    return loss_at(world, partner) * 1e-6 * radius / world->seconds;
}

/* The part of a wall's threshold that is due to a load. A ball under others comes to rest even on an elastic
 * floor, since it loses its speed to them. */
static inline double threshold_under_load(const carom_world *world, int32_t wall, double load) {
    return resting_threshold(world, greater(loss_at(world, wall), loss_at(world, ANY_BALL)), load);
}

static inline double threshold_at_wall(const carom_world *world, const carom_ball *ball, double load,
                                       int32_t wall, carom_vector normal) {
    if (!has_gravity(world))
        return creep_of(world, wall, ball->radius);
    double along = carom_dot(world->options.gravity, normal) * world->seconds;
    return greater(resting_threshold(world, loss_at(world, wall), pressure_on(world, 0, along)),
                   threshold_under_load(world, wall, load));
}

/* How fast a ball may sink into a wall with no event. Along a flat face, a parabola is the exact path, so it
 * lands at the instant that it touches, unless its speed is only the solver's error. No parabola follows a
 * curved wall, and there whatever is too slow to bounce may sink a little. */
static inline double sinking_speed(const carom_world *world, const carom_ball *ball, double load,
                                   int32_t wall, carom_vector normal, bool curved) {
    return curved || !has_gravity(world) ? threshold_at_wall(world, ball, load, wall, normal)
                                         : resting_noise(world) + 2 * resting_precision(world);
}

/* Whether a ball that has flown this far since its last collision had next to no room. */
static inline bool is_collapsing(const carom_world *world, const carom_ball *ball, double loss,
                                 double flown) {
    return flown <= loss * ball->radius / 32 + world_tolerance(world);
}

/* How many such collisions a ball may make in one step. */
typedef struct carom_collapse_limits {
    int to_collapse; /* past this, it no longer bounces off walls, or off other balls that have collapsed */
    int to_jam;      /* past this, it takes part in no more collisions: see events/jams.c */
    double rebound;  /* the restitution with which a collapse ends */
} carom_collapse_limits;

/* A ball has collapsed once it has made enough collisions to lose all but 1/3000 of its speed, which is e^-8.
 * The rest would take it to 0. If that needs over 1,000, as near restitution 1, the speed is not dying away:
 * the balls are only wedged, and they keep their bounce. */
static inline carom_collapse_limits collapse_limits_of(const carom_world *world) {
    enum { FEWEST = 24, MOST = 1000, TIMES_TO_JAM = 4 };
    double loss = loss_at(world, ANY_BALL);
    if (loss * MOST < 8)
        return (carom_collapse_limits){FEWEST, TIMES_TO_JAM * FEWEST, 1 - loss};
    int count = (int)greater(8 / loss, FEWEST);
    return (carom_collapse_limits){count, TIMES_TO_JAM * count, 0};
}

#endif
