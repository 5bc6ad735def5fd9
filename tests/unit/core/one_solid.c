/* A level is one solid: the same map cut into other pieces gives the same answers, and nothing gets through
 * it. */
#include "spaces.h"

enum { SIDE = 12, TILE = 16, CUTS = 4 };

typedef struct Map {
    bool solid[SIDE][SIDE];
    carom_space *spaces[CUTS];
} Map;

/* Tiles; rows; columns, last first; and triangles, all in one item. */
static void cut_up(Map *map) {
    carom_shape triangles[2 * SIDE * SIDE];
    size_t count = 0;
    for (int cut = 0; cut < CUTS; cut++)
        map->spaces[cut] = make_space();
    for (int a = 0; a < SIDE; a++) {
        for (int b = 0, row = 0, column = 0; b < SIDE; b++) {
            row = map->solid[a][b] ? row + 1 : 0;
            column = map->solid[b][SIDE - 1 - a] ? column + 1 : 0;
            if (row > 0 && (b + 1 == SIDE || !map->solid[a][b + 1]))
                add_fixed(map->spaces[1], rect(TILE * (b + 1 - row), TILE * a, TILE * row, TILE));
            if (column > 0 && (b + 1 == SIDE || !map->solid[b + 1][SIDE - 1 - a]))
                add_fixed(map->spaces[2],
                          rect(TILE * (SIDE - 1 - a), TILE * (b + 1 - column), TILE, TILE * column));
            if (row == 0)
                continue;
            carom_shape tile = rect(TILE * b, TILE * a, TILE, TILE);
            add_fixed(map->spaces[0], tile);
            for (int first = (a + b) % 2; first < 4; first += 2)
                assert_ok(carom_shape_polygon(&triangles[count++],
                                              (carom_vector[]){tile.corners[first].point,
                                                               tile.corners[(first + 1) % 4].point,
                                                               tile.corners[(first + 2) % 4].point},
                                              3));
        }
    }
    assert_ok(carom_space_add(map->spaces[3], NULL, triangles, count, NULL));
}

static Map make_map(uint64_t *random) {
    Map map;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            map.solid[y][x] = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 || random_below(random, 4) == 0;
    cut_up(&map);
    return map;
}

static void free_map(Map *map) {
    for (int cut = 0; cut < CUTS; cut++)
        carom_space_destroy(map->spaces[cut]);
}

/* On a grid of quarter tiles, where corners meet corners all the time. */
static carom_vector grid_vector(uint64_t *random, int low, int high) {
    int x = low + random_below(random, high - low + 1);
    return carom_xy(4 * x, 4 * (low + random_below(random, high - low + 1)));
}

static carom_shape grid_shape(uint64_t *random, int kind) {
    carom_vector at = grid_vector(random, 4, 4 * SIDE - 8);
    carom_vector size = grid_vector(random, 1, 4);
    return kind == 0   ? rect(at.x, at.y, size.x, size.y)
           : kind == 1 ? circle(at.x, at.y, size.x / 2)
           : kind == 2 ? capsule(at.x, at.y, at.x, at.y + size.y / 2, 4)
           : kind == 3 ? circle(at.x, at.y, 0)
                       : capsule(at.x, at.y, at.x + size.x, at.y + size.y - 4, 0);
}

TEST(casts_and_shallow_ways_out_do_not_depend_on_the_cut) {
    uint64_t random = 30;
    for (int round = 0; round < 20; round++) {
        Map map = make_map(&random);
        for (int trial = 0; trial < 300; trial++) {
            carom_shape shape = grid_shape(&random, trial % 5);
            carom_vector move = carom_scale(grid_vector(&random, -2, 2), 8);
            carom_separation s[CUTS];
            carom_space_hit hits[CUTS];
            for (int cut = 0; cut < CUTS; cut++) {
                hits[cut] = (carom_space_hit){.time = 1};
                s[cut] = carom_space_separation(map.spaces[cut], &shape, 1, everything, NULL);
                if (s[0].distance < -6)
                    break;
                assert_int_equal(s[cut].relation, s[0].relation);
                assert_near(s[cut].distance, s[0].distance, 1e-6);
                if (s[0].relation == CAROM_OVERLAPPING) {
                    assert_at(s[cut].normal, s[0].normal.x, s[0].normal.y, 1e-6);
                    continue;
                }
                carom_space_sweep(map.spaces[cut], &shape, 1, move, everything, &hits[cut]);
                assert_near(hits[cut].time, hits[0].time, 1e-9);
                assert_at(hits[cut].normal, hits[0].normal.x, hits[0].normal.y, 1e-6);
                assert_at(hits[cut].point, hits[0].point.x, hits[0].point.y, 1e-6);
            }
        }
        free_map(&map);
    }
}

/* A box that is stored as turned by a full circle is no tile, and takes the general path. */
TEST(the_fast_paths_for_tiles_give_the_general_answers) {
    uint64_t random = 34;
    carom_space *spaces[] = {make_space(), make_space()};
    for (int i = 0; i < 120; i++) {
        carom_shape tile = grid_shape(&random, 0);
        carom_item item = carom_item_defaults();
        for (int general = 0; general < 2; general++) {
            item.degrees = 360 * general;
            assert_ok(carom_space_add(spaces[general], &item, &tile, 1, NULL));
        }
    }
    for (int round = 0; round < 6000; round++) {
        carom_vector jitter = random_vector(&random, round % 4 < 2 ? 0 : round % 4 == 2 ? 1e-8 : 2);
        carom_shape shape = moved(grid_shape(&random, round % 2 * 3), jitter);
        carom_vector move = carom_add(carom_scale(grid_vector(&random, -3, 3), 4), jitter);
        carom_space_hit hits[2] = {{.time = 1}, {.time = 1}};
        carom_id ids[2][8] = {{0}};
        for (int i = 0; i < 2; i++) {
            carom_space_find(spaces[i], &shape, 1, round % 3, everything, ids[i], 8);
            if (shape.count == 1)
                carom_space_ray_cast(spaces[i], shape.bounds.min, move, everything, &hits[i]);
            else
                carom_space_sweep(spaces[i], &shape, 1, move, everything, &hits[i]);
        }
        assert_memory_equal(ids[0], ids[1], sizeof ids[0]);
        assert_int_equal(hits[0].id, hits[1].id);
        assert_near(hits[0].time, hits[1].time, 1e-12);
        assert_at(hits[0].normal, hits[1].normal.x, hits[1].normal.y, 0);
        assert_at(hits[0].point, hits[1].point.x, hits[1].point.y, 1e-9);
    }
    carom_space_destroy(spaces[0]);
    carom_space_destroy(spaces[1]);
}

/* The free tiles that can be reached from one, through their sides. */
static void flood(const Map *map, bool reached[SIDE][SIDE], int x, int y) { /* NOLINT(misc-no-recursion) */
    if (map->solid[y][x] || reached[y][x])
        return;
    reached[y][x] = true;
    for (int i = 0; i < 4; i++)
        flood(map, reached, x + (i == 0) - (i == 1), y + (i == 2) - (i == 3));
}

TEST(slides_and_walks_do_not_depend_on_the_cut_and_stay_in_their_cave) {
    uint64_t random = 31;
    carom_walking walking = {50, TILE, 4};
    for (int round = 0; round < 30; round++) {
        Map map = make_map(&random);
        for (int trial = 0; trial < 40; trial++) {
            carom_shape shape = grid_shape(&random, trial % 5);
            carom_vector middle = carom_scale(carom_add(shape.bounds.min, shape.bounds.max), 0.5);
            if (carom_space_separation(map.spaces[0], &shape, 1, everything, NULL).relation != CAROM_APART)
                continue;
            bool reached[SIDE][SIDE] = {{false}};
            flood(&map, reached, (int)middle.x / TILE, (int)middle.y / TILE);
            carom_id ids[CUTS];
            for (int cut = 0; cut < CUTS; cut++)
                ids[cut] = add_player(map.spaces[cut], shape);
            for (int step = 0; step < 12; step++) {
                carom_vector move = carom_scale(grid_vector(&random, -2, 2), step % 2 ? 4 : 1);
                carom_travel travels[CUTS];
                carom_vector from = item_of(map.spaces[0], ids[0]).position;
                for (int cut = 0; cut < CUTS; cut++) {
                    assert_ok(carom_space_place(map.spaces[cut], ids[cut], from, 0));
                    assert_ok(trial % 2
                                  ? carom_space_walk(map.spaces[cut], ids[cut], move, &walking, &travels[cut])
                                  : carom_space_slide(map.spaces[cut], ids[cut], move, &travels[cut]));
                    carom_vector at = carom_add(middle, item_of(map.spaces[cut], ids[cut]).position);
                    assert_true(reached[(int)at.y / TILE][(int)at.x / TILE]);
                    assert_false(travels[cut].stuck);
                    assert_at(travels[cut].moved, travels[0].moved.x, travels[0].moved.y, 1e-4);
                    assert_int_equal(travels[cut].grounded, travels[0].grounded);
                }
            }
            for (int cut = 0; cut < CUTS; cut++)
                assert_ok(carom_space_remove(map.spaces[cut], ids[cut]));
        }
        free_map(&map);
    }
}

TEST(a_ray_along_a_tile_line_stops_where_rock_first_closes_on_both_sides) {
    uint64_t random = 32;
    for (int round = 0; round < 50; round++) {
        Map map = make_map(&random);
        for (int y = 1; y < SIDE; y++) {
            for (int x = 1; x < SIDE - 1; x++) {
                if (map.solid[y - 1][x] && map.solid[y][x])
                    continue;
                int end = x + 1;
                while (!((map.solid[y - 1][end] || map.solid[y - 1][end - 1]) &&
                         (map.solid[y][end] || map.solid[y][end - 1])))
                    end++;
                carom_space_hit hit;
                assert_true(carom_space_ray_cast(map.spaces[round % CUTS],
                                                 carom_xy(TILE * (x + 0.5), TILE * y), carom_xy(1000, 0),
                                                 everything, &hit));
                assert_at(hit.point, TILE * end, TILE * y, 1e-9);
                assert_at(hit.normal, -1, 0, 0);
            }
        }
        free_map(&map);
    }
}

TEST(a_ray_may_run_along_a_thin_wall_but_not_change_sides_on_it) {
    for (int side = -1; side <= 1; side += 2) {
        carom_space *space = make_space();
        carom_space_hit hit = {.time = 1};
        assert_ok(carom_space_add_chain(
            space, NULL, (carom_vector[]){{10, 9}, {10, 0}, {20, 0}, {30, 0}, {30, 9 * side}}, 5, 0, NULL));
        carom_space_ray_cast(space, carom_xy(0, 0), carom_xy(60, 0), everything, &hit);
        assert_near(hit.time, side < 0 ? 0.5 : 1, 0);
        carom_space_destroy(space);
    }
}

TEST(a_thin_pole_does_not_slip_between_the_parts_of_a_mover) {
    carom_space *space = make_space();
    carom_shape parts[] = {rect(0, 0, 10, 10), rect(10, 0, 10, 10)};
    carom_space_hit hit;
    carom_travel travel;
    carom_id id = 0;
    add_fixed(space, capsule(10, 30, 10, 90, 0));
    assert_true(carom_space_sweep(space, parts, 2, carom_xy(0, 40), everything, &hit));
    assert_near(hit.time, 0.5, 0);
    assert_at(hit.normal, 0, 1, 0);
    assert_ok(carom_space_add(space, NULL, parts, 2, &id));
    assert_ok(carom_space_slide(space, id, carom_xy(0, 40), &travel));
    assert_at(travel.moved, 0, 20, 1e-9);
    parts[0] = rect(0, 23, 10, 10);
    parts[1] = rect(10, 23, 10, 10);
    assert_near(carom_space_separation(space, parts, 2, (carom_filter){1, id}, NULL).distance, -3, 1e-6);
    carom_space_destroy(space);
}

/* No sampled move that is shorter frees it. */
TEST(the_way_out_of_a_few_shapes_is_the_shortest) {
    uint64_t random = 33;
    for (int round = 0; round < 300; round++) {
        carom_space *space = make_space();
        for (int i = 0; i < 3; i++)
            add_fixed(space, random_shape(&random, scales[0]));
        carom_shape shape = random_shape(&random, scales[0]);
        double depth = -carom_space_separation(space, &shape, 1, everything, NULL).distance;
        for (int i = 0; i < 720 && depth > 0 && depth < 25; i++) {
            carom_shape probe =
                moved(shape, carom_scale(carom_direction(i), depth * (i < 360 ? 0.999 : 0.7)));
            assert_int_equal(carom_space_find(space, &probe, 1, false, everything, &(carom_id){0}, 1), 1);
        }
        carom_space_destroy(space);
    }
}

/* Linking a program with -ffast-math sets this mode, whatever the library was compiled with. */
TEST(sweeps_hit_when_the_processor_takes_tiny_floats_as_zero) {
    carom_space *space = floor_of_tiles();
    carom_space_hit hit;
    int hits = 0;
#ifdef __SSE2__
    unsigned mode = __builtin_ia32_stmxcsr();
    __builtin_ia32_ldmxcsr(mode | 0x8040);
#endif
    for (int x = 0; x < 400; x += 4) {
        carom_shape box = rect(x - 100, -10, 100, 10);
        hits += carom_space_sweep(space, &box, 1, carom_xy(0, 5), everything, &hit) && hit.point.x == x - 50;
    }
#ifdef __SSE2__
    __builtin_ia32_ldmxcsr(mode);
#endif
    assert_int_equal(hits, 100);
    carom_space_destroy(space);
}
