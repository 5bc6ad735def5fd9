/* Calls the function that was built last, and compares its answers with the right ones.
 *
 * Every language has a harness that speaks in lines of text, on descriptor 3:
 *
 *     harness:  ready 0                                   the number is the set of Limits of its types
 *     Carom:    [{"x":1,"y":2,"r":3},{"x":4,"y":5,"r":6}] the arguments of one call, in JSON
 *     harness:  1                                         a truth, a number or "none", or four velocities
 *
 * In place of an answer it may give a word, a line of the learner's file and some text: "error" for an
 * exception, "end" for a function that had no return, or "needs" for a declaration that could not be run.
 *
 * A script's harness is run as `harness COPY NAME FUNCTION RESULT`: the file to read, the person's name for
 * it, the function, and "truth", "number" or the names of the two members of a velocity. Given only the first
 * two, it writes COPY.outline for reading/outline.h, or prints a syntax error and exits with 65. */
#ifndef EXERCISES_RUNNER_H
#define EXERCISES_RUNNER_H

#include "exercises/build.h"

enum { MOST_AT_ONCE = 128, CALL_ROOM = 4096 };

/* Seconds without an answer, after which a call has hung: for a verdict, and for a second look. */
#define CALL_TIMEOUT 1.0
#define SHORT_TIMEOUT 0.25

/* Writes the line for one call, in at most CALL_ROOM bytes, and returns its end. */
char *put_call(char *at, const Reading *reading, const Input *input);

/* Starts a child, and returns the limits of its types. -1 comes with the reason. */
int get_ready(const Build *build, Transcript *printed, Phrase *problem);

/* Each case has been solved, and gets its `got` and `outcome`. Returns how many were run: they stop at a call
 * that does not return, and at the deadline, which may be NULL. The child stays for the next time, until
 * child_end. */
int run_cases(const Build *build, Case *cases, int count, double timeout, Deadline *deadline);

/* Solves and runs one case in a child of its own, and keeps what that prints. */
void run_alone(const Build *build, Case *c, double timeout, Transcript *printed);

/* conventions.c: completes the reading of a bounce, by a few calls. */
void find_conventions(Build *build);

static inline bool returned(const Case *c) {
    return c->outcome == OUTCOME_RIGHT || c->outcome == OUTCOME_WRONG;
}

#endif
