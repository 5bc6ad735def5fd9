/* What a search and a step say about their own cost. */
#include "worlds.h"

#include "core/world/state.h"

static carom_pairs search_lattice(carom_broad_phase method, int columns, int rows, carom_vector pitch) {
    static carom_box boxes[1200];
    carom_finder_options options = carom_finder_defaults();
    carom_finder *finder = NULL;
    const carom_pairs *found = NULL;
    options.broad_phase = method;
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        boxes[i] = carom_box_at(700 + i % columns * pitch.x, -900 + row * pitch.y, 6, 2);
    }
    for (int i = 0; i < 100 && columns * rows > 1000;
         i++) /* small ones first, which the sample must see past */
        boxes[i].max = carom_add(boxes[i].min, carom_xy(1, 1));
    assert_ok(carom_finder_create(&options, &finder));
    assert_ok(carom_find_box_pairs(finder, boxes, (size_t)columns * (size_t)rows, &found));
    carom_pairs result = *found;
    carom_finder_destroy(finder);
    return result;
}

TEST(a_sweep_tests_just_the_items_that_overlap_along_x) {
    assert_int_equal(search_lattice(CAROM_BROAD_PHASE_SWEEP, 30, 10, carom_xy(7, 3)).tests,
                     30 * (10 * 9 / 2));
    assert_int_equal(search_lattice(CAROM_BROAD_PHASE_SWEEP, 30, 1, carom_xy(2.5, 3)).tests, 29 + 28);
}

TEST(a_grid_has_cells_half_an_item_wide_and_four_high_and_tests_within_them) {
    carom_pairs found = search_lattice(CAROM_BROAD_PHASE_GRID, 30, 40, carom_xy(10, 8.01));
    assert_at(found.cell_size, 3, 8, 1e-5);
    assert_int_equal(found.tests, 0);
    assert_int_equal(search_lattice(CAROM_BROAD_PHASE_GRID, 30, 10, carom_xy(5.99, 8.01)).tests, 10 * 29);
    assert_int_equal(search_lattice(CAROM_BROAD_PHASE_GRID, 30, 10, carom_xy(10, 4.01)).tests, 30 * 5);
}

TEST(a_step_reports_its_first_search_alone_made_with_the_worlds_own_method) {
    for (int kind = 0; kind < 6; kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 200, 200, 1, 0);
        carom_world_options options = carom_world_get_options(world);
        options.broad_phase = (carom_broad_phase)(CAROM_BROAD_PHASE_PAIRS + kind / 2);
        assert_ok(carom_world_set_options(world, &options));
        add_lattice(world, 25, 40, 5, 0, 1);
        const carom_step_report *report = carom_world_report(world);
        for (int step = 0; step < 3; step++) {
            for (size_t i = 0; i < 3; i++) /* these call for more searches, once they are parted */
                assert_ok(carom_world_set_ball(world, i, (carom_ball){{40 + (double)i, 160}, {0, 0}, 5, 1}));
            run_steps(world, 1);
            assert_in_range(report->pairs_found, 3, 5);
            bool by_paths = kind == 5; /* whose cells are made to hold about one ball each */
            assert_in_range(report->pair_tests, kind < 2 ? 25 * 24 / 2 : 3,
                            kind < 2   ? 25 * 24 / 2
                            : by_paths ? 100
                                       : 60);
            double width = kind < 4 ? 0 : by_paths ? 18 : 5;
            assert_at(report->cell_size, width, (by_paths ? 4 : 8) * width, by_paths ? 8 : 1e-5);
        }
        carom_world_destroy(world);
    }
}

/* Each reading is a second later than the last, and threads take a thousand. */
static double tick(void *context) {
    return *(double *)context += 1;
}

static void run_slowly(void *context, carom_task *task, void *data, size_t count) {
    *(double *)context += 1000;
    while (count-- > 0)
        task(data, count);
}

TEST(the_three_timings_share_out_the_whole_step) {
    for (int kind = 0; kind < 4; kind++) {
        double now = 5e6;
        carom_world *world = make_world(right_rules[kind % 2], 300, 300, 1, 0);
        carom_world_options options = carom_world_get_options(world);
        options.broad_phase = kind & 2 ? CAROM_BROAD_PHASE_GRID : CAROM_BROAD_PHASE_SWEEP;
        options.clock = (carom_clock){tick, &now};
        options.threads = (carom_threads){run_slowly, &now, 2};
        assert_ok(carom_world_set_options(world, &options));
        add_lattice(world, 2100, 6, 1, 1, 2);
        run_steps(world, 1);
        double start = now + 1;
        run_steps(world, 1);
        const carom_step_report *report = carom_world_report(world);
        assert_near(report->move_seconds + report->find_seconds + report->resolve_seconds, now - start, 0);
        assert_near(report->move_seconds, kind % 2 ? 1 : 1001, 0);
        assert_near(report->find_seconds, kind == 2 ? 1002 : kind == 3 ? 1 : 2, 0);
        carom_world_destroy(world);
    }
}

TEST(a_world_asleep_takes_no_work_until_any_edit_or_another_length_of_step) {
    double now = 0;
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 0, 600);
    carom_world_options options = carom_world_get_options(world);
    options.clock = (carom_clock){tick, &now};
    assert_ok(carom_world_set_options(world, &options));
    add_ball(world, 20, 90, 0, 0, 10, 1);
    for (int edit = 0; edit < 6; edit++) {
        run_steps(world, 5);
        now = 0;
        run_steps(world, 1);
        assert_near(now, 0, 0);
        switch (edit) {
        case 0: add_ball(world, 70, 90, 0, 0, 10, 1); break;
        case 1: assert_ok(carom_world_set_ball(world, 0, carom_world_balls(world)[0])); break;
        case 2: assert_ok(carom_world_discard(world, 1)); break;
        case 3: assert_ok(carom_world_set_options(world, &options)); break;
        case 4: assert_ok(carom_world_set_supports(world, NULL, 0)); break;
        default: assert_ok(carom_world_step(world, 0));
        }
        now = 0;
        run_steps(world, 1);
        assert_true(now > 0);
    }
    carom_world_destroy(world);
}

TEST(a_classic_rule_lists_so_many_collisions_and_counts_the_rest) {
    carom_world *world = make_world(CAROM_RULE_REVERSE, 100, 100, 1, 0);
    for (int i = 0; i < 40; i++)
        add_ball(world, 50, 99, 0, 0, 5, 1);
    run_steps(world, 1);
    const carom_step_report *report = carom_world_report(world);
    assert_int_equal(report->pairs_found, 40 * 39 / 2);
    assert_int_equal(report->unlisted, 40 * 39 / 2 - 16 * 40);
    assert_int_equal(report->border_hits, 40);
    assert_int_equal(report->collision_count, 16 * 40 + 40);
    assert_ok(carom_world_discard(world, 0));
    assert_int_equal(report->collision_count, 16 * 40 + 40);
    carom_world_destroy(world);
}

TEST(balls_are_sorted_from_left_to_right_only_for_the_ninth_find_with_no_move_between) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
    carom_shape shape;
    assert_ok(carom_shape_circle(&shape, carom_xy(50, 50), 5));
    for (int i = 0; i < 30; i++)
        add_ball(world, 195 - 1e4 * i * (i > 15) - 20 * i, 50, 0, 0, 1, 1);
    for (int i = 0; i < 17; i++) {
        assert_ok(carom_world_set_ball(world, 0, (carom_ball){{i < 8 ? 195 : 196, 50}, {i, 0}, 1, 1}));
        assert_ok(carom_world_find(world, &shape, &(const int32_t *){NULL}, &(size_t){0}));
        assert_int_equal(world->scratch.find.order.items != NULL, i == 16);
    }
    for (size_t i = 0; i < 30; i++) /* however far outside the field */
        assert_int_equal(value_of(world->scratch.find.order.items[i]), 29 - i);
    carom_world_destroy(world);
}
