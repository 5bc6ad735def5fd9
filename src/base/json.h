/* Typed values in and out of JSON. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/colors.h"
#include "base/keys.h"

#include <carom/vector.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* ---- json_reader.c: typed values out of JSON, with errors that name the place and what is allowed there.
 *
 * After the first error every function returns its fallback, so a caller reads on and checks once. */

#define LARGEST 1e9                      /* the largest magnitude that a person may give */
#define LARGEST_WHOLE 9007199254740991.0 /* that any JSON reader keeps exactly */

enum { MAX_LISTED = 250000 }; /* items of one list: balls, events or questions */

typedef struct Reader {
    const char *name; /* of the file */
    bool failed;
    Phrase problem;
    int warning_count;
    Phrase warnings[4]; /* the first few */
} Reader;

/* A value, and how to reach it. `json` is NULL for one that is missing. */
typedef struct Node {
    Reader *reader;
    json_t *json;
    const struct Node *parent;
    const char *key; /* NULL for an item of a list */
    size_t index;
} Node;

/* An object being read, with the keys asked of it so far. */
typedef struct Object {
    Node node;
    const char *known[64];
    size_t known_count, found;
} Object;

static inline bool point_in_range(carom_vector point) {
    return fabs(point.x) <= LARGEST && fabs(point.y) <= LARGEST;
}

static inline Node root_node(Reader *reader, json_t *json) {
    return (Node){reader, json, NULL, NULL, 0};
}

/* The result refers to *list, which must outlive it. */
Node item(const Node *list, size_t index);

/* Fails unless the node is an object. Keys match in any letter case. */
Object open_object(Node node);
Node member(Object *object, const char *key);
Node required_member(Object *object, const char *key);

/* Unlike `member`, these do not make the key a known one for close_object. */
Node peek_member(const Object *object, const char *key);
bool has_member(const Object *object, const char *key);

/* Warns of each key that was never asked for, naming the nearest that was. */
void close_object(Object *object);

/* A number, in quotes or not; or else NAN. It rejects nothing. */
double number_in(Node node);

double read_number(Node node, double fallback, double low, double high);
double read_whole(Node node, double fallback, double low, double high);
bool read_flag(Node node, bool fallback);
carom_vector read_point(Node node, carom_vector fallback);
Color read_color(Node node, Color fallback);
const char *read_string(Node node, const char *fallback);
int read_choice(Node node, int fallback, const Choice *choices, int count);

/* From 0 to `high`. One that is too small for the library is raised to its least, with a warning. */
double read_ball_radius(Node node, double fallback, double high);

/* Zeroed memory for the items of a list, or NULL after any failure. */
void *allocate_items(Node list, size_t count, size_t size);

/* The length of a list of up to `most` items. */
size_t read_list(Node node, size_t most);

/* "place is value, but must be ..." */
void reject_value(Node node, Phrase wanted);

/* "place: ..." */
void reject(Node node, Phrase why);

/* "a whole number from 1 to 9" */
Phrase range_phrase(double low, double high, bool whole);

/* "a, b, c" */
Phrase list_choices(const Choice *choices, int count);

/* How many letters must change to turn one name into the other. */
int edit_distance(const char *a, const char *b);

Phrase warnings_together(const Reader *reader);
void print_warnings(const Reader *reader);

/* ---- json_writer.c: JSON out, one key or list item to a line, so that a saved scene is easy to edit and is
 * never held whole. */

/* How much text there is, and how often each byte comes in it. is_loadable works out from these the memory
 * that reading it would take. */
typedef struct TextSize {
    size_t bytes, marks[256];
} TextSize;

/* Where the members of an object go. Each is written after a comma, so the caller writes the brace and the
 * first one. To learn of an error in writing, call ferror on the file. */
typedef struct Writer {
    FILE *file; /* NULL only measures */
    bool ok;    /* false after a lack of memory */
    TextSize size;
} Writer;

json_t *json_of_number(double value);
json_t *json_of_point(carom_vector point);
json_t *json_of_color(Color color);

/* Each takes ownership of `value`, and put_member drops it unless it is `wanted`. If memory runs out, the
 * object or list is freed and set to NULL. */
void put_member(json_t **object, bool wanted, const char *key, json_t *value);
void append_item(json_t **list, json_t *value);

/* Writes a value on one line, with no more digits than it needs, and frees it. False if it is NULL. */
bool write_json(json_t *value, FILE *file);
void write_text(Writer *out, const char *text);
void write_member(Writer *out, const char *key, json_t *value);

/* With a NULL key, only the list itself is written. */
typedef json_t *ItemMaker(const void *items, size_t index);
void write_list(Writer *out, const char *key, ItemMaker *make, const void *items, size_t count);

/* The fewest digits, of 15 to 17, that read back as the same double. */
Word exact_digits(double value);

#endif
