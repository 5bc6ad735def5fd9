/* An item's own restitution, and what the energy does between 0 and 1. */
#include "among.h"

static void add_bumper(carom_space *space, carom_shape shape, double restitution) {
    carom_item item = carom_item_defaults();
    item.restitution = restitution;
    assert_ok(carom_space_add(space, &item, &shape, 1, NULL));
}

TEST(a_ball_bounces_off_an_item_by_the_items_restitution_and_off_all_else_by_the_worlds) {
    const double own[] = {-1, 0, 0.25, 1};
    for (size_t kind = 0; kind < 2 * COUNT_OF(own); kind++) {
        carom_world *world = make_world(right_rules[kind % 2], 200, 200, 0.5, 0);
        carom_space *space = make_space();
        add_bumper(space, rect(100, 0, 10, 100), own[kind / 2]);
        add_ball(world, 90, 50, 600, 0, 5, 1);
        add_ball(world, 190, 150, 600, 0, 5, 1);
        run_among(world, space, 1);
        assert_near(carom_world_balls(world)[0].velocity.x, -600 * (kind < 2 ? 0.5 : own[kind / 2]), 1e-9);
        assert_near(carom_world_balls(world)[1].velocity.x, -300, 1e-9);
        finish(world, space);
    }
}

/* From a drop so low that it would not bounce at all on a dead floor. */
TEST(a_ball_hops_or_rests_on_an_item_just_as_in_a_world_of_that_restitution) {
    for (int kind = 0; kind < 24; kind++) {
        double wanted = (double[]){0, 0.6, 1}[kind % 3];
        carom_world *worlds[2];
        for (int own = 0; own < 2; own++) {
            worlds[own] = make_world(CAROM_RULE_DEFAULT, 200, 200, own ? kind / 3 % 2 : wanted, 600);
            carom_space *space = make_space();
            add_bumper(space, kind / 6 % 2 ? circle(100, 110, 10) : rect(0, 100, 200, 10), own ? wanted : -1);
            add_ball(worlds[own], 100, kind < 12 ? 94.99 : 60, 0, 0, 5, 1);
            run_among(worlds[own], space, 200);
            carom_space_destroy(space);
        }
        carom_ball ball = *carom_world_balls(worlds[0]);
        assert_at(carom_world_balls(worlds[1])->position, ball.position.x, ball.position.y, 0.01);
        assert_near(top_speed(worlds[1]), top_speed(worlds[0]), 1e-6);
        assert_int_equal(top_speed(worlds[1]) > 0, wanted == 1);
        carom_world_destroy(worlds[0]);
        carom_world_destroy(worlds[1]);
    }
}

TEST(a_pile_comes_to_rest_on_an_elastic_floor) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 64, 200, 0.2, 600);
    carom_space *space = make_space();
    add_bumper(space, rect(-10, 150, 100, 10), 1);
    for (int i = 0; i < 40; i++) {
        int row = i / 5;
        add_ball(world, 6 + 12 * (i % 5) + 3 * (row % 2), 140 - 12 * row, 0, 0, 5, 1);
    }
    run_among(world, space, 600);
    assert_near(top_speed(world), 0, 0);
    finish(world, space);
}

/* The lifts of a pile are paid for out of its speed. That does not set how fast a pile loses its energy,
 * which must be as in steps so short that next to nothing sinks. */
TEST(a_lively_pile_loses_energy_as_it_does_in_tiny_steps_and_comes_to_rest) {
    for (int level = 0; level < 3; level++) {
        double lost[2][3] = {{0}};
        for (int run = 0; run < 8; run++) {
            int tiny = run % 2;
            carom_world *world = make_world(CAROM_RULE_DEFAULT, 130, 130, 0.7 + 0.1 * level, 300);
            add_lattice(world, 100, 13, 5, 0, (uint64_t)run / 2);
            double energy = carom_world_energy(world);
            for (int third = 0; third < 3; third++) {
                for (int step = 0; step < (tiny ? 320 : 20); step++)
                    assert_ok(carom_world_step(world, tiny ? 1.0 / 960 : 1.0 / 60));
                lost[tiny][third] += energy - carom_world_energy(world);
            }
            run_steps(world, tiny ? 0 : 540);
            assert_between(top_speed(world), 0, tiny ? INFINITY : 0.5);
            carom_world_destroy(world);
        }
        for (int third = 0; third < 3; third++)
            assert_near(lost[0][third] / lost[1][third], 1, 0.03);
    }
}

TEST(a_ball_with_no_bounce_slides_round_a_track_as_it_does_in_tiny_steps) {
    enum { PIECES = 512 };
    carom_world *worlds[2];
    for (int tiny = 0; tiny < 2; tiny++) {
        carom_vector points[PIECES + 1];
        for (int i = 0; i <= PIECES; i++)
            points[i] = carom_add_scaled(carom_xy(200, 200), carom_direction(180.0 * i / PIECES), 100);
        carom_space *space = make_space();
        assert_ok(carom_space_add_chain(space, NULL, points, PIECES + 1, 0, NULL));
        worlds[tiny] = make_world(CAROM_RULE_DEFAULT, 400, 400, 0, 1000);
        add_ball(worlds[tiny], 270, 260, 0, 0, 5, 1);
        for (int step = 0; step < (tiny ? 64 : 1) * 300; step++)
            assert_ok(
                carom_world_step_among(worlds[tiny], space, everything, tiny ? 1.0 / 60 / 64 : 1.0 / 60));
        carom_space_destroy(space);
    }
    carom_ball ball = *carom_world_balls(worlds[1]);
    assert_at(carom_world_balls(worlds[0])->position, ball.position.x, ball.position.y, 0.01);
    assert_at(carom_world_balls(worlds[0])->velocity, ball.velocity.x, ball.velocity.y, 0.05);
    carom_world_destroy(worlds[0]);
    carom_world_destroy(worlds[1]);
}
