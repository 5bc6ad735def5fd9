/* Lasting contact: balls that lean on each other, and have to be worked out all together. */
#ifndef CAROM_WORLD_SOLVER_CONSTRAINTS_H
#define CAROM_WORLD_SOLVER_CONSTRAINTS_H

#include "../state.h"

/* Shares of a radius. An overlap within the slop is left alone, or a pile would never be still. Balls
 * within the margin are linked, so that the solver can stop them before they overlap. */
#define RESTING_SLOP 0.004
#define LINK_MARGIN 0.25

/* A ball and a ball or border that touch or nearly do. */
typedef struct carom_link {
    int32_t a, b;
    carom_vector normal;
    double gap;
    double least;   /* for the solver: the least that b's value may exceed a's along the normal */
    double impulse; /* its first guess, and then its answer */
    double yield_a, yield_b, stiffness, change, trend; /* its own */
    bool supported;                                    /* it was a support at the end of the last step */
} carom_link;

/* Sorted by a, then b. They last until links are next listed. */
typedef struct carom_links {
    carom_link *items;
    size_t count;
} carom_links;

/* How a ball spends a step. */
typedef enum carom_motion {
    MOTION_FREE,  /* in flight under gravity */
    MOTION_HELD,  /* resting on something: the solver has dealt with its weight, and it moves straight */
    MOTION_JAMMED /* exact: waiting for the step to end, by collisions with no room between them */
} carom_motion;

/* What slop and margin are shares of. */
static inline double link_size(const carom_world *world, int32_t a, int32_t b) {
    return b < 0 ? world->balls[a].radius : lesser(world->balls[a].radius, world->balls[b].radius);
}

static inline bool link_within(const carom_world *world, const carom_link *link, double share) {
    return link->gap <= share * link_size(world, link->a, link->b) + world_tolerance(world);
}

/* Sets report.crowded, and lists nothing, if there are too many. */
carom_status carom_list_links(carom_world *world, bool incidental, carom_links *links);

/* Groups the balls joined by the links that `joins` accepts. Returns each ball's group as the index of a
 * member, with entry `count` for the borders; or NULL without memory. */
typedef bool carom_link_test(const carom_world *world, const carom_link *link, const void *context);
int32_t *carom_group(carom_world *world, carom_links links, carom_link_test *joins, const void *context);

/* Finds impulses of 0 or more that give every link its `least`, to within `precision`, and applies them to
 * `values`: a velocity or a shift for each ball, and a last one that stands for the borders. */
void carom_solve(const carom_world *world, carom_links links, carom_vector *values, double precision);

/* Moves balls until none overlap by more than `slop`, a share of the radius, or the work runs out.
 * Velocities are unchanged. `links` is left describing the result. */
carom_status carom_part(carom_world *world, double slop, carom_links *links);

/* Which contacts count as resting when a step begins. A support does at any gap, and may close faster. */
typedef struct carom_rest {
    double gap;                               /* a share of the radius */
    double closing, opening, support_closing; /* speeds along the normal */
} carom_rest;

/* Lets the solver carry the weight of balls that rest, through each other, on a border. Those get their
 * whole change of velocity now. `links` are listed if they are needed and not given.
 * Returns each ball's carom_motion, or NULL without memory. */
uint8_t *carom_hold_resting(carom_world *world, double seconds, carom_rest rest, carom_links links);

/* Gives jammed balls, and what they lean on, the velocities that endless collisions would end in. */
carom_status carom_release_jams(carom_world *world, double seconds, const uint8_t *motions);

#endif
