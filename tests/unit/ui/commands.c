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
            if (works_everywhere(command) && (command->label != "Pan" || (*type)->side_for))
                claim(taken, command->keys);
        FOR_EACH_ACTION (action, *type)
            claim(taken, action->keys);
        FOR_EACH_FIELD (setting, *type->settings) {
            assert_int_equal(setting->label != NULL, setting->more != KEY_NONE);
            claim(taken, (Key[MOST_KEYS]){setting->more, setting_less_key(setting)});
        }
    }
}

static void note_buttons(Lab *lab, bool *seen) {
    assert_true(paint_lab(view_of(lab), lab, MIN_WIDTH, MIN_HEIGHT, 1));
    assert_true(view_of(lab)->region_count < MAX_REGIONS);
    for (const Region *region = view_of(lab)->regions + view_of(lab)->region_count - 1;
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
        lab->files.folder = "nowhere";
        lab->host.windowed = true;
        press_keys(lab, states[i]);
        if (lab->editor.tool == TOOL_COUNTER)
            drag(lab, 10, 10, 50, 50);
        lab_key(lab, KEY_F1);
        note_buttons(lab, seen);
        close_lab(lab);
    }
    Lab *lab = open_numbered(1, 1);
    lab->files.folder = "nowhere";
    assert_true(lab_try(lab, "absent.c", exercise_named("bounce")));
    lab->trying.trial->verdict.outcome = OUTCOME_WRONG;
    lab_key(lab, KEY_F1);
    note_buttons(lab, seen);
    close_lab(lab);
    for (const Command *command = commands; command->label; command++)
        if (!seen[command - commands])
            fail_msg("the help lacks %s", _(command->label));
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

TEST(a_popup_opens_and_closes_by_its_key_and_any_other_command_closes_it) {
    Lab *lab = open_numbered(5, 1);
    lab_key(lab, 'h');
    assert_true(command_is_on(lab, command_with(lab, 'h')));
    lab_key(lab, 'm');
    assert_true(command_is_on(lab, command_with(lab, 'm')));
    lab_key(lab, 'm');
    assert_null(lab->popup);
    PRESS(lab, 'h', 'v');
    assert_false(lab->popup);
    assert_true(lab_shows(lab, SHOW_VELOCITIES));
    PRESS(lab, 'o', KEY_RIGHT, KEY_RIGHT, KEY_LEFT, KEY_ENTER);
    assert_false(lab->popup);
    assert_true(value_of(lab, "counter") == 1);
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

TEST(speed_zoom_and_pan_stay_within_their_bounds) {
    Lab *lab = open_lab("{'scene':8,'count':500}");
    PRESS(lab, '=', '=', '=', '-', 'z', 'z', KEY_SHIFT | KEY_RIGHT);
    assert_near(lab->pace.speed, 2, 0);
    assert_near(lab->camera.zoom, 2.25, 0);
    assert_at(lab->camera.center, 0.5 + 1 / 2.25 / 16, 0.5, 1e-12);
    lab_key(lab, '0');
    assert_true(lab->camera.zoom == 1);
    assert_true(lab->camera.center.x == 0.5);
    close_lab(lab);
}

TEST(the_wheel_zooms_about_the_pointer) {
    Lab *lab = open_lab("{'scene': 'swarm', 'count': 1000}");
    carom_vector at = carom_xy(0.25 * lab_scene(lab)->width, 0.75 * lab_scene(lab)->height);
    lab_point(lab, (PointerEvent){POINTER_WHEEL, at, .notches = 1});
    assert_near(lab->camera.zoom, 1.25, 0);
    assert_at(lab->camera.center, 0.45, 0.55, 1e-12);
    close_lab(lab);
}

/* Each row has a lab, some keys, the commands that are then enabled and those that are not. */
TEST(a_command_is_enabled_only_where_it_has_something_to_do) {
    static const struct {
        const char *scene;
        Key keys[4];
        const char *enabled[8], disabled[16];
    } cases[] = {
        {"{'scene': 1}",
         {0},
         {"Show the code", "Save", "Save screenshot"},
         {"Step back", "End of timeline", "Run to next collision", "Next line", "Write your own",
          "Run to a stuck pair", "Plots", "Edit", "Undo", "Redo", "Start from here", "New seed",
          "Balls as CSV", "Record a GIF", "Smallest failure"}},
        {"{'scene': 1}", {'j'}, {"Next line", "Write your own"}, {"Compare the code", "Many balls, or two"}},
        {"{'scene': 1}", {'j', 'j'}, {0}, {"Write your own"}},
        {"{'scene': 5, 'rule': 'offset'}",
         {'.'},
         {"Step back", "Start from here", "Run to a stuck pair", "Bounds", "New seed", "Balls as CSV"},
         {"End of timeline", "Counts as CSV"}},
        {"{'scene': 5, 'rule': 'offset'}", {'.', ','}, {"End of timeline"}, {"Step back", "Start from here"}},
        {"{'scene': 5, 'rule': 'offset'}", {'a'}, {"Undo"}, {"Redo"}},
        {"{'scene': 5, 'rule': 'offset'}", {'a', CTRL('z')}, {"Redo"}, {"Undo"}},
        {"{'scene': 5, 'rule': 'offset', 'count': 1}", {0}, {"Plots"}, {"Run to a stuck pair"}},
        {"{'scene': 5, 'rule': 'exact', 'caption': 'Mine'}", {0}, {0}, {"Run to a stuck pair", "New seed"}},
        {"{'scene': 5, 'rule': 'exact', 'compare': true}", {0}, {"Run to a stuck pair"}},
        {"{'scene': 5, 'rule': 'offset', 'balls': []}",
         {CTRL('e')},
         {"Ball"},
         {"Plots", "Bounds", "Duplicate", "Pickup"}},
        {"{'scene': 5, 'rule': 'offset', 'count': 1}",
         {CTRL('e'), CTRL('a')},
         {"Duplicate"},
         {"(Un)group", "Add walls"}},
        {"{'scene': 6}", {CTRL('e'), CTRL('a')}, {"Bounds", "(Un)group"}, {"Ball", "Add walls"}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = open_lab(cases[i].scene);
        lab->files.folder = "nowhere";
        press_keys(lab, cases[i].keys);
        FOR_EACH_COMMAND (command, lab)
            for (int k = 0; k < 16; k++)
                if (command->label ==
                    (command_enabled(lab, command) ? cases[i].disabled[k] : cases[i].enabled[k % 8]))
                    fail_msg("in case %zu, %s is the other way", i, _(command->label));
        lab->files.folder = NULL;
        lab->host.windowed = true;
        for (const char *key = "osbrm"; *key; key++)
            assert_false(command_enabled(lab, command_with(lab, CTRL(*key))));
        close_lab(lab);
    }
}

TEST(a_switch_is_on_after_its_key_and_off_after_a_second_press) {
    const Key keys[] = {'v', 'j', 'f', CTRL('e'), KEY_SHIFT | 'f', KEY_SHIFT | 'l'};
    Lab *lab = open_numbered(5, 1);
    for (size_t i = 0; i < 2 * COUNT_OF(keys); i++) {
        lab_key(lab, keys[i / 2]);
        for (size_t k = 0; k < COUNT_OF(keys); k++)
            assert_int_equal(command_is_on(lab, command_with(lab, keys[k])), i == 2 * k);
    }
    PRESS(lab, KEY_SHIFT | 'f', CTRL('e'), 'o');
    assert_false(lab->projecting);
    assert_true(lab_paused(lab));
    FOR_EACH_COMMAND (command, lab)
        if (command->edit == editor_choose)
            assert_int_equal(command_is_on(lab, command), command->label == "Circle");
    close_lab(lab);
}

TEST(escape_closes_one_thing_at_a_time_from_the_innermost) {
    Lab *lab = open_numbered(5, 1);
    PRESS(lab, 'i', 'j', KEY_SHIFT | 'f', 'h');
    lab_notify(lab, phrase_of("Trouble"), TONE_PROBLEM);
    for (int closed = 0; closed <= 6; closed++) {
        const bool open[] = {lab->popup,
                             lab->projecting,
                             lab->mode == MODE_CODE,
                             lab->inspector.ball == 0,
                             lab->notice.words.text[0],
                             !lab->requests.quit};
        for (int i = 0; i < 6; i++)
            assert_int_equal(open[i], i >= closed);
        lab_key(lab, KEY_ESCAPE);
    }
    lab->requests.quit = false;
    lab_notify(lab, phrase_of("Good news"), TONE_DONE);
    lab_key(lab, KEY_ESCAPE);
    assert_true(lab->requests.quit);
    close_lab(lab);
}

TEST(the_inspector_goes_round_the_balls_and_lets_go_of_one_that_is_gone) {
    Lab *lab = open_lab("{'scene': 5, 'count': 2}");
    PRESS(lab, 'i', KEY_DOWN);
    for (int i = 1; i <= 3; i++) {
        lab_key(lab, 'i');
        assert_true(lab->inspector.ball == i % 2);
        assert_true(lab->inspector.row == 1);
    }
    lab_press(lab, NULL, KEY_DOWN);
    assert_true(ball_count(lab_scene(lab)) == 1);
    assert_true(lab->inspector.ball == -1);
    PRESS(lab, 'i', 'r');
    assert_int_equal(lab->inspector.ball, -1);
    close_lab(lab);
}

TEST(a_key_of_the_editors_stays_the_editors_while_it_has_nothing_to_do) {
    Lab *lab = open_numbered(6, 1);
    PRESS(lab, CTRL('e'), 'f');
    assert_false(lab->requests.fullscreen);
    close_lab(lab);
}
