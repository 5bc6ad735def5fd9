/* What the shape tests say about one body and the others, drawn in the field and shown beside it. */
#ifndef SCENES_DRAG_READINGS_H
#define SCENES_DRAG_READINGS_H

#include "model/bodies.h"

/* With `in_detail`, it also draws the nearest body's gap or depth, and both cheap bounds. */
void draw_readings(const Scene *scene, size_t index, bool in_detail, Picture *picture);

#endif
