/* JSON out, one key or list item to a line, so that a saved scene is easy to edit and is never held whole. */
#ifndef BASE_JSON_WRITER_H
#define BASE_JSON_WRITER_H

#include "base/colors.h"

#include <carom/vector.h>

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* An object being written, whose first key is out already. Errors of writing stay on the stream. */
typedef struct Writer {
    FILE *file;
    bool ok; /* false after a lack of memory */
} Writer;

json_t *json_of_number(double value);
json_t *json_of_point(carom_vector point);
json_t *json_of_color(Color color);

/* Writes a value on one line, with no more digits than it needs, and frees it. False if it is NULL. */
bool write_json(json_t *value, FILE *file);
void write_field(Writer *out, const char *key, json_t *value);

/* With a NULL key, only the list itself is written. */
typedef json_t *ItemMaker(const void *items, size_t index);
void write_list(Writer *out, const char *key, ItemMaker *make, const void *items, size_t count);

typedef struct Digits {
    char text[32];
} Digits;

/* The fewest digits, of 15 to 17, that read back as the same double. */
Digits exact_digits(double value);

#endif
