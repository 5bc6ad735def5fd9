/* Collisions with their velocities before and after, which a step's report leaves out. */
#ifndef MODEL_BOUNCES_H
#define MODEL_BOUNCES_H

#include "model/balls.h"

enum { MOST_BOUNCES_KEPT = 100000 };

/* The second of each pair is zero for a border or an obstacle. */
typedef struct Bounce {
    uint64_t step; /* that it led to */
    carom_collision collision;
    double masses[2];
    carom_vector before[2], after[2];
} Bounce;

/* Fills in one for each collision in the last step's report. False without memory. */
bool list_bounces(const Scene *scene, Bounce *bounces);

/* Those of a whole run, or its first MOST_BOUNCES_KEPT. A swarm has too many to keep any. */
typedef struct BounceLog {
    Bounce *items;
    size_t count, room;
    bool full; /* some have been left out */
} BounceLog;

static inline bool keeps_bounces(const Scene *scene) {
    return balls_of(scene) && !scene->type->side_for;
}

/* After a step. It forgets whatever it had from that step on. */
void bounce_log_note(BounceLog *log, const Scene *scene);

/* As CSV, up to the scene's own step. */
void write_bounces(const BounceLog *log, const Scene *scene, FILE *file);

#endif
