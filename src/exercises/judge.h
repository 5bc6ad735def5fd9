/* The verdict on a file: compile it, run thousands of cases, and shrink the smallest that fails. */
#ifndef EXERCISES_JUDGE_H
#define EXERCISES_JUDGE_H

#include "exercises/compile.h"

typedef struct Verdict {
    Build build;
    Outcome outcome;
    int tried, failures;
    Case smallest;      /* that fails; or if none does, the exercise's example */
    Transcript printed; /* by the function, for that case */
    Phrase hint;        /* or with no outcome, the reason */
} Verdict;

/* It needs an open temporary folder, and leaves the program there. */
void judge(const Submission *source, Verdict *verdict);

static inline bool has_failing_case(const Verdict *verdict) {
    return verdict->outcome >= OUTCOME_WRONG && verdict->outcome <= OUTCOME_HUNG;
}

#endif
