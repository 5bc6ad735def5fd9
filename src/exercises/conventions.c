/* What a bounce takes for a mass and for a restitution, where only calling it can show that. */
#include "exercises/runner.h"

#include <string.h>

/* The second ball's mass over the first's, as the function sees them: each velocity changes in proportion to
 * the other ball's mass. The first has a radius of 3 and a mass of 1. NAN if there is no answer. */
static double mass_ratio(const Build *build, double radius, double mass) {
    static Case c;
    double changes[2];
    c.input = fair_example(&build->reading);
    memcpy(&c.input.at[0].n[4], (double[]){3, 1}, 2 * sizeof(double));
    memcpy(&c.input.at[1].n[4], (double[]){radius, mass}, 2 * sizeof(double));
    run_cases(build, &c, 1, CALL_TIMEOUT, NULL);
    for (int i = 0; i < 2; i++)
        changes[i] = hypot(c.got.n[2 * i] - c.input.at[i].n[2], c.got.n[2 * i + 1] - c.input.at[i].n[3]);
    return returned(&c) ? changes[0] / changes[1] : NAN;
}

/* A bounce may read a mass where its text does not show that, as in a helper from another file. If it reads
 * none, it may weigh each ball by its radius, area or volume. */
static void find_masses(Build *build) {
    double alike = mass_ratio(build, 3, 1);
    if (isnan(alike))
        return;
    if (fabs(mass_ratio(build, 3, 3) - alike) > 0)
        build->reading.massless = false;
    else if (build->reading.may_weigh_by_size)
        build->reading.mass_power = (int)fmin(fmax(round(log2(mass_ratio(build, 6, 1) / alike)), 0), 3);
}

static bool is_right_on_example(const Build *build) {
    static Case c;
    c.input = fair_example(&build->reading);
    build->reading.exercise->solve(&c);
    run_cases(build, &c, 1, CALL_TIMEOUT, NULL);
    return c.outcome == OUTCOME_RIGHT;
}

/* Of two equal restitutions the least, the most and any mean are the same. Only the product is not. */
static void find_restitutions(Build *build) {
    if (is_right_on_example(build))
        return;
    build->reading.multiplies = true;
    build->reading.multiplies = is_right_on_example(build);
}

void find_conventions(Build *build) {
    if (build->reading.massless)
        find_masses(build);
    if (build->reading.own_restitutions)
        find_restitutions(build);
}
