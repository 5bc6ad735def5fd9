/* Circles: the second collision test that everyone writes. */
#ifndef CAROM_CIRCLE_H
#define CAROM_CIRCLE_H

#include "box.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A radius of 0 is a point. */
typedef struct carom_circle {
    carom_vector center;
    double radius;
} carom_circle;

/* Overlapping when the centres are closer than the sum of the radii; touching when just that far. */
CAROM_API carom_relation carom_circles_relation(carom_circle a, carom_circle b);

/* The smallest upright box around the circle. */
CAROM_API carom_box carom_circle_bounds(carom_circle circle);

#ifdef __cplusplus
}
#endif

#endif
