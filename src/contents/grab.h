/* Picking up a ball and throwing it. */
#ifndef CONTENTS_GRAB_H
#define CONTENTS_GRAB_H

#include "contents/ball_motion.h"

/* The ball under the pointer, in the pane that it is over, or -1. */
int ball_under(const Scene *scene, PointerEvent event);

/* Takes hold on a press, and follows the pointer. */
void grab_point(Scene *scene, PointerEvent event);

/* Before a step: aims the held ball at the pointer. It keeps that velocity when let go, which is the throw.
 */
void grab_pull(Scene *scene);

#endif
