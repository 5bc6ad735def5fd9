/* Tables and recordings of what the lab shows. Each goes under a new name in the lab's folder. */
#ifndef UI_EXPORT_H
#define UI_EXPORT_H

#include "ui/lab.h"

void export_balls(Lab *lab);
void export_counts(Lab *lab);
void export_collisions(Lab *lab);

/* The momentum table, to the clipboard. */
void copy_table(Lab *lab);

/* Starts a recording, or finishes the one under way. */
void toggle_recording(Lab *lab, int whole_window);

/* The first free name such as carom-bounce-1.png. */
Path new_path(const Lab *lab, const char *subject, const char *ending);

/* Gives notice of how an output ended, and returns `ok`. */
bool lab_report(Lab *lab, const Output *output, bool ok);

#endif
