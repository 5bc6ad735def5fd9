/* When a ball in flight meets an obstacle, and which ones it touches on the way. */
#ifndef CAROM_WORLD_OBSTACLES_IMPACT_H
#define CAROM_WORLD_OBSTACLES_IMPACT_H

#include "../resting.h"

typedef struct carom_impact {
    double time;  /* INFINITY if there is none in the step */
    int32_t wall; /* and then 0 */
    bool near;    /* some obstacle is near enough to have been asked */
} carom_impact;

/* For a ball as it is at the time `from`: the first obstacle to look at again, and when. It is a collision
 * then if they touch and are closing. The touches that the flight will make are noted in advance. False
 * without memory. */
bool carom_next_obstacle(carom_world *world, int32_t ball, const carom_support_force *force,
                         bool sinks_freely, double from, carom_impact *first);

/* A flight has ended early, so the touches that were noted for after that time never come. `first` is what
 * the world's `noted_count` was before they were predicted. */
void carom_cancel_touches(carom_world *world, int32_t ball, size_t first, double time);

/* Notes what a ball touches now, once it has been moved by anything but a flight. False without memory. */
bool carom_note_obstacles(carom_world *world, int32_t ball);

#endif
