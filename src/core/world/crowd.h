/* Heaps: more balls on one spot than could ever lie there side by side. A heap has more pairs than memory can
 * hold, so a search that meets too many pairs leaves the heaps out, and the rest of the world goes on. */
#ifndef CAROM_WORLD_CROWD_H
#define CAROM_WORLD_CROWD_H

#include "state.h"

/* For each of the world's balls, placed as in `balls`, whether it is in a heap. The array lasts until the
 * next call. NULL without memory. */
const bool *carom_find_heaps(carom_world *world, const carom_ball *balls);

/* Lays each heap out side by side, as far as there is room. */
carom_status carom_spread_heaps(carom_world *world);

#endif
