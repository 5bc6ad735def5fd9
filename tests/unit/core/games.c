/* What a game asks of a world: slop, the balls in a shape, and discarding them. */
#include "among.h"

static carom_status set_slop(carom_world *world, double slop) {
    carom_world_options options = carom_world_get_options(world);
    options.slop = slop;
    return carom_world_set_options(world, &options);
}

TEST(a_slop_out_of_range_is_refused) {
    carom_world *world = make_world(CAROM_RULE_IMPULSE, 100, 100, 0, 0);
    const double wrong[] = {0.0009, 0.51, -0.1, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(set_slop(world, wrong[i]), CAROM_ERROR_OPTION);
    assert_near(carom_world_get_options(world).slop, 0.004, 0);
    assert_ok(set_slop(world, 0.001));
    assert_ok(set_slop(world, 0.5));
    assert_ok(set_slop(world, 0)); /* as in options that were filled in without it */
    assert_near(carom_world_get_options(world).slop, 0.004, 0);
    carom_world_destroy(world);
}

TEST(a_horde_and_a_pile_overlap_by_their_slop_and_little_more) {
    const double slops[] = {0.001, 0.004, 0.1, 0.5};
    for (size_t kind = 0; kind < 3 * COUNT_OF(slops); kind++) {
        double slop = slops[kind / 3];
        bool pile = kind % 3 == 2;
        carom_world *world = make_world(right_rules[kind % 3 % 2], 300, 300, 0, pile ? 300 : 0);
        assert_ok(set_slop(world, slop));
        add_lattice(world, 225, 20, 8, 0, 21);
        for (int step = 0; step < 150; step++) {
            if (!pile)
                steer_at(world, carom_xy(150, 150), 60);
            run_steps(world, 1);
        }
        assert_between(deepest_share(world), slop / 4, 1.25 * slop);
        carom_world_destroy(world);
    }
}

TEST(a_pile_comes_to_rest_at_any_slop) {
    const double slops[] = {0.001, 0.1, 0.5};
    for (size_t i = 0; i < COUNT_OF(slops); i++) {
        carom_world *world = make_world(CAROM_RULE_IMPULSE, 300, 300, 0.3, 300);
        assert_ok(set_slop(world, slops[i]));
        add_lattice(world, 400, 15, 6, 5, 23);
        run_steps(world, 400);
        assert_near(top_speed(world), 0, 0);
        carom_world_destroy(world);
    }
}

/* The answer comes one way for the first few questions, and another way after them. */
TEST(find_gives_the_balls_that_overlap_a_shape_lowest_first) {
    uint64_t random = 22;
    size_t total = 0;
    carom_world *world = make_world(CAROM_RULE_IMPULSE, 40, 40, 1, 0);
    for (int round = 0; round < 24; round++) {
        for (int i = 0; i < 10; i++) {
            carom_vector at = random_vector(&random, i ? 20 : 200);
            add_ball(world, at.x, at.y, 100, 30, i == 1 ? 0 : random_between(&random, 0, 3), 1);
        }
        if (round % 4 == 1)
            run_steps(world, 1);
        if (round % 4 == 2)
            assert_ok(carom_world_discard(world, 3));
        for (int question = 0; question < round; question++) {
            carom_vector at = random_vector(&random, 30);
            carom_shape shape =
                question % 2 ? rect(at.x, at.y, 9, 200) : capsule(at.x, at.y, 5, 5, question % 3);
            const int32_t *found = NULL;
            size_t count = 0;
            size_t next = 0;
            assert_ok(carom_world_find(world, &shape, &found, &count));
            for (size_t i = 0; i < carom_world_ball_count(world); i++) {
                carom_ball ball = carom_world_balls(world)[i];
                carom_shape disc = circle(ball.position.x, ball.position.y, ball.radius);
                if (carom_shapes_overlap(&disc, &shape) && !carom_world_is_discarded(world, i)) {
                    assert_true(next < count);
                    assert_true(found[next++] == (int32_t)i);
                }
            }
            assert_int_equal(count, next);
            total += count;
        }
    }
    assert_true(total > 1000);
    carom_world_destroy(world);
}

TEST(balls_may_be_discarded_in_any_loop_and_twice_and_leave_when_the_next_step_begins) {
    for (carom_rule rule = CAROM_RULE_REVERSE; rule <= CAROM_RULE_EXACT; rule++) {
        carom_world *world = make_world(rule, 400, 100, 1, 0);
        for (uint64_t i = 0; i < 30; i++) {
            carom_ball ball = {{10 + 12.0 * (double)i, 50}, {0, 6}, 5, 1, UINT64_MAX - i};
            assert_ok(carom_world_add_balls(world, &ball, 1));
        }
        carom_shape middle = rect(130, 0, 110, 100); /* balls 10 to 19 */
        const int32_t *found = NULL;
        size_t count = 0;
        assert_ok(carom_world_find(world, &middle, &found, &count));
        for (size_t i = 0; i < 2 * count; i++)
            assert_ok(carom_world_discard(world, (size_t)found[i % count]));
        add_ball(world, 200, 80, 0, 0, 5, 1);
        for (size_t i = 0; i < 33; i++)
            assert_int_equal(carom_world_is_discarded(world, i), i >= 10 && i < 20);
        assert_int_equal(carom_world_ball_count(world), 31);
        assert_near(carom_world_energy(world), 20 * 18, 0);
        assert_ok(carom_world_find(world, &middle, &found, &count));
        assert_true(count == 1);
        assert_true(found[0] == 30);

        carom_world *copy = NULL;
        assert_ok(carom_world_copy(world, &copy));
        assert_int_equal(carom_world_step(world, -1), CAROM_ERROR_STEP);
        assert_true(carom_world_is_discarded(world, 10));
        run_steps(world, 1);
        run_steps(copy, 1);
        assert_same_balls(world, copy);
        assert_int_equal(carom_world_ball_count(world), 21);
        for (uint64_t i = 0; i < 20; i++) {
            assert_true(carom_world_balls(world)[i].tag == UINT64_MAX - (i < 10 ? i : i + 10));
            assert_false(carom_world_is_discarded(world, i));
        }
        carom_world_destroy(copy);
        carom_world_destroy(world);
    }
}
