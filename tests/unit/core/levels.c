/* The searches that every question about a level is made of: what they find, and what they spare. */
#include "spaces.h"

#include "core/space/motion.h"

/* An array of pieces that share an id. It counts its searches, and can offer its boxes as tiles. */
typedef struct Probe {
    carom_level level;
    const carom_shape *shapes;
    size_t count, first; /* it starts from there, and goes round */
    bool tiles;
} Probe;

static int searches, tiles_dealt_with;

static void visit_probe(const carom_level *level, carom_search *search) {
    const Probe *probe = (const Probe *)level;
    searches++;
    for (size_t i = 0; i < probe->count && search->time >= 0; i++) {
        const carom_shape *shape = &probe->shapes[(probe->first + i) % probe->count];
        carom_box path =
            box_union(search->box, box_moved(search->box, carom_scale(search->move, search->time)));
        if (box_gap(path, shape->bounds) > piece_margin(shape->tolerance))
            continue;
        if (probe->tiles && search->meet_tile && search->meet_tile(search, shape->bounds, 1))
            tiles_dealt_with++;
        else
            carom_meet(search, &(carom_piece){.shape = shape, .id = 1});
    }
}

static Probe probe_of(const carom_shape *shapes, size_t count) {
    searches = tiles_dealt_with = 0;
    return (Probe){{.visit = visit_probe}, shapes, count, 0, false};
}

static void assert_same_hit(carom_space_hit a, carom_space_hit b, double within) {
    assert_near(a.time, b.time, within);
    assert_at(a.normal, b.normal.x, b.normal.y, within);
    assert_at(a.point, b.point.x, b.point.y, within);
}

TEST(gathered_pieces_give_the_whole_levels_answers_and_spare_it_the_near_searches) {
    uint64_t random = 18;
    for (int trial = 0; trial < 300; trial++) {
        carom_shape shapes[40];
        size_t count = (size_t)trial % 40 + 1;
        for (size_t i = 0; i < count; i++)
            shapes[i] = circle(random_between(&random, 110, 118), random_between(&random, 85, 115), 1);
        const carom_shape parts[] = {circle(100, 100, 2), circle(101, 100, 2)};
        carom_mover mover = {.parts = parts, .count = 1 + (size_t)trial / 40 % 2};
        Probe whole = probe_of(shapes, count);
        carom_nearby nearby;
        carom_gather(&nearby, &whole.level, &mover, 20);
        const carom_vector moves[] = {{-19, 5}, {19, random_between(&random, -19, 19)}, {40, 9}};
        const bool asks[] = {count > MOST_NEARBY * mover.count, count > MOST_NEARBY, true};
        for (int i = 0; i < 3; i++) {
            carom_level_hit hits[2];
            searches = 0;
            bool met = carom_cast(&nearby.level, &mover, moves[i], 1, &hits[0]);
            assert_int_equal(searches > 0, asks[i]);
            assert_int_equal(met, carom_cast(&whole.level, &mover, moves[i], 1, &hits[1]));
            assert_same_hit(hits[0].hit, hits[1].hit, 0);
        }
    }
}

TEST(the_slab_test_deals_with_every_clear_hit_on_a_tile_from_any_side) {
    uint64_t random = 19;
    for (int trial = 0; trial < 2000; trial++) {
        carom_vector at = random_vector(&random, 100);
        carom_shape tile = rect(at.x, at.y, 16, 12);
        at = carom_add(at, random_vector(&random, 30));
        carom_shape part = trial % 2 ? rect(at.x, at.y, 9, 20) : circle(at.x, at.y, 0);
        carom_vector move = random_vector(&random, 60);
        carom_hit plain;
        if (box_gap(part.bounds, tile.bounds) < 0)
            continue;
        Probe probe = probe_of(&tile, 1);
        probe.tiles = true;
        carom_level_hit first;
        bool met = carom_cast(&probe.level, &(carom_mover){.parts = &part, .count = 1}, move, 1, &first);
        assert_int_equal(met, carom_shapes_sweep(&part, &tile, move, &plain));
        if (!met)
            continue;
        assert_true(tiles_dealt_with == 1);
        assert_true(first.plain);
        assert_false(first.starts_near);
        assert_same_hit(first.hit, (carom_space_hit){plain.time, plain.normal, plain.point, 1}, 1e-9);
        assert_near(first.skin, SKIN * 1e-9, 1e-9);
    }
}

TEST(a_hit_is_plain_only_on_one_piece_and_away_from_its_corners) {
    const carom_shape floor[] = {rect(0, 0, 16, 16), rect(16, 0, 16, 16), rect(28, 0, 16, 16),
                                 rect(0, 3, 9, 9),   rect(60, 0, 9, 9),   capsule(55, -8, 55, 1, 3)};
    const struct {
        double x;
        bool plain;
    } drops[] = {{8, true},   {16, false}, {22, true},
                 {30, false}, {44, false}, {60.5, false} /* skims a corner */,
                 {66, true}};
    for (size_t i = 0; i < COUNT_OF(floor) * COUNT_OF(drops); i++) {
        Probe probe = probe_of(floor, COUNT_OF(floor));
        probe.first = i % COUNT_OF(floor);
        carom_shape ball = circle(drops[i / COUNT_OF(floor)].x, -20, 2.5);
        carom_level_hit first;
        assert_true(
            carom_cast(&probe.level, &(carom_mover){.parts = &ball, .count = 1}, carom_xy(0, 40), 1, &first));
        assert_int_equal(first.plain, drops[i / COUNT_OF(floor)].plain);
        assert_false(is_blocked(&probe.level, &(carom_mover){.parts = &ball, .count = 1}, carom_xy(0, 40)));
    }
}

TEST(a_lip_is_a_corner_caught_by_less_than_the_rounding_but_never_by_a_round_foot) {
    for (int kind = 0; kind < 16; kind++) {
        bool round = kind & 1, overhead = kind & 2, small = kind & 4;
        double side = kind & 8 ? 1 : -1;
        double caught = small ? 0.009 : 0.03;
        carom_shape part = round ? circle(300, 200, 8) : rect(292, 192, 16, 16);
        carom_shape block = rect(295 + 25 * side, overhead ? 182 + caught : 208 - caught, 10, 10);
        Probe probe = probe_of(&block, 1);
        carom_level_hit first;
        assert_true(carom_cast(&probe.level, &(carom_mover){.parts = &part, .count = 1, .rounding = 0.01},
                               carom_xy(40 * side, 0), 1, &first));
        assert_int_equal(first.lip, small && (overhead || !round));
    }
}

static carom_shape met_part;

static void keep_part(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    (void)search;
    (void)piece;
    copy_shape(&met_part, part);
}

TEST(a_skin_is_about_16_tolerances_and_a_lone_segment_keeps_its_length_in_it) {
    for (int kind = 0; kind < 3 * 20; kind++) {
        double x = pow(2, kind / 3.0 + 6);
        carom_shape piece = rect(x, 0, 9, 9);
        const carom_shape parts[] = {capsule(x, 1, x, 1, 0), capsule(x, 1, x, kind % 3 ? 5 : 1, 0)};
        carom_mover mover = {.parts = parts + (kind % 3 < 2), .count = kind % 3 < 2 ? 1 : 2, .skinned = true};
        Probe probe = probe_of(&piece, 1);
        carom_search_level(&probe.level, &mover, &(carom_search){.meet = keep_part});
        assert_between(met_part.radius / piece.tolerance, 0.75 * SKIN, 1.5 * SKIN);
        double length = fabs(met_part.corners[met_part.count - 1].point.y - met_part.corners[0].point.y);
        assert_near(length, kind % 3 == 0 ? 0 : kind % 3 == 1 ? 4 - 2 * met_part.radius : 4, 1e-14);
        assert_near(met_part.bounds.min.y, 1 - met_part.radius, 1e-14);
    }
}

TEST(a_surface_says_how_far_it_goes_each_way_and_what_stretch_is_shared) {
    carom_shape tile = capsule(100, 53, 116, 53, 3);
    carom_shape box = capsule(110, 48, 130, 48, 2);
    Probe probe = probe_of(&tile, 1);
    carom_surfaces surfaces;
    carom_find_surfaces(&probe.level, &(carom_mover){.parts = &box, .count = 1}, &surfaces);
    assert_int_equal(surfaces.count, 2);
    for (int i = 0; i < 2; i++) {
        carom_surface s = surfaces.items[i];
        assert_at(s.along, i ? 1 : -1, 0, 0);
        assert_at(s.point, 113, 50, 0);
        assert_true(s.length == (i ? 6 : 30));
        assert_true(s.radii == 5);
        assert_true(s.own_radius == 2);
        assert_true(s.whole);
        assert_false(s.at_corner);
        assert_true(s.shared.low == -3);
        assert_true(s.shared.high == 3);
    }
}

TEST(a_wide_mover_keeps_each_wall_and_the_floor_nearest_its_middle) {
    carom_shape tiles[62] = {rect(95, -9, 5, 5), rect(160, -9, 5, 5)};
    for (int i = 0; i < 60; i++)
        tiles[i + 2] = rect(100 + i, 0, 1, 1);
    carom_shape box = rect(100, -9, 60, 9);
    for (size_t first = 0; first < 62; first += 5) {
        Probe probe = probe_of(tiles, 62);
        probe.first = first;
        carom_surfaces surfaces;
        carom_find_surfaces(&probe.level, &(carom_mover){.parts = &box, .count = 1}, &surfaces);
        int walls = 0, middle = 0;
        for (const carom_surface *s = surfaces.items; s < surfaces.items + surfaces.count; s++) {
            walls += s->normal.y == 0 && s->whole;
            middle += fabs(s->point.x - 130) < 4;
        }
        assert_true(surfaces.count == MOST_SURFACES - 1);
        assert_true(walls == 4);
        assert_true(middle == 2 * 8);
    }
}

/* On a coarse grid, where ties are the rule. */
TEST(the_order_in_which_pieces_come_changes_nothing) {
    uint64_t random = 20;
    for (int trial = 0; trial < 400; trial++) {
        carom_shape shapes[6];
        for (size_t i = 0; i < COUNT_OF(shapes); i++)
            shapes[i] =
                rect(random_below(&random, 5), random_below(&random, 5), 1 + random_below(&random, 2), 1);
        carom_shape part = trial % 2 ? rect(2, 2, 1, 1) : circle(2.5, 2.5, 0.5);
        carom_mover mover = {.parts = &part, .count = 1};
        carom_vector move = {random_below(&random, 3) * 3 - 3, 3};
        double answers[2][4 + 5 * MOST_SURFACES] = {{0}};
        for (int i = 0; i < 2; i++) {
            Probe probe = probe_of(shapes, COUNT_OF(shapes));
            probe.first = i ? 1 + (size_t)trial % 5 : 0;
            carom_level_hit first;
            carom_surfaces surfaces;
            mover.offset = carom_xy(0, 0);
            carom_vector way = {0, 0};
            if (carom_overlaps(&probe.level, &mover))
                assert_true(
                    carom_way_out(&probe.level, &mover, (carom_escape){INFINITY, false, {0, 0}}, &way));
            mover.offset = way;
            carom_cast(&probe.level, &mover, move, 1, &first);
            carom_find_surfaces(&probe.level, &mover, &surfaces);
            memcpy(answers[i], (double[]){way.x, way.y, first.hit.normal.x, first.hit.normal.y},
                   4 * sizeof(double));
            for (size_t k = 0; k < (size_t)surfaces.count; k++) {
                carom_surface s = surfaces.items[k];
                memcpy(&answers[i][4 + 5 * k],
                       (double[]){s.along.x + 3 * s.along.y, s.normal.x + 3 * s.normal.y, s.length, s.point.x,
                                  s.point.y},
                       5 * sizeof(double));
            }
        }
        for (size_t k = 0; k < COUNT_OF(answers[0]); k++)
            assert_near(answers[1][k], answers[0][k], 0);
    }
}

TEST(deep_among_many_pieces_the_way_out_is_no_longer_than_any_of_16_straight_ways) {
    uint64_t random = 21;
    for (int trial = 0; trial < 12; trial++) {
        static carom_shape shapes[15 * 15];
        for (int i = 0; i < 15 * 15; i++) {
            int row = i / 15;
            shapes[i] = circle(4 * (i % 15) + random_between(&random, 0, 1),
                               4 * row + random_between(&random, 0, 1), 3.5);
        }
        carom_vector at = carom_add(carom_xy(28, 28), random_vector(&random, 12));
        carom_shape part = trial % 2 ? rect(at.x, at.y, 2, 3) : circle(at.x, at.y, 1);
        carom_mover mover = {.parts = &part, .count = 1};
        Probe probe = probe_of(shapes, COUNT_OF(shapes));
        carom_vector way;
        assert_true(carom_way_out(&probe.level, &mover, (carom_escape){INFINITY, false, {0, 0}}, &way));
        assert_in_range(searches, 1, 260);
        mover.offset = way;
        assert_false(carom_overlaps(&probe.level, &mover));
        for (int i = 0; i < 16; i++) {
            mover.offset = carom_scale(carom_direction(22.5 * i), carom_length(way) - 1e-4);
            assert_true(carom_overlaps(&probe.level, &mover));
        }
    }
}

TEST(a_shallow_way_out_and_a_slide_along_a_floor_take_few_searches) {
    carom_shape floor[] = {rect(0, 0, 16, 16), rect(16, 0, 16, 16), rect(32, 0, 16, 16)};
    for (int kind = 0; kind < 3; kind++) {
        carom_shape part = moved(walker(kind), carom_xy(18, 1));
        Probe probe = probe_of(floor, 3);
        carom_motion motion = motion_of(&probe.level, &part, 1, NULL);
        assert_true(carom_depenetrate_mover(&motion, carom_xy(0, 0)));
        assert_at(motion.mover.offset, 0, -1, 1e-9);
        assert_in_range(searches, 1, 5); /* overlapped? middle inside? by what? and one try */
        searches = 0;
        carom_slide_along(&motion, carom_xy(9, 9), NULL);
        assert_at(motion.mover.offset, 9, -1, 1e-9);
        assert_int_equal(searches, 3); /* what is touched, whether the way along it is free, and the leg */
    }
}

TEST(a_mover_gives_up_when_its_legs_get_nowhere_one_by_one_or_together) {
    carom_shape wall = rect(10, -50, 5, 100);
    carom_shape part = rect(0, 0, 10, 10);
    Probe probe = probe_of(&wall, 1);
    carom_motion motion = motion_of(&probe.level, &part, 1, NULL);
    motion.mover.rounding = 0.01;
    for (int i = 1; i <= MOST_IDLE_LEGS; i++) {
        assert_near(carom_go(&motion, carom_xy(1, 0)), 0, 0);
        assert_int_equal(has_legs_left(&motion), i < MOST_IDLE_LEGS);
    }
    carom_go(&motion, carom_xy(-100, 0));
    assert_true(has_legs_left(&motion));
    for (int slow = 0; slow < 2; slow++) { /* it must make 10 times its rounding between checks */
        for (int i = 0; i < 2 * LEGS_BETWEEN_CHECKS; i++)
            carom_go(&motion, carom_xy(0, (slow ? 0.09 : 0.11) / LEGS_BETWEEN_CHECKS));
        assert_int_equal(has_legs_left(&motion), !slow);
    }
}

TEST(a_cast_looks_no_farther_than_its_first_hit) {
    carom_shape tiles[9];
    for (int i = 0; i < 9; i++)
        tiles[i] = rect(20 + 20 * i, 0, 16, 16);
    carom_shape point = circle(0, 8, 0);
    Probe probe = probe_of(tiles, 9);
    probe.tiles = true;
    assert_true(carom_cast(&probe.level, &(carom_mover){.parts = &point, .count = 1}, carom_xy(900, 0), 1,
                           &(carom_level_hit){0}));
    assert_int_equal(tiles_dealt_with, 1);
}
