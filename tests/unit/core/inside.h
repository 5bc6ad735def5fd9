/* Calling the parts of a step one at a time. */
#ifndef TESTS_INSIDE_H
#define TESTS_INSIDE_H

#include "among.h"

#include "core/world/solver/constraints.h"

/* What carom_world_step_among does before it turns to the rule. `space` may be NULL. */
static inline void begin_step(carom_world *world, const carom_space *space, double seconds) {
    begin_step_of(world, seconds);
    assert_ok(carom_take_obstacles(world, space, everything));
}

static inline double gap_of(const carom_ball *a, const carom_ball *b) {
    return carom_length(carom_subtract(a->position, b->position)) - a->radius - b->radius;
}

/* Anywhere in the field, overlapping or not, with radii from `radius` to twice that and masses from 1 to 9.
 */
static inline void add_scattered(carom_world *world, int count, double radius, double speed, uint64_t seed) {
    for (int i = 0; i < count; i++) {
        double r = random_between(&seed, radius, 2 * radius);
        double x = random_between(&seed, r, world->options.width - r);
        double y = random_between(&seed, r, world->options.height - r);
        carom_vector v = random_vector(&seed, speed);
        add_ball(world, x, y, v.x, v.y, r, random_between(&seed, 1, 9));
    }
}

#endif
