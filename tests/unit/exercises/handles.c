/* Taking hold of the arguments of a call, and dragging them. */
#include "arguments.h"

#include "exercises/handles.h"

TEST(handles_are_at_corners_at_the_tips_of_arrows_and_at_the_ends_of_radii) {
    const Input input = INPUT(BOX(2, 4, 6, 10), MOVE(5, -1), BALL(20, 30, 1, 2, 3), RESTITUTION(1));
    const carom_vector places[] = {{2, 4}, {6, 10}, {9, 6}, {21, 32}, {23, 30}};
    Handle handles[MOST_HANDLES];
    assert_int_equal(find_handles(&input, handles), COUNT_OF(places));
    for (int i = 0; i < (int)COUNT_OF(places); i++) {
        assert_at(place_of_part(&input, i), places[i].x, places[i].y, 0);
        assert_int_equal(part_at(&input, carom_xy(places[i].x + 0.3, places[i].y), 0.5), i);
    }
    assert_at(place_of_part(&input, MOST_HANDLES + 2), 20, 30, 0);
    assert_int_equal(part_at(&input, carom_xy(1, 4), 0.5), -1);
}

TEST(of_the_shapes_under_the_pointer_the_one_of_least_area_is_taken) {
    const Argument small = BOX(0, 0, 8, 2);
    const Argument large = BOX(0, -4, 4, 6);
    const Input inputs[] = {INPUT(small, large), INPUT(large, small)};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(part_at(&inputs[i], carom_xy(2, 1), 0.5), MOST_HANDLES + i);
        assert_int_equal(part_at(&inputs[i], carom_xy(2, 4), 0.5), MOST_HANDLES + 1 - i);
    }
}

TEST(a_drag_goes_in_whole_grains_and_never_spoils_a_shape) {
    Input input = INPUT(BOX(2, 4, 6, 10), BALL(20, 30, 1, 2, 3));
    assert_true(drag_part(&input, 1, carom_xy(7.4, 8.1), 0.5));
    assert_true(drag_part(&input, 2, carom_xy(17, 35), 0.5));
    assert_true(drag_part(&input, 3, carom_xy(25, 99), 0.5));
    assert_true(drag_part(&input, MOST_HANDLES + 1, carom_xy(10.1, 10.6), 0.5));
    assert_false(drag_part(&input, 0, carom_xy(2.2, 4.2), 0.5));
    assert_false(drag_part(&input, 0, carom_xy(9, 4), 0.5));
    assert_input(&input, BOX(2, 4, 7.5, 8), BALL(10, 10.5, -3, 5, 5));
}
