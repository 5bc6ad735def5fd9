#include "framework/controls.h"

int setting_named(const SceneType *type, const char *name) {
    for (int i = 0; i < type->setting_count; i++)
        if (same_name(type->settings[i].name, name))
            return i;
    return -1;
}

Key setting_less_key(const Setting *setting) {
    return setting->less ? setting->less : setting->more | KEY_SHIFT;
}

bool setting_offered(const Scene *scene, int index) {
    const Setting *setting = &scene->type->settings[index];
    return setting->label != T_NONE && !(setting->generates && scene->caption[ENGLISH][0]);
}

bool scene_set(Scene *scene, int index, double value) {
    double old = scene->value[index];
    scene->value[index] = value;
    if (value == old || !scene->type->changed || scene->type->changed(scene, index))
        return true;
    scene->value[index] = old;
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

static double stepped(const Setting *setting, double value, int direction) {
    if (setting->kind == SETTING_FLAG || setting->kind == SETTING_CHOICE)
        return fmod(value + direction + setting->high + 1, setting->high + 1);
    double next = next_round_number(value, direction);
    if (setting->by > 0) {
        double notch =
            direction > 0 ? floor(value / setting->by + 1e-6) + 1 : ceil(value / setting->by - 1e-6) - 1;
        next = round(notch * setting->by * 1e6) / 1e6 + 0.0;
    }
    next = within(next, setting->from, setting->to);
    return (next - value) * direction > 0 ? next : value; /* a file may have set it beyond the control */
}

static const Action *action_for(const Scene *scene, Key key) {
    for (int i = 0; i < scene->type->action_count; i++)
        if (scene->type->actions[i].key == key)
            return &scene->type->actions[i];
    return NULL;
}

static int setting_for(const Scene *scene, Key key) {
    for (int i = 0; i < scene->type->setting_count; i++) {
        const Setting *setting = &scene->type->settings[i];
        if (setting_offered(scene, i) && (key == setting->more || key == setting_less_key(setting)))
            return i;
    }
    return -1;
}

bool scene_press(Scene *scene, Key key) {
    const Action *action = action_for(scene, key);
    int index = setting_for(scene, key);
    if (action) {
        action->run(scene, key);
    } else if (index >= 0) {
        const Setting *setting = &scene->type->settings[index];
        double value = scene->value[index];
        do /* a choice that is refused is passed over */
            value = stepped(setting, value, key == setting->more ? 1 : -1);
        while (!scene_set(scene, index, value) && setting->kind == SETTING_CHOICE);
    }
    return action || index >= 0;
}

bool scene_key_repeats(const Scene *scene, Key key) {
    const Action *action = action_for(scene, key);
    int index = setting_for(scene, key);
    return action ? action->repeats : index >= 0 && scene->type->settings[index].by > 0;
}
