/* A setting names one field of a scene's struct. That is enough to give it a default and to read, write and
 * hash it. With a label and a key it is a control too. */
#ifndef BASE_FIELDS_H
#define BASE_FIELDS_H

#include "base/json.h"

#include <stddef.h>

typedef enum FieldKind { FIELD_NUMBER, FIELD_WHOLE, FIELD_FLAG, FIELD_CHOICE, FIELD_POINT } FieldKind;

struct Scene;

typedef struct Field {         /* NOLINT(clang-analyzer-optin.performance.Padding): the order is the rows' */
    const char *name;          /* in a scene file; NULL for a control on part of another setting */
    size_t offset;             /* FIELD gives this */
    FieldKind kind;            /* and this */
    double initial, low, high; /* for a point, of both its numbers */
    const Choice *choices;     /* one for each value from `low` to `high`, at that index */

    TextId label;
    Key more, less;      /* with no `less`, it is Shift and `more` */
    double from, to, by; /* what the control offers; with no `by` it goes 1, 2, 5, 10 */
    bool kept;           /* it is part of the set-up, as every control is, and no running state */
    bool cosmetic;       /* it changes what is shown or what a step costs, never what happens */
    bool generates;      /* changing it makes new balls */
    bool is_radius;      /* of a ball, and so never between 0 and CAROM_MIN_RADIUS */
    bool in_code;        /* its control is in the code view, beside the line marked as the cure */
    uint8_t since; /* the format version that added it, if not 1: it is saved and hashed only when changed */
    bool (*listed)(const struct Scene *scene); /* in the sidebar, or NULL for always. Its key works anyway */
    bool implied;                              /* by a list of them, so that it is not saved beside one */
} Field;

/* The field's own type decides the kind of setting, and any other type does not compile. A choice is an enum.
 */
/* clang-format off */
#define FIELD(Type, member)                                                                                  \
    offsetof(Type, member),                                                                                  \
    _Generic(((Type *)0)->member, double: FIELD_NUMBER, int64_t: FIELD_WHOLE, bool: FIELD_FLAG,        \
             int: FIELD_CHOICE, unsigned: FIELD_CHOICE, carom_vector: FIELD_POINT)
/* clang-format on */

/* What may follow FIELD in place of the default, the least and the most. */
#define CHOICES(list, first) CHOICES_FROM(0, list, first)
#define CHOICES_FROM(low, list, first) first, low, COUNT_OF(list) - 1, list
#define ANY_PLACE 0, -LARGEST, LARGEST
#define ANY_COUNT 0, 0, 1e15

static inline int choice_count(const Field *setting) {
    return (int)(setting->high - setting->low) + 1;
}

/* `state` is the scene's struct. A point gives its x, and takes the value for both its numbers. */
double field_value(const Field *setting, const void *state);
void field_store(const Field *setting, void *state, double value);

bool field_is_changed(const Field *setting, const void *state);
bool field_differs(const Field *setting, const void *state, const void *other);
void field_copy(const Field *setting, void *to, const void *from);
void field_hash(const Field *setting, const void *state, uint64_t *hash);
void field_read(const Field *setting, void *state, Object *object);
void field_write(const Field *setting, const void *state, Writer *out);
bool field_in_range(const Field *setting, const void *state);

#endif
