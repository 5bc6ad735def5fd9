/* Going from one tab to another: lessons, examples and the person's own scene. */
#include "folder.h"

TEST(overlays_that_a_person_chose_follow_them_unless_a_file_has_its_own) {
    Lab *lab = open_lab("{'scene': 5, 'show': ['plots', 'paused']}");
    assert_int_equal(lab_document(lab)->shown, 1U << SHOW_PLOTS); /* with no window to unpause it */
    PRESS(lab, 'v', KEY_SPACE, '4');
    assert_int_equal(lab_document(lab)->shown, 1U << SHOW_VELOCITIES);
    Scene *scene = lab_read(lab, "test", parse("{'scene': 7, 'show': ['trails']}", &(Phrase){""}), NULL);
    lab_put(lab, TAB_OWN, lab_start(lab, scene, NULL));
    assert_int_equal(lab_document(lab)->shown, 1U << SHOW_TRAILS);
    close_lab(lab);
}

static bool shows_example(const Lab *lab, const char *name) {
    return lab->tab == TAB_EXAMPLES + (example_named(name) - example_assets);
}

TEST(a_lesson_that_has_been_changed_gives_way_to_an_example_with_no_question) {
    Lab *lab = at_window(open_numbered(1, 1));
    PRESS(lab, '5', KEY_TAB, 'u');
    assert_false(lab->popup);
    assert_true(shows_example(lab, "sticking"));
    close_lab(lab);
}

TEST(a_notch_of_the_wheel_in_a_lesson_does_not_make_quitting_ask) {
    Lab *lab = at_window(open_numbered(1, 1));
    pointer(lab, POINTER_WHEEL, 50, 50);
    assert_int_equal(lab_document(lab)->history.count, 1);
    lab_key(lab, KEY_ESCAPE);
    assert_true(lab->requests.quit);
    close_lab(lab);
}

TEST(any_digit_leaves_an_example_that_has_been_changed_and_5_brings_back_the_eight_balls) {
    Lab *lab = at_window(open_numbered(5, 1));
    for (Key digit = '1'; digit <= '9'; digit++) {
        PRESS(lab, '5', 'u', 'y');
        assert_int_equal(ball_count(lab_scene(lab)), 2);
        lab_key(lab, digit);
        assert_false(lab->popup);
        assert_ptr_equal(lab_scene(lab)->type, scene_types[digit - '1']);
    }
    PRESS(lab, '5', 'u', 'y', '5');
    assert_int_equal(ball_count(lab_scene(lab)), 8);
    assert_near(value_of(lab, "cure"), 0, 0);
    close_lab(lab);
}

TEST(a_lesson_keeps_its_settings_and_its_undo_from_one_visit_to_the_next) {
    Lab *lab = open_numbered(4, 1);
    PRESS(lab, 'q', '5', 'u', CTRL('n'), '4');
    assert_near(value_of(lab, "pink_mass"), 2, 0);
    lab_key(lab, CTRL('z'));
    assert_near(value_of(lab, "pink_mass"), 1, 0);
    close_lab(lab);
}

TEST(a_tab_is_found_as_it_was_left_but_without_its_past_its_drag_or_its_mode) {
    Lab *lab = open_numbered(5, 1);
    const Document *left = lab_document(lab);
    advance(lab, 5);
    pointer(lab, POINTER_DOWN, scene_balls(left->run)->position.x, scene_balls(left->run)->position.y);
    advance(lab, 5);
    lab_key(lab, '4');
    assert_int_equal(left->timeline.count, 0);
    assert_int_equal(left->run->drag.item, -1);
    assert_false(lab->press.down);
    lab_notify(lab, phrase_of("Old news"), TONE_DONE);
    PRESS(lab, 'j', '5');
    assert_int_equal(lab_scene(lab)->step, 10);
    assert_int_equal(lab->mode, MODE_SCENE);
    assert_string_equal(lab->notice.words.text, "");
    close_lab(lab);
}

TEST(its_own_digit_starts_a_lesson_again_but_leaves_a_persons_scene_running) {
    Lab *lab = open_lab("{'scene': 5}");
    advance(lab, 5);
    lab_key(lab, '0');
    assert_int_equal(lab_scene(lab)->step, 5);
    PRESS(lab, '4', 'q');
    advance(lab, 5);
    lab_key(lab, '4');
    assert_int_equal(lab_scene(lab)->step, 0);
    assert_near(value_of(lab, "pink_mass"), 2, 0);
    close_lab(lab);
}

TEST(resetting_a_lesson_can_be_undone_and_from_tab_0_goes_to_the_lesson_of_that_kind) {
    Lab *lab = at_window(open_numbered(5, 1));
    uint64_t first = scene_hash(lab_scene(lab));
    PRESS(lab, KEY_TAB, 'a');
    uint64_t changed = scene_hash(lab_scene(lab));
    lab_key(lab, CTRL(SHIFT('n')));
    assert_int_equal(scene_hash(lab_scene(lab)), first);
    lab_key(lab, CTRL('z'));
    assert_int_equal(scene_hash(lab_scene(lab)), changed);

    PRESS(lab, CTRL('e'), CTRL('a'), KEY_DELETE, CTRL(SHIFT('n')));
    assert_false(lab->popup);
    assert_ptr_equal(lab_scene(lab)->type, scene_type_named("5"));
    assert_int_equal(scene_hash(lab_scene(lab)), first);
    lab_key(lab, '0');
    assert_int_equal(ball_count(lab_scene(lab)), 0);
    close_lab(lab);
}

TEST(resetting_a_lesson_also_puts_back_how_it_looks) {
    Lab *lab = open_numbered(5, 1);
    PRESS(lab, 'd', 'v', CTRL(SHIFT('n')));
    assert_near(value_of(lab, "show_pairs"), 0, 0);
    assert_false(lab_shows(lab, SHOW_VELOCITIES));
    close_lab(lab);
}

TEST(the_button_for_two_balls_that_stick_shows_them_without_the_cure_every_time) {
    Lab *lab = open_numbered(5, 1);
    PRESS(lab, 'u', 'y', KEY_UP, '5', 'u');
    assert_near(value_of(lab, "cure"), 0, 0);
    assert_int_equal(ball_count(lab_scene(lab)), 2);
    close_lab(lab);
}

TEST(overlays_come_along_into_an_example_whether_or_not_the_list_has_been_open) {
    Lab *lab = open_numbered(5, 1);
    PRESS(lab, 'o', KEY_ESCAPE, 'v', 'o', KEY_ENTER);
    assert_true(lab_shows(lab, SHOW_VELOCITIES));
    close_lab(lab);
}

TEST(another_scene_is_shown_whole) {
    Lab *lab = open_lab("{'scene': 'swarm', 'count': 500}");
    PRESS(lab, 'z', '8');
    assert_near(lab->camera.zoom, 1, 0);
    close_lab(lab);
}

TEST(an_example_is_found_as_it_was_left_and_restarts_when_chosen_again) {
    Lab *lab = open_numbered(1, 1);
    PRESS(lab, 'o', KEY_ENTER);
    advance(lab, 30);
    PRESS(lab, '1', 'o', KEY_ENTER);
    assert_int_equal(lab_scene(lab)->step - lab_document(lab)->start->step, 30);
    PRESS(lab, 'o', KEY_ENTER);
    assert_int_equal(lab_scene(lab)->step, lab_document(lab)->start->step);
    close_lab(lab);
}
