/* A lesson or a person's own scene: a start, the run that has followed from it, an undo history and perhaps a
 * file. Only document_edit and undo change the start. Stepping, rewinding and restarting change the run
 * alone. */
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
    Snapshot ended;    /* the run that was set aside, with its log, until the next takes a step; or empty */

    History history;
    Snapshot pending; /* from the beginning of a gesture, until that changes something */
    bool recorded;    /* the gesture under way has its step of undo */
    uint64_t revision, saved_revision, revisions_made; /* each change of the start has a number of its own */

    char path[PATH_ROOM]; /* of its file, or empty */
    FileState file;
    bool opens_paused; /* as that file has it */
    unsigned shown;    /* now: see SHOW_PAUSED and the rest */
    uint64_t copied;   /* stands for the work as it was last copied, in case of a crash */
    bool seen;         /* it has been on show */
} Document;

/* A change that can be undone. It is made to the run, and the start follows if it should:
 * - a setting changes both, and so does what a ball is: its mass or its radius;
 * - anything else changes both at the start's own step, or in a scene where nothing moves by itself. */
typedef struct Edit {
    bool (*apply)(Scene *run, const struct Edit *edit); /* returns whether it changed anything */
    const Field *setting;                               /* if that is what it changes */
    bool continues; /* a gesture, and so shares the step of undo of the edit before it */
    Scene *start;   /* in place of `apply`: a new start, which the document takes over and goes back to */

    /* For `apply` to read, as it needs. */
    void *tool;
    PointerEvent event;
    Key key;
    int index;
    double value;
    const char *words;
    int ball;              /* whose `property` it changes, if that is kept */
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

/* Each replaces the run, and keeps its cosmetic settings. False if it cannot. A restart is from the start,
 * unless it is given a scene to take over. */
bool document_restart(Document *document, Scene *from);
bool document_seek(Document *document, uint64_t step);

/* Before a restart that nobody asked for: keeps the run's measurements until the next run has some. */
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
