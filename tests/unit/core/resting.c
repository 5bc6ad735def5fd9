/* Piles, wedges and collapse: where the contact solver takes over. */
#include "worlds.h"

static void assert_stays_still(carom_world *world) {
    carom_world *before = NULL;
    assert_ok(carom_world_copy(world, &before));
    for (int step = 0; step < 120; step++) {
        run_steps(world, 1);
        assert_between(top_speed(world), 0, 0.5);
    }
    assert_between(deepest_share(world), 0, 0.01);
    assert_true(10 * carom_world_report(world)->resting > 9 * carom_world_ball_count(world));
    for (size_t i = 0; i < carom_world_ball_count(world); i++)
        assert_near(carom_world_balls(world)[i].position.y, carom_world_balls(before)[i].position.y, 0.05);
    carom_world_destroy(before);
}

TEST(a_pile_of_500_rests_and_bears_a_ball_100_times_heavier) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 205, 400, 0.3, 600);
        add_lattice(world, 500, 9.3, 4, 20, 10);
        run_steps(world, 300);
        assert_stays_still(world);
        add_ball(world, 100, 150, 0, 0, 12, 100);
        run_steps(world, 360);
        assert_stays_still(world);
        carom_world_destroy(world);
    }
}

/* The falling block jams at every step, and must neither hang in the air nor gather speed there. */
TEST(a_deep_narrow_pile_with_no_bounce_falls_and_settles) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 115, 900, 0, 600);
    uint64_t random = 14;
    for (int row = 0; row < 36; row++)
        for (int i = 0; i < 5; i++)
            add_ball(world, 10.5 + 21 * i + 5 * (row % 2) + random_between(&random, -0.3, 0.3),
                     889.5 - 21 * row, 0, 0, 10, 1);
    add_ball(world, 57, 15, 0, 0, 10, 100);
    double energy = carom_world_energy(world);
    for (int step = 0; step < 600; step++) {
        run_steps(world, 1);
        assert_between(carom_world_energy(world), 0, energy);
    }
    assert_between(carom_world_energy(world), 0, 0.85 * energy);
    assert_stays_still(world);
    carom_world_destroy(world);
}

TEST(a_column_rests_at_any_restitution_below_1) {
    const double restitutions[] = {0, 0.25, 0.75, 0.9};
    for (size_t kind = 0; kind < 2 * COUNT_OF(restitutions); kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 21, 300, restitutions[kind / 2], 600);
        for (int i = 0; i < 6; i++)
            add_ball(world, 10.5, 280 - 26 * i, 0, 0, 10, i == 5 && kind < 6 ? 100 : 1);
        run_steps(world, 1200);
        assert_stays_still(world);
        assert_near(carom_world_balls(world)[5].position.y, 190, 0.3);
        carom_world_destroy(world);
    }
}

TEST(a_row_wedged_between_walls_neither_hangs_nor_explodes) {
    for (size_t kind = 0; kind < 8; kind++) {
        int count = kind < 4 ? 1 : 5;
        carom_world *world = make_world(right_rules[kind % 2], 20 * count, 1000, kind % 4 < 2 ? 1 : 0.5, 0);
        for (int i = 0; i < count; i++)
            add_ball(world, 10 + 20 * i, 400, i ? 0 : 300, 60, 10, 1);
        double energy = carom_world_energy(world);
        assert_between((double)run_steps(world, 60), 1, 10000);
        assert_between(carom_world_energy(world) / energy, kind % 4 < 2 ? 1 - 1e-9 : 0, 1 + 1e-9);
        assert_between(deepest_share(world), 0, 0.02);
        double sum = 0;
        for (int i = 0; i < count; i++)
            sum += carom_world_balls(world)[i].position.y;
        assert_near(sum / count, 460, 1e-6); /* the row slides on */
        carom_world_destroy(world);
    }
}

TEST(a_cooling_gas_collapses_without_overlap_or_lost_momentum) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 0.1, 0);
    add_lattice(world, 400, 5, 2, 100, 11);
    carom_world_options options = carom_world_get_options(world);
    options.borders = false;
    assert_ok(carom_world_set_options(world, &options));
    carom_vector change = {0, 0};
    for (int sign = -1; sign <= 1; sign += 2) {
        for (size_t i = 0; i < 400; i++)
            change = carom_add_scaled(change, carom_world_balls(world)[i].velocity, sign);
        run_steps(world, sign < 0 ? 120 : 0);
    }
    assert_at(change, 0, 0, 1e-9);
    options.borders = true;
    assert_ok(carom_world_set_options(world, &options));
    run_steps(world, 300);
    assert_between(deepest_share(world), 0, 0.005);
    carom_world_destroy(world);
}

TEST(an_elastic_ball_on_a_resting_stack_keeps_its_energy) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 300, 1, 600);
    add_ball(world, 50, 290, 0, 0, 10, 1);
    add_ball(world, 50, 270, 0, 0, 10, 1);
    add_ball(world, 50, 100, 0, 0, 10, 1);
    add_ball(world, 15, 295, 0, 0, 5, 1);
    double energy = carom_world_energy(world);
    run_steps(world, 600);
    assert_near(carom_world_energy(world) / energy, 1, 1e-9);
    carom_world_destroy(world);
}

TEST(elastic_balls_that_slide_as_they_rest_keep_their_energy) {
    for (int slanted = 0; slanted < 2; slanted++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 300, 300, 1, 600);
        carom_world_options options = carom_world_get_options(world);
        options.gravity.x = 100 * slanted;
        assert_ok(carom_world_set_options(world, &options));
        add_ball(world, 140, 290, 30 * slanted, 0, 10, 1);
        if (!slanted) { /* a pyramid, which collapses */
            add_ball(world, 160, 290, 0, 0, 10, 1);
            add_ball(world, 150, 290 - sqrt(300), 0, 0, 10, 1);
        }
        double energy = carom_world_energy(world);
        run_steps(world, 1200);
        assert_near(carom_world_energy(world) / energy, 1, slanted ? 1e-3 : 1e-9);
        carom_world_destroy(world);
    }
}

TEST(a_pile_sleeps_and_wakes_when_it_loses_a_support_but_a_slow_slider_never_does) {
    carom_world *world = make_world(CAROM_RULE_IMPULSE, 21, 200, 0.3, 600);
    for (int i = 0; i < 4; i++)
        add_ball(world, 10.5, 189 - 21 * i, 0, 0, 10, 1);
    run_steps(world, 200);
    assert_near(top_speed(world), 0, 0);
    assert_ok(carom_world_discard(world, 0));
    run_steps(world, 200);
    assert_near(carom_world_balls(world)[2].position.y, 150, 0.05);
    carom_world_destroy(world);

    world = make_world(CAROM_RULE_IMPULSE, 200, 100, 0.3, 600);
    add_ball(world, 50, 90, 0.05, 0, 10, 1);
    run_steps(world, 600);
    assert_near(carom_world_balls(world)[0].position.x, 50.5, 1e-6);
    carom_world_destroy(world);
}

TEST(a_pile_falls_asleep_and_stays_so_when_every_step_has_another_length) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        carom_world *world = make_world(CAROM_RULE_DEFAULT, 130, 300, 0.3, 300);
        add_lattice(world, 150, 13, 5, 0, seed);
        uint64_t random = seed;
        for (int step = 0; step < 1200; step++) {
            double seconds = random_between(&random, 0.5, 2) / 60;
            carom_world *twin = step % 100 == 0 ? rebuilt(world) : NULL;
            assert_ok(carom_world_step(world, seconds));
            assert_between(top_speed(world), 0, step < 1000 ? INFINITY : 0);
            if (twin) {
                assert_ok(carom_world_step(twin, seconds));
                assert_same_balls(twin, world);
            }
            carom_world_destroy(twin);
        }
        assert_between(deepest_share(world), 0, 0.005);
        carom_world_destroy(world);
    }
}

TEST(a_pile_comes_to_rest_when_each_frame_ends_with_a_tiny_step_or_follows_a_long_one) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        carom_world *world = make_world(CAROM_RULE_DEFAULT, 130, 300, 0.3, 300);
        add_lattice(world, 150, 13, 5, 0, seed);
        for (int frame = 0; frame < 600; frame++) {
            assert_ok(carom_world_step(world, 1e-5));
            carom_world *twin = frame % 100 == 0 ? rebuilt(world) : NULL;
            assert_ok(carom_world_step(world, 1.0 / 60));
            if (twin) {
                assert_ok(carom_world_step(twin, 1.0 / 60));
                assert_same_balls(twin, world);
            }
            carom_world_destroy(twin);
        }
        assert_near(top_speed(world), 0, 0);

        assert_ok(carom_world_step(world, 100));
        add_ball(world, 60, 20, 0, 0, 12, 100);
        run_steps(world, 600);
        assert_stays_still(world);
        carom_world_destroy(world);
    }
}

TEST(a_crowded_elastic_gas_under_gravity_keeps_its_energy) {
    carom_world *world = make_world(CAROM_RULE_IMPULSE, 65, 65, 1, 300);
    add_lattice(world, 400, 3.25, 1, 18, 15);
    double energy = carom_world_energy(world);
    run_steps(world, 300);
    assert_near(carom_world_energy(world) / energy, 1, 1e-9);
    carom_world_destroy(world);
}
