/* One-way shapes: from above the same as solid ones, and otherwise not there. */
#include "spaces.h"

enum { CORNERS = 24, CUTS = 4 };

/* As a chain, a thick chain, a polygon, or planks with gaps that the foot can dip into. */
static void add_hills(carom_space *space, const carom_item *item, carom_vector *line, int cut, double gap) {
    if (cut < 2)
        assert_ok(carom_space_add_chain(space, item, line, CORNERS, 2 * cut, NULL));
    line[CORNERS] = carom_xy(line[CORNERS - 1].x, 900);
    line[CORNERS + 1] = carom_xy(line[0].x, 900);
    if (cut == 2)
        assert_ok(carom_space_add_polygon(space, item, line, &(size_t){CORNERS + 2}, 1, NULL, NULL));
    for (int i = 0; cut == 3 && i < 12; i++) {
        carom_shape plank = rect(30 * i - 188, 0, 30 - gap, i % 2 * 4);
        assert_ok(carom_space_add(space, item, &plank, 1, NULL));
    }
}

/* On those hills when they are solid, and when they are one-way. */
static void assert_walks_alike(carom_item item, carom_vector *line, int cut, double gap, carom_shape foot,
                               carom_walking walking, carom_vector move) {
    carom_space *spaces[2];
    carom_id ids[2];
    for (int one_way = 0; one_way < 2; one_way++) {
        item.one_way = one_way;
        spaces[one_way] = make_space();
        add_hills(spaces[one_way], &item, line, cut, gap);
        ids[one_way] = add_player(spaces[one_way], moved(foot, carom_xy(-12, -6)));
        assert_true(walk(spaces[one_way], ids[one_way], walking, 0, 20, 1).grounded);
    }
    for (int step = 0; step < 80; step++) {
        carom_travel solid = walk(spaces[0], ids[0], walking, move.x, move.y, 1);
        carom_travel travel = walk(spaces[1], ids[1], walking, move.x, move.y, 1);
        assert_at(travel.moved, solid.moved.x, solid.moved.y, item.spin == 0 ? 1e-6 : 1e-3);
        assert_int_equal(travel.grounded, solid.grounded);
    }
    carom_space_destroy(spaces[0]);
    carom_space_destroy(spaces[1]);
}

TEST(whatever_walks_on_solid_hills_does_the_same_on_one_way_hills) {
    uint64_t random = 60;
    for (int round = 0; round < 320; round++) {
        int kind = round % WALKERS;
        int cut = round / WALKERS % CUTS;
        int motion = round / WALKERS / CUTS % 4;
        double side = random_below(&random, 2) ? 1 : -1;
        carom_vector line[CORNERS + 2] = {{-40 * side, 0}, {24 * side, 0}};
        for (int i = 2; i < CORNERS; i++) {
            double run = random_between(&random, 1, 30);
            line[i] = carom_add(line[i - 1], carom_xy(side * run, run * random_between(&random, -1.3, 1.3)));
        }
        carom_item item = carom_item_defaults();
        item.velocity = motion & 1 ? random_vector(&random, 100) : carom_xy(0, 0);
        item.degrees = cut == 3 && kind > 0 && round / 64 % 2 ? random_between(&random, -25, 25) : 0;
        item.position.x = cut == 3 ? -12 : 0;
        item.spin = motion & 2 && (kind > 0 || cut < 3) ? random_between(&random, -8, 8) : 0;
        carom_walking walking = {random_between(&random, 40, 70), 6 * random_below(&random, 2),
                                 8 * random_below(&random, 2)};
        double gap = kind == 3 ? 0 : random_between(&random, 0, item.degrees == 0 ? 15 : 11);
        double dx = side * random_between(&random, 0.5, 2);
        double dy = random_between(&random, 0.2, 2);
        assert_walks_alike(item, line, cut, gap, kind == 2 && round % 3 == 0 ? sharp_walker(0) : walker(kind),
                           walking, carom_xy(dx, dy));
    }
}

TEST(a_pointed_foot_on_the_corner_of_a_turning_plank_is_held_as_by_a_solid_one) {
    carom_item item = carom_item_defaults();
    item.position.x = -12;
    item.degrees = -22.8;
    item.spin = -3.43;
    assert_walks_alike(item, (carom_vector[CORNERS + 2]){{0, 0}}, 3, 3.23, sharp_walker(0),
                       (carom_walking){60, 0, 8}, carom_xy(-1.1, 0.52));
}

TEST(a_fall_meets_a_one_way_corner_as_it_does_a_solid_one) {
    uint64_t random = 61;
    for (int round = 0; round < 300; round++) {
        carom_shape foot = moved(walker(round % WALKERS), carom_xy(random_between(&random, -2, 7.9), -5));
        carom_shape plank = rect(-100, 0, 100, round % 3 * 4);
        carom_travel travels[2];
        carom_space_hit hits[2] = {{0}};
        for (int one_way = 0; one_way < 2; one_way++) {
            carom_space *space = make_space();
            carom_item item = carom_item_defaults();
            item.one_way = one_way;
            assert_ok(carom_space_add(space, &item, &plank, 1, NULL));
            carom_space_sweep(space, &foot, 1, carom_xy(0, 30), everything, &hits[one_way]);
            assert_ok(carom_space_slide(space, add_player(space, foot), carom_xy(0, 30), &travels[one_way]));
            carom_space_destroy(space);
        }
        assert_near(hits[1].time, hits[0].time, 1e-12);
        assert_at(hits[1].normal, hits[0].normal.x, hits[0].normal.y, 1e-12);
        assert_at(travels[1].moved, travels[0].moved.x, travels[0].moved.y, 1e-9);
    }
}

TEST(a_shape_inside_falls_through_however_the_platform_is_cut) {
    uint64_t random = 62;
    carom_space *space = make_space();
    carom_item item = carom_item_defaults();
    item.one_way = true;
    for (int i = -10; i < 10; i++) {
        carom_shape plank = rect(5 * i, 0, 5, 2);
        assert_ok(carom_space_add(space, &item, &plank, 1, NULL));
    }
    const carom_shape figure[] = {rect(-2, -10, 4, 10),
                                  rect(-3, -20, 6, 10)}; /* its body is wider than its legs */
    for (int round = 0; round < 200; round++) {
        carom_shape foot = walker(round % WALKERS);
        carom_id id = 0;
        item = carom_item_defaults();
        item.position = carom_xy(random_between(&random, -20, 20), random_between(&random, 0.01, 1.5));
        assert_ok(carom_space_add(space, &item, round % 5 ? &foot : figure, round % 5 ? 1 : 2, &id));
        carom_travel travel = walk(space, id, (carom_walking){50, 8, 8}, round % 3 - 1, 2, 8);
        assert_at(travel.moved, item.position.x + 8 * (round % 3 - 1), item.position.y + 16, 1e-9);
        assert_ok(carom_space_remove(space, id));
    }
    carom_space_destroy(space);
}

TEST(a_shelf_that_sticks_out_of_a_wall_by_a_hair_does_not_disturb_a_jump) {
    for (int round = 0; round < 60; round++) {
        carom_travel travels[2];
        for (int shelved = 0; shelved < 2; shelved++) {
            carom_space *space = make_space();
            carom_item item = carom_item_defaults();
            carom_shape shelf = rect(-20, 0, 12.0001, 4);
            item.one_way = true;
            add_fixed(space, rect(-20, -99, 12, 200));
            if (shelved)
                assert_ok(carom_space_add(space, &item, &shelf, 1, NULL));
            carom_id id = add_player(space, moved(walker(2), carom_xy(0, 14 - round * 0.001)));
            travels[shelved] = walk(space, id, carom_walking_defaults(), -2, -6, 1);
            carom_space_destroy(space);
        }
        assert_at(travels[1].moved, travels[0].moved.x, travels[0].moved.y, 1e-9);
    }
}

TEST(a_bevel_that_is_inside_a_plank_does_not_hang_on_the_ramp_beside_it) {
    carom_space *space = make_space();
    carom_item item = carom_item_defaults();
    const carom_shape parts[] = {rect(-40, -1, 45, 10), capsule(5, -1, 45, -40.9999, 0)};
    item.one_way = true;
    assert_ok(carom_space_add(space, &item, parts, 2, NULL));
    carom_id id = add_player(space, sharp_walker(8));
    carom_travel travel = walk(space, id, carom_walking_defaults(), 0, 3, 1);
    assert_true(travel.grounded || travel.moved.y > 1);
    carom_space_destroy(space);
}

TEST(a_ray_meets_one_way_tiles_only_from_above_and_passes_no_seam) {
    carom_space *space = make_space();
    carom_item item = carom_item_defaults();
    carom_space_hit hit;
    item.one_way = true;
    for (int i = -1; i < 1; i++) {
        carom_shape tile = rect(16 * i, 0, 16, 4);
        assert_ok(carom_space_add(space, &item, &tile, 1, NULL));
    }
    for (int x = -3; x <= 3; x += 3) {
        assert_true(carom_space_ray_cast(space, carom_xy(x, -10), carom_xy(0, 20), everything, &hit));
        assert_at(hit.point, x, 0, 1e-12);
        assert_at(hit.normal, 0, -1, 0);
        assert_false(carom_space_ray_cast(space, carom_xy(x, 10), carom_xy(0, -20), everything, &hit));
        assert_false(carom_space_ray_cast(space, carom_xy(x, 2), carom_xy(0, 20), everything, &hit));
    }
    assert_false(carom_space_ray_cast(space, carom_xy(-30, 2), carom_xy(60, 0), everything, &hit));
    carom_space_destroy(space);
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

TEST(a_ball_that_spans_a_gap_between_one_way_rails_is_held_by_both_and_passes_a_lone_end) {
    for (int kind = 0; kind < 8; kind++) {
        double side = kind & 1 ? 1 : -1;
        double radius = kind & 2 ? 6 : 0;
        bool gap = kind & 4;
        double half = 0.9 * (8 + radius); /* it meets each end from the side, at 64 degrees */
        carom_space *space = make_space();
        const carom_shape rails[] = {capsule(100 + half * side, 50, 100 + 60 * side, 50, radius),
                                     capsule(100 - (half + 0.5) * side, 50, 100 - 60 * side, 50, radius)};
        assert_ok(carom_space_add(space, &(carom_item){.layers = 1, .one_way = true}, rails, 1 + gap, NULL));
        carom_shape ball = circle(100 - 0.1 * side, 50 - sqrt(1 - 0.81) * (8 + radius), 8);
        carom_space_hit hit;
        assert_int_equal(carom_space_sweep(space, &ball, 1, carom_xy(side, 0), everything, &hit), gap);
        carom_space_destroy(space);
    }
}
