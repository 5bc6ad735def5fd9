/* An exercise: a function to write, its right answer, and what can be said of a wrong one. Each is a file in
 * `exercises`, and takes its name, types and signature from a listing. */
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
    OUTCOME_DOES_NOT_COMPILE
} Outcome;

typedef struct Case {
    Input input;
    bool judged; /* false for a touch, or an input that the task rules out; any answer is then right */
    bool hit;    /* they overlap, or will meet, or must bounce */
    Answer right;
    double slack; /* how far from that an answer may be */
    Answer got;
    Outcome outcome;
    int ending; /* of a crash: the signal, or minus the exit status. With no outcome, errno */
} Case;

#define TOUCH_UNJUDGED N_("These touch, or very nearly, so either answer is fair.")
#define SWEEP_UNJUDGED N_("This is not judged: they must start apart, and must not just graze.")

/* What the cases so far have had in common. See hint.h. */
enum { MOST_TRAITS = 40 };

typedef struct Trait {
    const char *words;
    bool is_symptom;
    int cases[2], failures; /* that have it; the cases by whether the shapes hit */
} Trait;

typedef struct Tally {
    Outcome failure; /* the worst so far. Lesser ones are not counted as failures */
    int cases, failures;
    int hits, failed_hits; /* of those, the ones whose shapes hit */
    Answer first;          /* that the function gave, */
    bool varies;           /* and whether it has given any other */
    bool failed, hit;      /* the case being noted */
    int trait_count;
    Trait traits[MOST_TRAITS];
} Tally;

typedef struct Exercise {
    const Listing *listing;
    const char *function;
    const char *title, *task;
    const char *unjudged; /* why an input may not be judged */
    Result result;
    const char *names[3]; /* of the arguments */
    bool takes_array;     /* of any number of the first */
    Input example;        /* to start from in the window. Other inputs have the same kinds of argument */

    /* C that calls the function with the numbers in[argument][index], and leaves the answer in out[]. There
     * are `count` arguments of size[argument] numbers. The macros are in compile.c. */
    const char *call;

    void (*solve)(Case *c);                        /* fills in from `judged` to `slack` */
    void (*describe)(const Case *c, Tally *tally); /* see hint.h */
    void (*draw)(DrawList *drawing, const Input *input, Answer answer, Style style); /* may be NULL */
} Exercise;

/* Whether the answer that it got is that near the right one. */
static inline bool is_within(const Exercise *exercise, const Case *c, double slack) {
    bool near = true;
    for (int i = 0; i < (exercise->result == RESULT_VELOCITIES ? 4 : 1); i++)
        near = near && (c->got.n[i] == c->right.n[i] || fabs(c->got.n[i] - c->right.n[i]) <= slack);
    return near;
}

/* The solution of any test of two shapes. */
static inline void solve_overlap(Case *c) {
    double gap = gap_between(&c->input.at[0], &c->input.at[1]);
    c->judged = fabs(gap) > MARGIN_OF_TOUCH;
    c->right.n[0] = c->hit = gap < 0;
}

/* A shape where it would be after a move. */
static inline void draw_moved(DrawList *drawing, Argument argument, carom_vector by, Style style) {
    move_argument(&argument, by);
    const carom_shape shape = shape_of(&argument);
    draw_shape(drawing, &shape, style);
}

#endif
