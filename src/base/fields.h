/* A Field describes one member of a struct, such as a ball's mass: its key in a file, its default, its range
 * and its label. Each kind of thing in a scene has a table of them, by which it is read, saved, hashed and
 * edited. (Elsewhere, "the field" is the area in which the balls move.) */
#ifndef BASE_FIELDS_H
#define BASE_FIELDS_H

#include "base/json.h"

#include <stddef.h>

typedef enum FieldKind {
    FIELD_NUMBER,
    FIELD_WHOLE, /* an int or an int64_t */
    FIELD_FLAG,
    FIELD_CHOICE,
    FIELD_POINT,
    FIELD_MAYBE,
    FIELD_COLOR, /* a Color, or the low half of a ball's tag */
    FIELD_TEXT
} FieldKind;

/* A number that may be left out. Its value as a field is then NAN. */
typedef struct Maybe {
    bool given;
    double value;
} Maybe;

typedef struct Field { /* NOLINT(clang-analyzer-optin.performance.Padding): the order is the rows' */
    const char *name;  /* its key in a file */
    size_t offset, size;
    FieldKind kind;            /* FIELD gives these three */
    double initial, low, high; /* for a point, of both its numbers */
    const char *label;         /* in English, or NULL if nobody types it */
    const Choice *choices;     /* one for each value from `low` to `high`, at that index */

    bool (*applies)(const void *owner); /* whether this owner has the field at all; NULL for always */
    bool required;                      /* a file must give it */
    bool optional;                      /* a save leaves it out while it has its default */
    bool alias;     /* it is another name for the x or y of a point, and is not in files */
    bool cosmetic;  /* it never changes what happens, so it is not hashed */
    bool is_radius; /* of a ball, and so never between 0 and CAROM_MIN_RADIUS */

    bool in_start;  /* a change to it in mid-run is made to the start too; any setting with a label is so */
    bool generates; /* changing this setting scatters new balls */
} Field;

typedef struct Fields {
    const Field *rows;
    int count;
} Fields;

#define FIELDS(rows)                                                                                         \
    { rows, COUNT_OF(rows) }

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare */
#define FOR_EACH_FIELD(field, fields) for (const Field *field = NULL; ((field) = next_field(fields, field));)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The row after `field`, starting from NULL and ending with NULL. `fields` may be NULL, for no rows. */
static inline const Field *next_field(const Fields *fields, const Field *field) {
    ptrdiff_t index = field ? field - fields->rows + 1 : 0;
    return fields && index < fields->count ? &fields->rows[index] : NULL;
}

/* The member's own type decides the kind. An enum is a choice, so a Color and an int need FIELD_AS. */
#define FIELD_AS(Type, member, kind) offsetof(Type, member), sizeof(((Type *)0)->member), kind
/* clang-format off */
#define FIELD(Type, member)                                                                                  \
    FIELD_AS(Type, member, _Generic(((Type *)0)->member, double: FIELD_NUMBER, int64_t: FIELD_WHOLE,         \
                                    bool: FIELD_FLAG, int: FIELD_CHOICE, unsigned: FIELD_CHOICE,             \
                                    carom_vector: FIELD_POINT, Maybe: FIELD_MAYBE, char *: FIELD_TEXT))
/* clang-format on */

/* What may follow FIELD in place of the default, the least and the most. */
#define CHOICES(list, first) CHOICES_FROM(0, list, first)
#define CHOICES_FROM(low, list, first) first, low, COUNT_OF(list) - 1, .choices = (list)
#define ANY_PLACE 0, -LARGEST, LARGEST
#define ANY_SIZE 0, 0, LARGEST
#define ANY_COUNT 0, 0, 1e15

static inline int choice_count(const Field *field) {
    return (int)(field->high - field->low) + 1;
}

static inline bool field_applies(const Field *field, const void *owner) {
    return !field->applies || field->applies(owner);
}

/* NULL if there is none. */
const Field *field_named(const Fields *fields, const char *name);

/* `owner` is the struct that has the member. For a point, the value is its x, and storing sets both x and y.
 * A text has the value 0. */
double field_value(const Field *field, const void *owner);
void field_store(const Field *field, void *owner, double value);

const char *field_text(const Field *field, const void *owner);

/* Each returns false, with the reason, for what a person may not type. */
bool field_allows(const Field *field, double value, Phrase *problem);
bool field_store_text(const Field *field, void *owner, const char *words, Phrase *problem);

/* Whether it differs from its default. */
bool field_is_changed(const Field *field, const void *owner);
bool field_differs(const Field *field, const void *owner, const void *other);
void field_copy(const Field *field, void *to, const void *from);

/* ---- A whole table at once */

void fields_reset(const Fields *fields, void *owner);
void fields_hash(const Fields *fields, const void *owner, uint64_t *hash);

/* Whether every value is in the range that a file may give. */
bool fields_in_range(const Fields *fields, const void *owner);

/* A field that the object leaves out keeps the value that it has. */
void fields_read(const Fields *fields, void *owner, Object *object);

/* Adds the values to `object`, and returns it; or without memory frees it, and returns NULL. */
json_t *fields_to_json(const Fields *fields, const void *owner, json_t *object);

#endif
