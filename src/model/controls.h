/* Keys and values, looked up in a scene's settings, controls and actions. */
#ifndef MODEL_CONTROLS_H
#define MODEL_CONTROLS_H

#include "model/scene.h"

/* NULL if there is none. */
const Field *setting_named(const SceneType *type, const char *name);

/* Gives a field that grows with its balls the sides that its "count" calls for, if it lacks them. */
void fit_field_to_count(Scene *scene);

static inline const Field *control_setting(const Scene *scene, const Control *control) {
    return setting_named(scene->type, control->setting);
}

Key control_less_key(const Control *control);

/* Whether it is in the sidebar now. Its keys work anyway. */
bool control_listed(const Scene *scene, const Control *control);

/* Each gives NULL if the scene has none. */
const Action *scene_action(const Scene *scene, Key key);
const Control *scene_control(const Scene *scene, Key key);
const Control *control_named(const SceneType *type, const char *setting);

/* Each returns whether the value changed. After a refusal the scene is as it was, and scene->problem says
 * why. */
bool scene_set(Scene *scene, const Field *setting, double value);
bool scene_adjust(Scene *scene, const Control *control, int direction);

/* The next of ... 0.5, 1, 2, 5, 10 ... above or below `value`. */
double next_round_number(double value, int direction);

#endif
