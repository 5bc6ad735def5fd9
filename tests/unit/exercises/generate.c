/* The cases that a function is tried on. That they find real bugs is tested in judge.c. */
#include "arguments.h"

#include "exercises/generate.h"

TEST(the_first_cases_are_small_and_whole) {
    const Reading reading = plain_reading(exercise_named("aabb"));
    for (int i = 0; i < 100; i++) {
        Case c;
        generate_case(&reading, i, &c);
        for (int k = 0; k < 4; k++) {
            assert_near(fmod(c.input.at[0].n[k], 1), 0, 0);
            assert_near(fmod(c.input.at[1].n[k], 1), 0, 0);
            assert_between(c.input.at[0].n[k], -16, 16);
        }
    }
}

TEST(the_cases_reach_every_size_and_both_answers) {
    static Case c;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        const Reading reading = plain_reading(exercises[i]);
        int most = 0;
        int hits = 0;
        for (int number = 0; number < CASE_COUNT; number += 3) {
            generate_case(&reading, number, &c);
            assert_true(c.judged);
            assert_true(is_well_formed(&c.input));
            most = max_int(most, max_int(c.input.count, c.input.at[0].count));
            hits += c.hit;
        }
        assert_between(hits / (CASE_COUNT / 3.0), 0.15, 0.85);
        if (exercises[i]->takes_array || exercises[i]->example.at[0].kind == KIND_POLYGON)
            assert_int_equal(most, exercises[i]->takes_array ? MOST_ARGUMENTS : MOST_NUMBERS);
    }
}

TEST(an_array_comes_in_every_length) {
    const Reading reading = plain_reading(exercise_named("pairs"));
    unsigned lengths = 0;
    for (int i = 0; i < CASE_COUNT; i++) {
        Case c;
        generate_case(&reading, i, &c);
        lengths |= 1U << c.input.count;
    }
    assert_int_equal(lengths, (2U << MOST_ARGUMENTS) - 1);
}
