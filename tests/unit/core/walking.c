/* Walking on ground that stands still. */
#include "spaces.h"

TEST(on_any_hills_the_sideways_move_is_made_in_full_and_nothing_creeps) {
    uint64_t random = 50;
    for (int round = 0; round < 400; round++) {
        carom_vector line[42] = {{-30, 0}, {20, 0}};
        for (int i = 2; i < 40; i++) {
            double run = random_between(&random, 1, 30);
            line[i] = carom_add(line[i - 1], carom_xy(run, run * random_between(&random, -1.1, 1.1)));
        }
        line[40] = carom_xy(line[39].x, 900);
        line[41] = carom_xy(-30, 900);
        carom_space *space = make_space();
        if (round / WALKERS % 2)
            add_outline(space, line, 42);
        else
            assert_ok(carom_space_add_chain(space, NULL, line, 40, 0, NULL));
        carom_id id = add_player(space, walker(round % WALKERS));
        double dx = random_between(&random, 0.5, 9);
        for (int step = 1; step * dx < line[39].x - 10; step++) {
            carom_travel travel = walk(space, id, (carom_walking){50, 0, 1.2 * dx}, dx, 0.3, 1);
            assert_near(travel.moved.x, step * dx, 1e-6);
            assert_true(travel.grounded);
            if (step % 16 == 0)
                assert_at(walk(space, id, carom_walking_defaults(), 0, 5, 2).moved, travel.moved.x,
                          travel.moved.y, 1e-7);
        }
        carom_space_destroy(space);
    }
}

TEST(a_cliff_gives_no_height_and_a_fall_slides_down_it) {
    for (int kind = 0; kind < 2 * WALKERS; kind++) {
        carom_space *space = floor_of_tiles();
        add_outline(space, (carom_vector[]){{20, 0}, {80, -80}, {80, 0}}, 3);
        carom_id id = add_player(space, walker(kind % WALKERS));
        carom_walking walking = {50, kind < WALKERS ? 0 : 6, 0};
        for (int step = 0; step < 40; step++)
            assert_near(walk(space, id, walking, 3, 0.3, 1).moved.y, 0, 1e-6);
        assert_at(walk(space, id, walking, 3, 0.3, 1).hits[0].normal, 0.8, 0.6, 1e-9);
        assert_ok(carom_space_place(space, id, carom_xy(65, -80), 0));
        assert_false(walk(space, id, walking, 1, 4, 8).grounded);
        carom_travel travel = walk(space, id, walking, 1, 4, 60);
        assert_true(travel.grounded);
        assert_near(travel.moved.y, 0, 1e-6);
        carom_space_destroy(space);
    }
}

TEST(stairs_cost_no_speed_up_or_down_and_a_high_ledge_is_a_wall) {
    for (int kind = 0; kind < 3 * WALKERS; kind++) {
        double dx = kind < WALKERS ? 0.5 : kind < 2 * WALKERS ? 3 : 10;
        carom_space *space = floor_of_tiles();
        for (int i = 1; i <= 5; i++)
            add_fixed(space, rect(20 * i, -6 * i, 300, 6));
        add_fixed(space, rect(200, -36.5, 50, 6.5));
        carom_id id = add_player(space, walker(kind % WALKERS));
        carom_walking walking = {50, 6, 6};
        int steps = (int)(150 / dx);
        for (int step = 1; step <= 2 * steps; step++) {
            carom_travel travel = walk(space, id, walking, step <= steps ? dx : -dx, 0.3, 1);
            assert_near(travel.moved.x, dx * (step <= steps ? step : 2 * steps - step), 1e-6);
            assert_true(travel.grounded);
        }
        carom_travel travel = walk(space, id, walking, dx, 0.3, 2 * steps);
        assert_at(travel.moved, 196, -30, 4.001);
        assert_near(travel.moved.y, -30, 1e-6);
        carom_space_destroy(space);
    }
}

/* With no slope allowed, a round foot has to get right over each corner as a step. */
TEST(a_whole_flight_of_stairs_is_climbed_in_one_walk) {
    for (int kind = 0; kind < 2 * WALKERS; kind++) {
        carom_space *space = floor_of_tiles();
        for (int i = 1; i <= 5; i++)
            add_fixed(space, rect(20 * i, -6 * i, 300, 6));
        carom_id id = add_player(space, walker(kind % WALKERS));
        carom_travel travel = walk(space, id, (carom_walking){kind < WALKERS ? 50 : 0, 6, 6}, 150, 0.3, 1);
        assert_at(travel.moved, 150, -30, 1e-6);
        assert_true(travel.grounded);
        carom_space_destroy(space);
    }
}

TEST(a_ledge_is_mounted_only_from_the_ground_and_where_there_is_room) {
    for (int kind = 0; kind < 3; kind++) {
        carom_space *space = floor_of_tiles();
        add_fixed(space, rect(20, -3, 100, 3));
        add_fixed(space, rect(20, -60, 100, kind == 1 ? 25.1 : 25));
        carom_id id = add_player(space, walker(0));
        carom_travel travel = walk(space, id, (carom_walking){50, 8, 0}, 3, kind == 2 ? -0.01 : 0.3, 10);
        assert_near(travel.moved.x, kind == 0 ? 30 : 12, 1e-9);
        carom_space_destroy(space);
    }
}

TEST(the_ground_is_followed_by_no_more_than_the_snap_and_never_while_rising) {
    for (int kind = 0; kind < 3; kind++) {
        carom_space *space = make_space();
        add_fixed(space, rect(-20, 0, 13, 50));
        carom_id lower = add_fixed(space, rect(-7, kind == 1 ? 4.1 : 4, 100, 50));
        carom_travel travel = walk(space, add_player(space, walker(0)), (carom_walking){50, 0, 4}, 3,
                                   kind == 2 ? -0.3 : 0.3, 1);
        assert_at(travel.moved, 3, kind == 0 ? 4 : kind == 1 ? 0.3 : -0.3, 1e-9);
        assert_int_equal(travel.ground.id, kind == 0 ? lower : 0);
        carom_space_destroy(space);
    }
}

TEST(a_leaning_step_is_mounted_at_any_speed_if_it_is_low_enough) {
    uint64_t random = 53;
    for (int round = 0; round < 400; round++) {
        double height = 1 + random_below(&random, 111) / 10.0;
        double lean = height * random_between(&random, 0.02, 0.7);
        double side = round / WALKERS % 2 ? 1 : -1;
        double dx = side * pow(10, random_between(&random, -0.7, 0.8));
        carom_vector bend = {side * (20 + lean * random_between(&random, 0.45, 0.55)), -height / 2};
        carom_space *space = floor_of_tiles();
        add_outline(
            space,
            (carom_vector[]){
                {side * 20, 0}, bend, {side * (20 + lean), -height}, {side * 150, -height}, {side * 150, 0}},
            5);
        carom_id id = add_player(space, walker(round % WALKERS));
        carom_walking walking = {50, 8, 8};
        int steps = (int)(50 / fabs(dx));
        for (int step = 1; step <= 2 * steps && height <= 8; step++) {
            carom_travel travel = walk(space, id, walking, step <= steps ? dx : -dx, 0.4, 1);
            assert_near(travel.moved.x, dx * (step <= steps ? step : 2 * steps - step), 1e-6);
            assert_true(travel.grounded);
        }
        for (int step = 0; step < steps && height > 8; step++)
            assert_near(walk(space, id, walking, dx, 0.4, 1).moved.y, 0, 1e-6);
        assert_near(walk(space, id, walking, dx, 0.4, steps).moved.y, height <= 8 ? -height : 0, 1e-6);
        carom_space_destroy(space);
    }
}

TEST(a_step_whose_top_slopes_up_or_down_is_mounted_at_full_speed_just_if_it_is_low_enough) {
    uint64_t random = 54;
    for (int round = 0; round < 1600; round++) {
        double height = 4 + random_below(&random, 51) / 10.0;
        double lean = height * random_between(&random, 0, 0.83); /* from upright to just over 50 degrees */
        double rise = 100 * random_between(&random, -1.15, 1.15);
        double side = round / WALKERS % 2 ? 1 : -1;
        double dx = side * pow(10, random_between(&random, -0.7, 0.8));
        carom_space *space = floor_of_tiles();
        add_outline(space,
                    (carom_vector[]){{side * 20, 0},
                                     {side * (20 + lean), -height},
                                     {side * (120 + lean), -height - rise},
                                     {side * (120 + lean), 200},
                                     {side * 20, 200}},
                    5);
        carom_id id = add_player(space, walker(round % WALKERS));
        for (int step = 1; step * fabs(dx) < 45; step++) {
            carom_travel travel = walk(space, id, (carom_walking){50, 8, 8}, dx, 0.4, 1);
            if (height <= 8)
                assert_near(travel.moved.x, step * dx, 1e-6);
            else
                assert_near(travel.moved.y, 0, 1e-6);
            assert_true(travel.grounded);
        }
        carom_space_destroy(space);
    }
}

/* Level legs and drops in turn would zigzag down it, in as many legs as it is longer than the clearance. */
TEST(a_tunnel_that_leads_down_is_walked_at_full_speed_however_tight) {
    for (int kind = 0; kind < 4; kind++) {
        carom_space *space = make_space();
        double height = 2 * 8 * sqrt(1.25) + (kind % 2 ? 1e-7 : 0.5);
        add_fixed(space, capsule(-100, -50, 100, 50, 0));
        add_fixed(space, capsule(-100, -50 - height, 100, 50 - height, 0));
        carom_id id = add_player(space, circle(0, -8 * sqrt(1.25), 8));
        assert_at(walk(space, id, (carom_walking){50, kind < 2 ? 0 : 8, 8}, 6, 0.4, 10).moved, 60, 30, 1e-6);
        carom_space_destroy(space);
    }
}

/* A floor with a ramp, a ceiling and a wall, each of tiles that are out of line by what a float loses. */
TEST(a_walker_takes_no_notice_of_rounding) {
    uint64_t random = 54;
    for (int round = 0; round < 60; round++) {
        carom_space *space = make_space();
        carom_item ground = carom_item_defaults();
        ground.one_way = round % 2;
        for (int i = 0; i < 10; i++) {
            carom_shape tile = rect(16 * i - 16, random_between(&random, -5e-4, 5e-4), 16, 16);
            assert_ok(carom_space_add(space, &ground, &tile, 1, NULL));
            add_fixed(space, rect(16 * i - 16, random_between(&random, -5e-4, 5e-4) - 216, 16, 16));
            add_fixed(space, rect(300 + random_between(&random, -5e-4, 5e-4), 16 * i - 200, 16, 16));
        }
        assert_ok(carom_space_add_polygon(space, &ground,
                                          (carom_vector[]){{144, -7e-4}, {244, -20}, {244, 16}, {144, 16}},
                                          &(size_t){4}, 1, NULL, NULL));
        carom_shape shape = round % 5 < 3 ? walker(round % 5) : sharp_walker(round % 5 == 3 ? 0 : 8);
        carom_id id = add_player(space, shape);
        carom_walking walking = {50, 0, 0};
        double dx = round % 3 ? random_between(&random, 0.3, 6) : 2; /* 2 ends steps just at the seams */
        for (int step = 1; step * dx < 200; step++) {
            carom_travel travel = walk(space, id, walking, dx, step < 3 || round % 4 < 2 ? 0.4 : 0, 1);
            assert_near(travel.moved.x, step * dx, 1e-3);
            assert_true(travel.grounded || (round % 4 >= 2 && step * dx > 140));
        }
        assert_ok(carom_space_place(space, id, carom_xy(0, -201 - shape.bounds.min.y + 2), 0));
        assert_near(walk(space, id, walking, dx, -2, (int)(120 / dx)).moved.x, dx * (int)(120 / dx), 0.1);
        assert_ok(carom_space_place(space, id, carom_xy(291, -160), 0));
        for (int step = 1; step * dx < 100; step++) {
            carom_travel travel = walk(space, id, (carom_walking){50, 8, 8}, 2, dx, 1);
            assert_near(travel.moved.y, step * dx - 160, 1e-2);
            assert_false(travel.grounded);
        }
        carom_space_destroy(space);
    }
}

TEST(a_ramp_that_ends_a_hair_short_of_a_wall_stops_a_walker_there) {
    carom_space *space = floor_of_tiles();
    add_outline(space, (carom_vector[]){{16, 0}, {32, -16}, {32, 0}}, 3);
    add_fixed(space, rect(32.00002, -99, 16, 99));
    carom_id id = add_player(space, walker(0));
    walk(space, id, (carom_walking){50, 8, 8}, 3, 0.4, 10);
    for (int step = 0; step < 5; step++) {
        carom_travel travel = walk(space, id, (carom_walking){50, 8, 8}, 3, 0.4, 1);
        assert_at(travel.moved, 24.00002, -16, 1e-9);
        assert_true(travel.grounded);
        assert_true(travel.hit_count >= 2);
    }
    carom_space_destroy(space);
}

TEST(a_walker_in_a_tight_pocket_stays_in_it) {
    uint64_t random = 64;
    for (int round = 0; round < 1000; round++) {
        carom_space *space = make_space();
        carom_shape shape = random_shape(&random, (Scale){30, 0, false});
        double degrees = random_between(&random, 0, 360);
        for (int wall = 0; wall < 4; wall++) {
            carom_shape block = rect(100, -200, 50, 400);
            assert_ok(carom_shape_turn(&block, carom_xy(0, 0), degrees + 90 * wall));
            double gap =
                carom_shapes_separation(&shape, &block).distance - pow(10, random_between(&random, -7, -3));
            add_fixed(space, moved(block, carom_scale(carom_direction(degrees + 90 * wall), -gap)));
        }
        carom_id id = add_player(space, shape);
        carom_vector move = random_vector(&random, 20);
        carom_travel travel = walk(space, id, (carom_walking){50, 8, 8}, move.x, move.y, 2);
        assert_at(travel.moved, 0, 0, 0.002);
        assert_false(travel.stuck);
        carom_space_destroy(space);
    }
}

TEST(a_walker_that_is_wedged_is_grounded_and_can_jump_out) {
    uint64_t random = 55;
    for (int round = 0; round < 200; round++) {
        carom_space *space = make_space();
        double left = round % 5 ? random_between(&random, 10, 80) : 0;
        double right = random_between(&random, 30, 80);
        assert_ok(carom_space_add_chain(space, NULL, (carom_vector[]){{-left, -100}, {0, 0}, {right, -100}},
                                        3, 0, NULL));
        carom_id id = add_player(space, moved(walker(round % WALKERS), carom_xy(12, -90)));
        carom_walking walking = {50, round % 3 * 4, round % 3 * 4};
        carom_travel rest = walk(space, id, walking, 0, 3, 120);
        assert_true(rest.grounded);
        assert_true(rest.ground.id);
        assert_true(rest.ground.normal.y > 0);
        carom_travel pressing = walk(space, id, walking, round % 2 ? 1 : -1, 0.4, 5);
        assert_true(pressing.grounded);
        assert_at(pressing.moved, rest.moved.x, rest.moved.y, 1e-6);
        carom_travel jump = walk(space, id, walking, 0, -5, 1);
        assert_at(jump.moved, rest.moved.x, rest.moved.y - 5, 1e-6);
        assert_false(jump.grounded);
        carom_space_destroy(space);
    }
}

TEST(a_jump_past_a_ledge_is_never_grounded_on_the_way_up) {
    uint64_t random = 56;
    for (int round = 0; round < 200; round++) {
        carom_space *space = floor_of_tiles();
        double height = random_between(&random, 10, 50);
        add_fixed(space, rect(8, -height, 100, height));
        carom_id id = add_player(space, walker(round % WALKERS));
        double dx = random_between(&random, 0.5, 4);
        for (int step = 0; step < 20; step++)
            assert_false(walk(space, id, (carom_walking){50, 8, 8}, dx, 0.35 * step - 7, 1).grounded);
        carom_space_destroy(space);
    }
    carom_space *space = floor_of_tiles();
    add_fixed(space, rect(-50, -40, 100, 8)); /* a ceiling that leaves no room to rise */
    assert_true(walk(space, add_player(space, walker(0)), carom_walking_defaults(), 1, -5, 1).grounded);
    carom_space_destroy(space);
}

TEST(the_ground_is_the_item_nearest_the_middle_however_many_are_underfoot) {
    uint64_t random = 57;
    for (int round = 0; round < 100; round++) {
        double width = round % 2 ? 16 : 0.25;
        double x = random_between(&random, -10, 10);
        carom_space *space = make_space();
        carom_id under = 0;
        for (int i = 0; i < 200; i++) {
            double left = width * (i * 77 % 200 - 100);
            carom_id id = add_fixed(space, rect(left, 0, width, 16));
            under = x >= left && x < left + width ? id : under;
        }
        carom_id id = add_player(space, walker(0));
        assert_int_equal(walk(space, id, carom_walking_defaults(), x, 0.4, 1).ground.id, under);
        carom_space_destroy(space);
    }
}
