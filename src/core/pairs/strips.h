/* The tuned grid, for many balls of like size. See strips.c. */
#ifndef CAROM_PAIRS_STRIPS_H
#define CAROM_PAIRS_STRIPS_H

#include "question.h"

/* Positions become whole numbers, scaled so that two balls that meet are less than REACH apart. */
enum {
    REACH = 256,
    STRIP_BITS = 10, /* a strip is 4 reaches high */
    BAND_BITS = 13,  /* a band is 8 strips */
    Y_BITS = 11,     /* a packed position is x << Y_BITS, and the low bits of y */
    WINDOW = 8       /* entries tested against each other at a time */
};

typedef struct carom_strips {
    double scale;
    double max_x, max_y; /* scaled */
    size_t strip_count, band_count;
    int column_bits;
    int64_t sure_squared; /* two entries closer than this are balls that meet */
} carom_strips;

/* False if the world does not suit strips. The answer never depends on the broad phase or the threads. */
bool carom_plan_strips(const carom_near *near, carom_strips *strips);

carom_status carom_search_strips(carom_near *near, const carom_strips *strips);

static inline uint32_t band_at(const carom_strips *strips, double y) {
    return (uint32_t)clamped(y * strips->scale, 0, strips->max_y) >> BAND_BITS;
}

/* The loops that have an AVX2 form. Both forms give the same bits. */
typedef struct carom_kernels {
    /* Gives each ball its entry, keyed(packed position, index), and its bin: twice its strip, plus 1 unless
     * it is within reach of the strip above. */
    void (*pack)(const carom_strips *strips, const carom_ball *balls, size_t first, size_t count,
                 uint64_t *entries, uint64_t *bins);

    /* Tests each entry of a strip, sorted by column, against those after it, 8 entries by 8 at a time.
     * `points` holds x in the low 16 bits and y in the high. For each block with a hit it writes two words:
     * keyed(first entry, first offset), and a mask with bit 8 * entry + offset set for each hit. It starts
     * at *next, stops when `room` blocks are written, and returns how many; *tests counts what it tried. */
    size_t (*scan)(const uint32_t *points, const uint32_t *columns, size_t count, uint32_t span,
                   uint64_t *next, uint64_t *blocks, size_t room, uint64_t *tests);
} carom_kernels;

const carom_kernels *carom_kernels_for(bool use_simd);
extern const carom_kernels carom_portable_kernels;

#endif
