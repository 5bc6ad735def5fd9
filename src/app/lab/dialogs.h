/* Asking the person: for a number or a name, which file to open, and before any work is lost. */
#ifndef APP_LAB_DIALOGS_H
#define APP_LAB_DIALOGS_H

#include "app/lab/lab.h"

void ask_for_setting(Lab *lab, int index);
void ask_for_property(Lab *lab, int property);
void ask_for_name(Lab *lab);
void ask_for_file(Lab *lab);

/* Each asks first, if unsaved edits would go. */
void lab_quit(Lab *lab);
void lab_open_file(Lab *lab, const char *path);
void lab_open_example(Lab *lab, int index);

/* Returns whether a dialog is open, and so took the key. */
bool dialog_key(Lab *lab, Key key);

/* UTF-8, typed or pasted. */
void dialog_type(Lab *lab, const char *words);

#endif
