/* A hint, from what the failing inputs share. An exercise notes the same traits of every case, in the same
 * order: symptoms, which say how an answer is wrong, and circumstances, which say what its input is like. */
#ifndef EXERCISES_HINT_H
#define EXERCISES_HINT_H

#include "exercises/exercise.h"

/* The most telling symptom should be noted first. */
void symptom(Tally *tally, const char *words, bool holds);
void circumstance(Tally *tally, const char *words, bool holds);

/* The circumstances of any two shapes. */
void note_places(Tally *tally, const Argument *first, const Argument *second);

void tally_case(Tally *tally, const Exercise *exercise, const Case *c);

/* `smallest` is one of the failures. */
Phrase hint_from(const Exercise *exercise, const Tally *tally, const Case *smallest);

#endif
