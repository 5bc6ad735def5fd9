/* The judge: right code in any fair form passes, and a bug planted in a listing is found and shrunk. */
#include "hints.h"

#include <sys/stat.h>

TEST(a_verdict_counts_every_failure_and_a_right_one_shows_the_example_and_the_warnings) {
    static Case c;
    const Reading reading = plain_reading(exercise_named("circles"));
    int negatives = 0;
    for (int number = 0; number < CASE_COUNT; number++) {
        generate_case(&reading, number, &c);
        negatives += c.hit && c.input.at[0].n[0] < 0;
    }
    start_from_listing("circles");
    replace("return distance", "return a.x >= 0 && distance");
    judge_code();
    assert_true(verdict.tried == CASE_COUNT);
    assert_int_equal(verdict.failures, negatives);
    replace("return a.x >= 0 &&", "int unused; __builtin_printf(\"%g\", a.x); return");
    judge_code();
    assert_outcome(OUTCOME_RIGHT);
    assert_contains(verdict.build.messages.text, "unused");
    assert_string_equal(verdict.printed.text, "3\n");
}

TEST(each_listing_is_right_in_doubles_and_in_floats) {
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        start_from_listing(exercises[i]->listing->name);
        judge_code();
        assert_outcome(OUTCOME_RIGHT);
        assert_ptr_equal(verdict.build.reading.exercise, exercises[i]);
        assert_string_equal(verdict.build.messages.text, "");
        replace("double", "float");
        judge_code();
        assert_outcome(OUTCOME_RIGHT);
    }
}

TEST(a_bug_planted_in_a_listing_is_found_and_shrunk_and_its_hint_is_true) {
    static const struct {
        const char *name, *old, *new;
        const char *hint;
    } bugs[] = {
        {"aabb", "b.top > a.bottom", "false", "These are apart"},
        {"aabb", "a.left > b.right", "a.right > b.right", "These overlap"},
        {"aabb", "a.left > b.right", "(int)a.left > (int)b.right", "These are apart"},
        {"aabb", "return true", "return a.left >= 0", "These overlap"},
        {"aabb", "return true",
         "return a.left <= b.left || a.right >= b.right || a.top <= b.top || a.bottom >= b.bottom",
         "These overlap"},
        {"circles", "a.radius + b.radius", "2 * a.radius", "These overlap"},
        {"circles", "sqrt(dx * dx + dy * dy)", "fmax(fabs(dx), fabs(dy))", "These are apart"},
        {"circles", "return distance", "return distance > 0 && distance", "These overlap"},
        {"circles", "distance <", "distance >", "These overlap"},
        {"circles", "return distance < a.radius + b.radius",
         "bool hit; if (distance < a.radius + b.radius) hit = true; return hit", "These are apart"},
        {"circles", "a.radius + b.radius", "1.01 * (a.radius + b.radius)", "These are apart"},
        {"circle-box", "hypot(c.x - x, c.y - y)", "fmax(fabs(c.x - x), fabs(c.y - y))", "These are apart"},
        {"circle-box", "return distance", "return distance > 0 && distance", "These overlap"},
        {"pairs", "j = i + 1", "j = i", "too many"},
        {"pairs", "j = i + 1", "j = 0", "too many"},
        {"pairs", "j < count", "j < count - 1", "too few"},
        {"pairs", "j < count", "j <= count", "too many"},
        {"pairs", "pairs++;", "{ pairs++; break; }", "too few"},
        {"pairs", "int pairs = 0", "static int pairs = 0", "The same case passes when it is tried alone."},
        {"bounce", "approach <= 0", "0", "These are not approaching"},
        {"bounce", "approach <= 0", "approach > 0", "These are not approaching"},
        {"bounce", "(1 + restitution)", "2", "too strong"},
        {"bounce", "(1 + restitution)", "(3 + restitution)", "The energy grows"},
        {"bounce", "impulse * nx / b->mass", "impulse * nx / a->mass", "The total momentum changes"},
        {"bounce", "b->vy += impulse", "b->vy -= impulse", "The energy grows"},
        {"time-of-impact", "-b - sqrt", "-b + sqrt", "too late"},
        {"time-of-impact", "b >= 0", "b == 0", "These never meet"},
        {"time-of-impact", "if (b >= 0)", "if (a == 0) return b / a; if (b >= 0)", "not a number"},
        {"time-of-impact", "fmax(time, 0)", "time < 1 ? time : INFINITY", "gives no time to come"},
        {"time-of-impact", "fmax(time, 0)", "time + 1", "too late"},
        {"swept-aabb", "? last_entry :", "? last_entry - 0.001 :", "too early"},
        {"swept-aabb", "near >= 0 || far <= 0", "0", "would not hit the wall"},
        {"swept-aabb", "fmin(near / move[axis], far / move[axis])", "near / move[axis]",
         "lets the box into the wall"},
        {"swept-aabb", "last_entry < first_exit ?", "last_entry < 1 && first_exit > 0 ?",
         "would not hit the wall"},
        {"separating-axis", "edge < a->count + b->count", "edge < a->count", "too large"},
        {"separating-axis", "int edge = 0", "int edge = a->count", "too large"},
        {"separating-axis", "int to =", "if (from + 1 == p->count) continue; int to =", "too large"},
        {"separating-axis", "least = fmin(least, overlap)", "least = overlap", "too large"}};
    for (int i = 0; i < (int)COUNT_OF(bugs); i++) {
        start_from_listing(bugs[i].name);
        replace(bugs[i].old, bugs[i].new);
        judge_code();
        assert_outcome(OUTCOME_WRONG);
        assert_contains(stated("hint").text, bugs[i].hint);
        check_hint(exercise_named(bugs[i].name), &verdict.smallest);
        assert_fit_for_paper(strstr(bugs[i].new, "1.01") ? 40 : 8);
    }
}

TEST(right_code_passes_in_any_fair_form) {
    static const char *const forms[][2] = {
        {"bool circles_hit", "static int circles_hit"},
        {"bool circles_hit", "inline bool circles_hit"},
        {"bool circles_hit",
         "double y1, read, write, time; int main(void) { for (;;) {} }\nbool circles_hit"},
        {"bool circles_hit",
         "#define count 3\n#define in 1\n#define BOX 2\n#define double float\nbool circles_hit"},
        {"bool circles_hit", "#if 0\nbool boxes_hit(int a) { return a; }\n#endif\n"
                             "const char *s = \"bounce(a) {\"; /* bounce(a) { */ bool circles_hit"},
        {"double dx", "int n = M_PI; scanf(\"%d\", &n); puts(\"hello\"); double dx"},
        {"double dx", "*(char *)__builtin_malloc(60000) = 0; double dx"},
        {"typedef struct {\n    double x, y, radius;\n} Circle;\n\nbool circles_hit(Circle a, Circle b)",
         "struct Circle { double x, y, radius; }; bool circles_hit(struct Circle a, struct Circle b)"},
        {"double x, y, radius", "int x, y, radius"},
        {"distance < a", "distance <= 1e-3 + a"}};
    for (int i = 0; i < (int)COUNT_OF(forms); i++) {
        start_from_listing("circles");
        replace("<math.h>", "<math.h>\n#include <stdio.h>");
        replace(forms[i][0], forms[i][1]);
        judge_code();
        assert_outcome(OUTCOME_RIGHT);
    }
}

TEST(whatever_the_code_does_ends_in_a_verdict_with_the_input_that_caused_it) {
    static const struct {
        const char *error;
        Outcome outcome;
        const char *hint, *printed;
    } errors[] = {
        {"printf(\"last words\"); *(volatile int *)0 = 1;", OUTCOME_CRASHED, "null pointer", "last words"},
        {"exit(3);", OUTCOME_CRASHED, "status 3", ""},
        {"exit(0);", OUTCOME_CRASHED, "status 0", ""},
        {"abort();", OUTCOME_CRASHED, "aborts", ""},
        {"time_of_impact(p, q);", OUTCOME_CRASHED, "recursion", ""},
        {"for (;;) *(char *)malloc(1 << 20) = 1;", OUTCOME_CRASHED, "256 MiB", ""},
        {"for (;;) puts(\"\\xFF more\");", OUTCOME_HUNG, "never ends", "? more\n? more\n"},
        {"return NAN;", OUTCOME_WRONG, "not a number", ""}};
    for (int i = 0; i < (int)COUNT_OF(errors); i++) {
        char planted[160];
        snprintf(planted, sizeof planted, "if (p.x < -5) { %s } double dx", errors[i].error);
        start_from_listing("time-of-impact");
        replace("<math.h>", "<math.h>\n#include <stdio.h>\n#include <stdlib.h>");
        replace("double dx", planted);
        judge_code();
        assert_outcome(errors[i].outcome);
        assert_between(verdict.smallest.input.at[0].n[0], -LARGEST_NUMBER, -5.25);
        assert_contains(stated("hint").text, errors[i].hint);
        assert_contains(verdict.printed.text, errors[i].printed);
        if (verdict.outcome != OUTCOME_WRONG) /* the survey stops at the first hang, or the fortieth crash */
            assert_int_equal(verdict.failures, verdict.outcome == OUTCOME_HUNG ? 1 : 40);
    }
}

TEST(a_function_that_does_not_fit_is_shown_the_one_expected) {
    static const char *const misfits[][4] = {
        {"aabb", "Box a, Box b) {", "Box a, Box b, int more) {", "bool boxes_hit(Box a, Box b)"},
        {"aabb", "left", "west", "double left, top, right, bottom;"},
        {"pairs", "count_pairs", "count_hits", "double penetration_depth(const Polygon *a"},
        {"swept-aabb", "const double move", "const int move", "const double move[2]"},
        {"swept-aabb", "double swept_aabb", "int swept_aabb", "double swept_aabb("},
        {"separating-axis", "[16]", "[8]", "double x[16], y[16];"},
        {"circles", "sqrt(", "root(", "root"},
        {"circles", "b.y - a.y;", "b.y - a.y", "mine.c:1"}};
    for (int i = 0; i < (int)COUNT_OF(misfits); i++) {
        start_from_listing(misfits[i][0]);
        replace(misfits[i][1], misfits[i][2]);
        judge_code();
        assert_outcome(i < 6 ? OUTCOME_NO_FUNCTION : OUTCOME_DOES_NOT_COMPILE);
        assert_contains(verdict.build.messages.text, misfits[i][3]);
        if (i < 6) /* and only where no function is known are the others shown too */
            assert_int_equal(strstr(verdict.build.messages.text, "void bounce") != NULL, i == 2);
        assert_string_not_equal(stated("hint").text, "");
    }
}

TEST(of_several_functions_the_last_exercise_is_tried_unless_another_is_named) {
    start_from_listing("pairs");
    replace("int count_pairs", "int circles_hit(Circle a, Circle b) { return a.x < b.x; }\nint count_pairs");
    judge_code();
    assert_outcome(OUTCOME_RIGHT);
    assert_contains(verdict.build.messages.text, "--exercise circles --function circles_hit\n");
    judge_file("mine.c", code, "circles", NULL);
    assert_outcome(OUTCOME_WRONG);
    judge_file("mine.c", code, "bounce", NULL);
    assert_outcome(OUTCOME_NO_FUNCTION);
    assert_contains(verdict.build.messages.text, "void bounce(Ball *a");
}

TEST(a_file_that_cannot_be_written_for_the_compiler_is_not_the_learners_fault) {
    start_from_listing("circles");
    judge_code();
    const Path blocked = temporary_file("source.c");
    assert_int_equal(remove(blocked.text), 0);
    assert_int_equal(mkdir(blocked.text, 0700), 0);
    judge_code();
    assert_int_equal(remove(blocked.text), 0);
    assert_outcome(OUTCOME_NONE);
    assert_contains(verdict.remark.text, temporary_file("").text);
}

TEST(a_verdict_does_not_depend_on_the_exercise_that_was_tried_before) {
    int failures[2];
    for (int i = 0; i < 2; i++) {
        start_from_listing(i ? "time-of-impact" : "swept-aabb");
        judge_code();
        start_from_listing("circles");
        replace("distance <", "distance >");
        judge_code();
        failures[i] = verdict.failures;
    }
    assert_int_equal(failures[0], CASE_COUNT);
    assert_int_equal(failures[1], CASE_COUNT);
}

TEST(a_case_whose_program_has_gone_does_not_keep_its_last_answer) {
    start_from_listing("circles");
    judge_code();
    assert_int_equal(verdict.smallest.outcome, OUTCOME_RIGHT);
    system_remove(temporary_file("program").text);
    run_alone(&verdict.build, &verdict.smallest, CALL_TIMEOUT, &verdict.printed);
    assert_int_equal(verdict.smallest.outcome, OUTCOME_NONE);
}
