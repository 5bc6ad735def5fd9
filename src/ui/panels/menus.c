/* The help and the tools menu, both from the table of commands. Every row in them can be clicked. */
#include "ui/panels/panels.h"

#include "model/controls.h"

/* Keys that share the first one's Shift are shown without it. */
static void put_key_row(View *view, Rect row, TextId label, const Key keys[MOST_KEYS], Click click,
                        bool enabled) {
    if (enabled)
        put_button(view, row, click, T_NONE, COLOR_NONE);
    row = inset(row, 6, 0);
    for (int i = MOST_KEYS - 1; i >= 0; i--)
        if (keys[i] != KEY_NONE)
            put_key(view, &row, i > 0 ? keys[i] & ~(keys[0] & KEY_SHIFT) : keys[i]);
    put_text(view, row, TYPE_BODY, ALIGN_LEFT, enabled ? COLOR_TEXT : COLOR_FAINT, text(label));
}

static void put_heading(View *view, Rect row, TextId heading) {
    put_text(view, inset(row, 6, 0), TYPE_STRONG, ALIGN_LEFT, COLOR_BLUE, text(heading));
}

/* While the editor is open, its keys come first. */
static bool is_shadowed(const Lab *lab, const Command *command) {
    FOR_EACH_COMMAND (other, lab)
        if (lab->sidebar == SIDEBAR_EDITOR && other->group == T_EDITOR && command->group != T_EDITOR &&
            is_among_keys(command->keys[0], other->keys))
            return true;
    return false;
}

/* The menu has ticks, and leaves out what is only for the help. */
static void put_group(View *view, Rect *column, double line, const Lab *lab, TextId group, bool menu) {
    double margin = menu ? 18 : 0;
    put_heading(view, inset(cut_top(column, line), margin, 0), group);
    FOR_EACH_COMMAND (command, lab) {
        if (command->group != group || (menu && command->flags & HELP_ONLY))
            continue;
        Rect row = cut_top(column, line);
        Rect tick = cut_left(&row, margin);
        if (menu && command_is_on(lab, command))
            put_icon(view, tick, ICON_TICK, COLOR_BLUE);
        put_key_row(view, row, command->label,
                    is_shadowed(lab, command) ? (Key[MOST_KEYS]){KEY_NONE} : command->keys,
                    command_click(command),
                    command_enabled(lab, command) && (group != T_CARD || lab->inspector.ball >= 0));
    }
    cut_top(column, line / 2);
}

static void put_scene_keys(View *view, Rect column, double line, const Lab *lab) {
    const Scene *scene = lab_scene(lab);
    put_heading(view, cut_top(&column, line), scene->type->tab);
    FOR_EACH_SETTING (setting, scene->type) {
        bool both_ways = setting->kind != FIELD_FLAG;
        if (setting_offered(scene, setting))
            put_key_row(view, cut_top(&column, line), setting->label,
                        (Key[MOST_KEYS]){setting->more, both_ways ? setting_less_key(setting) : KEY_NONE},
                        key_click(setting->more), true);
    }
    FOR_EACH_ACTION (action, scene->type)
        put_key_row(view, cut_top(&column, line), action->label, action->keys, key_click(action->keys[0]),
                    true);
    cut_top(&column, line / 2);
    if (balls_of(scene) || lab_trying(lab))
        put_group(view, &column, line, lab, lab_trying(lab) ? T_TRYING : T_CARD, false);
    put_paragraph(view, inset(column, 6, 0), TYPE_SMALL, COLOR_MUTED, text(scene->type->hint));
}

static void paint_help(View *view, Lab *lab) {
    enum { MOST_ROWS = 24, EDITOR_ROWS = 28 };
    static const TextId groups[][2] = {{T_TIME, T_CODE}, {T_LOOK, T_WINDOW}, {T_SCENE, T_SHOW}};
    Rect sheet = open_sheet(view, 1100, 660, T_HELP_TITLE);
    double width = sheet.width / 4;
    double line = floor(sheet.height / MOST_ROWS);
    Rect column = cut_left(&sheet, width);
    if (lab->sidebar == SIDEBAR_EDITOR)
        put_group(view, &column, floor(sheet.height / EDITOR_ROWS), lab, T_EDITOR, false);
    else
        put_scene_keys(view, column, line, lab);
    for (int i = 0; i < COUNT_OF(groups); i++) {
        column = cut_left(&sheet, width);
        cut_left(&column, fmax(width - 190, 0) / 5);
        put_group(view, &column, line, lab, groups[i][0], false);
        put_group(view, &column, line, lab, groups[i][1], false);
    }
}

static void paint_menu(View *view, Lab *lab) {
    enum { MOST_ROWS = 13 };
    static const TextId groups[] = {T_LOOK, T_SCENE, T_SHOW};
    double line = 27;
    Rect menu = {view->window.width - 788, view->top_bar.height, 780, MOST_ROWS * line + 12};
    put_sheet(view, menu);
    menu = inset(menu, 6, 6);
    for (int i = 0; i < COUNT_OF(groups); i++)
        put_group(view, (Rect[]){inset(cut_left(&menu, 256), 4, 0)}, line, lab, groups[i], true);
}

const Popup help_popup = {paint_help};
const Popup menu_popup = {paint_menu};
