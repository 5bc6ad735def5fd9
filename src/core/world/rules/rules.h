/* One step, of the length that the world holds, under each rule. */
#ifndef CAROM_WORLD_RULES_RULES_H
#define CAROM_WORLD_RULES_RULES_H

#include "../partner.h"

void carom_step_classic(carom_world *world);

/* `impulse` with no gravity. */
carom_status carom_step_impulse(carom_world *world);

/* `exact`, and under gravity `impulse` too: parting an overlap there would lift balls and make energy. */
carom_status carom_step_by_events(carom_world *world);

/* ---- advance_balls.c */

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

/* ---- impulse_obstacles.c */

/* The balls that are near an obstacle make their whole flight now, and are left with no velocity. `*flown`
 * counts them. */
carom_status carom_fly_past_obstacles(carom_world *world, size_t *flown);

/* Gives their velocities back, once the other balls have moved. */
void carom_resume_flights(carom_world *world, size_t flown);

#endif
