#include "model/controls.h"

const Field *setting_named(const SceneType *type, const char *name) {
    FOR_EACH_SETTING (setting, type)
        if (setting->name && same_name(setting->name, name))
            return setting;
    return NULL;
}

void fit_field_to_count(Scene *scene) {
    scene_fit_field(scene, field_value(setting_named(scene->type, "count"), scene));
}

Key setting_less_key(const Field *setting) {
    return setting->less ? setting->less : setting->more | KEY_SHIFT;
}

bool setting_offered(const Scene *scene, const Field *setting) {
    return setting->label != T_NONE && !(setting->generates && scene->caption[ENGLISH][0]);
}

bool setting_listed(const Scene *scene, const Field *setting) {
    bool is_on = setting->kind == FIELD_FLAG && field_is_changed(setting, scene);
    return setting_offered(scene, setting) &&
           (is_on || (!setting->in_code && (!setting->listed || setting->listed(scene))));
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

static double stepped(const Field *setting, double value, int direction) {
    if (setting->kind == FIELD_FLAG)
        return value == 0;
    if (setting->kind == FIELD_CHOICE)
        return setting->low +
               fmod(value - setting->low + direction + choice_count(setting), choice_count(setting));
    double next = next_round_number(value, direction);
    if (setting->by > 0) {
        double notch =
            direction > 0 ? floor(value / setting->by + 1e-6) + 1 : ceil(value / setting->by - 1e-6) - 1;
        next = round(notch * setting->by * 1e6) / 1e6 + 0.0;
    }
    next = clamp(next, setting->from, setting->to);
    return (next - value) * direction > 0 ? next : value; /* a file may have set it beyond the control */
}

bool scene_adjust(Scene *scene, const Field *setting, int direction) {
    double old = field_value(setting, scene);
    double value = stepped(setting, old, direction);
    while (value != old && !scene_set(scene, setting, value)) /* a choice that is refused is passed over */
        value = setting->kind == FIELD_CHOICE ? stepped(setting, value, direction) : old;
    return value != old;
}

const Action *scene_action(const Scene *scene, Key key) {
    FOR_EACH_ACTION (action, scene->type)
        if (is_among_keys(key, action->keys))
            return action;
    return NULL;
}

const Field *scene_control(const Scene *scene, Key key) {
    FOR_EACH_SETTING (setting, scene->type)
        if (setting_offered(scene, setting) && (key == setting->more || key == setting_less_key(setting)))
            return setting;
    return NULL;
}

bool check_typed(Scene *scene, TextId label, double value, double low, double high, bool whole) {
    Phrase range =
        say(whole ? T_A_WHOLE_NUMBER : T_A_NUMBER, format_digits(low, 9).text, format_digits(high, 9).text);
    return (value >= low && value <= high && (!whole || value == floor(value))) ||
           scene_fail(scene, say(T_MUST_BE, text(label), range.text));
}
