/* Undo and redo: whole copies of a document's scenes, as they were before each edit. */
#ifndef DOCUMENT_HISTORY_H
#define DOCUMENT_HISTORY_H

#include "model/instruments.h"

/* The oldest are forgotten beyond either bound. A document of over half the bytes has no undo. */
enum { HISTORY_EDITS = 500, HISTORY_BYTES = 128 << 20, HISTORY_LOG_BYTES = 64 << 20 };

typedef struct Snapshot {
    Scene *start, *run; /* both NULL if it is empty */
    uint64_t revision;  /* of the start */
    /* The run's measurements. A log only grows as the run goes on, so a snapshot at first shares the next
     * snapshot's, or the document's, and `has_log` is false. */
    Log log;
    bool has_log;
} Snapshot;

typedef struct History {
    Snapshot snapshots[HISTORY_EDITS]; /* those before `done` are for undo, and the rest for redo */
    int done, count;
} History;

/* It is empty if the scenes are too large to keep. */
Snapshot snapshot_copy(Snapshot snapshot);
void snapshot_free(Snapshot *snapshot);

/* Takes over a snapshot from before an edit, and forgets what could be redone. An empty one forgets
 * everything. */
void history_push(History *history, Snapshot before);

/* The snapshot before the present (-1) or after it (1), for the caller to swap with the present; or NULL. */
Snapshot *history_move(History *history, int way);

/* Empties the logs that are farthest from the present, beyond HISTORY_LOG_BYTES. */
void history_trim_logs(History *history);

#endif
