/* A learner's file under trial: it is watched, and judged again at every save. The judging and the probing
 * are done one piece at a time on another thread, which has copies of its own, so the window never waits. */
#ifndef EXERCISES_TRIAL_H
#define EXERCISES_TRIAL_H

#include "exercises/judge.h"
#include "exercises/probe.h"

typedef struct Trial {
    Path path;
    char *source;    /* as it was last judged, or NULL */
    bool judging;    /* a newer verdict is on its way */
    Verdict verdict; /* the last */
    Probe probe;
    bool has_answer; /* the probe's present case is from the code that was last judged */

    struct Work *work; /* the rest is its own */
} Trial;

/* NULL comes with the reason. One may be open at a time. */
Trial *trial_open(Phrase *problem);
void trial_close(Trial *trial);

/* Turns to a file. */
void trial_watch(Trial *trial, const char *path, TryOptions wanted);

/* Looks at the file, takes up any work that is finished and starts the next. `question` may be NULL, for no
 * probing. Returns whether there is something new to show. */
bool trial_tick(Trial *trial, const Question *question, double now);

/* By the clock of `now`: when it next needs a tick. */
double trial_due(const Trial *trial, double now);

/* With no window: does the next piece of work here and now, and does not watch the file. Returns whether
 * there was any. */
bool trial_work(Trial *trial, const Question *question);

/* Stops any work, and has the file judged afresh. */
void trial_restart(Trial *trial);

#endif
