/* The pointer in a running scene: drags as edits, and a click on a ball to open its card. */
#ifndef UI_SCENE_POINTER_H
#define UI_SCENE_POINTER_H

#include "ui/lab.h"

void point_in_scene(Lab *lab, PointerEvent event);

#endif
