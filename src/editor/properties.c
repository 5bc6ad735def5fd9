/* The values that can be typed in the editor. They are the labelled rows of the tables of whatever is
 * selected, and a row goes to every selected thing that has one of its name. */
#include "editor/selection.h"

#include <string.h>

static bool makes_gas(const void *editor) {
    return ((const Editor *)editor)->tool == TOOL_GAS;
}

static bool makes_pegs(const void *editor) {
    return ((const Editor *)editor)->tool == TOOL_PEGS;
}

/* Name, member, default, least, most, label. */
static const Field tool_rows[] = {
    {"gas_count", FIELD_AS(Editor, gas_count, FIELD_WHOLE), 0, 0, MOST_EDITED, N_("Balls"),
     .applies = makes_gas},
    {"speed", FIELD(Editor, gas_speed), 0, 1 / LARGEST, LARGEST, N_("Speed"), .applies = makes_gas},
    {"peg_gap", FIELD(Editor, peg_gap), 0, LEAST_SIDE, LARGEST, N_("Peg gap"), .applies = makes_pegs},
    {"peg_radius", FIELD(Editor, peg_radius), 0, LEAST_SIDE, LARGEST, N_("Peg radius"),
     .applies = makes_pegs}};
static const Fields tool_fields = FIELDS(tool_rows);

/* Of the selection as a whole. */
static const Field place_rows[] = {{"x", FIELD(carom_vector, x), ANY_PLACE, "x"},
                                   {"y", FIELD(carom_vector, y), ANY_PLACE, "y"}};
static const Fields place_fields = FIELDS(place_rows);

/* These name no member: a scene has its words in each language, and a ball a velocity. */
static const Field word_rows[] = {{"title", .kind = FIELD_TEXT, .label = N_("Title")},
                                  {"caption", .kind = FIELD_TEXT, .label = N_("Caption")}};
static const Fields word_fields = FIELDS(word_rows);
static const Field speed_row = {"speed", .kind = FIELD_NUMBER, .high = LARGEST, .label = N_("Speed")};

static bool is_in(const Fields *fields, const Field *field) {
    return field_named(fields, field->name) == field;
}

/* As a file gives it: the centre of one round thing, and otherwise the top left corner. */
static carom_vector position_of(Selection s, const Scene *scene) {
    if (s.count == 1 && s.body && s.body->kind == BODY_CIRCLE)
        return body_point_at(s.body, scene->step, s.body->points[0]);
    if (s.count == 1 && (s.emitter || s.ball))
        return (s.emitter ? &s.emitter->ball : s.ball)->position;
    return s.bounds.min;
}

static Phrase value_text(const Field *field, const void *owner) {
    if (field->kind == FIELD_TEXT)
        return phrase_of(field_text(field, owner));
    double value = field_value(field, owner);
    return phrase_of(isnan(value) ? _("as the scene") : format_digits(value, 6).text);
}

static void add_property(Properties *all, const Field *field, Phrase value) {
    for (int i = 0; i < all->count; i++)
        if (same_name(all->items[i].field->name, field->name))
            return;
    if (all->count < MOST_PROPERTIES)
        all->items[all->count++] = (Property){field, value};
}

static bool is_of_motion(const Field *field) {
    size_t start = offsetof(Body, motion);
    return is_in(&body_fields, field) && field->offset >= start && field->offset < start + sizeof(Motion);
}

/* A restitution is for balls to bounce with, a name is for one thing, and a player moves only as it is
 * steered. */
static bool is_of_use(const Field *field, const Scene *scene, Selection s) {
    const Bodies *player = body_list(scene, LIST_PLAYER);
    if (same_name(field->name, "restitution"))
        return balls_of(scene);
    if (same_name(field->name, "name"))
        return s.count == 1;
    return !(is_of_motion(field) && s.count == 1 && player && s.body == player->items);
}

/* `owner` may be NULL, for none. */
static void add_properties(Properties *all, const Scene *scene, Selection s, const Fields *fields,
                           const void *owner) {
    FOR_EACH_FIELD (field, owner ? fields : NULL)
        if (field->label && field_applies(field, owner) && is_of_use(field, scene, s))
            add_property(all, field, value_text(field, owner));
}

/* Until a number is typed, each shows the one that the tool would choose. */
static void add_tool_properties(Properties *all, const Editor *editor, const Scene *scene) {
    double made = editor->has_block ? (double)selection_of(editor, scene).ball_count : 0;
    const double values[] = {fmax(editor->gas_count, made), gas_speed(editor, scene), peg_gap(editor, scene),
                             peg_radius(editor, scene)};
    for (int i = 0; i < tool_fields.count; i++)
        if (field_applies(&tool_rows[i], editor))
            add_property(all, &tool_rows[i],
                         phrase_of(values[i] > 0 ? format_digits(values[i], 6).text : _("to fill")));
}

/* What one selected thing has for a row, or NAN. A value that is left out counts as -1. */
static double value_in(const Scene *scene, int list, size_t index, const Field *row) {
    const Bodies *bodies = body_list(scene, list);
    const Fields *fields = bodies                  ? &body_fields
                           : list == LIST_BALLS    ? &ball_fields
                           : list == LIST_EMITTERS ? &emitter_fields
                                                   : &counter_fields;
    const void *thing =
        bodies ? &bodies->items[index]
        : list == LIST_BALLS
            ? (const void *)&scene_balls(scene)[index]
            : list_item(list == LIST_EMITTERS ? emitters_of(scene) : counters_of(scene), index);
    if (row == &speed_row)
        return list == LIST_BALLS ? carom_length(scene_balls(scene)[index].velocity) : NAN;
    const Field *field = field_named(fields, row->name);
    if (!field || !field_applies(field, thing))
        return NAN;
    return isnan(field_value(field, thing)) ? -1 : field_value(field, thing);
}

/* Whether the selected things differ in it, by enough to show. */
static bool is_mixed(const Editor *editor, const Scene *scene, const Field *row) {
    double first = NAN;
    if (is_in(&place_fields, row) || is_in(&tool_fields, row))
        return false;
    FOR_EACH_SELECTED (list, i, editor, scene) {
        double value = value_in(scene, list, i, row);
        if (fabs(value - first) > 1e-9 * fabs(first))
            return true;
        first = isnan(first) ? value : first;
    }
    return false;
}

void list_properties(const Editor *editor, const Scene *scene, Properties *all) {
    Selection s = selection_of(editor, scene);
    carom_vector place = position_of(s, scene);
    all->count = 0;
    add_tool_properties(all, editor, scene);
    if (s.count == 0) {
        add_properties(all, scene, s, &size_fields, scene);
        const char *words[] = {scene_title(scene), scene_caption(scene)};
        for (int i = 0; i < 2; i++)
            all->items[all->count++] = (Property){&word_rows[i], phrase_of(words[i]), words[i]};
    } else if (!editor->has_block || makes_gas(editor)) { /* pegs have only their tool's */
        add_properties(all, scene, s, &place_fields, &place);
        add_properties(all, scene, s, &emitter_fields, s.emitter);
        add_properties(all, scene, s, &ball_fields, s.ball);
        if (s.ball)
            add_property(all, &speed_row, phrase_of(format_digits(carom_length(s.ball->velocity), 6).text));
        add_properties(all, scene, s, &body_fields, s.body);
        add_properties(all, scene, s, &counter_fields, s.counter);
        for (Property *property = all->items; property < all->items + all->count; property++)
            if (s.count > 1 && is_mixed(editor, scene, property->field))
                property->value = phrase_of(_("mixed"));
    }
}

/* It moves to 0 and then to the value. One move by the difference could be off by a rounding error. */
static bool place_selection(Editor *editor, Scene *scene, const Field *field, double value) {
    carom_vector axis = {0, 0};
    field_store(field, &axis, 1);
    double from = carom_dot(position_of(selection_of(editor, scene), scene), axis);
    return change_selection(editor, scene, (Change){.move = carom_scale(axis, -from)}) &&
           change_selection(editor, scene, (Change){.move = carom_scale(axis, value)});
}

/* Words typed in another language serve for English too, until it has its own. */
static bool type_words(Scene *scene, json_t **words, const char *text) {
    bool ok = (json_object_get(*words, languages[ENGLISH].name) || set_words(words, ENGLISH, text)) &&
              set_words(words, current_language(), text);
    return scene_check(scene, ok ? CAROM_OK : CAROM_ERROR_MEMORY);
}

/* A value must suit each kind of selected thing that has such a row. */
static bool check_value(Scene *scene, Selection s, const Field *field, double value) {
    const Field *of_ball = field_named(&ball_fields, field->name);
    const Field *of_counter = s.counter ? field_named(&counter_fields, field->name) : NULL;
    bool placed = is_in(&place_fields, field); /* on the field, as a ball must be */
    if (of_ball && (s.ball || s.emitter || placed))
        return check_ball_value(scene, of_ball, value);
    return field_allows(of_counter ? of_counter : field, value, &scene->problem);
}

bool set_property(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    const Field *field = edit->property;
    Selection s = selection_of(editor, scene);
    if (is_in(&word_fields, field))
        return type_words(scene, field == &word_rows[0] ? &scene->title : &scene->caption, edit->words);
    if (field->kind == FIELD_TEXT)
        return s.counter && is_name_free(scene, s.counter, edit->words, &scene->problem) &&
               field_store_text(field, (Counter *)s.counter, edit->words, &scene->problem);
    /* Typing nothing gives NAN, which leaves an optional number out. Other text that is no number becomes
     * INFINITY, which is refused. */
    double value = isnan(edit->value) && edit->words[strspn(edit->words, " ")] ? INFINITY : edit->value;
    if (!check_value(scene, s, field, value))
        return false;
    if (is_in(&tool_fields, field)) {
        field_store(field, editor, value);
        return editor->has_block && fill_block(editor, scene, editor->block);
    }
    if (is_in(&size_fields, field)) {
        field_store(field, scene, value);
        return true;
    }
    if (field == &speed_row)
        return change_selection(editor, scene, (Change){.speed = {true, value}});
    if (is_in(&place_fields, field))
        return place_selection(editor, scene, field, value);
    return change_selection(editor, scene, (Change){.field = field->name, .value = value});
}
