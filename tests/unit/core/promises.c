/* What the guide promises of balls, where features meet. */
#include "among.h"

static carom_ball ball_of(const carom_world *world, size_t index) {
    return carom_world_balls(world)[index];
}

TEST(no_steered_ball_crosses_a_thin_wall_at_any_count) {
    for (int kind = 0; kind < 3; kind++) {
        carom_world *world = make_world(right_rules[kind / 2], 1300, 1100, 0, 0);
        carom_space *space = make_space();
        add_fixed(space, rect(1110, -50, 4, 1200));
        int count = kind < 2 ? 4096 + kind : 600;
        for (int i = 0; i < count; i++) {
            int column = i / 64;
            add_ball(world, 1100 - 17 * column, 10 + 17 * (i % 64), 0, 0, 8, 1);
        }
        for (int step = 0; step < 25; step++) {
            steer_at(world, carom_xy(1200, 550), 400);
            run_among(world, space, 1);
        }
        for (int i = 0; i < count; i++)
            assert_between(ball_of(world, (size_t)i).position.x, 8, 1102.1);
        finish(world, space);
    }
}

TEST(a_moving_paddle_never_passes_through_a_resting_ball) {
    for (int kind = 0; kind < 160; kind++) {
        carom_world *world =
            make_world(right_rules[kind % 2], 4000, 100, kind & 2 ? 0 : 0.5, kind & 4 ? 600 : 0);
        carom_space *space = make_space();
        carom_id paddle = add_moving(space, rect(0, 60, 1 + kind % 5, 60), 30 + 25 * kind, 0);
        add_ball(world, 20 + 0.37 * kind, 95, 0, 0, 5, 1);
        for (int step = 0; step < 30; step++) {
            run_among(world, space, 1);
            assert_between(ball_of(world, 0).position.x - item_of(space, paddle).position.x, 5.9 + kind % 5,
                           4000);
        }
        finish(world, space);
    }
}

TEST(balls_stay_on_a_one_way_lift_that_reverses) {
    for (int kind = 0; kind < 12; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 100, 900, 0.3 * (kind % 3), 600);
        carom_space *space = make_space();
        carom_item item = carom_item_defaults();
        carom_shape plank = rect(-10, 500, 120, 4);
        carom_id lift = 0;
        item.one_way = true;
        assert_ok(carom_space_add(space, &item, &plank, 1, &lift));
        for (int i = 0; i < 12; i++)
            add_ball(world, 9 + 16 * (i % 6) + (i > 5), i < 6 ? 493 : 478, 0, 0, 7, 1);
        for (int turn = 0; turn < 8; turn++) {
            set_velocity(space, lift, 0, (turn % 2 ? -1 : 1) * (20.0 + 25 * kind));
            run_among(world, space, 25);
            for (size_t i = 0; i < 12; i++)
                assert_between(ball_of(world, i).position.y - item_of(space, lift).position.y, -500, 493.1);
        }
        finish(world, space);
    }
}

/* Each pair is aimed to graze, by a tenth of a radius, at the middle of a step. */
TEST(balls_in_flight_collide_at_their_instant_above_a_big_pile) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 400, 900, 0.3, 300);
    add_lattice(world, 1200, 8.1, 4, 0, 20);
    run_steps(world, 40);
    for (int shot = 0; shot < 30; shot++) {
        double speed = 100 + 150 * shot;
        double meeting = (shot + 0.5) / 30 / 60;
        add_ball(world, 200 - sqrt(4 - 1.9 * 1.9) - speed * meeting, 50, speed, 0, 1, 1);
        add_ball(world, 200, 51.9, 0, 0, 1, 1);
        run_steps(world, 1);
        const carom_step_report *report = carom_world_report(world);
        double time = -1;
        for (size_t i = 0; i < report->collision_count; i++)
            time = report->collisions[i].a == 1200 ? report->collisions[i].time : time;
        assert_near(time, meeting, 1e-12);
        assert_true(report->resting > 1100);
        remove_ball(world, 1201);
        remove_ball(world, 1200);
    }
    carom_world_destroy(world);
}

TEST(a_heavy_ball_that_lands_on_a_light_one_with_no_restitution_does_not_rise) {
    for (int kind = 0; kind < 8; kind++) {
        int power = kind / 2;
        carom_world *world = make_world(right_rules[kind % 2], 100, 300, 0, 600);
        add_ball(world, 50, 290, 0, 0, 10, 1);
        add_ball(world, 50, 100, 0, 0, 10, pow(100, power));
        double energy = carom_world_energy(world);
        run_steps(world, 47);
        for (int step = 0; step < 60; step++) {
            assert_near(ball_of(world, 1).position.y, 270, 0.05);
            assert_between(carom_world_energy(world), 0, energy);
            run_steps(world, 1);
        }
        carom_world_destroy(world);
    }
}

TEST(a_point_in_a_v_gains_no_energy_and_comes_to_rest) {
    for (int kind = 0; kind < 12; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 200, 300, 0.3 * (kind % 3), 600);
        carom_space *space = make_space();
        double half = 10 + 7 * kind;
        const carom_vector v[] = {{100 - half, 100}, {100, 200}, {100 + half, 100}};
        assert_ok(carom_space_add_chain(space, NULL, v, 3, 0, NULL));
        add_ball(world, 106, 90, 0, 0, 0, 1);
        double least = carom_world_energy(world);
        for (int step = 0; step < 600; step++) {
            run_among(world, space, 1);
            assert_between(carom_world_energy(world), 0, least * (1 + 1e-5));
            least = fmin(least, carom_world_energy(world));
        }
        assert_at(ball_of(world, 0).position, 100, 200, 0.01);
        assert_between(top_speed(world), 0, 0.5);
        finish(world, space);
    }
}

static double mean_depth(const carom_world *world) {
    double sum = 0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++)
        sum += ball_of(world, i).position.y;
    return sum / (double)carom_world_ball_count(world);
}

TEST(a_pile_whose_shelf_is_removed_falls_freely) {
    for (int kind = 0; kind < 4; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 100, 900, kind < 2 ? 0 : 0.4, 600);
        carom_space *space = make_space();
        carom_id shelf = add_fixed(space, rect(-10, 200, 120, 10));
        for (int i = 0; i < 60; i++) {
            int row = i / 8;
            add_ball(world, 6.5 + 12 * (i % 8) + 3 * (row % 2), 190 - 12 * row, 0, 0, 4 + 0.3 * (i % 6),
                     1 + i % 3);
        }
        run_among(world, space, 400);
        assert_near(top_speed(world), 0, 0);
        double before = mean_depth(world);
        assert_ok(carom_space_remove(space, shelf));
        run_among(world, space, 60);
        assert_near(mean_depth(world) - before, 300, 1e-6);
        finish(world, space);
    }
}

TEST(a_wedged_row_falls_freely) {
    for (int kind = 0; kind < 6; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 100, 900, 0.5 * (kind % 3), 600);
        for (int i = 0; i < 5; i++)
            add_ball(world, 10 + 20 * i, 100, i ? 0 : 300, 0, 10, 1);
        run_steps(world, 60);
        assert_near(mean_depth(world), 400, 1e-6);
        carom_world_destroy(world);
    }
}

/* It leaves the corner at the angle whose cosine is (2 + u^2 / gr) / 3, at the speed sqrt(gr cos). */
TEST(a_ball_slides_off_a_ledge_at_the_speed_of_theory_whatever_its_restitution) {
    for (int kind = 0; kind < 8; kind++) {
        int level = kind / 2;
        carom_world *world = make_world(right_rules[kind % 2], 400, 900, level / 3.0, 600);
        carom_space *space = make_space();
        add_fixed(space, rect(0, 100, 100, 50));
        add_ball(world, 90, 90, 20, 0, 10, 1);
        run_among(world, space, 70);
        double cosine = (2 + 20 * 20 / 6000.0) / 3;
        assert_near(ball_of(world, 0).velocity.x, sqrt(6000 * cosine) * cosine, level < 3 ? 0.1 : 1);
        finish(world, space);
    }
}

TEST(a_ball_does_not_sleep_off_the_top_of_a_peg) {
    for (int kind = 0; kind < 8; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 400, 300, 0.2, 600);
        carom_space *space = make_space();
        add_fixed(space, circle(200, 100, 20));
        add_ball(world, 200 + pow(0.3, kind), 69, 0, 0, 10, 1);
        run_among(world, space, 300);
        assert_near(ball_of(world, 0).position.y, 290, 0.05);
        finish(world, space);
    }
}

TEST(a_ball_goes_down_a_corridor_of_its_own_width_at_its_speed) {
    for (int kind = 0; kind < 8; kind++) {
        carom_world *world =
            make_world(right_rules[kind % 2], 400, 300, kind & 2 ? 1 : 0.5, kind & 4 ? 600 : 0);
        carom_space *space = make_space();
        add_fixed(space, rect(0, 80, 400, 10));
        add_fixed(space, rect(0, 110, 400, 10));
        add_ball(world, 50, 100, 60, 25, 10, 1);
        run_among(world, space, 120);
        assert_at(ball_of(world, 0).position, 170, 100, 0.05);
        finish(world, space);
    }
}

TEST(a_ball_that_lands_with_no_restitution_never_hops_and_one_that_meets_the_ceiling_falls) {
    for (int kind = 0; kind < 200; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 100, 100, 0, 600);
        add_ball(world, 50, 20 + 0.2 * kind, 0, 0, 5, 1);
        for (int step = 0; step < 60; step++) {
            run_steps(world, 1);
            assert_between(ball_of(world, 0).velocity.y, -1e-9, 400);
        }
        assert_ok(carom_world_set_ball(world, 0, (carom_ball){{50, 5}, {0, -100}, 5, 1}));
        run_steps(world, 6);
        assert_near(ball_of(world, 0).velocity.y, 60, 1e-6);
        carom_world_destroy(world);
    }
}

TEST(a_still_ball_inside_an_obstacle_is_moved_out) {
    uint64_t random = 21;
    for (int kind = 0; kind < 100; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 400, 400, 1, 0);
        carom_space *space = make_space();
        carom_vector at = carom_add(random_vector(&random, 30), carom_xy(200, 200));
        carom_shape block = rect(150.3, 150.7, 100, 100);
        add_fixed(space, block);
        add_ball(world, at.x, at.y, 0, 0, random_between(&random, 1, 9), 1);
        run_among(world, space, 1);
        assert_false(carom_shape_contains(&block, ball_of(world, 0).position));
        finish(world, space);
    }
}

TEST(a_far_pile_does_not_stop_a_ball_that_slides_slowly) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 1200, 400, 0, 600);
    carom_space *space = make_space();
    add_fixed(space, rect(100, 0, 10, 400));
    add_ball(world, 1000, 395, 2, 0, 5, 1);
    for (int i = 0; i < 150; i++) {
        int row = i / 9;
        add_ball(world, 6 + 10.5 * (i % 9) + 3 * (row % 2), 394 - 10.5 * row, 0, 0, 5, 1);
    }
    run_among(world, space, 120);
    assert_near(ball_of(world, 0).position.x, 1004, 1e-6);
    finish(world, space);
}

TEST(a_column_of_light_balls_bears_a_very_heavy_one) {
    for (int power = 4; power <= 6; power++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 100, 480, 0, 600);
        for (int i = 0; i < 16; i++)
            add_ball(world, 50, 470 - 20 * i, 0, 0, 10, 1);
        add_ball(world, 50, 10, 0, 0, 10, pow(10, power));
        run_steps(world, 45);
        for (int step = 0; step < 30; step++) {
            run_steps(world, 1);
            assert_near(ball_of(world, 16).position.y, 150, 0.5);
        }
        assert_near(top_speed(world), 0, 0);
        carom_world_destroy(world);
    }
}

TEST(points_that_gather_in_a_corner_do_not_hold_up_the_step) {
    carom_world *world = make_world(CAROM_RULE_IMPULSE, 400, 400, 0, 600);
    carom_space *space = make_space();
    const carom_vector v[] = {{100, 100}, {200, 300}, {300, 100}};
    assert_ok(carom_space_add_chain(space, NULL, v, 3, 0, NULL));
    for (int i = 0; i < 250; i++)
        add_ball(world, 190 + 0.08 * i, 270, 0, 0, 0, 1);
    for (int step = 0; step < 40; step++) {
        run_among(world, space, 1);
        assert_false(carom_world_report(world)->cut_short);
    }
    assert_near(mean_depth(world), 300, 0.01);
    finish(world, space);
}
