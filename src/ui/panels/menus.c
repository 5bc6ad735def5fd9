/* The help, the list of all keys, and the tools menu. Every row in them can be clicked. */
#include "ui/modes/mode.h"

#include <string.h>

enum { MOST_ROWS = 32 };

typedef struct Row {
    const char *label;
    Key keys[MOST_KEYS];
    Click click;
    bool enabled, ticked;
} Row;

typedef struct Rows {
    Row items[MOST_ROWS];
    int count;
} Rows;

static void add_row(Rows *rows, const char *label, const Key keys[MOST_KEYS], Click click, bool enabled,
                    bool ticked) {
    if (rows->count == MOST_ROWS)
        return;
    rows->items[rows->count] = (Row){_(label), {KEY_NONE}, click, enabled, ticked};
    memcpy(rows->items[rows->count++].keys, keys, MOST_KEYS * sizeof *keys);
}

/* Whether the mode has taken its key for something else. */
static bool is_shadowed(const Lab *lab, const Command *command) {
    return command_for_key(lab, &mode_of(lab)->keys, command->keys[0]);
}

static void add_command(Rows *rows, const Lab *lab, const Command *command, bool keyless) {
    add_row(rows, command->label, keyless ? (Key[MOST_KEYS]){KEY_NONE} : command->keys,
            command_click(command), command_enabled(lab, command), command_is_on(lab, command));
}

/* With `all`, even the controls that its sidebar leaves out. */
static void add_scene_keys(Rows *rows, const Scene *scene, bool all) {
    FOR_EACH_CONTROL (control, scene->type) {
        const Field *setting = control_setting(scene, control);
        Key less = setting->kind == FIELD_FLAG ? KEY_NONE : control_less_key(control);
        if (all || control_listed(scene, control))
            add_row(rows, setting->label, (Key[MOST_KEYS]){control->more, less}, key_click(control->more),
                    true, false);
    }
    FOR_EACH_ACTION (action, scene->type)
        add_row(rows, action->label, action->keys, key_click(action->keys[0]), true, false);
}

/* Keys that share the first one's Shift are shown without it. Ticks go in the margin, if there is one. */
static void put_rows(View *view, Rect *column, double line, double margin, const char *heading,
                     const Rows *rows) {
    if (rows->count == 0)
        return;
    put_text(view, inset(cut_top(column, line), margin + 6, 0), TYPE_STRONG, ALIGN_LEFT, COLOR_BLUE, heading);
    for (const Row *row = rows->items; row < rows->items + rows->count; row++) {
        Rect rect = cut_top(column, line);
        Rect tick = cut_left(&rect, margin);
        if (margin > 0 && row->ticked)
            put_icon(view, tick, ICON_TICK, COLOR_BLUE);
        if (row->enabled)
            put_button(view, rect, row->click, NULL, COLOR_NONE);
        rect = inset(rect, 6, 0);
        for (int i = MOST_KEYS - 1; i >= 0; i--)
            if (row->keys[i] != KEY_NONE)
                put_key(view, &rect, i > 0 ? row->keys[i] & ~(row->keys[0] & KEY_SHIFT) : row->keys[i]);
        put_text(view, rect, TYPE_BODY, ALIGN_LEFT, row->enabled ? COLOR_TEXT : COLOR_FAINT, row->label);
    }
    cut_top(column, line / 2);
}

/* The menu has ticks, and leaves out what is only for the help. */
static void put_group(View *view, Rect *column, double line, const Lab *lab, const CommandGroup *group,
                      bool menu) {
    Rows rows = {.count = 0};
    FOR_EACH_COMMAND (command, group)
        if (!menu || !(command->flags & HELP_ONLY))
            add_command(&rows, lab, command, group != &mode_of(lab)->keys && is_shadowed(lab, command));
    put_rows(view, column, line, menu ? 18 : 0, _(group->title), &rows);
}

static bool take_help_key(Lab *lab, Key key) {
    if (key == KEY_ENTER)
        lab->popup = POPUP_ALL_KEYS;
    return key == KEY_ENTER;
}

static void show_all_keys(Lab *lab, const Click *click) {
    take_help_key(lab, click->index);
}

/* A dozen keys: those of the mode, or else of the scene; and as many of the commonest others as work here. */
static void paint_help(View *view, Lab *lab) {
    enum { DOZEN = 12, MOST_OWN = 7, LINE = 27 };
    static const CommandId commonest[] = {CMD_LESSON,   CMD_PAUSE,     CMD_RESTART, CMD_CODE, CMD_UNDO,
                                          CMD_EXAMPLES, CMD_EXERCISES, CMD_SAVE,    CMD_CLOSE};
    const Scene *scene = lab_scene(lab);
    const CommandGroup *mode_keys = &mode_of(lab)->keys;
    Rows own = {.count = 0};
    Rows common = {.count = 0};
    for (int with_button = 0; with_button < 2; with_button++) /* those with none come first */
        FOR_EACH_COMMAND (command, mode_keys)
            if (command_enabled(lab, command) && (command->flags & HELP_ONLY ? 0 : 1) == with_button)
                add_command(&own, lab, command, false);
    if (!mode_keys->title)
        add_scene_keys(&own, scene, false);
    own.count = min_int(own.count, MOST_OWN);
    for (int i = 0; i < COUNT_OF(commonest) && own.count + common.count < DOZEN && common.count < MOST_OWN;
         i++) {
        const Command *command = &commands[commonest[i]];
        if (command_enabled(lab, command) && !is_shadowed(lab, command) &&
            (commonest[i] != CMD_PAUSE || scene_moves(scene)))
            add_command(&common, lab, command, false);
    }
    Rect sheet = open_sheet(view, 680, (MOST_OWN + 1) * LINE + 116, _("Keys"));
    Rect foot = cut_bottom(&sheet, 40);
    put_action(view, inset(cut_right(&foot, 150), 0, 3),
               (Click){CLICK_BUTTON, KEY_ENTER, .act = show_all_keys}, _("All keys"), false);
    if (!mode_of(lab)->silences_scene)
        put_paragraph(view, inset(foot, 6, 0), TYPE_BODY, COLOR_MUTED, _(scene->type->hint));
    Rect left = cut_left(&sheet, sheet.width / 2);
    cut_right(&left, 12);
    cut_left(&sheet, 12);
    put_rows(view, &left, LINE, 0, mode_keys->title ? _(mode_keys->title) : scene_title(scene), &own);
    put_rows(view, &sheet, LINE, 0, _("Everywhere"), &common);
}

static void paint_all_keys(View *view, Lab *lab) {
    enum { ROWS = 26, EDITOR_ROWS = 29 };
    const Mode *mode = mode_of(lab);
    const CommandGroup *groups[][2] = {
        {&command_groups[GROUP_TIME], mode->silences_scene ? &(CommandGroup){0} : &mode->keys},
        {&command_groups[GROUP_LOOK], &command_groups[GROUP_WINDOW]},
        {&command_groups[GROUP_SCENE], &command_groups[GROUP_SHARE]}};
    Rect sheet = open_sheet(view, 1100, 660, _("All keys"));
    double width = sheet.width / 4;
    double line = floor(sheet.height / ROWS);
    Rect column = cut_left(&sheet, width);
    if (mode->silences_scene) {
        put_group(view, &column, floor(sheet.height / EDITOR_ROWS), lab, &mode->keys, false);
    } else {
        Rows rows = {.count = 0};
        add_scene_keys(&rows, lab_scene(lab), true);
        put_rows(view, &column, line, 0, scene_title(lab_scene(lab)), &rows);
        if (balls_of(lab_scene(lab)))
            put_group(view, &column, line, lab, &card_keys, false);
    }
    for (int i = 0; i < COUNT_OF(groups); i++) {
        column = cut_left(&sheet, width);
        cut_left(&column, fmax(width - 190, 0) / 5);
        put_group(view, &column, line, lab, groups[i][0], false);
        put_group(view, &column, line, lab, groups[i][1], false);
    }
}

static void paint_menu(View *view, Lab *lab) {
    enum { ROWS = 13 };
    double line = 27;
    Rect menu = {view->window.width - 788, view->top_bar.height, 780, ROWS * line + 12};
    put_sheet(view, menu);
    menu = inset(menu, 6, 6);
    for (int i = GROUP_LOOK; i <= GROUP_SHARE; i++)
        put_group(view, (Rect[]){inset(cut_left(&menu, 256), 4, 0)}, line, lab, &command_groups[i], true);
}

const Popup help_popup = {paint_help, take_help_key};
const Popup all_keys_popup = {paint_all_keys};
const Popup menu_popup = {paint_menu};
