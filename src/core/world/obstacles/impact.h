/* When a ball in flight meets an obstacle. */
#ifndef CAROM_WORLD_OBSTACLES_IMPACT_H
#define CAROM_WORLD_OBSTACLES_IMPACT_H

#include "../resting.h"
#include "obstacles.h"

typedef struct carom_impact {
    double time;  /* INFINITY if there is none in the step */
    int32_t wall; /* and then 0 */
    bool near;    /* some obstacle is near enough to have been asked */
} carom_impact;

/* For a ball as it is at the time `from`: the first obstacle to look at again, and when. It is a collision
 * then if they touch and are closing. False without memory. */
bool carom_next_obstacle(carom_world *world, const carom_ball *ball, const carom_support_force *force,
                         bool collapsed, double from, carom_impact *first);

#endif
