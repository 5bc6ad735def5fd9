/* The impulse rule finds overlaps after a move, which would let a fast ball through a thin obstacle. So a
 * ball near one is watched: it flies from bounce to bounce, and whatever moves it afterwards is tested too.
 */
#ifndef CAROM_WORLD_RULES_IMPULSE_OBSTACLES_H
#define CAROM_WORLD_RULES_IMPULSE_OBSTACLES_H

#include "../partner.h"

/* Lists the balls to watch. Those that bounce make their whole flight now, and are left with no velocity. */
carom_status carom_fly_past_obstacles(carom_world *world, size_t *watched);

/* Gives their velocities back, once the other balls have moved. */
void carom_resume_flights(carom_world *world, size_t watched);

void carom_keep_watched_out(carom_world *world, size_t watched);

#endif
