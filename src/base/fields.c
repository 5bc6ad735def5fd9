#include "base/fields.h"

#include "base/random.h"

static void *place_of(const Field *field, const void *owner) {
    return (char *)owner + field->offset;
}

const Field *field_named(const Fields *fields, const char *name) {
    FOR_EACH_FIELD (field, fields)
        if (same_name(field->name, name))
            return field;
    return NULL;
}

double field_value(const Field *field, const void *owner) {
    const void *place = place_of(field, owner);
    bool wide = field->size == sizeof(int64_t);
    switch (field->kind) {
    case FIELD_WHOLE:
    case FIELD_CHOICE: return wide ? (double)*(const int64_t *)place : *(const int *)place;
    case FIELD_COLOR: return wide ? (Color) * (const uint64_t *)place : *(const Color *)place;
    case FIELD_FLAG: return *(const bool *)place;
    case FIELD_MAYBE: return ((const Maybe *)place)->given ? ((const Maybe *)place)->value : NAN;
    case FIELD_TEXT: return 0;
    default: return *(const double *)place;
    }
}

/* Of a point; any other kind gives its one value again. */
static double second_value(const Field *field, const void *owner) {
    return field->kind == FIELD_POINT ? ((const carom_vector *)place_of(field, owner))->y
                                      : field_value(field, owner);
}

void field_store(const Field *field, void *owner, double value) {
    void *place = place_of(field, owner);
    switch (field->kind) {
    case FIELD_NUMBER: *(double *)place = value; break;
    case FIELD_FLAG: *(bool *)place = value != 0; break;
    case FIELD_POINT: *(carom_vector *)place = carom_xy(value, value); break;
    case FIELD_MAYBE: *(Maybe *)place = (Maybe){!isnan(value), value}; break;
    case FIELD_TEXT: break;
    default:
        if (field->size == sizeof(int64_t) && field->kind == FIELD_COLOR)
            *(uint64_t *)place = (*(uint64_t *)place & ~(uint64_t)UINT32_MAX) | (Color)value;
        else if (field->size == sizeof(int64_t))
            *(int64_t *)place = (int64_t)value;
        else
            *(unsigned *)place = (unsigned)(int64_t)value;
    }
}

const char *field_text(const Field *field, const void *owner) {
    return place_of(field, owner);
}

static bool is_in_range(const Field *field, double value) {
    bool ranged = field->kind != FIELD_FLAG && field->kind != FIELD_COLOR;
    return !ranged || (value >= field->low && value <= field->high) ||
           (field->kind == FIELD_MAYBE && isnan(value));
}

bool field_allows(const Field *field, double value, Phrase *problem) {
    bool whole = field->kind == FIELD_WHOLE;
    if (is_in_range(field, value) && (!whole || value == floor(value)))
        return true;
    *problem = format_text(_("{1} must be {2}."), _(field->label),
                           range_phrase(field->low, field->high, whole).text);
    return false;
}

bool field_store_text(const Field *field, void *owner, const char *words, Phrase *problem) {
    if (!words[0] || strlen(words) >= field->size) {
        *problem = format_text(_("{1} must have from 1 to {2} bytes."), _(field->label),
                               number((double)field->size - 1, 0).text);
        return false;
    }
    memcpy(place_of(field, owner), words, strlen(words) + 1);
    return true;
}

bool field_is_changed(const Field *field, const void *owner) {
    if (field->kind == FIELD_MAYBE)
        return !isnan(field_value(field, owner));
    return field_value(field, owner) != field->initial || second_value(field, owner) != field->initial;
}

bool field_differs(const Field *field, const void *owner, const void *other) {
    if (field->kind == FIELD_MAYBE && !field_is_changed(field, owner))
        return field_is_changed(field, other);
    return field_value(field, owner) != field_value(field, other) ||
           second_value(field, owner) != second_value(field, other);
}

void field_copy(const Field *field, void *to, const void *from) {
    memcpy(place_of(field, to), place_of(field, from), field->size);
}

static bool is_in_files(const Field *field, const void *owner) {
    return !field->alias && field_applies(field, owner);
}

static bool is_saved(const Field *field, const void *owner) {
    return is_in_files(field, owner) && (!field->optional || field_is_changed(field, owner));
}

void fields_reset(const Fields *fields, void *owner) {
    FOR_EACH_FIELD (field, fields)
        if (!field->alias)
            field_store(field, owner, field->kind == FIELD_MAYBE ? NAN : field->initial);
}

/* Only what a save holds goes in, so that a scene has the same hash when it is opened again. */
void fields_hash(const Fields *fields, const void *owner, uint64_t *hash) {
    FOR_EACH_FIELD (field, fields)
        if (is_saved(field, owner) && !field->cosmetic)
            MIX(hash, (double)(field - fields->rows), field_value(field, owner), second_value(field, owner));
}

bool fields_in_range(const Fields *fields, const void *owner) {
    FOR_EACH_FIELD (field, fields)
        if (is_in_files(field, owner) && !(is_in_range(field, field_value(field, owner)) &&
                                           is_in_range(field, second_value(field, owner))))
            return false;
    return true;
}

/* After an error it gives the value that the field had. */
static double read_value(const Field *field, Node node, double had) {
    switch (field->kind) {
    case FIELD_WHOLE: return read_whole(node, had, field->low, field->high);
    case FIELD_FLAG: return read_flag(node, false);
    case FIELD_COLOR: return read_color(node, COLOR_NONE);
    case FIELD_CHOICE:
        return field->low + read_choice(node, 0, field->choices + (int)field->low, choice_count(field));
    default:
        return field->is_radius ? read_ball_radius(node, had, field->high)
                                : read_number(node, had, field->low, field->high);
    }
}

void fields_read(const Fields *fields, void *owner, Object *object) {
    FOR_EACH_FIELD (field, fields) {
        if (!is_in_files(field, owner))
            continue;
        Node node = (field->required ? required_member : member)(object, field->name);
        Phrase problem;
        if (!node.json)
            continue;
        if (field->kind == FIELD_POINT)
            *(carom_vector *)place_of(field, owner) = read_point(node, carom_xy(0, 0));
        else if (field->kind != FIELD_TEXT)
            field_store(field, owner, read_value(field, node, field_value(field, owner)));
        else if (!field_store_text(field, owner, read_string(node, ""), &problem))
            reject(node, problem);
    }
}

static json_t *json_of_field(const Field *field, const void *owner) {
    double value = field_value(field, owner);
    switch (field->kind) {
    case FIELD_POINT: return json_of_point(*(const carom_vector *)place_of(field, owner));
    case FIELD_CHOICE: return json_string(field->choices[(int)value].name);
    case FIELD_FLAG: return json_boolean(value != 0);
    case FIELD_COLOR: return json_of_color((Color)value);
    case FIELD_TEXT: return json_string(field_text(field, owner));
    default: return json_of_number(value);
    }
}

json_t *fields_to_json(const Fields *fields, const void *owner, json_t *object) {
    FOR_EACH_FIELD (field, fields)
        if (is_saved(field, owner))
            put_member(&object, true, field->name, json_of_field(field, owner));
    return object;
}
