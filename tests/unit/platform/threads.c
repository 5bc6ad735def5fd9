/* The real thread pool. ./dev race runs this under ThreadSanitizer, so it links to the pool and the library
 * alone. */
#include "worlds.h"

#include "platform/pool.h"

enum { ACROSS = 175, COUNT = ACROSS * ACROSS };

/* A gas as dense as the swarm's, ten steps on. */
static carom_world *stepped_gas(carom_rule rule, carom_threads threads) {
    carom_world_options options = carom_world_defaults();
    carom_world *world = NULL;
    uint64_t random = 1;
    options.width = options.height = 3.2 * ACROSS;
    options.rule = rule;
    options.threads = threads;
    assert_ok(carom_world_create(&options, &world));
    for (int row = 0; row < ACROSS; row++)
        for (int column = 0; column < ACROSS; column++) {
            carom_vector at =
                carom_add_scaled(random_vector(&random, 0.6), carom_xy(column + 0.5, row + 0.5), 3.2);
            assert_ok(carom_world_add_balls(world, &(carom_ball){at, random_vector(&random, 18), 1, 1}, 1));
        }
    for (int step = 0; step < 10; step++)
        assert_ok(carom_world_step(world, 1.0 / 60));
    assert_true(carom_world_report(world)->collision_count > 1000);
    return world;
}

TEST(any_number_of_threads_gives_the_same_bits) {
    for (int rule = 0; rule < 2; rule++) {
        carom_world *alone = stepped_gas(right_rules[rule], pool_start(1));
        for (int count = 2; count <= 4; count++) {
            carom_threads threads = pool_start(count);
            assert_int_equal(threads.count, count);
            carom_world *world = stepped_gas(right_rules[rule], threads);
            assert_memory_equal(carom_world_balls(world), carom_world_balls(alone),
                                COUNT * sizeof(carom_ball));
            carom_world_destroy(world);
            pool_stop(threads);
        }
        carom_world_destroy(alone);
    }
}
