/* Running a world among obstacles. */
#ifndef TESTS_AMONG_H
#define TESTS_AMONG_H

#include "spaces.h"
#include "worlds.h"

/* Returns the hits on obstacles. */
static inline size_t run_among(carom_world *world, carom_space *space, int steps) {
    size_t hits = 0;
    for (int i = 0; i < steps; i++) {
        assert_ok(carom_world_step_among(world, space, everything, 1.0 / 60));
        assert_ok(carom_space_advance(space, 1.0 / 60, NULL));
        hits += carom_world_report(world)->obstacle_hits;
    }
    return hits;
}

static inline void finish(carom_world *world, carom_space *space) {
    carom_world_destroy(world);
    carom_space_destroy(space);
}

static inline void set_velocity(carom_space *space, carom_id id, double vx, double vy) {
    carom_item item = item_of(space, id);
    item.velocity = carom_xy(vx, vy);
    assert_ok(carom_space_set(space, id, &item));
}

#endif
