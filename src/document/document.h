/* A document is what a tab holds. It has two scenes: the start, which is the person's work and is what gets
 * saved; and the run, which is a copy of the start that has been stepped since. Only document_edit and undo
 * change the start. Stepping, rewinding and restarting change the run alone. */
#ifndef DOCUMENT_DOCUMENT_H
#define DOCUMENT_DOCUMENT_H

#include "document/history.h"
#include "document/timeline.h"
#include "platform/files.h"

/* What was known of a document's file when it was last read or written. */
typedef struct FileState {
    char stamp[96]; /* from system_stamp */
    bool lossy;     /* it has comments or keys that a save would not write back */
} FileState;

typedef struct Document {
    Scene *start, *run;
    Timeline timeline; /* of the run, */
    Log log;           /* and its measurements */
    Snapshot ended;    /* the last run and its log, kept for export while the editor is open; or empty */

    History history;
    Snapshot pending; /* the state when a drag began, until the drag changes something */
    bool recorded;    /* the drag under way is in the history already */
    uint64_t revision, saved_revision, revisions_made; /* each change of the start has a number of its own */

    char path[PATH_ROOM]; /* of its file, or empty */
    FileState file;
    bool opens_paused; /* as that file has it */
    unsigned shown;    /* the overlays that are on, as bits: SHOW_PAUSED and the rest */
    uint64_t copied;   /* a hash of the work, when it was last copied for recovery */
    bool seen;         /* it has been on show */
} Document;

/* A change that can be undone. It is made to the run, and the start follows if it should:
 * - a setting changes both, and so does what a ball is: its mass or its radius;
 * - anything else changes both at the start's own step, or in a scene where nothing moves by itself. */
typedef struct Edit {
    bool (*apply)(Scene *run, const struct Edit *edit); /* returns whether it changed anything */
    const Field *setting;                               /* if that is what it changes */
    bool continues; /* it is part of a drag, and is undone with the edit before it */
    Scene *start;   /* in place of `apply`: a new start, which the document then owns */

    /* For `apply` to read, as it needs. */
    void *tool;
    PointerEvent event;
    Key key;
    int index;
    double value;
    const char *words;
    int ball;              /* the index of the ball whose `property` it changes */
    const Field *property; /* of a ball, or of anything in the editor */
} Edit;

/* Starts a scene, taking it over. NULL comes with the reason. `scene` may be NULL, for lack of memory. */
Document *document_new(Scene *scene, Phrase *problem);
void document_free(Document *document);

/* Makes every edit. Returns whether anything changed; a refusal is in run->problem. */
bool document_edit(Document *document, Edit edit);

/* -1 undoes, and 1 redoes. Returns whether there was anything to. */
bool document_undo(Document *document, int way);

/* After a change to the run that is no edit: a move in a game, or taking hold of something. */
void document_touch(Document *document);

/* One step of the run, which the timeline and the log keep if `keeps_past`. A failure is in run->problem. */
bool document_step(Document *document, bool keeps_past);

/* Each replaces the run, but keeps its cosmetic settings, and returns false if it cannot. A restart is from a
 * copy of the start; or if `from` is not NULL, from that scene, which the document then owns. */
bool document_restart(Document *document, Scene *from);
bool document_seek(Document *document, uint64_t step);

/* Before the editor restarts the run: keeps its measurements for export, until the next run takes a step. */
void document_set_aside(Document *document);

/* The run whose measurements are to be exported, and their log. Both are only borrowed. */
static inline Snapshot document_measured(const Document *document) {
    return document->ended.run ? document->ended : (Snapshot){.run = document->run, .log = document->log};
}

/* Copies the controls that change what is shown, and never what happens. */
void copy_look(Scene *to, const Scene *from);

/* The start as another seed makes it, or NULL without memory. */
Scene *document_reseeded(const Document *document, uint64_t seed);

static inline bool document_unsaved(const Document *document) {
    return document->revision != document->saved_revision;
}

#endif
