/* The world's use of the search for near pairs. */
#ifndef CAROM_WORLD_NEIGHBOURS_H
#define CAROM_WORLD_NEIGHBOURS_H

#include "state.h"

/* Answers the question in `near`. The first search of a step uses the world's broad phase and is reported,
 * unless it is `incidental`; any other uses the grid. If there are too many pairs, any heaps are left out,
 * and the step is reported as crowded. */
carom_status carom_find_near(carom_world *world, carom_near *near, bool incidental);

/* The reporting alone, of a search that began at `start` by the world's clock. */
void carom_report_search(carom_world *world, const carom_near *near, double start, bool incidental);

/* Whether a pair of an answer overlaps by more than a share of the smaller radius. */
static inline bool overlaps_by(const carom_world *world, uint64_t pair, double share) {
    const carom_ball *a = &world->balls[key_of(pair)];
    const carom_ball *b = &world->balls[value_of(pair)];
    carom_vector line = carom_subtract(b->position, a->position);
    double least =
        greater(a->radius + b->radius - share * lesser(a->radius, b->radius) - world_tolerance(world), 0);
    return carom_dot(line, line) < least * least;
}

#endif
