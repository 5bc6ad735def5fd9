/* Pictures, recordings and tables of what the lab shows. Each goes under a new name in the lab's folder. */
#ifndef UI_EXPORT_H
#define UI_EXPORT_H

#include "ui/lab.h"

void export_screenshot(Lab *lab);
void export_balls(Lab *lab);
void export_counts(Lab *lab);

/* Starts a recording, or finishes the one under way. */
void toggle_recording(Lab *lab, int whole_window);

/* Adds what is on show to the recording, with no pointer in it. Only the first frame takes the size given. */
void record_frame(Lab *lab, int width, int height, double blend, double seconds);

/* Paints the window with no pointer in it, as a PNG. False without memory; errors of writing stay on the
 * stream. */
bool write_screenshot(Lab *lab, int width, int height, FILE *file);

/* The first free name such as carom-bounce-1.png. */
Path new_path(const Lab *lab, const char *subject, const char *ending);

/* Gives notice of how an output ended, and returns `ok`. */
bool lab_report(Lab *lab, const Output *output, bool ok);

#endif
