/* Walking, and being carried, pushed and crushed. */
#include "spaces.h"

enum { WALKERS = 4 };

/* A box, a capsule, a circle and a point, with the middle of their soles at (0, 0). */
static carom_shape walker(int kind) {
    return kind == 0   ? rect(-8, -32, 16, 32)
           : kind == 1 ? capsule(0, -8, 0, -24, 8)
           : kind == 2 ? circle(0, -8, 8)
                       : circle(0, 0, 0);
}

static carom_space *floor_of_tiles(void) {
    carom_space *space = make_space();
    for (int i = 30; i >= -10; i--)
        add_fixed(space, rect(16 * i, 0, 16, 16));
    return space;
}

static void add_outline(carom_space *space, const carom_vector *points, size_t count) {
    assert_ok(carom_space_add_polygon(space, NULL, points, &count, 1, NULL, NULL));
}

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

TEST(a_one_way_platform_stops_only_what_comes_down_from_wholly_above) {
    for (int kind = 0; kind < WALKERS; kind++) {
        carom_space *space = floor_of_tiles();
        carom_item item = carom_item_defaults();
        item.one_way = true;
        assert_ok(carom_space_add_chain(
            space, &item, (carom_vector[]){{20, -5}, {60, -5}, {100, -5}, {200, -55}}, 4, 0, NULL));
        carom_id id = add_player(space, walker(kind));
        carom_walking walking = {50, 8, 0};
        assert_at(walk(space, id, walking, 3, 0.3, 20).moved, 60, 0, 1e-6);
        assert_at(walk(space, id, walking, 0, -4, 1).moved, 60, -4, 1e-6);
        assert_at(walk(space, id, walking, 0, 9, 1).moved, 60, 0, 1e-6);
        walk(space, id, walking, 0, -40, 1);
        assert_at(walk(space, id, walking, 0, 500, 2).moved, 60, -5, 1e-6);
        carom_travel travel = walk(space, id, walking, 3, 0.3, 30);
        assert_at(travel.moved, 150, -32, 2.001);
        assert_true(travel.grounded);
        carom_space_destroy(space);
    }
}

TEST(moving_tiles_carry_a_rider_once_and_a_wall_scrapes_it_off) {
    uint64_t random = 51;
    for (int round = 0; round < 200; round++) {
        carom_space *space = make_space();
        carom_vector velocity = random_vector(&random, 2000);
        for (int i = -4; i < 4; i++)
            add_moving(space, rect(16 * i, 0, 16, round % 3 * 8), velocity.x, velocity.y);
        carom_id id = add_player(space, walker(round % WALKERS));
        carom_travel travel = walk(space, id, carom_walking_defaults(), 1, 0.3, 30);
        assert_at(travel.moved, velocity.x / 2 + 30, velocity.y / 2, 1e-6);
        assert_true(travel.grounded && !travel.stuck);
        carom_space_destroy(space);
    }
    carom_space *space = make_space();
    add_moving(space, rect(-200, 0, 300, 8), 120, 0);
    add_fixed(space, rect(30, -50, 1, 45));
    carom_travel travel = walk(space, add_player(space, walker(0)), carom_walking_defaults(), 0, 0.3, 60);
    assert_at(travel.moved, 22, 0, 1e-9);
    assert_false(travel.stuck);
    carom_space_destroy(space);
}

TEST(a_pusher_pushes_as_far_as_there_is_room_and_then_passes_over) {
    uint64_t random = 52;
    for (int round = 0; round < 200; round++) {
        carom_space *space = floor_of_tiles();
        double speed = pow(10, random_between(&random, 1.5, 4));
        double thickness = round / WALKERS % 2 * 30;
        add_moving(space, rect(-20 - thickness, -60, thickness, 60), speed, 0);
        add_fixed(space, capsule(100, -100, 100, 0, 0));
        carom_shape shape = walker(round % WALKERS);
        carom_id id = add_player(space, shape);
        for (int step = 1; speed * step / 60 < 400; step++) {
            double face = speed * step / 60 - 20;
            carom_travel travel = walk(space, id, carom_walking_defaults(), 0, 0.3, 1);
            assert_at(travel.moved, fmin(fmax(face - shape.bounds.min.x, 0), 100 - shape.bounds.max.x), 0,
                      1e-6);
            assert_int_equal(travel.stuck, face > 100 - 2 * shape.bounds.max.x && face - thickness < 100);
        }
        carom_space_destroy(space);
    }
}

TEST(a_pusher_shoves_a_walker_up_a_slope) {
    carom_space *space = floor_of_tiles();
    add_outline(space, (carom_vector[]){{20, 0}, {220, -100}, {220, 0}}, 3);
    add_moving(space, rect(-18, -200, 10, 200), 120, 0);
    carom_travel travel = walk(space, add_player(space, walker(0)), carom_walking_defaults(), 0, 0.3, 60);
    assert_at(travel.moved, 120, -54, 1e-6);
    assert_false(travel.stuck);
    carom_space_destroy(space);
}

TEST(a_turning_bar_carries_what_stands_on_it_and_passes_through_nothing) {
    for (int kind = 0; kind < 2 * WALKERS; kind++) {
        carom_space *space = make_space();
        carom_item item = carom_item_defaults();
        carom_shape bar = capsule(0, 0, 2000, 0, 0);
        bool fast = kind >= WALKERS;
        item.position = carom_xy(-100, 0);
        item.spin = fast ? -1200 : kind % 2 ? 20 : -20;
        assert_ok(carom_space_add(space, &item, &bar, 1, NULL));
        carom_id id = add_player(space, walker(kind % WALKERS));
        for (int step = 1; step <= (fast ? 4 : 60); step++) {
            carom_travel travel = walk(space, id, carom_walking_defaults(), 0, 0.3, 1);
            carom_shape now = moved(walker(kind % WALKERS), travel.moved);
            carom_vector arm =
                carom_subtract(carom_scale(carom_add(now.bounds.min, now.bounds.max), 0.5), item.position);
            assert_false(travel.stuck);
            assert_true(carom_cross(carom_direction(item.spin * step / 60), arm) < 0);
            assert_true(fast || (travel.grounded && fabs(carom_length(arm) - 100) < 10));
        }
        carom_space_destroy(space);
    }
}

RUN(CASE(on_any_hills_the_sideways_move_is_made_in_full_and_nothing_creeps),
    CASE(a_cliff_gives_no_height_and_a_fall_slides_down_it),
    CASE(stairs_cost_no_speed_up_or_down_and_a_high_ledge_is_a_wall),
    CASE(a_ledge_is_mounted_only_from_the_ground_and_where_there_is_room),
    CASE(the_ground_is_followed_by_no_more_than_the_snap_and_never_while_rising),
    CASE(a_one_way_platform_stops_only_what_comes_down_from_wholly_above),
    CASE(moving_tiles_carry_a_rider_once_and_a_wall_scrapes_it_off),
    CASE(a_pusher_pushes_as_far_as_there_is_room_and_then_passes_over),
    CASE(a_pusher_shoves_a_walker_up_a_slope),
    CASE(a_turning_bar_carries_what_stands_on_it_and_passes_through_nothing))
