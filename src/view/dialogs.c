/* A question, a line to type, or a list of files; and the editor's panel. */
#include "view/widgets.h"

#include <string.h>

static void put_files(View *view, Rect sheet, const Dialog *dialog) {
    for (int i = 0; i < dialog->count; i++) {
        Rect row = cut_top(&sheet, px(view, 26));
        const char *slash = strrchr(dialog->choices[i], '/');
        Phrase name;
        put_button(view, row, (Intent){INTENT_FILE, i, 0}, T_NONE,
                   i == dialog->focus ? COLOR_CONTROL : COLOR_NONE);
        row = inset(row, px(view, 6), 0);
        copy_text(name.text, sizeof name.text, slash ? slash + 1 : dialog->choices[i]);
        put_text(view, cut_left(&row, row.width * 0.55), TYPE_BODY, ALIGN_LEFT, COLOR_TEXT, name.text);
        copy_text(name.text,
                  slash ? (size_t)fmin((double)(slash - dialog->choices[i] + 1), sizeof name.text) : 1,
                  dialog->choices[i]);
        put_text(view, row, TYPE_SMALL, ALIGN_RIGHT, COLOR_MUTED, name.text);
    }
}

void paint_dialog(View *view, const Screen *screen) {
    const Dialog *dialog = &screen->dialog;
    Phrase typed;
    copy_text(typed.text, sizeof typed.text - 1, dialog->typed.text);
    memcpy(typed.text + strlen(typed.text), dialog->selected ? "" : "|", dialog->selected ? 1 : 2);
    double lines = fmax(
        put_paragraph(view, (Rect){0, 0, px(view, 500), 0}, TYPE_BODY, COLOR_NONE, typed.text) / view->unit,
        19);
    double body = screen->popup == POPUP_FILES    ? fmax(26 * dialog->count - 40, 0)
                  : screen->popup == POPUP_TYPING ? lines + 16
                                                  : 0;
    Rect sheet = inset(open_sheet(view, 560, 140 + body, dialog->title), px(view, 6), 0);
    if (screen->popup == POPUP_FILES && dialog->count > 0) {
        put_files(view, sheet, dialog);
        return;
    }
    Rect buttons = cut_bottom(&sheet, px(view, 34));
    put_action(view, cut_right(&buttons, px(view, 170)), KEY_ENTER, dialog->agree);
    put_action(view, cut_right(&buttons, px(view, 130)), KEY_ESCAPE, T_CANCEL);
    put_paragraph(view, cut_top(&sheet, px(view, 42)), TYPE_BODY, COLOR_MUTED, dialog->words.text);
    if (screen->popup != POPUP_TYPING)
        return;
    Rect box = cut_top(&sheet, px(view, lines + 14));
    paint_round_rect(&view->canvas, box, px(view, 6), (Style){COLOR_FIELD, COLOR_BLUE, 1});
    box = inset(box, px(view, 8), px(view, 7));
    if (dialog->selected)
        fill_rect(
            &view->canvas,
            (Rect){box.x, box.y, fmin(width_of_text(view, TYPE_BODY, typed.text), box.width), box.height},
            faded(COLOR_BLUE, 0x60));
    put_paragraph(view, box, TYPE_BODY, COLOR_TEXT, typed.text);
}

void paint_palette(View *view, const Screen *screen) {
    const Palette *palette = &screen->palette;
    fill_rect(&view->canvas, view->panel, COLOR_PANEL);
    Rect column = inset(view->panel, px(view, 10), px(view, 4));
    Rect head = cut_top(&column, px(view, 30));
    put_action(view, cut_right(&head, px(view, 130)), KEY_SPACE, T_RUN_IT);
    put_text(view, inset(head, px(view, 4), 0), TYPE_HEADING, ALIGN_LEFT, COLOR_TEXT, text(T_EDIT));
    double height = floor(within((column.height - px(view, 70)) / 13, px(view, 23), px(view, 34)));
    Rect row = {0};
    for (int i = 0; i < palette->count; i++) {
        cut_top(&column, px(view, palette->buttons[i].gap ? 5 : 0));
        if (row.width < 2 || palette->buttons[i].gap)
            row = cut_top(&column, height);
        bool alone = palette->buttons[i].gap && (i + 1 == palette->count || palette->buttons[i + 1].gap);
        Rect button = cut_left(&row, column.width / (alone ? 1 : 2));
        if (palette->buttons[i].property < 0) {
            put_action(view, button, palette->buttons[i].key, palette->buttons[i].label);
            paint_round_rect(&view->canvas, inset(button, px(view, 2), px(view, 2)), px(view, 6),
                             (Style){COLOR_NONE, palette->buttons[i].on ? COLOR_BLUE : COLOR_NONE, 2});
            continue;
        }
        button = inset(button, px(view, 2), px(view, 2));
        put_button(view, button, (Intent){INTENT_PROPERTY, palette->buttons[i].property, 0}, T_NONE,
                   COLOR_FIELD);
        button = inset(button, px(view, 8), 0);
        put_text(view, cut_right(&button, button.width * (alone ? 0.75 : 0.4)), TYPE_BODY, ALIGN_RIGHT,
                 COLOR_TEXT, palette->buttons[i].value.text);
        put_text(view, button, TYPE_BODY, ALIGN_LEFT, COLOR_MUTED, text(palette->buttons[i].label));
    }
    put_paragraph(view, inset(column, px(view, 4), px(view, 6)), TYPE_SMALL, COLOR_AMBER,
                  text(palette->hint));
}
