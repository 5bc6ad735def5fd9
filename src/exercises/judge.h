/* The verdict on a file: build it, run thousands of cases, and shrink the smallest that fails. */
#ifndef EXERCISES_JUDGE_H
#define EXERCISES_JUDGE_H

#include "exercises/build.h"

typedef struct Verdict {
    Build build;
    Outcome outcome;
    int tried, failures;
    Case smallest;      /* that fails; or if none does, the exercise's example */
    Transcript printed; /* by the function, for that case */
    Phrase remark;      /* on the file as a whole, such as why it was not tried; or empty */
} Verdict;

/* It needs an open temporary folder, and leaves the build there. */
void judge(const Submission *source, Verdict *verdict);

static inline bool has_failing_case(const Verdict *verdict) {
    return verdict->outcome > OUTCOME_RIGHT && verdict->outcome == verdict->smallest.outcome;
}

#endif
