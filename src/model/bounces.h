/* Collisions with the masses and velocities that a class would ask for, and the log of a run's. */
#ifndef MODEL_BOUNCES_H
#define MODEL_BOUNCES_H

#include "model/balls.h"

enum { MOST_BOUNCES_KEPT = 100000 };

/* The second of each pair is zero for a border or an obstacle. */
typedef struct Bounce {
    uint64_t step; /* that it led to */
    carom_collision collision;
    double masses[2];
    carom_vector before[2]; /* the velocities */
} Bounce;

/* Fills in the collision at `index` of the last step's report. False if it is a pair that the cure left
 * alone. */
bool bounce_of(const Scene *scene, size_t index, Bounce *bounce);

/* Seconds into the run. */
static inline double bounce_time(const Bounce *bounce) {
    return (double)(bounce->step - 1) * STEP_SECONDS + bounce->collision.time;
}

/* Those of a whole run, or its first MOST_BOUNCES_KEPT. A swarm has too many to keep any. */
typedef struct BounceLog {
    Bounce *items;
    size_t count, room;
    bool full; /* later ones have been left out */
} BounceLog;

static inline bool keeps_bounces(const Scene *scene) {
    return balls_of(scene) && !scene->type->side_for;
}

/* Of every kind, since the scene was opened. */
static inline uint64_t bounces_so_far(const Scene *scene) {
    const Balls *balls = balls_of(scene);
    return balls ? balls->collisions + balls->wall_hits + balls->obstacle_hits : 0;
}

/* After a step, which `bounced` if it added to those. It forgets whatever it had from that step on. */
void bounce_log_note(BounceLog *log, const Scene *scene, bool bounced);

/* The latest between two balls, if the scene has not been edited since; or NULL. */
const Bounce *last_meeting(const BounceLog *log, const Scene *scene);

/* As CSV, up to the scene's own step. */
void write_bounces(const BounceLog *log, const Scene *scene, FILE *file);

#endif
