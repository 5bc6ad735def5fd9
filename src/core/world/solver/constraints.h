/* Lasting contact: balls that lean on each other, and have to be worked out all together. One solver holds
 * them up, ends their jams and separates them. It works on a "value" for each ball: a velocity for the first
 * two jobs, and a shift of position for the third. */
#ifndef CAROM_WORLD_SOLVER_CONSTRAINTS_H
#define CAROM_WORLD_SOLVER_CONSTRAINTS_H

#include "../partner.h"
#include "../resting.h"

/* Balls within this share of a radius get a constraint, so that the solver can stop them before they overlap.
 * A search finds them if it multiplies each radius by CONTACT_GROWTH. */
#define CONTACT_MARGIN 0.25
#define CONTACT_GROWTH (1 + CONTACT_MARGIN / 2)

/* The share of a radius by which two balls that rest or have collapsed may sink into each other before the
 * step ends. */
static inline double pair_sink(const carom_world *world) {
    return CONTACT_MARGIN + world->options.slop;
}

/* A ball and its partner, which touch or nearly do, and must not overlap. */
typedef struct carom_constraint {
    int32_t a, b;
    carom_vector normal;
    double gap;
    double most;    /* for the solver: the most that a's value may exceed b's along the normal */
    double impulse; /* its first guess, and then its answer */
    bool curved;    /* the partner is an obstacle that is round there, or turns */
} carom_constraint;

/* Sorted by a, then b. They last until constraints are next listed. */
typedef struct carom_constraints {
    carom_constraint *items;
    size_t count;
} carom_constraints;

/* ---- constraints.c */

/* Gives `near` every pair that is within the margin. It is the step's latest search, or zeroed, and is made
 * again only if some ball has moved too far since. */
carom_status carom_renew_near(carom_world *world, carom_near *near);

/* Those of the walls, and of the pairs in `near`, which it sorts. A zeroed one has no pairs. */
carom_status carom_list_constraints(carom_world *world, carom_near *near, carom_constraints *constraints);

/* ---- islands.c */

/* Balls that are joined by constraints. A wall joins nothing. */
typedef struct carom_island {
    carom_constraint **constraints;
    uint32_t *balls;
    uint32_t constraint_count, ball_count;
    const uint32_t *places; /* of each of the world's balls in its own island, from 1 */
} carom_island;

typedef struct carom_islands {
    const carom_island *items;
    size_t count;
    carom_vector *values; /* for the solver: room for a velocity or a shift for each slot */
} carom_islands;

/* False without memory. */
bool carom_find_islands(carom_world *world, carom_constraints constraints, carom_islands *islands);

/* ---- solver.c */

typedef struct carom_effort {
    double precision; /* the error at which to stop */
    double passes;    /* iterations, for each ball of the island's width: a push must cross it */
    bool warm;        /* the constraints come with a first guess */
} carom_effort;

/* Finds impulses of 0 or more that hold every constraint to its `most`, and applies them to the values. False
 * without memory. */
bool carom_solve(carom_world *world, const carom_island *island, carom_vector *values, carom_effort effort);

/* ---- resting_contacts.c */

/* On a contact of two balls: see resting.h. */
static inline double pressure_between(const carom_world *world, const carom_support_force *a,
                                      const carom_support_force *b, carom_vector normal) {
    return pressure_on(world, lesser(a->load, b->load),
                       fabs(carom_dot(world->options.gravity, normal)) * world->seconds);
}

/* Whether any of these contacts with walls could rest, while no ball has a load. */
bool carom_any_could_rest(const carom_world *world, carom_constraints walls);

/* Keeps the contacts that rest, ready for the solver, each with the impulse that it last carried as a first
 * guess. */
void carom_keep_resting(const carom_world *world, carom_support_force *forces,
                        carom_constraints *constraints);

/* ---- sleep.c */

/* Whether an island may be stopped, if its balls would end the step with the velocities in `ends`. */
bool carom_may_sleep(const carom_world *world, const carom_island *island, const carom_support_force *forces,
                     const carom_vector *ends);

/* Whether it is still, and its first guess keeps it so, which needs no solver. `ends` is room to work in. */
bool carom_stays_asleep(const carom_world *world, const carom_island *island,
                        const carom_support_force *forces, carom_vector *ends);

/* ---- rest.c */

/* Each ball in free fall, with the load that its supports last put on it. NULL without memory. */
carom_support_force *carom_recall_forces(carom_world *world);

/* Carries the weight of balls that rest, through each other, on a wall: gives them their accelerations for
 * the step, and the world its supports. `asleep` says that every ball is still, and that nothing changed. */
carom_status carom_hold_resting(carom_world *world, carom_near *near, carom_support_force *forces,
                                bool *asleep);

/* ---- depenetration.c */

/* Moves balls that have sunk into each other until none overlap by more than the slop, or the work runs out.
 * `forces` is NULL with no gravity. */
carom_status carom_depenetrate(carom_world *world, carom_near *near, carom_support_force *forces);

/* Before they fly: moves balls that were placed overlapping until they only touch, with their velocities
 * unchanged. `near` is a search of the balls as they are, and `forces` may be NULL. */
carom_status carom_depenetrate_placed(carom_world *world, carom_near *near, const carom_support_force *forces,
                                      bool *moved);

#endif
