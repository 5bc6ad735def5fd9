/* The table of commands, and all that is made from it. */
#include "labs.h"

#include "ui/trying.h"

static void claim(bool *taken, const Key keys[MOST_KEYS]) {
    for (Key key = 0; key < 2 * KEY_CONTROL; key++) {
        assert_false(taken[key] && is_among_keys(key, keys));
        taken[key] = taken[key] || is_among_keys(key, keys);
    }
}

/* Panning is the one command that a scene's own keys take over, in scenes that cannot be zoomed. */
TEST(no_key_means_two_things_in_a_scene) {
    for (const SceneType *const *type = scene_types; *type; type++) {
        bool taken[2 * KEY_CONTROL] = {false};
        for (const Command *command = commands; command->label; command++)
            if (works_everywhere(command) && (command->label != T_PAN || (*type)->side_for))
                claim(taken, command->keys);
        FOR_EACH_ACTION (action, *type)
            claim(taken, action->keys);
        FOR_EACH_SETTING (setting, *type) {
            assert_int_equal(setting->label != T_NONE, setting->more != KEY_NONE);
            claim(taken, (Key[MOST_KEYS]){setting->more, setting_less_key(setting)});
        }
    }
}

static void note_buttons(Lab *lab, bool *seen) {
    assert_true(lab_paint(lab, MIN_WIDTH, MIN_HEIGHT, 1));
    assert_true(lab->view.region_count < MAX_REGIONS);
    for (const Region *region = lab->view.regions + lab->view.region_count - 1;
         region->rect.width < MIN_WIDTH; region--) {
        assert_true(region->rect.y + region->rect.height <= MIN_HEIGHT - 10);
        if (region->click.command)
            seen[region->click.command - commands] = true;
    }
}

TEST(the_help_has_a_button_for_every_command_and_fits_the_smallest_window) {
    static const Key states[][8] = {{'5', '.', '.', ',', 'i'},
                                    {'5', 'a', 'a', CTRL('z'), 'j'},
                                    {'5', CTRL('e'), CTRL('a')},
                                    {'6', CTRL('e'), CTRL('a')},
                                    {'9', CTRL('e')},
                                    {'5', CTRL('e'), 'u'},
                                    {'8'}};
    bool seen[256] = {false};
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        Lab *lab = open_numbered(1, 1);
        lab->folder = "nowhere";
        lab->host.windowed = true;
        press_keys(lab, states[i]);
        if (lab->editor.tool == TOOL_COUNTER)
            drag(lab, 10, 10, 50, 50);
        lab_key(lab, KEY_F1);
        note_buttons(lab, seen);
        lab_free(lab);
    }
    Lab *lab = open_numbered(1, 1);
    lab->folder = "nowhere";
    assert_true(lab_try(lab, "absent.c", exercise_named("bounce")));
    lab->host.trial->verdict.outcome = OUTCOME_WRONG;
    lab_key(lab, KEY_F1);
    note_buttons(lab, seen);
    lab_free(lab);
    for (const Command *command = commands; command->label; command++)
        if (!seen[command - commands])
            fail_msg("the help lacks %s", text(command->label));
}

TEST(a_button_runs_its_own_command_where_the_editor_has_taken_the_key) {
    Lab *lab = open_numbered(5, 1);
    PRESS(lab, CTRL('e'), 'm');
    click_region(lab, T_NONE, 'p');
    assert_true(lab_shows(lab, SHOW_PLOTS) && lab->editor.tool == TOOL_SELECT && !lab->popup);
    lab_key(lab, 'p');
    assert_true(lab_shows(lab, SHOW_PLOTS) && lab->editor.tool == TOOL_POLYGON);
    click_region(lab, T_RESTART, 'r');
    assert_true(lab->sidebar == SIDEBAR_SCENE && lab->editor.tool == TOOL_SELECT);
    lab_free(lab);
}

TEST(a_popup_opens_and_closes_by_its_key_and_any_other_command_closes_it) {
    Lab *lab = open_numbered(5, 1);
    lab_key(lab, 'h');
    assert_true(command_is_on(lab, command_with(lab, 'h')));
    lab_key(lab, 'm');
    assert_true(command_is_on(lab, command_with(lab, 'm')));
    lab_key(lab, 'm');
    assert_null(lab->popup);
    PRESS(lab, 'h', 'v');
    assert_true(!lab->popup && lab_shows(lab, SHOW_VELOCITIES));
    PRESS(lab, 'o', KEY_RIGHT, KEY_RIGHT, KEY_LEFT, KEY_ENTER);
    assert_true(!lab->popup && value_of(lab, "counter") == 1);
    lab_free(lab);
}

TEST(only_keys_that_should_repeat_do) {
    Lab *lab = open_numbered(7, 1);
    assert_true(lab_key_repeats(lab, '.') && lab_key_repeats(lab, KEY_UP));
    assert_false(lab_key_repeats(lab, KEY_SPACE) || lab_key_repeats(lab, KEY_BACKSPACE));
    PRESS(lab, '5', 'i');
    assert_true(lab_key_repeats(lab, KEY_LEFT) && !lab_key_repeats(lab, KEY_UP));
    lab_key(lab, KEY_ENTER);
    assert_true(lab_key_repeats(lab, KEY_BACKSPACE) && !lab_key_repeats(lab, '.'));
    lab_free(lab);
}

TEST(speed_zoom_and_pan_stay_within_their_bounds) {
    Lab *lab = open_lab("{'scene':8,'count':500}");
    PRESS(lab, '=', '=', '=', '-', 'z', 'z', KEY_SHIFT | KEY_RIGHT);
    assert_near(lab->speed, 2, 0);
    assert_near(lab->camera.zoom, 2.25, 0);
    assert_at(lab->camera.center, 0.5 + 1 / 2.25 / 16, 0.5, 1e-12);
    lab_key(lab, '0');
    assert_true(lab->camera.zoom == 1 && lab->camera.center.x == 0.5);
    lab_free(lab);
}

TEST(the_wheel_zooms_about_the_pointer) {
    Lab *lab = open_lab("{'scene': 'swarm', 'count': 1000}");
    carom_vector at = carom_xy(0.25 * lab_scene(lab)->width, 0.75 * lab_scene(lab)->height);
    lab_point(lab, (PointerEvent){POINTER_WHEEL, at, .notches = 1});
    assert_near(lab->camera.zoom, 1.25, 0);
    assert_at(lab->camera.center, 0.45, 0.55, 1e-12);
    lab_free(lab);
}

RUN(CASE(no_key_means_two_things_in_a_scene),
    CASE(the_help_has_a_button_for_every_command_and_fits_the_smallest_window),
    CASE(a_button_runs_its_own_command_where_the_editor_has_taken_the_key),
    CASE(a_popup_opens_and_closes_by_its_key_and_any_other_command_closes_it),
    CASE(only_keys_that_should_repeat_do), CASE(speed_zoom_and_pan_stay_within_their_bounds),
    CASE(the_wheel_zooms_about_the_pointer))
