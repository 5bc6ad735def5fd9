/* A hint, from what the failing inputs share. An exercise notes the same traits of every case, in the same
 * order: symptoms, which say how an answer is wrong, and circumstances, which say what its input is like. */
#ifndef EXERCISES_HINT_H
#define EXERCISES_HINT_H

#include "exercises/exercise.h"

enum { MOST_TRAITS = 40 };

typedef struct Trait {
    TextId words;
    bool is_symptom;
    int cases[2], failures; /* that have it; the cases by whether the shapes hit */
} Trait;

struct Tally {
    Outcome failure; /* the worst so far. Lesser ones are not counted as failures */
    int cases, failures;
    int hits, failed_hits; /* of those, the ones whose shapes hit */
    Answer first;          /* that the function gave, */
    bool varies;           /* and whether it has given any other */
    bool failed, hit;      /* the case being noted */
    int trait_count;
    Trait traits[MOST_TRAITS];
};

/* The most telling symptom should be noted first. */
void symptom(Tally *tally, TextId words, bool holds);
void circumstance(Tally *tally, TextId words, bool holds);

/* The circumstances of any two shapes. */
void note_places(Tally *tally, const Argument *first, const Argument *second);

void tally_case(Tally *tally, const Exercise *exercise, const Case *c);

/* `smallest` is one of the failures. */
Phrase hint_from(const Exercise *exercise, const Tally *tally, const Case *smallest);

#endif
