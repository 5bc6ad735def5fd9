/* Searching the tree, with a box at rest or on the move. */
#include "tree.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* A tree this high would have had more entries than there are ids. */
enum { MOST_WAITING = 32 * FANOUT };

/* The slab test: on each axis the box meets a child between two times, and must do so on both at once. */
typedef struct slab_test {
    float lead[2], trail[2]; /* the box's own sides */
    float per_move[2];
    int near[2]; /* the child's side that is met first */
} slab_test;

#ifdef __SSE2__
static inline unsigned children_at_rest(const carom_node *node, carom_bounds box) {
    unsigned mask = 0;
    for (int first = 0; first < FANOUT; first += 4) {
        __m128 meets = _mm_castsi128_ps(_mm_set1_epi32(-1));
        for (int axis = 0; axis < 2; axis++) {
            meets = _mm_and_ps(meets, _mm_cmple_ps(_mm_loadu_ps(&node->sides[axis][first]),
                                                   _mm_set1_ps(box.sides[axis + 2])));
            meets = _mm_and_ps(meets, _mm_cmpge_ps(_mm_loadu_ps(&node->sides[axis + 2][first]),
                                                   _mm_set1_ps(box.sides[axis])));
        }
        mask |= (unsigned)_mm_movemask_ps(meets) << first;
    }
    return mask;
}

static inline unsigned children_on_the_way(const carom_node *node, const slab_test *test, float limit,
                                           float times[FANOUT]) {
    unsigned mask = 0;
    for (int first = 0; first < FANOUT; first += 4) {
        __m128 entry = _mm_setzero_ps();
        __m128 leave = _mm_set1_ps(limit);
        for (int axis = 0; axis < 2; axis++) {
            __m128 per_move = _mm_set1_ps(test->per_move[axis]);
            entry =
                _mm_max_ps(entry, _mm_mul_ps(_mm_sub_ps(_mm_loadu_ps(&node->sides[test->near[axis]][first]),
                                                        _mm_set1_ps(test->lead[axis])),
                                             per_move));
            leave = _mm_min_ps(leave,
                               _mm_mul_ps(_mm_sub_ps(_mm_loadu_ps(&node->sides[test->near[axis] ^ 2][first]),
                                                     _mm_set1_ps(test->trail[axis])),
                                          per_move));
        }
        _mm_storeu_ps(times + first, entry);
        mask |= (unsigned)_mm_movemask_ps(_mm_cmple_ps(entry, leave)) << first;
    }
    return mask;
}
#else
static inline unsigned children_at_rest(const carom_node *node, carom_bounds box) {
    unsigned mask = 0;
    for (int slot = 0; slot < FANOUT; slot++)
        mask |= (unsigned)((node->sides[MIN_X][slot] <= box.sides[MAX_X]) &
                           (node->sides[MAX_X][slot] >= box.sides[MIN_X]) &
                           (node->sides[MIN_Y][slot] <= box.sides[MAX_Y]) &
                           (node->sides[MAX_Y][slot] >= box.sides[MIN_Y]))
                << slot;
    return mask;
}

static inline unsigned children_on_the_way(const carom_node *node, const slab_test *test, float limit,
                                           float times[FANOUT]) {
    unsigned mask = 0;
    for (int slot = 0; slot < FANOUT; slot++) {
        double entry = 0;
        double leave = limit;
        for (int axis = 0; axis < 2; axis++) {
            entry = greater(entry,
                            (node->sides[test->near[axis]][slot] - test->lead[axis]) * test->per_move[axis]);
            leave = lesser(leave, (node->sides[test->near[axis] ^ 2][slot] - test->trail[axis]) *
                                      test->per_move[axis]);
        }
        times[slot] = (float)entry;
        mask |= (unsigned)(entry <= leave) << slot;
    }
    return mask;
}
#endif

static void search_at_rest(const carom_tree *tree, carom_bounds box, const double *time,
                           carom_tree_visitor *visit, void *context) {
    uint32_t waiting[MOST_WAITING];
    waiting[0] = tree->root;
    for (int count = 1; count > 0;) {
        const carom_node *node = &tree->nodes.items[waiting[--count]];
        unsigned mask = children_at_rest(node, box) & ((1U << node->count) - 1);
        assert(count + FANOUT <= MOST_WAITING);
        for (; mask && node->height > 0; mask &= mask - 1)
            waiting[count++] = node->children[lowest_bit(mask)];
        for (; mask; mask &= mask - 1) {
            visit(context, node->children[lowest_bit(mask)]);
            if (*time < 0)
                return;
        }
    }
}

typedef struct waiting_child {
    float time;
    uint32_t index;
    bool is_entry;
} waiting_child;

static void search_on_the_way(const carom_tree *tree, const slab_test *test, const double *time,
                              carom_tree_visitor *visit, void *context) {
    waiting_child waiting[MOST_WAITING];
    waiting[0] = (waiting_child){0, tree->root, false};
    for (int count = 1; count > 0;) {
        waiting_child next = waiting[--count];
        float limit = (float)*time;
        if (next.time > limit)
            continue;
        if (next.is_entry) {
            visit(context, next.index);
            continue;
        }
        const carom_node *node = &tree->nodes.items[next.index];
        float times[FANOUT];
        int first = count;
        assert(count + FANOUT <= MOST_WAITING);
        for (unsigned mask = children_on_the_way(node, test, limit, times); mask; mask &= mask - 1) {
            unsigned slot = lowest_bit(mask);
            int at = count++;
            for (; at > first && waiting[at - 1].time < times[slot]; at--)
                waiting[at] = waiting[at - 1];
            waiting[at] = (waiting_child){times[slot], node->children[slot], node->height == 0};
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
        test.near[axis] = along < 0 ? axis + 2 : axis;
        test.lead[axis] = own.sides[test.near[axis] ^ 2];
        test.trail[axis] = own.sides[test.near[axis]];
        test.per_move[axis] = (float)((along < 0 ? -1 : 1) / greater(fabs(along), 1e-30));
    }
    search_on_the_way(tree, &test, time, visit, context);
}
