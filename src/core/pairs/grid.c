/* A grid that stores no cells. Items are sorted into rows by their top edge, and each row into columns by
 * their left edge; an item is tested against those in the columns it spans. An item that reaches down into
 * the next row is carried into it.
 *
 * So empty space costs nothing, a huge item costs one entry in each occupied row, and memory is in
 * proportion to the count, whatever the sizes. */
#include "../base/sort.h"
#include "finder.h"

enum { SAMPLES = 255, BATCH = 256 };

typedef struct grid_entry {
    carom_box bounds;
    uint32_t index;
    uint32_t carried; /* 1 if it began in an earlier row */
} grid_entry;

/* The median size of a sample, which a few huge items cannot sway. */
static carom_vector typical_size(const carom_finder *finder) {
    uint64_t widths[SAMPLES] = {0};
    uint64_t heights[SAMPLES] = {0};
    uint64_t spare[SAMPLES];
    size_t count = finder->count < SAMPLES ? finder->count : SAMPLES;
    carom_vector span = carom_subtract(finder->extent.max, finder->extent.min);
    double per_unit = INT32_MAX / (vector_magnitude(span) + finder->slack);
    for (size_t i = 0; i < count; i++) {
        carom_box box = item_bounds(finder, (size_t)((uint64_t)i * finder->count / count));
        widths[i] = keyed(cell_index(box.max.x, box.min.x, per_unit), 0);
        heights[i] = keyed(cell_index(box.max.y, box.min.y, per_unit), 0);
    }
    carom_sort_by_key(widths, spare, count);
    carom_sort_by_key(heights, spare, count);
    return carom_xy((key_of(widths[count / 2]) + 2.0) / per_unit,
                    (key_of(heights[count / 2]) + 2.0) / per_unit);
}

static void test_batch(carom_finder *finder, const uint64_t *batch, size_t count) {
    for (size_t i = 0; i < count; i++)
        carom_finder_test(finder, key_of(batch[i]), value_of(batch[i]));
}

/* Candidates are gathered without a branch and tested in batches: which ones meet is unpredictable. */
static void search_row(carom_finder *finder, const grid_entry *row, size_t count, double per_column) {
    uint64_t *order = FINDER_RESERVE(finder, grid.row_order, 2 * count + 1);
    grid_entry *sorted = FINDER_RESERVE(finder, grid.sorted, count);
    if (!order || !sorted)
        return;
    double left = finder->extent.min.x;
    for (size_t i = 0; i < count; i++)
        order[i] = keyed(cell_index(row[i].bounds.min.x, left, per_column), (uint32_t)i);
    carom_sort_by_key(order, order + count, count);
    for (size_t i = 0; i < count; i++)
        sorted[i] = row[value_of(order[i])];
    order[count] = UINT64_MAX;

    uint64_t batch[BATCH] = {0};
    size_t waiting = 0;
    uint64_t tests = 0;
    for (size_t i = 0; i < count && finder->status == CAROM_OK; i++) {
        grid_entry own = sorted[i];
        uint32_t last_column = cell_index(own.bounds.max.x, left, per_column);
        size_t j = i + 1;
        for (; key_of(order[j]) <= last_column; j++) {
            batch[waiting] = keyed(own.index, sorted[j].index);
            /* Two carried items have already met in an earlier row. */
            waiting += bounds_meet(own.bounds, sorted[j].bounds) & ~(own.carried & sorted[j].carried);
            if (waiting == BATCH) {
                test_batch(finder, batch, waiting);
                waiting = 0;
            }
        }
        tests += j - i - 1;
    }
    test_batch(finder, batch, waiting);
    finder->found.tests += tests;
}

void carom_search_grid(carom_finder *finder) {
    size_t count = finder->count;
    uint64_t *order = FINDER_RESERVE(finder, grid.order, count);
    uint64_t *spare = FINDER_RESERVE(finder, grid.spare, count);
    if (!order || !spare)
        return;
    carom_vector size = typical_size(finder);
    carom_vector cell = finder->found.cell_size = carom_xy(size.x / 2, size.y * 4);
    double top = finder->extent.min.y;
    double per_row = 1 / cell.y;
    for (size_t i = 0; i < count; i++)
        order[i] = keyed(cell_index(item_bounds(finder, i).min.y, top, per_row), (uint32_t)i);
    carom_sort_by_key(order, spare, count);

    size_t carried = 0;
    for (size_t first = 0, end = 0; first < count && finder->status == CAROM_OK; first = end) {
        /* Rows are joined until the new items are as many as the carried ones, which bounds the carrying. */
        end = first + 1 + carried < count ? first + 1 + carried : count;
        while (end < count && key_of(order[end]) == key_of(order[end - 1]))
            end++;
        size_t length = carried + end - first;
        grid_entry *row = FINDER_RESERVE(finder, grid.row, length);
        if (!row)
            return;
        for (size_t i = first; i < end; i++)
            row[carried + i - first] =
                (grid_entry){item_bounds(finder, value_of(order[i])), value_of(order[i]), 0};
        search_row(finder, row, length, 1 / cell.x);

        uint32_t next_row = end < count ? key_of(order[end]) : UINT32_MAX;
        carried = 0;
        for (size_t i = 0; i < length; i++) {
            bool reaches = cell_index(row[i].bounds.max.y, top, per_row) >= next_row;
            row[carried] = row[i];
            row[carried].carried = 1;
            carried += reaches;
        }
    }
}
