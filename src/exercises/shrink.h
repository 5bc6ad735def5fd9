/* Shrinking: from a failing case to one with small, round numbers that fails in the same way. */
#ifndef EXERCISES_SHRINK_H
#define EXERCISES_SHRINK_H

#include "exercises/build.h"

/* How hard an input is to work through on paper. */
double size_of_input(const Input *input);

/* Tries smaller neighbours until none of them fails, or the time is up. */
void shrink(const Build *build, Case *smallest, double seconds);

#endif
