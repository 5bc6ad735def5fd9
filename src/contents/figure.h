/* Figures: shapes that remember how they were described. The description is the truth and the library's
 * shape is always made from it, so a saved figure comes back with the same bits. */
#ifndef CONTENTS_FIGURE_H
#define CONTENTS_FIGURE_H

#include "framework/scene.h"

extern const Choice figure_kinds[4];

carom_status figure_shape(const Figure *figure, carom_shape *shape);
carom_vector figure_center(const Figure *figure);

/* The circle about its centre that holds it. */
carom_circle figure_circle(const Figure *figure);

void figure_move(Figure *figure, carom_vector move);

/* About its centre. */
void figure_turn(Figure *figure, double degrees);

#endif
