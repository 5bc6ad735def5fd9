/* Every number that comes in is checked on its own, and every status has words. */
#include "among.h"

static const double not_numbers[] = {NAN, INFINITY, -2e12};

/* Runs the statement with each bad number in each of the fields, and puts the field back. */
#define WITH_EACH_BAD(fields, statement)                                                                     \
    for (size_t k = 0; k < COUNT_OF(not_numbers) * COUNT_OF(fields); k++) {                                  \
        double *field = (fields)[k / COUNT_OF(not_numbers)];                                                 \
        double good = *field;                                                                                \
        *field = not_numbers[k % COUNT_OF(not_numbers)];                                                     \
        statement;                                                                                           \
        *field = good;                                                                                       \
    }

#define assert_bad_number(call) assert_int_equal(call, CAROM_ERROR_NUMBER)

TEST(a_world_checks_each_option_and_each_field_of_a_ball) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
    carom_world *other = world;
    carom_world_options o = carom_world_get_options(world);
    double *options[] = {&o.width, &o.height, &o.gravity.x, &o.gravity.y};
    WITH_EACH_BAD(options, assert_bad_number(carom_world_create(&o, &other)))
    assert_null(other);
    for (int i = 0; i < 6; i++) {
        o = carom_world_defaults();
        o.width = i == 0 ? -1 : 9;
        o.height = i == 1 ? -1 : 9;
        o.restitution = i == 2 ? -0.1 : i == 3 ? 1.1 : 1;
        o.rule += i == 4 ? 2 : 0;
        o.broad_phase += i == 5;
        assert_int_equal(carom_world_set_options(world, &o),
                         i < 2 ? CAROM_ERROR_NEGATIVE_SIZE : CAROM_ERROR_OPTION);
    }
    carom_ball b = {{1, 1}, {1, 1}, 1, 1};
    double *fields[] = {&b.position.x, &b.position.y, &b.velocity.x, &b.velocity.y, &b.radius, &b.mass};
    WITH_EACH_BAD(fields, assert_bad_number(carom_world_add_balls(world, &b, 1)))
    assert_int_equal(carom_world_add_balls(world, &b, SIZE_MAX), CAROM_ERROR_TOO_MANY);
    assert_int_equal(carom_world_step(world, 1001), CAROM_ERROR_STEP);
    carom_world_destroy(world);
}

TEST(options_must_suit_the_balls_as_they_are_now) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
    carom_world_options narrow = carom_world_get_options(world);
    narrow.width = 30;
    for (int edit = 0; edit < 5; edit++) {
        if (edit < 2)
            add_ball(world, 50, 50, 0, 0, edit ? 20 : 1, 1);
        else if (edit < 4)
            assert_ok(carom_world_set_ball(world, 1, (carom_ball){{50, 50}, {0, 0}, edit == 2 ? 15 : 16, 1}));
        else
            assert_ok(carom_world_discard(world, 1));
        assert_int_equal(carom_world_set_options(world, &narrow),
                         edit % 2 ? CAROM_ERROR_DOES_NOT_FIT : CAROM_OK);
        carom_world_options wide = carom_world_defaults();
        assert_ok(carom_world_set_options(world, &wide));
    }
    add_lattice(world, CAROM_MAX_CLASSIC_BALLS, 2, 1, 0, 1);
    narrow.rule = CAROM_RULE_REVERSE;
    assert_int_equal(carom_world_set_options(world, &narrow), CAROM_ERROR_CLASSIC_TOO_BIG);
    carom_world_destroy(world);
}

TEST(a_support_must_name_balls_in_order_and_carry_a_real_impulse) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
    add_lattice(world, 4, 20, 5, 0, 1);
    const carom_support bad[] = {{-1, 1, 1}, {4, -1, 1}, {0, 4, 1},   {1, 1, 1},
                                 {2, 1, 1},  {0, 1, -1}, {0, 1, NAN}, {0, 1, 1e37}};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(carom_world_set_supports(world, &bad[i], 1),
                         i < 5 ? CAROM_ERROR_INDEX : CAROM_ERROR_NUMBER);
    assert_int_equal(carom_world_set_supports(world, &(carom_support){0, 1, 1, NAN}, 1), CAROM_ERROR_STEP);
    assert_ok(
        carom_world_set_supports(world, (carom_support[]){{0, 1, 1}, {0, 3, 1e35}, {1, 2, 1}, {2, 3, 2}}, 4));
    remove_ball(world, 1);
    size_t count = 0;
    const carom_support *kept = carom_world_supports(world, &count);
    assert_true(count == 2);
    assert_true(kept[0].a == 0);
    assert_true(kept[0].b == 2);
    assert_true(kept[1].a == 1);
    assert_true(kept[1].b == 2);
    run_steps(world, 1); /* with no gravity nothing rests */
    carom_world_supports(world, &count);
    assert_int_equal(count, 0);
    carom_world_destroy(world);
}

TEST(a_space_checks_each_field_of_an_item_and_of_a_walk) {
    carom_space *space = floor_of_tiles();
    carom_id id = add_player(space, walker(0));
    carom_item item = carom_item_defaults();
    carom_shape shape = walker(1);
    double *fields[] = {&item.position.x, &item.position.y, &item.degrees,
                        &item.velocity.x, &item.velocity.y, &item.spin};
    double *pose[] = {&item.position.x, &item.position.y, &item.degrees};
    WITH_EACH_BAD(fields, assert_bad_number(carom_space_add(space, &item, &shape, 1, NULL)))
    WITH_EACH_BAD(fields, assert_bad_number(carom_space_set(space, id, &item)))
    WITH_EACH_BAD(pose, assert_bad_number(carom_space_place(space, id, item.position, item.degrees)))

    carom_walking walking = carom_walking_defaults();
    carom_vector move = {1, 1};
    carom_travel travel = {.hit_count = 1};
    double *walk_fields[] = {&walking.max_slope, &walking.step_height, &walking.snap, &move.x, &move.y};
    WITH_EACH_BAD(walk_fields, assert_bad_number(carom_space_walk(space, id, move, &walking, &travel)))
    assert_int_equal(travel.hit_count, 0);
    const carom_walking bad[] = {{-1, 0, 0}, {91, 0, 0}, {50, -1, 0}, {50, 0, -1}};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(carom_space_advance(space, 1, &bad[i]), CAROM_ERROR_OPTION);
    assert_int_equal(carom_space_advance(space, -1, NULL), CAROM_ERROR_STEP);
    assert_int_equal(carom_space_advance(space, 1001, NULL), CAROM_ERROR_STEP);
    assert_at(item_of(space, id).position, 0, 0, 0);

    assert_ok(carom_space_place(space, id, carom_xy(9e11, 0), 0)); /* a move may not leave the range */
    assert_bad_number(carom_space_slide(space, id, carom_xy(9e11, 0), &travel));
    assert_at(travel.moved, 0, 0, 0);
    for (int turning = 0; turning < 2; turning++) {
        item = (carom_item){.position = {6e11, 0},
                            .degrees = 6e11,
                            .velocity = {turning ? 0 : 1e11, 0},
                            .spin = turning ? 1e11 : 0};
        assert_ok(carom_space_set(space, id, &item));
        assert_bad_number(carom_space_advance(space, 5, NULL));
    }
    carom_space_destroy(space);
}

TEST(a_question_with_a_bad_number_or_an_empty_shape_meets_nothing) {
    carom_space *space = floor_of_tiles();
    carom_shape shapes[] = {walker(0), {0}};
    carom_shape floor = rect(-99, 0, 200, 9);
    carom_vector v = {0, 5};
    double degrees = 90;
    carom_space_hit hit;
    double *move[] = {&v.x, &v.y};
    double *turn[] = {&v.x, &v.y, &degrees};
    WITH_EACH_BAD(move, assert_false(carom_space_sweep(space, shapes, 1, v, everything, &hit)))
    WITH_EACH_BAD(move, assert_false(carom_space_sweep_all(space, shapes, 1, v, everything, &hit, 1)))
    WITH_EACH_BAD(move, assert_false(carom_space_ray_cast(space, carom_xy(1, 1), v, everything, &hit)))
    WITH_EACH_BAD(move, assert_false(carom_shapes_sweep(shapes, &floor, v, &(carom_hit){0})))
    WITH_EACH_BAD(move, assert_false(carom_shape_ray_cast(&floor, v, carom_xy(0, 1), &(carom_hit){0})))
    WITH_EACH_BAD(turn, assert_false(carom_space_sweep_turn(space, shapes, 1, v, degrees, everything, &hit)))
    WITH_EACH_BAD(turn, assert_false(carom_shapes_sweep_turn(shapes, &floor, v, degrees, &(carom_hit){0})))
    WITH_EACH_BAD(turn, assert_bad_number(carom_shape_turn(shapes, v, degrees)))
    for (size_t count = 0; count < 2; count++) {
        assert_false(carom_space_sweep(space, shapes + 1, count, v, everything, &hit));
        assert_false(carom_space_sweep_turn(space, shapes + 1, count, v, 90, everything, &hit));
        assert_true(carom_space_separation(space, shapes + 1, count, everything, NULL).distance == INFINITY);
        assert_false(carom_shapes_sweep_turn(&shapes[count], &shapes[!count], v, 90, &(carom_hit){0}));
        assert_false(carom_shapes_contact(&shapes[count], &shapes[!count], &(carom_contact){0}));
    }
    assert_false(carom_shape_ray_cast(&shapes[1], v, v, &(carom_hit){0}));
    carom_space_destroy(space);
}

TEST(a_finder_checks_its_method_and_each_side_of_a_box) {
    carom_finder_options options = carom_finder_defaults();
    carom_finder *finder = NULL;
    const carom_pairs *found = NULL;
    assert_ok(carom_finder_create(&options, &finder));
    carom_box box = {{0, 0}, {1, 1}};
    double *sides[] = {&box.min.x, &box.min.y, &box.max.x, &box.max.y};
    WITH_EACH_BAD(sides, assert_bad_number(carom_find_box_pairs(finder, &box, 1, &found)))
    for (int i = 0; i < 2; i++) {
        box.max = carom_xy(i ? -1 : 1, i ? 1 : -1);
        assert_int_equal(carom_find_box_pairs(finder, &box, 1, &found), CAROM_ERROR_NEGATIVE_SIZE);
        assert_int_equal(carom_shape_rect(&(carom_shape){0}, box, 0), CAROM_ERROR_NEGATIVE_SIZE);
    }
    carom_finder_destroy(finder);
    options.broad_phase++;
    assert_int_equal(carom_finder_create(&options, &finder), CAROM_ERROR_OPTION);
    assert_null(finder);
}

TEST(each_failure_has_its_own_message_with_a_cause_and_a_remedy) {
    for (carom_status status = CAROM_ERROR_MEMORY; status <= CAROM_ERROR_TOO_SMALL; status++) {
        assert_non_null(strstr(carom_status_message(status), "; "));
        for (carom_status other = CAROM_OK; other < status; other++)
            assert_string_not_equal(carom_status_message(status), carom_status_message(other));
    }
}
