/* Line of sight: the part of a level that rays from one point can reach. */
#ifndef SCENES_LEVEL_LINE_OF_SIGHT_H
#define SCENES_LEVEL_LINE_OF_SIGHT_H

#include "model/scene.h"

/* One-way shapes hide nothing. */
void draw_line_of_sight(Picture *picture, const Scene *scene, carom_vector eye);

#endif
