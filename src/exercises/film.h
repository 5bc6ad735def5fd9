/* A film of balls that a bounce drives: the loop that everyone writes, with a call for each pair that
 * overlaps. */
#ifndef EXERCISES_FILM_H
#define EXERCISES_FILM_H

#include "exercises/build.h"

enum { FILM_BALLS = 9, FILM_STEPS = 720, FILM_WIDTH = 120, FILM_HEIGHT = 90 };

typedef struct Still {
    carom_circle balls[FILM_BALLS];
    double energy;
    double momentum; /* that bounces have made from nothing, as its length. The borders' is not counted */
} Still;

/* Bounces by the learner's `own` function, or else the right way, with the input's restitution. Returns how
 * many steps it made: theirs ends at an answer that cannot be drawn, or at the deadline. */
int make_film(Still *film, const Build *build, const Input *input, bool own, Deadline *deadline);

#endif
