#include "base/fields.h"

#include "base/hash.h"

static void *place_of(const Setting *setting, const void *state) {
    return (char *)state + setting->offset;
}

/* Of a point; any other kind gives its one value again. */
static double second_value(const Setting *setting, const void *state) {
    return setting->kind == SETTING_POINT ? ((const carom_vector *)place_of(setting, state))->y
                                          : setting_value(setting, state);
}

double setting_value(const Setting *setting, const void *state) {
    const void *place = place_of(setting, state);
    switch (setting->kind) {
    case SETTING_WHOLE: return (double)*(const int64_t *)place;
    case SETTING_FLAG: return *(const bool *)place;
    case SETTING_CHOICE: return *(const int *)place;
    default: return *(const double *)place;
    }
}

void setting_store(const Setting *setting, void *state, double value) {
    void *place = place_of(setting, state);
    switch (setting->kind) {
    case SETTING_NUMBER: *(double *)place = value; break;
    case SETTING_WHOLE: *(int64_t *)place = (int64_t)value; break;
    case SETTING_FLAG: *(bool *)place = value != 0; break;
    case SETTING_CHOICE: *(int *)place = (int)value; break;
    case SETTING_POINT: *(carom_vector *)place = carom_xy(value, value); break;
    }
}

void setting_copy(const Setting *setting, void *to, const void *from) {
    if (setting->kind == SETTING_POINT)
        memcpy(place_of(setting, to), place_of(setting, from), sizeof(carom_vector));
    else
        setting_store(setting, to, setting_value(setting, from));
}

void setting_hash(const Setting *setting, const void *state, uint64_t *hash) {
    if (setting->since && !setting_is_changed(setting, state))
        return;
    MIX(hash, setting_value(setting, state));
    if (setting->kind == SETTING_POINT)
        MIX(hash, second_value(setting, state));
}

void setting_read(const Setting *setting, void *state, Fields *fields) {
    Node node = field(fields, setting->name);
    double value = setting->initial;
    switch (setting->kind) {
    case SETTING_NUMBER:
        value = setting->is_radius ? read_ball_radius(node, value, setting->high)
                                   : read_number(node, value, setting->low, setting->high);
        break;
    case SETTING_WHOLE: value = read_whole(node, value, setting->low, setting->high); break;
    case SETTING_FLAG: value = read_flag(node, value != 0); break;
    case SETTING_CHOICE:
        value = setting->low + read_choice(node, (int)(value - setting->low),
                                           setting->choices + (int)setting->low, choice_count(setting));
        break;
    case SETTING_POINT:
        *(carom_vector *)place_of(setting, state) = read_point(node, carom_xy(value, value));
        return;
    }
    setting_store(setting, state, value);
}

void setting_write(const Setting *setting, const void *state, Writer *out) {
    if (setting->since && !setting_is_changed(setting, state))
        return;
    double value = setting_value(setting, state);
    write_field(out, setting->name,
                setting->kind == SETTING_POINT
                    ? json_of_point(*(const carom_vector *)place_of(setting, state))
                : setting->kind == SETTING_CHOICE ? json_string(setting->choices[(int)value].name)
                : setting->kind == SETTING_FLAG   ? json_boolean(value != 0)
                                                  : json_of_number(value));
}

bool setting_in_range(const Setting *setting, const void *state) {
    if (setting->kind == SETTING_POINT)
        return point_in_range(*(const carom_vector *)place_of(setting, state));
    double value = setting_value(setting, state);
    return setting->kind == SETTING_FLAG || (value >= setting->low && value <= setting->high);
}

bool setting_is_changed(const Setting *setting, const void *state) {
    return setting_value(setting, state) != setting->initial ||
           second_value(setting, state) != setting->initial;
}

bool setting_differs(const Setting *setting, const void *state, const void *other) {
    return setting_value(setting, state) != setting_value(setting, other) ||
           second_value(setting, state) != second_value(setting, other);
}
