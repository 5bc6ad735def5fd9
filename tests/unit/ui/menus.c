/* The help, and the list of all keys. */
#include "folder.h"
#include "regions.h"

#include "ui/modes/mode.h"
#include "ui/trying.h"

/* The rows of the open popup, which all come after the region that dims the window. Each must be in sight. */
static int list_rows(Lab *lab, Click rows[MAX_REGIONS]) {
    const View *view = paint_smallest(lab);
    int count = 0;
    assert_true(view->region_count < MAX_REGIONS);
    for (const Region *region = view->regions + view->region_count - 1; region->rect.width < MIN_WIDTH;
         region--) {
        assert_true(region->rect.y + region->rect.height <= MIN_HEIGHT - 10);
        if (region->click.kind == CLICK_KEY)
            rows[count++] = region->click;
    }
    return count;
}

/* `command` is NULL for a key of the scene's. */
static void assert_listed(const Click *rows, int count, const Command *command, Key key) {
    for (int i = 0; i < count; i++)
        if (rows[i].command == command && rows[i].index == key)
            return;
    fail_msg("the list of all keys lacks %s", key_label(key).text);
}

static void assert_group_listed(const Lab *lab, const Click *rows, int count, const CommandGroup *group) {
    FOR_EACH_COMMAND (command, group)
        if (command_enabled(lab, command))
            assert_listed(rows, count, command, command->keys[0]);
}

static void check_help(Lab *lab) {
    Click rows[MAX_REGIONS];
    lab_key(lab, KEY_F1);
    assert_in_range(list_rows(lab, rows), 6, 12);
    lab_key(lab, KEY_ENTER);
    int count = list_rows(lab, rows);
    assert_group_listed(lab, rows, count, &(CommandGroup){NULL, commands, COMMAND_COUNT});
    assert_group_listed(lab, rows, count, &mode_of(lab)->keys);
    if (lab->mode != MODE_EDITOR) {
        assert_group_listed(lab, rows, count, &card_keys);
        FOR_EACH_CONTROL (control, lab_scene(lab)->type)
            assert_listed(rows, count, NULL, control->more);
        FOR_EACH_ACTION (action, lab_scene(lab)->type)
            assert_listed(rows, count, NULL, action->keys[0]);
    }
    lab_key(lab, KEY_ESCAPE);
}

/* Each turn enables more commands, or opens another mode. */
TEST(in_every_lesson_and_mode_the_help_has_a_dozen_keys_at_most_and_the_full_list_has_them_all) {
    static const Key turns[][6] = {{0}, {'.', '.', ',', 'i'}, {'j'}, {CTRL('e')}, {CTRL('a')}, {KEY_SPACE}};
    for (int digit = 1; digit <= 9; digit++) {
        Lab *lab = at_window(open_numbered(digit, 1));
        for (size_t i = 0; i < COUNT_OF(turns); i++) {
            press_keys(lab, turns[i]);
            check_help(lab);
        }
        close_lab(lab);
    }
    Lab *lab = at_window(open_numbered(1, 1));
    assert_true(lab_try(lab, "absent.c", (TryOptions){exercise_named("bounce"), .toolchain = toolchains}));
    lab->trying.trial->verdict.outcome = OUTCOME_WRONG;
    check_help(lab);
    close_lab(lab);
}

TEST(all_the_keys_are_one_click_from_the_help) {
    Lab *lab = open_numbered(1, 1);
    click_on(lab, button_for(paint_smallest(lab), CMD_HELP));
    click_region(lab, NULL, KEY_ENTER);
    assert_int_equal(lab->popup, POPUP_ALL_KEYS);
    close_lab(lab);
}
