/* A failure is local, and is reported: trouble in one room changes nothing for the balls in another. */
#include "among.h"

typedef enum Trouble { NONE, HEAP, NO_ROOM, RUNAWAYS, WEDGE, FAR_MASSES, POINTS, IDLERS, TROUBLES } Trouble;

enum { BYSTANDERS = 80 };

/* The bystanders' room is left of x = 100. The trouble's is a closed box, 42 wide, far to the right. */
static carom_space *make_rooms(void) {
    static const carom_vector box[] = {{600, 100}, {642, 100}, {642, 142}, {600, 142}, {600, 100}};
    carom_space *space = make_space();
    add_fixed(space, rect(100, -10, 5, 1000));
    assert_ok(carom_space_add_chain(space, NULL, box, 5, 1, NULL));
    return space;
}

static void add_trouble(carom_world *world, Trouble trouble) {
    static const int counts[TROUBLES] = {0, 130, 600, 3, 4, 3, 300, 10000};
    for (int i = 0; i < counts[trouble]; i++) {
        int row = i / 100;
        switch (trouble) {
        case HEAP: add_ball(world, 621, 121, 0, 0, 1, 1); break;
        case NO_ROOM: add_ball(world, 621, 121, i % 7, 0, 10, 1); break;
        case RUNAWAYS: add_ball(world, 400 + 20 * i, 300, 0, 1e10, 3, 1); break;
        case WEDGE: add_ball(world, 606 + 10 * i, 121, 900 * i, 0, 5, 1); break;
        case FAR_MASSES: add_ball(world, 621, 120 + i, 0, 0, 19, i ? 1e9 : 1e-9); break;
        case POINTS: add_ball(world, 621, 141 - 1e-3, 0, 0, 0, 1); break;
        default: add_ball(world, 200 + 3 * (i % 100), 399 - 3 * row, 0, 0, 1, 1);
        }
    }
}

static carom_world *run_beside(Trouble trouble, int kind, int steps, bool *crowded, bool *cut_short) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 700, 400, kind % 2 ? 0.3 : 1, kind < 2 ? 0 : 300);
    carom_space *space = make_rooms();
    uint64_t random = 5;
    for (int i = 0; i < BYSTANDERS; i++) { /* a pile, some of it overlapped, and a bullet */
        int row = i / 9;
        carom_vector v = random_vector(&random, i == BYSTANDERS - 1 ? 3000 : 60);
        add_ball(world, 6 + 10.6 * (i % 9) + 3 * (row % 2), 394 - 10.0 * row, v.x, v.y, 5, i % 5 ? 1 : 100);
    }
    add_trouble(world, trouble);
    for (int step = 0; step < steps; step++) {
        run_among(world, space, 1);
        *crowded = *crowded || carom_world_report(world)->crowded;
        *cut_short = *cut_short || carom_world_report(world)->cut_short;
    }
    carom_space_destroy(space);
    return world;
}

TEST(the_bystanders_end_with_the_same_bits_and_the_report_names_the_trouble) {
    for (int kind = 0; kind < 4; kind++)
        for (Trouble trouble = HEAP; trouble < TROUBLES; trouble++) {
            int steps = trouble == RUNAWAYS ? 1 : trouble == IDLERS ? 3 : 12;
            bool crowded = false;
            bool cut_short = false;
            carom_world *alone = run_beside(NONE, kind, steps, &crowded, &cut_short);
            carom_world *beside = run_beside(trouble, kind, steps, &crowded, &cut_short);
            if (memcmp((const char *)carom_world_balls(alone), (const char *)carom_world_balls(beside),
                       BYSTANDERS * sizeof(carom_ball)) != 0 ||
                crowded != (trouble == HEAP || trouble == NO_ROOM || trouble == POINTS) ||
                cut_short != (trouble == RUNAWAYS && kind % 2 == 0))
                fail_msg("trouble %d, kind %d: crowded %d, cut short %d", trouble, kind, crowded, cut_short);
            carom_world_destroy(alone);
            carom_world_destroy(beside);
        }
}

TEST(a_pair_far_from_a_heap_bounces_in_the_step_that_lays_it_out) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 1000, 400, 1, 0);
        add_ball(world, 700, 200, 600, 0, 5, 1);
        add_ball(world, 715, 200, 0, 0, 5, 1);
        for (int i = 0; i < 130; i++)
            add_ball(world, 200, 200, 0, 0, 5, 1);
        assert_int_equal(run_steps(world, 1), 1);
        assert_at(carom_world_balls(world)[1].velocity, 600, 0, 0);
        assert_true(carom_world_report(world)->crowded);
        assert_between(deepest_share(world), 0, 0.004);
        run_steps(world, 1);
        assert_false(carom_world_report(world)->crowded);
        carom_world_destroy(world);
    }
}

TEST(a_bullet_makes_all_its_bounces_beside_many_idle_balls_and_many_runaways) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 100, 1e5, 1, 0);
    add_ball(world, 50, 10, 30000, 0, 2, 1);
    add_lattice(world, 20000, 10, 2, 0, 1);
    for (int i = 0; i < 300; i++)
        add_ball(world, 50, 1000 + 10 * i, 1e7, 0, 2, 1);
    run_steps(world, 1);
    assert_true(carom_world_report(world)->cut_short);
    assert_at(carom_world_balls(world)->position, 30, 10, 1e-9); /* 500 on, with 96 between the borders */
    carom_world_destroy(world);
}

TEST(a_gas_that_is_far_too_hot_for_its_step_stops_with_no_ball_inside_another) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 100, 100, 1, 0);
    add_lattice(world, 100, 10, 3, 1e7, 1);
    double energy = carom_world_energy(world);
    run_steps(world, 1);
    assert_true(carom_world_report(world)->cut_short);
    assert_between(deepest_share(world), 0, 1e-6);
    assert_near(carom_world_energy(world) / energy, 1, 1e-9);
    carom_world_destroy(world);
}

TEST(with_no_borders_a_stream_that_never_meets_flies_the_whole_of_a_long_step) {
    for (int gravity = 0; gravity <= 300; gravity += 300) {
        carom_world *world = make_world(CAROM_RULE_DEFAULT, 1000, 1000, 1, gravity);
        carom_world_options options = carom_world_get_options(world);
        options.borders = false;
        assert_ok(carom_world_set_options(world, &options));
        for (int i = 0; i < 20000; i++) {
            int row = i / 100;
            add_ball(world, 1e5 + 10 * (i % 100), 10 * row, 300, -100, 1, 1);
        }
        assert_ok(carom_world_step(world, 1));
        assert_false(carom_world_report(world)->cut_short);
        assert_at(carom_world_balls(world)[19999].position, 1e5 + 990 + 300, 1990 - 100 + gravity / 2.0,
                  1e-9);
        carom_world_destroy(world);
    }
}

TEST(balls_about_the_origin_are_no_part_of_a_heap_far_away) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 100, 100, 1, 0);
    carom_world_options options = carom_world_get_options(world);
    options.borders = false;
    assert_ok(carom_world_set_options(world, &options));
    for (int i = 0; i < 216; i++) {
        int row = i / 4;
        add_ball(world, i < 16 ? 2.2 * (i % 4 - 1.5) : 5000, i < 16 ? 2.2 * (row - 1.5) : 5000, 0, 0, 1, 1);
    }
    run_steps(world, 1);
    assert_true(carom_world_report(world)->crowded);
    assert_at(carom_world_balls(world)[15].position, 3.3, 3.3, 1e-12);
    carom_world_destroy(world);
}

/* Far balls make the crowd seem thin, so that neighbours are looked for farther along each path. */
TEST(balls_that_rush_at_one_spot_are_no_heap_whatever_lies_elsewhere) {
    for (int into_corner = 0; into_corner < 2; into_corner++) {
        carom_world *worlds[2];
        for (int idle = 0; idle < 2; idle++) {
            carom_world *world = worlds[idle] = make_world(CAROM_RULE_DEFAULT, 2000, 2000, 1, 0);
            for (int i = 0; i < 144; i++) {
                int row = i / 12;
                carom_vector at = {2.5 * (i % 12 - 5.5), 2.5 * (row - 5.5)};
                if (into_corner)
                    add_ball(world, 16 + at.x, 16 + at.y, -4000, -3600, 1, 1);
                else
                    add_ball(world, 1001 + at.x, 1001 + at.y, -120 * at.x, -120 * at.y, 1, 1);
            }
            for (int i = 0; i < 20 * idle; i++)
                add_ball(world, 100 + 90 * i, i % 2 ? 300 : 1900, 0, 0, 1, 1);
            assert_true(run_steps(world, 1) > 1000);
            assert_false(carom_world_report(world)->crowded);
        }
        assert_memory_equal(carom_world_balls(worlds[0]), carom_world_balls(worlds[1]),
                            144 * sizeof(carom_ball));
        carom_world_destroy(worlds[0]);
        carom_world_destroy(worlds[1]);
    }
}

TEST(a_horde_keeps_its_distance_however_many_idle_balls_lie_elsewhere) {
    carom_world *worlds[2];
    for (int idle = 0; idle < 2; idle++) {
        carom_world *world = worlds[idle] = make_world(CAROM_RULE_DEFAULT, 400, 4000, 0, 0);
        add_lattice(world, 400, 20, 8, 0, 3);
        for (int i = 0; i < 10000 * idle; i++) {
            int row = i / 40;
            add_ball(world, 5 + 10 * (i % 40), 5 + 10 * row, 0, 0, 4, 1);
        }
        for (int step = 0; step < 60; step++) {
            for (size_t i = 0; i < 400; i++) {
                carom_ball ball = carom_world_balls(world)[i];
                carom_vector way = carom_subtract(carom_xy(200, 3800), ball.position);
                ball.velocity = carom_scale(way, 120 / fmax(carom_length(way), 1));
                assert_ok(carom_world_set_ball(world, i, ball));
            }
            run_steps(world, 1);
        }
    }
    assert_between(deepest_share(worlds[0]), 0.001, 0.005);
    assert_memory_equal(carom_world_balls(worlds[0]), carom_world_balls(worlds[1]), 400 * sizeof(carom_ball));
    carom_world_destroy(worlds[0]);
    carom_world_destroy(worlds[1]);
}

TEST(under_impulse_a_ball_that_bounces_too_often_is_reported) {
    for (int among = 0; among < 2; among++) {
        carom_world *world = make_world(CAROM_RULE_IMPULSE, 100, 100, 1, 0);
        carom_space *space = make_space();
        if (among)
            add_fixed(space, rect(80, 0, 5, 100));
        add_ball(world, 50, 50, 1e9, 0, 5, 1);
        assert_ok(carom_world_step_among(world, among ? space : NULL, everything, 1));
        assert_true(carom_world_report(world)->cut_short);
        assert_between(carom_world_balls(world)->position.x, 5, among ? 75.001 : 95);
        assert_near(top_speed(world), 1e9, 0);
        finish(world, space);
    }
}
