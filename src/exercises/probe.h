/* What the window shows of a function besides its verdict: its answer for the shapes as they stand, a map of
 * where it is wrong, and for a bounce a film of balls that it drives. */
#ifndef EXERCISES_PROBE_H
#define EXERCISES_PROBE_H

#include "exercises/film.h"
#include "exercises/runner.h"

enum { MAP_WIDTH = 240, MAP_HEIGHT = 180 };

/* What is on show. */
typedef struct Question {
    Input input;
    carom_box frame; /* the part of the plane in view */
    bool film;       /* in place of the input, which then only gives the restitution */
} Question;

typedef struct Probe {
    bool answered, mapped; /* whether the next two parts are of this question */
    Question question;

    Case present;
    Transcript printed;

    bool wrong[MAP_HEIGHT][MAP_WIDTH]; /* with the first shape's centre in the middle of that cell */
    bool too_slow;                     /* for any map */
    Still film[2][FILM_STEPS];         /* the learner's, and the right one */
    int film_steps;                    /* before the learner's gave out */
} Probe;

/* Returns whether it has more to do. What still holds of its last question is kept. */
bool probe_ask(Probe *probe, const Question *question);

/* Does the next part: the answer, which is quick, or else the map or the film. */
void probe_work(Probe *probe, const Build *build);

#endif
