#include "ui/lab.h"

#include <stdlib.h>
#include <string.h>

void dialog_type(Lab *lab, const char *words) {
    Dialog *dialog = &lab->dialog;
    size_t length = dialog->selected ? 0 : strlen(dialog->typed.text);
    if (lab_typing(lab) && length + strlen(words) >= sizeof dialog->typed.text) {
        lab_notify(lab,
                   format_text(_("That would be longer than the limit of {1} bytes."),
                               number(MOST_WORDS_BYTES, 0).text),
                   TONE_PROBLEM);
        return;
    }
    if (lab_typing(lab))
        copy_text(dialog->typed.text + length, sizeof dialog->typed.text - length, words);
    dialog->selected = false;
    dialog->unfinished.text[0] = '\0';
}

bool dialog_key(Lab *lab, Key key) {
    Dialog *dialog = &lab->dialog;
    bool discards = key == DISCARD_KEY && dialog->discard;
    if (lab_typing_value(lab) && (key == KEY_ENTER || key == KEY_TAB)) {
        dialog_leave(lab);
        return true;
    }
    if (key == KEY_ENTER || key == KEY_ESCAPE || discards)
        lab->popup = POPUP_NONE;
    if (key == KEY_ENTER || discards) {
        (discards ? dialog->discard : dialog->action)(lab);
    } else if ((key == KEY_BACKSPACE || key == KEY_DELETE) && dialog->typing) {
        size_t length = dialog->selected ? 0 : strlen(dialog->typed.text);
        while (length > 0 && (dialog->typed.text[--length] & 0xC0) == 0x80)
            continue;
        dialog->typed.text[length] = '\0';
        dialog->selected = false;
    } else if (key >= KEY_LEFT && key <= KEY_DOWN) {
        dialog->selected = false;
    } else if (key >= ' ' && key <= '~') {
        dialog_type(lab, (char[]){(char)key, '\0'}); /* from a script: a person's letters come as text */
    }
    return true;
}

void ask(Lab *lab, Dialog dialog) {
    lab->popup = POPUP_DIALOG;
    lab->dialog = dialog;
    if (dialog.offer)
        copy_text(lab->dialog.typed.text, sizeof lab->dialog.typed.text, dialog.offer);
    lab->dialog.offer = NULL;
    lab->dialog.selected = lab->dialog.typed.text[0];
}

bool lab_typing(const Lab *lab) {
    return lab->popup == POPUP_DIALOG && lab->dialog.typing;
}

static double typed_number(Passage typed) {
    char *comma = strchr(typed.text, ',');
    char *end = NULL;
    if (comma && strspn(comma + 1, "0123456789") != 3) /* 1,000 could be either, and is refused */
        *comma = '.';
    double value = strtod(typed.text, &end);
    return end > typed.text && !end[strspn(end, " ")] ? value : NAN;
}

Edit typed_edit(const Lab *lab) {
    Edit edit = lab->dialog.edit;
    edit.words = lab->dialog.typed.text;
    edit.value = typed_number(lab->dialog.typed);
    return edit;
}

bool dialog_leave(Lab *lab) {
    if (!lab_typing_value(lab))
        return true;
    if (lab->dialog.unfinished.text[0])
        dialog_type(lab, phrase_of(lab->dialog.unfinished.text).text);
    lab_clear_notice(lab);
    if (!lab->dialog.selected) /* or it is only the old value, rounded */
        lab_edit(lab, typed_edit(lab));
    bool refused = lab->notice.words.text[0] && lab->notice.tone == TONE_PROBLEM;
    lab->popup = refused ? POPUP_DIALOG : POPUP_NONE;
    return !refused;
}

void ask_for_value(Lab *lab, const Field *field, const char *now, Edit edit) {
    const char *prompt = field->kind == FIELD_TEXT
                             ? _("Type or paste the words. Press → first to add to those that are there.")
                         : field->kind == FIELD_MAYBE
                             ? _("Type a number; or leave it empty, to go by the scene.")
                             : _("Type a number.");
    ask(lab,
        (Dialog){_(field->label), _("Set"), phrase_of(prompt), .typing = true, .offer = now, .edit = edit});
}
