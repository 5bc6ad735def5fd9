/* From a learner's file to a program in the temporary folder that answers calls to their function. */
#ifndef EXERCISES_COMPILE_H
#define EXERCISES_COMPILE_H

#include "exercises/exercise.h"
#include "platform/process.h"

#define PROGRAM_FILE "carom-program"

typedef struct Submission {
    const char *name; /* as the person gave it */
    const char *text;
    const Exercise *wanted; /* NULL lets the file choose */
} Submission;

typedef struct Build {
    Outcome outcome;          /* OUTCOME_RIGHT if there is a program */
    const Exercise *exercise; /* NULL if that is not known */
    Transcript messages;
    Phrase problem; /* why there is no program */
} Build;

void compile(const Submission *source, Build *build);

#endif
