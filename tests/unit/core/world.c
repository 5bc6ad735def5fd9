/* A world's bookkeeping: checks, edits, copies, and the same bits by every route. */
#include "worlds.h"

TEST(bad_input_is_refused_and_changes_nothing) {
    carom_world *world = make_world(CAROM_RULE_OFFSET, 100, 50, 1, 0);
    add_ball(world, 50, 25, 0, 0, 20, 1);
    const carom_ball bad[] = {
        {{NAN, 0}, {0, 0}, 1, 1}, {{0, 0}, {0, 0}, -1, 1}, {{0, 0}, {0, 0}, 1, 0}, {{0, 0}, {0, 0}, 26, 1}};
    const carom_status why[] = {CAROM_ERROR_NUMBER, CAROM_ERROR_NEGATIVE_SIZE, CAROM_ERROR_MASS,
                                CAROM_ERROR_DOES_NOT_FIT};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(carom_world_add_balls(world, &bad[i], 1), why[i]);
        assert_int_equal(carom_world_set_ball(world, 0, bad[i]), why[i]);
    }
    assert_int_equal(carom_world_discard(world, 1), CAROM_ERROR_INDEX);
    assert_int_equal(carom_world_set_supports(world, &(carom_support){0, 1, 1}, 1), CAROM_ERROR_INDEX);
    assert_int_equal(carom_world_step(world, -1), CAROM_ERROR_STEP);
    carom_world_options options = carom_world_get_options(world);
    options.height = 39;
    assert_int_equal(carom_world_set_options(world, &options), CAROM_ERROR_DOES_NOT_FIT);
    options.restitution = 1.5;
    assert_int_equal(carom_world_set_options(world, &options), CAROM_ERROR_OPTION);
    assert_int_equal(carom_world_ball_count(world), 1);
    assert_near(carom_world_balls(world)[0].radius, 20, 0);

    while (carom_world_ball_count(world) < 4096)
        assert_ok(carom_world_add_balls(world, carom_world_balls(world), carom_world_ball_count(world)));
    assert_int_equal(carom_world_add_balls(world, carom_world_balls(world), 905),
                     CAROM_ERROR_CLASSIC_TOO_BIG);
    assert_ok(carom_world_add_balls(world, carom_world_balls(world), 904));
    carom_world_destroy(world);
}

TEST(reverse_sticks_and_counts_every_pair) {
    carom_world *world = make_world(CAROM_RULE_REVERSE, 200, 150, 1, 0);
    add_ball(world, 50, 50, 60, 0, 10, 1);
    add_ball(world, 60, 50, -60, 0, 10, 1);
    add_ball(world, 150, 100, 0, 0, 10, 1);
    assert_int_equal(run_steps(world, 100), 100);
    assert_at(carom_world_balls(world)[0].position, 50, 50, 0);
    assert_int_equal(carom_world_report(world)->pair_tests, 3);
    carom_world_destroy(world);
}

TEST(a_copy_and_a_rebuilt_world_continue_to_the_same_bits) {
    for (carom_rule rule = CAROM_RULE_REVERSE; rule <= CAROM_RULE_EXACT; rule++) {
        carom_world *world = make_world(rule, 100, 200, 0.3, 400);
        add_lattice(world, 60, 11, 5, 50, 6);
        run_steps(world, 45);
        carom_world *twins[2] = {rebuilt(world)};
        assert_ok(carom_world_copy(world, &twins[1]));
        assert_int_equal(carom_world_report(twins[1])->collision_count,
                         carom_world_report(world)->collision_count);
        run_steps(world, 60);
        for (int i = 0; i < 2; i++) {
            run_steps(twins[i], 60);
            assert_same_balls(world, twins[i]);
            carom_world_destroy(twins[i]);
        }
        carom_world_destroy(world);
    }
}

static void run_backwards(void *context, carom_task *task, void *data, size_t count) {
    ++*(int *)context;
    while (count-- > 0)
        task(data, count);
}

/* The grid here is the tuned search, and the sweep the plain finder. */
TEST(broad_phase_instructions_and_threads_never_change_the_bits) {
    for (int kind = 0; kind < 4; kind++) {
        carom_world *original =
            make_world(right_rules[kind % 2], 330, 300, kind < 2 ? 1 : 0.5, kind < 2 ? 0 : 30);
        add_lattice(original, 9000, 3.3, 1, 25, 7);
        for (int i = 0; i < 60; i++) /* a heap, which overflows both a window and a band's room */
            add_ball(original, 100 + i * 0.01, 32, 0, 0, 0.6, 2);
        carom_world *worlds[4];
        int calls = 0;
        for (int i = 0; i < 4; i++) {
            carom_world_options options = carom_world_get_options(original);
            options.broad_phase = i == 1 ? CAROM_BROAD_PHASE_SWEEP : CAROM_BROAD_PHASE_GRID;
            options.use_simd = i != 2;
            options.threads = (carom_threads){run_backwards, &calls, i == 3 ? 3 : 0};
            assert_ok(carom_world_copy(original, &worlds[i]));
            assert_ok(carom_world_set_options(worlds[i], &options));
            assert_true(run_steps(worlds[i], 8) > 1000);
            assert_same_balls(worlds[0], worlds[i]);
            assert_int_equal(carom_world_report(worlds[i])->pairs_found,
                             carom_world_report(worlds[0])->pairs_found);
        }
        assert_true(calls > 0);
        for (int i = 0; i < 4; i++)
            carom_world_destroy(worlds[i]);
        carom_world_destroy(original);
    }
}

TEST(removing_a_ball_renumbers_the_supports) {
    carom_world *world = make_world(CAROM_RULE_IMPULSE, 100, 100, 0, 600);
    add_ball(world, 20, 90, 0, 0, 10, 1);
    add_ball(world, 70, 90, 0, 0, 10, 3);
    run_steps(world, 1);
    remove_ball(world, 0);
    size_t count = 0;
    const carom_support *support = carom_world_supports(world, &count);
    assert_int_equal(count, 1);
    assert_int_equal(support->a, 0);
    assert_int_equal(support->b, CAROM_BORDER_BOTTOM);
    assert_near(support->impulse, 3 * 600 / 60.0, 1e-9);
    carom_world_destroy(world);
}

TEST(supports_may_be_given_in_any_order) {
    carom_world *world = make_world(CAROM_RULE_IMPULSE, 100, 100, 0, 600);
    add_lattice(world, 3, 20, 5, 0, 1);
    assert_ok(carom_world_set_supports(
        world, (carom_support[]){{1, 2, 4}, {0, 2, 3}, {0, 1, 2}, {0, CAROM_BORDER_TOP, 1}}, 4));
    size_t count = 0;
    const carom_support *supports = carom_world_supports(world, &count);
    for (size_t i = 0; i < 4; i++)
        assert_near(supports[i].impulse, (double)i + 1, 0);
    carom_world_destroy(world);
}
