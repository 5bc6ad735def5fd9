/* Finding every pair that touches or overlaps among many circles or boxes: the broad phase. */
#ifndef CAROM_PAIRS_H
#define CAROM_PAIRS_H

#include "circle.h"
#include "hooks.h"
#include "status.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* All of them find exactly the same pairs. */
typedef enum carom_broad_phase {
    CAROM_BROAD_PHASE_DEFAULT = 0, /* in options, this stands for the grid */
    CAROM_BROAD_PHASE_PAIRS,       /* tests all n(n-1)/2 */
    CAROM_BROAD_PHASE_SWEEP,       /* sweep and prune: sorts along x and tests what overlaps there */
    CAROM_BROAD_PHASE_GRID         /* tests near neighbours only, at any mix of sizes and spread */
} carom_broad_phase;

/* Indices into the caller's array, with a < b. */
typedef struct carom_pair {
    int32_t a, b;
} carom_pair;

typedef struct carom_finder_options {
    carom_broad_phase broad_phase; /* default: grid */
    size_t max_pairs; /* a search that finds more gives CAROM_ERROR_TOO_MANY. Default, and what 0 stands for:
                         no limit */
    carom_allocator allocator;
} carom_finder_options;

/* What a search found. It belongs to the finder, and lasts until the next search. */
typedef struct carom_pairs {
    const carom_pair *pairs; /* each pair once, in an order that the same input always repeats */
    size_t count;
    uint64_t tests;         /* how many pairs were looked at */
    carom_vector cell_size; /* of the grid; zero for the other methods */
} carom_pairs;

/* Holds the memory that searches reuse. It remembers nothing else from one search to the next. */
typedef struct carom_finder carom_finder;

CAROM_API carom_finder_options carom_finder_defaults(void);

/* The caller owns the finder and ends it with carom_finder_destroy. `options` may be NULL for the defaults.
 * On failure *finder is NULL. */
CAROM_API carom_status carom_finder_create(const carom_finder_options *options, carom_finder **finder);

/* NULL is allowed. */
CAROM_API void carom_finder_destroy(carom_finder *finder);

/* Every pair that carom_circles_relation or carom_boxes_relation would not call apart, among up to
 * INT32_MAX items. On failure *found is NULL. */
CAROM_API carom_status carom_find_circle_pairs(carom_finder *finder, const carom_circle *circles,
                                               size_t count, const carom_pairs **found);
CAROM_API carom_status carom_find_box_pairs(carom_finder *finder, const carom_box *boxes, size_t count,
                                            const carom_pairs **found);

#ifdef __cplusplus
}
#endif

#endif
