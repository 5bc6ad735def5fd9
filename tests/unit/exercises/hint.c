/* Which hint a tally of cases leads to. The exercise is made up, so that each case has just the traits given.
 */
#include "arguments.h"

#include "exercises/hint.h"

#include <signal.h>

enum { EARLY = 1, LATE = 2, LEFT = 4, ABOVE = 8, HIT = 16 };

static Tally tally;
static int traits;

static void describe(const Case *c, Tally *into) {
    (void)c;
    symptom(into, "the hit comes too early", traits & EARLY);
    symptom(into, "the hit comes too late", traits & LATE);
    circumstance(into, "the first shape is to the left of the other", traits & LEFT);
    circumstance(into, "the first shape is above the other", traits & ABOVE);
}

static const Exercise made_up = {.result = RESULT_NUMBER, .describe = describe};

static void add(int count, Outcome outcome, int its_traits) {
    traits = its_traits;
    while (count-- > 0)
        tally_case(&tally, &made_up,
                   &(Case){.hit = traits & HIT, .got = {{1 + tally.cases}}, .outcome = outcome});
}

static void start_with(int count, Outcome outcome, int its_traits) {
    tally = (Tally){.failure = OUTCOME_RIGHT};
    add(count, outcome, its_traits);
}

#define assert_hint(phrase_)                                                                                 \
    assert_string_equal(hint_from(&made_up, &tally, &(Case){.ending = SIGFPE}).text, (phrase_).text)
#define assert_no_hint()                                                                                     \
    assert_hint(                                                                                             \
        phrase_of("The failing cases have nothing plain in common. Work through the smallest on paper."))

TEST(a_symptom_of_every_failure_comes_before_one_of_most) {
    start_with(6, OUTCOME_WRONG, EARLY | LATE);
    add(4, OUTCOME_WRONG, LATE);
    assert_hint(format_text("In every failing case, {1}.", "the hit comes too late"));
    add(1, OUTCOME_WRONG, 0);
    assert_hint(format_text("In most failing cases, {1}.", "the hit comes too early"));
    add(1, OUTCOME_WRONG, 0);
    assert_hint(format_text("In most failing cases, {1}.", "the hit comes too late"));
    add(8, OUTCOME_WRONG, 0);
    assert_no_hint();
    start_with(10, OUTCOME_WRONG, LEFT); /* which is no symptom */
    assert_no_hint();
}

TEST(the_rarest_circumstance_of_every_failure_is_named_unless_it_could_be_chance) {
    start_with(80, OUTCOME_RIGHT, 0);
    add(10, OUTCOME_RIGHT, LEFT);
    add(8, OUTCOME_RIGHT, LEFT | ABOVE);
    add(2, OUTCOME_WRONG, LEFT | ABOVE); /* a tenth, twice running, is one chance in a hundred */
    assert_no_hint();
    add(10, OUTCOME_WRONG, LEFT | ABOVE);
    assert_hint(format_text("It fails only when {1}.", "the first shape is above the other"));
    add(20, OUTCOME_RIGHT, ABOVE);
    assert_hint(format_text("It fails only when {1}.", "the first shape is to the left of the other"));
}

TEST(failing_that_the_commonest_in_which_all_fail_is_named_unless_most_cases_do) {
    start_with(100, OUTCOME_RIGHT, 0);
    add(1, OUTCOME_WRONG, 0);
    add(1, OUTCOME_WRONG, LEFT);
    assert_no_hint();
    add(19, OUTCOME_WRONG, LEFT);
    add(15, OUTCOME_WRONG, ABOVE);
    assert_hint(format_text("It always fails when {1}.", "the first shape is to the left of the other"));
    add(15, OUTCOME_WRONG, ABOVE);
    assert_hint(format_text("It always fails when {1}.", "the first shape is above the other"));
    add(60, OUTCOME_WRONG, 0);
    assert_no_hint();
}

TEST(where_only_hits_fail_or_only_misses_the_others_are_no_evidence) {
    for (int failing = 0; failing <= HIT; failing += HIT) {
        start_with(200, OUTCOME_RIGHT, HIT - failing);
        add(20, OUTCOME_WRONG, failing | LEFT);
        add(5, OUTCOME_RIGHT, failing | LEFT);
        assert_no_hint();
        add(50, OUTCOME_RIGHT, failing);
        add(500, OUTCOME_RIGHT, (HIT - failing) | LEFT);
        assert_hint(format_text("It fails only when {1}.", "the first shape is to the left of the other"));
    }
}

TEST(only_the_worst_kind_of_failure_is_counted) {
    start_with(50, OUTCOME_WRONG, HIT | ABOVE | EARLY);
    add(50, OUTCOME_RIGHT, 0);
    add(20, OUTCOME_CRASHED, LEFT);
    add(1, OUTCOME_WRONG, 0);
    assert_true(tally.cases == 121);
    assert_true(tally.failures == 20);
    assert_true(tally.hits == 50);
    assert_true(tally.failed_hits == 0);
    assert_hint(format_text(
        "{1} {2}", "It divides a whole number by zero.",
        format_text("It fails only when {1}.", "the first shape is to the left of the other").text));
    add(1, OUTCOME_HUNG, 0);
    assert_hint(phrase_of("It gives no answer within a second. Look for a loop that never ends."));
}

TEST(a_crash_is_told_by_how_the_program_ended) {
    start_with(1, OUTCOME_CRASHED, 0);
    assert_contains(hint_from(&made_up, &tally, &(Case){.ending = 0}).text, "status 0,");
    assert_contains(hint_from(&made_up, &tally, &(Case){.ending = -3}).text, "status 3,");
    assert_contains(hint_from(&made_up, &tally, &(Case){.ending = SIGSEGV}).text,
                    "memory that is not its own");
    assert_contains(hint_from(&made_up, &tally, &(Case){.ending = SIGABRT}).text, "It aborts");
    assert_contains(hint_from(&made_up, &tally, &(Case){.ending = SIGILL}).text, "with a signal");
}

TEST(one_answer_to_everything_and_the_opposite_every_time_are_said_plainly) {
    const Exercise yes_or_no = {.result = RESULT_TRUTH, .describe = describe};
    const Case yes = {.got = {{1}}, .outcome = OUTCOME_WRONG};
    start_with(0, OUTCOME_RIGHT, 0);
    tally_case(&tally, &yes_or_no, &yes);
    tally_case(&tally, &yes_or_no, &yes);
    assert_string_equal(hint_from(&yes_or_no, &tally, &yes).text,
                        "It gives the same answer, whatever it is asked.");
    tally_case(&tally, &yes_or_no, &(Case){.right = {{1}}, .outcome = OUTCOME_WRONG});
    tally_case(&tally, &yes_or_no, &yes);
    assert_string_equal(hint_from(&yes_or_no, &tally, &yes).text, "It gives the opposite answer every time.");
    tally_case(&tally, &yes_or_no, &(Case){.outcome = OUTCOME_RIGHT});
    assert_string_equal(
        hint_from(&yes_or_no, &tally, &yes).text,
        format_text("In most failing cases, {1}.", "it finds a hit between shapes that are apart").text);
}

TEST(velocities_that_differ_in_any_part_are_not_one_answer) {
    for (int part = 0; part < 4; part++) {
        Case c = {.got = {{1, 1, 1, 1}}, .outcome = OUTCOME_WRONG};
        start_with(0, OUTCOME_RIGHT, 0);
        tally_case(&tally, &made_up, &c);
        c.got.n[part] = 2;
        tally_case(&tally, &made_up, &c);
        assert_no_hint();
    }
}
