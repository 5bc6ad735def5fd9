/* A pile that flows. Short cuts in the solver show here, as grains that pass the neck too easily. */
#include "among.h"

/* The grains that have passed after four seconds. */
static int flow(uint64_t random, int steps_a_second) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 120, 400, 0.2, 200);
    carom_space *space = make_space();
    add_fixed(space, capsule(0, 70, 52, 125, 1.5));
    add_fixed(space, capsule(120, 70, 68, 125, 1.5));
    for (int i = 0; i < 240; i++) {
        int row = i / 22;
        add_ball(world, 7 + 5 * (i % 22) + random_between(&random, -0.2, 0.2), 65 - 5 * row, 0, 0, 2.2, 1);
    }
    int passed = 0;
    for (int step = 0; step < 4 * steps_a_second; step++) {
        assert_ok(carom_world_step_among(world, space, everything, 1.0 / steps_a_second));
        for (size_t i = 0; i < carom_world_ball_count(world); i++)
            if (carom_world_balls(world)[i].position.y > 140) {
                assert_ok(carom_world_discard(world, i));
                passed++;
            }
    }
    finish(world, space);
    return passed;
}

TEST(an_hourglass_flows_as_it_does_in_tiny_steps) {
    double usual = 0;
    double tiny = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        usual += flow(seed, 60);
        tiny += flow(seed, 600);
    }
    print_message("%g grains pass, and %g in tiny steps\n", usual / 4, tiny / 4);
    assert_near(usual / tiny, 1, 0.15);
}
