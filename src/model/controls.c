#include "model/scene.h"

const Field *setting_named(const SceneType *type, const char *name) {
    return field_named(type->settings, name);
}

void fit_field_to_count(Scene *scene) {
    scene_fit_field(scene, field_value(setting_named(scene->type, "count"), scene));
}

Key control_less_key(const Control *control) {
    return control->less ? control->less : control->more | KEY_SHIFT;
}

bool control_listed(const Scene *scene, const Control *control) {
    return (!control->listed || control->listed(scene)) &&
           (!control->hidden || field_is_changed(control_setting(scene, control), scene));
}

bool scene_set(Scene *scene, const Field *setting, double value) {
    double old = field_value(setting, scene);
    field_store(setting, scene, value);
    if (value != old && (!scene->type->changed || scene->type->changed(scene, setting)))
        return true;
    field_store(setting, scene, old);
    return false;
}

double next_round_number(double value, int direction) {
    static const double leading[] = {1, 2, 5};
    double below = 1 / LARGEST;
    double power = 1;
    for (int i = 0; i < 3 * 19; i++) {
        double rung = leading[i % 3] * power / LARGEST;
        if (direction > 0 ? rung > value : rung >= value)
            return direction > 0 ? rung : below;
        below = rung;
        power *= i % 3 == 2 ? 10 : 1;
    }
    return below;
}

static double stepped(const Control *control, const Field *setting, double value, int direction) {
    if (setting->kind == FIELD_FLAG)
        return value == 0;
    if (setting->kind == FIELD_CHOICE)
        return setting->low +
               fmod(value - setting->low + direction + choice_count(setting), choice_count(setting));
    double next = next_round_number(value, direction);
    if (control->by > 0) {
        double notch =
            direction > 0 ? floor(value / control->by + 1e-6) + 1 : ceil(value / control->by - 1e-6) - 1;
        next = round(notch * control->by * 1e6) / 1e6 + 0.0;
    }
    next = clamp(next, control->from, control->to);
    return (next - value) * direction > 0 ? next : value; /* a file may have set it beyond the control */
}

bool scene_adjust(Scene *scene, const Control *control, int direction) {
    const Field *setting = control_setting(scene, control);
    double old = field_value(setting, scene);
    double value = stepped(control, setting, old, direction);
    while (value != old && !scene_set(scene, setting, value)) /* a choice that is refused is passed over */
        value = setting->kind == FIELD_CHOICE ? stepped(control, setting, value, direction) : old;
    return value != old;
}

const Action *scene_action(const Scene *scene, Key key) {
    FOR_EACH_ACTION (action, scene->type)
        if (is_among_keys(key, action->keys))
            return action;
    return NULL;
}

const Control *scene_control(const Scene *scene, Key key) {
    FOR_EACH_CONTROL (control, scene->type)
        if (key == control->more || key == control_less_key(control))
            return control;
    return NULL;
}

const Control *control_named(const SceneType *type, const char *setting) {
    FOR_EACH_CONTROL (control, type)
        if (same_name(control->setting, setting))
            return control;
    return NULL;
}
