/* Line of sight: the part of a level that rays from one point can reach. */
#ifndef INSTRUMENTS_SIGHT_H
#define INSTRUMENTS_SIGHT_H

#include "framework/scene.h"

/* One-way shapes hide nothing. */
void draw_sight(Picture *picture, const Scene *scene, carom_vector eye);

#endif
