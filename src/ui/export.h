/* Pictures, recordings and tables of what the lab shows. Each goes under a new name in the lab's folder. */
#ifndef UI_EXPORT_H
#define UI_EXPORT_H

#include "ui/lab.h"

void export_screenshot(Lab *lab);
void export_balls(Lab *lab);

/* Starts a recording, or finishes the one under way. */
void toggle_recording(Lab *lab);

/* Paints the window with no pointer in it, as a PNG. False without memory; errors of writing stay on the
 * stream. */
bool write_screenshot(Lab *lab, int width, int height, FILE *file);

/* The first free name such as carom-bounce-1.png. */
Path new_path(const Lab *lab, const Scene *scene, const char *ending);

/* Gives notice of how an output ended, and returns `ok`. */
bool lab_report(Lab *lab, const Output *output, bool ok);

#endif
