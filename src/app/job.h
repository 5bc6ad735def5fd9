/* One run of the program, in a window or without: the lab, its scripted input, and what it writes. */
#ifndef APP_JOB_H
#define APP_JOB_H

#include "app/options.h"
#include "app/script.h"
#include "document/output.h"

typedef struct Run {
    const Options *options;
    Lab *lab;
    Script script;
    Output trace;   /* its file is NULL if there is none */
    uint64_t ticks; /* the script's clock, which goes on while the lab is paused */
} Run;

/* Reads the script and checks that every output can be written, before any time is spent. */
bool run_prepare(Run *run);

/* The script's events, and then a step unless the lab is paused. */
bool run_tick(Run *run);

bool run_headless(Run *run);
bool run_window(Run *run);

/* Writes what was asked for if `succeeded`, and otherwise leaves every file as it was. */
bool run_finish(Run *run, bool succeeded);

#endif
