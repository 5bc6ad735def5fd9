/* What a program gets when it leaves its options alone. */
#include "among.h"

static carom_world *make_table(const carom_world_options *options) {
    carom_world *world = NULL;
    assert_ok(carom_world_create(options, &world));
    return world;
}

TEST(options_that_are_left_out_or_0_stand_for_the_defaults) {
    const carom_world_options named = {.width = 640, .height = 480, .restitution = 1, .borders = true};
    const carom_world_options defaults = carom_world_defaults();
    const carom_world_options *ways[] = {NULL, &named, &defaults};
    for (size_t i = 0; i < 3; i++) {
        carom_world *world = make_table(ways[i]);
        carom_world_options got = carom_world_get_options(world);
        assert_true(got.rule == CAROM_RULE_EXACT);
        assert_true(got.broad_phase == CAROM_BROAD_PHASE_GRID);
        assert_true(got.width == 640);
        assert_true(got.restitution == 1);
        assert_true(got.slop == 0.004);
        carom_world_destroy(world);
    }
    carom_circle row[100];
    for (int i = 0; i < 100; i++)
        row[i] = (carom_circle){{2 * i, 0}, 1};
    for (int zeroed = 0; zeroed < 2; zeroed++) {
        carom_finder *finder = NULL;
        const carom_pairs *found = NULL;
        assert_ok(carom_finder_create(zeroed ? &(carom_finder_options){0} : NULL, &finder));
        assert_ok(carom_find_circle_pairs(finder, row, 100, &found));
        assert_true(found->count == 99);
        assert_true(found->tests < 300);
        carom_finder_destroy(finder);
    }
}

/* In metres. The struck ball leaves along the line of centres, which a half-ball cut puts at 30 degrees. */
TEST(a_pool_shot_at_any_speed_cuts_the_ball_at_the_angle_of_theory) {
    uint64_t random = 28;
    for (int shot = 0; shot < 200; shot++) {
        carom_world *world = make_table(NULL);
        double speed = random_between(&random, 2, 10);
        add_ball(world, random_between(&random, 1, 1.5), 100, speed, 0, 0.0286, 0.17);
        add_ball(world, 2, 100.0286, 0, 0, 0.0286, 0.17);
        assert_int_equal(run_steps(world, 35), 1);
        carom_vector wanted = carom_scale(carom_direction(30), speed * sqrt(0.75));
        assert_at(carom_world_balls(world)[1].velocity, wanted.x, wanted.y, 1e-9);
        carom_world_destroy(world);
    }
}

/* Unfolded, its path is a straight line. */
static double folded(double distance, double radius, double side) {
    double room = side - 2 * radius;
    return radius + room - fabs(fmod(distance - radius, 2 * room) - room);
}

TEST(a_lone_ball_is_in_its_true_place_after_a_minute_under_either_rule) {
    for (size_t kind = 0; kind < 4; kind++) {
        double speed = kind < 2 ? 500 : 90000;
        carom_world *world = make_world(right_rules[kind % 2], 640, 480, 1, 0);
        add_ball(world, 100, 50, speed, 0.7 * speed, 10, 1);
        run_steps(world, 3600);
        assert_at(carom_world_balls(world)->position, folded(100 + 60 * speed, 10, 640),
                  folded(50 + 42 * speed, 10, 480), 1e-5);
        carom_world_destroy(world);
    }
}

TEST(atoms_are_refused_in_metres_and_seconds_and_collide_in_smaller_units) {
    carom_world *world = make_table(NULL);
    carom_ball atom = {.position = {1, 1}, .radius = 1e-10, .mass = 1};
    assert_int_equal(carom_world_add_balls(world, &atom, 1), CAROM_ERROR_TOO_SMALL);
    add_ball(world, 1, 1, 500, 0, CAROM_MIN_RADIUS, 1);
    add_ball(world, 1 + 3 * CAROM_MIN_RADIUS, 1, 0, 0, CAROM_MIN_RADIUS, 1);
    assert_int_equal(carom_world_set_ball(world, 0, atom), CAROM_ERROR_TOO_SMALL);
    assert_int_equal(carom_world_step(world, 1e-13), CAROM_ERROR_STEP);
    for (int step = 0; step < 300; step++)
        assert_ok(carom_world_step(world, 1e-12));
    assert_at(carom_world_balls(world)[1].velocity, 500, 0, 1e-9);
    carom_world_destroy(world);
}

TEST(with_no_borders_the_field_is_no_limit_on_a_step_or_on_leaving_a_block) {
    carom_world *world = make_table(&(carom_world_options){0});
    carom_space *space = make_space();
    add_fixed(space, rect(-900, -900, 500, 500));
    add_ball(world, -800, -650, 0, 0, 2, 1);
    for (int i = 1; i < 20000; i++) {
        int row = i / 150;
        add_ball(world, 30 * (i % 150), 30 * row, 600, 0, 2, 1);
    }
    assert_ok(carom_world_step_among(world, space, everything, 1));
    assert_false(carom_world_report(world)->cut_short);
    assert_at(carom_world_balls(world)[0].position, -902, -650, 1e-6);
    assert_at(carom_world_balls(world)[151].position, 630, 30, 1e-9);
    finish(world, space);
}
