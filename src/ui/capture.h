/* Pictures of the lab, with no pointer in them. */
#ifndef UI_CAPTURE_H
#define UI_CAPTURE_H

#include "ui/view.h"

/* As a PNG. False without memory; errors of writing stay on the stream. */
bool write_screenshot(View *view, Lab *lab, int width, int height, FILE *file);

/* If a command has asked for one, saves it under a new name, at the size of the view's last painting. */
void serve_screenshot(View *view, Lab *lab);

/* Adds a frame to the recording. `view` is one for that alone, so that neither a menu nor a change of size
 * gets in: only its first frame takes the size given. */
void record_frame(View *view, Lab *lab, int width, int height, double blend, double seconds);

#endif
