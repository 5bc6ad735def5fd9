/* Building and measuring worlds. */
#ifndef TESTS_WORLDS_H
#define TESTS_WORLDS_H

#include "check.h"

static const carom_rule right_rules[] = {CAROM_RULE_IMPULSE, CAROM_RULE_EXACT};

static inline carom_world *make_world(carom_rule rule, double width, double height, double restitution,
                                      double gravity) {
    carom_world_options options = carom_world_defaults();
    options.rule = rule;
    options.width = width;
    options.height = height;
    options.restitution = restitution;
    options.gravity.y = gravity;
    carom_world *world = NULL;
    assert_ok(carom_world_create(&options, &world));
    return world;
}

static inline void add_ball(carom_world *world, double x, double y, double vx, double vy, double radius,
                            double mass) {
    assert_ok(carom_world_add_balls(world, &(carom_ball){{x, y}, {vx, vy}, radius, mass}, 1));
}

/* At once, under a rule that is not classic. */
static inline void remove_ball(carom_world *world, size_t index) {
    assert_ok(carom_world_discard(world, index));
    assert_ok(carom_world_step(world, 0));
}

/* Rows from the floor up, a little out of line. Each ball has the same speed, in a random direction. */
static inline void add_lattice(carom_world *world, int count, double pitch, double radius, double speed,
                               uint64_t seed) {
    carom_world_options options = carom_world_get_options(world);
    int across = (int)(options.width / pitch + 1e-9);
    for (int i = 0; i < count; i++) {
        carom_vector nudge = random_vector(&seed, pitch / 2 - radius);
        carom_vector velocity = carom_scale(carom_direction(random_between(&seed, 0, 360)), speed);
        int row = i / across;
        add_ball(world, (i % across + 0.5) * pitch + nudge.x, options.height - (row + 0.5) * pitch + nudge.y,
                 velocity.x, velocity.y, radius, 1);
    }
}

/* As a game steers a horde. */
static inline void steer_at(carom_world *world, carom_vector goal, double speed) {
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        carom_ball ball = carom_world_balls(world)[i];
        carom_vector way = carom_subtract(goal, ball.position);
        ball.velocity = carom_scale(way, speed / fmax(carom_length(way), 1));
        assert_ok(carom_world_set_ball(world, i, ball));
    }
}

/* Returns the collisions, border hits included. */
static inline size_t run_steps(carom_world *world, int steps) {
    size_t collisions = 0;
    for (int i = 0; i < steps; i++) {
        assert_ok(carom_world_step(world, 1.0 / 60));
        collisions += carom_world_report(world)->collision_count;
    }
    return collisions;
}

/* As a share of the smaller radius, with each other or with a border. */
static inline double deepest_share(const carom_world *world) {
    const carom_ball *balls = carom_world_balls(world);
    carom_world_options options = carom_world_get_options(world);
    double deepest = 0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        carom_vector at = balls[i].position;
        assert_true(isfinite(at.x + at.y + balls[i].velocity.x + balls[i].velocity.y));
        deepest =
            fmax(deepest, 1 - fmin(fmin(at.x, options.width - at.x), fmin(at.y, options.height - at.y)) /
                                  balls[i].radius);
        for (size_t j = 0; j < i; j++) {
            double depth =
                balls[i].radius + balls[j].radius - carom_length(carom_subtract(balls[j].position, at));
            if (depth > 0)
                deepest = fmax(deepest, depth / fmin(balls[i].radius, balls[j].radius));
        }
    }
    return deepest;
}

static inline double top_speed(const carom_world *world) {
    double top = 0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++)
        top = fmax(top, carom_length(carom_world_balls(world)[i].velocity));
    return top;
}

/* From what a file holds. */
static inline carom_world *rebuilt(const carom_world *world) {
    carom_world_options options = carom_world_get_options(world);
    carom_world *twin = NULL;
    size_t count = 0;
    const carom_support *supports = carom_world_supports(world, &count);
    assert_ok(carom_world_create(&options, &twin));
    assert_ok(carom_world_add_balls(twin, carom_world_balls(world), carom_world_ball_count(world)));
    assert_ok(carom_world_set_supports(twin, supports, count));
    return twin;
}

static inline void assert_same_balls(const carom_world *a, const carom_world *b) {
    assert_int_equal(carom_world_ball_count(a), carom_world_ball_count(b));
    assert_true(memcmp((const char *)carom_world_balls(a), (const char *)carom_world_balls(b),
                       carom_world_ball_count(a) * sizeof(carom_ball)) == 0);
}

#endif
