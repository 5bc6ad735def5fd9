/* The list of scenes. */
#ifndef SCENES_CATALOG_H
#define SCENES_CATALOG_H

#include "model/scene.h"

enum { MOST_LESSONS = 16 };

/* The lessons, in the order of their tabs, and ending with NULL. */
extern const SceneType *const scene_types[MOST_LESSONS + 1];

/* The number key that opens the lesson at `index`, or KEY_NONE past the ninth. */
static inline Key scene_digit(int index) {
    return index < 9 ? '1' + index : KEY_NONE;
}

/* What a file of that scene opens as, and what the lesson becomes in the editor. It has the same struct. */
const SceneType *own_type(const SceneType *lesson);

/* Where the lesson of that kind of scene is in scene_types, or -1. */
int lesson_index(const SceneType *type);

/* By name or digit, or NULL. */
const SceneType *scene_type_named(const char *name);

/* "rects, circles, ...": all of them, or those that have the setting of that name. */
Phrase scene_names(const char *setting);

#endif
