/* Every hint is true of the case that it is given for. */
#include "hints.h"

/* Near the right answer or far from it, and now and then one of those that bugs are fond of. */
static double stray_number(uint64_t *random, double right) {
    const double favourites[] = {0, 1, -1, INFINITY, -INFINITY, NAN, -right, 2 * right};
    double error = ldexp(random_between(random, -1, 1), 5 - random_below(random, 16));
    return random_below(random, 3) ? (isinf(right) ? 0 : right) + error
                                   : favourites[random_below(random, COUNT_OF(favourites))];
}

/* A push that keeps momentum, along the line of centres or not; or none; or one that spoils one number. */
static Answer stray_bounce(uint64_t *random, const Case *c) {
    const double *a = c->input.at[0].n;
    const double *b = c->input.at[1].n;
    int way = random_below(random, 4);
    Answer got = c->right;
    carom_vector line = way == 0 ? carom_xy(b[0] - a[0], b[1] - a[1]) : random_vector(random, 1);
    carom_vector push = carom_scale(line, ldexp(random_between(random, -1, 1), 3 - random_below(random, 10)));
    int part = random_below(random, 4);
    if (way == 2)
        return (Answer){{a[2], a[3], b[2], b[3]}};
    if (way == 3)
        got.n[part] = stray_number(random, got.n[part]);
    for (int i = 0; i < 4 && way < 2; i++)
        got.n[i] += (i % 2 ? push.y : push.x) / (i < 2 ? -a[5] : b[5]);
    return got;
}

static Answer stray_answer(uint64_t *random, Result result, const Case *c) {
    if (result == RESULT_VELOCITIES)
        return stray_bounce(random, c);
    return (Answer){{result == RESULT_TRUTH   ? random_below(random, 2)
                     : result == RESULT_COUNT ? c->right.n[0] + random_below(random, 7) - 3
                                              : stray_number(random, c->right.n[0])}};
}

TEST(whatever_the_wrong_answer_its_hint_is_true_and_every_hint_is_given) {
    static const struct {
        const char *name;
        int hints;
    } rows[EXERCISE_COUNT] = {{"aabb", 2},       {"circles", 2},        {"circle-box", 2},
                              {"pairs", 2},      {"bounce", 7},         {"time-of-impact", 4},
                              {"swept-aabb", 4}, {"separating-axis", 5}};
    uint64_t random = 32;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Reading reading = plain_reading(exercise_named(rows[i].name));
        Case c = {0};
        int given = 0;
        for (int number = 0; number < CASE_COUNT; number++) {
            generate_case(&reading, number, &c);
            c.got = stray_answer(&random, reading.exercise->result, &c);
            c.outcome = OUTCOME_RIGHT;
            for (int k = 0; k < 4; k++)
                if (c.got.n[k] != c.right.n[k] && !(fabs(c.got.n[k] - c.right.n[k]) <= c.slack))
                    c.outcome = OUTCOME_WRONG;
            if (c.outcome == OUTCOME_WRONG)
                given |= 1 << (1 + check_hint(reading.exercise, &c));
            else
                assert_string_equal(format_fault(reading.exercise, &c).text, "");
        }
        assert_int_equal(given >> 1, (1 << rows[i].hints) - 1);
    }
}
