/* The last minute of a scene, as stored copies. A small scene is copied at every step. A large one is copied
 * every few steps and at every edit, and the steps between are computed again, to the same bits. */
#ifndef DOCUMENT_TIMELINE_H
#define DOCUMENT_TIMELINE_H

#include "model/scene.h"

enum { TIMELINE_STEPS = 3600, TIMELINE_SLOTS = TIMELINE_STEPS + 64 };

/* Under 256 MiB by enough for what malloc adds, and for the copy being made. */
#define TIMELINE_BYTES ((size_t)208 << 20)

typedef struct Timeline {
    Scene *frames[TIMELINE_SLOTS]; /* a ring, in order of step */
    size_t first, count, bytes;
    uint64_t newest; /* step */
    bool edited;     /* the scene has changed, other than by stepping, since it was last copied */
} Timeline;

void timeline_clear(Timeline *timeline);

/* The scene was changed at its present step, so what came after it is gone. */
void timeline_edited(Timeline *timeline, const Scene *scene);

/* Before each step. Going on from the past also drops what came after it. */
void timeline_record(Timeline *timeline, const Scene *scene);

uint64_t timeline_oldest(const Timeline *timeline, const Scene *scene);

/* How much it can hold of a scene this large: 60 at most, and 0 if none. */
double timeline_seconds(const Scene *scene);

/* A new scene as it was at that step, or NULL if that is not held or there is no memory. */
Scene *timeline_seek(Timeline *timeline, const Scene *scene, uint64_t step);

#endif
