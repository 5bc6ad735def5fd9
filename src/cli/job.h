/* One run of the program, in a window or without: the lab, its scripted input, and what it writes. */
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "cli/options.h"
#include "platform/output.h"
#include "ui/view.h"

/* ---- script.c: scripted keys and pointer events, each at a step */

typedef struct ScriptEvent {
    uint64_t step;
    size_t order; /* in the file, which decides within a step */
    bool moves;
    carom_vector pointer;
    int button; /* a PointerKind, or -1 */
    int wheel;
    Key key;
} ScriptEvent;

typedef struct Script {
    ScriptEvent *events; /* the caller frees them */
    size_t count, next;
    carom_vector pointer;
} Script;

/* On failure the reason is in the reader. */
bool script_read(Script *script, Reader *reader, json_t *root);

/* Gives the lab the next event, if that is due by `step`. Returns whether it was. */
bool script_play(Script *script, Lab *lab, uint64_t step);

/* ---- job.c, and for run_window, window.c */

typedef struct Job {
    const Options *options;
    Lab *lab;
    View *view;
    int first_tab; /* of the scene that it was given */
    Script script;
    Output trace;   /* its file is NULL if there is none */
    uint64_t ticks; /* the script's clock, which goes on while the lab is paused */
} Job;

/* Whether anything will be painted. */
static inline bool job_paints(const Options *options) {
    return !options->headless || options->screenshot || options->record;
}

/* Reads the script and checks that every output can be written, before any time is spent. */
bool job_prepare(Job *job);

/* The script's events, and then a step unless the lab is paused. */
bool job_tick(Job *job);

bool run_headless(Job *job);
bool run_window(Job *job);

/* Writes what was asked for if `succeeded`, and otherwise leaves every file as it was. */
bool job_finish(Job *job, bool succeeded);

#endif
