/* Where a bounce ends and rest begins, and where rest ends and sleep begins: each limit, from both sides. */
#include "inside.h"

#include "core/world/events/schedule.h"

/* A step of 1/4 under a gravity of 32 adds this speed. */
#define GRAVITY_IMPULSE 8.0

static carom_world *make_box(double restitution) {
    return make_world(CAROM_RULE_EXACT, 4000, 100, restitution, 32);
}

static const carom_support_force *hold(carom_world *world, const carom_space *space, bool *asleep) {
    begin_step(world, space, 0.25);
    carom_near near = {.balls = world->balls, .grow = CONTACT_GROWTH};
    carom_support_force *forces = carom_recall_forces(world);
    assert_ok(carom_find_near(world, &near, true));
    *asleep = false;
    assert_ok(carom_hold_resting(world, &near, forces, asleep));
    return forces;
}

TEST(a_ball_rests_on_a_peg_if_it_would_land_no_faster_than_its_threshold) {
    uint64_t random = 17;
    for (int trial = 0; trial < 400; trial++) {
        double restitution = random_between(&random, 0, 1);
        double threshold = (1 - restitution) * GRAVITY_IMPULSE + GRAVITY_IMPULSE / 2048;
        double arrival = threshold * (trial % 2 ? 1.01 : 0.99);
        double speed = arrival * random_between(&random, 0, 1);
        double gap = (arrival * arrival - speed * speed) / (2 * 32);
        carom_world *world = make_box(restitution);
        carom_space *space = make_space();
        add_fixed(space, circle(50, 90, 10));
        add_ball(world, 50, 70 - gap, 0, speed, 10, 3);
        bool asleep = false;
        const carom_support_force *force = hold(world, space, &asleep);
        assert_int_equal(force->resting, trial % 2 == 0);
        if (force->resting) { /* it ends the step falling no faster than would close the gap in one more */
            carom_ball ball = world->balls[0];
            fly(&ball, force->acceleration, 0.25);
            assert_near(ball.velocity.y, fmax(gap / 0.25 + fmax(gap / 0.25 - speed, -GRAVITY_IMPULSE / 2), 0),
                        1e-6);
            assert_near(ball.velocity.x, 0, 0);
            assert_between(carom_length(force->acceleration), 0, 32 + 1e-9);
        }
        finish(world, space);
    }
}

TEST(a_contact_that_has_sunk_has_32_times_the_threshold) {
    for (int kind = 0; kind < 4; kind++) {
        carom_world *world = make_box(0.5);
        add_ball(world, 50, kind & 1 ? 90.011 : 90.009, 0,
                 32 * GRAVITY_IMPULSE / 2 * (kind & 2 ? 1.01 : 0.99), 10, 3);
        assert_int_equal(hold(world, NULL, &(bool){0})->resting, kind == 1);
        carom_world_destroy(world);
    }
}

TEST(a_load_is_the_speed_that_the_hardest_push_would_give_and_a_neighbour_knows_of_it) {
    carom_world *world = make_box(0);
    const double masses[] = {2, 3, 5};
    for (int i = 0; i < 3; i++)
        add_ball(world, 50, 90 - 20 * i, 0, 0, 10, masses[i]);
    for (int step = 0; step < 2; step++) {
        const carom_support_force *forces = hold(world, NULL, &(bool){0});
        const double loads[] = {GRAVITY_IMPULSE * 8 / 2, GRAVITY_IMPULSE * 8 / 3, GRAVITY_IMPULSE};
        for (int i = 0; i < 3; i++) {
            assert_near(forces[i].load, loads[i], 0.1);
            assert_near(forces[i].load_beside, step * loads[i == 1 ? 0 : 1], 0.1);
        }
    }
    carom_world_destroy(world);
}

/* A row of 33 that touch has 65 contacts, and so may be stopped from (2/3)^2 of a quarter of gravity's
 * impulse. */
TEST(an_island_is_stopped_below_a_speed_that_rises_with_its_size) {
    for (int kind = 0; kind < 4; kind++) {
        double limit = GRAVITY_IMPULSE / 4 * (kind & 2 ? 4.0 / 9 : 1e-6);
        carom_world *world = make_box(0);
        for (int i = 0; i < (kind & 2 ? 33 : 1); i++)
            add_ball(world, 50 + 20 * i, 90, limit * (kind & 1 ? 1.01 : 0.99), 0, 10, 1);
        bool asleep = false;
        hold(world, NULL, &asleep);
        assert_false(asleep); /* something has changed */
        assert_int_equal(top_speed(world) == 0, !(kind & 1));
        hold(world, NULL, &asleep);
        assert_int_equal(asleep, !(kind & 1));
        carom_world_destroy(world);
    }
}

/* The same row may be left with a quarter of a thirty-second of its weight along the floor. */
TEST(an_island_is_stopped_below_a_force_that_rises_with_its_size) {
    for (int steep = 0; steep < 2; steep++) {
        carom_world *world = make_box(0);
        world->options.gravity.x = 32.0 / 128 * (steep ? 1.03 : 0.97);
        for (int i = 0; i < 33; i++)
            add_ball(world, 50 + 20 * i, 90, 0, 0, 10, 1);
        assert_int_equal(hold(world, NULL, &(bool){0})->acceleration.x > 0, steep);
        carom_world_destroy(world);
    }
}

TEST(a_loose_ball_beside_a_heavy_load_is_stopped_as_if_it_were_among_that_many) {
    for (int fast = 0; fast < 2; fast++) {
        carom_world *world = make_box(0);
        add_ball(world, 50, 90, 0, 0, 10, 1);
        add_ball(world, 50, 70, 0, 0, 10, 32);
        add_ball(world, 72, 90, GRAVITY_IMPULSE / 4 / 4 * (fast ? 1.01 : 0.99), 0, 10, 1);
        assert_ok(carom_world_set_supports(
            world,
            (carom_support[]){{0, 1, 32 * GRAVITY_IMPULSE}, {0, CAROM_BORDER_BOTTOM, 33 * GRAVITY_IMPULSE}},
            2));
        hold(world, NULL, &(bool){0});
        assert_int_equal(world->balls[2].velocity.x > 0, fast);
        carom_world_destroy(world);
    }
}

TEST(a_ball_that_lands_in_a_step_bounces_or_is_held_for_the_rest_of_it) {
    for (int on_ball = 0; on_ball < 2; on_ball++)
        for (int bouncy = on_ball; bouncy < 2; bouncy++) {
            carom_world *world = make_box(0.25 * bouncy);
            double rest = on_ball ? 70 : 90;
            add_ball(world, 50, rest - 0.5, 0, 20, 10, 1);
            if (on_ball)
                add_ball(world, 50, 90, 0, 0, 10, 1e6);
            assert_ok(carom_world_step(world, 0.25));
            double landing = (sqrt(400 + 32) - 20) / 32;
            double up = 0.25 * bouncy * sqrt(400 + 32);
            double left = 0.25 - landing;
            assert_near(world->report.collisions[0].time, landing, 1e-9);
            assert_near(world->balls[0].position.y, rest - bouncy * (up * left - 16 * left * left), 1e-3);
            assert_near(world->balls[0].velocity.y, bouncy * (32 * left - up), 1e-3);
            if (!bouncy)
                assert_int_equal(world->report.resting, world->count);
            carom_world_destroy(world);
        }
}

TEST(balls_with_nothing_to_press_them_may_creep_by_a_millionth_of_a_radius) {
    for (int kind = 0; kind < 4; kind++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 0.5, 0);
        add_ball(world, kind & 2 ? 96 : 36, 50, 0.5 * 4e-6 / 0.25 * (kind & 1 ? 1.01 : 0.99), 0, 4, 1);
        add_ball(world, 50, 50, 0, 0, 10, 1);
        assert_ok(carom_world_step(world, 0.25));
        assert_int_equal(world->report.collision_count, kind & 1);
        carom_world_destroy(world);
    }
}

TEST(a_row_that_is_jammed_against_a_wall_ends_with_the_walls_velocity) {
    for (int kind = 0; kind < 4; kind++) {
        double wall = kind & 1 ? -5 : 0;
        double gap = kind & 2 ? 1e-4 : 0;
        carom_world *world = make_world(CAROM_RULE_EXACT, 400, 100, 0.02, 0);
        carom_space *space = make_space();
        add_moving(space, rect(300, 0, 50, 100), wall, 0);
        for (int i = 0; i < 12; i++)
            add_ball(world, 295 - (10 + gap) * i, 50, 40, 7, 5, 1 + i);
        add_ball(world, 20, 20, 3, 4, 5, 1);
        run_among(world, space, 1);
        for (int i = 0; i < 12; i++)
            assert_at(world->balls[i].velocity, wall, 7, 0.01);
        assert_at(world->balls[12].velocity, 3, 4, 0);
        assert_in_range(world->report.resting, 1, 12);
        assert_in_range(world->report.collision_count, 12, 12 * 100);
        finish(world, space);
    }
}

TEST(a_stack_sleeps_on_while_the_impulses_of_the_last_step_balance_it) {
    for (int wrong = 0; wrong < 2; wrong++) {
        carom_world *world = make_box(0);
        add_ball(world, 50, 90, 0, 0, 10, 2);
        add_ball(world, 50, 70, 0, 0, 10, 3);
        assert_ok(carom_world_set_supports(world,
                                           (carom_support[]){{0, 1, (3 + wrong) * GRAVITY_IMPULSE},
                                                             {0, CAROM_BORDER_BOTTOM, 5 * GRAVITY_IMPULSE}},
                                           2));
        bool asleep = false;
        hold(world, NULL, &asleep);
        assert_int_equal(asleep, !wrong);
        assert_near(world->supports[1].impulse, 3 * GRAVITY_IMPULSE, 0.1 * wrong);
        carom_world_destroy(world);
    }
}

TEST(a_ball_that_creeps_into_a_border_as_it_falls_ends_the_step_inside) {
    carom_world *world = make_box(0);
    add_ball(world, 10, 20, -0.05, 0, 10, 1);
    assert_ok(carom_world_step(world, 0.25));
    assert_int_equal(world->report.collision_count, 0);
    assert_at(world->balls[0].position, 10, 21, 0);
    carom_world_destroy(world);
}

TEST(nothing_sleeps_on_what_moves_and_a_nudge_is_a_change_even_if_it_is_stopped) {
    for (int kind = 0; kind < 3; kind++) {
        carom_world *world = make_box(0);
        carom_space *space = make_space();
        add_moving(space, rect(0, 60, 100, 9), kind == 1, 0);
        add_ball(world, 50, 50, 0, 0, 10, 2);
        bool asleep = false;
        hold(world, space, &asleep);
        world->balls[0].velocity.x = kind == 2 ? 1e-9 : 0;
        hold(world, space, &asleep);
        assert_int_equal(asleep, kind == 0);
        finish(world, space);
    }
}

TEST(a_jam_takes_in_the_balls_that_touch_it_and_leaves_those_that_are_only_near) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 400, 100, 0.5, 0);
    const double places[] = {50,     70.25, 90.265,
                             110.29, 200,   220}; /* within half the sink, 0.02, is touching */
    const double speeds[] = {13, 0, 0, -9, 5, 0};
    const double wanted[] = {5.02, 4.02, 3.96, -9, 5, 0}; /* each may still close its gap in a step */
    carom_flight flights[7] = {{.collapse_count = 25}, {.collapse_count = 25}};
    for (int i = 0; i < 6; i++)
        add_ball(world, places[i], 50, speeds[i], 3, 10, 1);
    begin_step(world, NULL, 0.25);

    assert_ok(carom_release_jams(
        &(carom_schedule){.world = world, .flights = flights, .limits = {24, 96, 0}, .tolerance = 1e-9}));
    for (int i = 0; i < 6; i++)
        assert_at(world->balls[i].velocity, wanted[i], 3, 1e-9);
    carom_world_destroy(world);
}

TEST(a_ball_that_slides_over_another_is_held_along_the_normal_of_the_middle_of_the_step) {
    for (int fixed = 0; fixed < 2; fixed++) {
        carom_world *world = make_box(0);
        carom_space *space = make_space();
        add_ball(world, 50, 70, 16, 0, 10, 1);
        if (fixed)
            add_fixed(space, circle(50, 90, 10));
        else
            add_ball(world, 50, 90, 0, 0, 10, 1e6);
        carom_vector support = carom_subtract(hold(world, space, &(bool){0})->acceleration, carom_xy(0, 32));
        assert_near(support.x / support.y, -16 * 0.125 / 20, 1e-9);
        finish(world, space);
    }
}

TEST(a_ball_on_a_lift_goes_with_it_and_a_stack_in_the_air_has_no_supports) {
    carom_world *world = make_box(0);
    carom_space *space = make_space();
    add_moving(space, rect(0, 60, 100, 9), 0, -5);
    add_ball(world, 50, 50, 0, -5, 10, 2);
    add_ball(world, 250, 50, 0, 0, 10, 2);
    add_ball(world, 250, 30, 0, 0, 10, 2);
    assert_ok(carom_world_set_supports(world, &(carom_support){1, 2, 2 * GRAVITY_IMPULSE}, 1));
    assert_at(hold(world, space, &(bool){0})->acceleration, 0, 0, 1e-9);
    assert_int_equal(world->support_count, 1);
    finish(world, space);
}
