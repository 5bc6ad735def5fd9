/* Moving and turning one figure among the others, in each of the drag scene's modes. */
#ifndef SCENES_DRAG_PUSH_H
#define SCENES_DRAG_PUSH_H

#include "model/bodies.h"

typedef enum DragMode { MODE_DETECT, MODE_BLOCK, MODE_PUSH } DragMode;

/* Each returns how far the figure went. */
double drag_figure(Scene *scene, size_t index, carom_vector move, DragMode mode);
double turn_figure(Scene *scene, size_t index, double degrees, DragMode mode);

/* Moves a figure to the nearest free place that it can find. False if there is none in the field. */
bool find_room_for(Scene *scene, size_t index);

/* One step of the figures that move by themselves, which push the loose ones aside. */
bool advance_figures(Scene *scene, DragMode mode);

#endif
