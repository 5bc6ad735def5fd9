/* Typed values out of JSON, with errors that name the place and what is allowed there.
 *
 * After the first error every function returns its fallback, so a caller reads on and checks once. */
#ifndef BASE_JSON_READER_H
#define BASE_JSON_READER_H

#include "base/colors.h"
#include "base/keys.h"

#include <carom/vector.h>

#include <jansson.h>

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
typedef struct Fields {
    Node node;
    const char *known[64];
    size_t known_count, found;
} Fields;

static inline bool point_in_range(carom_vector point) {
    return fabs(point.x) <= LARGEST && fabs(point.y) <= LARGEST;
}

static inline Node root_node(Reader *reader, json_t *json) {
    return (Node){reader, json, NULL, NULL, 0};
}

/* The result refers to *list, which must outlive it. */
Node item(const Node *list, size_t index);

/* Fails unless the node is an object. Keys match in any letter case. */
Fields open_fields(Node node);
Node field(Fields *fields, const char *key);
Node required_field(Fields *fields, const char *key);

/* Warns of each key that was never asked for, naming the nearest that was. */
void close_fields(Fields *fields);

/* A number, in quotes or not; or else NAN. It rejects nothing. */
double number_in(Node node);

double read_number(Node node, double fallback, double low, double high);
double read_whole(Node node, double fallback, double low, double high);
bool read_flag(Node node, bool fallback);
carom_vector read_point(Node node, carom_vector fallback);
Color read_color(Node node, Color fallback);
const char *read_string(Node node, const char *fallback);
int read_choice(Node node, int fallback, const Choice *choices, int count);

/* Any number within the range that a person may give. */
double read_coordinate(Fields *fields, const char *key, double fallback);

/* Zeroed memory for the items of a list, or NULL after any failure. */
void *allocate_items(Node list, size_t count, size_t size);

/* The length of a list of up to `most` items. */
size_t read_list(Node node, size_t most);

/* "place is value, but must be ..." */
void reject_value(Node node, Phrase wanted);

/* "place: ..." */
void reject(Node node, Phrase why);

/* "a, b, c" */
Phrase list_choices(const Choice *choices, int count);

/* How many letters must change to turn one name into the other. */
int edit_distance(const char *a, const char *b);

Phrase warnings_together(const Reader *reader);
void print_warnings(const Reader *reader);

#endif
