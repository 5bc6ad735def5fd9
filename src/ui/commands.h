/* Every command that is not a scene's own. Dispatch, the buttons, the menu, the help and docs/keys.md all
 * read this. */
#ifndef UI_COMMANDS_H
#define UI_COMMANDS_H

#include "ui/lab.h"

extern const Command commands[];

#endif
