/* The code view's state: which step is on show, and when it plays the next. */
#ifndef APP_LAB_TOOLS_CODE_H
#define APP_LAB_TOOLS_CODE_H

#include "app/lab/lab.h"

/* Runs the scene's listing into lab->screen.trace and the picture. */
void code_explain(Lab *lab);

void code_command(Lab *lab, CommandId command);

/* Plays the next step if it is due. Returns whether it did. */
bool code_tick(Lab *lab, double now);

/* A listing as one string, which the caller frees; or NULL without memory. */
char *listing_text(const Listing *listing);

#endif
