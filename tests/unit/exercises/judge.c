/* The judge: right code in any fair form passes, and a bug planted in a listing is found, shrunk and named.
 */
#include "labs.h"

#include "exercises/generate.h"
#include "exercises/report.h"

#include <sys/stat.h>

static Verdict verdict;
static char code[8192];

static void judge_code(const char *source, const char *wanted) {
    Phrase problem;
    assert_true(temporary_folder_open(&problem));
    judge(&(Submission){"mine.c", source, wanted ? exercise_named(wanted) : NULL}, &verdict);
    temporary_folder_close();
}

static void start_from_listing(const char *name) {
    const Listing *listing = exercise_named(name)->listing;
    for (int i = 0, used = 0; i < listing->line_count; i++)
        used += snprintf(code + used, sizeof code - (size_t)used, "%s\n", listing->lines[i]);
}

/* Everywhere, and at least once. */
static void replace(const char *old, const char *new) {
    assert_contains(code, old);
    for (char *at = code; (at = strstr(at, old)); at += strlen(new)) {
        memmove(at + strlen(new), at + strlen(old), strlen(at + strlen(old)) + 1);
        memcpy(at, new, strlen(new)); /* NOLINT(bugprone-not-null-terminated-result): the rest follows it */
    }
}

static void assert_outcome(Outcome outcome) {
    if (verdict.outcome == outcome)
        return;
    write_report(&verdict, stderr);
    fail_msg("the outcome is %d, not %d, for:\n%s", verdict.outcome, outcome, code);
}

static void assert_fit_for_paper(double largest) {
    const Input *input = &verdict.smallest.input;
    assert_true(verdict.smallest.judged);
    assert_true(verdict.smallest.outcome == verdict.outcome);
    for (const Argument *a = input->at; a < input->at + input->count; a++)
        for (int i = 0; i < a->count; i++)
            if (fabs(a->n[i]) > largest || 4 * a->n[i] != round(4 * a->n[i]))
                fail_msg("%s", say_argument(verdict.build.exercise, input, (int)(a - input->at)).text);
}

TEST(each_listing_is_right_in_doubles_and_in_floats_and_each_starter_is_wrong) {
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        start_from_listing(exercises[i]->listing->name);
        judge_code(code, NULL);
        assert_outcome(OUTCOME_RIGHT);
        assert_ptr_equal(verdict.build.exercise, exercises[i]);
        assert_string_equal(verdict.build.messages.text, "");
        replace("double", "float");
        judge_code(code, NULL);
        assert_outcome(OUTCOME_RIGHT);

        FILE *file = tmpfile();
        assert_non_null(file);
        write_starter(exercises[i], file);
        rewind(file);
        code[fread(code, 1, sizeof code - 1, file)] = '\0';
        fclose(file);
        judge_code(code, NULL);
        assert_outcome(OUTCOME_WRONG);
        assert_string_equal(verdict.build.messages.text, "");
    }
}

TEST(a_bug_planted_in_a_listing_is_found_shrunk_and_named) {
    static const struct {
        const char *name, *old, *new;
        const char *hint;
    } bugs[] = {
        {"aabb", "b.top > a.bottom", "false", "one shape is over the other, with a gap along y alone"},
        {"aabb", "a.left > b.right", "a.right > b.right", "it misses shapes that overlap"},
        {"aabb", "double left", "int left", "a number is a fraction"},
        {"aabb", "return true", "return a.left >= 0", "a place is negative"},
        {"aabb", "return true",
         "return a.left <= b.left || a.right >= b.right || a.top <= b.top || a.bottom >= b.bottom",
         "one shape is inside the other"},
        {"circles", "a.radius + b.radius", "2 * a.radius", "the two differ in size"},
        {"circles", "sqrt(dx * dx + dy * dy)", "fmax(fabs(dx), fabs(dy))",
         "the circles are apart, but the squares around them meet"},
        {"circles", "return distance", "return distance > 0 && distance", "two centres are the same"},
        {"circles", "distance <", "distance >", "It gives the opposite answer every time."},
        {"circles", "return distance < a.radius + b.radius",
         "bool hit; if (distance < a.radius + b.radius) hit = true; return hit",
         "It gives the same answer, whatever it is asked."},
        {"circles", "a.radius + b.radius", "1.01 * (a.radius + b.radius)",
         "it finds a hit between shapes that are apart"},
        {"circle-box", "hypot(c.x - x, c.y - y)", "fmax(fabs(c.x - x), fabs(c.y - y))",
         "the circle's centre is off a corner of the box"},
        {"circle-box", "return distance", "return distance > 0 && distance",
         "the circle's centre is inside the box"},
        {"pairs", "j = i + 1", "j = i",
         "it counts one too many for each circle, as if that met itself, or one past the end"},
        {"pairs", "j = i + 1", "j = 0", "each pair is counted twice, and each circle with itself"},
        {"pairs", "j < count", "j < count - 1", "the last circle overlaps another"},
        {"pairs", "j < count", "j <= count",
         "it counts one too many for each circle, as if that met itself, or one past the end"},
        {"pairs", "pairs++;", "{ pairs++; break; }", "one circle overlaps several"},
        {"pairs", "int pairs = 0", "static int pairs = 0",
         "The same case passes when it is tried alone. Look for a static or global variable, one that is "
         "never set, or memory that is never freed."},
        {"bounce", "approach <= 0", "0", "parting balls are turned back"},
        {"bounce", "approach <= 0", "approach > 0",
         "approaching balls are left alone or parting ones turned back, as if that test were the wrong way "
         "round"},
        {"bounce", "(1 + restitution)", "2", "the restitution is less than 1"},
        {"bounce", "(1 + restitution)", "(3 + restitution)", "the energy grows"},
        {"bounce", "impulse * nx / b->mass", "impulse * nx / a->mass", "the masses differ"},
        {"bounce", "b->vy += impulse", "b->vy -= impulse", "the total momentum changes"},
        {"time-of-impact", "-b - sqrt", "-b + sqrt",
         "it gives the time at which the balls would come apart again"},
        {"time-of-impact", "b >= 0", "b == 0", "the balls are moving apart"},
        {"time-of-impact", "if (b >= 0)", "if (a == 0) return b / a; if (b >= 0)",
         "the two velocities are equal"},
        {"time-of-impact", "fmax(time, 0)", "time < 1 ? time : INFINITY",
         "the balls meet at a time of 1 or more"},
        {"time-of-impact", "fmax(time, 0)", "time + 1", "the hit comes too late"},
        {"swept-aabb", "? last_entry :", "? last_entry - 0.001 :",
         "the answer is only slightly out, as a rough constant or an added margin would make it"},
        {"swept-aabb", "near >= 0 || far <= 0", "0", "the move is zero along an axis"},
        {"swept-aabb", "fmin(near / move[axis], far / move[axis])", "near / move[axis]",
         "the move is negative along an axis"},
        {"swept-aabb", "last_entry < first_exit ?", "last_entry < 1 && first_exit > 0 ?",
         "the box slants past a corner of the wall"},
        {"separating-axis", "edge < a->count + b->count", "edge < a->count",
         "an edge of b decides the answer"},
        {"separating-axis", "int edge = 0", "int edge = a->count", "an edge of a decides the answer"},
        {"separating-axis", "int to =", "if (from + 1 == p->count) continue; int to =",
         "the edge from the last corner back to the first decides the answer"},
        {"separating-axis", "least = fmin(least, overlap)", "least = overlap", "the depth is too large"}};
    for (int i = 0; i < (int)COUNT_OF(bugs); i++) {
        start_from_listing(bugs[i].name);
        replace(bugs[i].old, bugs[i].new);
        judge_code(code, NULL);
        assert_outcome(OUTCOME_WRONG);
        assert_contains(verdict.hint.text, bugs[i].hint);
        assert_fit_for_paper(strstr(bugs[i].new, "1.01") ? 40 : 8);
    }
}

TEST(the_sample_submissions_get_their_verdicts) {
    static const char *const names[] = {"", "right", "wrong", "crashed", "hung", "does-not-compile"};
    json_t *rows = load_json("submissions.json", &(Phrase){""});
    assert_int_equal(json_array_size(rows), 13);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        judge_code(json_string_value(json_object_get(row, "source")), NULL);
        assert_string_equal(names[verdict.outcome], json_string_value(json_object_get(row, "verdict")));
        assert_ptr_equal(verdict.build.exercise,
                         exercise_named(json_string_value(json_object_get(row, "exercise"))));
        if (has_failing_case(&verdict))
            assert_fit_for_paper(8);
    }
    json_decref(rows);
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
        {"distance < a", "distance <= 1e-3 + a"}};
    for (int i = 0; i < (int)COUNT_OF(forms); i++) {
        start_from_listing("circles");
        replace("<math.h>", "<math.h>\n#include <stdio.h>");
        replace(forms[i][0], forms[i][1]);
        judge_code(code, NULL);
        assert_outcome(OUTCOME_RIGHT);
    }
}

TEST(whatever_the_code_does_ends_in_a_verdict_with_the_input_that_caused_it) {
    static const struct {
        const char *mishap;
        Outcome outcome;
        const char *hint, *printed;
    } mishaps[] = {
        {"printf(\"last words\"); *(volatile int *)0 = 1;", OUTCOME_CRASHED, "null pointer", "last words"},
        {"exit(3);", OUTCOME_CRASHED, "status 3", ""},
        {"exit(0);", OUTCOME_CRASHED, "status 0", ""},
        {"abort();", OUTCOME_CRASHED, "aborts", ""},
        {"time_of_impact(p, q);", OUTCOME_CRASHED, "recursion", ""},
        {"for (;;) *(char *)malloc(1 << 20) = 1;", OUTCOME_CRASHED, "256 MiB", ""},
        {"for (;;) puts(\"\\xFF more\");", OUTCOME_HUNG, "never ends", "? more\n? more\n"},
        {"return NAN;", OUTCOME_WRONG, "NAN", ""}};
    for (int i = 0; i < (int)COUNT_OF(mishaps); i++) {
        char planted[160];
        snprintf(planted, sizeof planted, "if (p.x < -5) { %s } double dx", mishaps[i].mishap);
        start_from_listing("time-of-impact");
        replace("<math.h>", "<math.h>\n#include <stdio.h>\n#include <stdlib.h>");
        replace("double dx", planted);
        judge_code(code, NULL);
        assert_outcome(mishaps[i].outcome);
        assert_between(verdict.smallest.input.at[0].n[0], -LARGEST_NUMBER, -5.25);
        assert_contains(verdict.hint.text, mishaps[i].hint);
        assert_contains(verdict.printed.text, mishaps[i].printed);
        if (verdict.outcome != OUTCOME_WRONG) /* the survey stops at the first hang, or the fortieth crash */
            assert_int_equal(verdict.failures, verdict.outcome == OUTCOME_HUNG ? 1 : 40);
    }
}

TEST(a_function_that_does_not_fit_is_shown_the_one_expected) {
    static const char *const misfits[][4] = {
        {"aabb", "Box a, Box b) {", "Box a, Box b, int more) {", "bool boxes_hit(Box a, Box b)"},
        {"aabb", "left", "x", "double left, top, right, bottom;"},
        {"aabb", "boxes_hit", "box_hit", "double penetration_depth(const Polygon *a"},
        {"swept-aabb", "const double move", "const int move", "const double move[2]"},
        {"swept-aabb", "double swept_aabb", "int swept_aabb", "double swept_aabb("},
        {"separating-axis", "[16]", "[8]", "double x[16], y[16];"},
        {"circles", "sqrt(", "root(", "root"},
        {"circles", "b.y - a.y;", "b.y - a.y", "mine.c:1"}};
    for (int i = 0; i < (int)COUNT_OF(misfits); i++) {
        start_from_listing(misfits[i][0]);
        replace(misfits[i][1], misfits[i][2]);
        judge_code(code, NULL);
        assert_outcome(OUTCOME_DOES_NOT_COMPILE);
        assert_contains(verdict.build.messages.text, misfits[i][3]);
        if (i < 6) /* and only where no function is known are the others shown too */
            assert_int_equal(strstr(verdict.build.messages.text, "count_pairs") != NULL, i == 2);
        assert_string_not_equal(verdict.hint.text, "");
    }
}

TEST(of_several_functions_the_last_exercise_is_tried_unless_another_is_named) {
    start_from_listing("pairs");
    replace("int count_pairs", "int circles_hit(Circle a, Circle b) { return a.x < b.x; }\nint count_pairs");
    judge_code(code, NULL);
    assert_outcome(OUTCOME_RIGHT);
    assert_contains(verdict.build.messages.text, "circles, pairs");
    judge_code(code, "circles");
    assert_outcome(OUTCOME_WRONG);
    judge_code(code, "bounce");
    assert_contains(verdict.build.messages.text, "void bounce(Ball *a");
}

/* Each call with a fraction takes a third of a second, and is wrong. */
TEST(a_slow_function_gets_few_cases_but_hard_ones_among_them) {
    start_from_listing("circles");
    replace("<math.h>", "<math.h>\n#include <unistd.h>");
    replace(
        "return distance",
        "if (a.x != floor(a.x) && !usleep(300000)) return distance > a.radius + b.radius; return distance");
    judge_code(code, NULL);
    assert_outcome(OUTCOME_WRONG);
    assert_in_range(verdict.failures, 1, 5);
    assert_null(strstr(verdict.hint.text,
                       "The same case passes when it is tried alone. Look for a static or global "
                       "variable, one that is never set, or memory that is never freed."));
}

TEST(a_verdict_counts_every_failure_and_a_right_one_shows_the_example_and_minds_the_warnings) {
    static Case c;
    int negatives = 0;
    for (int number = 0; number < CASE_COUNT; number++) {
        generate_case(exercise_named("circles"), number, &c);
        negatives += c.hit && c.input.at[0].n[0] < 0;
    }
    start_from_listing("circles");
    replace("return distance", "return a.x >= 0 && distance");
    judge_code(code, NULL);
    assert_true(verdict.tried == CASE_COUNT);
    assert_true(verdict.failures == negatives);
    assert_false(child_started());
    replace("return a.x >= 0 &&", "int unused; __builtin_printf(\"%g\", a.x); return");
    judge_code(code, NULL);
    assert_outcome(OUTCOME_RIGHT);
    assert_string_equal(
        verdict.hint.text,
        "Read the compiler's warnings all the same. Code with a missing return, say, can pass by luck.");
    assert_string_equal(verdict.printed.text, "3\n");
    assert_false(child_started());
}

TEST(a_file_that_cannot_be_written_for_the_compiler_is_not_the_learners_fault) {
    Phrase problem;
    start_from_listing("circles");
    assert_true(temporary_folder_open(&problem));
    Path blocked = temporary_file("carom-own.c");
    Path folder_of_work = temporary_file("");
    assert_int_equal(mkdir(blocked.text, 0700), 0);
    judge(&(Submission){"mine.c", code, NULL}, &verdict);
    assert_int_equal(remove(blocked.text), 0);
    temporary_folder_close();
    assert_int_equal(verdict.build.outcome, OUTCOME_NONE);
    assert_contains(verdict.build.problem.text, folder_of_work.text);
}
