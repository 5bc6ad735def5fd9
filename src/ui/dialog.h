/* Asking the person a question, or for a line of text. */
#ifndef UI_DIALOG_H
#define UI_DIALOG_H

#include "ui/lab.h"

void ask(Lab *lab, Dialog dialog);

/* Asks for a number or some words, and makes the edit with them as its `value` and `words`. `now` is offered.
 */
void ask_for_value(Lab *lab, TextId label, TextId prompt, const char *now, Edit edit);

bool lab_typing(const Lab *lab);

/* UTF-8, typed or pasted. */
void dialog_type(Lab *lab, const char *words);

#endif
