/* The impulse rule's move, for a run of balls. */
#ifndef CAROM_WORLD_RULES_ADVANCE_BALLS_H
#define CAROM_WORLD_RULES_ADVANCE_BALLS_H

#include "../state.h"

/* Moves balls, puts them back inside the field, lists those it put back, and returns how many. */
size_t carom_advance_balls(const carom_world *world, size_t first, size_t count, double seconds,
                           uint32_t *at_border);

#endif
