/* The level that scene 9 starts with, for a field of 640 x 400. */
#ifndef SCENES_LEVEL_DEFAULT_LEVEL_H
#define SCENES_LEVEL_DEFAULT_LEVEL_H

#include "model/bodies.h"

/* Fills whichever of the lists a file has not given. A file with shapes of its own gets no pickups. */
carom_status lay_out_default_level(Bodies *shapes, Bodies *player, Bodies *pickups);

#endif
