#include "base/json.h"

#include <carom/world.h>
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Phrase place_of(const Node *node) {
    enum { DEEPEST = 8 };
    const Node *chain[DEEPEST];
    int depth = 0;
    for (; node->parent && depth < DEEPEST; node = node->parent)
        chain[depth++] = node;
    Phrase place = depth > 0 ? (Phrase){""} : phrase_of(_("the content"));
    while (depth-- > 0) {
        size_t used = strlen(place.text);
        char key[64];
        copy_text(key, sizeof key, chain[depth]->key ? chain[depth]->key : "");
        if (chain[depth]->key)
            snprintf(place.text + used, sizeof place.text - used, "%s%s", used > 0 ? "." : "", key);
        else
            snprintf(place.text + used, sizeof place.text - used, "[%zu]", chain[depth]->index);
    }
    return place;
}

static void fail(Reader *reader, Phrase problem) {
    if (!reader->failed)
        reader->problem = problem;
    reader->failed = true;
}

void reject(Node node, Phrase why) {
    fail(node.reader, format_text(_("{1}: {2}: {3}"), node.reader->name, place_of(&node).text, why.text));
}

static Phrase describe(const json_t *json) {
    switch (json ? json_typeof(json) : JSON_NULL) {
    case JSON_ARRAY: return format_text(_("a list of {1}"), number((double)json_array_size(json), 0).text);
    case JSON_OBJECT: return phrase_of(_("an object in { }"));
    case JSON_STRING: return format_text(_("\"{1}\""), word_of(json_string_value(json)).text);
    case JSON_TRUE: return phrase_of("true");
    case JSON_FALSE: return phrase_of("false");
    case JSON_NULL: return phrase_of("null");
    default: return phrase_of(format_digits(json_number_value(json), 15).text);
    }
}

void reject_value(Node node, Phrase wanted) {
    fail(node.reader, format_text(_("{1}: {2} is {3}, but must be {4}."), node.reader->name,
                                  place_of(&node).text, describe(node.json).text, wanted.text));
}

Node item(const Node *list, size_t index) {
    return (Node){list->reader, json_array_get(list->json, index), list, NULL, index};
}

Object open_object(Node node) {
    if (!json_is_object(node.json)) {
        reject_value(node, phrase_of(_("an object in { }")));
        node.json = NULL;
    }
    Object object;
    object.node = node;
    object.known_count = object.found = 0;
    return object;
}

Node peek_member(const Object *object, const char *key) {
    json_t *json = object->node.json;
    json_t *value = json_object_get(json, key);
    for (void *at = value ? NULL : json_object_iter(json); at && !value; at = json_object_iter_next(json, at))
        if (same_name(json_object_iter_key(at), key))
            value = json_object_iter_value(at);
    return (Node){object->node.reader, value, &object->node, key, 0};
}

bool has_member(const Object *object, const char *key) {
    return peek_member(object, key).json;
}

Node member(Object *object, const char *key) {
    Node node = peek_member(object, key);
    if (object->known_count < COUNT_OF(object->known))
        object->known[object->known_count++] = key;
    object->found += node.json != NULL;
    return node;
}

Node required_member(Object *object, const char *key) {
    Node node = member(object, key);
    if (node.json || node.reader->failed)
        return node;
    const char *likely = NULL;
    for (void *at = json_object_iter(object->node.json); at;
         at = json_object_iter_next(object->node.json, at))
        if (strlen(key) > 3 && !same_name(json_object_iter_key(at), key) &&
            edit_distance(json_object_iter_key(at), key) <= 2)
            likely = json_object_iter_key(at);
    fail(node.reader, format_text(likely ? _("{1}: {2} is missing. Is \"{3}\" a misspelling of it?")
                                         : _("{1}: {2} is missing, and is required."),
                                  node.reader->name, place_of(&node).text, likely));
    return node;
}

/* Levenshtein distance, keeping one row of the table. */
int edit_distance(const char *a, const char *b) {
    enum { LONGEST = 32 };
    int row[LONGEST + 1];
    int length = strlen(b) < LONGEST ? (int)strlen(b) : LONGEST;
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; i < LONGEST && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int swap = diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j - 1]));
            int skip = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = swap < skip ? swap : skip;
        }
    }
    return row[length];
}

/* The start of a known key, such as "rad" for "radius", counts as nearer to it than any misspelling. */
static int key_distance(const char *key, const char *known) {
    return key[0] && strncmp(key, known, strlen(key)) == 0 ? 0 : edit_distance(key, known);
}

static const char *nearest_key(const Object *object, const char *key) {
    static const char *const split[][3] = {
        {"velocity", "vx", "vx, vy"}, {"speed", "vx", "vx, vy"}, {"position", "x", "x, y"}};
    const char *nearest = object->known[0];
    for (size_t i = 0; i < object->known_count; i++) {
        for (int k = 0; k < COUNT_OF(split); k++)
            if (same_name(key, split[k][0]) && strcmp(object->known[i], split[k][1]) == 0)
                return split[k][2];
        if (key_distance(key, object->known[i]) < key_distance(key, nearest))
            nearest = object->known[i];
    }
    return nearest;
}

/* Counts a warning, and returns the place for its words; or NULL, since only the first few are kept. */
static Phrase *next_warning(Reader *reader) {
    int index = reader->warning_count++;
    return index < COUNT_OF(reader->warnings) ? &reader->warnings[index] : NULL;
}

static void warn_unknown(const Object *object, const char *key) {
    Reader *reader = object->node.reader;
    Phrase *warning = next_warning(reader);
    if (warning)
        *warning = format_text(_("warning: {1}: unknown key {2} was ignored. The nearest known key is {3}."),
                               reader->name, place_of(&(Node){reader, NULL, &object->node, key, 0}).text,
                               nearest_key(object, key));
}

void close_object(Object *object) {
    json_t *json = object->node.json;
    if (object->node.reader->failed || object->found == json_object_size(json))
        return;
    bool seen[COUNT_OF(object->known)] = {false};
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        const char *key = json_object_iter_key(at);
        size_t known = 0;
        while (known < object->known_count && !same_name(key, object->known[known]))
            known++;
        if (known == object->known_count)
            warn_unknown(object, key);
        else if (seen[known])
            reject((Node){object->node.reader, NULL, &object->node, key, 0},
                   phrase_of(_("this key is given twice, in different spellings. Remove one.")));
        else
            seen[known] = true;
    }
}

static bool skipped(Node node) {
    return !node.json || node.reader->failed;
}

double number_in(Node node) {
    const char *words = json_string_value(node.json);
    char *end = NULL;
    if (!words || words[strspn(words, " +-.0123456789eE")])
        return json_is_number(node.json) ? json_number_value(node.json) : NAN;
    double value = strtod(words, &end);
    return end > words && !end[strspn(end, " ")] ? value : NAN;
}

Phrase range_phrase(double low, double high, bool whole) {
    return format_text(whole ? _("a whole number from {1} to {2}") : _("a number from {1} to {2}"),
                       format_digits(low, 9).text, format_digits(high, 9).text);
}

static double read_ranged(Node node, double fallback, double low, double high, bool whole) {
    double value = number_in(node);
    if (skipped(node))
        return fallback;
    if (value >= low && value <= high && (!whole || value == floor(value)))
        return whole ? value + 0.0 : value;
    reject_value(node, range_phrase(low, high, whole));
    return fallback;
}

double read_number(Node node, double fallback, double low, double high) {
    return read_ranged(node, fallback, low, high, false);
}

double read_whole(Node node, double fallback, double low, double high) {
    return read_ranged(node, fallback, low, high, true);
}

double read_ball_radius(Node node, double fallback, double high) {
    double radius = read_number(node, fallback, 0, high);
    if (radius == 0 || radius >= CAROM_MIN_RADIUS)
        return radius;
    Phrase *warning = next_warning(node.reader);
    if (warning)
        *warning =
            format_text(_("warning: {1}: {2} is {3}, which is too small to collide, and was raised to {4}. "
                          "For smaller balls, measure the scene in a smaller unit."),
                        node.reader->name, place_of(&node).text, describe(node.json).text,
                        format_digits(CAROM_MIN_RADIUS, 9).text);
    return CAROM_MIN_RADIUS;
}

bool read_flag(Node node, bool fallback) {
    if (!skipped(node) && !json_is_boolean(node.json))
        reject_value(node, phrase_of(_("true or false")));
    return skipped(node) ? fallback : json_is_true(node.json);
}

carom_vector read_point(Node node, carom_vector fallback) {
    if (!skipped(node) && json_array_size(node.json) != 2)
        reject_value(node, phrase_of(_("two numbers, as [x, y]")));
    double x = read_number(item(&node, 0), fallback.x, -LARGEST, LARGEST);
    return carom_xy(x, read_number(item(&node, 1), fallback.y, -LARGEST, LARGEST));
}

const char *read_string(Node node, const char *fallback) {
    if (!skipped(node) && !json_is_string(node.json))
        reject_value(node, phrase_of(_("text in double quotes")));
    return skipped(node) ? fallback : json_string_value(node.json);
}

/* With the values that they have on the web. */
static const struct {
    const char *name;
    Color color;
} color_names[] = {{"black", 0x000000},   {"silver", 0xC0C0C0},  {"gray", 0x808080},  {"grey", 0x808080},
                   {"white", 0xFFFFFF},   {"maroon", 0x800000},  {"red", 0xFF0000},   {"purple", 0x800080},
                   {"fuchsia", 0xFF00FF}, {"magenta", 0xFF00FF}, {"green", 0x008000}, {"lime", 0x00FF00},
                   {"olive", 0x808000},   {"yellow", 0xFFFF00},  {"navy", 0x000080},  {"blue", 0x0000FF},
                   {"teal", 0x008080},    {"aqua", 0x00FFFF},    {"cyan", 0x00FFFF},  {"orange", 0xFFA500},
                   {"pink", 0xFFC0CB},    {"brown", 0xA52A2A}};

Color read_color(Node node, Color fallback) {
    const char *code = json_is_string(node.json) ? json_string_value(node.json) : "";
    for (int i = 0; i < COUNT_OF(color_names) && !skipped(node); i++)
        if (same_name(code, color_names[i].name))
            return 0xFF000000U | color_names[i].color;
    size_t digits = code[0] == '#' ? strspn(code + 1, "0123456789abcdefABCDEF") : 0;
    if (!skipped(node) && ((digits != 3 && digits != 6) || code[digits + 1]))
        reject_value(node, phrase_of(_("a colour such as \"#ff6699\" or \"red\"")));
    if (skipped(node))
        return fallback;
    Color value = (Color)strtoul(code + 1, NULL, 16);
    return 0xFF000000U |
           (digits == 6 ? value : ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) * 0x11);
}

Phrase list_choices(const Choice *choices, int count) {
    Phrase list = {""};
    for (int i = 0; i < count; i++)
        add_to_list(&list, choices[i].name);
    return list;
}

int read_choice(Node node, int fallback, const Choice *choices, int count) {
    for (int i = 0; i < count && json_is_string(node.json); i++)
        if (same_name(json_string_value(node.json), choices[i].name))
            return i;
    if (!skipped(node))
        reject_value(node, format_text(_("one of {1}"), list_choices(choices, count).text));
    return fallback;
}

size_t read_list(Node node, size_t most) {
    if (!skipped(node) && (!json_is_array(node.json) || json_array_size(node.json) > most))
        reject_value(node, format_text(_("a list in [ ] of at most {1}"), number((double)most, 0).text));
    return skipped(node) ? 0 : json_array_size(node.json);
}

void *allocate_items(Node list, size_t count, size_t size) {
    void *items = list.reader->failed ? NULL : calloc(count + 1, size);
    if (!items)
        reject(list, no_memory());
    return items;
}

Phrase warnings_together(const Reader *reader) {
    Phrase all = reader->warnings[0];
    for (int i = 1; i < reader->warning_count && i < COUNT_OF(reader->warnings); i++)
        add_note(&all, reader->warnings[i].text);
    return all;
}

void print_warnings(const Reader *reader) {
    int untold = reader->warning_count;
    for (int i = 0; untold > 0 && i < COUNT_OF(reader->warnings); i++, untold--)
        print_problem(reader->warnings[i]);
    if (untold > 0)
        print_problem(format_text(_("warning: {1} more warnings are not shown."), number(untold, 0).text));
}
