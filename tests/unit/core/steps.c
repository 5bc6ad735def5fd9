/* What a walker takes for a step, and what for a wall. */
#include "spaces.h"

/* A leaning riser of that height, and then a top that goes on up by `slope`. Returns how far a walker gets.
 */
static double walk_at_step(int kind, double side, double from, double height, double lean, double slope,
                           double speed) {
    carom_space *space = make_space();
    add_fixed(space, rect(from - 300, 0, 600, 20));
    add_outline(space,
                (carom_vector[]){{from + 20 * side, 0},
                                 {from + (20 + lean) * side, -height},
                                 {from + 120 * side, -height - 100 * slope},
                                 {from + 120 * side, 0}},
                4);
    carom_id id = add_player(space, moved(walker(kind), carom_xy(from, 0)));
    double way =
        side * walk(space, id, (carom_walking){50, 5, 2}, speed * side, 1, (int)(40 / speed)).moved.x;
    carom_space_destroy(space);
    return way;
}

TEST(a_low_riser_is_a_step_and_a_high_one_a_wall_however_the_top_slopes_up_from_it) {
    uint64_t random = 23;
    for (int trial = 0; trial < 160; trial++) {
        bool low = trial % 8 < 6;
        double height = low ? random_between(&random, 2, 4.9) : random_between(&random, 5.1, 7);
        double from = random_between(&random, -500, 500);
        double lean = height * random_between(&random, 0.2, 0.45);
        double way = walk_at_step(trial / 8 % WALKERS, trial % 2 ? 1 : -1, from, height, lean,
                                  random_between(&random, 0, 1), trial % 3 ? 0.5 : 40);
        assert_between(way, low ? 40 - 1e-6 : 11, low ? 40 + 1e-6 : 20 + 1e-6);
    }
}

TEST(a_walker_that_is_part_of_the_way_up_a_step_reports_only_what_it_touches) {
    carom_space *space = make_space();
    add_fixed(space, rect(-300, 0, 600, 20));
    add_outline(space, (carom_vector[]){{8, 0}, {10, -4}, {90, -4}, {90, 0}}, 4);
    carom_id id = add_player(space, walker(0));
    walk(space, id, (carom_walking){50, 5, 0}, 0.5, 1, 1);
    carom_travel travel = walk(space, id, (carom_walking){50, 5, 0}, 0.5, 1, 1);
    assert_at(travel.moved, 1, -2, 1e-9);
    assert_true(travel.grounded);
    assert_true(travel.hit_count == 1);
    assert_at(travel.hits[0].point, 9, -2, 1e-9);
    carom_space_destroy(space);
}

TEST(a_walker_that_lands_in_a_move_walks_the_rest_of_it_and_mounts_a_step) {
    for (int kind = 0; kind < WALKERS; kind++)
        for (int lands = 0; lands < 2; lands++) {
            carom_space *space = floor_of_tiles();
            add_fixed(space, rect(30, -3, 50, 3));
            carom_id id = add_player(space, moved(walker(kind), carom_xy(0, -10)));
            carom_travel travel =
                walk(space, id, (carom_walking){50, 5, 0}, lands ? 40 : 4, lands ? 40 : 10, 1);
            assert_at(travel.moved, lands ? 40 : 4, lands ? 7 : 10, 1e-6);
            assert_true(travel.grounded);
            carom_space_destroy(space);
        }
}

TEST(a_long_ramp_that_is_too_steep_for_a_walker_is_a_step_if_it_is_low_enough) {
    for (int kind = 0; kind < 8; kind++) {
        double height = kind & 1 ? 4.9 : 5.1;
        double side = kind & 2 ? 1 : -1;
        carom_space *space = make_space();
        add_fixed(space, rect(-300, 0, 600, 20));
        add_outline(
            space,
            (carom_vector[]){{10 * side, 0}, {35 * side, -height}, {90 * side, -height}, {90 * side, 0}}, 4);
        carom_id id = add_player(space, walker(kind & 4 ? 0 : 3));
        carom_travel travel = walk(space, id, (carom_walking){5, 5, 0}, side, 1, 50);
        assert_at(travel.moved, side * (kind & 1 ? 50 : kind & 4 ? 2 : 10), kind & 1 ? -height : 0, 1e-6);
        carom_space_destroy(space);
    }
}

TEST(a_round_foot_stands_on_the_corner_of_a_ledge_that_is_within_its_step_or_its_snap) {
    for (int kind = 0; kind < 32; kind++) {
        double side = kind & 1 ? 1 : -1;
        double level = kind & 2 ? 300 : -300;
        double reach = kind & 4 ? 4.1 : 3.9; /* the corner is 4 above its sole, at a slope of 60 degrees */
        double fall = kind & 8 ? 2 : 40;     /* of the ledge's top, in 20 */
        carom_space *space = make_space();
        add_outline(space, (carom_vector[]){{0, level}, {20 * side, level + fall}, {0, level + 50}}, 3);
        carom_id id = add_player(space, circle(-side * sqrt(48), level - 4, 8));
        carom_travel travel =
            walk(space, id, (carom_walking){50, kind & 16 ? reach : 0, kind & 16 ? 0 : reach}, 0, 0.1, 1);
        assert_int_equal(travel.grounded, kind & 4 && kind & 8);
        carom_space_destroy(space);
    }
}

TEST(a_walker_follows_a_tunnel_down_by_no_more_than_its_snap) {
    for (int kind = 0; kind < 4; kind++) {
        double side = kind & 1 ? 1 : -1;
        double snap = kind & 2 ? 9 : 3;
        carom_space *space = make_space();
        add_fixed(space, capsule(-90 * side, -45, 90 * side, 45, 0));
        add_fixed(space, capsule(-90 * side, -45 - 10 * sqrt(1.25), 90 * side, 45 - 10 * sqrt(1.25), 0));
        carom_id id = add_player(space, circle(0, -5 * sqrt(1.25), 5));
        carom_travel travel = walk(space, id, (carom_walking){50, 0, snap}, 10 * side, 0, 1);
        assert_at(travel.moved, side * fmin(10, 2 * snap), fmin(5, snap), 1e-6);
        carom_space_destroy(space);
    }
}

TEST(a_lip_in_a_floor_or_a_wall_is_passed_but_the_edge_of_a_platform_is_not_cut) {
    for (int kind = 0; kind < 16; kind++) {
        double side = kind & 1 ? 1 : -1;
        double lip = kind & 2 ? 0.003 : 0.0035; /* a ten-thousandth of its height is 0.0032 */
        bool joined = kind & 4, falling = kind & 8;
        carom_space *space = make_space();
        if (joined)
            add_fixed(space, falling ? rect(500 + 13 * side - 5, 150, 10, 70) : rect(450, 200, 100, 9));
        add_fixed(space, falling ? rect(500 + (13 - lip) * side - 5, 220, 10, 70)
                                 : rect(500 + 50 * side - 30, 200 - lip, 60, 9));
        carom_id id = add_player(space, moved(walker(0), carom_xy(500, 200)));
        carom_travel travel =
            walk(space, id, carom_walking_defaults(), falling ? 0 : 30 * side, falling ? 30 : 0, 1);
        bool passes = joined && kind & 2;
        assert_near(falling ? travel.moved.y : side * travel.moved.x, passes ? 30 : falling ? 20 : 12, 1e-6);
        carom_space_destroy(space);
    }
}
