/* Rays and sweeps that start inside the solid. */
#include "spaces.h"

TEST(a_sweep_from_inside_a_block_hits_the_post_on_its_path_and_not_the_one_by_its_way_out) {
    for (int kind = 0; kind < WALKERS; kind++) {
        carom_space *space = make_space();
        carom_shape shape = moved(walker(kind), carom_xy(200, 80));
        carom_space_hit hit;
        add_fixed(space, rect(0, 0, 400, 400));
        add_fixed(space, rect(450, -40, 4, 45));
        assert_false(carom_space_sweep(space, &shape, 1, carom_xy(400, 0), everything, &hit));
        carom_id post = add_fixed(space, rect(403, 40, 4, 60));
        assert_true(carom_space_sweep(space, &shape, 1, carom_xy(400, 0), everything, &hit));
        assert_int_equal(hit.id, post);
        assert_near(hit.time, (403 - shape.bounds.max.x) / 400, 1e-9);
        assert_at(hit.normal, 1, 0, 1e-9);
        carom_space_destroy(space);
    }
}

TEST(a_sunk_shape_crosses_every_seam_and_is_stopped_by_a_ramp_or_a_wall) {
    uint64_t random = 65;
    for (int round = 0; round < 600; round++) {
        carom_space *space = floor_of_tiles();
        carom_vector start = {random_between(&random, -99, 99),
                              round % 5 ? random_between(&random, 1e-6, 3) : 2};
        carom_shape shape = moved(walker(round % 3), start);
        carom_space_hit hit;
        assert_false(carom_space_sweep(space, &shape, 1, carom_xy(300, 0), everything, &hit));

        double rise = round % 2 ? random_between(&random, 5, 200) : 0;
        carom_shape obstacle = rect(160, -50, 16, 50);
        if (rise > 0)
            assert_ok(carom_shape_polygon(&obstacle, (carom_vector[]){{160, 0}, {260, -rise}, {260, 0}}, 3));
        carom_id id = add_fixed(space, obstacle);
        carom_vector normal =
            rise > 0 ? carom_scale(carom_xy(rise, 100), 1 / hypot(rise, 100)) : carom_xy(1, 0);
        assert_true(carom_space_sweep(space, &shape, 1, carom_xy(300, 0), everything, &hit));
        assert_int_equal(hit.id, id);
        assert_at(hit.normal, normal.x, normal.y, 1e-6);
        assert_between(start.x + 300 * hit.time, 152 - 1e-6, round % 3 && rise > 0 ? 160 : 152 + 1e-6);
        carom_space_destroy(space);
    }
}

/* `parts` are where they are at the time of the hit. */
static void assert_touched(const carom_space *space, const carom_shape *parts, size_t count,
                           carom_space_hit hit, Scale scale) {
    double within = 200 * carom_tolerance(scale.offset);
    carom_shape dot = circle(hit.point.x, hit.point.y, within);
    carom_shape item;
    assert_int_equal(carom_space_parts(space, hit.id, &item, 1), 1);
    double gap = fmin(carom_shapes_separation(parts, &item).distance,
                      carom_shapes_separation(&parts[count - 1], &item).distance);
    assert_between(gap, -INFINITY, within);
    assert_true(carom_shapes_overlap(&dot, parts) || carom_shapes_overlap(&dot, &parts[count - 1]));
    assert_true(carom_space_find(space, &dot, 1, true, everything, &(carom_id){0}, 1));
    assert_near(carom_length(hit.normal), 1, 1e-9);
}

TEST(whatever_a_sweep_names_its_own_path_touches) {
    enum { ITEMS = 6 };
    uint64_t random = 66;
    for (size_t round = 0; round < 7000; round++) {
        Scale scale = scales[round % COUNT_OF(scales)];
        carom_space *space = make_space();
        for (int i = 0; i < ITEMS; i++)
            add_fixed(space, random_shape(&random, scale));
        carom_shape parts[2];
        carom_shape there[2];
        size_t count = round % 3 ? 1 : 2;
        for (size_t i = 0; i < count; i++)
            parts[i] = random_shape(&random, scale);
        carom_vector pivot = random_point(&random, scale);
        carom_vector move = carom_subtract(random_point(&random, scale), pivot);

        carom_space_hit hits[ITEMS + 1];
        size_t found = carom_space_sweep_all(space, parts, count, move, everything, hits, ITEMS);
        found += carom_space_sweep(space, parts, count, move, everything, &hits[found]);
        for (size_t k = 0; k < found; k++) {
            for (size_t i = 0; i < count; i++)
                there[i] = moved(parts[i], carom_scale(move, hits[k].time));
            assert_touched(space, there, count, hits[k], scale);
        }
        if (carom_space_sweep_turn(space, parts, count, pivot, 50, everything, hits)) {
            for (size_t i = 0; i < count; i++)
                assert_ok(carom_shape_turn(&parts[i], pivot, 50 * hits->time));
            assert_touched(space, parts, count, hits[0], scale);
        }
        carom_space_destroy(space);
    }
}

TEST(a_sunk_shape_passes_through_nothing_that_stands_clear_of_what_it_is_in) {
    uint64_t random = 67;
    for (int round = 0; round < 10000; round++) {
        carom_shape shape = random_shape(&random, scales[0]);
        carom_shape block = random_shape(&random, scales[0]);
        carom_shape post = random_shape(&random, scales[0]);
        carom_vector move = random_vector(&random, 200);
        carom_hit wanted;
        if (!carom_shapes_overlap(&shape, &block) || carom_shapes_overlap(&shape, &post) ||
            carom_shapes_overlap(&block, &post) || !carom_shapes_sweep(&shape, &post, move, &wanted))
            continue;
        carom_space *space = make_space();
        carom_space_hit hit;
        add_fixed(space, block);
        carom_id id = add_fixed(space, post);
        assert_true(carom_space_sweep(space, &shape, 1, move, everything, &hit));
        assert_between(hit.time, hit.id == id ? wanted.time - 1e-9 : 0, wanted.time + 1e-9);
        carom_space_destroy(space);
    }
}

TEST(a_ray_of_no_length_hits_just_when_it_is_inside_the_solid_even_on_a_seam) {
    const double lengths[] = {0, 1e-300, 1e-12};
    carom_space *space = floor_of_tiles();
    carom_shape shelf = rect(0, -20, 99, 18);
    assert_ok(carom_space_add(space, &(carom_item){.layers = 1, .one_way = true}, &shelf, 1, NULL));
    for (int i = 0; i < 2 * 3 * 3; i++) {
        carom_vector origin = carom_xy(32 + 5 * (i % 2), 3 * (i / 2 % 3 - 1));
        carom_space_hit hit;
        carom_id lowest = 0;
        assert_int_equal(carom_space_ray_cast(space, origin, carom_xy(0, lengths[i / 6]), everything, &hit),
                         origin.y > 0);
        if (origin.y > 0) {
            carom_space_find_at(space, origin, everything, &lowest, 1);
            assert_true(hit.time == 0);
            assert_true(hit.id == lowest);
            assert_at(hit.point, origin.x, origin.y, 0);
            assert_at(hit.normal, 0, -1, 1e-9);
        }
    }
    carom_space_destroy(space);
}

TEST(a_ray_of_no_length_hits_an_item_as_it_hits_the_shape) {
    uint64_t random = 68;
    for (size_t round = 0; round < 7000; round++) {
        Scale scale = scales[round % COUNT_OF(scales)];
        carom_space *space = make_space();
        carom_shape shape = random_shape(&random, scale);
        carom_vector origin = random_point(&random, scale);
        carom_space_hit hit = {0};
        add_fixed(space, shape);
        bool inside = carom_shape_ray_cast(&shape, origin, carom_xy(0, 0), &(carom_hit){0});
        assert_int_equal(carom_space_ray_cast(space, origin, carom_xy(0, 0), everything, &hit), inside);
        assert_near(carom_length(hit.normal), inside, 1e-12);
        carom_space_destroy(space);
    }
}
