/* One pushable item's way through an advance, pushed and carried by what moves. */
#ifndef CAROM_SPACE_RIDE_H
#define CAROM_SPACE_RIDE_H

#include "moves.h"

/* Whether a part's path meets the box. The tree holds each path with room to spare, which must not change an
 * answer. */
bool carom_passes_near(const carom_space *space, uint32_t index, double seconds, carom_box box);

/* How far the advance takes the item, as far as the moves of the others are known. It marks the item if it is
 * crushed. */
carom_vector carom_ride(carom_space *space, uint32_t index, double seconds, const carom_walking *walking);

bool carom_is_still_crushed(carom_space *space, uint32_t index, double seconds, const carom_walking *walking);

#endif
