/* The one step that brings a file of an earlier format up to date. */
#ifndef DOCUMENT_UPGRADE_H
#define DOCUMENT_UPGRADE_H

#include "model/scene.h"

/* The scene has been read from the object, which is still open. This takes the keys that no save writes now.
 */
void upgrade_scene(Scene *scene, Object *object, int version);

#endif
