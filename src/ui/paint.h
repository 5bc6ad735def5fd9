/* Painting the whole window. */
#ifndef UI_PAINT_H
#define UI_PAINT_H

#include "ui/view.h"

/* NULL without memory. */
View *view_new(void);
void view_free(View *view);

/* Into the view's canvas, `blend` of the way from the last step but one. False without memory. */
bool paint_lab(View *view, Lab *lab, int width, int height, double blend);

#endif
