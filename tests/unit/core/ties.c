/* Where several answers are equally good, a stated rule picks one, whatever the order of adding. */
#include "spaces.h"

static const carom_vector sides[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};

TEST(of_items_equally_near_the_lower_is_named_then_the_one_to_the_right_then_the_first) {
    for (int i = 0; i < 4 * 4; i++) {
        carom_space *space = make_space();
        carom_id ids[] = {add_fixed(space, circle(10 * sides[i / 4].x, 10 * sides[i / 4].y, 2)),
                          add_fixed(space, circle(10 * sides[i % 4].x, 10 * sides[i % 4].y, 2))};
        carom_shape ball = circle(0, 0, 1);
        carom_id id = 0;
        assert_near(carom_space_separation(space, &ball, 1, everything, &id).distance, 7, 0);
        assert_int_equal(id, ids[i % 4 < i / 4]);
        carom_space_destroy(space);
    }
}

TEST(of_equal_ways_out_a_slide_takes_the_one_against_its_move_then_up_then_left) {
    const carom_shape blocks[] = {rect(90, 40, 20, 20), rect(90, 10, 20, 80), circle(100, 50, 10)};
    for (int block = 0; block < 3; block++)
        for (int i = 0; i < (block ? 1 : 5); i++) {
            carom_shape ball = circle(100, 50, 2);
            carom_vector move = i ? sides[i - 1] : carom_xy(0, 0);
            carom_vector away = i ? move : sides[block % 2];
            carom_slide slide;
            assert_ok(carom_move_and_slide(&ball, move, &blocks[block], 1, &slide));
            assert_at(slide.freed, -12 * away.x, -12 * away.y, 1e-9);
        }
}

TEST(a_corner_that_meets_a_corner_squarely_slides_along_the_floor_or_ceiling) {
    carom_shape block = rect(-5, -5, 10, 10);
    for (int i = 0; i < 4; i++) {
        carom_vector way = {i & 1 ? 1 : -1, i & 2 ? 1 : -1};
        carom_shape box = moved(block, carom_scale(way, -12));
        carom_slide slide;
        assert_ok(carom_move_and_slide(&box, carom_scale(way, 8), &block, 1, &slide));
        assert_at(slide.moved, 8 * way.x, 2 * way.y, 1e-9);
    }
}

TEST(a_peak_that_is_dropped_on_a_peak_takes_the_face_to_the_left) {
    carom_shape peak;
    assert_ok(carom_shape_polygon(&peak, (carom_vector[]){{0, 0}, {8, 6}, {0, 12}, {-8, 6}}, 4));
    carom_shape other = moved(peak, carom_xy(0, -12));
    carom_slide slide;
    assert_ok(carom_move_and_slide(&other, carom_xy(0, 5), &peak, 1, &slide));
    assert_at(slide.moved, -3 * 0.8, 3 * 0.6, 1e-9);
}

TEST(the_ground_is_what_rises_most_then_what_moves_least_then_what_moves_left) {
    const carom_vector ranked[] = {{9, -6}, {0, -3}, {0, 0}, {-3, 0}, {3, 0}, {-6, 0}, {0, 3}};
    for (size_t a = 0; a < COUNT_OF(ranked); a++)
        for (size_t b = 0; b < COUNT_OF(ranked); b++) {
            carom_space *space = make_space();
            add_moving(space, rect(-40, 0, 50, 5), ranked[a].x, ranked[a].y);
            add_moving(space, rect(-10, 0, 50, 5), ranked[b].x, ranked[b].y);
            carom_id id = add_player(space, walker(0));
            carom_walking walking = carom_walking_defaults();
            assert_ok(carom_space_advance(space, 0.5, &walking));
            carom_vector wanted = ranked[a < b ? a : b];
            assert_at(item_of(space, id).position, wanted.x / 2, wanted.y / 2, 1e-9);
            carom_space_destroy(space);
        }
}

TEST(of_items_that_are_hit_together_the_first_added_is_named) {
    for (int i = 0; i < 2; i++) {
        carom_space *space = make_space();
        carom_id first = add_fixed(space, circle(20, i ? 3 : -3, 4));
        add_fixed(space, circle(20, i ? -3 : 3, 4));
        carom_shape ball = circle(0, 0, 1);
        carom_space_hit hit;
        assert_true(carom_space_sweep(space, &ball, 1, carom_xy(32, 0), everything, &hit));
        assert_near(hit.time, 0.5, 1e-12);
        assert_int_equal(carom_space_sweep_all(space, &ball, 1, carom_xy(32, 0), everything, &hit, 1), 1);
        assert_int_equal(hit.id, first);
        assert_true(carom_space_ray_cast(space, carom_xy(20, 0), carom_xy(3, 4), everything, &hit));
        assert_true(hit.id == first);
        assert_true(hit.time == 0);
        assert_at(hit.normal, -0.6, -0.8, 1e-15);
        carom_space_destroy(space);
    }
}

TEST(an_item_that_is_overlapped_in_several_parts_gives_one_hit_in_any_order_of_parts) {
    uint64_t random = 22;
    carom_shape box = rect(0, 0, 8, 8);
    for (int trial = 0; trial < 300; trial++) {
        carom_shape parts[3];
        carom_space_hit hits[2];
        for (int i = 0; i < 2; i++)
            parts[i] = rect(3 * random_below(&random, 4) - 2, 3 * random_below(&random, 4) - 2, 3, 3);
        parts[2] = parts[0];
        for (int i = 0; i < 2; i++) {
            carom_space *space = make_space();
            assert_ok(carom_space_add(space, NULL, parts + i, 2, NULL));
            assert_int_equal(carom_space_sweep_all(space, &box, 1, carom_xy(1, 0), everything, &hits[i], 1),
                             1);
            carom_space_destroy(space);
        }
        assert_at(hits[1].normal, hits[0].normal.x, hits[0].normal.y, 0);
        assert_at(hits[1].point, hits[0].point.x, hits[0].point.y, 0);
    }
}
