/* The tables of commands: their keys, when each is enabled, and what some of them do. */
#include "labs.h"

#include "ui/modes/mode.h"

static void claim(bool *taken, const Key keys[MOST_KEYS]) {
    for (Key key = 0; key < 2 * KEY_CONTROL; key++) {
        assert_false(taken[key] && is_among_keys(key, keys));
        taken[key] = taken[key] || is_among_keys(key, keys);
    }
}

static void claim_group(bool *taken, const CommandGroup *group) {
    FOR_EACH_COMMAND (command, group)
        claim(taken, command->keys);
}

/* Panning is the one command that a scene's own keys take over, in scenes that cannot be zoomed. */
static void assert_keys_differ(const SceneType *type) {
    bool taken[2 * KEY_CONTROL] = {false};
    for (CommandId id = 0; id < COMMAND_COUNT; id++)
        if (id != CMD_PAN || type->side_for)
            claim(taken, commands[id].keys);
    claim_group(taken, &code_mode.keys);
    FOR_EACH_ACTION (action, type)
        claim(taken, action->keys);
    FOR_EACH_CONTROL (control, type)
        claim(taken, (Key[MOST_KEYS]){control->more, control_less_key(control)});
}

TEST(no_key_means_two_things_in_a_scene) {
    for (const SceneType *const *type = scene_types; *type; type++) {
        assert_keys_differ(*type);
        assert_keys_differ(own_type(*type));
    }
}

/* The editor gives B, W and the arrows two rows each, and the scene or the selection decides between them. */
TEST(no_two_enabled_commands_of_one_table_share_a_key) {
    static const Key states[][5] = {{'5', CTRL('e')},
                                    {'5', CTRL('e'), CTRL('a')},
                                    {'6', CTRL('e'), CTRL('a')},
                                    {'9', CTRL('e')},
                                    {'5', CTRL('e'), 'u'}};
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        Lab *lab = open_numbered(1, 1);
        press_keys(lab, states[i]);
        if (lab->editor.tool == TOOL_COUNTER)
            drag(lab, 10, 10, 50, 50);
        bool taken[2 * KEY_CONTROL] = {false};
        FOR_EACH_COMMAND (command, &editor_mode.keys)
            if (command_enabled(lab, command))
                claim(taken, command->keys);
        close_lab(lab);
    }
    claim_group((bool[2 *KEY_CONTROL]){false}, &exercise_mode.keys);
    claim_group((bool[2 *KEY_CONTROL]){false}, &card_keys);
}

TEST(each_id_has_a_row_with_a_label_a_key_and_one_thing_to_do) {
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++) {
        assert_non_null(command->label);
        assert_int_not_equal(command->keys[0], KEY_NONE);
        assert_int_equal(!!command->run + !!command->run_with + !!command->edit + !!command->popup, 1);
    }
}

TEST(speed_zoom_and_pan_stay_within_their_bounds) {
    Lab *lab = open_lab("{'scene':8,'count':500}");
    PRESS(lab, '=', '=', '=', '-', 'z', 'z', KEY_SHIFT | KEY_RIGHT);
    assert_near(lab->pace.speed, 2, 0);
    assert_near(lab->camera.zoom, 2.25, 0);
    assert_at(lab->camera.center, 0.5 + 1 / 2.25 / 16, 0.5, 1e-12);
    lab_key(lab, CTRL('0'));
    assert_true(lab->camera.zoom == 1);
    assert_true(lab->camera.center.x == 0.5);
    close_lab(lab);
}

#define END COMMAND_COUNT

/* Each row has a scene, some keys, the commands that are then enabled and those that are not. */
TEST(a_command_is_enabled_only_where_it_has_something_to_do) {
    static const struct {
        const char *scene;
        Key keys[4];
        CommandId enabled[8], disabled[16];
    } cases[] = {
        {"{'scene': 1}",
         {0},
         {CMD_CODE, CMD_SAVE, CMD_SCREENSHOT, END},
         {CMD_STEP_BACK, CMD_NEWEST, CMD_NEXT_COLLISION, CMD_NEXT_STUCK, CMD_PLOTS, CMD_EDIT, CMD_UNDO,
          CMD_REDO, CMD_START_HERE, CMD_NEW_SEED, CMD_EXPORT_BALLS, CMD_RECORD, END}},
        {"{'scene': 5, 'rule': 'offset'}",
         {'.'},
         {CMD_STEP_BACK, CMD_START_HERE, CMD_NEXT_STUCK, CMD_BOUNDS, CMD_NEW_SEED, CMD_EXPORT_BALLS, END},
         {CMD_NEWEST, CMD_EXPORT_COUNTS, END}},
        {"{'scene': 5}", {'.', ','}, {CMD_NEWEST, END}, {CMD_STEP_BACK, CMD_START_HERE, END}},
        {"{'scene': 5}", {'a'}, {CMD_UNDO, END}, {CMD_REDO, END}},
        {"{'scene': 5}", {'a', CTRL('z')}, {CMD_REDO, END}, {CMD_UNDO, END}},
        {"{'scene': 5, 'rule': 'offset', 'count': 1}", {0}, {CMD_PLOTS, END}, {CMD_NEXT_STUCK, END}},
        {"{'scene': 5, 'rule': 'exact', 'caption': 'Mine'}", {0}, {CMD_NEW_SEED, END}, {CMD_NEXT_STUCK, END}},
        {"{'scene': 5, 'rule': 'exact', 'compare': true}", {0}, {CMD_NEXT_STUCK, END}, {END}},
        {"{'scene': 5, 'balls': []}", {0}, {CMD_EDIT, END}, {CMD_PLOTS, CMD_BOUNDS, END}},
        {"{'scene': 6}", {0}, {CMD_BOUNDS, END}, {END}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = open_lab(cases[i].scene);
        lab->files.folder = "nowhere";
        press_keys(lab, cases[i].keys);
        for (const CommandId *id = cases[i].enabled; *id != END; id++)
            if (!command_enabled(lab, &commands[*id]))
                fail_msg("in case %zu, %s is disabled", i, commands[*id].label);
        for (const CommandId *id = cases[i].disabled; *id != END; id++)
            if (command_enabled(lab, &commands[*id]))
                fail_msg("in case %zu, %s is enabled", i, commands[*id].label);
        close_lab(lab);
    }
}

static bool editor_offers(const Lab *lab, const char *label) {
    FOR_EACH_COMMAND (command, &editor_mode.keys)
        if (strcmp(command->label, label) == 0)
            return command_enabled(lab, command);
    fail_msg("the editor has no %s", label);
    return false;
}

TEST(the_editor_offers_only_what_suits_the_scene_and_the_selection) {
    Lab *lab = open_numbered(5, 1);
    lab_key(lab, CTRL('e'));
    assert_true(editor_offers(lab, "Ball"));
    assert_false(editor_offers(lab, "Duplicate"));
    lab_key(lab, CTRL('a'));
    assert_true(editor_offers(lab, "Duplicate"));
    assert_false(editor_offers(lab, "(Un)group"));
    PRESS(lab, '6', CTRL('e'), CTRL('a'));
    assert_true(editor_offers(lab, "(Un)group"));
    assert_false(editor_offers(lab, "Ball"));
    close_lab(lab);
}

TEST(a_switch_is_on_after_its_key_and_off_after_a_second_press) {
    const CommandId ids[] = {CMD_VELOCITIES, CMD_CODE, CMD_FULLSCREEN, CMD_EDIT, CMD_PROJECT, CMD_LIGHT};
    Lab *lab = open_numbered(5, 1);
    for (size_t i = 0; i < 2 * COUNT_OF(ids); i++) {
        lab_key(lab, commands[ids[i / 2]].keys[0]);
        for (size_t k = 0; k < COUNT_OF(ids); k++)
            assert_int_equal(command_is_on(lab, &commands[ids[k]]), i == 2 * k);
    }
    PRESS(lab, SHIFT('f'), CTRL('e'), 'o');
    assert_false(lab->projecting);
    assert_true(lab_paused(lab));
    FOR_EACH_COMMAND (command, &editor_mode.keys)
        if (command->edit == editor_choose)
            assert_int_equal(command_is_on(lab, command), strcmp(command->label, "Circle") == 0);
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
