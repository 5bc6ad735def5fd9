/* Testing all the children of a node at once: with SSE2, or else one by one. */
#ifndef CAROM_SPACE_TREE_TESTS_H
#define CAROM_SPACE_TREE_TESTS_H

#include "tree.h"

#include <float.h>
#include <string.h>

/* The slab test: on each axis the box meets a child between two times, and must do so on both at once. */
typedef struct slab_test {
    float lead[2], trail[2]; /* the box's own sides */
    float per_move[2];
    int near[2]; /* the child's side that is met first */
} slab_test;

/* A child's key is the time at which it is met, as a float with the child's slot in its last bits; or else
 * infinity. So the least key names the nearest child, with no sorting. A time is at least FLT_MIN, since a
 * program may have the processor take anything less as 0. */
#define TIME_BITS (INT32_MAX & -FANOUT)

static inline float key_of_time(float time, uint32_t slot) {
    uint32_t bits = 0;
    time = time > FLT_MIN ? time : FLT_MIN;
    memcpy(&bits, &time, sizeof bits);
    bits = (bits & TIME_BITS) | slot;
    memcpy(&time, &bits, sizeof bits);
    return time;
}

#ifdef __SSE2__
#include <emmintrin.h>

typedef struct child_keys {
    __m128 halves[2];
} child_keys;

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

static inline __m128 times_at(const float *sides, float own, float per_move) {
    return _mm_mul_ps(_mm_sub_ps(_mm_loadu_ps(sides), _mm_set1_ps(own)), _mm_set1_ps(per_move));
}

static inline __m128 four_keys(const carom_node *node, const slab_test *test, int first) {
    __m128 entries[2];
    __m128 leaves[2];
    for (int axis = 0; axis < 2; axis++) {
        entries[axis] =
            times_at(&node->sides[test->near[axis]][first], test->lead[axis], test->per_move[axis]);
        leaves[axis] =
            times_at(&node->sides[test->near[axis] ^ 2][first], test->trail[axis], test->per_move[axis]);
    }
    __m128 entry = _mm_max_ps(_mm_max_ps(entries[0], entries[1]), _mm_set1_ps(FLT_MIN));
    __m128 missed = _mm_cmpgt_ps(entry, _mm_min_ps(leaves[0], leaves[1]));
    __m128 key = _mm_or_ps(_mm_and_ps(entry, _mm_castsi128_ps(_mm_set1_epi32(TIME_BITS))),
                           _mm_castsi128_ps(_mm_setr_epi32(first, first + 1, first + 2, first + 3)));
    return _mm_or_ps(_mm_andnot_ps(missed, key), _mm_and_ps(missed, _mm_set1_ps(INFINITY)));
}

static inline child_keys children_on_the_way(const carom_node *node, const slab_test *test) {
    /* One of the links is wanted next, so they are fetched while the bounds are tested. */
    _mm_prefetch((const char *)&node->children[0], _MM_HINT_T0);
    _mm_prefetch((const char *)&node->children[FANOUT - 1], _MM_HINT_T0);
    return (child_keys){{four_keys(node, test, 0), four_keys(node, test, 4)}};
}

static inline bool has_key_up_to(const child_keys *keys, float limit) {
    return _mm_movemask_ps(_mm_cmple_ps(_mm_min_ps(keys->halves[0], keys->halves[1]), _mm_set1_ps(limit)));
}

/* Returns the slot. */
static inline unsigned take_nearest(child_keys *keys) {
    __m128 least = _mm_min_ps(keys->halves[0], keys->halves[1]);
    least = _mm_min_ps(least, _mm_shuffle_ps(least, least, _MM_SHUFFLE(1, 0, 3, 2)));
    least = _mm_min_ps(least, _mm_shuffle_ps(least, least, _MM_SHUFFLE(2, 3, 0, 1)));
    for (int i = 0; i < 2; i++)
        keys->halves[i] = _mm_max_ps(keys->halves[i],
                                     _mm_and_ps(_mm_cmpeq_ps(keys->halves[i], least), _mm_set1_ps(INFINITY)));
    return (unsigned)_mm_cvtsi128_si32(_mm_castps_si128(least)) % FANOUT;
}
#else
typedef struct child_keys {
    float items[FANOUT];
} child_keys;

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

static inline child_keys children_on_the_way(const carom_node *node, const slab_test *test) {
    child_keys keys;
    for (uint32_t slot = 0; slot < FANOUT; slot++) {
        double entry = 0;
        double leave = INFINITY;
        for (int axis = 0; axis < 2; axis++) {
            entry = greater(entry,
                            (node->sides[test->near[axis]][slot] - test->lead[axis]) * test->per_move[axis]);
            leave = lesser(leave, (node->sides[test->near[axis] ^ 2][slot] - test->trail[axis]) *
                                      test->per_move[axis]);
        }
        keys.items[slot] = entry <= leave ? key_of_time((float)entry, slot) : INFINITY;
    }
    return keys;
}

static inline unsigned nearest_slot(const child_keys *keys) {
    unsigned nearest = 0;
    for (unsigned slot = 1; slot < FANOUT; slot++)
        nearest = keys->items[slot] < keys->items[nearest] ? slot : nearest;
    return nearest;
}

static inline bool has_key_up_to(const child_keys *keys, float limit) {
    return keys->items[nearest_slot(keys)] <= limit;
}

static inline unsigned take_nearest(child_keys *keys) {
    unsigned slot = nearest_slot(keys);
    keys->items[slot] = INFINITY;
    return slot;
}
#endif

#endif
