/* A question, or a line to type. */
#include "ui/panels/panels.h"

#include <string.h>

static void press(Lab *lab, const Click *click) {
    if (lab->popup == POPUP_DIALOG)
        dialog_key(lab, click->index);
}

static void put_answer(View *view, Rect rect, Key key, const char *label) {
    put_action(view, rect, (Click){CLICK_BUTTON, key, .act = press}, label, key == KEY_ENTER);
}

/* Where the next letter will go: at the end of the last line, after a rule under the unfinished text. */
static void place_caret(View *view, Rect area, const char *words, const char *unfinished) {
    Face face = face_of(view, TYPE_BODY);
    Rect row = {area.x, area.y, area.width, round(face.size * LEADING)};
    for (size_t length = 0; words[length = line_length(view->fonts, face, words, area.width)];
         words += length)
        row.y += row.height;
    double width = width_of_text(view, TYPE_BODY, words);
    double ruled = fmin(width_of_text(view, TYPE_BODY, unfinished), width);
    view->caret = (Rect){row.x + width + 1, row.y, 1.5, row.height};
    fill_rect(&view->canvas, (Rect){row.x + width - ruled, row.y + row.height, ruled, 1}, COLOR_BLUE);
}

/* As much as the box has room for. */
static Phrase end_of(const char *words) {
    enum { MOST_BYTES = 480 };
    const char *start = words;
    while (strlen(start) > MOST_BYTES)
        for (int i = 0; i < 16; i++)
            next_character(&start);
    return format_text(start > words ? "…{1}" : "{1}", start);
}

static void paint(View *view, Lab *lab) {
    const Dialog *dialog = &lab->dialog;
    bool composing = dialog->unfinished.text[0];
    Phrase typed = format_text("{1}{2}", composing && dialog->selected ? "" : end_of(dialog->typed.text).text,
                               dialog->unfinished.text);
    Rect area =
        lab_typing_value(lab) ? view->stage : view->window; /* which leaves the sidebar free to be clicked */
    Rect measure = {0, 0, fmin(area.width - 80, 500), 0};   /* the width inside the box */
    double words = put_paragraph(view, measure, TYPE_BODY, COLOR_NONE, dialog->words.text) + 12;
    double box = fmax(put_paragraph(view, measure, TYPE_BODY, COLOR_NONE, typed.text), 19) + 14;
    double height = words + (dialog->typing ? box + 10 : 0);
    Rect sheet = inset(open_sheet_in(view, area, 560, 96 + height, dialog->title), 6, 0);
    Rect buttons = inset(cut_bottom(&sheet, 34), -2, 0);
    put_answer(view, cut_right(&buttons, 150), KEY_ENTER, dialog->agree);
    put_answer(view, cut_right(&buttons, 130), KEY_ESCAPE, _("Cancel"));
    if (dialog->discard)
        put_answer(view, cut_left(&buttons, 150), DISCARD_KEY,
                   dialog->discard_label ? dialog->discard_label : _("Don't save"));
    put_paragraph(view, cut_top(&sheet, words), TYPE_BODY, COLOR_MUTED, dialog->words.text);
    if (!dialog->typing)
        return;
    Rect line = cut_top(&sheet, box);
    paint_round_rect(&view->canvas, line, 6, (Style){COLOR_FIELD, COLOR_BLUE, 1});
    line = inset(line, 8, 7);
    double width = fmin(width_of_text(view, TYPE_BODY, typed.text), line.width);
    bool selected = dialog->selected && !composing;
    if (selected)
        fill_rect(&view->canvas, (Rect){line.x, line.y, width, line.height}, faded(COLOR_BLUE, 0x60));
    put_paragraph(view, line, TYPE_BODY, COLOR_TEXT, typed.text);
    place_caret(view, line, selected ? "" : typed.text, dialog->unfinished.text);
    if (!selected) /* or it would cover the first letter */
        fill_rect(&view->canvas, view->caret, COLOR_TEXT);
}

const Popup dialog_popup = {paint, dialog_key};
