/* Constraints, islands and the contact solver, against the conditions that define their answers. */
#include "inside.h"

#include "core/world/solver/iteration.h"

enum { COUNT = 150 };

static carom_constraints constraints_of(carom_world *world) {
    carom_near near = {0};
    carom_constraints constraints;
    assert_ok(carom_renew_near(world, &near));
    assert_ok(carom_list_constraints(world, &near, &constraints));
    return constraints;
}

static carom_world *make_clumps(uint64_t seed, carom_constraints *constraints, carom_islands *islands) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 110, 90, 0, 0);
    add_scattered(world, COUNT, 2, 10, seed);
    begin_step(world, NULL, 1);
    *constraints = constraints_of(world);
    assert_true(carom_find_islands(world, *constraints, islands));
    return world;
}

TEST(there_is_a_constraint_for_just_what_is_within_the_margin_in_order) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        carom_constraints list;
        carom_world *world = make_clumps(seed, &list, &(carom_islands){0});
        const carom_constraint *c = list.items;
        for (int32_t a = 0; a < COUNT; a++)
            for (int32_t b = CAROM_BORDER_LEFT; b < COUNT; b = b == -1 ? a + 1 : b + 1) {
                const carom_ball *ball = &world->balls[a];
                const double to_border[] = {ball->position.x, ball->position.y, 110 - ball->position.x,
                                            90 - ball->position.y};
                double gap = b < 0 ? to_border[b + 4] - ball->radius : gap_of(ball, &world->balls[b]);
                if (gap > fmin(ball->radius, world->balls[b < 0 ? a : b].radius) / 4)
                    continue;
                assert_true(c < list.items + list.count);
                assert_true(c->a == a);
                assert_true(c->b == b);
                assert_near(c->gap, gap, 1e-12);
                c++;
            }
        assert_ptr_equal(c, list.items + list.count);
        carom_world_destroy(world);
    }
}

TEST(islands_are_the_connected_groups_and_a_wall_joins_nothing) {
    carom_constraints list;
    carom_islands islands;
    carom_world *world = make_clumps(7, &list, &islands);
    uint32_t lowest[COUNT]; /* of the balls that each can reach */
    for (uint32_t i = 0; i < COUNT; i++)
        lowest[i] = i;
    for (int pass = 0; pass < COUNT; pass++)
        for (const carom_constraint *c = list.items; c < list.items + list.count; c++)
            if (c->b >= 0)
                lowest[c->a] = lowest[c->b] = lowest[c->a] < lowest[c->b] ? lowest[c->a] : lowest[c->b];
    size_t constraints = 0;
    for (const carom_island *island = islands.items; island < islands.items + islands.count; island++) {
        uint32_t members = 0;
        for (uint32_t i = 0; i < COUNT; i++)
            if (lowest[i] == island->balls[0]) {
                assert_true(island->balls[members++] == i);
                assert_true(island->places[i] == members);
            }
        assert_int_equal(island->ball_count, members);
        for (size_t i = 0; i < island->constraint_count; i++, constraints++)
            assert_int_equal(lowest[island->constraints[i]->a], island->balls[0]);
    }
    assert_int_equal(constraints, list.count);
    assert_true(islands.count > 10);
    carom_world_destroy(world);
}

static void solve_all(carom_world *world, carom_islands islands, carom_effort effort) {
    for (size_t i = 0; i < world->count; i++)
        islands.values[i] = world->balls[i].velocity;
    for (size_t i = 0; i < islands.count; i++)
        assert_true(carom_solve(world, &islands.items[i], islands.values, effort));
}

/* No constraint is broken, only a tight one pushes, and the pushes account for each change of momentum. */
static void assert_solved(const carom_world *world, carom_constraints list, const carom_vector *values,
                          double within) {
    carom_vector gained[COUNT + 1] = {{0}};
    for (const carom_constraint *c = list.items; c < list.items + list.count; c++) {
        size_t b = slot_of(world, c->b);
        double excess = carom_dot(carom_subtract(values[c->a], values[b]), c->normal) - c->most;
        assert_between(excess, c->impulse > 0 ? -within : -INFINITY, within);
        assert_true(c->impulse >= 0);
        gained[c->a] = carom_add_scaled(gained[c->a], c->normal, -c->impulse);
        gained[b] = carom_add_scaled(gained[b], c->normal, c->impulse);
    }
    for (size_t i = 0; i < world->count; i++)
        assert_at(carom_scale(carom_subtract(values[i], world->balls[i].velocity), world->balls[i].mass),
                  gained[i].x, gained[i].y, 1e-7);
}

TEST(the_answer_meets_its_conditions_from_a_cold_start_or_any_guess) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        carom_constraints list;
        carom_islands islands;
        carom_world *world = make_clumps(seed, &list, &islands);
        uint64_t random = seed;
        world->options.use_simd = seed % 2;
        for (size_t i = 0; i < list.count; i++) {
            list.items[i].most = random_between(&random, 0, 2);
            list.items[i].impulse = seed < 2 ? 0 : random_between(&random, 0, 50);
        }
        solve_all(world, islands, (carom_effort){1e-10, 200, seed >= 2});
        assert_solved(world, list, islands.values, 1e-8);
        solve_all(world, islands, (carom_effort){INFINITY, 200, true}); /* one iteration, from the answer */
        assert_solved(world, list, islands.values, 1e-8);
        carom_world_destroy(world);
    }
}

/* More constraints share it than there are colours to keep them apart, and too much momentum would spin an
 * error round it. */
TEST(a_light_ball_that_a_hundred_others_press_on_gets_its_answer_too) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 200, 200, 0, 0);
    add_ball(world, 100, 100, 3, 0, 50, 20);
    for (int i = 0; i < 100; i++) {
        carom_vector out = carom_direction(3.6 * i);
        add_ball(world, 100 + 51 * out.x, 100 + 51 * out.y, -5 * out.x, -5 * out.y, 1, 1);
    }
    begin_step(world, NULL, 1);
    carom_constraints list = constraints_of(world);
    carom_islands islands;
    assert_true(carom_find_islands(world, list, &islands));
    assert_int_equal(list.count, 100);
    solve_all(world, islands, (carom_effort){1e-10, 200, false});
    assert_solved(world, list, islands.values, 1e-8);
    carom_world_destroy(world);
}

/* The ball is pressed into a corner that is not square, so one iteration leaves a share of the guess's error.
 */
TEST(a_guess_that_is_too_strong_is_cut_back_to_where_it_adds_no_energy) {
    carom_vector ends[3];
    const double strengths[] = {2, 1000, 1.9}; /* at 2 the ball would leave as fast as it came */
    for (int i = 0; i < 3; i++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 0, 0);
        add_ball(world, 50, 50, 0, 6, 1, 3);
        double push = strengths[i] * 3 * 6 / (2 * 0.8);
        carom_constraint walls[] = {{0, -2, {0.6, 0.8}, 0, 0, push}, {0, -1, {-0.6, 0.8}, 0, 0, push}};
        carom_islands islands;
        assert_true(carom_find_islands(world, (carom_constraints){walls, 2}, &islands));
        solve_all(world, islands, (carom_effort){INFINITY, 1, true});
        ends[i] = islands.values[0];
        carom_world_destroy(world);
    }
    assert_at(ends[1], ends[0].x, ends[0].y, 1e-9);
    assert_at(carom_scale(ends[2], 1 / 0.9), ends[0].x, ends[0].y, 1e-9);
    assert_true(carom_length(ends[0]) > 0.1);
}

/* Plain Gauss-Seidel needs some n * n iterations to pass a push down n balls; momentum needs some n. */
TEST(a_push_gets_down_a_long_column_in_few_iterations_of_full_batches) {
    for (int simd = 0; simd < 2; simd++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 100, 2 * COUNT + 10, 0, 0);
        world->options.use_simd = simd;
        for (int i = 0; i < COUNT; i++)
            add_ball(world, 50, 11 + 2 * i, 0, 1, 1, 1);
        begin_step(world, NULL, 1);
        carom_constraints list = constraints_of(world);
        carom_islands islands;
        assert_true(carom_find_islands(world, list, &islands));
        solve_all(world, islands, (carom_effort){0, 100, false}); /* about 1,000 iterations */
        assert_near(list.items[COUNT - 2].impulse, COUNT - 1, 0.1);
        assert_in_range(world->scratch.solver.batches.raw.bytes / sizeof(carom_batch), COUNT / LANES,
                        COUNT * 3 / 2 / LANES);
        for (size_t i = 0; i < list.count; i++)
            list.items[i].impulse = 0;
        solve_all(world, islands, (carom_effort){0, 2, false}); /* and the effort does bound the work */
        assert_between(list.items[COUNT - 2].impulse, COUNT / 8.0, COUNT / 2.0);
        carom_world_destroy(world);
    }
}

TEST(an_iteration_is_one_step_of_nesterovs_method_with_or_without_vector_instructions) {
    for (int kind = 0; kind < 2 * LANES; kind++) {
        int lane = kind / 2;
        carom_batch batch = {0};
        batch.normal_x[lane] = 0.6;
        batch.normal_y[lane] = 0.8;
        batch.most[lane] = 1;
        batch.push[lane] = 3;
        batch.last_push[lane] = 1;
        batch.share[lane] = 0.25;
        batch.a[lane] = 1;
        batch.b[lane] = 3;
        carom_vector values[] = {{0, 0}, {4, 5}, {7, 7}, {-1, 1}};
        carom_vector last[] = {{0, 0}, {2, 5}, {7, 7}, {1, 3}};
        carom_iteration iteration = {&batch, 1, values, last, 4, 0.5, {99, 99, 99, 99}, {9, 9, 9, 9}};
        carom_iterate(&iteration, kind % 2);

        /* Momentum takes the push to 4, and the values to (5, 5) and (-2, 0), which close 7.2 too fast. */
        assert_near(batch.push[lane], 4 + 7.2, 1e-14);
        assert_near(batch.last_push[lane], 3, 0);
        assert_at(values[1], 5 - 1.8 * 0.6, 5 - 1.8 * 0.8, 1e-14);
        assert_at(values[3], -2 + 5.4 * 0.6, 5.4 * 0.8, 1e-14);
        assert_at(last[1], 4, 5, 0);
        assert_near(iteration.worst[lane], 7.2, 1e-14);
        assert_near(iteration.progress[lane], 7.2 * 8.2, 1e-13);
        assert_true(iteration.worst[lane ^ 1] == 0);
        assert_true(iteration.progress[lane ^ 1] == 0);
    }
}

TEST(an_overlap_counts_from_its_share_of_the_smaller_radius) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 0, 0);
    add_ball(world, 20, 50, 0, 0, 4, 1);
    add_ball(world, 33, 50, 0, 0, 10, 1);
    assert_true(overlaps_by(world, keyed(0, 1), 0.249));
    assert_false(overlaps_by(world, keyed(0, 1), 0.25));
    assert_false(overlaps_by(world, keyed(0, 1), 100));
    carom_world_destroy(world);
}
