/* Lasting contact: balls that lean on each other, and have to be worked out all together. */
#ifndef CAROM_WORLD_SOLVER_CONSTRAINTS_H
#define CAROM_WORLD_SOLVER_CONSTRAINTS_H

#include "../partner.h"

/* A ball and its partner, which touch or nearly do, and must not overlap. */
typedef struct carom_constraint {
    int32_t a, b;
    carom_vector normal;
    double gap;
    double least;   /* for the solver: the least that b's value may exceed a's along the normal */
    double impulse; /* its first guess, and then its answer */
    double inverse_mass_a, inverse_mass_b, effective_mass, change, trend; /* the solver's own */
    bool supported; /* it was a support at the end of the last step */
} carom_constraint;

/* Sorted by a, then b. They last until constraints are next listed. */
typedef struct carom_constraints {
    carom_constraint *items;
    size_t count;
} carom_constraints;

/* How a ball spends a step. */
typedef enum carom_ball_state {
    MOTION_FREE,  /* in flight under gravity */
    MOTION_HELD,  /* resting on something, or a wall: gravity is dealt with, and it moves straight */
    MOTION_JAMMED /* exact: waiting for the step to end, by collisions with no room between them */
} carom_ball_state;

static inline bool constraint_within(const carom_world *world, const carom_constraint *constraint,
                                     double share) {
    return constraint->gap <=
           share * contact_size(world, constraint->a, constraint->b) + world_tolerance(world);
}

/* Sets report.crowded, and lists nothing, if there are too many. */
carom_status carom_list_constraints(carom_world *world, bool incidental, carom_constraints *constraints);

/* The same for contacts to come: each radius counts as radius * grow + pad, and walls count if they are
 * `seconds` away. */
typedef struct carom_lookahead {
    double grow, pad, seconds;
    bool incidental;
} carom_lookahead;

carom_status carom_list_ahead(carom_world *world, carom_lookahead ahead, carom_constraints *constraints);

/* Makes those that are `supported` the world's supports. False without memory. */
bool carom_keep_supports(carom_world *world, carom_constraints constraints);

/* An island is a set of balls joined by the constraints that `joins` accepts. Returns the island of each
 * slot, as the slot of a member; or NULL without memory. */
typedef bool carom_constraint_test(const carom_world *world, const carom_constraint *constraint,
                                   const void *context);
int32_t *carom_find_islands(carom_world *world, carom_constraints constraints, carom_constraint_test *joins,
                            const void *context);

/* Finds impulses of 0 or more that give every constraint its `least`, to within `precision`, and applies them
 * to `values`: a velocity or a shift for each slot. */
void carom_solve(const carom_world *world, carom_constraints constraints, carom_vector *values,
                 double precision);

/* Moves balls until none overlap by more than `slop`, a share of the radius, or the work runs out.
 * Velocities are unchanged. */
carom_status carom_depenetrate(carom_world *world, double slop);

/* Lays out heaps of balls that share a spot, so that their pairs are few enough to list. */
carom_status carom_spread_crowds(carom_world *world);

/* Which contacts count as resting when a step begins. A support does at any gap, and may close faster. */
typedef struct carom_rest {
    double gap;                               /* a share of the radius */
    double closing, opening, support_closing; /* speeds along the normal */
} carom_rest;

/* Lets the solver carry the weight of balls that rest, through each other, on a wall. Those get their
 * whole change of velocity now. Returns each slot's carom_ball_state, or NULL without memory. */
uint8_t *carom_hold_resting(carom_world *world, double seconds, carom_rest rest);

/* Gives jammed balls, and what they lean on, the velocities that endless collisions would end in. */
carom_status carom_release_jams(carom_world *world, double seconds, const uint8_t *motions);

#endif
