/* The code view's state: which step is on show, and when it plays the next. */
#ifndef UI_CODE_VIEW_H
#define UI_CODE_VIEW_H

#include "ui/lab.h"

/* Runs the scene's listing into lab->code.trace and the draw list. */
void code_explain(Lab *lab, DrawList *drawing);

/* Its commands. Any but code_play stops the playing. */
void code_toggle(Lab *lab);
void code_step(Lab *lab, int way);
void code_play(Lab *lab);
void code_other(Lab *lab);
void code_copy(Lab *lab);

/* By the clock: when it plays its next step, or INFINITY. */
double code_due(const Lab *lab);

/* Plays that step if it is due. Returns whether it did. */
bool code_tick(Lab *lab, double now);

#endif
