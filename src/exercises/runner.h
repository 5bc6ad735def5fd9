/* Calls the function in the program that was compiled last, and compares its answers with the right ones. */
#ifndef EXERCISES_RUNNER_H
#define EXERCISES_RUNNER_H

#include "exercises/exercise.h"
#include "platform/process.h"

enum { MOST_AT_ONCE = 128 };

/* Seconds without an answer, after which a call has hung: for a verdict, and for a second look. */
#define PATIENCE 1.0
#define SHORT_PATIENCE 0.25

/* Each case has been solved, and gets its `got` and `outcome`. A call that is slow or does not return is the
 * last: this returns how many were made. The child stays for the next time, until child_end. */
int run_cases(const Exercise *exercise, Case *cases, int count, double patience);

/* Solves and runs one case in a child of its own, and keeps what that prints. */
void run_alone(const Exercise *exercise, Case *c, double patience, Transcript *printed);

static inline bool returned(const Case *c) {
    return c->outcome == OUTCOME_RIGHT || c->outcome == OUTCOME_WRONG;
}

#endif
