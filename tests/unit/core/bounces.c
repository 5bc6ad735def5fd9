/* The impulse and exact rules against conservation laws and answers worked out on paper. */
#include "worlds.h"

static carom_world *mixed_gas(carom_rule rule, double restitution, double gravity) {
    carom_world *world = make_world(rule, 200, 150, restitution, gravity);
    add_lattice(world, 20, 28, 8, 150, 8);
    for (size_t i = 0; i < 20; i++) {
        carom_ball ball = carom_world_balls(world)[i];
        ball.mass = 1 + (double)(i % 5);
        ball.radius -= (double)(i % 4);
        assert_ok(carom_world_set_ball(world, i, ball));
    }
    return world;
}

TEST(energy_holds_for_100000_steps_and_nothing_stays_overlapped) {
    const struct {
        carom_rule rule;
        double gravity, overlap;
    } runs[] = {{CAROM_RULE_IMPULSE, 0, 0.005}, {CAROM_RULE_EXACT, 0, 1e-9}, {CAROM_RULE_EXACT, 400, 1e-9}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        carom_world *world = mixed_gas(runs[i].rule, 1, runs[i].gravity);
        double energy = carom_world_energy(world);
        for (int k = 0; k < 10000; k++) {
            run_steps(world, 10);
            assert_between(deepest_share(world), 0, runs[i].overlap);
        }
        assert_near(carom_world_energy(world) / energy, 1, 1e-9);
        carom_world_destroy(world);
    }
}

TEST(the_reported_collisions_account_for_all_momentum) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = mixed_gas(right_rules[r], 0.9, 0);
        for (int step = 0; step < 300; step++) {
            carom_vector momentum[20];
            const carom_ball *balls = carom_world_balls(world);
            for (size_t i = 0; i < 20; i++)
                momentum[i] = carom_scale(balls[i].velocity, balls[i].mass);
            run_steps(world, 1);
            const carom_step_report *report = carom_world_report(world);
            for (size_t i = 0; i < report->collision_count; i++) {
                carom_collision c = report->collisions[i];
                assert_between(c.time, i ? report->collisions[i - 1].time : 0, 1.0 / 60);
                momentum[c.a] = carom_add_scaled(momentum[c.a], c.normal, -c.impulse);
                if (c.b >= 0)
                    momentum[c.b] = carom_add_scaled(momentum[c.b], c.normal, c.impulse);
            }
            for (size_t i = 0; i < 20; i++)
                assert_at(carom_scale(balls[i].velocity, balls[i].mass), momentum[i].x, momentum[i].y, 1e-10);
        }
        carom_world_destroy(world);
    }
}

TEST(slow_bounces_are_not_spoiled_in_the_air_or_on_the_floor) {
    for (size_t kind = 0; kind < 4; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 200, 100, 0.5, kind < 2 ? 0 : 600);
        add_ball(world, 50, 90, 0.5, 0, 10, 1);
        add_ball(world, 70.3, 90, 0, 0, 10, 1);
        run_steps(world, 120);
        assert_at(carom_world_balls(world)[0].velocity, 0.125, 0, 1e-6);
        assert_at(carom_world_balls(world)[1].velocity, 0.375, 0, 1e-6);
        carom_world_destroy(world);
    }
}

TEST(under_gravity_a_contact_that_is_there_from_the_start_still_bounces) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 400, 100, 1, 500);
        add_ball(world, 5, 30, -120, 0, 10, 1);  /* in a wall */
        add_ball(world, 100, 90, 120, 0, 10, 1); /* touching on the floor */
        add_ball(world, 120, 90, 0, 0, 10, 1);
        add_ball(world, 200, 90, 60, 0, 10, 1); /* overlapping */
        add_ball(world, 200, 80, 60, 0, 10, 1);
        add_ball(world, 350, 90, 0, 0, 10, 1); /* resting, and then struck */
        run_steps(world, 2);
        const carom_ball *balls = carom_world_balls(world);
        const double speeds[] = {120, 0, 120, 60, 60};
        for (size_t i = 0; i < COUNT_OF(speeds); i++)
            assert_near(balls[i].velocity.x, speeds[i], 1e-9);
        assert_ok(carom_world_set_ball(world, 5, (carom_ball){{350, 90}, {0, 300}, 10, 1}));
        run_steps(world, 1);
        assert_near(balls[5].velocity.y, -300 + 500 / 60.0, 1e-9);
        carom_world_destroy(world);
    }
}

TEST(a_ball_far_beyond_range_does_not_stop_the_others_colliding) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 100, 100, 1, 0);
        add_ball(world, 10, 50, 60, 0, 5, 1);
        add_ball(world, 50, 50, 0, 0, 5, 1);
        add_ball(world, 1e12, 50, 1e6, 0, 5, 1);
        carom_world_options options = carom_world_get_options(world);
        options.borders = false;
        assert_ok(carom_world_set_options(world, &options));
        assert_int_equal(run_steps(world, 60), 1);
        carom_world_destroy(world);
    }
}

TEST(under_gravity_no_rule_gains_energy) {
    const double restitutions[] = {0, 0.5, 0.9, 0.99, 1};
    for (size_t kind = 0; kind < 2 * COUNT_OF(restitutions); kind++) {
        carom_world *world = mixed_gas(right_rules[kind % 2], restitutions[kind / 2], 600);
        double energy = carom_world_energy(world);
        for (int step = 0; step < 1200; step++) {
            run_steps(world, 1);
            assert_between(carom_world_energy(world), 0, energy * (1 + 1e-9));
            assert_between(deepest_share(world), 0, 0.02);
        }
        if (restitutions[kind / 2] == 1)
            assert_between(carom_world_energy(world), 0.99 * energy, INFINITY);
        carom_world_destroy(world);
    }
}

TEST(exact_tunnels_at_no_speed) {
    for (int power = 3; power <= 9; power++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 1000, 600, 1, 0);
        add_ball(world, 100, 50, pow(10, power), 0, 1, 1);
        add_ball(world, 110, 50, 0, 0, 1, 1);
        add_lattice(world, 600, 20, 1, 0, 9);
        run_steps(world, 3);
        assert_true(carom_world_balls(world)[0].position.x < carom_world_balls(world)[1].position.x);
        assert_near(top_speed(world), pow(10, power), 0);
        carom_world_destroy(world);
    }
}

TEST(balls_on_one_spot_part_with_their_velocities_unchanged) {
    const int counts[] = {2, 7, 60, 3000};
    for (size_t kind = 0; kind < 2 * COUNT_OF(counts); kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 400, 300, 1, 0);
        for (int i = 0; i < counts[kind / 2]; i++)
            add_ball(world, 5, 150, 0, 0, 2, 1);
        run_steps(world, 30);
        assert_between(deepest_share(world), 0, 0.005);
        assert_near(top_speed(world), 0, 0);
        carom_world_destroy(world);
    }
}

/* Each spot lies at another height in the tuned grid's strips. */
TEST(a_great_heap_takes_work_in_proportion_to_its_count) {
    for (int spot = 0; spot < 6; spot++) {
        carom_world *world = make_world(right_rules[spot % 2], 1200, 1200, 1, 0);
        for (int i = 0; i < 40000; i++)
            add_ball(world, 500, 500 + 3 * spot, i % 2, 0, spot == 5 ? 0 : 2, 1);
        run_steps(world, 2);
        assert_false(carom_world_report(world)->crowded);
        assert_false(carom_world_report(world)->cut_short);
        carom_world_destroy(world);
    }
    carom_world *world = make_world(CAROM_RULE_REVERSE, 100, 100, 1, 0);
    for (int i = 0; i < 200; i++)
        add_ball(world, 50, 50, 0, 0, 2, 1);
    assert_int_equal(run_steps(world, 1), 16 * 200);
    assert_int_equal(carom_world_report(world)->unlisted, 200 * 199 / 2 - 16 * 200);
    carom_world_destroy(world);
}

TEST(a_field_with_no_room_stays_finite_and_says_so) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 200, 150, 1, 0);
        for (int i = 0; i < 3000; i++)
            add_ball(world, 100, 75, i % 50, 3, 10, 1);
        double energy = carom_world_energy(world);
        run_steps(world, 5);
        assert_true(carom_world_report(world)->crowded);
        assert_between(deepest_share(world), 0, 2);
        assert_between(carom_world_energy(world), 0, energy * (1 + 1e-9));
        carom_world_destroy(world);
    }
}

/* A classic rule turns both round. The others share out the momentum of 30 so that they part at 90. */
TEST(a_collision_is_reported_with_the_velocities_that_it_left) {
    for (carom_rule rule = CAROM_RULE_REVERSE; rule <= CAROM_RULE_EXACT; rule++) {
        bool classic = rule <= CAROM_RULE_OFFSET;
        carom_world *world = make_world(rule, 400, 100, 1, 0);
        add_ball(world, 100, 50, 30, 0, 10, 3);
        add_ball(world, 121, 50, -60, 0, 10, 1);
        while (carom_world_report(world)->collision_count == 0)
            run_steps(world, 1);
        carom_collision collision = carom_world_report(world)->collisions[0];
        assert_at(collision.after[0], classic ? -30 : -15, 0, 1e-9);
        assert_at(collision.after[1], classic ? 60 : 75, 0, 1e-9);
        carom_world_destroy(world);
    }
}
