/* Pushable items that push each other, and hold each other back. */
#include "spaces.h"

#include <time.h>

enum { LONGEST = 8000, WIDTH = 10 };

static carom_id row[LONGEST];

/* From x = 0 to the right, with their soles at y = 0, added in a random order. Each is a box, a disc or two
 * parts, by `kind`. */
static void add_row(carom_space *space, uint64_t *random, int count, double gap, int kind) {
    static int order[LONGEST];
    for (int i = 0; i < count; i++) {
        int other = random_below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    const carom_shape parts[] = {rect(0, -WIDTH, WIDTH, WIDTH), circle(5, -5, 5), rect(0, -4, WIDTH, 4),
                                 rect(0, -WIDTH, 3, 6)};
    carom_item item = carom_item_defaults();
    item.pushable = true;
    for (int i = 0; i < count; i++) {
        item.position.x = order[i] * (WIDTH + gap);
        assert_ok(carom_space_add(space, &item, &parts[kind], kind == 2 ? 2 : 1, &row[order[i]]));
    }
}

static void advance(carom_space *space, bool walks) {
    carom_walking walking = carom_walking_defaults();
    assert_ok(carom_space_advance(space, 1, walks ? &walking : NULL));
}

TEST(a_push_passes_along_a_row_until_a_wall_stops_it) {
    uint64_t random = 69;
    for (int round = 0; round < 360; round++) {
        bool walks = round % 2;
        int count = 1 + random_below(&random, round % 5 ? 6 : 60);
        double gap = round % 4 < 2 ? 0 : random_between(&random, 0, 7);
        double speed = pow(10, random_between(&random, 0, 3));
        double wall = count * (WIDTH + gap) + random_between(&random, 0, 40);
        carom_space *space = make_space();
        add_fixed(space, rect(-99, 0, 9999, 9));
        add_fixed(space, capsule(wall, -99, wall, 0, 0));
        add_moving(space, rect(-9999, -20, 9999, 20), speed, 0);
        add_row(space, &random, count, gap, round % 3);
        double room = wall - count * WIDTH;
        for (int step = 1; speed * (step - 3) < room; step++) {
            advance(space, walks);
            for (int i = 0; i < count; i++)
                assert_at(item_of(space, row[i]).position,
                          fmax(i * (WIDTH + gap), fmin(speed * step, room) + i * WIDTH), 0, 1e-6);
            carom_travel travel;
            assert_ok(carom_space_slide(space, row[0], carom_xy(0, 0), &travel));
            assert_int_equal(travel.stuck, speed * step > room);
        }
        carom_space_destroy(space);
    }
}

TEST(a_row_that_a_platform_carries_is_scraped_together_with_its_loads_and_not_crushed) {
    uint64_t random = 70;
    for (int round = 0; round < 60; round++) {
        carom_vector velocity = {random_between(&random, 1, 30),
                                 round % 2 * random_between(&random, -30, 30)};
        carom_space *space = make_space();
        add_moving(space, rect(-999, 0, 1999, 9), velocity.x, velocity.y);
        add_fixed(space, rect(80, -999, 9, 1999));
        carom_id load = add_player(space, rect(2, -16, 6, 6));
        add_row(space, &random, 5, 3, 0);
        for (int step = 1; step <= 20; step++) {
            advance(space, true);
            for (int i = 0; i < 5; i++)
                assert_at(item_of(space, row[i]).position, fmin(13 * i + velocity.x * step, 30 + WIDTH * i),
                          velocity.y * step, 1e-6);
            assert_at(item_of(space, load).position, fmin(velocity.x * step, 30), velocity.y * step, 1e-6);
        }
        carom_space_destroy(space);
    }
}

TEST(a_piston_pushes_a_row_and_its_load_against_the_platform_that_carries_them) {
    uint64_t random = 71;
    for (int round = 0; round < 60; round++) {
        double belt = random_between(&random, -20, 0);
        double speed = random_between(&random, belt, 20);
        carom_space *space = make_space();
        add_moving(space, rect(-999, 0, 1999, 9), belt, 0);
        add_moving(space, rect(-9, -9, 9, 8), speed, 0);
        add_row(space, &random, 5, 0, 0);
        carom_id load = add_player(space, rect(32, -16, 6, 6));
        for (int step = 0; step < 10; step++)
            advance(space, true);
        for (int i = 0; i < 5; i++)
            assert_at(item_of(space, row[i]).position, WIDTH * i + 10 * speed, 0, 1e-6);
        assert_at(item_of(space, load).position, 10 * speed, 0, 1e-6);
        carom_space_destroy(space);
    }
}

TEST(a_press_pushes_a_column_down_and_only_those_whose_masks_name_the_pusher) {
    for (int walks = 0; walks < 2; walks++) {
        carom_space *space = make_space();
        carom_shape shape = rect(0, 42, 10, 10);
        carom_id ghost = 0;
        for (int i = 0; i < 3; i++)
            row[i] = add_player(space, rect(0, 12 * i, 10, 10));
        assert_ok(carom_space_add(space, &(carom_item){.layers = 2, .mask = 2, .pushable = true}, &shape, 1,
                                  &ghost));
        carom_item last = item_of(space, row[2]);
        last.mask = 1;
        assert_ok(carom_space_set(space, row[2], &last));
        add_moving(space, rect(0, -5, 10, 5), 0, 5);
        for (int step = 0; step < 4; step++)
            advance(space, walks);
        for (int i = 0; i < 3; i++)
            assert_at(item_of(space, row[i]).position, 0, 20 - 2 * i, 1e-9);
        assert_at(item_of(space, ghost).position, 0, 0, 0);
        carom_space_destroy(space);
    }
}

static double deepest_overlap(const carom_space *space, carom_id id, const carom_id *others, int count) {
    carom_shape own;
    carom_shape other;
    double deepest = 0;
    carom_space_parts(space, id, &own, 1);
    for (int i = 0; i < count; i++) {
        carom_space_parts(space, others[i], &other, 1);
        deepest = fmax(deepest, -carom_shapes_separation(&own, &other).distance);
    }
    return deepest;
}

/* Two pistons, which may turn, plough through a pen of all sorts of shapes. */
TEST(in_a_heap_nothing_is_pushed_into_another_or_into_a_wall) {
    enum { WALLS = 4, COUNT = WALLS + 25 };
    uint64_t random = 72;
    for (int round = 0; round < 100; round++) {
        carom_space *space = make_space();
        row[0] = add_fixed(space, rect(-9, -9, 118, 9));
        row[1] = add_fixed(space, rect(-9, 100, 118, 9));
        row[2] = add_fixed(space, rect(-9, 0, 9, 100));
        row[3] = add_fixed(space, rect(100, 0, 9, 100));
        for (int i = 0; i < COUNT - WALLS; i++) {
            int line = i / 5;
            carom_vector place = {3 + 20 * (i % 5), 3 + 20 * line};
            carom_shape shape = round % 2 ? circle(7, 7, random_between(&random, 3, 9))
                                          : rect(0, 0, random_between(&random, 3, 16), 13);
            if (round % 3 == 0)
                assert_ok(carom_shape_turn(&shape, carom_xy(7, 7), random_between(&random, -9, 9)));
            row[WALLS + i] = add_player(space, moved(shape, place));
        }
        for (int side = -1; side <= 1; side += 2) {
            carom_item piston = carom_item_defaults();
            carom_shape shape = rect(-5, -25, 10, 50);
            piston.position = carom_xy(50 + 80 * side, random_between(&random, 20, 80));
            piston.velocity =
                carom_xy(-side * random_between(&random, 1, 15), random_between(&random, -2, 2));
            piston.spin = round % 5 ? 0 : random_between(&random, -3, 3);
            assert_ok(carom_space_add(space, &piston, &shape, 1, NULL));
        }
        for (int step = 0; step < 25; step++) {
            advance(space, false);
            for (int i = WALLS; i < COUNT; i++)
                assert_between(deepest_overlap(space, row[i], row, i), 0, 1e-6);
        }
        carom_space_destroy(space);
    }
}

static double seconds_to_push(int count) {
    uint64_t random = 73;
    carom_space *space = make_space();
    add_moving(space, rect(-99, -20, 99, 20), 45, 0);
    add_fixed(space, rect(count * WIDTH + 100, -99, 9, 99));
    add_row(space, &random, count, 0, 0);
    clock_t start = clock();
    for (int step = 0; step < 3; step++)
        advance(space, false);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    for (int i = 0; i < count; i++)
        assert_at(item_of(space, row[i]).position, WIDTH * i + 100, 0, 1e-6);
    carom_space_destroy(space);
    return seconds;
}

/* The square would make it 256 times. */
TEST(a_row_16_times_as_long_costs_about_16_times_as_much) {
    double shorter = seconds_to_push(LONGEST / 16);
    assert_between(seconds_to_push(LONGEST), 0, 64 * shorter + 0.05);
}

TEST(a_row_that_is_pushed_squarely_stays_straight_at_any_angle_and_scale) {
    uint64_t random = 74;
    for (size_t round = 0; round < 200; round++) {
        Scale scale = scales[round % 4];
        double size = scale.size / 10;
        double speed = size * random_between(&random, 0.05, 3);
        carom_space *space = make_space();
        carom_item item = carom_item_defaults();
        carom_shape shape = rect(-size, -size, size, 3 * size);
        item.position = carom_xy(scale.offset, scale.offset);
        item.degrees = random_between(&random, 0, 360);
        carom_vector way = carom_direction(item.degrees);
        item.velocity = carom_scale(way, speed);
        assert_ok(carom_space_add(space, &item, &shape, 1, NULL));
        item.velocity = carom_xy(0, 0);
        item.pushable = true;
        for (int i = 7; i >= 0; i--) {
            shape = rect(1.01 * size * i, 0, size, size);
            assert_ok(carom_space_add(space, &item, &shape, 1, &row[i]));
        }
        for (int step = 0; step < 30; step++)
            advance(space, false);
        for (int i = 0; i < 8; i++) {
            carom_vector wanted = carom_add_scaled(item.position, way, 30 * speed - 0.01 * size * i);
            assert_at(item_of(space, row[i]).position, wanted.x, wanted.y,
                      100 * carom_tolerance(scale.offset));
        }
        carom_space_destroy(space);
    }
}

TEST(a_piston_pushes_a_row_over_a_hill_and_none_is_crushed) {
    uint64_t random = 75;
    for (int round = 0; round < 40; round++) {
        carom_walking walking = carom_walking_defaults();
        carom_space *space = floor_of_tiles();
        double speed = random_between(&random, 0.5, 6);
        add_outline(space, (carom_vector[]){{60, 0}, {110, -random_between(&random, 1, 20)}, {160, 0}}, 3);
        add_moving(space, rect(-9, -99, 9, 99), speed, 0);
        add_row(space, &random, 4, 1, 0);
        for (int step = 1; speed * step < 200; step++) {
            advance(space, true);
            for (int i = 0; i < 4; i++) {
                carom_travel travel;
                assert_ok(carom_space_walk(space, row[i], carom_xy(0, 3), &walking, &travel));
                assert_false(travel.stuck);
                assert_between(item_of(space, row[i]).position.x, speed * step + WIDTH * i - 1e-6, INFINITY);
            }
        }
        carom_space_destroy(space);
    }
}

TEST(a_heap_with_no_wall_in_its_way_is_never_crushed) {
    enum { COUNT = 25 };
    uint64_t random = 76;
    for (int round = 0; round < 12; round++) {
        carom_space *space = make_space();
        for (int i = 0; i < COUNT; i++) {
            int line = i / 5;
            carom_shape shape =
                i % 3 < round % 4 ? circle(0, 0, random_between(&random, 4, 7)) : rect(-5, -5, 10, 8);
            assert_ok(carom_shape_turn(&shape, carom_xy(0, 0), random_between(&random, 0, 90)));
            row[i] = add_player(
                space, moved(shape, carom_add(carom_xy(20 * (i % 5), 20 * line), random_vector(&random, 2))));
        }
        carom_id piston = add_moving(space, rect(-999, -999, 980, 1999), random_between(&random, 2, 9), 0);
        for (int step = 0; step < 60; step++) {
            advance(space, false);
            assert_between(deepest_overlap(space, piston, row, COUNT), 0, 1e-6);
        }
        carom_space_destroy(space);
    }
}
