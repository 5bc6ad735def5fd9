/* Functions that take too long to be tried on every case. They burn processor time, of which a busy machine
 * gives them no more than it gives Carom. */
#include "verdicts.h"

static void judge_slow_listing(const char *ending) {
    start_from_listing("circles");
    replace("<math.h>",
            "<math.h>\n#include <time.h>\n"
            "void burn(void) { for (clock_t t = clock(); clock() - t < CLOCKS_PER_SEC / 10;) {} }");
    replace("return distance", ending);
    judge_code();
}

TEST(a_function_that_is_too_slow_for_every_case_is_not_right) {
    judge_slow_listing("burn(); return distance");
    assert_string_equal(stated("verdict").text, "hung");
    assert_contains(output_of(write_report), "circles: It is too slow\n");
    assert_null(strstr(output_of(write_report), "failing case"));
}

/* Each call with a fraction is slow, and wrong. */
TEST(a_slow_function_gets_few_cases_but_hard_ones_among_them) {
    judge_slow_listing(
        "if (a.x != floor(a.x)) return burn(), distance > a.radius + b.radius; return distance");
    assert_outcome(OUTCOME_WRONG);
    assert_between(verdict.tried, 1, CASE_COUNT / 20.0);
    assert_string_equal(verdict.remark.text, "");
}
