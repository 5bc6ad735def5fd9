/* Balls that are marked to leave the world. */
#ifndef CAROM_WORLD_DISCARD_H
#define CAROM_WORLD_DISCARD_H

#include "state.h"

/* Takes them all out in one pass, and renumbers the supports. Without memory it changes nothing. */
carom_status carom_remove_discarded(carom_world *world);

#endif
