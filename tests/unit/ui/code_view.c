/* Moving about in the code view. */
#include "labs.h"

static int line_on_show(Lab *lab) {
    assert_true(paint_lab(view_of(lab), lab, MIN_WIDTH, MIN_HEIGHT, 1));
    return lab->code.trace.wanted;
}

TEST(the_steps_go_round_both_ways_and_start_again_when_the_view_is_reopened) {
    Lab *lab = open_numbered(2, 1);
    PRESS(lab, 'j', '[');
    int last = line_on_show(lab);
    assert_true(last > 1);
    assert_true(last == lab->code.trace.step_count - 1);
    assert_false(lab_paused(lab));
    lab->code.trace.wanted = last + 5; /* as when a move has ended the run sooner */
    assert_int_equal(line_on_show(lab), last);
    lab_key(lab, ']');
    assert_int_equal(line_on_show(lab), 0);
    PRESS(lab, ']', ']', '[');
    assert_int_equal(line_on_show(lab), 1);
    PRESS(lab, 'j', 'j');
    assert_int_equal(line_on_show(lab), 0);
    close_lab(lab);
}

TEST(a_moving_scene_pauses_and_its_listings_go_round_each_from_its_first_step) {
    Lab *lab = open_numbered(7, 1);
    lab_key(lab, 'j');
    assert_true(lab_paused(lab));
    int count = lab->code.trace.variant_count;
    assert_true(count > 1);
    for (int i = 1; i <= count; i++) {
        PRESS(lab, ']', CTRL('j'));
        assert_true(line_on_show(lab) == 0);
        assert_true(lab->code.trace.variant == i % count);
    }
    close_lab(lab);
}

TEST(in_the_swarm_the_view_closes_in_on_the_balls_that_the_code_is_about) {
    Lab *lab = open_lab("{'scene': 'swarm', 'count': 2000}");
    lab_key(lab, 'j');
    carom_box focus = lab->code.trace.focus;
    assert_near(lab_scene(lab)->width / lab->camera.zoom, carom_length(carom_subtract(focus.max, focus.min)),
                1e-6);
    Camera camera = lab->camera;
    PRESS(lab, 'z', 'j', 'j');
    assert_near(lab->camera.zoom, camera.zoom, 0);
    assert_at(lab->camera.center, camera.center.x, camera.center.y, 0);
    close_lab(lab);
}

TEST(only_going_on_from_the_last_step_moves_the_scene_and_then_to_the_next_meeting) {
    Lab *lab = open_lab(
        "{'scene': 'bounce', 'rule': 'reverse', 'balls': [{'x': 50, 'y': 50, 'vx': 60, 'radius': 10},"
        "{'x': 100.5, 'y': 50, 'radius': 10}]}");
    PRESS(lab, 'j', CTRL('c'), '[');
    assert_int_equal(lab_scene(lab)->step, 0);
    lab_key(lab, ']');
    assert_in_range(lab_scene(lab)->step, 30, 31);
    assert_true(line_on_show(lab) == 0);
    assert_false(lab->code.trace.idle);
    close_lab(lab);
}
