/* The inside of a space. It is laid out to be small: a tile or a circle takes an item, a part and a slot in
 * the tree. */
#ifndef CAROM_SPACE_STORAGE_H
#define CAROM_SPACE_STORAGE_H

#include <carom/circle.h>

#include "level.h"
#include "tree.h"

typedef struct carom_pose {
    carom_vector position, direction;
} carom_pose;

/* An id is keyed(serial, index). */
typedef struct stored_item {
    carom_pose pose;
    double degrees, spin, restitution;
    carom_vector velocity; /* of a pushable one: its whole move during an advance, and otherwise 0 */
    uint64_t tag;
    uint32_t layers, mask;
    uint32_t serial;     /* 0 in a free one */
    unsigned first : 27; /* of its parts; in a free one, the next free one */
    unsigned one_way : 1, pushable : 1, crushed : 1, listed : 1;
} stored_item;

enum { NO_INDEX = (1 << 27) - 1 };

typedef struct stored_corner {
    carom_vector point, normal;
} stored_corner;

/* In its item's own frame. */
typedef struct stored_part {
    union {
        carom_box box;       /* PART_BOX: upright, with no radius */
        carom_circle circle; /* PART_CIRCLE */
        struct {
            double radius;
            uint32_t first;
        } corners; /* PART_CORNERS */
    } form;
    uint32_t item; /* NO_INDEX in a free one */
    uint32_t next; /* of the same item, or the next free one */
    uint8_t kind, count;
    bool dirty; /* its bounds in the tree, or its layers, have changed since touches were last asked for */
    uint8_t moved_in; /* the value of touches.round when it last moved */
} stored_part;

enum { PART_BOX, PART_CIRCLE, PART_CORNERS };

/* Two parts whose bounds in the tree meet. */
typedef struct part_pair {
    uint32_t a, b;
    bool touching;
} part_pair;

/* What an advance has found out about a pushable item. */
typedef struct rider_state {
    carom_vector shove; /* the part of its move that is due to being pushed, and not carried */
    bool stays;         /* it was crushed before this advance, and still is */
    bool queued;
    bool grips;      /* it is in a jam, which is being worked out again */
    bool held;       /* it goes less far than it was pushed or carried */
    uint8_t changes; /* of its move, in this pass */
} rider_state;

static inline bool was_pushed(const rider_state *rider) {
    return vector_magnitude(rider->shove) > 0;
}

/* An item that waits for its ride. The lowest `rank` goes first. */
typedef struct rider_turn {
    double rank;
    uint32_t index;
} rider_turn;

struct carom_space {
    carom_memory memory;
    BUFFER(stored_item) items;
    BUFFER(stored_part) parts;
    BUFFER(stored_corner) corners;
    BUFFER(uint32_t) active; /* the `listed` items: all that move or are pushable, and some that were */
    uint32_t item_count, part_count, corner_count, active_count; /* free ones included */
    uint32_t free_item, free_part, free_corners[CAROM_MAX_CORNERS + 1];
    uint32_t serial;
    carom_tree tree; /* of the parts */

    struct {                         /* touches.c */
        BUFFER(carom_bounds) bounds; /* of each part, not fattened */
        BUFFER(uint32_t) dirty;      /* the dirty parts. If they do not fit, every part is looked at */
        BUFFER(part_pair) pairs;
        BUFFER(carom_touch) list, merged;
        BUFFER(uint64_t) order;
        size_t bound_count, dirty_count, pair_count, count;
        uint8_t round; /* counts the calls of carom_space_touches */
    } touches;
    BUFFER(rider_state) riders; /* advance.c: by the index of the item */
    BUFFER(rider_turn) turns;
    BUFFER(carom_shape) mover; /* moves.c: the parts of the item that is being moved */
};

static inline carom_id id_of(const carom_space *space, uint32_t index) {
    return (carom_id)space->items.items[index].serial << 32 | index;
}

/* NULL for a stale id. */
static inline stored_item *item_named(const carom_space *space, carom_id id) {
    uint32_t index = (uint32_t)id;
    return id >> 32 && index < space->item_count && id_of(space, index) == id ? &space->items.items[index]
                                                                              : NULL;
}

static inline bool filter_sees(carom_filter filter, const carom_space *space, uint32_t item) {
    return space->items.items[item].layers & filter.mask && id_of(space, item) != filter.ignore;
}

static inline bool is_moving(const stored_item *item) {
    return item->velocity.x != 0 || item->velocity.y != 0 || item->spin != 0;
}

/* carom_direction to within a rounding error, and several times as fast: the same Taylor series, with its
 * coefficients worked out beforehand. */
static inline carom_vector pose_direction(double degrees) {
    static const double terms[][2] = {{1.0 / 355687428096000, 1.0 / 20922789888000},
                                      {-1.0 / 1307674368000, -1.0 / 87178291200},
                                      {1.0 / 6227020800, 1.0 / 479001600},
                                      {-1.0 / 39916800, -1.0 / 3628800},
                                      {1.0 / 362880, 1.0 / 40320},
                                      {-1.0 / 5040, -1.0 / 720},
                                      {1.0 / 120, 1.0 / 24},
                                      {-1.0 / 6, -1.0 / 2},
                                      {1, 1}};
    int64_t quarters = (int64_t)(degrees * (1.0 / 90) + copysign(0.5, degrees));
    double angle = (degrees - 90 * (double)quarters) * RADIANS_PER_DEGREE;
    double sums[2] = {0, 0};
    for (int i = 0; i < 9; i++)
        for (int k = 0; k < 2; k++)
            sums[k] = sums[k] * (angle * angle) + terms[i][k];
    const double round[] = {sums[1], -sums[0] * angle, -sums[1], sums[0] * angle};
    return carom_xy(round[quarters & 3], round[(quarters + 3) & 3]);
}

/* Where its velocity and spin will have taken it. */
static inline carom_pose pose_after(const stored_item *item, double seconds) {
    return (carom_pose){carom_add_scaled(item->pose.position, item->velocity, seconds),
                        item->spin * seconds != 0 ? pose_direction(item->degrees + item->spin * seconds)
                                                  : item->pose.direction};
}

static inline carom_vector posed(carom_pose pose, carom_vector point) {
    return carom_add(pose.position, turned(point, pose.direction));
}

static inline bool is_tile(const stored_part *part, const stored_item *item) {
    return part->kind == PART_BOX && item->degrees == 0;
}

#define FOR_EACH_PART(index, space, item)                                                                    \
    for (uint32_t index = (item)->first; (index) != NO_INDEX;                                                \
         (index) =                                                                                           \
             (space)->parts.items[index].next) /* NOLINT(bugprone-macro-parentheses): a name to declare */

/* ---- parts.c */

void carom_pose_part(const carom_space *space, const stored_part *part, carom_pose pose, carom_shape *shape);

/* Puts a part in front of the item's others. */
carom_status carom_add_part(carom_space *space, uint32_t item, const carom_shape *shape);
void carom_remove_parts(carom_space *space, stored_item *item);

/* Brings the tree up to date with an item that has just moved by `moved`, and with where it will go in the
 * next `seconds`. */
void carom_update_bounds(carom_space *space, const stored_item *item, carom_vector moved, double seconds);

/* Around all the places that a part passes through in that time. */
carom_box carom_swept_bounds(const carom_space *space, const stored_part *part, double seconds);

void carom_mark_dirty(carom_space *space, uint32_t part);

/* ---- view.c */

/* How a rider sees the other pushable items. advance.c explains the passes. */
typedef enum ride_pass {
    PASS_PUSH, /* those that are pushed toward it are solid */
    PASS_HOLD, /* all are solid, but none pushes it */
    PASS_JAM   /* the same, and the items that move by themselves are left out */
} ride_pass;

/* Whether one pushable item is on top of another, from the normal that runs from the first to the second. */
static inline bool is_on_top(carom_vector normal) {
    return normal.y >= fabs(normal.x);
}

/* A space as a level. */
typedef struct carom_view {
    carom_level level;
    const carom_space *space;
    carom_filter filter;
    carom_id only; /* unless it is 0, no other item is seen */
    bool two_way;  /* one-way items count as solid */

    bool walking;
    carom_box
        start; /* of a walker. A crushed item that it starts in is left out, and does not push it aside */

    double seconds;      /* of the advance that is under way, or 0 */
    double from, length; /* the stretch of it that the pieces drift for */
    carom_vector focus;  /* all of a turning item is taken to move as its point here does */
    bool thickens;       /* the mover is a point or a segment: see thicken */
    carom_vector carry;  /* the mover's own drift */
    ride_pass pass;
} carom_view;

carom_view carom_view_of(const carom_space *space, carom_filter filter);

/* How far the item's point at `place` moves in the view's stretch of time. */
carom_vector carom_drift(const carom_view *view, const stored_item *item, carom_vector place);

#endif
