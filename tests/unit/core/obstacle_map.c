/* Finding the obstacles near a ball, by the trees or by the map that spares a far ball the question. */
#include "inside.h"

enum { ITEMS = 24 };

/* Some stand still, some drift, some turn; one in six is on a layer that the step does not see. */
static carom_space *make_obstacles(uint64_t *random) {
    carom_space *space = make_space();
    for (int i = 0; i < ITEMS; i++) {
        carom_item item = carom_item_defaults();
        carom_shape shape = random_shape(random, (Scale){30, -10, false});
        item.position = carom_add(carom_xy(300, 200), random_vector(random, 350));
        item.degrees = i % 4 ? random_between(random, 0, 360) : 0;
        item.velocity = random_vector(random, i % 2 ? 200 : 0);
        item.spin = i % 3 ? 0 : random_between(random, -2000, 2000);
        item.layers = i % 6 == 1 ? 2 : 1;
        carom_id id = 0;
        assert_ok(carom_space_add(space, &item, &shape, 1, &id));
        if (i == ITEMS - 1)
            assert_ok(carom_space_remove(space, id));
    }
    return space;
}

TEST(swept_bounds_hold_a_part_all_the_way_and_not_much_more) {
    uint64_t random = 14;
    for (int trial = 0; trial < 20; trial++) {
        carom_space *space = make_obstacles(&random);
        double seconds = trial % 2 ? 0.01 : 0.25;
        for (const stored_part *part = space->parts.items; part < space->parts.items + ITEMS - 1; part++) {
            const stored_item *item = &space->items.items[part->item];
            carom_box swept = carom_swept_bounds(space, part, seconds);
            carom_box all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
            for (int i = 0; i <= 50; i++) {
                carom_shape shape;
                carom_pose_part(space, part, pose_after(item, seconds * i / 50), &shape);
                all = box_union(all, shape.bounds);
            }
            assert_true(box_holds(box_grown(swept, 1e-9), all));
            assert_true(box_holds(box_grown(all, item->spin == 0 ? 1e-9 : trial % 2 ? 2 : 120), swept));
        }
        carom_space_destroy(space);
    }
}

TEST(with_or_without_a_map_it_lists_the_parts_whose_paths_come_within_reach) {
    uint64_t random = 15;
    for (int trial = 0; trial < 12; trial++) {
        carom_space *space = make_obstacles(&random);
        carom_world *world = make_world(CAROM_RULE_EXACT, 600, 400, 1, 0);
        add_lattice(world, trial % 3 ? 2400 : 4 * ITEMS + 64, 10, 1, 20, 1);
        begin_step(world, NULL, 1.0 / 32);
        assert_ok(carom_take_obstacles(world, space, (carom_filter){1, 0}));
        assert_int_equal(world->obstacles.cells != NULL, trial % 3 > 0);
        int spared = 0; /* of the places in the field, those for which the map names one part or none */
        for (int i = 0; i < 1500; i++) {
            carom_ball ball = {
                {random_between(&random, -30, 630), random_between(&random, -30, 430)}, {0, 0}, 1, 1};
            double reach = random_between(&random, 0, i % 10 ? 4.7 : 40);
            carom_near_obstacles near;
            assert_true(carom_find_obstacles(world, &ball, reach, &near));
            size_t count = 0;
            for (uint32_t part = ITEMS - 1; part-- > 0;)
                if (part % 6 != 1 && box_gap(carom_swept_bounds(space, &space->parts.items[part], 1.0 / 32),
                                             (carom_box){ball.position, ball.position}) <= reach + 1) {
                    assert_true(count < near.count);
                    assert_true(near.walls[count] == wall_of_part(part));
                    count++;
                }
            assert_int_equal(near.count, count);
            assert_true(count == 0 || may_be_near_obstacle(world, ball.position, reach + 1));
            spared += obstacle_cell(world, ball.position, reach + 1) != CELL_SEVERAL;
        }
        if (trial % 3) {
            assert_in_range(spared, 900, 1200);
            assert_near(world->obstacles.margin, 2 * 1 + 6 * 20.0 / 32, 1e-9);
            assert_in_range(world->obstacles.columns * world->obstacles.rows, 2400 / 2, 2400);
        }
        finish(world, space);
    }
}

TEST(the_map_is_bounded_by_the_parts_and_given_up_when_they_are_too_large) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 400, 400, 1, 64);
    carom_space *space = make_space();
    add_lattice(world, 3200, 4, 1, 0, 1);
    add_lattice(world, 3200, 4, 1, 32, 2);
    for (int i = 0; i < 10; i++) {
        add_fixed(space, rect(0, 0, 400, 400));
        add_fixed(space, rect(500, 0, 400, 400));
    }
    begin_step(world, space, 1.0 / 32);
    assert_non_null(world->obstacles.cells);
    assert_near(world->obstacles.margin, 2 * 1 + (6 * 16.0 + 2) / 32, 1e-9);
    assert_near((double)(world->obstacles.columns * world->obstacles.rows), 16 * 20 + 4096, 140);
    for (int i = 0; i < 15; i++)
        add_fixed(space, rect(0, 0, 400, 400));
    begin_step(world, space, 1.0 / 32);
    assert_null(world->obstacles.cells);
    finish(world, space);
}
