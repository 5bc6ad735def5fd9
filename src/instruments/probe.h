/* What the shape tests say about one figure and the others, drawn in the field and shown beside it. */
#ifndef INSTRUMENTS_PROBE_H
#define INSTRUMENTS_PROBE_H

#include "contents/figures.h"

/* With `in_detail`, it also draws the nearest figure's gap or depth, and both cheap bounds. */
void draw_probe(const Scene *scene, size_t index, bool in_detail, Picture *picture);

#endif
