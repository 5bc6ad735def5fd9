/* The time, place, normal and item that a hit reports. */
#include "spaces.h"

static void assert_hit(carom_space_hit hit, double time, carom_vector normal, carom_vector point) {
    assert_near(hit.time, time, 1e-7);
    assert_at(hit.normal, normal.x, normal.y, 1e-7);
    assert_at(hit.point, point.x, point.y, 1e-6);
}

TEST(shapes_that_start_overlapped_and_go_deeper_hit_at_their_contact) {
    uint64_t random = 29;
    for (int trial = 0; trial < 2000; trial++) {
        carom_shape a = random_shape(&random, scales[0]);
        carom_shape b = random_shape(&random, scales[0]);
        carom_contact contact;
        carom_hit hit;
        if (!carom_shapes_contact(&a, &b, &contact) || contact.depth < 1e-3 || a.count + b.count == 3)
            continue;
        assert_true(carom_shapes_sweep(&a, &b, contact.normal, &hit));
        bool shared = carom_shape_contains(&a, contact.point) && carom_shape_contains(&b, contact.point);
        assert_hit((carom_space_hit){hit.time, hit.normal, hit.point, 0}, 0, contact.normal,
                   shared ? contact.point : hit.point);
        carom_shape dot = circle(hit.point.x, hit.point.y, 1e-8);
        assert_true(carom_shapes_overlap(&a, &dot));
        assert_true(carom_shapes_overlap(&b, &dot));
        assert_false(carom_shapes_sweep(&a, &b, carom_scale(contact.normal, -1), &hit));
    }
}

TEST(a_shape_that_is_sunk_in_a_floor_moves_along_it_or_out_but_no_deeper) {
    carom_space *space = floor_of_tiles();
    carom_id wall = add_fixed(space, rect(60, -90, 9, 70));
    for (int kind = 0; kind < 6; kind++) {
        const carom_shape parts[] = {moved(walker(kind % 3), carom_xy(20, 2)), circle(20, -8, 1)};
        size_t count = kind < 3 ? 1 : 2;
        carom_space_hit hit;
        assert_true(carom_space_sweep(space, parts, count, carom_xy(3, 4), everything, &hit));
        assert_hit(hit, 0, carom_xy(0, 1), carom_xy(20, 1));
        assert_near(hit.time, 0, 0);
        assert_true(carom_space_sweep(space, parts, count, carom_xy(3, 1e-4), everything, &hit));
        assert_near(hit.time, 0, 0);
        assert_false(carom_space_sweep(space, parts, count, carom_xy(3, -4), everything, &hit));
        assert_int_equal(carom_space_sweep(space, parts, count, carom_xy(64, 0), everything, &hit),
                         kind % 3 < 2);
        if (kind % 3 < 2) {
            assert_hit(hit, 0.5, carom_xy(1, 0), carom_xy(60, kind % 3 ? -21 : -25));
            assert_int_equal(hit.id, wall);
        }
    }
    carom_space_destroy(space);
}

TEST(a_box_that_just_fits_a_slot_hits_the_bottom_in_the_middle) {
    for (int i = 0; i < 3; i++) {
        const carom_shape parts[] = {rect(84, 0, 16, 66), rect(116, 0, 16, 66), rect(100, 50, 16, 16)};
        carom_space *space = make_space();
        carom_id bottom = 0;
        for (int k = 0; k < 3; k++) {
            carom_id id = add_fixed(space, parts[(i + k) % 3]);
            bottom = (i + k) % 3 == 2 ? id : bottom;
        }
        add_fixed(space, rect(90, 50, 10, 16));
        carom_shape box = rect(100, 10, 16, 20);
        carom_shape tip = circle(108, 20, 1);
        carom_space_hit hit;
        assert_true(
            carom_space_sweep(space, (carom_shape[]){box, tip}, 2, carom_xy(0, 40), everything, &hit));
        assert_hit(hit, 0.5, carom_xy(0, 1), carom_xy(108, 50));
        assert_int_equal(hit.id, bottom);
        carom_space_destroy(space);
    }
}

TEST(a_flat_side_hits_in_the_middle_of_all_it_lands_on_unless_that_is_in_a_gap) {
    const double gaps[] = {103, 115, 128}; /* where one that is 4 wide begins */
    for (int i = 0; i < 3; i++) {
        carom_space *space = make_space();
        add_fixed(space, rect(gaps[i] + 4, 50, 130 - gaps[i], 9));
        add_fixed(space, rect(80, 50, gaps[i] - 80, 9));
        carom_shape box = rect(100, 10, 50, 20);
        carom_space_hit hit;
        assert_true(carom_space_sweep(space, &box, 1, carom_xy(0, 40), everything, &hit));
        assert_hit(hit, 0.5, carom_xy(0, 1), carom_xy(i == 1 ? 134 : 117, 50));
        carom_space_destroy(space);
    }
}

TEST(a_turn_in_a_space_hits_what_turning_at_each_item_hits_first) {
    uint64_t random = 30;
    int hits = 0;
    for (int trial = 0; trial < 300; trial++) {
        carom_space *space = make_space();
        carom_vector pivot = carom_add(carom_xy(300, 100), random_vector(&random, 9));
        const carom_shape parts[] = {capsule(300, 100, 340, 100, 2), rect(295, 60, 9, 30)};
        double degrees = random_between(&random, -1, 1) * (trial % 2 ? 20 : 300);
        carom_space_hit first = {.time = 1};
        for (int i = 0; i < 8; i++) {
            carom_shape shape = moved(random_shape(&random, (Scale){15, 0, false}),
                                      carom_add(pivot, random_vector(&random, 50)));
            if (shape.count + shape.radius < 3 || carom_shapes_overlap(&shape, parts) ||
                carom_shapes_overlap(&shape, parts + 1))
                continue;
            carom_id id = add_fixed(space, shape);
            add_fixed(space, shape); /* which ties */
            carom_hit hit;
            for (int k = 0; k < 2; k++)
                if (carom_shapes_sweep_turn(&parts[k], &shape, pivot, degrees, &hit) && hit.time < first.time)
                    first = (carom_space_hit){hit.time, hit.normal, hit.point, id};
        }
        carom_space_hit hit;
        assert_int_equal(carom_space_sweep_turn(space, parts, 2, pivot, degrees, everything, &hit),
                         first.time < 1);
        if (first.time < 1) {
            assert_hit(hit, first.time, first.normal, first.point);
            assert_int_equal(hit.id, first.id);
            hits++;
        }
        carom_space_destroy(space);
    }
    assert_in_range(hits, 100, 280);
}

TEST(a_turn_meets_a_one_way_shelf_only_on_its_way_down) {
    for (int kind = 0; kind < 8; kind++) {
        double side = kind & 1 ? 1 : -1;
        bool down = kind & 2;
        carom_space *space = make_space();
        carom_item item = carom_item_defaults();
        carom_shape shelf = rect(100 + 30 * side - 20, 50, 40, 1);
        carom_shape ball = circle(100 + 30 * side, down ? 40 : 60, kind & 4 ? 2 : 0);
        item.one_way = true;
        assert_ok(carom_space_add(space, &item, &shelf, 1, NULL));
        carom_space_hit hit;
        assert_int_equal(carom_space_sweep_turn(space, &ball, 1, carom_xy(100, 50), side * (down ? 40 : -40),
                                                everything, &hit),
                         down);
        if (down)
            assert_at(hit.normal, 0, 1, 1e-9);
        carom_space_destroy(space);
    }
}

TEST(a_point_is_as_deep_in_a_floor_on_a_seam_as_beside_it_and_touches_on_top) {
    carom_space *space = floor_of_tiles();
    for (int i = 0; i < 3 * 3 * 2; i++) {
        double x = 32 + 5 * (i % 3);
        double depth = 3 * (i / 3 % 3 - 1);
        carom_shape shape = capsule(x, depth, x, i < 9 ? depth : depth - 20, 0);
        carom_separation s = carom_space_separation(space, &shape, 1, everything, NULL);
        assert_int_equal(s.relation, depth < 0   ? CAROM_APART
                                     : depth > 0 ? CAROM_OVERLAPPING
                                                 : CAROM_TOUCHING);
        assert_near(s.distance, -depth, 2e-9);
        assert_at(s.normal, 0, 1, 1e-9);
        assert_at(s.point_a, x, depth, 1e-7);
        assert_at(s.point_b, x, 0, 1e-7);
    }
    carom_space_destroy(space);
}

TEST(a_thin_pole_hits_a_mover_where_its_parts_meet) {
    carom_space *space = make_space();
    add_fixed(space, capsule(150, 70, 190, 70, 0));
    const carom_shape parts[] = {rect(100, 60, 10, 10), rect(100, 70, 10, 10)};
    carom_space_hit hit;
    assert_int_equal(carom_space_sweep_all(space, parts, 2, carom_xy(80, 0), everything, &hit, 1), 1);
    assert_hit(hit, 0.5, carom_xy(1, 0), carom_xy(150, 70));
    carom_space_destroy(space);
}

TEST(what_touches_a_block_of_tiles_at_a_seam_gets_the_outer_normal_on_every_side) {
    carom_space *space = make_space();
    for (int i = 0; i < 16; i++)
        add_fixed(space, rect(16 * (i & 3) - 32, 4 * (i & 12) - 32, 16, 16));
    const carom_shape shapes[] = {circle(0, -32, 0),    capsule(0, -32, 0, -50, 0),
                                  rect(0, -40, 8, 8),   rect(-8, -40, 8, 8),
                                  rect(0, -48, 16, 16), moved(sharp_walker(0), carom_xy(0, -32))};
    for (size_t i = 0; i < 4 * COUNT_OF(shapes); i++) {
        carom_shape shape = shapes[i / 4];
        assert_ok(carom_shape_turn(&shape, carom_xy(0, 0), 90 * (double)(i % 4)));
        carom_separation s = carom_space_separation(space, &shape, 1, everything, NULL);
        carom_vector inward = carom_direction(90 + 90 * (double)(i % 4));
        assert_int_equal(s.relation, CAROM_TOUCHING);
        assert_at(s.normal, inward.x, inward.y, 1e-9);
    }
    carom_space_destroy(space);
}

TEST(a_ray_passes_between_two_peaks_that_it_skims_unless_their_tips_meet) {
    for (int kind = 0; kind < 6; kind++) {
        double tip = 50 + 3 * (kind % 3 - 1);
        double side = kind < 3 ? 1 : -1;
        carom_space *space = make_space();
        add_outline(space, (carom_vector[]){{50, 20}, {70, 40}, {30, 40}}, 3);
        add_outline(space, (carom_vector[]){{tip, 20}, {70, 0}, {30, 0}}, 3);
        carom_space_hit hit;
        assert_int_equal(carom_space_ray_cast(space, carom_xy(50 - 40 * side, 20), carom_xy(80 * side, 0),
                                              everything, &hit),
                         tip == 50);
        if (tip == 50)
            assert_at(hit.point, 50, 20, 1e-9);
        carom_space_destroy(space);
    }
}

TEST(a_ray_is_stopped_where_two_round_things_touch) {
    for (int i = 0; i < 4; i++) {
        carom_vector way = carom_direction(90 * i);
        carom_space *space = make_space();
        add_fixed(space, circle(50 - 4 * way.y, 20 + 4 * way.x, 4));
        add_fixed(space, circle(50 + 7 * way.y, 20 - 7 * way.x, 7));
        carom_vector from = carom_add_scaled(carom_xy(50, 20), way, -30);
        carom_space_hit hit;
        assert_true(carom_space_ray_cast(space, from, carom_scale(way, 60), everything, &hit));
        assert_near(hit.time, 0.5, 1e-9);
        carom_space_destroy(space);
    }
}

TEST(a_one_way_item_is_solid_to_a_separation_from_any_side) {
    carom_space *space = make_space();
    carom_shape shelf = rect(0, 0, 100, 20);
    carom_shape ball = circle(50, 22, 5);
    assert_ok(carom_space_add(space, &(carom_item){.layers = 1, .one_way = true}, &shelf, 1, NULL));
    add_fixed(space, rect(0, 26, 100, 2));
    carom_separation s = carom_space_separation(space, &ball, 1, everything, NULL);
    assert_near(s.distance, -11, 1e-9);
    assert_at(s.normal, 0, -1, 1e-9);
    carom_space_destroy(space);
}

TEST(a_box_wedged_in_a_slot_hits_the_face_that_most_opposes_it) {
    carom_space *space = make_space();
    add_fixed(space, rect(84, 0, 16, 66));
    add_fixed(space, rect(116, 0, 16, 66));
    add_fixed(space, rect(84, 50, 48, 16));
    add_fixed(space, rect(84, 14, 48, 16));
    carom_shape box = rect(100, 30, 16, 20);
    for (int i = 0; i < 8; i++) {
        carom_space_hit hit;
        carom_vector face = carom_direction(90 * (i >> 1));
        assert_true(carom_space_sweep(space, &box, 1, carom_direction(90 * (i >> 1) + (i & 1 ? 30 : -30)),
                                      everything, &hit));
        assert_hit(hit, 0, face, carom_xy(108 + 8 * face.x, 40 + 10 * face.y));
    }
    carom_space_destroy(space);
}

TEST(a_box_wedged_among_small_tiles_hits_in_the_middle_of_its_side) {
    carom_space *space = make_space();
    for (int x = -8; x <= 16; x += 8)
        for (int y = -10; y <= 20; y += 10)
            if (x < 0 || x == 16 || y < 0 || y == 20)
                add_fixed(space, rect(x, y, 8, 10));
    carom_shape box = rect(0, 0, 16, 20);
    for (int i = 0; i < 8; i++) {
        carom_space_hit hit;
        carom_vector face = carom_direction(90 * (i >> 1));
        assert_true(carom_space_sweep(space, &box, 1, carom_direction(90 * (i >> 1) + (i & 1 ? 30 : -30)),
                                      everything, &hit));
        assert_hit(hit, 0, face, carom_xy(8 + 8 * face.x, 10 + 10 * face.y));
    }
    carom_space_destroy(space);
}
