/* Keys and the pointer, in keys.c and pointer.c. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "ui/view.h"

void lab_key(Lab *lab, Key key);
bool lab_key_repeats(const Lab *lab, Key key);

/* Runs a command by one of its keys, or with no command gives the key to the scene. */
void lab_press(Lab *lab, const Command *command, Key key);

/* In field coordinates. */
void lab_point(Lab *lab, PointerEvent event);

/* In pixels of the view's last painting. Returns the key that a click pressed, if any. */
Key view_mouse(View *view, Lab *lab, PointerKind kind, carom_vector pixel, int notches);

#endif
