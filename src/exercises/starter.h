/* The list of exercises, and the code that a learner is given for one. Its C comes from its listing. */
#ifndef EXERCISES_STARTER_H
#define EXERCISES_STARTER_H

#include "exercises/exercise.h"
#include "exercises/toolchains.h"

#include <stdio.h>

enum { EXERCISE_COUNT = 8 };

/* In a learner's order. */
extern const Exercise *const exercises[EXERCISE_COUNT];

/* NULL if there is none. */
const Exercise *exercise_named(const char *name);

int exercise_index(const Exercise *exercise);

/* The exercise whose function does the job of a listing. */
const Exercise *exercise_for(const Listing *listing);

/* Without its body. */
Phrase signature_of(const Exercise *exercise, const Toolchain *toolchain);

/* The types that the signature names, on several lines. */
Phrase types_of(const Exercise *exercise);

/* The task in a comment, the types and an empty function. */
void write_starter(const Exercise *exercise, const Toolchain *toolchain, FILE *file);

#endif
