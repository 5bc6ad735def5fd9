/* The impulse rule finds overlaps after a move, which would let a fast ball through a thin obstacle. So a
 * ball near one flies from bounce to bounce instead. */
#ifndef CAROM_WORLD_RULES_IMPULSE_OBSTACLES_H
#define CAROM_WORLD_RULES_IMPULSE_OBSTACLES_H

#include "../partner.h"

/* Those balls make their whole flight now, and are left with no velocity. `*flown` counts them. */
carom_status carom_fly_past_obstacles(carom_world *world, size_t *flown);

/* Gives their velocities back, once the other balls have moved. */
void carom_resume_flights(carom_world *world, size_t flown);

#endif
