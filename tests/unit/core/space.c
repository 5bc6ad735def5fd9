/* A space against brute force, and its bookkeeping. */
#include "spaces.h"

enum { ITEMS = 150 };

/* The same items as plain shapes. An empty one stands for an item that has been removed. */
typedef struct Model {
    carom_space *space;
    Scale scale;
    uint64_t random;
    carom_id ids[ITEMS];
    carom_shape own[ITEMS], placed[ITEMS];
    carom_item items[ITEMS];
} Model;

static carom_vector somewhere(Model *m) {
    return carom_scale(random_vector(&m->random, m->scale.size), 6);
}

static void change_one(Model *m, int i) {
    carom_item *item = &m->items[i];
    int what = m->own[i].count == 0 ? 0 : 1 + random_below(&m->random, 8);
    if (what == 1) {
        assert_ok(carom_space_remove(m->space, m->ids[i]));
        m->own[i] = m->placed[i] = (carom_shape){0};
        return;
    }
    if (what == 0) {
        m->own[i] = random_shape(&m->random, (Scale){m->scale.size * (i % 50 ? 1 : 10), 0, false});
        *item = carom_item_defaults();
        item->position = carom_add(somewhere(m), carom_xy(m->scale.offset, m->scale.offset));
    }
    if (what <= 2) {
        item->layers = 1U << random_below(&m->random, 3);
        item->mask = (uint32_t)random_below(&m->random, 8);
    }
    item->position = carom_add_scaled(item->position, somewhere(m), what == 3 ? 0.3 : 0.01);
    item->degrees += what % 2 ? random_between(&m->random, -30, 30) : 0;
    assert_ok(what == 0   ? carom_space_add(m->space, item, &m->own[i], 1, &m->ids[i])
              : what == 2 ? carom_space_set(m->space, m->ids[i], item)
                          : carom_space_place(m->space, m->ids[i], item->position, item->degrees));
    m->placed[i] = m->own[i];
    assert_ok(carom_shape_turn(&m->placed[i], carom_xy(0, 0), item->degrees));
    m->placed[i] = moved(m->placed[i], item->position);
}

static bool is_listed(const carom_id *ids, size_t count, carom_id id) {
    while (count > 0 && ids[count - 1] != id)
        count--;
    return count > 0;
}

static void check_questions(Model *m) {
    carom_shape shape = moved(random_shape(&m->random, m->scale), somewhere(m));
    carom_vector move = somewhere(m);
    carom_vector origin = shape.corners[0].point;
    carom_filter filter = {1 + (uint32_t)random_below(&m->random, 7), m->ids[0]};
    carom_id found[ITEMS];
    carom_id at[ITEMS];
    carom_id few[2];
    size_t count = carom_space_find(m->space, &shape, 1, false, filter, found, ITEMS);
    size_t at_count = carom_space_find_at(m->space, origin, filter, at, ITEMS);
    size_t few_count = carom_space_find(m->space, &shape, 1, false, filter, few, 2);
    assert_int_equal(few_count, count < 2 ? count : 2);
    assert_memory_equal(few, found, few_count * sizeof *few);
    for (size_t i = 1; i < count; i++)
        assert_true(found[i - 1] < found[i]);

    double times[3] = {1, 1, 1};
    double nearest = INFINITY;
    for (int i = 0; i < ITEMS; i++) {
        const carom_shape *other = &m->placed[i];
        bool seen = i > 0 && m->items[i].layers & filter.mask;
        assert_int_equal(is_listed(found, count, m->ids[i]), seen && carom_shapes_overlap(&shape, other));
        assert_int_equal(is_listed(at, at_count, m->ids[i]), seen && carom_shape_contains(other, origin));
        carom_hit hits[3] = {{.time = 1}, {.time = 1}, {.time = 1}};
        carom_shape_ray_cast(other, origin, move, &hits[0]);
        carom_shapes_sweep(&shape, other, move, &hits[1]);
        carom_shapes_sweep_turn(&shape, other, shape.bounds.max, 70, &hits[2]);
        for (int k = 0; k < 3 && seen; k++)
            times[k] = fmin(times[k], hits[k].time);
        nearest = seen ? fmin(nearest, carom_shapes_separation(&shape, other).distance) : nearest;
    }
    carom_space_hit hits[3] = {{.time = 1}, {.time = 1}, {.time = 1}};
    carom_space_ray_cast(m->space, origin, move, filter, &hits[0]);
    carom_space_sweep(m->space, &shape, 1, move, filter, &hits[1]);
    carom_space_sweep_turn(m->space, &shape, 1, shape.bounds.max, 70, filter, &hits[2]);
    double within = 1000 * carom_tolerance(m->scale.offset) / m->scale.size;
    for (int k = 0; k < (count == 0 ? 3 : 1); k++)
        assert_near(hits[k].time, times[k], k == 2 ? 100 * within : within);

    carom_separation s = carom_space_separation(m->space, &shape, 1, filter, NULL);
    assert_between(s.distance, count > 0 ? -INFINITY : nearest - 1e-6, nearest + 1e-6);
    shape = moved(shape, carom_scale(s.normal, s.distance));
    assert_int_equal(carom_space_find(m->space, &shape, 1, false, filter, found, ITEMS), 0);
    assert_int_not_equal(carom_space_find(m->space, &shape, 1, true, filter, found, ITEMS), 0);
}

static void check_touches(const Model *m, carom_touch *before, size_t *before_count) {
    const carom_touch *touches = NULL;
    size_t count = 0;
    size_t touching = 0;
    assert_ok(carom_space_touches(m->space, &touches, &count));
    for (int i = 0; i < ITEMS; i++) {
        for (int k = 0; k < i; k++) {
            carom_contact contact;
            if (!((m->items[i].mask & m->items[k].layers) | (m->items[k].mask & m->items[i].layers)) ||
                !carom_shapes_contact(&m->placed[i], &m->placed[k], &contact))
                continue;
            const carom_touch *t = touches;
            while (t->a + t->b != m->ids[i] + m->ids[k] || (t->a != m->ids[i] && t->b != m->ids[i]))
                assert_true(++t < touches + count);
            assert_false(t->ended);
            touching++;
        }
    }
    size_t old = 0; /* those that have not just begun are exactly the last call's */
    for (const carom_touch *t = touches; t < touches + count; t++) {
        assert_true(t->a < t->b);
        assert_true((t == touches || t[-1].a < t->a || (t[-1].a == t->a && t[-1].b < t->b)));
        assert_true(t->began || (old < *before_count && before[old].a == t->a && before[old].b == t->b));
        old += !t->began;
    }
    assert_int_equal(old, *before_count);
    *before_count = 0;
    for (const carom_touch *t = touches; t < touches + count; t++)
        if (!t->ended)
            before[(*before_count)++] = *t;
    assert_int_equal(*before_count, touching);
}

TEST(every_answer_is_brute_forces_through_adding_moving_removing_and_copying) {
    static Model m;
    static carom_touch before[ITEMS * ITEMS];
    for (size_t kind = 0; kind < 3; kind++) {
        m = (Model){.space = make_space(), .scale = scales[kind], .random = kind};
        size_t before_count = 0;
        for (int round = 0; round < 120; round++) {
            for (int i = 0; i < ITEMS; i++)
                if (round == 0 || random_below(&m.random, round % 2 ? 2 : 30) == 0)
                    change_one(&m, i);
            for (int i = 0; i < 8; i++)
                check_questions(&m);
            if (round % 3 != 1)
                check_touches(&m, before, &before_count);
            carom_space *original = m.space;
            if (round % 10 == 0) {
                assert_ok(carom_space_copy(original, &m.space));
                carom_space_destroy(original);
            }
        }
        carom_space_destroy(m.space);
    }
}

TEST(bad_input_and_stale_ids_get_a_status_and_change_nothing) {
    carom_space *space = make_space();
    carom_id stale = add_fixed(space, rect(0, 0, 1, 1));
    assert_ok(carom_space_remove(space, stale));
    carom_id id = add_fixed(space, rect(0, 0, 10, 10));
    carom_item item = carom_item_defaults();
    carom_walking walking = carom_walking_defaults();
    assert_true(id > stale);
    for (carom_id bad = 0; bad < 3; bad++) {
        carom_id wrong = bad == 0 ? 0 : bad == 1 ? stale : id + 99;
        assert_int_equal(carom_space_remove(space, wrong), CAROM_ERROR_ID);
        assert_int_equal(carom_space_get(space, wrong, &item), CAROM_ERROR_ID);
        assert_int_equal(carom_space_set(space, wrong, &item), CAROM_ERROR_ID);
        assert_int_equal(carom_space_place(space, wrong, carom_xy(1, 1), 0), CAROM_ERROR_ID);
        assert_int_equal(carom_space_slide(space, wrong, carom_xy(1, 1), NULL), CAROM_ERROR_ID);
        assert_int_equal(carom_space_parts(space, wrong, NULL, 0), 0);
    }
    assert_int_equal(carom_space_place(space, id, carom_xy(NAN, 0), 0), CAROM_ERROR_NUMBER);
    assert_int_equal(carom_space_slide(space, id, carom_xy(INFINITY, 0), NULL), CAROM_ERROR_NUMBER);
    assert_int_equal(carom_space_advance(space, -1, NULL), CAROM_ERROR_STEP);
    walking.snap = -1;
    assert_int_equal(carom_space_walk(space, id, carom_xy(1, 0), &walking, NULL), CAROM_ERROR_OPTION);
    item.pushable = true;
    item.spin = 1;
    assert_int_equal(carom_space_set(space, id, &item), CAROM_ERROR_OPTION);
    carom_shape parts[] = {{0}, rect(20, 0, 5, 5)};
    assert_int_equal(carom_space_add(space, NULL, parts, 2, &stale), CAROM_ERROR_NO_POINTS);
    assert_int_equal(carom_space_add(space, NULL, parts, 0, NULL), CAROM_ERROR_NO_POINTS);
    assert_int_equal(
        carom_space_add_chain(space, NULL, (carom_vector[]){{NAN, 0}, {20, 0}, {30, 0}}, 3, 0, NULL),
        CAROM_ERROR_NUMBER);
    assert_int_equal(stale, 0);

    carom_shape all = rect(-100, -100, 200, 200);
    carom_id found[4];
    carom_space_hit hit;
    assert_int_equal(carom_space_find(space, &all, 1, true, everything, found, 4), 1);
    assert_at(item_of(space, found[0]).position, 0, 0, 0);
    assert_int_equal(carom_space_find_at(space, carom_xy(NAN, 1), everything, found, 4), 0);
    assert_false(carom_space_ray_cast(space, carom_xy(-5, 5), carom_xy(NAN, 0), everything, &hit));
    assert_false(carom_space_sweep(space, parts, 1, carom_xy(1, 0), everything, &hit));
    carom_space_destroy(space);
}

TEST(many_ids_come_in_order_and_a_short_list_gets_the_lowest) {
    carom_space *space = make_space();
    carom_id ids[300];
    carom_id found[300];
    for (int i = 0; i < 300; i++) {
        carom_shape parts[] = {rect(i * 37 % 300, 0, 1, 1), rect(i * 37 % 300, 50, 1, 1)};
        assert_ok(carom_space_add(space, NULL, parts, 2, &ids[i]));
    }
    carom_shape all = rect(-1, -1, 400, 400);
    for (size_t capacity = 0; capacity <= 300; capacity += 50) {
        assert_int_equal(carom_space_find(space, &all, 1, false, everything, found, capacity), capacity);
        assert_memory_equal(found, ids, capacity * sizeof *ids);
    }
    carom_space_destroy(space);
}
