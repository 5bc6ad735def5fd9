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

static int place_of(TextId words) {
    int i = 0;
    while (i < tally.trait_count && tally.traits[i].words != words)
        i++;
    return i;
}

static void check_traits(int from, int to, const TextId *wanted, int line) {
    Phrase lists[2] = {{""}, {""}};
    for (int i = from; i < to; i++)
        if (tally.traits[i].failures > 0)
            add_to_list(&lists[0], text_name(tally.traits[i].words));
    for (; *wanted; wanted++)
        add_to_list(&lists[1], text_name(*wanted));
    _assert_string_equal(lists[0].text, lists[1].text, __FILE__, line);
}

#define TRAITS(from, to, ...) check_traits(from, to, (const TextId[]){__VA_ARGS__, T_NONE}, __LINE__)
#define assert_common(...) TRAITS(0, COMMON_SYMPTOMS, __VA_ARGS__)
#define assert_own(...)                                                                                      \
    TRAITS(COMMON_SYMPTOMS, min_int(place_of(T_WHEN_INSIDE), place_of(T_WHEN_NEGATIVE)), __VA_ARGS__)
#define assert_shared(...) TRAITS(place_of(T_WHEN_INSIDE), tally.trait_count, __VA_ARGS__)

TEST(any_two_shapes_are_told_by_where_they_lie_and_by_their_numbers) {
    const Argument b = BOX(10, 20, 14, 26);
    note_number("aabb", INPUT(b, b), 0);
    assert_shared(T_WHEN_INSIDE, T_WHEN_SAME_CENTRE);
    note_number("aabb", INPUT(BOX(11, 21, 12, 22), b), 0);
    assert_shared(T_WHEN_INSIDE, T_WHEN_LEFT, T_WHEN_ABOVE, T_WHEN_SIZES_DIFFER);
    note_number("aabb", INPUT(b, BOX(11, 21, 12, 22)), 0);
    assert_shared(T_WHEN_INSIDE, T_WHEN_RIGHT, T_WHEN_BELOW, T_WHEN_SIZES_DIFFER);
    note_number("aabb", INPUT(BOX(-1, 20, 4, 26), b), 0);
    assert_shared(T_WHEN_LEFT, T_WHEN_GAP_ON_X, T_WHEN_SIZES_DIFFER, T_WHEN_NEGATIVE);
    note_number("aabb", INPUT(BOX(10, 30, 14, 36.5), b), 0);
    assert_shared(T_WHEN_BELOW, T_WHEN_GAP_ON_Y, T_WHEN_SIZES_DIFFER, T_WHEN_FRACTION);
    note_number("aabb", INPUT(BOX(20, 1, 24, 7), b), 0);
    assert_shared(T_WHEN_RIGHT, T_WHEN_ABOVE);
    note_number("circles", INPUT(CIRCLE(12, 10, 2), CIRCLE(10, 10, 3)), 0);
    assert_shared(T_WHEN_RIGHT, T_WHEN_SIZES_DIFFER);
    note_number("circle-box", INPUT(CIRCLE(12, 22, 1), b), 0);
    assert_shared(T_WHEN_INSIDE, T_WHEN_ABOVE, T_WHEN_SIZES_DIFFER);
    note_number("time-of-impact", INPUT(BALL(9, 5, -1, -1, 1), BALL(5, 5, 0, 0, 1)), 0);
    assert_shared(T_WHEN_RIGHT, T_WHEN_GAP_ON_X);
}

TEST(any_answer_may_be_nan_or_slightly_out_and_a_yes_or_no_false_or_missed) {
    note_number("aabb", INPUT(BOX(0, 0, 1, 1), BOX(2, 2, 3, 3)), 1);
    assert_common(T_HINT_FALSE_HIT);
    note_number("aabb", INPUT(BOX(0, 0, 3, 3), BOX(2, 2, 4, 4)), 0);
    assert_common(T_HINT_MISSED_HIT);
    const Input sweep = INPUT(MIN_MAX(0, 0, 2, 2), MOVE(8, 0), MIN_MAX(6, -4, 8, 4));
    note_number("swept-aabb", sweep, 0.501);
    assert_common(T_HINT_SLIGHTLY_OUT);
    note_number("swept-aabb", sweep, 0.51);
    assert_common(T_NONE);
    assert_shared(T_WHEN_LEFT, T_WHEN_BELOW, T_WHEN_GAP_ON_X, T_WHEN_SIZES_DIFFER, T_WHEN_NEGATIVE);
    for (int i = 0; i < 4; i++) {
        Answer got = {{0}};
        got.n[i] = NAN;
        note("bounce", exercise_named("bounce")->example, got);
        assert_common(T_HINT_NAN);
    }
}

TEST(boxes_are_told_by_their_corners) {
    note_number("aabb", INPUT(BOX(0, 2, 6, 4), BOX(2, 0, 4, 6)), 0);
    assert_own(T_WHEN_CROSS, T_WHEN_NO_CORNER_OF_A, T_WHEN_NO_CORNER_OF_B);
    note_number("aabb", INPUT(BOX(0, 0, 6, 6), BOX(2, 2, 8, 4)), 0);
    assert_own(T_WHEN_NO_CORNER_OF_A);
    note_number("aabb", INPUT(BOX(2, 2, 8, 4), BOX(0, 0, 6, 6)), 0);
    assert_own(T_WHEN_NO_CORNER_OF_B);
    note_number("aabb", INPUT(BOX(0, 0, 4, 4), BOX(2, 2, 6, 6)), 0);
    assert_own(T_NONE);
    note_number("aabb", INPUT(BOX(0, 0, 2, 2), BOX(5, 0, 7, 3)), 1);
    assert_own(T_WHEN_SIDES_IN_LINE);
}

TEST(circles_are_told_by_the_line_between_them) {
    const Argument a = CIRCLE(10, 20, 2);
    note_number("circles", INPUT(a, CIRCLE(14, 24, 3)), 1);
    assert_own(T_WHEN_SQUARES_MEET, T_WHEN_SLANTED);
    note_number("circles", INPUT(a, CIRCLE(14, 20, 3)), 0);
    assert_own(T_WHEN_RIMS_ALONE);
    note_number("circles", INPUT(a, CIRCLE(11, 21, 3)), 0);
    assert_own(T_WHEN_SLANTED);
    note_number("circles", INPUT(a, CIRCLE(10, 26, 3)), 1);
    assert_own(T_NONE);
}

TEST(a_circle_lies_off_a_corner_of_a_box_or_off_a_side_or_in_it) {
    for (int column = -1; column <= 1; column++)
        for (int row = -1; row <= 1; row++) {
            note_number("circle-box", INPUT(CIRCLE(12 + 4 * column, 23 + 5 * row, 1), BOX(10, 20, 14, 26)),
                        0);
            if (column || row)
                assert_own(column && row ? T_WHEN_OFF_A_CORNER : T_WHEN_OFF_A_SIDE, T_WHEN_CENTRE_OUT_OF_BOX);
            else
                assert_own(T_WHEN_CENTRE_IN_BOX);
        }
}

static Input in_a_row(double first, double second, double third) {
    return INPUT(CIRCLE(first, 5, 1), CIRCLE(second, 5, 1), CIRCLE(third, 5, 1));
}

TEST(a_count_of_pairs_is_told_by_what_was_counted_and_by_which_overlap) {
    note_number("pairs", in_a_row(0, 1, 10), 2);
    assert_own(T_HINT_TWICE, T_HINT_TOO_MANY, T_WHEN_FIRST_OVERLAPS);
    note_number("pairs", in_a_row(10, 0, 1), 4);
    assert_own(T_HINT_ITSELF, T_HINT_TOO_MANY, T_WHEN_LAST_OVERLAPS);
    note_number("pairs", in_a_row(0, 10, 1), 0);
    assert_own(T_HINT_TOO_FEW, T_WHEN_FIRST_OVERLAPS, T_WHEN_LAST_OVERLAPS, T_WHEN_NOT_NEIGHBOURS);
    note_number("pairs", in_a_row(0, 1.5, 3), 7);
    assert_own(T_HINT_TWICE_AND_ITSELF, T_HINT_TOO_MANY, T_WHEN_FIRST_OVERLAPS, T_WHEN_LAST_OVERLAPS,
               T_WHEN_SEVERAL_PARTNERS);
    note_number("pairs", in_a_row(0, 3, 1.5), 4);
    assert_own(T_HINT_TWICE, T_HINT_TOO_MANY, T_WHEN_FIRST_OVERLAPS, T_WHEN_LAST_OVERLAPS,
               T_WHEN_SEVERAL_PARTNERS, T_WHEN_NOT_NEIGHBOURS);
    note_number("pairs", in_a_row(10, 0, 0), 0);
    assert_own(T_HINT_TOO_FEW, T_WHEN_LAST_OVERLAPS, T_WHEN_SAME_CENTRE);
    note_number("pairs", (Input){0}, 1);
    assert_own(T_HINT_TOO_MANY, T_WHEN_NO_CIRCLES);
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
    for (int axis = 0; axis < 2; axis++) {
        const Answer head_on = {{4, 1, 1, 1}}; /* equal balls should swap their speeds */
        note_bounce(axis, 2, 1, head_on, head_on);
        assert_own(T_HINT_UNCHANGED, T_HINT_WRONG_WAY_ROUND, T_HINT_TOO_WEAK, T_WHEN_ELASTIC);
        note_bounce(axis, 2, 1, head_on, (Answer){{2, 1, 3, 1}});
        assert_own(T_HINT_TOO_WEAK, T_WHEN_ELASTIC);
        note_bounce(axis, 2, 1, head_on, (Answer){{0, 1, 5, 1}});
        assert_own(T_HINT_ENERGY, T_HINT_TOO_STRONG, T_WHEN_ELASTIC);
        note_bounce(axis, 2, 1, head_on, (Answer){{1, 1, 1, 1}});
        assert_own(T_HINT_MOMENTUM, T_HINT_TOO_WEAK, T_WHEN_ELASTIC);
        note_bounce(axis, 2, 1, head_on, (Answer){{1, 2, 4, 0}});
        assert_own(T_HINT_ENERGY, T_HINT_SIDEWAYS, T_WHEN_ELASTIC);
        note_bounce(axis, 2, 1, head_on, (Answer){{-2, 1, 2, 1}}); /* too fast apart, but with less energy */
        assert_own(T_HINT_MOMENTUM, T_HINT_TOO_STRONG, T_WHEN_ELASTIC);
        assert_shared(axis ? T_WHEN_ABOVE : T_WHEN_LEFT);

        const Answer glancing = {{5, 2, 1, 0}}; /* both should go on at 2 */
        note_bounce(axis, 6, 0, glancing, (Answer){{2, 0.5, 2, 0.5}});
        assert_own(T_HINT_SIDEWAYS, T_WHEN_MASSES_DIFFER, T_WHEN_INELASTIC, T_WHEN_GLANCING);
        note_bounce(axis, 6, 0, glancing, (Answer){{8, 2, 0, 0}});
        assert_own(T_HINT_ENERGY, T_HINT_TOO_WEAK, T_WHEN_MASSES_DIFFER, T_WHEN_INELASTIC, T_WHEN_GLANCING);
        note_bounce(axis, 6, 0, glancing, (Answer){{5, 2, 3, 0}});
        assert_own(T_HINT_MOMENTUM, T_HINT_TOO_WEAK, T_WHEN_MASSES_DIFFER, T_WHEN_INELASTIC, T_WHEN_GLANCING);

        note_bounce(axis, 2, 0.5, (Answer){{1, 1, 4, 0}}, (Answer){{4, 1, 1, 0}});
        assert_own(T_HINT_TURNED_BACK, T_HINT_WRONG_WAY_ROUND, T_HINT_TOO_WEAK, T_WHEN_PARTING);
        note_bounce(axis, 6, 0.5, (Answer){{1, 2, 1, 0}}, (Answer){{1, 2, 1, 0}});
        assert_own(T_HINT_UNCHANGED, T_HINT_WRONG_WAY_ROUND, T_WHEN_NOT_CLOSING);
    }
}

TEST(a_time_of_impact_is_told_by_the_flight) {
    const Input head_on = INPUT(BALL(10, 20, 2, 0, 2), BALL(20, 20, 0, 0, 3)); /* in at 2.5, and out at 7.5 */
    note_number("time-of-impact", head_on, 7.5);
    assert_own(T_HINT_SECOND_ROOT, T_HINT_LATE, T_WHEN_AFTER_A_SECOND, T_WHEN_P_MOVES);
    note_number("time-of-impact", head_on, -1);
    assert_own(T_HINT_NEGATIVE, T_HINT_EARLY, T_WHEN_AFTER_A_SECOND, T_WHEN_P_MOVES);
    note_number("time-of-impact", INPUT(BALL(10, 20, 5, 0, 2), BALL(20, 20, 0, 0, 3)), INFINITY);
    assert_own(T_HINT_MISSED_MEETING, T_HINT_LATE, T_WHEN_AFTER_A_SECOND, T_WHEN_P_MOVES);
    const Argument still = BALL(10, 20, 0, 0, 2);
    note_number("time-of-impact", INPUT(still, BALL(20, 23, -12, 0, 3)), 0.25);
    assert_own(T_HINT_EARLY, T_WHEN_GLANCING, T_WHEN_Q_MOVES);
    note_number("time-of-impact", INPUT(still, BALL(20, 26, -12, 0, 3)), 1);
    assert_own(T_HINT_FALSE_MEETING, T_HINT_EARLY, T_WHEN_PASSING, T_WHEN_Q_MOVES);
    note_number("time-of-impact", INPUT(still, BALL(20, 20, 1, 0, 3)), 1);
    assert_own(T_HINT_FALSE_MEETING, T_HINT_EARLY, T_WHEN_PARTING, T_WHEN_Q_MOVES);
    note_number("time-of-impact", INPUT(BALL(10, 20, 1, 2, 2), BALL(20, 20, 1, 2, 3)), 1);
    assert_own(T_HINT_FALSE_MEETING, T_HINT_EARLY, T_WHEN_SAME_VELOCITY, T_WHEN_P_MOVES, T_WHEN_Q_MOVES);
}

static void note_sweep(double x, double y, double got) {
    note_number("swept-aabb", INPUT(MIN_MAX(0, 0, 2, 2), MOVE(x, y), MIN_MAX(6, -4, 8, 4)), got);
}

TEST(a_swept_box_is_told_by_its_move) {
    note_sweep(5, 0, 1);
    assert_own(T_HINT_MISSED_STOP, T_HINT_LATE, T_WHEN_STILL_AXIS);
    note_sweep(16, 1, -1);
    assert_own(T_HINT_NEGATIVE, T_HINT_EARLY, T_WHEN_BOTH_AXES, T_WHEN_RIGHT_THROUGH);
    note_sweep(0, 0, 2);
    assert_own(T_HINT_OVER_ONE, T_HINT_FALSE_STOP, T_HINT_LATE, T_WHEN_NO_MOVE, T_WHEN_STILL_AXIS);
    for (int axis = 0; axis < 2; axis++) {
        note_sweep(-3 * axis, 3 * axis - 3, 0.5);
        assert_own(T_HINT_FALSE_STOP, T_HINT_EARLY, T_WHEN_STILL_AXIS, T_WHEN_BACKWARDS);
    }
    note_sweep(8, 16, 0.5);
    assert_own(T_HINT_FALSE_STOP, T_HINT_EARLY, T_WHEN_BOTH_AXES, T_WHEN_PAST_A_CORNER);
}

TEST(polygons_are_told_by_the_edge_that_decides_and_by_their_winding) {
    const Argument square = POLYGON(0, 0, 4, 0, 4, 4, 0, 4);
    const Argument spike = POLYGON(3, 2, 9, -1, 10, 5); /* 1 deep in the square's right side */
    note_number("separating-axis", INPUT(square, spike), 2);
    assert_own(T_HINT_TOO_DEEP, T_WHEN_SHADOW_INSIDE, T_WHEN_EDGE_OF_A, T_WHEN_CLOCKWISE,
               T_WHEN_COUNTS_DIFFER);
    note_number("separating-axis", INPUT(spike, square), -1);
    assert_own(T_HINT_NEGATIVE, T_HINT_TOO_SHALLOW, T_WHEN_SHADOW_INSIDE, T_WHEN_EDGE_OF_B, T_WHEN_CLOCKWISE,
               T_WHEN_COUNTS_DIFFER);
    note_number("separating-axis", INPUT(POLYGON(8, 0, 0, 0, 0, 8), POLYGON(3, 3, 7, 3, 7, 7, 3, 7)), 0);
    assert_own(T_HINT_MISSED_HIT, T_HINT_TOO_SHALLOW, T_WHEN_SHADOW_INSIDE, T_WHEN_EDGE_OF_A,
               T_WHEN_CLOSING_EDGE, T_WHEN_CLOCKWISE, T_WHEN_ANTICLOCKWISE, T_WHEN_COUNTS_DIFFER);
    note_number("separating-axis", INPUT(square, POLYGON(3, 2, 7, 2, 7, 6, 3, 6)), 0.5);
    assert_own(T_HINT_TOO_SHALLOW, T_WHEN_CLOCKWISE);
    note_number("separating-axis", INPUT(POLYGON(0, 0, 0, 4, 4, 4, 4, 0), POLYGON(6, 1, 6, 2, 7, 2, 7, 1)),
                1);
    assert_own(T_HINT_FALSE_HIT, T_HINT_TOO_DEEP, T_WHEN_ANTICLOCKWISE);
    assert_shared(T_WHEN_LEFT, T_WHEN_BELOW, T_WHEN_GAP_ON_X, T_WHEN_SIZES_DIFFER);
}
