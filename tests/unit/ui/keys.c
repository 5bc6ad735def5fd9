/* Who gets a key, and which keys repeat. */
#include "labs.h"

TEST(a_popup_opens_and_closes_by_its_key_and_any_other_command_closes_it) {
    Lab *lab = open_numbered(5, 1);
    lab_key(lab, 'h');
    assert_true(command_is_on(lab, &commands[CMD_HELP]));
    lab_key(lab, 'm');
    assert_true(command_is_on(lab, &commands[CMD_MENU]));
    lab_key(lab, 'm');
    assert_false(lab->popup);
    PRESS(lab, 'h', 'v');
    assert_false(lab->popup);
    assert_true(lab_shows(lab, SHOW_VELOCITIES));
    PRESS(lab, 'o', KEY_RIGHT, KEY_RIGHT, KEY_LEFT, KEY_ENTER);
    assert_false(lab->popup);
    assert_int_equal(lab->tab, TAB_EXAMPLES + 1);
    close_lab(lab);
}

TEST(only_keys_that_should_repeat_do) {
    Lab *lab = open_numbered(7, 1);
    assert_true(lab_key_repeats(lab, '.'));
    assert_true(lab_key_repeats(lab, KEY_UP));
    assert_false(lab_key_repeats(lab, KEY_SPACE));
    assert_false(lab_key_repeats(lab, KEY_BACKSPACE));
    PRESS(lab, '5', 'i');
    assert_true(lab_key_repeats(lab, KEY_LEFT));
    assert_false(lab_key_repeats(lab, KEY_UP));
    lab_key(lab, KEY_ENTER);
    assert_true(lab_key_repeats(lab, KEY_BACKSPACE));
    assert_false(lab_key_repeats(lab, '.'));
    close_lab(lab);
}

TEST(a_key_of_the_editors_stays_the_editors_while_it_has_nothing_to_do) {
    Lab *lab = open_numbered(6, 1);
    PRESS(lab, CTRL('e'), 'f');
    assert_false(lab->requests.fullscreen);
    close_lab(lab);
}

TEST(a_button_runs_its_own_command_where_the_editor_has_taken_the_key) {
    Lab *lab = open_numbered(5, 1);
    PRESS(lab, CTRL('e'), 'm');
    click_region(lab, NULL, 'p');
    assert_true(lab_shows(lab, SHOW_PLOTS));
    assert_true(lab->editor.tool == TOOL_SELECT);
    assert_false(lab->popup);
    lab_key(lab, 'p');
    assert_true(lab_shows(lab, SHOW_PLOTS));
    assert_true(lab->editor.tool == TOOL_POLYGON);
    click_region(lab, "Restart", 'r');
    assert_true(lab->mode == MODE_SCENE);
    assert_true(lab->editor.tool == TOOL_SELECT);
    close_lab(lab);
}
