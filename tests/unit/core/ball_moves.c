/* One ball among obstacles: when it meets them, and how it is moved, pushed and freed. */
#include "inside.h"

static double gap_at(const carom_world *world, carom_ball ball, carom_vector pull, double from, double time) {
    fly(&ball, pull, time - from);
    const stored_item *item = world->obstacles.space->items.items;
    carom_shape part;
    carom_pose_part(world->obstacles.space, world->obstacles.space->parts.items, pose_after(item, time),
                    &part);
    carom_shape disc = circle(ball.position.x, ball.position.y, ball.radius);
    return carom_shapes_separation(&disc, &part).distance;
}

TEST(the_next_impact_is_the_first_touch_of_a_path_followed_in_small_steps) {
    uint64_t random = 16;
    int hits = 0;
    int looks = 0; /* that end with no touch */
    for (int trial = 0; trial < 3000; trial++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
        carom_space *space = make_space();
        carom_item item = carom_item_defaults();
        carom_shape shape = random_shape(&random, (Scale){40, -20, false});
        item.velocity = random_vector(&random, trial & 1 ? 60 : 0);
        item.spin = trial & 2 ? random_between(&random, -700, 700) : 0;
        assert_ok(carom_space_add(space, &item, &shape, 1, NULL));
        begin_step(world, space, 0.5);
        carom_ball ball = {random_vector(&random, 30), {0, 0}, 2, 1};
        ball.velocity = random_vector(&random, trial & 4 ? 150 : 1);
        carom_support_force force = {.acceleration = random_vector(&random, trial & 8 ? 900 : 0)};
        double from = random_between(&random, 0, 0.3);
        carom_impact first;
        if (gap_at(world, ball, force.acceleration, from, from) > 0) {
            assert_ok(carom_world_add_balls(world, &ball, 1));
            assert_true(carom_next_obstacle(world, 0, &force, false, from, &first));
            for (int i = 0; i <= 40; i++)
                assert_between(gap_at(world, ball, force.acceleration, from,
                                      from + (fmin(first.time, 0.5) - from) * i / 40),
                               -0.01, INFINITY);
            bool touches = first.wall && gap_at(world, ball, force.acceleration, from, first.time) < 1e-6;
            hits += touches;
            looks += first.wall && !touches;
            double left = 0.5 - from;
            double travel = (carom_length(ball.velocity) + carom_length(force.acceleration) * left) * left;
            assert_int_equal(first.near,
                             box_gap(carom_swept_bounds(space, space->parts.items, 0.5),
                                     (carom_box){ball.position, ball.position}) <= travel + 2 + 2.0 / 4096);
        }
        finish(world, space);
    }
    assert_in_range(hits, 200, 3000);
    assert_in_range(looks, 0, hits / 20);
}

TEST(a_ball_that_is_moved_slides_along_one_wall_and_stops_at_a_second) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
    carom_space *space = make_space();
    add_fixed(space, capsule(0, 60, 100, 60, 0));
    add_fixed(space, capsule(70, 0, 70, 100, 0));
    begin_step(world, space, 1);
    const carom_vector goals[][2] = {
        {{40, 20}, {40, 20}}, {{50, 90}, {50, 55.02}}, {{90, 95}, {65.02, 55.02}}, {{-9, 80}, {5, 55.02}}};
    for (size_t i = 0; i < COUNT_OF(goals); i++) { /* it may sink by the slop, which comes to 0.02 */
        carom_ball ball = {{30, 40}, {0, 0}, 5, 1};
        move_ball(world, &ball, goals[i][0]);
        assert_at(ball.position, goals[i][1].x, goals[i][1].y, 0.001);
    }
    finish(world, space);
}

TEST(a_stopped_ball_is_pushed_by_what_comes_farthest_and_by_one_way_items_only_upward) {
    for (int kind = 0; kind < 8; kind++) {
        double side = kind & 1 ? 1 : -1; /* from below, or from above */
        carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
        carom_space *space = make_space();
        for (int i = 0; i < 2; i++) {
            carom_item item = carom_item_defaults();
            carom_shape plate = rect(20, 49 + 10 * side, 60, 2);
            item.velocity.y = -side * (i == (kind & 2) / 2 ? 30 : 8);
            item.one_way = kind & 4;
            assert_ok(carom_space_add(space, &item, &plate, 1, NULL));
        }
        begin_step(world, space, 1);
        world->obstacles.moment = 1;
        carom_ball ball = {{50, 50}, {0, 0}, 5, 1};
        carom_push_aside(world, &ball, 0.1);
        assert_at(ball.position, 50, kind & 4 && side < 0 ? 50 : 50 - 26 * side, 0.03);
        finish(world, space);
    }
}

TEST(a_turning_bar_pushes_a_stopped_ball_ahead_of_it) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
    carom_space *space = make_space();
    carom_item item = carom_item_defaults();
    carom_shape bar = capsule(0, 0, 60, 0, 1);
    item.position = carom_xy(10, 20);
    item.degrees = 20;
    item.spin = 30;
    assert_ok(carom_space_add(space, &item, &bar, 1, NULL));
    begin_step(world, space, 1);
    world->obstacles.moment = 1;
    carom_ball ball = {carom_add_scaled(item.position, carom_direction(35), 40), {0, 0}, 3, 1};
    carom_push_aside(world, &ball, 0.2);
    assert_near(carom_cross(carom_direction(50), carom_subtract(ball.position, item.position)), 4, 0.02);
    finish(world, space);
}

TEST(a_ball_is_freed_from_a_block_at_any_border_by_a_way_that_stays_in_the_field) {
    for (int i = 0; i < 12; i++) {
        const carom_vector spots[] = {{6, 30}, {6, 100}, {6, 170}, {194, 30}, {194, 100}, {194, 170},
                                      {30, 6}, {100, 6}, {170, 6}, {30, 194}, {100, 194}, {170, 194}};
        carom_vector at = spots[i];
        carom_world *world = make_world(CAROM_RULE_EXACT, 200, 200, 1, 0);
        carom_space *space = make_space();
        carom_vector inward = i < 6 ? carom_xy(i < 3 ? 1 : -1, 0) : carom_xy(0, i < 9 ? 1 : -1);
        carom_vector middle = carom_add_scaled(at, inward, 7);
        add_fixed(space, i < 6 ? rect(middle.x - 10, middle.y - 25, 20, 50)
                               : rect(middle.x - 25, middle.y - 10, 50, 20));
        begin_step(world, space, 1);
        carom_ball ball = {at, {0, 0}, 2, 1};
        carom_depenetrate_ball(world, &ball);
        assert_at(ball.position, at.x + 19 * inward.x, at.y + 19 * inward.y, 1e-6);

        world->options.borders = false;
        ball.position = at;
        carom_depenetrate_ball(world, &ball);
        assert_at(ball.position, at.x - 5 * inward.x, at.y - 5 * inward.y, 1e-6);
        finish(world, space);
    }
}

TEST(a_ball_is_left_within_the_slop_of_a_wall_and_put_back_from_beyond_it) {
    for (int kind = 0; kind < 8; kind++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 400, 400, 1, 0);
        carom_space *space = make_space();
        add_fixed(space, rect(100, 100, 50, 50));
        add_lattice(world, kind & 4 ? 100 : 1, 20, 8, 0, 1); /* so many bring in the map */
        begin_step(world, space, 1);
        const double depths[] = {0.03, 0.038, 0.04, 7}; /* it may be 1.25 * 8 / 256 in */
        carom_ball ball = {{92 + depths[kind % 4], 125}, {0, 0}, 8, 1};
        carom_depenetrate_ball(world, &ball);
        assert_at(ball.position, kind & 2 ? 92 : 92 + depths[kind % 4], 125, 1e-6);
        finish(world, space);
    }
}

TEST(a_ball_that_bounces_while_sunk_in_a_wall_is_put_back_on_it) {
    for (int kind = 0; kind < 4; kind++) {
        double depth = kind & 2 ? 0.02 : 0.01; /* half of what it may sink is 1/64 */
        carom_world *world = make_world(right_rules[kind % 2], 400, 400, 1, 0);
        carom_space *space = make_space();
        add_fixed(space, rect(100, 100, 50, 50));
        add_ball(world, 92 + depth, 125, 60, 0, 8, 1);
        assert_int_equal(run_among(world, space, 1), 1);
        assert_at(world->balls[0].position, kind & 2 ? 91 : 91 + depth, 125, 1e-6);
        finish(world, space);
    }
}

TEST(a_ball_near_an_obstacle_bounces_off_the_borders_at_their_instants_too) {
    for (int kind = 0; kind < 4; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 400, 400, 1, 0);
        carom_space *space = make_space();
        add_fixed(space, rect(300, 0, 5, 50));
        carom_id id = add_fixed(space, rect(14, 0, 5, 50));
        add_lattice(world, kind & 2 ? 100 : 0, 20, 8, 0, 1);
        add_ball(world, 7, 25, 60 * 32, 60, 2, 1);
        assert_int_equal(run_among(world, space, 1), 2);
        assert_true(world->report.border_hits == 1);
        assert_true(world->report.collisions->obstacle == id);
        for (size_t i = 0; i < 3; i++)
            assert_near(world->report.collisions[i].time, (5 + 10 * (double)i) / (60 * 32), 1e-12);
        assert_at(world->balls[world->count - 1].position, 5, 26, 1e-6);
        finish(world, space);
    }
}

TEST(a_slow_ball_sinks_into_a_wall_only_if_that_is_curved_or_it_has_collapsed) {
    for (int kind = 0; kind < 16; kind++) {
        bool fast = kind & 1, collapsed = kind & 2, curved = kind & 4, loaded = kind & 8;
        double speed = fast ? 4.1 : 3.9; /* the resting threshold is half of the 8 that gravity adds */
        carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 0.5, 32);
        carom_space *space = make_space();
        add_fixed(space, curved ? circle(50, 70, 10) : rect(0, 60, 100, 9));
        add_ball(world, 50, 51.9, 0, speed, 8, 1);
        begin_step(world, space, 0.25);
        carom_impact first;
        carom_support_force force = {.load = loaded ? 16 : 0};
        assert_true(carom_next_obstacle(world, 0, &force, collapsed, 0, &first));
        double depth = first.time * speed - 0.1;
        bool sinks = collapsed || (curved && (!fast || loaded));
        assert_between(depth, sinks ? 1.0 / 64 : -1e-9, sinks ? 1.0 / 24 : 1e-9);
        finish(world, space);
    }
}

TEST(a_contact_with_a_turning_part_has_the_gap_normal_and_velocity_of_its_moment) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
    carom_space *space = make_space();
    carom_item item = {.position = {40, 30}, .velocity = {20, 0}, .spin = 180, .layers = 1};
    assert_ok(
        carom_space_add(space, &item, (carom_shape[]){capsule(0, 0, 20, 0, 1), circle(0, 0, 1)}, 2, NULL));
    begin_step(world, space, 1);
    const double pi = acos(-1); /* half way through, the bar hangs from (50, 30) */
    const struct {
        uint32_t part;
        carom_vector at, normal;
        bool round;
    } cases[] = {
        {1, {45, 42}, {1, 0}, false}, {1, {53, 54}, {-0.6, -0.8}, true}, {0, {50, 25}, {0, 1}, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        carom_vector at = cases[i].at;
        carom_obstacle_contact c = carom_meet_obstacle(world, &(carom_ball){at, {0, 0}, 3, 1},
                                                       wall_of_part(cases[i].part), 0.5, INFINITY);
        assert_near(c.gap, 1, 1e-12);
        assert_at(c.normal, cases[i].normal.x, cases[i].normal.y, 1e-12);
        assert_at(c.velocity, 20 - pi * (at.y - 30), pi * (at.x - 50), 1e-12);
        assert_near(c.arm, hypot(at.x - 50, at.y - 30), 1e-12);
        assert_true(c.solid);
        assert_true(c.round == cases[i].round);
    }
    finish(world, space);
}

TEST(what_is_a_quarter_of_a_radius_into_a_ball_and_moving_is_no_longer_there_for_it) {
    for (int kind = 0; kind < 4; kind++) {
        bool crushed = kind == 3;
        carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
        carom_space *space = make_space();
        add_moving(space, rect(0, kind & 1 ? 55.9 : 56.1, 100, 9), kind & 2, 0);
        begin_step(world, space, 0.25);
        carom_ball ball = {{50, 50}, {0, 0}, 8, 1};
        assert_int_equal(carom_meet_obstacle(world, &ball, wall_of_part(0), 0, 0).solid, !crushed);
        move_ball(world, &ball, carom_xy(50, 53));
        assert_at(ball.position, 50, crushed ? 53 : 50, 1e-9);
        finish(world, space);
    }
}

TEST(a_corner_that_is_buried_in_a_floor_is_not_solid) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
    carom_space *space = make_space();
    add_fixed(space, rect(50, 60, 20, 9));
    for (int buried = 0; buried < 2; buried++) {
        begin_step(world, space, 1);
        assert_int_equal(
            carom_meet_obstacle(world, &(carom_ball){{47, 56}, {0, 0}, 5, 1}, wall_of_part(0), 0, 1).solid,
            !buried);
        add_fixed(space, rect(30, 60, 20, 9));
    }
    finish(world, space);
}
