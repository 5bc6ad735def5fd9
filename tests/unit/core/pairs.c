/* The three broad phases against each other, and against the bare double loop. */
#include "check.h"

enum { COUNT = 1500, KINDS = 7 };

static carom_circle make_circle(uint64_t *random, int kind, size_t i) {
    carom_circle c = {random_vector(random, 60), 1};
    switch (kind) {
    case 1: return (carom_circle){carom_scale(c.center, 30), pow(100, random_between(random, 0, 1))};
    case 2: return (carom_circle){c.center, i == 700 ? 1e8 : 0.1};
    case 3:
        return (carom_circle){
            carom_add_scaled(carom_scale(c.center, 0.5), carom_direction(72.0 * (double)(i % 5)), 1e9), 1};
    case 4:
        return (carom_circle){{0.2 * round(c.center.x / 3), 0.2 * round(c.center.y / 3)}, 0.1}; /* touching */
    case 5: return (carom_circle){{round(c.center.x), 7}, 0};
    case 6: return (carom_circle){c.center, i % 2 ? 0.001 : 9};
    default: return c;
    }
}

static carom_finder *make_finder(carom_broad_phase method) {
    carom_finder_options options = carom_finder_defaults();
    options.broad_phase = method;
    carom_finder *finder = NULL;
    assert_ok(carom_finder_create(&options, &finder));
    return finder;
}

static void check_method(carom_broad_phase method, const carom_circle *circles, const carom_box *boxes) {
    static uint8_t listed[COUNT][COUNT];
    memset(listed, 0, sizeof listed);
    carom_finder *finder = make_finder(method);
    const carom_pairs *found = NULL;
    assert_ok(circles ? carom_find_circle_pairs(finder, circles, COUNT, &found)
                      : carom_find_box_pairs(finder, boxes, COUNT, &found));
    for (size_t i = 0; i < found->count; i++) {
        assert_true(found->pairs[i].a < found->pairs[i].b);
        listed[found->pairs[i].a][found->pairs[i].b]++;
    }
    size_t wrong = 0;
    for (size_t i = 0; i < COUNT; i++)
        for (size_t j = i + 1; j < COUNT; j++)
            wrong += listed[i][j] != ((circles ? carom_circles_relation(circles[i], circles[j])
                                               : carom_boxes_relation(boxes[i], boxes[j])) != CAROM_APART);
    assert_int_equal(wrong, 0);
    assert_true(found->count > 100);
    if (method == CAROM_BROAD_PHASE_PAIRS)
        assert_int_equal(found->tests, COUNT * (COUNT - 1) / 2);
    if (method == CAROM_BROAD_PHASE_GRID)
        assert_between((double)found->tests, 0, 20.0 * (COUNT + (double)found->count));
    carom_finder_destroy(finder);
}

TEST(every_method_finds_every_pair_once) {
    static carom_circle circles[COUNT];
    static carom_box boxes[COUNT];
    uint64_t random = 5;
    for (int kind = 0; kind < KINDS; kind++) {
        for (size_t i = 0; i < COUNT; i++) {
            circles[i] = make_circle(&random, kind, i);
            boxes[i] = carom_circle_bounds(circles[i]);
            boxes[i].max.y += i % 7 ? 0 : 30;
        }
        for (carom_broad_phase method = CAROM_BROAD_PHASE_PAIRS; method <= CAROM_BROAD_PHASE_GRID; method++) {
            check_method(method, circles, NULL);
            check_method(method, NULL, boxes);
        }
    }
}

TEST(bad_input_and_too_many_pairs_are_refused) {
    carom_finder_options options = carom_finder_defaults();
    options.max_pairs = 2;
    carom_finder *finder = NULL;
    const carom_pairs *found = NULL;
    assert_ok(carom_finder_create(&options, &finder));
    carom_circle circles[] = {{{0, 0}, 1}, {{0, 0}, 1}, {{0, 0}, 1}};
    assert_ok(carom_find_circle_pairs(finder, circles, 0, &found));
    assert_int_equal(found->count, 0);
    assert_int_equal(carom_find_circle_pairs(finder, circles, 3, &found), CAROM_ERROR_TOO_MANY);
    assert_null(found);
    circles[1].radius = -1;
    assert_int_equal(carom_find_circle_pairs(finder, circles, 2, &found), CAROM_ERROR_NEGATIVE_SIZE);
    circles[1].radius = NAN;
    assert_int_equal(carom_find_circle_pairs(finder, circles, 2, &found), CAROM_ERROR_NUMBER);
    carom_finder_destroy(finder);
}

TEST(points_on_one_spot_all_touch) {
    const carom_circle points[] = {{{3, 4}, 0}, {{3, 4}, 0}, {{3, 4}, 0}};
    for (carom_broad_phase method = CAROM_BROAD_PHASE_PAIRS; method <= CAROM_BROAD_PHASE_GRID; method++) {
        carom_finder *finder = make_finder(method);
        const carom_pairs *found = NULL;
        assert_ok(carom_find_circle_pairs(finder, points, 3, &found));
        assert_int_equal(found->count, 3);
        assert_int_equal(found->cell_size.x > 0, method == CAROM_BROAD_PHASE_GRID);
        carom_finder_destroy(finder);
    }
}
