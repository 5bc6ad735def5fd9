/* The tuned way to find which balls may meet, for a gas with no gravity. It makes no neighbour lists. Each
 * ball's straight path is kept as floats, in the order of the anchor grid, and is tested against eight others
 * at once. The test allows for rounding and only dismisses pairs, so the collisions are the same as with
 * lists. */
#ifndef CAROM_WORLD_EVENTS_PATHS_H
#define CAROM_WORLD_EVENTS_PATHS_H

#include "anchor_grid.h"

/* In one row of a window, and so in the whole of it. */
enum { MOST_IN_A_ROW = 32, MOST_IN_A_WINDOW = 2 * MOST_IN_A_ROW };

/* Each array has an entry for each place in the grid. */
typedef struct carom_paths {
    float *x, *y; /* where its flight would have had it when the paths were made, from the grid's corner */
    float *move_x, *move_y; /* how far that flight would take it from then until the step ends */
    float *radius;          /* with room for rounding */
    carom_anchor_grid grid;
    double seconds; /* that were left then */
    double tolerance;
    bool use_simd;
} carom_paths;

/* Fills the grid, makes the paths of balls that have `left` seconds to fly, and answers `near` with the pairs
 * that may meet, in no bands and with no pad. If the balls are too bunched, it only fills the grid. */
carom_status carom_make_paths(carom_world *world, carom_anchor_grid *grid, const carom_vector *anchors,
                              const carom_ball *balls, double left, carom_paths *paths, carom_near *near);

/* Gives a ball a new path, and lists the others in its window that it may meet, but for `skip`, which may be
 * the ball itself. Returns how many. */
size_t carom_renew_path(const carom_paths *paths, int32_t index, const carom_ball *ball, double left,
                        int32_t skip, int32_t others[MOST_IN_A_WINDOW]);

/* Asks for the memory that renewing this ball's path will read. */
void carom_fetch_window(const carom_paths *paths, int32_t index);

#endif
