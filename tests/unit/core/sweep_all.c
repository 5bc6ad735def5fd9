/* Every item on a shape's way. */
#include "spaces.h"

enum { CROWD = 60 };

static int compare_hits(const void *first, const void *second) {
    const carom_space_hit *a = first;
    const carom_space_hit *b = second;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time) : (a->id > b->id) - (a->id < b->id);
}

/* 1 if they never overlap. */
static double time_of_overlap(const carom_space *space, carom_id id, const carom_shape *own, size_t count,
                              carom_vector move) {
    carom_shape parts[2];
    double time = 1;
    for (size_t i = 0, total = count * carom_space_parts(space, id, parts, 2); i < total; i++) {
        carom_hit hit = {.time = 1};
        carom_shapes_sweep(&own[i % count], &parts[i / count], move, &hit);
        time = fmin(time, carom_shapes_overlap(&own[i % count], &parts[i / count]) ? 0 : hit.time);
    }
    return time;
}

TEST(in_a_packed_crowd_it_finds_what_testing_each_item_finds) {
    uint64_t random = 70;
    size_t total = 0;
    for (int round = 0; round < 100; round++) {
        carom_space *space = make_space();
        carom_shape own[] = {random_shape(&random, scales[0]), random_shape(&random, scales[0])};
        size_t count = 1 + (size_t)(round % 3 == 0);
        carom_vector move = round % 10 ? random_vector(&random, 400) : carom_xy(0, 0);
        carom_space_hit expected[CROWD];
        size_t met = 0;
        for (int i = 0; i < CROWD; i++) {
            carom_item item = carom_item_defaults();
            carom_shape parts[] = {random_shape(&random, scales[0]), random_shape(&random, scales[0])};
            carom_id id = 0;
            item.position = random_vector(&random, 200);
            item.one_way = i % 5 == 0;
            item.layers = i % 7 ? 1 : 2;
            assert_ok(carom_space_add(space, &item, parts, 1 + (size_t)i % 2, &id));
            expected[met] = (carom_space_hit){.time = time_of_overlap(space, id, own, count, move), .id = id};
            met += expected[met].time < 1 && item.layers == 1;
        }
        qsort(expected, met, sizeof *expected, compare_hits);
        total += met;
        for (size_t capacity = 0; capacity <= CROWD; capacity += 1 + capacity / 2) {
            carom_space_hit hits[CROWD];
            size_t found =
                carom_space_sweep_all(space, own, count, move, (carom_filter){1, 0}, hits, capacity);
            assert_int_equal(found, met < capacity ? met : capacity);
            for (size_t i = 0; i < found; i++) {
                assert_int_equal(hits[i].id, expected[i].id);
                assert_near(hits[i].time, expected[i].time, 0);
                assert_near(carom_length(hits[i].normal), 1, 1e-9);
            }
        }
        carom_space_destroy(space);
    }
    assert_true(total > 500);
}

TEST(each_item_is_one_solid_but_two_items_are_not) {
    carom_space *space = make_space();
    const carom_shape halves[] = {rect(10, -5, 5, 5), rect(10, 0, 5, 5)};
    carom_shape bullet = circle(0, 0, 0);
    carom_space_hit hits[4];
    carom_id whole = 0;
    assert_ok(carom_space_add(space, NULL, halves, 2, &whole));
    add_fixed(space, moved(halves[0], carom_xy(20, 0)));
    add_fixed(space, moved(halves[1], carom_xy(20, 0)));
    carom_id thin = add_fixed(space, capsule(50, -5, 50, 5, 0));
    assert_int_equal(carom_space_sweep_all(space, &bullet, 1, carom_xy(100, 0), everything, hits, 4), 2);
    assert_true(hits[0].id == whole);
    assert_true(hits[1].id == thin);
    assert_near(hits[0].time, 0.1, 1e-12);
    assert_at(hits[0].normal, 1, 0, 0);
    assert_at(hits[1].point, 50, 0, 1e-12);
    assert_int_equal(carom_space_sweep_all(space, &bullet, 1, carom_xy(NAN, 0), everything, hits, 4), 0);
    assert_int_equal(carom_space_sweep_all(space, NULL, 0, carom_xy(100, 0), everything, hits, 4), 0);
    carom_space_destroy(space);
}
