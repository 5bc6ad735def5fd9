/* Keys and values, looked up in a scene's settings and actions. */
#ifndef MODEL_CONTROLS_H
#define MODEL_CONTROLS_H

#include "model/scene.h"

/* NULL if there is none. */
const Field *setting_named(const SceneType *type, const char *name);

/* Gives a field that grows with its balls the sides that its "count" calls for, if it lacks them. */
void fit_field_to_count(Scene *scene);

Key setting_less_key(const Field *setting);

/* Whether a person is offered this setting now. An example with a caption keeps its own balls. */
bool setting_offered(const Scene *scene, const Field *setting);

/* Whether it is in the sidebar too. */
bool setting_listed(const Scene *scene, const Field *setting);

/* What a key does in a scene, or NULL. */
const Action *scene_action(const Scene *scene, Key key);
const Field *scene_control(const Scene *scene, Key key);

/* Each returns whether the value changed. After a refusal the scene is as it was, and scene->problem says
 * why. */
bool scene_set(Scene *scene, const Field *setting, double value);
bool scene_adjust(Scene *scene, const Field *setting, int direction);

/* Whether a number that a person typed is in range. If it is not, scene->problem says so. */
bool check_typed(Scene *scene, TextId label, double value, double low, double high, bool whole);

/* The next of ... 0.5, 1, 2, 5, 10 ... above or below `value`. */
double next_round_number(double value, int direction);

#endif
