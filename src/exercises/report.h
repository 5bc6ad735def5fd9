/* A verdict in words, and as JSON. */
#ifndef EXERCISES_REPORT_H
#define EXERCISES_REPORT_H

#include "exercises/judge.h"

/* "No fault in 10,000 cases", and the like. */
Phrase format_verdict(const Verdict *verdict);

/* "hit is given a circle (x, y, r), ...", and which inputs it therefore gets. */
Phrase format_reading(const Reading *reading);

/* These are in the function's own terms. The second is "a: x = 0, y = 1, w = 2, h = 3". */
Word name_of_argument(const Reading *reading, int index);
Phrase format_argument(const Reading *reading, const Input *input, int index);
Phrase format_answer(const Reading *reading, Answer answer);

/* The function's answer, or what it did instead. */
Phrase format_result(const Reading *reading, const Case *c);

/* What is plainly wrong in one case, or empty. */
Phrase format_fault(const Exercise *exercise, const Case *c);

/* Each returns false without memory. */
bool write_report(const Verdict *verdict, FILE *file);
bool write_verdict_stats(const Verdict *verdict, FILE *file);

#endif
