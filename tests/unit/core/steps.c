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
                                  random_between(&random, 0, 1), 0.5);
        assert_between(way, low ? 40 - 1e-6 : 11, low ? 40 + 1e-6 : 20 + 1e-6);
    }
}

RUN(CASE(a_low_riser_is_a_step_and_a_high_one_a_wall_however_the_top_slopes_up_from_it))
