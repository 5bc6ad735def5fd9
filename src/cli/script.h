/* Scripted input: keys and pointer events, each at a step. */
#ifndef CLI_SCRIPT_H
#define CLI_SCRIPT_H

#include "ui/input.h"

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

#endif
