/* Move and slide. */
#include "spaces.h"

static carom_slide slide(carom_shape *shape, carom_vector move, const carom_shape *obstacles, size_t count) {
    carom_slide result;
    assert_ok(carom_move_and_slide(shape, move, obstacles, count, &result));
    for (size_t i = 0; i < count; i++)
        assert_true(result.stuck || &obstacles[i] == shape || !carom_shapes_overlap(shape, &obstacles[i]));
    return result;
}

TEST(nothing_catches_on_the_seams_of_a_floor_at_any_slope) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        carom_vector along = carom_direction(degrees);
        carom_vector down = carom_direction(degrees + 90);
        carom_shape tiles[20];
        for (int i = 0; i < 20; i++) { /* last first, so that a tie favours the tile ahead */
            tiles[i] = rect(16 * (19 - i), 0, 16, 16);
            assert_ok(carom_shape_turn(&tiles[i], carom_xy(0, 0), degrees));
        }
        carom_shape walkers[3] = {rect(0, -8, 8, 8)};
        assert_ok(carom_shape_circle(&walkers[1], carom_xy(8, -4), 4));
        assert_ok(carom_shape_capsule(&walkers[2], carom_xy(8, -4), carom_xy(8, -12), 4));
        for (int k = 0; k < 3; k++) {
            assert_ok(carom_shape_turn(&walkers[k], carom_xy(0, 0), degrees));
            for (int step = 0; step < 70; step++) {
                carom_slide result = slide(
                    &walkers[k], carom_add_scaled(carom_scale(along, 4), down, 1 + step % 7), tiles, 20);
                assert_at(result.moved, 4 * along.x, 4 * along.y, 1e-9);
                assert_int_equal(result.hit_count, 1);
                assert_at(result.hits[0].normal, down.x, down.y, 1e-9);
            }
        }
    }
}

TEST(a_sharp_corner_is_a_dead_stop) {
    carom_shape walls[2];
    carom_shape ball;
    assert_ok(carom_shape_capsule(&walls[0], carom_xy(-20, 0), carom_xy(0, 200), 0));
    assert_ok(carom_shape_capsule(&walls[1], carom_xy(25, 0), carom_xy(0, 200), 0));
    assert_ok(carom_shape_circle(&ball, carom_xy(5, 0), 5));
    assert_int_equal(slide(&ball, carom_xy(30, 1000), walls, 2).hit_count, 2);
    assert_between(ball.corners[0].point.y, 150, 160);
    for (int i = 0; i < 10; i++)
        assert_at(slide(&ball, carom_xy(i - 5, 9), walls, 2).moved, 0, 0, 0);
}

TEST(even_a_point_never_passes_a_wall_with_no_thickness) {
    carom_shape wall;
    carom_shape point;
    assert_ok(carom_shape_capsule(&wall, carom_xy(10, -1000), carom_xy(10, 1000), 0));
    assert_ok(carom_shape_circle(&point, carom_xy(0, 0), 0));
    for (int i = 0; i < 20; i++)
        slide(&point, carom_xy(1e5, 3), &wall, 1);
    assert_between(point.corners[0].point.x, 9.999, 10);
    assert_near(point.corners[0].point.y, 60, 1e-6);
}

TEST(a_shape_inside_a_wall_of_tiles_takes_the_short_way_out) {
    carom_shape tiles[30];
    for (int i = 0; i < 30; i++)
        tiles[i] = rect(16 * (i % 10), 16 * floor(i / 10.0), 16, 16);
    carom_shape box = rect(76, 20, 6, 6);
    assert_at(slide(&box, carom_xy(0, 0), tiles, 30).freed, 0, -26, 1e-9);
}

TEST(a_squeezed_shape_is_not_thrown_through_the_floor) {
    carom_shape corridor[] = {rect(-500, -2, 1000, 2), rect(-500, 31.99, 1000, 2)};
    carom_shape player = rect(0, 0, 16, 32);
    carom_slide result = slide(&player, carom_xy(1, 5), corridor, 2);
    assert_true(result.stuck);
    assert_at(result.moved, 1, 0, 0);
    assert_false(slide(&player, carom_xy(600, 0), corridor, 2).stuck);
}

TEST(the_shape_may_be_one_of_the_obstacles) {
    carom_shape shapes[] = {rect(0, 0, 10, 10), rect(30, -50, 1, 100)};
    carom_slide result = slide(&shapes[0], carom_xy(100, 5), shapes, 2);
    assert_at(result.moved, 20, 5, 1e-12);
    assert_int_equal(result.hits[0].obstacle, 1);
    assert_int_equal(carom_move_and_slide(&shapes[0], carom_xy(NAN, 0), shapes, 2, NULL), CAROM_ERROR_NUMBER);
}

TEST(random_walks_among_random_shapes_never_overlap_or_turn_back) {
    uint64_t random = 4;
    int stuck = 0;
    for (size_t round = 0; round < 700; round++) {
        Scale scale = scales[round % COUNT_OF(scales)];
        carom_shape obstacles[12];
        for (size_t i = 0; i < COUNT_OF(obstacles); i++)
            obstacles[i] = moved(random_shape(&random, scale),
                                 carom_xy(scale.size * (double)(i % 4), scale.size * (double)(i % 3)));
        carom_shape shape = moved(random_shape(&random, scale), carom_xy(scale.size, scale.size));
        if (slide(&shape, carom_xy(0, 0), obstacles, COUNT_OF(obstacles)).stuck) {
            stuck++;
            continue;
        }
        for (int step = 0; step < 20; step++) {
            carom_vector goal =
                carom_add(random_point(&random, scale), carom_xy(scale.size * (step % 4), scale.size));
            carom_vector move = carom_subtract(goal, shape.corners[0].point);
            carom_slide result = slide(&shape, move, obstacles, COUNT_OF(obstacles));
            double within = 100 * carom_tolerance(scale.offset);
            assert_false(result.stuck);
            assert_at(result.freed, 0, 0, within);
            assert_between(carom_length(carom_subtract(move, result.moved)), 0, carom_length(move) + within);
        }
    }
    assert_in_range(stuck, 0, 7);
}

TEST(a_box_crosses_every_gentle_hill) {
    uint64_t random = 20;
    for (int hill = 0; hill < 400; hill++) {
        carom_shape ground[12];
        carom_vector from = {-40, 0};
        for (size_t i = 0; i < COUNT_OF(ground); i++) {
            carom_vector to = i == 0 ? carom_xy(0, 0)
                                     : carom_add(from, carom_xy(random_between(&random, 10, 30),
                                                                random_between(&random, -4, 4)));
            carom_shape *piece = &ground[hill % 2 ? i : COUNT_OF(ground) - 1 - i];
            assert_ok(carom_shape_polygon(piece, (carom_vector[]){from, to, {to.x, 90}, {from.x, 90}},
                                          hill % 3 ? 4 : 2));
            from = to;
        }
        carom_shape box = rect(-30, -20, 12, 20);
        while (box.bounds.max.x < from.x)
            assert_between(slide(&box, carom_xy(3, 2), ground, COUNT_OF(ground)).moved.x, 1.5, 4);
    }
}

TEST(points_and_segments_never_leave_a_closed_room) {
    uint64_t random = 21;
    for (int round = 0; round < 720; round++) {
        carom_vector corners[9];
        carom_shape walls[9];
        size_t count = 3 + (size_t)round % 7;
        double far = round % 5 ? 0 : 1e6;
        for (size_t i = 0; i < count; i++)
            corners[i] = carom_add_scaled(
                carom_xy(far, far), carom_direction(360.0 * (double)i / (double)count + round % 2 * round),
                round % 3 ? random_between(&random, 40, 100) : 50);
        for (size_t i = 0; i < count; i++)
            assert_ok(carom_shape_capsule(&walls[i], corners[i], corners[(i + 1) % count], 0));
        carom_vector length =
            carom_scale(carom_direction(45 * random_below(&random, 8)), round % 4 < 2 ? 0 : 5);
        carom_shape thin = capsule(far, far, far + length.x, far + length.y, 0);
        for (int step = 0; step < 24; step++) {
            carom_vector goal = corners[(size_t)(round + step / 6) % count];
            carom_vector move = carom_scale(carom_subtract(goal, thin.corners[0].point), step % 3 ? 1 : 3);
            if (step % 2)
                move = carom_scale(carom_subtract(goal, carom_xy(far, far)),
                                   pow(10, -random_below(&random, 13)));
            assert_false(slide(&thin, move, walls, count).stuck);
            for (int i = 0; i < thin.count; i++)
                assert_true(
                    inside_ring(corners, count,
                                carom_add_scaled(thin.corners[i].point,
                                                 carom_subtract(thin.corners[thin.count - 1 - i].point,
                                                                thin.corners[i].point),
                                                 1e-4)));
        }
    }
}

TEST(a_point_skims_outer_faces_but_passes_no_seam_or_corner_between_tiles) {
    carom_shape flush[] = {rect(24, 0, 24, 24), rect(24, 24, 24, 24)};
    carom_shape diagonal[] = {rect(16, 0, 16, 16), rect(0, 16, 16, 16)};
    for (int length = 0; length <= 4; length += 4) {
        carom_shape thin = capsule(-length, 24, 0, 24, 0);
        assert_at(slide(&thin, carom_xy(100, 0), flush, 2).moved, 24, 0, 1e-6);
        assert_at(slide(&thin, carom_xy(100, 0), flush, 2).moved, 0, 0, 1e-6);
        thin = capsule(-length, 0, 0, 0, 0);
        assert_at(slide(&thin, carom_xy(30, 0), flush, 2).moved, 30, 0, 1e-6);
        thin = capsule(-length, -length, 0, 0, 0);
        for (int i = 0; i < 5; i++)
            slide(&thin, carom_xy(8, 8), diagonal, 2);
        assert_at(thin.bounds.max, 16, 16, 1e-6);
    }
}

TEST(a_segment_that_lies_end_to_corner_skims_past_the_corner) {
    carom_shape tile = rect(30, 30, 10, 10);
    carom_shape segment = capsule(40, 30, 60, 30, 0);
    assert_at(slide(&segment, carom_xy(-5, -5), &tile, 1).moved, -5, -5, 1e-6);
}

TEST(a_tile_that_is_touched_only_at_a_corner_adds_no_hit_to_its_neighbours) {
    carom_shape ceiling[] = {rect(20, 20, 20, 10), rect(0, 20, 20, 10)};
    carom_shape box = rect(10, 35, 10, 10);
    carom_slide result = slide(&box, carom_xy(0, -10), ceiling, 2);
    assert_at(result.moved, 0, -5, 0);
    assert_int_equal(result.hit_count, 1);
    assert_int_equal(result.hits[0].obstacle, 1);
}

TEST(a_crusher_leaves_a_player_stuck_where_it_stands) {
    uint64_t random = 22;
    for (int round = 0; round < 200; round++) {
        double speed = round ? random_between(&random, 0.1, 9) : 2;
        double thickness = round % 2 ? 0 : random_between(&random, 1, 30);
        carom_shape level[] = {rect(-100, 40, 95, thickness), rect(-5, 40, 105, thickness),
                               rect(-100, -thickness, 200, thickness)};
        carom_shape player = rect(-8, 0, 16, 40);
        while (level[2].bounds.max.y + speed < 19 && (thickness > 0 || level[2].bounds.max.y == 0)) {
            level[2] = moved(level[2], carom_xy(0, speed));
            carom_slide result = slide(&player, carom_xy(0, 0.3), level, 3);
            assert_true(result.stuck);
            assert_at(result.moved, 0, 0, 0);
        }
    }
}

TEST(a_squeezed_shape_slides_on_past_seams) {
    carom_shape corridor[21] = {rect(-50, 32, 500, 8)};
    for (int i = 1; i <= 20; i++)
        corridor[i] = rect(16 * i - 50, -15, 16, 16);
    carom_shape player = rect(0, 0, 16, 32);
    assert_at(slide(&player, carom_xy(100, 3), corridor, 21).moved, 100, 0, 1e-9);
}

TEST(no_part_of_a_move_is_dropped_however_many_segments_it_passes) {
    static carom_shape bowl[600];
    for (int i = 0; i < 600; i++)
        bowl[i] = capsule(i - 10, -1e-6 * i * i, i - 9, -1e-6 * (i + 1) * (i + 1), 0);
    carom_shape shapes[] = {rect(-4, -9, 4, 8), circle(0, -5, 4), circle(0, -1, 0)};
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        assert_near(slide(&shapes[i], carom_xy(500, 50), bowl, 600).moved.x, 500, 0.1);
}

TEST(a_shape_is_freed_through_a_slanting_wall_only_if_its_centre_is_inside_one) {
    for (int inside = 0; inside < 2; inside++) {
        carom_shape walls[] = {capsule(-99, -99 + 4, 99, 99 + 4, inside ? 3 : 1),
                               capsule(-99, -99 - 4, 99, 99 - 4, 1)};
        carom_shape ball = circle(0, 0, 6);
        carom_slide slide;
        assert_ok(carom_move_and_slide(&ball, carom_xy(0, 0), walls, 2, &slide));
        assert_int_equal(slide.stuck, !inside);
        assert_near(carom_length(slide.freed), inside * (2 * sqrt(2) + 1 + 6), 1e-6);
    }
}
