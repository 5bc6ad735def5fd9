/* Shrinking. The function always says no, so a made-up exercise decides what fails by what it calls right. */
#include "verdicts.h"

#include "exercises/runner.h"
#include "exercises/shrink.h"

static bool (*fails)(const Input *input);

static void solve(Case *c) {
    c->judged = true;
    c->right.n[0] = fails(&c->input);
}

static Exercise made_up = {.result = RESULT_TRUTH, .solve = solve};
static Case smallest;

static const Input *shrunk(Input input, bool (*failing)(const Input *input), bool takes_array) {
    if (!verdict.build.toolchain)
        judge_file("no.c",
                   "typedef struct { double x, y, radius; } Circle;"
                   "int circles_hit(Circle a, Circle b) { return 0; }",
                   NULL, NULL);
    assert_int_equal(verdict.build.outcome, OUTCOME_RIGHT);
    made_up.takes_array = takes_array;
    verdict.build.reading = (Reading){&made_up}; /* which passes no arguments */
    fails = failing;
    assert_true(fails(&input));
    smallest = (Case){input, .outcome = OUTCOME_WRONG};
    shrink(&verdict.build, &smallest, 600);
    child_end();
    return &smallest.input;
}

static double size_of(Input input) {
    return size_of_input(&input);
}

static void assert_each_is_harder(const Input *inputs, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (size_of(inputs[i - 1]) >= size_of(inputs[i]))
            fail_msg("input %zu is no harder than the one before", i);
}

TEST(small_comes_before_large_then_negative_then_more_numbers_then_halves_then_quarters) {
    const Input inputs[] = {INPUT(CIRCLE(0, 0, 1)),
                            INPUT(CIRCLE(1, 0, 1)),
                            INPUT(CIRCLE(9, 0, 1)),
                            INPUT(CIRCLE(-1, 0, 1)),
                            INPUT(CIRCLE(-9, 0, 1)),
                            INPUT(CIRCLE(99, 0, 1)),
                            INPUT(CIRCLE(0, 0, 1), CIRCLE(0, 0, 1)),
                            INPUT(CIRCLE(0.5, 0, 1)),
                            INPUT(CIRCLE(9.5, 0, 1)),
                            INPUT(CIRCLE(0.25, 0, 1))};
    assert_each_is_harder(inputs, COUNT_OF(inputs));
    const Input restitutions[] = {INPUT(RESTITUTION(1)), INPUT(RESTITUTION(0)), INPUT(RESTITUTION(0.5)),
                                  INPUT(RESTITUTION(0.75)), INPUT(RESTITUTION(0.25))};
    assert_each_is_harder(restitutions, COUNT_OF(restitutions));
}

TEST(sides_in_line_count_against_two_boxes_and_nothing_else) {
    const Argument box = BOX(0, 10, 4, 14);
    double clear = size_of(INPUT(box, BOX(10, 0, 14, 4))); /* an x that equals a y is no coincidence */
    assert_near(size_of(INPUT(box, BOX(4, 1, 20, 3))), clear + 8, 0);
    assert_near(size_of(INPUT(box, BOX(1, 1, 16, 10))), clear + 8, 0);
    assert_near(size_of(INPUT(box, CIRCLE(0, 10, 1))), size_of(INPUT(box, CIRCLE(1, 9, 1))), 0);
    assert_near(size_of(INPUT(CIRCLE(0, 10, 1), box)), size_of(INPUT(CIRCLE(1, 9, 1), box)), 0);
}

static bool always(const Input *input) {
    (void)input;
    return true;
}

static bool has_a_large_circle(const Input *input) {
    bool large = false;
    for (int i = 0; i < input->count; i++)
        large = large || input->at[i].n[2] >= 7;
    return large;
}

static bool has_the_marked_corner(const Input *input) {
    bool marked = false;
    for (int i = 0; i < input->at->count; i += 2)
        marked = marked || (input->at->n[i] == 30 && input->at->n[i + 1] == 10);
    return marked;
}

TEST(whatever_does_not_matter_goes) {
    assert_input(shrunk(INPUT(HEAVY_BALL(-31.25, 17.5, -9, 40, 12.75, 8), RESTITUTION(0.25)), always, false),
                 HEAVY_BALL(0, 0, 0, 0, 1, 1), RESTITUTION(1));
    assert_input(shrunk(INPUT(CIRCLE(5, 5, 1), CIRCLE(-20, 8.5, 30), CIRCLE(9, 9, 2), CIRCLE(3, 4, 5)),
                        has_a_large_circle, true),
                 CIRCLE(0, 0, 7));
    const Input *input =
        shrunk(INPUT(POLYGON(0, 10, 10, 0, 20, 0, 30, 10, 20, 20, 10, 20)), has_the_marked_corner, false);
    assert_true(input->at->count == 6);
    assert_true(has_the_marked_corner(input));
    assert_true(is_well_formed(input));
}

/* Each of these holds several numbers together, so that none of them can change alone. */

static bool is_in_proportion(const Input *input) {
    const double *n = input->at->n;
    return n[0] == 3 * n[2] && n[1] == 5 * n[2];
}

static bool is_shifted_by_a_fixed_step(const Input *input) {
    const double *a = input->at[0].n;
    const double *b = input->at[1].n;
    return b[0] - a[0] == 3 && b[1] - a[1] == 5 && a[0] >= 0 && a[1] >= 0;
}

static bool keeps_its_size(const Input *input) {
    const double *n = input->at[1].n;
    return n[2] - n[0] == 3 && n[3] - n[1] == 5 && input->at[0].n[0] == 50 && input->at[0].n[1] == 60;
}

static bool is_beyond_a_fixed_circle(const Input *input) {
    const Argument *at = input->at;
    return at[0].n[0] == 10 && at[1].n[0] > 10 && at[2].n[0] == at[1].n[0] + 3;
}

TEST(numbers_that_belong_together_are_scaled_or_moved_together) {
    assert_input(shrunk(INPUT(CIRCLE(48, 80, 16)), is_in_proportion, false), CIRCLE(3, 5, 1));
    assert_input(shrunk(INPUT(CIRCLE(0.75, 1.25, 0.25)), is_in_proportion, false), CIRCLE(3, 5, 1));
    assert_input(
        shrunk(INPUT(CIRCLE(40.25, 70.5, 1), CIRCLE(43.25, 75.5, 1)), is_shifted_by_a_fixed_step, false),
        CIRCLE(0, 0, 1), CIRCLE(3, 5, 1));
    assert_input(shrunk(INPUT(CIRCLE(50, 60, 1), BOX(-40.25, 20.75, -37.25, 25.75)), keeps_its_size, false),
                 CIRCLE(50, 60, 1), BOX(0, 0, 3, 5));
    assert_input(
        shrunk(INPUT(CIRCLE(10, 0, 1), CIRCLE(30, 0, 1), CIRCLE(33, 0, 1)), is_beyond_a_fixed_circle, false),
        CIRCLE(10, 0, 1), CIRCLE(11, 0, 1), CIRCLE(14, 0, 1));
}

static bool has_awkward_speeds(const Input *input) {
    const double *n = input->at->n;
    return n[2] <= -20 && fabs(n[3]) == 9 && n[4] > 6 && n[4] < 7;
}

TEST(a_number_alone_loses_its_sign_its_size_and_its_quarter_as_far_as_it_can) {
    assert_input(shrunk(INPUT(BALL(0, 0, -27, -9, 6.25)), has_awkward_speeds, false),
                 BALL(0, 0, -20, 9, 6.5));
}

TEST(with_no_time_nothing_is_tried) {
    shrunk(INPUT(CIRCLE(0, 0, 1)), always, false);
    smallest.input = INPUT(CIRCLE(8, 8, 8));
    shrink(&verdict.build, &smallest, 0);
    assert_input(&smallest.input, CIRCLE(8, 8, 8));
}
