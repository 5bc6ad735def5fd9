/* Figures: shapes that remember how they were described. The description is the truth and the library's
 * shape is always made from it, so a saved figure comes back with the same bits. */
#ifndef CONTENTS_FIGURE_H
#define CONTENTS_FIGURE_H

#include "framework/scene.h"

typedef enum FigureKind { FIGURE_CIRCLE, FIGURE_RECT, FIGURE_CAPSULE, FIGURE_POLYGON } FigureKind;

typedef struct Figure {
    FigureKind kind;
    int count;
    carom_vector points[CAROM_MAX_CORNERS]; /* a centre, a top left corner, two ends, or an outline */
    double radius, width, height, angle;
    Color color;
    bool fixed;
} Figure;

carom_status figure_shape(const Figure *figure, carom_shape *shape);
carom_vector figure_center(const Figure *figure);

/* The circle about its centre that holds it. */
carom_circle figure_circle(const Figure *figure);

void figure_move(Figure *figure, carom_vector move);

/* About its centre. */
void figure_turn(Figure *figure, double degrees);

#endif
