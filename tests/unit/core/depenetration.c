/* Parting balls that overlap, and laying out heaps that share a spot. */
#include "inside.h"

TEST(two_balls_part_by_mass_in_full_or_to_half_the_slop) {
    const double depths[] = {0.39, 0.41, 2, 9}; /* the slop comes to 0.4 */
    for (size_t kind = 0; kind < 2 * COUNT_OF(depths); kind++) {
        double depth = depths[kind / 2];
        bool in_full = kind % 2;
        carom_world *world = make_world(CAROM_RULE_EXACT, 200, 100, 0, 0);
        world->options.slop = 0.1;
        add_ball(world, 50, 50, 1, 2, 4, 1);
        add_ball(world, 64 - depth, 50, 0, 0, 10, 3);
        begin_step(world, NULL, 1);
        carom_near near = {.pairs = &(uint64_t){keyed(0, 1)}, .count = 1};
        assert_ok(in_full ? carom_depenetrate_placed(world, &near, NULL, &(bool){0})
                          : carom_depenetrate(world, &near, NULL));
        double shift = depth < 0.4 ? 0 : in_full ? depth : depth - 0.2;
        assert_near(gap_of(&world->balls[0], &world->balls[1]), shift - depth, 1e-9);
        if (depth < 4) /* a longer shift is made a radius at a time */
            assert_at(world->balls[0].position, 50 - 0.75 * shift, 50, 1e-9);
        assert_at(world->balls[0].velocity, 1, 2, 0);
        carom_world_destroy(world);
    }
}

TEST(a_ball_that_is_pushed_out_of_another_pushes_a_row_beyond_the_margin) {
    for (int kind = 0; kind < 4; kind++) {
        double r = kind & 2 ? 100 : 0.01;
        carom_world *world = make_world(right_rules[kind % 2], 100 * r, 10 * r, 1, 0);
        add_ball(world, r, 5 * r, 0, 0, r, 1);
        for (int i = 0; i < 6; i++)
            add_ball(world, (1.2 + 2.3 * i) * r, 5 * r, 0, 0, r, 1);
        run_steps(world, 1);
        assert_between(deepest_share(world), 0, 0.004);
        assert_near(world->balls[6].position.x / r, 13, 0.03);
        carom_world_destroy(world);
    }
}

static carom_box box_of_heap(const carom_world *world, size_t first, size_t every) {
    carom_box box = carom_circle_bounds(ball_circle(&world->balls[first]));
    for (size_t i = first; i < world->count; i += every)
        box = box_union(box, carom_circle_bounds(ball_circle(&world->balls[i])));
    return box;
}

TEST(a_heap_becomes_a_square_block_shifted_stretched_or_squeezed_to_fit) {
    static const struct {
        carom_vector field, spot;
        int count;
        double radius;
        carom_box block;
    } cases[] = {{{300, 200}, {100, 80}, 100, 2, {{80, 60}, {120, 100}}},
                 {{300, 200}, {100, 80}, 90, 2, {{80, 62}, {120, 98}}},
                 {{300, 200}, {100, 80}, 91, 2, {{80, 60}, {120, 100}}},
                 {{300, 200}, {3, 3}, 100, 2, {{0, 0}, {40, 40}}},
                 {{300, 200}, {297, 197}, 100, 2, {{260, 160}, {300, 200}}},
                 {{300, 17}, {100, 8.5}, 100, 2, {{50, 0.5}, {150, 16.5}}},
                 {{17, 300}, {8.5, 100}, 100, 2, {{0.5, 50}, {16.5, 150}}},
                 {{20, 30}, {9, 9}, 100, 2, {{0, 0}, {20, 30}}},
                 {{6400, 1600}, {900, 800}, 100, 0, {{900, 800}, {900, 800}}}, /* points need no room */
                 {{300, 200}, {100, 80}, 9, 2, {{98, 78}, {102, 82}}}};        /* too few to be a heap */
    for (size_t k = 0; k < COUNT_OF(cases); k++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, cases[k].field.x, cases[k].field.y, 1, 0);
        for (int i = 0; i < cases[k].count; i++)
            add_ball(world, cases[k].spot.x, cases[k].spot.y, 0, 0, cases[k].radius, 1);
        assert_ok(carom_spread_heaps(world));
        carom_box block = box_of_heap(world, 0, 1);
        assert_at(block.min, cases[k].block.min.x, cases[k].block.min.y, 1e-6);
        assert_at(block.max, cases[k].block.max.x, cases[k].block.max.y, 1e-6);
        if (k < 8) /* the squeezed one has 7 columns and 15 rows, 2 apart */
            assert_between(deepest_share(world), 0, k < 7 ? 1e-9 : 1.5);
        carom_world_destroy(world);
    }
}

TEST(heaps_are_told_apart_by_place_and_size_in_whatever_order_they_come) {
    const carom_circle heaps[] = {{{101, 101}, 1.5}, {{141, 101}, 1.5}, {{101, 141}, 1.5},
                                  {{101, 101}, 0.3}, {{-501, 61}, 1.5}, {{141, 141}, 1.5}};
    carom_world *world = make_world(CAROM_RULE_EXACT, 200, 200, 1, 0);
    world->options.borders = false;
    uint64_t random = 8;
    for (size_t i = 0; i < 25 * COUNT_OF(heaps); i++) {
        carom_circle heap = heaps[i % COUNT_OF(heaps)];
        carom_vector at =
            carom_add(heap.center, random_vector(&random, i < COUNT_OF(heaps) || heap.radius < 1 ? 0 : 0.9));
        add_ball(world, at.x, at.y, 0, 0, heap.radius, 1);
    }
    for (int i = 0; i < 36; i++) /* and these are too few on each spot to be heaps */
        add_ball(world, 20 + 10 * (i % 4), 20, 0, 0, 1, 1);
    assert_ok(carom_spread_heaps(world));
    for (int i = 35; i >= 0; i--) {
        assert_at(world->balls[world->count - 1].position, 20 + 10 * (i % 4), 20, 0);
        remove_ball(world, world->count - 1);
    }
    for (size_t i = 0; i < COUNT_OF(heaps); i++) {
        carom_box block = box_of_heap(world, i, COUNT_OF(heaps));
        assert_at(midpoint(block.min, block.max), heaps[i].center.x, heaps[i].center.y, 1e-6);
        assert_near(box_diagonal(block), 10 * heaps[i].radius * sqrt(2), 1e-6);
    }
    carom_world_destroy(world);
}

TEST(balls_with_one_centre_get_normals_that_agree_and_point_every_way) {
    carom_vector sum = {0, 0};
    for (int32_t i = 1; i <= 200; i++) {
        carom_vector normal = carom_fallback_normal(0, i);
        assert_at(carom_fallback_normal(i, 0), -normal.x, -normal.y, 0);
        sum = carom_add(sum, normal);
    }
    assert_between(carom_length(sum), 0, 20);
}

TEST(a_light_ball_is_parted_from_a_heavy_one_that_pins_it_to_a_border) {
    for (int i = 0; i < 8; i++) {
        carom_world *world = make_world(right_rules[i % 2], 200, 100, 1, 0);
        add_ball(world, 10, 50, 0, 0, 10, 1);
        add_ball(world, 25, 50, 0, 0, 10, pow(100, 1 + (i >> 1)));
        run_steps(world, 1);
        assert_near(world->balls[0].position.x, 10, 0.05);
        assert_near(world->balls[1].position.x, 30, 0.1);
        carom_world_destroy(world);
    }
}

TEST(balls_that_cannot_fit_stay_still_and_waste_little_whatever_their_masses) {
    for (int i = 0; i < 2; i++) {
        carom_world *world = make_world(right_rules[i], 100, 100, 1, 0);
        add_ball(world, 50, 50, 0, 0, 50, 1e-9);
        add_ball(world, 50, 50, 0, 0, 50, 1e9);
        run_steps(world, 2);
        assert_between(world->wasted, 1e6, 5e6);
        for (int k = 0; k < 2; k++) {
            assert_at(world->balls[k].position, 50, 50, 1e-6);
            assert_at(world->balls[k].velocity, 0, 0, 0);
        }
        carom_world_destroy(world);
    }
}

TEST(a_heap_takes_as_many_columns_as_fit_or_else_is_narrowed_as_the_field_is) {
    static const struct {
        carom_vector field;
        size_t columns;
    } cases[] = {{{17, 300}, 4}, {{33, 300}, 8}, {{20, 30}, 7}, {{30, 20}, 10}};
    for (size_t k = 0; k < COUNT_OF(cases); k++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, cases[k].field.x, cases[k].field.y, 1, 0);
        for (int i = 0; i < 100; i++)
            add_ball(world, 9, 9, 0, 0, 2, 1);
        assert_ok(carom_spread_heaps(world));
        size_t columns = 0;
        for (size_t i = 0; i < world->count; i++)
            columns += world->balls[i].position.y == world->balls[0].position.y;
        assert_int_equal(columns, cases[k].columns);
        carom_world_destroy(world);
    }
}
