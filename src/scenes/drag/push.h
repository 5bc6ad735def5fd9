/* Moving and turning one body among the others, in each of the drag scene's modes. */
#ifndef SCENES_DRAG_PUSH_H
#define SCENES_DRAG_PUSH_H

#include "model/bodies.h"

typedef enum DragMode { MODE_DETECT, MODE_BLOCK, MODE_PUSH } DragMode;

/* Each returns how far the body went. */
double drag_body(Scene *scene, size_t index, carom_vector move, DragMode mode);
double turn_body(Scene *scene, size_t index, double degrees, DragMode mode);

/* Moves a body to the nearest free place that it can find. False if there is none in the field. */
bool find_room_for(Scene *scene, size_t index);

/* One step of the bodies that move by themselves, which push the loose ones aside. */
bool advance_bodies(Scene *scene, DragMode mode);

#endif
