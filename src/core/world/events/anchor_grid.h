/* The balls' anchors, sorted into a grid. neighbour_lists.c says what an anchor is. */
#ifndef CAROM_WORLD_EVENTS_ANCHOR_GRID_H
#define CAROM_WORLD_EVENTS_ANCHOR_GRID_H

#include "../state.h"

/* Two balls can only meet if their anchors are within `reach`. A cell is half a reach wide and two high, so
 * all that is within reach of an anchor lies in its window: five cells in a row, and the five below those.
 *
 *     | | |.| | |     An anchor in the lower half of the cell marked . or the upper half of the cell
 *     | | |'| | |     marked ' has this window.
 *
 * A margin of empty cells, a reach wide and so two columns or two half rows, keeps every window inside. */
enum { WINDOW_CELLS = 5, GRID_MARGIN = 2 };

typedef struct carom_anchor_grid {
    carom_box extent; /* an anchor outside this counts as on its edge */
    double per_reach;
    size_t columns, rows;

    /* NULL until the grid is filled. A ball's place is its turn when they are taken cell by cell. */
    const uint32_t *starts;  /* the first place in each cell, and then the count of balls */
    const uint32_t *balls;   /* at each place */
    const uint32_t *windows; /* the first cell of the window of each place */
    const uint32_t *places;  /* of each ball */
} carom_anchor_grid;

typedef struct carom_cell {
    uint32_t column;
    uint32_t half_row; /* twice the row, plus 1 in its lower half */
} carom_cell;

static inline carom_cell cell_at(const carom_anchor_grid *grid, carom_vector at) {
    at = carom_subtract(clamped_vector(at, grid->extent.min, grid->extent.max), grid->extent.min);
    return (carom_cell){(uint32_t)(int32_t)(at.x * (2 * grid->per_reach)) + GRID_MARGIN,
                        (uint32_t)(int32_t)(at.y * grid->per_reach) + GRID_MARGIN};
}

carom_anchor_grid carom_empty_grid(carom_box extent, double reach);

/* With an anchor for each of the world's balls. False without memory. */
bool carom_fill_grid(carom_world *world, carom_anchor_grid *grid, const carom_vector *anchors);

#endif
