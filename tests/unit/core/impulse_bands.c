/* The tuned impulse rule: its move, and its second search. */
#include "inside.h"

#include "core/world/rules/rules.h"

TEST(a_run_of_balls_ends_where_exact_flights_would_and_just_those_that_bounced_are_listed) {
    enum { COUNT = 300, FIRST = 7, MOVED = 281 };
    for (int kind = 0; kind < 6; kind++) {
        int level = kind / 2;
        carom_world *world = make_world(CAROM_RULE_IMPULSE, 200, 120, 0.5 * level, 0);
        add_scattered(world, COUNT, 3, level == 2 ? 900 : 40, 31);
        world->options.use_simd = kind % 2;
        begin_step(world, NULL, 0.5);
        carom_ball before[COUNT];
        carom_border_bounces listed[COUNT];
        memcpy(before, world->balls, sizeof before);
        size_t count = carom_advance_balls(world, FIRST, MOVED, listed);
        size_t seen = 0;
        for (uint32_t i = 0; i < COUNT; i++) {
            carom_world *alone = make_world(CAROM_RULE_EXACT, 200, 120, 0.5 * level, 0);
            assert_ok(carom_world_add_balls(alone, &before[i], 1));
            assert_ok(carom_world_step(alone, i >= FIRST && i < FIRST + MOVED ? 0.5 : 0));
            assert_at(world->balls[i].position, alone->balls->position.x, alone->balls->position.y, 1e-9);
            if (alone->report.border_hits > 0) {
                assert_true(seen < count);
                assert_true(listed[seen].ball == i);
                assert_int_equal(listed[seen].across + listed[seen].down, alone->report.border_hits);
                seen++;
            }
            carom_world_destroy(alone);
        }
        assert_true(seen == count);
        assert_true(count > 20);
        carom_world_destroy(world);
    }
}

/* A second search would treble the cost of a large gas, so there the next step finds such an overlap.
 * The depth that calls for one is the radius times (count / 8,192)^8. */
TEST(a_ball_that_is_pushed_into_a_third_is_parted_from_it_at_once_unless_the_gas_is_large) {
    const struct {
        double others, depth;
        bool at_once;
    } cases[] = {{0, 0.5, true},     {4096, 0.5, true}, {7000, 0.5, false}, {7000, 0.6, true},
                 {8000, 1.2, false}, {8000, 1.9, true}, {12000, 3.5, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        carom_world *world = make_world(CAROM_RULE_IMPULSE, 600, 600, 1, 0);
        add_ball(world, 50 + cases[i].depth, 10, 0, 0, 2, 1);
        add_ball(world, 54, 10, 0, 0, 2, 1);
        add_ball(world, 58.01, 10, 0, 0, 2, 1);
        add_lattice(world, (int)cases[i].others, 5, 2, 0, 1);
        run_steps(world, 1);
        assert_int_equal(gap_of(&world->balls[1], &world->balls[2]) > -0.01, cases[i].at_once);
        carom_world_destroy(world);
    }
}

TEST(a_ball_that_passes_a_border_bounces_there_as_the_step_ends) {
    for (int i = 0; i < 4; i++) {
        carom_vector out = carom_direction(180 + 90 * i);
        carom_world *world = make_world(CAROM_RULE_IMPULSE, 100, 100, 0.5, 0);
        add_ball(world, 50 + 44 * out.x, 50 + 44 * out.y, 120 * out.x, 120 * out.y, 5, 3);
        assert_int_equal(run_steps(world, 1), 1);
        carom_collision c = world->report.collisions[0];
        assert_true(c.b == CAROM_BORDER_LEFT + i);
        assert_true(c.time == 1.0 / 60);
        assert_true(c.impulse == 1.5 * 3 * 120);
        assert_at(c.point, 50 + 50 * out.x, 50 + 50 * out.y, 0);
        assert_at(world->balls[0].velocity, -60 * out.x, -60 * out.y, 0);
        carom_world_destroy(world);
    }
}

TEST(every_ball_of_a_large_gas_that_passes_a_border_bounces) {
    carom_world *world = make_world(CAROM_RULE_IMPULSE, 3 * CHUNK * 3, 10, 1, 0);
    for (int i = 0; i < 3 * CHUNK; i++)
        add_ball(world, 1.5 + 3 * i, 1.5, 0, i % 7 ? 0 : -60, 1, 1);
    assert_int_equal(run_steps(world, 1), (3 * CHUNK + 6) / 7);
    for (int i = 0; i < 3 * CHUNK; i++)
        assert_at(world->balls[i].velocity, 0, i % 7 ? 0 : 60, 0);
    carom_world_destroy(world);
}
