/* The moves and the readings of lesson 6. */
#ifndef SCENES_DRAG_PARTS_H
#define SCENES_DRAG_PARTS_H

#include "model/bodies.h"

/* ---- push.c: moving and turning one body among the others, in each of the drag scene's modes. */

typedef enum DragMode { MODE_DETECT, MODE_BLOCK, MODE_PUSH } DragMode;

/* Each returns how far the body went. */
double drag_body(Scene *scene, size_t index, carom_vector move, DragMode mode);
double turn_body(Scene *scene, size_t index, double degrees, DragMode mode);

/* Moves a body to the nearest free place that it can find. False if there is none in the field. */
bool find_room_for(Scene *scene, size_t index);

/* One step of the bodies that move by themselves, which push the loose ones aside. */
bool advance_bodies(Scene *scene, DragMode mode);

/* ---- readings.c: what the shape tests say about one body and the others, drawn in the field and shown
 * beside it. */

/* With `in_detail`, it also draws the nearest body's gap or depth, and both cheap bounds. */
void draw_readings(const Scene *scene, size_t index, bool in_detail, DrawList *drawing);

#endif
