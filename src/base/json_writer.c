#include "base/json.h"

#include <stdlib.h>
#include <string.h>

Word exact_digits(double value) {
    Word digits;
    int count = 15;
    do
        snprintf(digits.text, sizeof digits.text, "%.*g", count, value);
    while (strtod(digits.text, NULL) != value && ++count <= 17);
    return digits;
}

json_t *json_of_number(double value) {
    bool whole = value == floor(value) && fabs(value) <= LARGEST_WHOLE && (value != 0 || !signbit(value));
    return whole ? json_integer((json_int_t)value) : json_real(value);
}

json_t *json_of_point(carom_vector point) {
    return json_pack("[oo]", json_of_number(point.x), json_of_number(point.y));
}

/* Jansson writes all the reals of a value to one precision. */
static int precision_for(json_t *value, int least) { /* NOLINT(misc-no-recursion) */
    if (least < 17 && json_is_real(value))
        least = strtod(format_digits(json_real_value(value), 15).text, NULL) == json_real_value(value) ? least
                                                                                                       : 17;
    for (size_t i = 0; i < json_array_size(value); i++)
        least = precision_for(json_array_get(value, i), least);
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        least = precision_for(json_object_iter_value(at), least);
    return least;
}

/* Brackets and commas inside strings are counted too, which can only overestimate the cost of reading. */
static int write_bytes(const char *bytes, size_t size, void *writer) {
    Writer *out = writer;
    out->size.bytes += size;
    for (size_t i = 0; i < size; i++)
        out->size.marks[(unsigned char)bytes[i]]++;
    return out->file && fwrite(bytes, 1, size, out->file) != size ? -1 : 0;
}

void write_text(Writer *out, const char *text) {
    write_bytes(text, strlen(text), out);
}

static void write_value(Writer *out, json_t *value) {
    if (value)
        json_dump_callback(value, write_bytes, out,
                           JSON_ENCODE_ANY | (size_t)JSON_REAL_PRECISION(precision_for(value, 15)));
    out->ok = out->ok && value;
    json_decref(value);
}

bool write_json(json_t *value, FILE *file) {
    Writer out = {file, true};
    write_value(&out, value);
    return out.ok;
}

json_t *json_of_color(Color color) {
    return json_sprintf("#%06x", (unsigned)(color & 0xFFFFFF));
}

void put_member(json_t **object, bool wanted, const char *key, json_t *value) {
    if (!wanted) {
        json_decref(value);
    } else if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}

void append_item(json_t **list, json_t *value) {
    if (json_array_append_new(*list, value) != 0) {
        json_decref(*list);
        *list = NULL;
    }
}

static void write_key(Writer *out, const char *key) {
    write_text(out, ",\n \"");
    write_text(out, key);
    write_text(out, "\": ");
}

void write_member(Writer *out, const char *key, json_t *value) {
    write_key(out, key);
    write_value(out, value);
}

void write_list(Writer *out, const char *key, ItemMaker *make, const void *items, size_t count) {
    if (key)
        write_key(out, key);
    write_text(out, "[");
    for (size_t i = 0; i < count && out->ok && !(out->file && ferror(out->file)); i++) {
        write_text(out, i > 0 ? ",\n  " : "\n  ");
        write_value(out, make(items, i));
    }
    write_text(out, "]");
}
