/* A bounding volume hierarchy, kept balanced as an R-tree. A node holds the boxes of eight children, as
 * floats that are rounded outward, so that all eight are tested at once. Its shape changes the cost of a
 * search, never the answer. */
#ifndef CAROM_SPACE_TREE_H
#define CAROM_SPACE_TREE_H

#include "../base/buffer.h"
#include "../base/numbers.h"

#include <stdint.h>

enum { FANOUT = 8 };
enum { MIN_X, MIN_Y, MAX_X, MAX_Y, SIDES };

#define NOWHERE UINT32_MAX

typedef struct carom_bounds {
    float sides[SIDES];
} carom_bounds;

/* The tree holds parts. It names each one's item too, so that a search can fetch the two at once. */
typedef struct carom_entry {
    uint32_t part, item;
} carom_entry;

typedef union carom_link {
    uint32_t node;
    carom_entry entry; /* at height 0 */
} carom_link;

/* A "place" is a node's index times FANOUT, plus a slot in it. */
typedef struct carom_node {
    float sides[SIDES][FANOUT];
    carom_link children[FANOUT];
    uint32_t place; /* in its parent; for a free node, the next free one */
    uint16_t count, height;
} carom_node;

typedef struct carom_tree {
    BUFFER(carom_node) nodes;
    BUFFER(uint32_t) places; /* of each part */
    uint32_t root, node_count, first_free;
    size_t count, part_limit; /* of parts, and one more than the highest there has been */
    size_t changes;           /* since it was last built afresh */
} carom_tree;

/* Converts to floats, with enough added to the margin that rounding cannot shrink the box. */
static inline carom_bounds bounds_around(carom_box box, double margin) {
    box = box_grown(box, margin + 0x1p-23 * box_magnitude(box));
    return (carom_bounds){{(float)box.min.x, (float)box.min.y, (float)box.max.x, (float)box.max.y}};
}

static inline bool bounds_hold(carom_bounds outer, carom_bounds inner) {
    return (outer.sides[MIN_X] <= inner.sides[MIN_X]) & (outer.sides[MIN_Y] <= inner.sides[MIN_Y]) &
           (outer.sides[MAX_X] >= inner.sides[MAX_X]) & (outer.sides[MAX_Y] >= inner.sides[MAX_Y]);
}

static inline carom_bounds bounds_at(const carom_tree *tree, uint32_t place) {
    const carom_node *node = &tree->nodes.items[place / FANOUT];
    uint32_t slot = place % FANOUT;
    return (carom_bounds){{node->sides[MIN_X][slot], node->sides[MIN_Y][slot], node->sides[MAX_X][slot],
                           node->sides[MAX_Y][slot]}};
}

static inline carom_bounds tree_bounds_of(const carom_tree *tree, uint32_t part) {
    return bounds_at(tree, tree->places.items[part]);
}

static inline carom_box tree_box_of(const carom_tree *tree, uint32_t part) {
    carom_bounds b = tree_bounds_of(tree, part);
    return (carom_box){{b.sides[MIN_X], b.sides[MIN_Y]}, {b.sides[MAX_X], b.sides[MAX_Y]}};
}

/* False without memory, and the tree is then as it was. */
bool carom_tree_insert(carom_tree *tree, carom_memory *memory, carom_entry entry, carom_bounds bounds);
void carom_tree_remove(carom_tree *tree, uint32_t part);

/* These two cannot fail: without memory, the tree only gets slower. The second builds it afresh after many
 * changes, which leave it badly shaped. */
void carom_tree_move(carom_tree *tree, carom_memory *memory, uint32_t part, carom_bounds bounds);
void carom_tree_rebuild_if_due(carom_tree *tree, carom_memory *memory);

/* Calls `visit` for each entry whose bounds meet `box` as it makes the share *time of `move`, roughly nearest
 * first. `visit` may lower *time, and below 0 that ends the search. */
typedef void carom_tree_visitor(void *context, carom_entry entry);
void carom_tree_search(const carom_tree *tree, carom_box box, carom_vector move, const double *time,
                       carom_tree_visitor *visit, void *context);

/* The same for a box at rest. */
static inline void tree_find(const carom_tree *tree, carom_box box, carom_tree_visitor *visit,
                             void *context) {
    carom_tree_search(tree, box, carom_xy(0, 0), &(double){0}, visit, context);
}

#endif
