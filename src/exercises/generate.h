/* Seeded inputs for an exercise, rich in the awkward ones. */
#ifndef EXERCISES_GENERATE_H
#define EXERCISES_GENERATE_H

#include "exercises/reading/reading.h"

enum { CASE_COUNT = 10000 };

/* Makes and solves the judged case of that number, which is the same every time. The first are small and
 * whole. After those all sizes are mixed, so that most faults show early. */
void generate_case(const Reading *reading, int number, Case *c);

#endif
