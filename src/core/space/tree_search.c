/* Searching the tree, with a box at rest or on the move. */
#include "tree_tests.h"

/* A tree this high would have had more entries than there are ids. */
enum { MOST_HEIGHT = 32 };

/* Lists the places of the slots in a mask of four, with no branch, and returns how many. It writes four. */
static inline unsigned list_places(uint32_t first, unsigned mask, uint32_t *places) {
    static const uint32_t slots[16][4] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                          {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                          {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    uint32_t four[4];
    for (int i = 0; i < 4; i++)
        four[i] = first + slots[mask][i];
    memcpy(places, four, sizeof four);
    return counts[mask];
}

static inline unsigned list_children(const carom_node *nodes, uint32_t index, carom_bounds box,
                                     uint32_t *places) {
    unsigned mask = children_at_rest(&nodes[index], box);
    unsigned count = list_places(index * FANOUT, mask & 15, places);
    return count + list_places(index * FANOUT + 4, mask >> 4, places + count);
}

/* Up to FANOUT nodes of one height are fetched and tested side by side. `met` holds the places that are still
 * to come at each height. */
static inline void search_at_rest(const carom_tree *tree, carom_bounds box, const double *time,
                                  carom_tree_visitor *visit, void *context) {
    uint32_t met[MOST_HEIGHT][FANOUT * FANOUT + 4];
    unsigned counts[MOST_HEIGHT];
    const carom_node *nodes = tree->nodes.items;
    int top = nodes[tree->root].height;
    counts[top] = list_children(nodes, tree->root, box, met[top]);
    for (int height = top; height <= top;) {
        if (height == 0) {
            for (unsigned i = 0; i < counts[0] && *time >= 0; i++)
                visit(context, nodes[met[0][i] / FANOUT].children[met[0][i] % FANOUT].entry);
            height = *time < 0 ? MOST_HEIGHT : 1;
        } else if (counts[height] == 0) {
            height++;
        } else {
            unsigned end = counts[height];
            unsigned found = 0;
            counts[height] = end > FANOUT ? end - FANOUT : 0;
            for (const uint32_t *place = met[height] + counts[height]; place < met[height] + end; place++)
                found += list_children(nodes, nodes[*place / FANOUT].children[*place % FANOUT].node, box,
                                       met[height - 1] + found);
            counts[--height] = found;
        }
    }
}

/* Depth first, and nearest first. `stack` holds the nodes above that still have children to come. */
static inline void search_on_the_way(const carom_tree *tree, slab_test test, const double *time,
                                     carom_tree_visitor *visit, void *context) {
    struct {
        child_keys keys;
        const carom_node *node;
    } stack[MOST_HEIGHT];
    float limit = key_of_time((float)*time, FANOUT - 1);
    const carom_node *node = &tree->nodes.items[tree->root];
    child_keys keys = children_on_the_way(node, &test);
    assert(node->height < MOST_HEIGHT);
    for (int depth = 0;;) {
        while (!has_key_up_to(&keys, limit)) {
            if (depth == 0)
                return;
            depth--;
            keys = stack[depth].keys;
            node = stack[depth].node;
        }
        carom_link child = node->children[take_nearest(&keys)];
        if (node->height > 0) {
            stack[depth].keys = keys;
            stack[depth].node = node;
            depth += has_key_up_to(&keys, limit);
            node = &tree->nodes.items[child.node];
            keys = children_on_the_way(node, &test);
        } else {
            visit(context, child.entry);
            if (*time < 0)
                return;
            limit = key_of_time((float)*time, FANOUT - 1);
        }
    }
}

void carom_tree_search(const carom_tree *tree, carom_box box, carom_vector move, const double *time,
                       carom_tree_visitor *visit, void *context) {
    double length = vector_magnitude(move);
    if (tree->count == 0 || !(box_magnitude(box) + length < 1e20))
        return;
    if (length * *time == 0) {
        search_at_rest(tree, bounds_around(box, 0), time, visit, context);
        return;
    }
    carom_bounds own = bounds_around(box, 0x1p-20 * length + 1e-20); /* room for the rounding of the times */
    slab_test test;
    for (int axis = 0; axis < 2; axis++) {
        double along = axis ? move.y : move.x;
        test.near[axis] = axis + 2 * (copysign(1, along) < 0);
        test.lead[axis] = own.sides[test.near[axis] ^ 2];
        test.trail[axis] = own.sides[test.near[axis]];
        test.per_move[axis] = 1 / (float)copysign(greater(fabs(along), 1e-30), along);
    }
    search_on_the_way(tree, test, time, visit, context);
}
