/* The pair loop: every item against every later one, n(n-1)/2 tests in all. */
#include "finder.h"

void carom_search_all_pairs(carom_finder *finder) {
    for (size_t i = 0; i < finder->count && finder->status == CAROM_OK; i++) {
        carom_box bounds = item_bounds(finder, i);
        for (size_t j = i + 1; j < finder->count; j++)
            if (bounds_meet(bounds, item_bounds(finder, j)))
                carom_finder_test(finder, i, j);
        finder->found.tests += finder->count - 1 - i;
    }
}
