/* The impulse rule's move, for a run of balls. */
#ifndef CAROM_WORLD_RULES_ADVANCE_BALLS_H
#define CAROM_WORLD_RULES_ADVANCE_BALLS_H

#include "../state.h"

/* A ball that would bounce more often than this between two borders in one step stops there. */
enum { MOST_BORDER_BOUNCES = 64 };

/* A ball that has met the borders, and how often along each axis. */
typedef struct carom_border_bounces {
    uint32_t ball;
    uint16_t across, down;
} carom_border_bounces;

/* Moves balls to where the step ends for them, which is back inside the field for those that pass a border.
 * It lists those, and returns how many. Their velocities are still to be changed. */
size_t carom_advance_balls(const carom_world *world, size_t first, size_t count,
                           carom_border_bounces *listed);

#endif
