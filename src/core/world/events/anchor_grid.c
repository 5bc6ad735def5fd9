#include "anchor_grid.h"

#include <string.h>

carom_anchor_grid carom_empty_grid(carom_box extent, double reach) {
    carom_anchor_grid grid = {.extent = extent, .per_reach = (1 - 1e-6) / reach}; /* with room for rounding */
    carom_cell last = cell_at(&grid, extent.max);
    grid.columns = last.column + 1 + GRID_MARGIN;
    grid.rows = (last.half_row + 1 + GRID_MARGIN) / 2;
    return grid;
}

/* A counting sort. A window starts in the row above for an anchor in the upper half of its cell. */
bool carom_fill_grid(carom_world *world, carom_anchor_grid *grid, const carom_vector *anchors) {
    const carom_anchor_grid own = *grid;
    size_t count = world->count;
    uint32_t columns = (uint32_t)own.columns;
    size_t cells = own.columns * own.rows;
    uint32_t *starts = SCRATCH(world, anchor_grid.starts, cells + 1);
    uint32_t *balls = SCRATCH(world, anchor_grid.balls, count);
    uint32_t *windows = SCRATCH(world, anchor_grid.windows, count);
    uint32_t *places = SCRATCH(world, anchor_grid.places, count);
    uint64_t *keys = SCRATCH(world, anchor_grid.keys, count); /* each ball's cell, and its window */
    if (!starts || !balls || !windows || !places || !keys)
        return false;
    for (size_t i = 0; i < count; i++) {
        carom_cell cell = cell_at(&own, anchors[i]);
        keys[i] = keyed(cell.half_row / 2 * columns + cell.column,
                        (cell.half_row - 1) / 2 * columns + cell.column - WINDOW_CELLS / 2);
    }
    memset(starts, 0, (cells + 1) * sizeof *starts);
    rank_keys(keys, 32, count, starts, places);
    counts_to_starts(starts, cells + 1);
    for (size_t i = 0; i < count; i++)
        places[i] += starts[key_of(keys[i])];
    for (uint32_t i = 0; i < count; i++) {
        balls[places[i]] = i;
        windows[places[i]] = value_of(keys[i]);
    }
    *grid =
        (carom_anchor_grid){own.extent, own.per_reach, own.columns, own.rows, starts, balls, windows, places};
    return true;
}
