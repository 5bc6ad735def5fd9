/* A verdict in words, and as JSON. */
#ifndef EXERCISES_REPORT_H
#define EXERCISES_REPORT_H

#include "exercises/judge.h"

/* "No fault in 10,000 cases", and the like. */
Phrase say_verdict(const Verdict *verdict);

/* "a: left 0, top 1, right 2, bottom 3" */
Phrase say_argument(const Exercise *exercise, const Input *input, int index);
Phrase say_answer(const Exercise *exercise, Answer answer);

/* The function's answer, or what it did instead. */
Phrase say_result(const Exercise *exercise, const Case *c);

/* Each returns false without memory. */
bool write_report(const Verdict *verdict, FILE *file);
bool write_verdict_stats(const Verdict *verdict, FILE *file);

#endif
