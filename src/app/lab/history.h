/* Undo and redo: whole copies of a scene, as it was before each edit. */
#ifndef APP_LAB_HISTORY_H
#define APP_LAB_HISTORY_H

#include "framework/scene.h"

/* The oldest are forgotten beyond either bound. A scene of over half the bytes has no undo. */
enum { HISTORY_EDITS = 500, HISTORY_BYTES = 64 << 20 };

typedef struct History {
    Scene *scenes[HISTORY_EDITS]; /* those before `done` are for undo, and the rest for redo */
    int done, count;
} History;

/* A copy to give to history_push, or NULL if the scene is too large. */
Scene *history_snapshot(const Scene *scene);

/* Takes over the scene as it was before an edit, and forgets what could be redone. NULL forgets everything.
 */
void history_push(History *history, Scene *before);

/* Swaps `*scene` for the one before it (-1) or after it (1). */
bool history_move(History *history, Scene **scene, int way);

#endif
