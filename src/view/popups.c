/* The help and the tools menu. Every row in them can be clicked. */
#include "view/widgets.h"

#include "framework/controls.h"

/* The first of `keys` is what a click presses. */
static void put_key_row(View *view, Rect row, const char *label, const Key *keys, int count, bool enabled) {
    if (enabled)
        put_button(view, row, key_intent(keys[0]), T_NONE, COLOR_NONE);
    row = inset(row, px(view, 6), 0);
    while (count-- > 0)
        if (keys[count] != KEY_NONE)
            put_key(view, &row, keys[count]);
    put_text(view, row, TYPE_BODY, ALIGN_LEFT, enabled ? COLOR_TEXT : COLOR_FAINT, label);
}

static void put_command_row(View *view, Rect row, const Screen *screen, CommandId id) {
    put_key_row(view, row, text(commands[id].label), (Key[]){commands[id].key, commands[id].other_key}, 2,
                screen->enabled[id]);
}

static void put_scene_keys(View *view, Rect column, const Scene *scene, double line) {
    const SceneType *type = scene->type;
    for (int i = 0; i < type->setting_count; i++) {
        const Setting *setting = &type->settings[i];
        bool both_ways = setting->kind != SETTING_FLAG && setting->kind != SETTING_CHOICE;
        if (setting_offered(scene, setting))
            put_key_row(view, cut_top(&column, line), text(setting->label),
                        (Key[]){setting->more, setting_less_key(setting)}, 1 + both_ways, true);
    }
    for (int i = 0; i < type->action_count;) { /* actions with one label share a row */
        Key keys[4] = {0};
        int count = 0;
        TextId label = type->actions[i].label;
        for (; i < type->action_count && type->actions[i].label == label && count < 4; i++, count++)
            keys[count] = count > 0 ? type->actions[i].key & ~KEY_SHIFT : type->actions[i].key;
        put_key_row(view, cut_top(&column, line), text(label), keys, count, true);
    }
    if (type->example.name)
        put_key_row(view, cut_top(&column, line), text(type->example.label), &type->example.key, 1, true);
    cut_top(&column, px(view, 8));
    put_paragraph(view, inset(column, px(view, 6), 0), TYPE_SMALL, COLOR_MUTED, text(type->hint));
}

static void paint_help(View *view, const Screen *screen) {
    Rect sheet = open_sheet(view, 900, 660, T_HELP_TITLE);
    double width = sheet.width / 3;
    double line = fmin(floor(sheet.height / (FIRST_TOOL + 5)), px(view, 27));
    const TextId headings[] = {screen->scene->type->tab, T_EVERY_SCENE, T_TOOLS};
    Rect columns[3];
    for (int i = 0; i < 3; i++) {
        columns[i] = inset(cut_left(&sheet, width), i == 1 ? px(view, 12) : 0, 0);
        put_text(view, inset(cut_top(&columns[i], line), px(view, 6), 0), TYPE_STRONG, ALIGN_LEFT, COLOR_BLUE,
                 text(headings[i]));
    }
    put_scene_keys(view, columns[0], screen->scene, line);
    put_key_row(view, cut_top(&columns[1], line), text(T_CHOOSE_SCENE),
                (Key[]){scene_digit(0), last_scene_digit()}, 2, true);
    for (CommandId id = 0; id < COMMAND_COUNT; id++)
        if (id < COMMAND_PRESENT || id >= COMMAND_LANGUAGE) /* the menu has room for those */
            put_command_row(view, cut_top(&columns[(int)id < FIRST_TOOL ? 1 : 2], line), screen, id);
}

static void paint_tools(View *view, const Screen *screen) {
    double line = px(view, 27);
    Rect menu = {view->canvas.width - px(view, 568), view->top_bar.height, px(view, 560),
                 (FIRST_FILE_TOOL - FIRST_TOOL) * line + px(view, 12)};
    put_sheet(view, menu);
    menu = inset(menu, px(view, 6), px(view, 6));
    Rect first = cut_left(&menu, menu.width / 2);
    for (CommandId id = (CommandId)FIRST_TOOL; id < COMMAND_COUNT; id++) {
        Rect row = cut_top((int)id < FIRST_FILE_TOOL ? &first : &menu, line);
        Rect tick = cut_left(&row, px(view, 22));
        if (screen->on[id])
            put_icon(view, tick, ICON_TICK, COLOR_BLUE);
        put_command_row(view, row, screen, id);
    }
}

void paint_popup(View *view, const Screen *screen) {
    if (screen->popup == POPUP_NONE)
        return;
    Rect window = {0, 0, view->canvas.width, view->canvas.height};
    fill_rect(&view->canvas, window, faded(COLOR_FIELD, 0xB8));
    add_region(view, window, (Intent){INTENT_DISMISS, 0, 0}, T_NONE);
    (screen->popup == POPUP_HELP       ? paint_help
     : screen->popup == POPUP_EXAMPLES ? paint_examples
     : screen->popup == POPUP_TOOLS    ? paint_tools
                                       : paint_dialog)(view, screen);
}
