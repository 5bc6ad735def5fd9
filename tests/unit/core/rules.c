/* Each clause of each rule, on the fewest balls that show it. */
#include "worlds.h"

static const carom_ball *balls_after(carom_world *world, double seconds) {
    assert_ok(carom_world_step(world, seconds));
    return carom_world_balls(world);
}

/* The cure for sticking. */
TEST(balls_that_overlap_but_are_parting_keep_their_velocities) {
    for (size_t kind = 0; kind < 4; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 200, 150, 1, kind < 2 ? 0 : 60);
        add_ball(world, 50, 50, -6, 0, 10, 1);
        add_ball(world, 60, 50, 6, 0, 10, 1);
        assert_int_equal(run_steps(world, 1), 0);
        assert_near(carom_world_balls(world)[0].velocity.x, -6, 0);
        assert_near(carom_world_balls(world)[1].velocity.x, 6, 0);
        carom_world_destroy(world);
    }
}

TEST(a_ball_that_is_leaving_a_border_is_not_turned_back) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 200, 150, 1, 0);
        add_ball(world, 5, 50, 6, 0, 10, 1);
        assert_int_equal(run_steps(world, 1), 0);
        assert_near(carom_world_balls(world)[0].velocity.x, 6, 0);
        carom_world_destroy(world);
    }
}

TEST(of_two_overlapping_balls_the_lighter_is_pushed_farther) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 200, 150, 1, 0);
        add_ball(world, 50, 50, 0, 0, 10, 1);
        add_ball(world, 62, 50, 0, 0, 10, 3);
        const carom_ball *balls = balls_after(world, 0.01);
        assert_at(balls[0].position, 44, 50, 1e-6);
        assert_at(balls[1].position, 64, 50, 1e-6);
        carom_world_destroy(world);
    }
}

TEST(a_bounce_shares_momentum_by_mass_and_parts_at_the_restitution) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 200, 150, 0.5, 0);
        add_ball(world, 50, 50, 80, 7, 10, 1);
        add_ball(world, 70.5, 50, 0, 7, 10, 3);
        const carom_ball *balls = balls_after(world, 0.01);
        assert_at(balls[0].velocity, -10, 7, 1e-12);
        assert_at(balls[1].velocity, 30, 7, 1e-12);
        carom_collision collision = carom_world_report(world)->collisions[0];
        assert_near(collision.impulse, 90, 1e-12);
        assert_at(collision.point, 60.5, 50.05, 0.1);
        carom_world_destroy(world);
    }
}

TEST(offset_jumps_with_the_new_velocity_and_back_where_that_is_zero) {
    carom_world *world = make_world(CAROM_RULE_OFFSET, 200, 150, 1, 0);
    add_ball(world, 50, 50, -60, 0, 10, 1);
    add_ball(world, 60, 50, 0, -60, 10, 1);
    const carom_ball *balls = balls_after(world, 0);
    assert_at(balls[0].position, 55, 45, 0);
    assert_at(balls[1].position, 55, 55, 0);
    carom_world_destroy(world);
}

/* Two million trips across the field would be needed. */
TEST(a_step_past_the_bound_on_work_says_so_and_loses_nothing) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 3, 100, 1, 0);
    add_ball(world, 1.5, 50, 2e6, 10, 1, 1);
    const carom_ball *ball = balls_after(world, 1);
    assert_true(carom_world_report(world)->cut_short);
    assert_near(fabs(ball->velocity.x), 2e6, 0);
    assert_between(ball->position.y, 51, 53);
    balls_after(world, 0.001);
    assert_false(carom_world_report(world)->cut_short);
    carom_world_destroy(world);
}

TEST(a_dropped_ball_follows_its_parabola_through_each_bounce) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 210, 0.5, 400);
    add_ball(world, 20, 10, 15, 0, 0, 1);
    run_steps(world, 135); /* it lands at 1 s and at 2 s, and is at the top of its next hop at 2.25 s */
    assert_at(carom_world_balls(world)[0].position, 53.75, 197.5, 1e-9);
    assert_at(carom_world_balls(world)[0].velocity, 15, 0, 1e-9);
    carom_world_destroy(world);
}

TEST(each_contact_of_a_stack_carries_the_weight_above_it) {
    const double weights[] = {60, 50, 30}; /* mass times gravity times a step */
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 100, 100, 0, 600);
        for (int i = 0; i < 3; i++)
            add_ball(world, 50, 90 - 20 * i, 0, 0, 10, i + 1);
        run_steps(world, 30);
        size_t count = 0;
        const carom_support *supports = carom_world_supports(world, &count);
        assert_int_equal(count, 3);
        for (size_t i = 0; i < 3; i++)
            assert_near(supports[i].impulse, weights[i], 0.05);
        carom_world_destroy(world);
    }
}

/* Gravity has a part of 100 along the floor. */
TEST(a_ball_slides_along_the_floor_as_the_formula_says) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 400, 100, 0, 600);
        carom_world_options options = carom_world_get_options(world);
        options.gravity.x = 100;
        assert_ok(carom_world_set_options(world, &options));
        add_ball(world, 20, 90, 0, 0, 10, 1);
        run_steps(world, 120);
        assert_at(carom_world_balls(world)[0].position, 20 + 100 * 2 * 2 / 2.0, 90, 1e-6);
        assert_at(carom_world_balls(world)[0].velocity, 200, 0, 1e-6);
        carom_world_destroy(world);
    }
}

TEST(a_classic_ball_past_a_border_goes_back_against_it_and_turns_round_on_that_axis) {
    for (int i = 0; i < 4; i++) {
        carom_vector out = carom_direction(180 + 90 * i);
        carom_world *world = make_world(CAROM_RULE_REVERSE, 100, 100, 1, 0);
        add_ball(world, 50 + 48 * out.x, 50 + 48 * out.y, 60, 120, 5, 1);
        run_steps(world, 1);
        carom_vector v = {i % 2 ? 60 : -60, i % 2 ? -120 : 120};
        assert_at(carom_world_balls(world)->velocity, v.x, v.y, 0);
        assert_at(carom_world_balls(world)->position, 50 + 45 * out.x + v.x / 60, 50 + 45 * out.y + v.y / 60,
                  1e-12);
        assert_int_equal(carom_world_report(world)->collisions->b, CAROM_BORDER_LEFT + i);
        carom_world_destroy(world);
    }
}
