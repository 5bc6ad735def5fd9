/* Asking the person a question, or for a line of text. */
#ifndef UI_DIALOG_H
#define UI_DIALOG_H

#include "ui/lab.h"

enum { DISCARD_KEY = 'd' };

void ask(Lab *lab, Dialog dialog);

/* Asks for a field's number or words, and makes the edit with them as its `value` and `words`. `now` is
 * offered. */
void ask_for_value(Lab *lab, const Field *field, const char *now, Edit edit);

bool lab_typing(const Lab *lab);

static inline bool lab_typing_value(const Lab *lab) {
    return lab_typing(lab) && lab->dialog.edit.apply;
}

/* The edit that a value would make, as it is typed so far. */
Edit typed_edit(const Lab *lab);

/* The person has turned to something else, so any value that is being typed is set. False if it is refused:
 * it then stays to be mended, since only Esc discards it. */
bool dialog_leave(Lab *lab);

/* It takes every key. */
bool dialog_key(Lab *lab, Key key);

/* UTF-8, typed or pasted. */
void dialog_type(Lab *lab, const char *words);

#endif
