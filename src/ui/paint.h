/* Painting the whole window. */
#ifndef UI_PAINT_H
#define UI_PAINT_H

#include "ui/lab.h"

/* Into lab->view.canvas, `blend` of the way from the last step but one. False without memory. */
bool lab_paint(Lab *lab, int width, int height, double blend);

#endif
