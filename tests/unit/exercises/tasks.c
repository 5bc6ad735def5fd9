/* What each exercise notes of a case: how its answer is wrong, and what its input is like. Every case here
 * was worked out on paper, and lists all the traits that it has. */
#include "arguments.h"

#include "exercises/hint.h"

enum { COMMON_SYMPTOMS = 4 }; /* which come before an exercise's own */

static Tally tally;

static void note(const char *exercise, Input input, Answer got) {
    Case c = solved(exercise, input);
    c.got = got;
    c.outcome = OUTCOME_WRONG;
    tally = (Tally){.failure = OUTCOME_RIGHT};
    tally_case(&tally, exercise_named(exercise), &c);
}

static void note_number(const char *exercise, Input input, double got) {
    note(exercise, input, (Answer){{got}});
}

static int place_of(const char *words) {
    int i = 0;
    while (i < tally.trait_count && strcmp(tally.traits[i].words, words) != 0)
        i++;
    return i;
}

static void check_traits(int from, int to, const char *const *wanted, int line) {
    for (int i = from; i < to; i++) {
        if (tally.traits[i].failures == 0)
            continue;
        _assert_string_equal(tally.traits[i].words, *wanted ? *wanted : "no more traits", __FILE__, line);
        if (*wanted)
            wanted++;
    }
    _assert_string_equal("no more traits", *wanted ? *wanted : "no more traits", __FILE__, line);
}

#define TRAITS(from, to, ...) check_traits(from, to, (const char *const[]){__VA_ARGS__, NULL}, __LINE__)
#define assert_common(...) TRAITS(0, COMMON_SYMPTOMS, __VA_ARGS__)
#define assert_own(...)                                                                                      \
    TRAITS(COMMON_SYMPTOMS,                                                                                  \
           min_int(place_of("one shape is inside the other"), place_of("a place is negative")), __VA_ARGS__)
#define assert_shared(...) TRAITS(place_of("one shape is inside the other"), tally.trait_count, __VA_ARGS__)

TEST(any_two_shapes_are_told_by_where_they_lie_and_by_their_numbers) {
    const Argument b = BOX(10, 20, 14, 26);
    note_number("aabb", INPUT(b, b), 0);
    assert_shared("one shape is inside the other", "two centres are the same");
    note_number("aabb", INPUT(BOX(11, 21, 12, 22), b), 0);
    assert_shared("one shape is inside the other", "the first shape is to the left of the other",
                  "the first shape is above the other", "the two differ in size");
    note_number("aabb", INPUT(b, BOX(11, 21, 12, 22)), 0);
    assert_shared("one shape is inside the other", "the first shape is to the right of the other",
                  "the first shape is below the other", "the two differ in size");
    note_number("aabb", INPUT(BOX(-1, 20, 4, 26), b), 0);
    assert_shared("the first shape is to the left of the other",
                  "the shapes are side by side, with a gap along x alone", "the two differ in size",
                  "a place is negative");
    note_number("aabb", INPUT(BOX(10, 30, 14, 36.5), b), 0);
    assert_shared("the first shape is below the other",
                  "one shape is over the other, with a gap along y alone", "the two differ in size",
                  "a number is a fraction");
    note_number("aabb", INPUT(BOX(20, 1, 24, 7), b), 0);
    assert_shared("the first shape is to the right of the other", "the first shape is above the other");
    note_number("circles", INPUT(CIRCLE(12, 10, 2), CIRCLE(10, 10, 3)), 0);
    assert_shared("the first shape is to the right of the other", "the two differ in size");
    note_number("circle-box", INPUT(CIRCLE(12, 22, 1), b), 0);
    assert_shared("one shape is inside the other", "the first shape is above the other",
                  "the two differ in size");
    note_number("time-of-impact", INPUT(BALL(9, 5, -1, -1, 1), BALL(5, 5, 0, 0, 1)), 0);
    assert_shared("the first shape is to the right of the other",
                  "the shapes are side by side, with a gap along x alone");
}

TEST(any_answer_may_be_nan_or_slightly_out_and_a_yes_or_no_false_or_missed) {
    note_number("aabb", INPUT(BOX(0, 0, 1, 1), BOX(2, 2, 3, 3)), 1);
    assert_common("it finds a hit between shapes that are apart");
    note_number("aabb", INPUT(BOX(0, 0, 3, 3), BOX(2, 2, 4, 4)), 0);
    assert_common("it misses shapes that overlap");
    const Input sweep = INPUT(MIN_MAX(0, 0, 2, 2), MOVE(8, 0), MIN_MAX(6, -4, 8, 4));
    note_number("swept-aabb", sweep, 0.501);
    assert_common("the answer is only slightly out, as a rough constant or an added margin would make it");
    note_number("swept-aabb", sweep, 0.51);
    assert_common(NULL);
    assert_shared("the first shape is to the left of the other", "the first shape is below the other",
                  "the shapes are side by side, with a gap along x alone", "the two differ in size",
                  "a place is negative");
    for (int i = 0; i < 4; i++) {
        Answer got = {{0}};
        got.n[i] = NAN;
        note("bounce", exercise_named("bounce")->example, got);
        assert_common("the answer is NAN, which 0 / 0 or the root of a negative number gives");
    }
}

TEST(boxes_are_told_by_their_corners) {
    note_number("aabb", INPUT(BOX(0, 2, 6, 4), BOX(2, 0, 4, 6)), 0);
    assert_own("the boxes make a cross, with no corner of either inside the other",
               "no corner of a is inside b", "no corner of b is inside a");
    note_number("aabb", INPUT(BOX(0, 0, 6, 6), BOX(2, 2, 8, 4)), 0);
    assert_own("no corner of a is inside b");
    note_number("aabb", INPUT(BOX(2, 2, 8, 4), BOX(0, 0, 6, 6)), 0);
    assert_own("no corner of b is inside a");
    note_number("aabb", INPUT(BOX(0, 0, 4, 4), BOX(2, 2, 6, 6)), 0);
    assert_own(NULL);
    note_number("aabb", INPUT(BOX(0, 0, 2, 2), BOX(5, 0, 7, 3)), 1);
    assert_own("the boxes have the same left, top, right or bottom");
}

TEST(circles_are_told_by_the_line_between_them) {
    const Argument a = CIRCLE(10, 20, 2);
    note_number("circles", INPUT(a, CIRCLE(14, 24, 3)), 1);
    assert_own("the circles are apart, but the squares around them meet",
               "the centres differ in both x and y");
    note_number("circles", INPUT(a, CIRCLE(14, 20, 3)), 0);
    assert_own("neither centre is inside the other circle");
    note_number("circles", INPUT(a, CIRCLE(11, 21, 3)), 0);
    assert_own("the centres differ in both x and y");
    note_number("circles", INPUT(a, CIRCLE(10, 26, 3)), 1);
    assert_own(NULL);
}

TEST(a_circle_lies_off_a_corner_of_a_box_or_off_a_side_or_in_it) {
    for (int column = -1; column <= 1; column++)
        for (int row = -1; row <= 1; row++) {
            note_number("circle-box", INPUT(CIRCLE(12 + 4 * column, 23 + 5 * row, 1), BOX(10, 20, 14, 26)),
                        0);
            if (column || row)
                assert_own(column && row ? "the circle's centre is off a corner of the box"
                                         : "the circle's centre is beside a side of the box",
                           "the circle's centre is outside the box");
            else
                assert_own("the circle's centre is inside the box");
        }
}

static Input in_a_row(double first, double second, double third) {
    return INPUT(CIRCLE(first, 5, 1), CIRCLE(second, 5, 1), CIRCLE(third, 5, 1));
}

TEST(a_count_of_pairs_is_told_by_what_was_counted_and_by_which_overlap) {
    note_number("pairs", in_a_row(0, 1, 10), 2);
    assert_own("each pair is counted twice", "it counts too many", "the first circle overlaps another");
    note_number("pairs", in_a_row(10, 0, 1), 4);
    assert_own("it counts one too many for each circle, as if that met itself, or one past the end",
               "it counts too many", "the last circle overlaps another");
    note_number("pairs", in_a_row(0, 10, 1), 0);
    assert_own("it counts too few", "the first circle overlaps another", "the last circle overlaps another",
               "two circles overlap that are not next to each other in the array");
    note_number("pairs", in_a_row(0, 1.5, 3), 7);
    assert_own("each pair is counted twice, and each circle with itself", "it counts too many",
               "the first circle overlaps another", "the last circle overlaps another",
               "one circle overlaps several");
    note_number("pairs", in_a_row(0, 3, 1.5), 4);
    assert_own("each pair is counted twice", "it counts too many", "the first circle overlaps another",
               "the last circle overlaps another", "one circle overlaps several",
               "two circles overlap that are not next to each other in the array");
    note_number("pairs", in_a_row(10, 0, 0), 0);
    assert_own("it counts too few", "the last circle overlaps another", "two centres are the same");
    note_number("pairs", (Input){0}, 1);
    assert_own("it counts too many", "there are no circles");
}

/* The second ball lies along `axis` from the first. Velocities are given along that and then across it. */
static void note_bounce(int axis, double second_mass, double restitution, Answer before, Answer got) {
    const double *v = before.n;
    int across = 1 - axis;
    note("bounce",
         INPUT(HEAVY_BALL(10, 20, v[axis], v[across], 2, 2),
               HEAVY_BALL(10 + 3 * across, 20 + 3 * axis, v[2 + axis], v[2 + across], 2, second_mass),
               RESTITUTION(restitution)),
         (Answer){{got.n[axis], got.n[across], got.n[2 + axis], got.n[2 + across]}});
}

TEST(a_bounce_is_told_by_the_law_that_it_breaks) {
    const char *reversed_test = "approaching balls are left alone or parting ones turned back, as if that "
                                "test were the wrong way round";
    for (int axis = 0; axis < 2; axis++) {
        const Answer head_on = {{4, 1, 1, 1}}; /* equal balls should swap their speeds */
        note_bounce(axis, 2, 1, head_on, head_on);
        assert_own("the balls do not bounce at all", reversed_test, "the bounce is too weak",
                   "the restitution is more than 0");
        note_bounce(axis, 2, 1, head_on, (Answer){{2, 1, 3, 1}});
        assert_own("the bounce is too weak", "the restitution is more than 0");
        note_bounce(axis, 2, 1, head_on, (Answer){{0, 1, 5, 1}});
        assert_own("the energy grows", "the bounce is too strong", "the restitution is more than 0");
        note_bounce(axis, 2, 1, head_on, (Answer){{1, 1, 1, 1}});
        assert_own("the total momentum changes", "the bounce is too weak", "the restitution is more than 0");
        note_bounce(axis, 2, 1, head_on, (Answer){{1, 2, 4, 0}});
        assert_own("the energy grows", "the push is not along the line between the centres",
                   "the restitution is more than 0");
        note_bounce(axis, 2, 1, head_on, (Answer){{-2, 1, 2, 1}}); /* too fast apart, but with less energy */
        assert_own("the total momentum changes", "the bounce is too strong",
                   "the restitution is more than 0");
        assert_shared(axis ? "the first shape is above the other"
                           : "the first shape is to the left of the other");

        const Answer glancing = {{5, 2, 1, 0}}; /* both should go on at 2 */
        note_bounce(axis, 6, 0, glancing, (Answer){{2, 0.5, 2, 0.5}});
        assert_own("the push is not along the line between the centres", "the masses differ",
                   "the restitution is less than 1", "the hit is not head-on");
        note_bounce(axis, 6, 0, glancing, (Answer){{8, 2, 0, 0}});
        assert_own("the energy grows", "the bounce is too weak", "the masses differ",
                   "the restitution is less than 1", "the hit is not head-on");
        note_bounce(axis, 6, 0, glancing, (Answer){{5, 2, 3, 0}});
        assert_own("the total momentum changes", "the bounce is too weak", "the masses differ",
                   "the restitution is less than 1", "the hit is not head-on");

        note_bounce(axis, 2, 0.5, (Answer){{1, 1, 4, 0}}, (Answer){{4, 1, 1, 0}});
        assert_own("parting balls are turned back", reversed_test, "the bounce is too weak",
                   "the balls are moving apart");
        note_bounce(axis, 6, 0.5, (Answer){{1, 2, 1, 0}}, (Answer){{1, 2, 1, 0}});
        assert_own("the balls do not bounce at all", reversed_test,
                   "the balls are neither approaching nor parting");
    }
}

TEST(a_time_of_impact_is_told_by_the_flight) {
    const Input head_on = INPUT(BALL(10, 20, 2, 0, 2), BALL(20, 20, 0, 0, 3)); /* in at 2.5, and out at 7.5 */
    note_number("time-of-impact", head_on, 7.5);
    assert_own("it gives the time at which the balls would come apart again", "the hit comes too late",
               "the balls meet at a time of 1 or more", "p is moving");
    note_number("time-of-impact", head_on, -1);
    assert_own("the answer is negative", "the hit comes too early", "the balls meet at a time of 1 or more",
               "p is moving");
    note_number("time-of-impact", INPUT(BALL(10, 20, 5, 0, 2), BALL(20, 20, 0, 0, 3)), INFINITY);
    assert_own("it says that balls never meet when they do", "the hit comes too late",
               "the balls meet at a time of 1 or more", "p is moving");
    const Argument still = BALL(10, 20, 0, 0, 2);
    note_number("time-of-impact", INPUT(still, BALL(20, 23, -12, 0, 3)), 0.25);
    assert_own("the hit comes too early", "the hit is not head-on", "q is moving");
    note_number("time-of-impact", INPUT(still, BALL(20, 26, -12, 0, 3)), 1);
    assert_own("it gives a time for balls that never meet", "the hit comes too early",
               "the balls pass each other by", "q is moving");
    note_number("time-of-impact", INPUT(still, BALL(20, 20, 1, 0, 3)), 1);
    assert_own("it gives a time for balls that never meet", "the hit comes too early",
               "the balls are moving apart", "q is moving");
    note_number("time-of-impact", INPUT(BALL(10, 20, 1, 2, 2), BALL(20, 20, 1, 2, 3)), 1);
    assert_own("it gives a time for balls that never meet", "the hit comes too early",
               "the two velocities are equal", "p is moving", "q is moving");
}

static void note_sweep(double x, double y, double got) {
    note_number("swept-aabb", INPUT(MIN_MAX(0, 0, 2, 2), MOVE(x, y), MIN_MAX(6, -4, 8, 4)), got);
}

TEST(a_swept_box_is_told_by_its_move) {
    note_sweep(5, 0, 1);
    assert_own("it lets the box into the wall", "the hit comes too late", "the move is zero along an axis");
    note_sweep(16, 1, -1);
    assert_own("the answer is negative", "the hit comes too early", "the box moves along both axes",
               "the whole move would end beyond the wall");
    note_sweep(0, 0, 2);
    assert_own("the answer is more than 1", "it stops a box that would not hit the wall",
               "the hit comes too late", "the box does not move at all", "the move is zero along an axis");
    for (int axis = 0; axis < 2; axis++) {
        note_sweep(-3 * axis, 3 * axis - 3, 0.5);
        assert_own("it stops a box that would not hit the wall", "the hit comes too early",
                   "the move is zero along an axis", "the move is negative along an axis");
    }
    note_sweep(8, 16, 0.5);
    assert_own("it stops a box that would not hit the wall", "the hit comes too early",
               "the box moves along both axes", "the box slants past a corner of the wall");
}

TEST(polygons_are_told_by_the_edge_that_decides_and_by_their_winding) {
    const Argument square = POLYGON(0, 0, 4, 0, 4, 4, 0, 4);
    const Argument spike = POLYGON(3, 2, 9, -1, 10, 5); /* 1 deep in the square's right side */
    note_number("separating-axis", INPUT(square, spike), 2);
    assert_own("the depth is too large", "on some axis one polygon's shadow lies inside the other's",
               "an edge of a decides the answer", "a polygon's corners go clockwise on screen",
               "the polygons have different numbers of corners");
    note_number("separating-axis", INPUT(spike, square), -1);
    assert_own("the answer is negative", "the depth is too small",
               "on some axis one polygon's shadow lies inside the other's", "an edge of b decides the answer",
               "a polygon's corners go clockwise on screen",
               "the polygons have different numbers of corners");
    note_number("separating-axis", INPUT(POLYGON(8, 0, 0, 0, 0, 8), POLYGON(3, 3, 7, 3, 7, 7, 3, 7)), 0);
    assert_own("it misses shapes that overlap", "the depth is too small",
               "on some axis one polygon's shadow lies inside the other's", "an edge of a decides the answer",
               "the edge from the last corner back to the first decides the answer",
               "a polygon's corners go clockwise on screen", "a polygon's corners go anticlockwise on screen",
               "the polygons have different numbers of corners");
    note_number("separating-axis", INPUT(square, POLYGON(3, 2, 7, 2, 7, 6, 3, 6)), 0.5);
    assert_own("the depth is too small", "a polygon's corners go clockwise on screen");
    note_number("separating-axis", INPUT(POLYGON(0, 0, 0, 4, 4, 4, 4, 0), POLYGON(6, 1, 6, 2, 7, 2, 7, 1)),
                1);
    assert_own("it finds a hit between shapes that are apart", "the depth is too large",
               "a polygon's corners go anticlockwise on screen");
    assert_shared("the first shape is to the left of the other", "the first shape is below the other",
                  "the shapes are side by side, with a gap along x alone", "the two differ in size");
}
