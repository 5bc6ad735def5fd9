/* Painting the whole window. */
#ifndef APP_LAB_PAINT_H
#define APP_LAB_PAINT_H

#include "app/lab/lab.h"

/* Into lab->view.canvas, `blend` of the way from the last step but one. False without memory. */
bool lab_paint(Lab *lab, int width, int height, double blend);

#endif
