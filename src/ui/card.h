/* Changing a ball by its card: the keys, which come before the scene's while it is open, and the buttons. */
#ifndef UI_CARD_H
#define UI_CARD_H

#include "ui/commands.h"

extern const CommandGroup card_keys;

/* By a notch in a direction; or with 0, to a number that it asks for. */
void change_card_row(Lab *lab, int row, int direction);

#endif
