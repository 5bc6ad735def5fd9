/* Being carried, pushed and crushed. */
#include "spaces.h"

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
        assert_true(travel.grounded);
        assert_false(travel.stuck);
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

enum { MOST_STACKED = 6 };

/* Crates 20 high, and a walker on top, added in a random order. */
static void add_stack(carom_space *space, uint64_t *random, int count, int kind, double x, carom_id *ids) {
    memset(ids, 0, (size_t)count * sizeof *ids);
    for (int added = 0; added < count; added++) {
        int i = random_below(random, count);
        while (ids[i])
            i = (i + 1) % count;
        ids[i] = add_player(space, moved(i + 1 < count ? rect(-12, -20, 24, 20) : walker(kind),
                                         carom_xy(x + (i > 0) * random_between(random, -4, 4), -20 * i)));
    }
}

/* Each in turn, as a game would, whatever their places in the stack. */
static void step_stack(carom_space *space, const carom_id *ids, int count, int first) {
    carom_walking walking = carom_walking_defaults();
    assert_ok(carom_space_advance(space, 1.0 / 60, &walking));
    for (int i = 0; i < count; i++) {
        carom_travel travel;
        assert_ok(carom_space_walk(space, ids[(first + i) % count], carom_xy(0, 0.4), &walking, &travel));
        assert_true(travel.grounded);
        assert_false(travel.stuck);
    }
}

TEST(a_stack_is_carried_whole_in_whatever_order_it_was_added) {
    uint64_t random = 58;
    for (int round = 0; round < 120; round++) {
        carom_space *space = make_space();
        carom_item lift = carom_item_defaults();
        carom_shape deck = rect(-100, 0, 200, 8);
        carom_id ids[MOST_STACKED];
        int count = 2 + round % (MOST_STACKED - 1);
        lift.velocity = random_vector(&random, round % 2 ? 100 : 3000);
        lift.spin = round % 3 ? 0 : random_between(&random, -30, 30);
        lift.one_way = random_below(&random, 2);
        add_stack(space, &random, count, round % WALKERS, 30, ids);
        assert_ok(carom_space_add(space, &lift, &deck, 1, NULL));
        for (int step = 0; step < 30; step++)
            step_stack(space, ids, count, round);
        carom_vector bottom = item_of(space, ids[0]).position;
        assert_at(bottom, lift.velocity.x / 2, lift.velocity.y / 2, lift.spin == 0 ? 1e-6 : 12);
        for (int i = 1; i < count; i++)
            assert_at(item_of(space, ids[i]).position, bottom.x, bottom.y, 1e-6);
        carom_space_destroy(space);
    }
}

TEST(a_crate_on_a_lift_catches_a_rider_that_jumps_and_passes_one_that_is_crushed) {
    carom_space *space = make_space();
    carom_walking walking = carom_walking_defaults();
    carom_travel travel = {0};
    carom_id rider = add_player(space, moved(walker(0), carom_xy(0, -20)));
    carom_id crate = add_player(space, rect(-12, -20, 24, 20));
    add_moving(space, rect(-100, 0, 200, 8), 0, -120);
    add_fixed(space, rect(-100, -200, 200, 20));
    for (int step = 1; step <= 70; step++) {
        assert_at(walk(space, crate, walking, 0, 0.4, 1).moved, 0, -2 * step, 1e-6);
        assert_ok(carom_space_walk(space, rider, carom_xy(0, step == 5 ? -7.3 : 0.4), &walking, &travel));
        assert_near(item_of(space, rider).position.x, 0, 1e-9);
        assert_int_equal(travel.stuck, step > 64);
        assert_true(step > 64 || travel.grounded == (step < 5 || step > 8));
    }
    carom_space_destroy(space);
}

TEST(motion_that_is_retraced_leaves_a_rider_where_it_began) {
    uint64_t random = 59;
    for (int round = 0; round < 32; round++) {
        carom_space *space = make_space();
        carom_item item = carom_item_defaults();
        carom_shape plank = round % 3 ? rect(-100, 0, 200, 10) : capsule(-100, 5, 100, 5, 5);
        carom_id seesaw = 0;
        carom_id id =
            add_player(space, moved(walker(round % WALKERS), carom_xy(random_between(&random, -70, 70), 0)));
        item.one_way = round / WALKERS % 2;
        item.velocity = random_vector(&random, 50);
        item.spin = random_between(&random, -120, 120);
        assert_ok(carom_space_add(space, &item, &plank, 1, &seesaw));
        for (int swing = 0; swing < 16; swing++) { /* out, back, out the other way and back */
            assert_true(walk(space, id, carom_walking_defaults(), 0, 0.4, 20).grounded);
            item = item_of(space, seesaw);
            item.velocity = carom_scale(item.velocity, swing % 2 ? 1 : -1);
            item.spin *= swing % 2 ? 1 : -1;
            assert_ok(carom_space_set(space, seesaw, &item));
        }
        assert_at(item_of(space, id).position, 0, 0, 0.01);
        carom_space_destroy(space);
    }
}

TEST(what_spins_far_away_changes_nothing) {
    carom_vector ends[2];
    for (int far = 0; far < 2; far++) {
        carom_space *space = make_space();
        carom_item item = carom_item_defaults();
        carom_shape plank = rect(-100, 0, 200, 10);
        item.spin = 20;
        assert_ok(carom_space_add(space, &item, &plank, 1, NULL));
        item.position.x = 5000;
        item.spin = 3600 * far;
        assert_ok(carom_space_add(space, &item, &plank, 1, NULL));
        ends[far] = walk(space, add_player(space, walker(0)), carom_walking_defaults(), 1, 0.4, 30).moved;
        carom_space_destroy(space);
    }
    assert_at(ends[1], ends[0].x, ends[0].y, 0);
}

TEST(a_crate_that_was_crushed_is_solid_again_and_a_leaning_one_pushes_squarely) {
    carom_space *space = floor_of_tiles();
    carom_id crate = add_player(space, rect(23, -20, 20, 20));
    carom_id press = add_moving(space, rect(20, -41, 30, 20), 0, 120);
    carom_id id = add_player(space, walker(0));
    walk(space, id, carom_walking_defaults(), 0, 0.4, 3);
    assert_ok(carom_space_remove(space, press));
    assert_at(walk(space, id, carom_walking_defaults(), 5, 0.4, 10).moved, 15, 0, 1e-9);
    assert_ok(carom_space_remove(space, crate));

    carom_shape leaning;
    assert_ok(carom_shape_polygon(&leaning, (carom_vector[]){{-24, 0}, {-24, -20}, {4, -20}, {5, 0}}, 4));
    crate = add_player(space, leaning);
    add_moving(space, rect(-34, -20, 10, 20), 600, 0);
    assert_ok(carom_space_advance(space, 1.0 / 60, (carom_walking[]){carom_walking_defaults()}));
    assert_at(item_of(space, crate).position, 10, 0, 1e-9);
    /* The toe goes 8 into the walker, along a face whose normal is that of (20, -1). */
    assert_at(item_of(space, id).position, 15 + 8.0 * 400 / 401, -8.0 * 20 / 401, 1e-9);
    carom_space_destroy(space);
}

/* Placing an item away and back leaves it with other room in the tree, as a scene that was saved and opened
 * has. */
TEST(a_ride_has_the_same_bits_whatever_the_tree_is_like) {
    uint64_t random = 63;
    for (int round = 0; round < 60; round++) {
        carom_space *spaces[2] = {make_space()};
        carom_id ids[MOST_STACKED + 2];
        carom_item bar = carom_item_defaults();
        carom_shape shape = rect(-30, -2, 60, 4);
        bar.position = carom_xy(random_between(&random, 40, 70), -30);
        bar.spin = 200;
        add_stack(spaces[0], &random, MOST_STACKED, round % WALKERS, 0, ids);
        ids[MOST_STACKED] = add_moving(spaces[0], rect(-40, 0, 80, 8), random_between(&random, -50, 0), -37);
        assert_ok(carom_space_add(spaces[0], &bar, &shape, 1, &ids[MOST_STACKED + 1]));
        assert_ok(carom_space_copy(spaces[0], &spaces[1]));
        for (size_t i = 0; i < COUNT_OF(ids); i++) {
            carom_vector home = item_of(spaces[1], ids[i]).position;
            assert_ok(carom_space_place(spaces[1], ids[i], random_vector(&random, 300), 0));
            assert_ok(carom_space_place(spaces[1], ids[i], home, 0));
        }
        for (int step = 0; step < 10; step++)
            assert_ok(
                carom_space_advance(spaces[step % 2], 1.0 / 60, (carom_walking[]){carom_walking_defaults()}));
        for (size_t i = 0; i < COUNT_OF(ids); i++) {
            carom_vector place = item_of(spaces[0], ids[i]).position;
            assert_at(item_of(spaces[1], ids[i]).position, place.x, place.y, 0);
        }
        carom_space_destroy(spaces[0]);
        carom_space_destroy(spaces[1]);
    }
}
