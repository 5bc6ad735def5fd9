/* The world's use of the search for near pairs. */
#ifndef CAROM_WORLD_NEIGHBOURS_H
#define CAROM_WORLD_NEIGHBOURS_H

#include "state.h"

/* Answers the question in `near`. The first search of a step uses the world's broad phase and is reported,
 * unless it is `incidental`; any other uses the grid. */
carom_status carom_find_near(carom_world *world, carom_near *near, bool incidental);

/* Whether any pair of an answer overlaps by more than a share of the smaller radius. */
bool carom_any_overlap(const carom_world *world, const carom_near *near, double share);

#endif
