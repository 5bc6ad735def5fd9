/* What the three broad phases share. */
#ifndef CAROM_BROADPHASE_FINDER_H
#define CAROM_BROADPHASE_FINDER_H

#include <carom/pairs.h>

#include "../base/buffer.h"
#include "../base/numbers.h"

enum {
    FINDER_PAIRS,
    FINDER_ORDER,
    FINDER_SPARE,
    FINDER_ROW_ORDER,
    FINDER_ROW,
    FINDER_SORTED,
    FINDER_BUFFERS
};

struct carom_finder {
    carom_finder_options options;
    carom_pairs found;
    carom_buffer buffers[FINDER_BUFFERS];

    /* The search in progress, over either circles or boxes. */
    const carom_circle *circles;
    const carom_box *boxes;
    size_t count;
    carom_box extent; /* around every item */
    double slack;     /* more than the tolerance of any pair */
    carom_status status;
};

/* Reserves one of the finder's buffers. A failure returns NULL and ends the search. */
static inline void *finder_buffer(carom_finder *finder, int which, size_t count, size_t size) {
    void *data = carom_reserve(&finder->options.allocator, &finder->buffers[which], count, size);
    if (!data)
        finder->status = CAROM_ERROR_MEMORY;
    return data;
}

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
    return (carom_box){{box.min.x - half, box.min.y - half}, {box.max.x + half, box.max.y + half}};
}

static inline bool bounds_meet(carom_box a, carom_box b) {
    return box_gap(a, b) <= 0;
}

/* Which of the cells that start at `origin` holds `position`, with `per_unit` cells to a unit. */
static inline uint32_t cell_index(double position, double origin, double per_unit) {
    return (uint32_t)clamped((position - origin) * per_unit, 0, INT32_MAX);
}

/* Makes the exact test, and records the pair unless it is apart. */
void carom_finder_test(carom_finder *finder, size_t i, size_t j);

void carom_search_all_pairs(carom_finder *finder);
void carom_search_sweep(carom_finder *finder);
void carom_search_grid(carom_finder *finder);

#endif
