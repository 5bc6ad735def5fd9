/* Changing the tree: inserting, splitting, removing, and building it afresh. */
#include "tree.h"

#include "../base/sort.h"

#include <string.h>

/* Beyond any coordinate, so that an empty slot meets nothing. */
static const carom_bounds no_bounds = {{1e30F, 1e30F, -1e30F, -1e30F}};

typedef struct tree_child {
    carom_bounds bounds;
    carom_link link;
} tree_child;

static void set_bounds(carom_tree *tree, uint32_t place, carom_bounds bounds) {
    for (int side = 0; side < SIDES; side++)
        tree->nodes.items[place / FANOUT].sides[side][place % FANOUT] = bounds.sides[side];
}

static carom_bounds bounds_of_node(const carom_node *node) {
    carom_bounds all = no_bounds;
    for (int slot = 0; slot < FANOUT; slot++) {
        for (int side = MIN_X; side <= MIN_Y; side++) {
            all.sides[side] =
                node->sides[side][slot] < all.sides[side] ? node->sides[side][slot] : all.sides[side];
            all.sides[side + 2] = node->sides[side + 2][slot] > all.sides[side + 2]
                                      ? node->sides[side + 2][slot]
                                      : all.sides[side + 2];
        }
    }
    return all;
}

static void set_child(carom_tree *tree, uint32_t place, tree_child child) {
    carom_node *node = &tree->nodes.items[place / FANOUT];
    node->children[place % FANOUT] = child.link;
    set_bounds(tree, place, child.bounds);
    *(node->height == 0 ? &tree->places.items[child.link.entry.part]
                        : &tree->nodes.items[child.link.node].place) = place;
}

static tree_child child_at(const carom_tree *tree, uint32_t place) {
    return (tree_child){bounds_at(tree, place), tree->nodes.items[place / FANOUT].children[place % FANOUT]};
}

static tree_child fill_node(carom_tree *tree, uint32_t index, const tree_child *children, uint32_t count) {
    tree->nodes.items[index].count = (uint16_t)count;
    for (uint32_t slot = 0; slot < FANOUT; slot++)
        if (slot < count)
            set_child(tree, index * FANOUT + slot, children[slot]);
        else
            set_bounds(tree, index * FANOUT + slot, no_bounds);
    return (tree_child){bounds_of_node(&tree->nodes.items[index]), {.node = index}};
}

/* There is room for it already. */
static tree_child new_node(carom_tree *tree, int height, const tree_child *children, uint32_t count) {
    uint32_t index = tree->first_free != NOWHERE ? tree->first_free : tree->node_count++;
    assert((index + 1) * sizeof(carom_node) <= tree->nodes.raw.bytes);
    if (index == tree->first_free)
        tree->first_free = tree->nodes.items[index].place;
    tree->nodes.items[index].height = (uint16_t)height;
    tree->nodes.items[index].place = NOWHERE;
    return fill_node(tree, index, children, count);
}

static void free_node(carom_tree *tree, uint32_t index) {
    tree->nodes.items[index].place = tree->first_free;
    tree->first_free = index;
}

static void refit(carom_tree *tree, uint32_t index) {
    for (uint32_t place; (place = tree->nodes.items[index].place) != NOWHERE; index = place / FANOUT) {
        carom_bounds bounds = bounds_of_node(&tree->nodes.items[index]);
        if (bounds_hold(bounds, bounds_at(tree, place)) && bounds_hold(bounds_at(tree, place), bounds))
            return;
        set_bounds(tree, place, bounds);
    }
}

/* Sorts by their middles, along the axis on which those are most spread. `order` has room for twice `count`,
 * and `spare` for `count`. */
static void sort_children(tree_child *children, size_t count, uint64_t *order, tree_child *spare) {
    carom_box middles = empty_box();
    for (size_t i = 0; i < count; i++) {
        const float *sides = children[i].bounds.sides;
        carom_vector middle = {(double)sides[MIN_X] + sides[MAX_X], (double)sides[MIN_Y] + sides[MAX_Y]};
        middles = box_union(middles, point_box(middle));
    }
    carom_vector spread = carom_subtract(middles.max, middles.min);
    int axis = spread.y > spread.x;
    double per_unit = 0x1p22 / greater(vector_magnitude(spread), NO_LENGTH);
    for (size_t i = 0; i < count; i++) {
        const float *sides = children[i].bounds.sides;
        order[i] = keyed(
            (uint32_t)(((double)sides[axis] + sides[axis + 2] - (axis ? middles.min.y : middles.min.x)) *
                       per_unit),
            (uint32_t)i);
    }
    carom_sort_by_key(order, order + count, count);
    memcpy(spare, children, count * sizeof *spare);
    for (size_t i = 0; i < count; i++)
        children[i] = spare[value_of(order[i])];
}

/* A full node is split in two, and the second half goes to its parent in turn. */
static void add_child(carom_tree *tree, uint32_t index, tree_child child) {
    enum { ALL = FANOUT + 1, HALF = ALL / 2 };
    while (tree->nodes.items[index].count == FANOUT) {
        const carom_node *node = &tree->nodes.items[index];
        tree_child all[ALL] = {child};
        for (uint32_t slot = 0; slot < FANOUT; slot++)
            all[slot + 1] = child_at(tree, index * FANOUT + slot);
        sort_children(all, ALL, (uint64_t[2 * ALL]){0}, (tree_child[ALL]){{{{0}}, {0}}});
        tree_child kept = fill_node(tree, index, all, HALF);
        child = new_node(tree, node->height, all + HALF, ALL - HALF);
        tree->changes++;
        if (node->place == NOWHERE)
            tree->root = new_node(tree, node->height + 1, &kept, 1).link.node;
        set_bounds(tree, node->place, kept.bounds);
        index = node->place / FANOUT;
    }
    set_child(tree, index * FANOUT + tree->nodes.items[index].count++, child);
    refit(tree, index);
}

/* The child whose perimeter would grow least; of equals, the smallest. */
static uint32_t best_child(const carom_node *node, carom_bounds bounds) {
    float costs[FANOUT];
    for (int slot = 0; slot < FANOUT; slot++) {
        float cost = 0;
        for (int side = MIN_X; side <= MIN_Y; side++) {
            float before = node->sides[side][slot] - bounds.sides[side];
            float after = bounds.sides[side + 2] - node->sides[side + 2][slot];
            cost += (before > 0 ? before : 0) + (after > 0 ? after : 0) +
                    (node->sides[side + 2][slot] - node->sides[side][slot]) / 64;
        }
        costs[slot] = cost;
    }
    int best = 0;
    for (int slot = 1; slot < node->count; slot++)
        best = costs[slot] < costs[best] ? slot : best;
    return node->children[best].node;
}

static bool make_room_to_split(carom_tree *tree, carom_memory *memory) {
    size_t height = tree->count > 0 ? tree->nodes.items[tree->root].height : 0;
    return RESERVE(memory, tree->nodes, tree->node_count + height + 2);
}

static void insert_entry(carom_tree *tree, tree_child entry) {
    if (tree->count++ == 0) {
        tree->node_count = 0;
        tree->first_free = NOWHERE;
        tree->root = new_node(tree, 0, &entry, 1).link.node;
        return;
    }
    uint32_t index = tree->root;
    while (tree->nodes.items[index].height > 0)
        index = best_child(&tree->nodes.items[index], entry.bounds);
    add_child(tree, index, entry);
}

static void remove_entry(carom_tree *tree, uint32_t part) {
    uint32_t place = tree->places.items[part];
    assert(place != NOWHERE && child_at(tree, place).link.entry.part == part);
    tree->places.items[part] = NOWHERE;
    if (--tree->count == 0)
        return;
    while (tree->nodes.items[place / FANOUT].count == 1) {
        uint32_t emptied = place / FANOUT;
        place = tree->nodes.items[emptied].place;
        free_node(tree, emptied);
    }
    uint32_t last = place - place % FANOUT + --tree->nodes.items[place / FANOUT].count;
    if (last != place)
        set_child(tree, place, child_at(tree, last));
    set_bounds(tree, last, no_bounds);
    refit(tree, place / FANOUT);
}

bool carom_tree_insert(carom_tree *tree, carom_memory *memory, carom_entry entry, carom_bounds bounds) {
    if (!RESERVE(memory, tree->places, (size_t)entry.part + 1) || !make_room_to_split(tree, memory))
        return false;
    while (tree->part_limit <= entry.part)
        tree->places.items[tree->part_limit++] = NOWHERE;
    insert_entry(tree, (tree_child){bounds, {.entry = entry}});
    tree->changes++;
    return true;
}

void carom_tree_remove(carom_tree *tree, uint32_t part) {
    remove_entry(tree, part);
    tree->changes++;
}

void carom_tree_move(carom_tree *tree, carom_memory *memory, uint32_t part, carom_bounds bounds) {
    uint32_t place = tree->places.items[part];
    uint32_t above = tree->nodes.items[place / FANOUT].place;
    if (above == NOWHERE || bounds_hold(bounds_at(tree, above), bounds) ||
        !make_room_to_split(tree, memory)) {
        set_bounds(tree, place, bounds);
        refit(tree, place / FANOUT);
    } else {
        tree_child moved = {bounds, child_at(tree, place).link};
        remove_entry(tree, part);
        insert_entry(tree, moved);
    }
}

typedef struct tree_builder {
    carom_tree *tree;
    carom_memory memory;
    BUFFER(tree_child) entries, spare;
    BUFFER(uint64_t) order;
} tree_builder;

/* Halves the entries again and again into runs of `each`, and adds a subtree of that height for each run. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void build_subtrees(tree_builder *b, tree_child *entries, size_t count, size_t each, int height,
                           tree_child **made) {
    if (count > each) {
        size_t first = ((count + each - 1) / each + 1) / 2 * each;
        sort_children(entries, count, b->order.items, b->spare.items);
        build_subtrees(b, entries, first, each, height, made);
        build_subtrees(b, entries + first, count - first, each, height, made);
    } else if (height == 0) {
        *(*made)++ = new_node(b->tree, 0, entries, (uint32_t)count);
    } else {
        tree_child children[FANOUT];
        tree_child *end = children;
        build_subtrees(b, entries, count, each / FANOUT, height - 1, &end);
        *(*made)++ = new_node(b->tree, height, children, (uint32_t)(end - children));
    }
}

void carom_tree_rebuild_if_due(carom_tree *tree, carom_memory *memory) {
    size_t count = tree->count;
    if (tree->changes <= count / 4 + 4 * FANOUT || count == 0)
        return;
    tree->changes = 0;
    int height = 0;
    size_t capacity = FANOUT;
    for (; capacity < count; capacity *= FANOUT)
        height++;
    tree_builder b = {.tree = tree, .memory = {memory->allocator, NULL}};
    if (RESERVE(&b.memory, b.entries, count) && RESERVE(&b.memory, b.spare, count) &&
        RESERVE(&b.memory, b.order, 2 * count) &&
        RESERVE(memory, tree->nodes, count / (FANOUT - 1) + (size_t)height + 1)) {
        for (size_t part = 0, listed = 0; part < tree->part_limit; part++)
            if (tree->places.items[part] != NOWHERE)
                b.entries.items[listed++] = child_at(tree, tree->places.items[part]);
        tree->node_count = 0;
        tree->first_free = NOWHERE;
        tree_child root = {no_bounds, {0}};
        build_subtrees(&b, b.entries.items, count, capacity, height, &(tree_child *){&root});
        tree->root = root.link.node;
    }
    carom_release(b.memory, NULL);
}
