/* A copy of unsaved work in the user's data folder, for the next window to take up after a crash, a kill or a
 * logout. Copies are numbered, and a window holds a lock on its own number for as long as it lives. So a copy
 * that can be locked is one whose window has gone, and two windows never share one. */
#ifndef UI_RECOVERY_H
#define UI_RECOVERY_H

#include "ui/lab.h"

typedef struct Recovery {
    FILE *lock; /* NULL until it has a number */
    int number;
    bool has_copy, warned; /* the second, that the last could not be written */
    double due;            /* by the clock: when the copy is next brought up to date, or 0 */
} Recovery;

/* Puts work that a window has left into tab 0, if that is free or has the same file. */
void recovery_take_up(Recovery *recovery, Lab *lab);

/* Brings the copy up to date a moment after an edit, with whatever is half typed or half drawn; and removes
 * it as soon as nothing is unsaved. Returns whether it has just said that it could not. */
bool recovery_tick(Recovery *recovery, Lab *lab, double now);

/* The same at once, and lets go of the number. */
void recovery_close(Recovery *recovery, Lab *lab);

#endif
