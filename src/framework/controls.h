/* Keys and values, looked up in a scene's settings and actions. */
#ifndef FRAMEWORK_CONTROLS_H
#define FRAMEWORK_CONTROLS_H

#include "framework/scene.h"

/* NULL if there is none. */
const Setting *setting_named(const SceneType *type, const char *name);

Key setting_less_key(const Setting *setting);

/* Whether a person is offered this setting now. An example with a caption keeps its own balls. */
bool setting_offered(const Scene *scene, const Setting *setting);

/* On failure the scene is as it was, and scene->problem says why. */
bool scene_set(Scene *scene, const Setting *setting, double value);

/* Returns whether the key is one of the scene's. */
bool scene_press(Scene *scene, Key key);
bool scene_key_repeats(const Scene *scene, Key key);

bool scene_key_is_action(const Scene *scene, Key key);
bool scene_key_is_continuous(const Scene *scene, Key key);

/* The next of ... 0.5, 1, 2, 5, 10 ... above or below `value`. */
double next_round_number(double value, int direction);

#endif
