/* An exercise: a function to write, its right answer, and what can be said of a wrong one. Each is a file in
 * `tasks`, and takes its name, types and signature from a listing. */
#ifndef EXERCISES_EXERCISE_H
#define EXERCISES_EXERCISE_H

#include "exercises/input.h"
#include "listings/listings.h"

typedef enum Result { RESULT_TRUTH, RESULT_COUNT, RESULT_NUMBER, RESULT_VELOCITIES } Result;

/* One number, or two velocities. */
typedef struct Answer {
    double n[4];
} Answer;

/* Of one call, or of a whole file. After OUTCOME_RIGHT, each is worse than the last. */
typedef enum Outcome {
    OUTCOME_NONE, /* it could not be tried */
    OUTCOME_RIGHT,
    OUTCOME_WRONG,
    OUTCOME_CRASHED,
    OUTCOME_HUNG,
    OUTCOME_DOES_NOT_COMPILE,
    OUTCOME_NO_FUNCTION
} Outcome;

typedef struct Case {
    Input input;
    Answer right, got;
    double slack; /* how far apart those may be */
    Outcome outcome;
    bool judged;  /* false for a touch, or an input that the task rules out; any answer is then right */
    bool hit;     /* they overlap, or will meet, or must bounce */
    bool empty;   /* the function gave no value, such as None */
    Phrase error; /* what happened, if it did not return */
} Case;

#define TOUCH_UNJUDGED N_("These touch, or very nearly, so either answer is fair.")
#define SWEEP_UNJUDGED N_("This is not judged: they must start apart, and must not just graze.")
#define MISSES_OVERLAP _("These overlap, and yours says they do not.")
#define FINDS_OVERLAP _("These are apart, and yours says they overlap.")
#define HITS_EARLY _("The hit comes too early.")

typedef struct Exercise {
    const Listing *listing;
    const char *function;
    const char *title, *task;
    const char *unjudged; /* why an input may not be judged */
    Result result;
    const char *names[3]; /* of the arguments */
    bool takes_array;     /* of any number of the first */
    Input example;        /* to start from in the window. Other inputs have the same kinds of argument */

    /* If it takes only its listing's types: for each argument, the C that fills in `carom_it`. See adapter.c.
     */
    bool own_types;
    const char *fills[3];

    void (*solve)(Case *c);              /* fills in `right`, `slack`, `judged` and `hit` */
    const char *(*fault)(const Case *c); /* what is plainly true of a wrong answer that is no NAN */
    void (*draw)(DrawList *drawing, const Input *input, Answer answer, Style style); /* may be NULL */
} Exercise;

/* A shape where it would be after a move. */
static inline void draw_moved(DrawList *drawing, Argument argument, carom_vector by, Style style) {
    move_argument(&argument, by);
    const carom_shape shape = shape_of(&argument);
    draw_shape(drawing, &shape, style);
}

#endif
