/* Picking up a ball and throwing it. */
#ifndef SCENES_PARTS_GRAB_H
#define SCENES_PARTS_GRAB_H

#include "model/balls.h"

/* The ball under the pointer, in the pane that it is over, or -1. */
int ball_under(const Scene *scene, PointerEvent event);

/* Takes hold on a press, and follows the pointer. */
void grab_point(Scene *scene, PointerEvent event);

/* The same for the scene's obstacles. A drag on one counts on from the balls. Returns whether it took the
 * event. */
bool grab_obstacle(Scene *scene, PointerEvent event);

/* Steps the balls, with a held obstacle moving toward the pointer so that it strikes them on its way. */
bool step_with_drag(Scene *scene);

#endif
