#include "base/fields.h"

#include "base/hash.h"

static void *place_of(const Field *setting, const void *state) {
    return (char *)state + setting->offset;
}

/* Of a point; any other kind gives its one value again. */
static double second_value(const Field *setting, const void *state) {
    return setting->kind == FIELD_POINT ? ((const carom_vector *)place_of(setting, state))->y
                                        : field_value(setting, state);
}

double field_value(const Field *setting, const void *state) {
    const void *place = place_of(setting, state);
    switch (setting->kind) {
    case FIELD_WHOLE: return (double)*(const int64_t *)place;
    case FIELD_FLAG: return *(const bool *)place;
    case FIELD_CHOICE: return *(const int *)place;
    default: return *(const double *)place;
    }
}

void field_store(const Field *setting, void *state, double value) {
    void *place = place_of(setting, state);
    switch (setting->kind) {
    case FIELD_NUMBER: *(double *)place = value; break;
    case FIELD_WHOLE: *(int64_t *)place = (int64_t)value; break;
    case FIELD_FLAG: *(bool *)place = value != 0; break;
    case FIELD_CHOICE: *(int *)place = (int)value; break;
    case FIELD_POINT: *(carom_vector *)place = carom_xy(value, value); break;
    }
}

void field_copy(const Field *setting, void *to, const void *from) {
    if (setting->kind == FIELD_POINT)
        memcpy(place_of(setting, to), place_of(setting, from), sizeof(carom_vector));
    else
        field_store(setting, to, field_value(setting, from));
}

void field_hash(const Field *setting, const void *state, uint64_t *hash) {
    if (setting->since && !field_is_changed(setting, state))
        return;
    MIX(hash, field_value(setting, state));
    if (setting->kind == FIELD_POINT)
        MIX(hash, second_value(setting, state));
}

void field_read(const Field *setting, void *state, Object *object) {
    Node node = member(object, setting->name);
    double value = setting->initial;
    switch (setting->kind) {
    case FIELD_NUMBER:
        value = setting->is_radius ? read_ball_radius(node, value, setting->high)
                                   : read_number(node, value, setting->low, setting->high);
        break;
    case FIELD_WHOLE: value = read_whole(node, value, setting->low, setting->high); break;
    case FIELD_FLAG: value = read_flag(node, value != 0); break;
    case FIELD_CHOICE:
        value = setting->low + read_choice(node, (int)(value - setting->low),
                                           setting->choices + (int)setting->low, choice_count(setting));
        break;
    case FIELD_POINT:
        *(carom_vector *)place_of(setting, state) = read_point(node, carom_xy(value, value));
        return;
    }
    field_store(setting, state, value);
}

void field_write(const Field *setting, const void *state, Writer *out) {
    if (setting->since && !field_is_changed(setting, state))
        return;
    double value = field_value(setting, state);
    write_member(out, setting->name,
                 setting->kind == FIELD_POINT ? json_of_point(*(const carom_vector *)place_of(setting, state))
                 : setting->kind == FIELD_CHOICE ? json_string(setting->choices[(int)value].name)
                 : setting->kind == FIELD_FLAG   ? json_boolean(value != 0)
                                                 : json_of_number(value));
}

bool field_in_range(const Field *setting, const void *state) {
    if (setting->kind == FIELD_POINT)
        return point_in_range(*(const carom_vector *)place_of(setting, state));
    double value = field_value(setting, state);
    return setting->kind == FIELD_FLAG || (value >= setting->low && value <= setting->high);
}

bool field_is_changed(const Field *setting, const void *state) {
    return field_value(setting, state) != setting->initial ||
           second_value(setting, state) != setting->initial;
}

bool field_differs(const Field *setting, const void *state, const void *other) {
    return field_value(setting, state) != field_value(setting, other) ||
           second_value(setting, state) != second_value(setting, other);
}
