/* The tuned search of a thin gas against plain neighbour lists, which another broad phase asks for. */
#include "among.h"

enum { SCENES = 160, STEPS = 6, WAYS = 3 };

/* A gas of any size and place, which may have bullets, points, a heavy ball, a clump or an obstacle in it. */
static carom_world *make_gas(uint64_t random, carom_space *space, double *seconds) {
    double unit = pow(10, random_below(&random, 4) ? 0 : random_between(&random, -5, 6));
    int across = 2 + random_below(&random, 24);
    double pitch = random_between(&random, 3, 12) * unit;
    carom_world_options options = carom_world_defaults();
    options.width = options.height = across * pitch;
    options.restitution = random_below(&random, 2) ? 1 : random_between(&random, -0.2, 1);
    options.restitution = fmax(options.restitution, 0);
    options.borders = random_below(&random, 3) > 0;
    double corner = options.borders ? 0 : unit * pow(10, random_between(&random, 0, 5));
    double speed = unit * pow(10, random_between(&random, 0, 2.5));
    double bullet = pow(10, random_between(&random, 0, options.borders ? 2 : 4));
    int rows = random_below(&random, 8) ? across : 1;
    carom_world *world = NULL;
    assert_ok(carom_world_create(&options, &world));
    for (int i = 0; i < across * rows; i++) {
        int row = i / across;
        carom_vector v = random_vector(&random, random_below(&random, 50) ? speed : bullet * speed);
        carom_vector at = random_vector(&random, random_below(&random, 30) ? 0.1 * pitch : pitch / 2);
        add_ball(world, corner + at.x + pitch * (i % across + 0.5), corner + at.y + pitch * (row + 0.5), v.x,
                 v.y, random_below(&random, 30) ? unit * random_between(&random, 0.5, 1.2) : 0,
                 random_below(&random, 30) ? 1 : 1000);
    }
    if (random_below(&random, 4) == 0)
        add_moving(space, circle(corner + pitch, corner + pitch, pitch / 4), speed, 0);
    *seconds = random_below(&random, 4) ? 1.0 / 60 : 0.1;
    return world;
}

TEST(a_gas_has_the_same_collisions_by_paths_with_or_without_vector_instructions_as_by_lists) {
    int by_paths = 0;
    for (uint64_t seed = 0; seed < SCENES; seed++) {
        carom_space *space = make_space();
        double seconds = 0;
        carom_world *worlds[WAYS] = {make_gas(seed, space, &seconds)};
        for (int way = 1; way < WAYS; way++) {
            carom_world_options options = carom_world_get_options(worlds[0]);
            options.use_simd = way != 1;
            options.broad_phase = way == 2 ? CAROM_BROAD_PHASE_SWEEP : CAROM_BROAD_PHASE_GRID;
            worlds[way] = rebuilt(worlds[0]);
            assert_ok(carom_world_set_options(worlds[way], &options));
        }
        for (int step = 0; step < STEPS; step++) {
            for (int way = 0; way < WAYS; way++) {
                assert_ok(carom_world_step_among(worlds[way], space, everything, seconds));
                assert_int_equal(carom_world_report(worlds[way])->collision_count,
                                 carom_world_report(worlds[0])->collision_count);
                assert_same_balls(worlds[way], worlds[0]);
            }
            /* Paths find only the pairs that may meet. */
            by_paths +=
                carom_world_report(worlds[0])->pairs_found < carom_world_report(worlds[2])->pairs_found;
            assert_ok(carom_space_advance(space, seconds, NULL));
        }
        carom_world_destroy(worlds[1]);
        carom_world_destroy(worlds[2]);
        finish(worlds[0], space);
    }
    assert_in_range(by_paths, SCENES * STEPS / 4, SCENES * STEPS);
}

/* Floats cannot tell these apart, so far from the corner of the grid. */
TEST(a_graze_by_a_billionth_of_the_field_is_a_collision_and_a_miss_by_as_much_is_none) {
    for (int trial = 0; trial < 200; trial++) {
        carom_world *world = make_world(CAROM_RULE_DEFAULT, 1e4, 1e4, 1, 0);
        carom_vector way = carom_direction(7 * trial);
        carom_vector at = {9000 + 0.37 * trial, 9000 - 0.73 * trial};
        carom_vector from = carom_add_scaled(at, carom_xy(way.y, -way.x), trial % 2 ? 2 - 1e-5 : 2 + 1e-5);
        from = carom_add_scaled(from, way, -0.0065);
        add_ball(world, 5, 5, 0, 0, 1, 1);
        add_ball(world, at.x, at.y, 0, 0, 1, 1);
        add_ball(world, from.x, from.y, 0.03 * way.x, 0.03 * way.y, 1, 1);
        assert_int_equal(run_steps(world, 1), trial % 2);
        carom_world_destroy(world);
    }
}
