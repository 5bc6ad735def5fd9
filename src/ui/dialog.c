#include "ui/dialog.h"

#include "ui/widgets.h"

#include <stdlib.h>
#include <string.h>

enum { DISCARD_KEY = 'd' };

void dialog_type(Lab *lab, const char *words) {
    Dialog *dialog = &lab->dialog;
    size_t length = dialog->selected ? 0 : strlen(dialog->typed.text);
    if (lab_typing(lab))
        copy_text(dialog->typed.text + length, sizeof dialog->typed.text - length, words);
    dialog->selected = false;
    dialog->unfinished.text[0] = '\0';
}

static bool take_key(Lab *lab, Key key) {
    Dialog *dialog = &lab->dialog;
    bool discards = key == DISCARD_KEY && dialog->discard;
    if (key == KEY_ENTER || key == KEY_ESCAPE || discards)
        lab->popup = NULL;
    if (key == KEY_ENTER || discards) {
        (discards ? dialog->discard : dialog->action)(lab);
    } else if (key == KEY_BACKSPACE || key == KEY_DELETE) {
        size_t length = dialog->selected ? 0 : strlen(dialog->typed.text);
        while (length > 0 && (dialog->typed.text[--length] & 0xC0) == 0x80)
            continue;
        dialog->typed.text[length] = '\0';
        dialog->selected = false;
    } else if (key >= KEY_LEFT && key <= KEY_DOWN) {
        dialog->selected = false;
    } else if (key >= ' ' && key <= '~' && (!dialog->edit.apply || strchr("0123456789.,-e", key))) {
        dialog_type(lab, (char[]){(char)key, '\0'}); /* from a script: a person's letters come as text */
    }
    return true;
}

static void press(Lab *lab, const Click *click) {
    if (lab->popup && lab->popup->key == take_key)
        take_key(lab, click->index);
}

static void put_answer(View *view, Rect rect, Key key, TextId label) {
    put_action(view, rect, (Click){CLICK_BUTTON, key, .act = press}, label, key == KEY_ENTER);
}

/* Where the next letter will go: at the end of the last line, after a rule under the unfinished text. */
static void put_caret(View *view, Rect area, const char *words, const char *unfinished) {
    Face face = face_of(view, TYPE_BODY);
    Rect row = {area.x, area.y, area.width, round(face.size * LEADING)};
    for (size_t length = 0; words[length = line_length(view->fonts, face, words, area.width)];
         words += length)
        row.y += row.height;
    double width = width_of_text(view, TYPE_BODY, words);
    double ruled = fmin(width_of_text(view, TYPE_BODY, unfinished), width);
    view->caret = (Rect){row.x + width + 1, row.y, 1.5, row.height};
    fill_rect(&view->canvas, view->caret, COLOR_TEXT);
    fill_rect(&view->canvas, (Rect){row.x + width - ruled, row.y + row.height, ruled, 1}, COLOR_BLUE);
}

static void paint(View *view, Lab *lab) {
    const Dialog *dialog = &lab->dialog;
    bool composing = dialog->unfinished.text[0];
    Phrase typed =
        say(T_JOINED, composing && dialog->selected ? "" : dialog->typed.text, dialog->unfinished.text);
    Rect measure = {0, 0, 500, 0}; /* the width inside the box */
    double words = put_paragraph(view, measure, TYPE_BODY, COLOR_NONE, dialog->words.text) + 12;
    double box = fmax(put_paragraph(view, measure, TYPE_BODY, COLOR_NONE, typed.text), 19) + 14;
    double height = words + (dialog->typing ? box + 10 : 0);
    Rect sheet = inset(open_sheet(view, 560, 96 + height, dialog->title), 6, 0);
    Rect buttons = inset(cut_bottom(&sheet, 34), -2, 0);
    put_answer(view, cut_right(&buttons, 150), KEY_ENTER, dialog->agree);
    put_answer(view, cut_right(&buttons, 130), KEY_ESCAPE, T_CANCEL);
    if (dialog->discard)
        put_answer(view, cut_left(&buttons, 150), DISCARD_KEY, T_DO_NOT_SAVE);
    put_paragraph(view, cut_top(&sheet, words), TYPE_BODY, COLOR_MUTED, dialog->words.text);
    if (!dialog->typing)
        return;
    Rect line = cut_top(&sheet, box);
    paint_round_rect(&view->canvas, line, 6, (Style){COLOR_FIELD, COLOR_BLUE, 1});
    line = inset(line, 8, 7);
    double width = fmin(width_of_text(view, TYPE_BODY, typed.text), line.width);
    if (dialog->selected && !composing)
        fill_rect(&view->canvas, (Rect){line.x, line.y, width, line.height}, faded(COLOR_BLUE, 0x60));
    put_paragraph(view, line, TYPE_BODY, COLOR_TEXT, typed.text);
    put_caret(view, line, dialog->selected && !composing ? "" : typed.text, dialog->unfinished.text);
}

static const Popup dialog_popup = {paint, take_key};

void ask(Lab *lab, Dialog dialog) {
    lab->popup = &dialog_popup;
    lab->dialog = dialog;
    lab->dialog.selected = dialog.typed.text[0];
}

bool lab_typing(const Lab *lab) {
    return lab->popup == &dialog_popup && lab->dialog.typing;
}

static double typed_number(Phrase typed) {
    char *comma = strchr(typed.text, ',');
    char *end = NULL;
    if (comma && strspn(comma + 1, "0123456789") != 3) /* 1,000 could be either, and is refused */
        *comma = '.';
    double value = strtod(typed.text, &end);
    return end > typed.text && !end[strspn(end, " ")] ? value : NAN;
}

static void take_value(Lab *lab) {
    Edit edit = lab->dialog.edit;
    edit.words = lab->dialog.typed.text;
    edit.value = typed_number(lab->dialog.typed);
    if (!lab->dialog.selected) /* or it is only the old value, rounded */
        lab_edit(lab, edit);
}

void ask_for_value(Lab *lab, TextId label, TextId prompt, const char *now, Edit edit) {
    ask(lab, (Dialog){label, T_SET, plainly(prompt), take_value, .typing = true, .typed = phrase_of(now),
                      .edit = edit});
}
