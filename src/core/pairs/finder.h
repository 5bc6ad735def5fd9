/* What the three broad phases share. */
#ifndef CAROM_PAIRS_FINDER_H
#define CAROM_PAIRS_FINDER_H

#include <carom/pairs.h>

#include "../base/buffer.h"
#include "../base/numbers.h"

struct carom_finder {
    carom_finder_options options;
    carom_pairs found;
    carom_memory memory;
    BUFFER(carom_pair) pairs;
    struct {
        BUFFER(uint64_t) order, spare;
        BUFFER(carom_box) sorted;
    } sweep_and_prune;
    struct {
        BUFFER(uint64_t) order, spare, row_order;
        BUFFER(struct grid_entry) row, sorted;
    } grid;

    /* The search in progress, over either circles or boxes. */
    const carom_circle *circles;
    const carom_box *boxes;
    size_t count;
    carom_box extent; /* around every item */
    double slack;     /* more than the tolerance of any pair */
    carom_status status;
};

/* A failure gives NULL and ends the search. */
#define FINDER_RESERVE(finder, buffer, count)                                                                \
    (RESERVE(&(finder)->memory, (finder)->buffer, count) ? (finder)->buffer.items                            \
                                                         : ((finder)->status = CAROM_ERROR_MEMORY, NULL))

/* Items whose boxes here do not meet are surely apart. */
static inline carom_box item_bounds(const carom_finder *finder, size_t index) {
    carom_box box;
    double half = finder->slack;
    if (finder->circles) {
        box.min = box.max = finder->circles[index].center;
        half += finder->circles[index].radius;
    } else {
        box = finder->boxes[index]; /* NOLINT(clang-analyzer-core.NullDereference): one of the two is set */
    }
    return box_grown(box, half);
}

static inline bool bounds_meet(carom_box a, carom_box b) {
    return box_gap(a, b) <= 0;
}

/* Which of the cells that start at `origin` holds `position`, with `per_unit` cells to a unit. */
static inline uint32_t cell_index(double position, double origin, double per_unit) {
    return (uint32_t)clamped((position - origin) * per_unit, 0, INT32_MAX);
}

/* The narrow phase: makes the exact test, and records the pair unless it is apart. */
void carom_finder_test(carom_finder *finder, size_t i, size_t j);

void carom_search_all_pairs(carom_finder *finder);
void carom_search_sweep_and_prune(carom_finder *finder);
void carom_search_grid(carom_finder *finder);

#endif
