/* Two runs that should agree, in scenes whose features are mixed at random. */
#include "among.h"

enum { SCENES = 48, STEPS = 150 };

typedef struct Scene {
    carom_world *world;
    carom_space *space;
    carom_id ground, paddle;
} Scene;

typedef enum Ground { SOLID, ONE_WAY } Ground;

static bool chance(uint64_t *random, double share) {
    return random_between(random, 0, 1) < share;
}

static carom_id add_item(carom_space *space, carom_shape shape, carom_item item) {
    carom_id id = 0;
    assert_ok(carom_space_add(space, &item, &shape, 1, &id));
    return id;
}

/* Balls above a ground that spans the field, and may slope, rise and turn. A paddle may stir them. The field
 * goes on far below. */
static Scene random_scene(int seed, Ground ground) {
    static const double restitutions[] = {0, 0.3, 0.8, 1};
    uint64_t random = 1000 + (uint64_t)seed;
    Scene s = {make_world(right_rules[seed % 2], 120, 900, restitutions[seed / 2 % 4],
                          chance(&random, 0.75) ? 500 : 0),
               make_space(), 0, 0};
    carom_world_options options = carom_world_get_options(s.world);
    options.slop = chance(&random, 0.3) ? 0.1 : options.slop;
    assert_ok(carom_world_set_options(s.world, &options));

    carom_item item = carom_item_defaults();
    item.position = carom_xy(60, 200);
    item.one_way = ground == ONE_WAY;
    item.degrees = chance(&random, 0.5) ? random_between(&random, -15, 15) : 0;
    item.spin = chance(&random, 0.3) ? random_between(&random, -5, 5) : 0;
    item.velocity.y = chance(&random, 0.3) ? random_between(&random, -20, 20) : 0;
    s.ground = add_item(s.space, rect(-200, 0, 400, 5), item);
    item = carom_item_defaults();
    item.position = carom_xy(60, 120);
    item.spin = chance(&random, 0.5) ? 90 : 0;
    s.paddle = add_item(s.space, capsule(-12, 0, 12, 0, 2), item);

    double speed = chance(&random, 0.3) ? 600 : 40;
    for (int i = (int)random_between(&random, 1, 48); i >= 0; i--) {
        int row = i / 8;
        carom_vector velocity = random_vector(&random, speed);
        double radius = chance(&random, 0.05) ? 0 : random_between(&random, 3, 7);
        add_ball(s.world, 7.5 + 15 * (i % 8), 95 - 15 * row, velocity.x, velocity.y, radius,
                 chance(&random, 0.1) ? 50 : 1);
    }
    return s;
}

static void run_both(Scene a, Scene b, int steps) {
    run_among(a.world, a.space, steps);
    run_among(b.world, b.space, steps);
}

static void assert_first_balls_agree(Scene a, Scene b, int seed) {
    if (memcmp((const char *)carom_world_balls(a.world), (const char *)carom_world_balls(b.world),
               carom_world_ball_count(a.world) * sizeof(carom_ball)) != 0)
        fail_msg("scene %d", seed);
    finish(a.world, a.space);
    finish(b.world, b.space);
}

TEST(saved_against_unbroken) {
    for (int seed = 0; seed < SCENES; seed++) {
        Scene a = random_scene(seed, SOLID);
        Scene b = random_scene(seed, SOLID);
        for (int step = 0; step < STEPS; step++) {
            run_both(a, b, 1);
            carom_world *twin = rebuilt(b.world);
            carom_world_destroy(b.world);
            b.world = twin;
        }
        assert_first_balls_agree(a, b, seed);
    }
}

TEST(vector_instructions_against_none) {
    for (int seed = 0; seed < SCENES; seed++) {
        Scene a = random_scene(seed, SOLID);
        Scene b = random_scene(seed, SOLID);
        carom_world_options options = carom_world_get_options(b.world);
        options.use_simd = false;
        assert_ok(carom_world_set_options(b.world, &options));
        run_both(a, b, STEPS);
        assert_first_balls_agree(a, b, seed);
    }
}

TEST(one_way_against_solid) {
    for (int seed = 0; seed < SCENES; seed++) {
        Scene a = random_scene(seed, SOLID);
        Scene b = random_scene(seed, ONE_WAY);
        run_both(a, b, STEPS);
        assert_first_balls_agree(a, b, seed);
    }
}

TEST(a_far_obstacle_against_none) {
    for (int seed = 0; seed < SCENES; seed++) {
        Scene a = random_scene(seed, SOLID);
        Scene b = random_scene(seed, SOLID);
        carom_item item = carom_item_defaults();
        item.position = carom_xy(60, 700);
        item.spin = seed % 3 ? 5000 : 0;
        item.velocity.x = seed % 5 ? 0 : 9000;
        add_item(b.space, rect(-20, -5, 40, 10), item);
        run_both(a, b, STEPS);
        assert_first_balls_agree(a, b, seed);
    }
}

/* The extra ball is under the ground, where it meets no other. */
TEST(n_balls_against_one_more) {
    for (int seed = 0; seed < SCENES; seed++) {
        Scene a = random_scene(seed, SOLID);
        Scene b = random_scene(seed, SOLID);
        add_ball(b.world, 60, 850, 30, 0, 5, 1);
        run_both(a, b, STEPS);
        assert_first_balls_agree(a, b, seed);
    }
}

/* A world that is all asleep skips its steps, until it is changed or rebuilt. */
TEST(asleep_against_awake) {
    for (int seed = 0; seed < 12; seed++) {
        carom_world *asleep = make_world(right_rules[seed % 2], 60, 200, 0.2 * (seed % 3), 500);
        add_lattice(asleep, 20 + 3 * seed, 11, 4.5, 20, (uint64_t)seed);
        run_steps(asleep, 900);
        assert_near(top_speed(asleep), 0, 0);
        carom_world *awake = rebuilt(asleep);
        carom_world *both[] = {asleep, awake};
        for (int i = 0; i < 2; i++) {
            run_steps(both[i], 3);
            if (seed % 4 < 2)
                add_ball(both[i], 30, 10, 5, 300, 6, 20);
            else
                assert_ok(carom_world_discard(both[i], 2));
            run_steps(both[i], 60);
        }
        assert_same_balls(asleep, awake);
        carom_world_destroy(asleep);
        carom_world_destroy(awake);
    }
}

TEST(no_ball_gets_under_the_ground_and_without_a_motor_none_gains_energy) {
    for (int seed = 0; seed < SCENES; seed++) {
        Scene s = random_scene(seed, (Ground)(seed / 8 % 2));
        carom_item ground = item_of(s.space, s.ground);
        bool motor = ground.spin != 0 || ground.velocity.y != 0 || item_of(s.space, s.paddle).spin != 0;
        double energy = carom_world_energy(s.world);
        for (int step = 0; step < STEPS; step++) {
            run_among(s.world, s.space, 1);
            assert_between(carom_world_energy(s.world), 0, motor ? INFINITY : energy * (1 + 1e-6));
        }
        ground = item_of(s.space, s.ground);
        for (size_t i = 0; i < carom_world_ball_count(s.world); i++) {
            carom_ball ball = carom_world_balls(s.world)[i];
            double height =
                carom_cross(carom_subtract(ball.position, ground.position), carom_direction(ground.degrees));
            assert_between(height, 0.99 * ball.radius, 900);
        }
        finish(s.world, s.space);
    }
}
