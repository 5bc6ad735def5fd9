/* The exact rule against published results. What these print is recorded in docs/physics.md. */
#include "worlds.h"

TEST(galperins_balls_count_the_digits_of_pi) {
    const size_t digits[] = {3, 31, 314, 3141, 31415, 314159};
    for (size_t k = 0; k < COUNT_OF(digits); k++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 1e5, 100, 1, 0);
        add_ball(world, 50, 50, 0, 0, 10, 1);
        add_ball(world, 100, 50, -30, 0, 10, pow(100, (double)k));
        size_t collisions = run_steps(world, 1200);
        print_message("mass ratio 100^%zu: %zu collisions\n", k, collisions);
        assert_int_equal(collisions, digits[k]);
        carom_world_destroy(world);
    }
}

TEST(newtons_cradle_sends_out_as_many_as_came_in) {
    for (int kind = 0; kind < 6; kind++) {
        int moving = 1 + kind % 3;
        double pitch = kind < 3 ? 20 : 20.01;
        carom_world *world = make_world(CAROM_RULE_EXACT, 1000, 100, 1, 0);
        for (int i = 0; i < 5; i++)
            add_ball(world, 300 + pitch * i - (i < moving ? 50 : 0), 50, i < moving ? 100 : 0, 0, 10, 1);
        run_steps(world, 60);
        for (int i = 0; i < 5; i++)
            assert_at(carom_world_balls(world)[i].velocity, i >= 5 - moving ? 100 : 0, 0, 1e-9);
        carom_world_destroy(world);
    }
}

enum { DISCS = 20000 };

/* Unit discs with one speed, which relax for about ten collisions each. */
static carom_world *relaxed_gas(double fraction, double speed) {
    double side = sqrt(DISCS * acos(-1) / fraction);
    carom_world *world = make_world(CAROM_RULE_EXACT, side, side, 1, 0);
    add_lattice(world, DISCS, side / ceil(sqrt(DISCS)), 1, speed, 12);
    for (size_t collisions = 0; collisions < (size_t)5 * DISCS;)
        collisions += run_steps(world, 1);
    return world;
}

TEST(hard_discs_have_the_pressure_of_kolafa_and_rottner) {
    const double fractions[] = {0.1, 0.3, 0.5};
    const double published[] = {1.23614, 2.06326, 4.10636};
    for (size_t i = 0; i < 3; i++) {
        carom_world *world = relaxed_gas(fractions[i], 30);
        double collisions = 0;
        int steps = 0;
        for (; collisions < 15 * DISCS; steps++)
            collisions += (double)run_steps(world, 1) - (double)carom_world_report(world)->border_hits;
        double rate = 2 * collisions / DISCS / (steps / 60.0);
        double z = 1 + rate * 2 / (4 * sqrt(carom_world_energy(world) / DISCS / acos(-1)));
        print_message("area fraction %.1f: Z = %.4f, %+.2f%%\n", fractions[i], z,
                      100 * (z / published[i] - 1));
        assert_near(z / published[i], 1, 0.01);
        carom_world_destroy(world);
    }
}

TEST(equal_speeds_relax_to_maxwells_distribution) {
    carom_world *world = relaxed_gas(0.3, 30);
    double widest = 0;
    for (int speed = 1; speed < 90; speed++) {
        double slower = 0;
        for (size_t i = 0; i < DISCS; i++)
            slower += carom_length(carom_world_balls(world)[i].velocity) < speed;
        widest = fmax(widest, fabs(slower / DISCS - (1 - exp(-speed * speed / (30.0 * 30)))));
    }
    print_message("widest gap from Maxwell's cumulative curve: %.4f\n", widest);
    assert_between(widest, 0, 1.63 / sqrt(DISCS)); /* Kolmogorov-Smirnov, at the 1% level */
    carom_world_destroy(world);
}
