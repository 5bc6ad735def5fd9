/* The strips' inner loop in each of its forms, the one for compilers with no vector types included. */
#include "check.h"

#include "core/pairs/strips.h"

#undef __GNUC__
#define carom_portable_kernels plain_kernels /* NOLINT(readability-identifier-naming) */
#include "core/pairs/strip_kernels.c"        /* NOLINT(bugprone-suspicious-include) */

enum { COUNT = 64, PADDED = COUNT + 3 * WINDOW, SPAN = 2 };

TEST(each_form_finds_just_the_pairs_within_reach_and_counts_what_it_tried) {
    const carom_kernels *forms[] = {&plain_kernels, carom_kernels_for(false), carom_kernels_for(true)};
    uint64_t random = 27;
    for (int trial = 0; trial < 90; trial++) {
        uint32_t points[PADDED];
        uint32_t columns[PADDED];
        int xs[PADDED] = {0};
        int ys[PADDED] = {0};
        for (int i = 0, x = 65000; i < PADDED; i++) { /* the low 16 bits of x wrap round */
            xs[i] = x += random_below(&random, 2 + trial);
            ys[i] = i < COUNT ? random_below(&random, 600) : 4096 + (i - COUNT) * REACH;
            points[i] = ((uint32_t)x & 0xFFFF) | (uint32_t)ys[i] << 16;
            columns[i] = i < COUNT ? (uint32_t)x / (REACH / SPAN) : (uint32_t)(i - COUNT + 1) << 24;
        }
        bool found[COUNT][PADDED] = {{false}};
        uint64_t tests = 0;
        for (uint64_t next = keyed(0, 1), block[2]; key_of(next) < COUNT;)
            if (forms[trial % 3]->scan(points, columns, COUNT, SPAN, &next, block, 1, &tests))
                for (uint32_t bit = 0; bit < 64; bit++) {
                    uint32_t i = key_of(block[0]) + bit / WINDOW;
                    found[i][i + value_of(block[0]) + bit % WINDOW] = block[1] >> bit & 1;
                }
        uint64_t windows[COUNT / WINDOW] = {0}; /* that each 8 entries need */
        for (int i = 0; i < COUNT; i++)
            for (int j = i + 1; j < PADDED; j++) {
                assert_int_equal(found[i][j], hypot(xs[j] - xs[i], ys[j] - ys[i]) < REACH);
                if ((j == i + 1 || columns[j] - columns[i] <= SPAN) &&
                    j - i > (int)windows[i / WINDOW] * WINDOW)
                    windows[i / WINDOW]++;
            }
        for (int i = 0; i < COUNT / WINDOW; i++)
            tests -= windows[i] * WINDOW * WINDOW;
        assert_int_equal(tests, 0);
    }
}
