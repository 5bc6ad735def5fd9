/* Setting an item in motion. */
#ifndef CAROM_SPACE_MOVES_H
#define CAROM_SPACE_MOVES_H

#include "motion.h"
#include "storage.h"

/* NULL is valid. */
carom_status carom_check_walking(const carom_walking *walking);

/* Makes room in the space for the item's parts. False without memory. */
bool carom_reserve_mover(carom_space *space, carom_id id);

/* The item's motion through `view`, which is made here. `walking` may be NULL. */
carom_motion carom_motion_for(carom_space *space, carom_id id, const carom_walking *walking,
                              carom_view *view);

#endif
