/* The pairs of a world's balls that are near each other, the same whichever broad phase finds them. */
#ifndef CAROM_WORLD_SEARCH_NEAR_H
#define CAROM_WORLD_SEARCH_NEAR_H

#include "question.h"

carom_status carom_find_near(carom_world *world, carom_near *near);

#endif
