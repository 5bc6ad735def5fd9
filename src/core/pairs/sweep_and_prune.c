/* Sweep and prune: sort by left edge, and test each item only against those that begin before it ends. */
#include "../base/sort.h"
#include "finder.h"

void carom_search_sweep_and_prune(carom_finder *finder) {
    size_t count = finder->count;
    uint64_t *order = FINDER_RESERVE(finder, sweep_and_prune.order, count);
    uint64_t *spare = FINDER_RESERVE(finder, sweep_and_prune.spare, count);
    carom_box *sorted = FINDER_RESERVE(finder, sweep_and_prune.sorted, count);
    if (!order || !spare || !sorted)
        return;

    /* Whole-number keys sort fastest. Rounding them can only add tests, never lose a pair. */
    double left = finder->extent.min.x;
    double per_unit = INT32_MAX / (finder->extent.max.x - left + finder->slack);
    for (size_t i = 0; i < count; i++)
        order[i] = keyed(cell_index(item_bounds(finder, i).min.x, left, per_unit), (uint32_t)i);
    carom_sort_by_key(order, spare, count);
    for (size_t i = 0; i < count; i++)
        sorted[i] = item_bounds(finder, value_of(order[i]));

    for (size_t i = 0; i < count && finder->status == CAROM_OK; i++) {
        carom_box bounds = sorted[i];
        uint32_t end = cell_index(bounds.max.x, left, per_unit);
        size_t j = i + 1;
        for (; j < count && key_of(order[j]) <= end; j++)
            if (bounds_meet(bounds, sorted[j]))
                carom_finder_test(finder, value_of(order[i]), value_of(order[j]));
        finder->found.tests += j - i - 1;
    }
}
