/* Every command that is not a scene's own. Dispatch, the buttons, the menu, the help and docs/keys.md all
 * read this. */
#ifndef APP_LAB_COMMANDS_H
#define APP_LAB_COMMANDS_H

#include "app/lab/lab.h"

extern const Command commands[];

#endif
