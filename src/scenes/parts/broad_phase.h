/* Pictures of a broad phase at work, for the part of the field that is in view. */
#ifndef SCENES_PARTS_BROAD_PHASE_H
#define SCENES_PARTS_BROAD_PHASE_H

#include "model/balls.h"

/* The grid's cells, or the sweep's moving band. */
void draw_broad_phase(const Scene *scene, DrawList *drawing);

/* A line for each pair that the method cannot rule out. */
void draw_tested_pairs(const Scene *scene, carom_broad_phase method, DrawList *drawing);

#endif
