/* Balls among obstacles: the theory, and what must never happen. */
#include "among.h"

TEST(a_ball_leaves_a_moving_wall_at_twice_its_speed_less_its_own_and_the_report_names_it) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 900, 100, 1, 0);
        carom_space *space = make_space();
        add_fixed(space, circle(800, 10, 3));
        carom_id wall = add_moving(space, rect(100, 0, 10, 100), 40, 0);
        add_ball(world, 121, 50, -60, 7, 10, 1);
        assert_int_equal(run_among(world, space, 1), 1);
        carom_collision hit = carom_world_report(world)->collisions[0];
        assert_true(hit.obstacle == wall);
        assert_true(hit.b == CAROM_OBSTACLE);
        assert_near(hit.time, 0.01, 1e-12);
        assert_int_equal(carom_world_report(world)->border_hits, 0);
        assert_at(carom_world_balls(world)[0].velocity, 2 * 40 + 60, 7, 1e-9);
        finish(world, space);
    }
}

TEST(points_hit_a_disc_as_often_as_santalos_formula_says) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
    carom_space *space = make_space();
    uint64_t random = 60;
    add_fixed(space, circle(50, 50, 25));
    while (carom_world_ball_count(world) < 400) {
        carom_vector at = random_vector(&random, 50);
        carom_vector velocity = carom_scale(carom_direction(random_between(&random, 0, 360)), 900);
        if (carom_length(at) > 25)
            add_ball(world, 50 + at.x, 50 + at.y, velocity.x, velocity.y, 0, 1);
    }
    double pi = acos(-1);
    double ratio =
        (double)run_among(world, space, 1200) / (400 * 20) / (900 * 50 * pi / (pi * (1e4 - 625 * pi)));
    print_message("Santalo: %.4f of the formula\n", ratio);
    assert_near(ratio, 1, 0.01);
    finish(world, space);
}

TEST(a_slow_piston_keeps_energy_times_area) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 400, 200, 1, 0);
    carom_space *space = make_space();
    add_lattice(world, 200, 20, 0.7, 400, 61);
    add_moving(space, rect(400, -10, 300, 220), -5, 0);
    double before = carom_world_energy(world) * 400;
    run_among(world, space, 2400);
    print_message("Piston: %.4f of the start\n", carom_world_energy(world) * 200 / before);
    assert_near(carom_world_energy(world) * 200 / before, 1, 0.04);
    finish(world, space);
}

TEST(nothing_leaves_a_thin_box_at_any_speed_or_size_even_while_it_turns) {
    static const carom_vector box[] = {{-50, -50}, {50, -50}, {50, 50}, {-50, 50}, {-50, -50}};
    uint64_t random = 62;
    for (int kind = 0; kind < 64; kind++) {
        carom_world *world =
            make_world(right_rules[kind % 2], 400, 400, kind & 2 ? 1 : 0.4, kind & 4 ? 500 : 0);
        carom_space *space = make_space();
        carom_item item = carom_item_defaults();
        carom_id id = 0;
        item.position = carom_xy(200, 200);
        item.spin = kind & 8 ? 100 : 0;
        assert_ok(carom_space_add_chain(space, &item, box, 5, 0, &id));
        for (int i = 0; i < 16; i++) {
            carom_vector velocity = random_vector(&random, kind & 16 ? 20000 : 200);
            add_ball(world, 164 + 24 * (i % 4), 164 + 6 * (i - i % 4), velocity.x, velocity.y,
                     kind & 32 ? i % 2 * 0.1 : 10, 1 + i);
        }
        for (int step = 0; step < 90; step++) {
            run_among(world, space, 1);
            assert_ok(carom_space_get(space, id, &item));
            for (int i = 0; i < 16; i++) {
                carom_vector arm = carom_subtract(carom_world_balls(world)[i].position, item.position);
                carom_vector axis = carom_direction(item.degrees);
                if (!(fmax(fabs(carom_dot(arm, axis)), fabs(carom_cross(arm, axis))) < 50))
                    fail_msg("kind %d: ball %d is out at step %d", kind, i, step);
            }
        }
        finish(world, space);
    }
}

TEST(a_ball_slides_over_seams_with_no_bounce) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 900, 200, 0.8, 600);
        carom_space *space = make_space();
        for (int i = 0; i < 56; i++)
            add_fixed(space, rect(16 * i, 100, 16, 16));
        add_ball(world, 20, 90.01, 333, 0, 10, 1);
        assert_int_equal(run_among(world, space, 120), 0);
        assert_at(carom_world_balls(world)[0].velocity, 333, 0, 1e-3);
        finish(world, space);
    }
}

TEST(a_one_way_shelf_lets_a_ball_up_and_holds_it_there) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 200, 300, 0.3, 600);
        carom_space *space = make_space();
        add_one_way(space, rect(50, 150, 100, 6));
        add_ball(world, 100, 250, 0, -480, 10, 1);
        run_among(world, space, 300);
        assert_at(carom_world_balls(world)[0].position, 100, 140, 0.05);
        finish(world, space);
    }
}

/* It rolls off a crest or an end, or comes to rest in a gap. */
TEST(a_ball_rolls_on_one_way_planks_as_on_solid_ones_and_passes_their_sides) {
    for (size_t kind = 0; kind < 8; kind++) {
        carom_vector ends[2];
        for (int one_way = 0; one_way < 2; one_way++) {
            carom_world *world = make_world(right_rules[kind % 2], 300, 300, 0, 300);
            carom_space *space = make_space();
            carom_item item = carom_item_defaults();
            const carom_shape planks[] = {rect(0, 100, 100, 4),
                                          kind < 4 ? rect(118, 100, 100, 4) : capsule(100, 100, 200, 120, 0)};
            item.one_way = one_way;
            assert_ok(carom_space_add(space, &item, planks, kind < 6 ? 2 : 1, NULL));
            add_ball(world, 95, 90, kind & 2 ? 20 : 10, 0, 10, 1);
            run_among(world, space, 90);
            ends[one_way] = carom_world_balls(world)[0].position;
            finish(world, space);
        }
        assert_at(ends[1], ends[0].x, ends[0].y, 1e-3);
    }
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 300, 100, 0, 300);
        carom_space *space = make_space();
        carom_item item = carom_item_defaults();
        carom_shape shelf = rect(50, 94, 30, 2);
        item.one_way = true;
        assert_ok(carom_space_add(space, &item, &shelf, 1, NULL));
        add_ball(world, 30, 90, 60, 0, 10, 1);
        run_among(world, space, 90);
        assert_at(carom_world_balls(world)[0].position, 120, 90, 0.05);
        finish(world, space);
    }
}

TEST(a_ball_inside_is_freed_and_a_crushed_one_stays_calm) {
    for (size_t kind = 0; kind < 8; kind++) {
        carom_world *world =
            make_world(right_rules[kind % 2], 300, 100, kind & 2 ? 1 : 0.5, kind & 4 ? 300 : 0);
        carom_space *space = make_space();
        add_fixed(space, rect(0, 0, 60, 100));
        add_moving(space, rect(120, -10, 300, 120), -60, 0);
        add_ball(world, 30, 90, 0, 0, 10, 1);
        run_among(world, space, 1);
        assert_at(carom_world_balls(world)[0].position, 70, 90, 0.1);
        for (int step = 0; step < 120; step++) {
            run_among(world, space, 1);
            assert_between(carom_world_balls(world)[0].position.x, 66, 290);
            assert_between(top_speed(world), 0, 600);
        }
        finish(world, space);
    }
}

/* A door shuts on it in a closed cell, and leaves it no way out. One that is put among tiles has the same
 * neighbours, but is not up against any. */
TEST(a_ball_that_is_shut_in_against_a_wall_stays_and_one_buried_among_tiles_is_freed) {
    for (size_t kind = 0; kind < 4; kind++) {
        bool squeezed = kind < 2;
        carom_world *world = make_world(right_rules[kind % 2], 300, 300, 1, 0);
        carom_space *space = make_space();
        for (int i = 0; i < 9; i++) {
            int row = i / 3;
            add_fixed(space, rect(100 + 30 * (i % 3), 100 + 30 * row, 30, 30));
        }
        add_ball(world, squeezed ? 135 : 138, 145, 0, 0, 5, 1);
        run_among(world, space, 3);
        assert_at(carom_world_balls(world)->position, squeezed ? 135 : 95, 145, 0.03);
        finish(world, space);
    }
}

TEST(the_classic_rules_refuse_obstacles) {
    carom_world *world = make_world(CAROM_RULE_REVERSE, 100, 100, 1, 0);
    carom_space *space = make_space();
    assert_int_equal(carom_world_step_among(world, space, everything, 1), CAROM_ERROR_OPTION);
    finish(world, space);
}
