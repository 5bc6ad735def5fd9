/* What a space remembers of an item, and what follows at once from changing it. */
#include "spaces.h"

TEST(every_field_comes_back_as_it_was_added_or_set) {
    const carom_item items[] = {{{1, 2}, 3, {4, 5}, 6, 7, 8, true, false, 9, 0.25},
                                {{11, 12}, 13, {0, 0}, 0, 17, 18, false, true, 19, -1}};
    carom_space *space = make_space();
    carom_shape shape = rect(0, 0, 4, 2);
    carom_id id = 0;
    for (int i = 0; i < 3; i++) {
        const carom_item *wanted = &items[i % 2];
        assert_ok(i ? carom_space_set(space, id, wanted) : carom_space_add(space, wanted, &shape, 1, &id));
        carom_item item = item_of(space, id);
        assert_at(item.position, wanted->position.x, wanted->position.y, 0);
        assert_at(item.velocity, wanted->velocity.x, wanted->velocity.y, 0);
        assert_true(item.degrees == wanted->degrees);
        assert_true(item.spin == wanted->spin);
        assert_true(item.tag == wanted->tag);
        assert_true(item.layers == wanted->layers);
        assert_true(item.mask == wanted->mask);
        assert_true(item.one_way == wanted->one_way);
        assert_true(item.pushable == wanted->pushable);
        assert_near(item.restitution, wanted->restitution, 0);
    }
    assert_int_equal(carom_space_add(space, NULL, &shape, 0, &id), CAROM_ERROR_NO_POINTS);
    assert_int_equal(id, 0);
    carom_space_destroy(space);
}

TEST(parts_come_back_in_order_turned_and_then_moved) {
    uint64_t random = 28;
    for (int trial = 0; trial < 200; trial++) {
        carom_space *space = make_space();
        carom_shape parts[3];
        carom_shape placed[3];
        for (int i = 0; i < 3; i++)
            parts[i] = random_shape(&random, scales[0]);
        carom_id id = 0;
        carom_vector position = random_vector(&random, 100);
        double degrees = trial % 2 ? 90 * (trial % 9) : random_between(&random, -700, 700);
        assert_ok(carom_space_add(space, NULL, parts, 3, &id));
        assert_ok(carom_space_place(space, id, position, degrees));
        memset(placed, 0xFF, sizeof placed);
        assert_int_equal(carom_space_parts(space, id, placed, 3), 3);
        for (int i = 0; i < 3; i++) {
            assert_ok(carom_shape_turn(&parts[i], carom_xy(0, 0), degrees));
            carom_shape wanted = moved(parts[i], position);
            assert_at(placed[i].bounds.min, wanted.bounds.min.x, wanted.bounds.min.y, 1e-11);
            assert_at(placed[i].bounds.max, wanted.bounds.max.x, wanted.bounds.max.y, 1e-11);
            assert_near(placed[i].tolerance, wanted.tolerance, 1e-20);
            assert_near(carom_length(placed[i].corners[0].normal), 1, 1e-12);
            assert_at(placed[i].corners[CAROM_MAX_CORNERS - 1].point, 0, 0, 0);
        }
        carom_space_destroy(space);
    }
}

TEST(a_shape_of_several_parts_finds_what_any_of_them_does) {
    carom_space *space = floor_of_tiles();
    const carom_shape parts[] = {
        rect(1, 1, 5, 5), circle(40, -7, 8), {0}, capsule(65, -9, 90, -1, 0), circle(8, 8, 1)};
    carom_id ids[9];
    assert_int_equal(carom_space_find(space, parts, COUNT_OF(parts), true, everything, ids, 9), 2);
    assert_true(ids[0] >> 32 == 29);
    assert_true(ids[1] >> 32 == 31); /* the tiles were added from the right */
    carom_space_destroy(space);
}

TEST(a_touch_begins_and_ends_with_a_mask_or_a_layer_though_nothing_moves) {
    for (int kind = 0; kind < 4; kind++) {
        carom_space *space = make_space();
        carom_item item = {.layers = 1, .mask = 0};
        carom_shape shape = circle(0, 0, 5);
        carom_id ids[2];
        for (int i = 0; i < 2; i++, item.mask = kind & 2)
            assert_ok(carom_space_add(space, &item, &shape, 1, &ids[(i + kind) % 2]));
        for (int call = 0; call < 9; call++) {
            item = (carom_item){.layers = 1};
            *(kind & 2 ? &item.layers : &item.mask) |= call / 3 == 1 ? 3 : 0;
            assert_ok(carom_space_set(space, ids[kind % 2], &item));
            const carom_touch *touches = NULL;
            size_t count = 0;
            assert_ok(carom_space_touches(space, &touches, &count));
            assert_int_equal(count, call >= 3 && call <= 6);
            assert_true(count == 0 || (touches->began == (call == 3) && touches->ended == (call == 6)));
        }
        carom_space_destroy(space);
    }
}

TEST(a_crushed_item_stays_stuck_until_it_is_placed_elsewhere) {
    carom_space *space = floor_of_tiles();
    add_moving(space, rect(-50, -52, 100, 20), 0, 4);
    carom_id id = add_player(space, walker(0));
    carom_travel travel;
    assert_ok(carom_space_advance(space, 1, NULL));
    for (int i = 0; i < 2; i++) {
        assert_ok(carom_space_place(space, id, item_of(space, id).position, 0));
        assert_ok(carom_space_walk(space, id, carom_xy(5, 0), &(carom_walking){50, 0, 0}, &travel));
        assert_true(travel.stuck);
        assert_true(travel.grounded);
        assert_at(travel.moved, 0, 0, 0);
    }
    assert_ok(carom_space_place(space, id, carom_xy(200, 1), 0));
    assert_ok(carom_space_slide(space, id, carom_xy(5, 0), &travel));
    assert_false(travel.stuck);
    assert_at(travel.moved, 5, -1, 1e-9);
    carom_space_destroy(space);
}

TEST(a_box_away_from_its_items_origin_swings_round_at_each_quarter_turn) {
    carom_space *space = make_space();
    carom_id id = add_fixed(space, rect(20, -1, 4, 2));
    for (int quarter = 0; quarter < 4; quarter++) {
        assert_ok(carom_space_place(space, id, carom_xy(100, 50), 90 * quarter));
        carom_vector out = carom_direction(90 * quarter);
        carom_space_hit hit;
        assert_true(carom_space_ray_cast(space, carom_xy(100, 50), carom_scale(out, 40), everything, &hit));
        assert_at(hit.point, 100 + 20 * out.x, 50 + 20 * out.y, 1e-9);
    }
    carom_space_destroy(space);
}

TEST(a_restitution_is_from_0_to_1_or_else_the_worlds) {
    const double values[] = {-1, 0, 1, 0.5, -0.5, -2, 1.001, -1e-300, NAN, INFINITY};
    carom_space *space = make_space();
    carom_shape shape = circle(0, 0, 1);
    carom_id id = add_fixed(space, shape);
    assert_near(item_of(space, id).restitution, -1, 0);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        carom_status wanted = i < 4                 ? CAROM_OK
                              : isfinite(values[i]) ? CAROM_ERROR_OPTION
                                                    : CAROM_ERROR_NUMBER;
        carom_item item = carom_item_defaults();
        item.restitution = values[i];
        assert_int_equal(carom_space_add(space, &item, &shape, 1, NULL), wanted);
        assert_int_equal(carom_space_set(space, id, &item), wanted);
        assert_near(item_of(space, id).restitution, values[i < 4 ? i : 3], 0);
    }
    carom_space_destroy(space);
}

static bool touches_any(const carom_shape *parts, size_t count, const carom_shape *other) {
    bool touches = false;
    for (size_t i = 0; i < count; i++)
        touches = touches || carom_shapes_contact(&parts[i], other, &(carom_contact){0});
    return touches;
}

TEST(with_new_parts_a_touch_begins_or_ends_only_if_it_really_does) {
    enum { TRIGGERS = 12 };
    uint64_t random = 64;
    carom_space *space = make_space();
    carom_item item = carom_item_defaults();
    carom_shape triggers[TRIGGERS];
    carom_shape parts[3] = {circle(0, 0, 1)};
    bool touched[TRIGGERS] = {false};
    carom_id id = 0;
    item.position = carom_xy(100, 0);
    item.degrees = 90;
    assert_ok(carom_space_add(space, &item, parts, 1, &id));
    for (size_t i = 0; i < TRIGGERS; i++) {
        triggers[i] = random_shape(&random, scales[0]);
        assert_ok(carom_space_add(space, &(carom_item){.layers = 1, .tag = i}, &triggers[i], 1, NULL));
    }
    for (int round = 0; round < 500; round++) {
        size_t count = 0;
        for (int change = 0; change <= round % 2; change++) {
            count = 1 + (size_t)random_below(&random, 3);
            for (size_t i = 0; i < count; i++)
                parts[i] = random_shape(&random, scales[0]);
            assert_ok(carom_space_set_parts(space, id, parts, count));
        }
        assert_int_equal(carom_space_parts(space, id, NULL, 0), count);
        for (size_t i = 0; i < count; i++) {
            assert_ok(carom_shape_turn(&parts[i], carom_xy(0, 0), item.degrees));
            parts[i] = moved(parts[i], item.position);
        }
        const carom_touch *touch = NULL;
        size_t left = 0;
        assert_ok(carom_space_touches(space, &touch, &left));
        for (size_t i = 0; i < TRIGGERS; i++) {
            bool touches = touches_any(parts, count, &triggers[i]);
            if (touches || touched[i]) {
                assert_true(left-- > 0);
                assert_true(touch->a == id);
                assert_true(item_of(space, touch->b).tag == i);
                assert_true(touch->began == !touched[i]);
                assert_true(touch->ended == !touches);
                touch++;
            }
            touched[i] = touches;
        }
        assert_int_equal(left, 0);
    }
    carom_space_destroy(space);
}

/* While *context is true. */
static void *refuse_memory(void *context, void *memory, size_t size) {
    if (size > 0)
        return *(bool *)context ? NULL : realloc(memory, size);
    free(memory);
    return NULL;
}

TEST(parts_that_are_refused_leave_the_item_and_its_touches_as_they_were) {
    static carom_shape many[300];
    for (size_t i = 0; i < COUNT_OF(many); i++)
        many[i] = capsule(50, (double)i, 60, (double)i, 1);
    bool starved = false;
    carom_space *space = NULL;
    assert_ok(carom_space_create(&(carom_allocator){refuse_memory, &starved}, &space));
    carom_id id = add_fixed(space, rect(0, 0, 4, 2));
    add_fixed(space, circle(0, 0, 1));
    const carom_touch *touches = NULL;
    size_t count = 0;
    assert_ok(carom_space_touches(space, &touches, &count));

    assert_int_equal(carom_space_set_parts(space, 0, many, 1), CAROM_ERROR_ID);
    assert_int_equal(carom_space_set_parts(space, id, NULL, 0), CAROM_ERROR_NO_POINTS);
    assert_int_equal(carom_space_set_parts(space, id, (carom_shape[]){many[0], {0}, many[1]}, 3),
                     CAROM_ERROR_NO_POINTS);
    starved = true;
    assert_int_equal(carom_space_set_parts(space, id, many, COUNT_OF(many)), CAROM_ERROR_MEMORY);
    starved = false;

    carom_shape part;
    assert_int_equal(carom_space_parts(space, id, &part, 1), 1);
    assert_at(part.bounds.max, 4, 2, 0);
    assert_int_equal(carom_space_find(space, many, COUNT_OF(many), true, everything, &(carom_id){0}, 1), 0);
    assert_ok(carom_space_touches(space, &touches, &count));
    assert_true(count == 1);
    assert_false(touches->began);
    assert_false(touches->ended);
    assert_ok(carom_space_set_parts(space, id, many, COUNT_OF(many)));
    carom_space_destroy(space);
}
