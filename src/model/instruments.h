/* Overlays and plots that work for any scene they suit. They watch a scene and never change it. */
#ifndef MODEL_INSTRUMENTS_H
#define MODEL_INSTRUMENTS_H

#include "model/counters.h"

enum {
    TRAILED_BALLS = 200,
    TRAIL_STEPS = 45,
    PATH_STEPS = 1800,
    IMPACTS = 256,
    SAMPLES = 3600,
    FEW_BALLS = 3
};

/* ---- field_overlays.c: what is drawn over the balls */

/* What the overlays remember of recent steps. */
typedef struct Trails {
    size_t ball_count; /* when they began */
    int followed;
    size_t trail_steps, path_steps; /* how many have been noted */
    carom_vector recent[TRAIL_STEPS][TRAILED_BALLS];
    carom_vector path[PATH_STEPS]; /* of the followed ball */
    size_t impact_count;
    struct {
        carom_vector point, normal;
        uint64_t step;
    } impacts[IMPACTS];
} Trails;

void trails_clear(Trails *trails);

/* After a step. `followed` is a ball whose long path to keep, or -1. */
void trails_note(Trails *trails, const Scene *scene, int followed);

void draw_velocities(const Scene *scene, DrawList *drawing);
void draw_trails(const Scene *scene, const Trails *trails, DrawList *drawing);
void draw_path(const Scene *scene, const Trails *trails, DrawList *drawing);
void draw_all_bounds(const Scene *scene, DrawList *drawing);
void draw_contacts(const Scene *scene, const Trails *trails, DrawList *drawing);

/* ---- bounces.c: collisions with their masses and velocities, and the log of them */

enum { MOST_BOUNCES_KEPT = 100000 };

/* One collision. For a border or an obstacle, the second mass and velocity are zero. */
typedef struct Bounce {
    uint64_t step; /* the scene's step count just after it */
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

/* Call after each step. `bounced` says whether bounces_so_far rose. After a rewind, it drops the entries that
 * are now in the future. */
void bounce_log_note(BounceLog *log, const Scene *scene, bool bounced);

/* The latest between two balls, if the scene has not been edited since; or NULL. */
const Bounce *last_meeting(const BounceLog *log, const Scene *scene);

/* As CSV, up to the scene's own step. */
void write_bounces(const BounceLog *log, const Scene *scene, FILE *file);

/* ---- count_log.c: what the counters have read through a run, for the plots and for a spreadsheet */

/* It reads them ten times a second. When it is full it drops every other reading, and goes on half as often.
 */
typedef struct CountLog {
    uint64_t first, interval; /* the step of the first row, and the steps from one to the next */
    size_t width, rows, room;
    float *values; /* a row has every column of every counter, and then the two gauges of each */
} CountLog;

/* Call before each step. After a rewind, it drops the rows that are now in the future. */
void count_log_note(CountLog *log, const Scene *scene);

/* Each goes up to the scene's own step. The CSV is false without memory. */
void plot_counts(const CountLog *log, const Scene *scene, DrawList *drawing);
bool write_counts(const CountLog *log, const Scene *scene, FILE *file);

/* ---- log.c and plots.c: all that is measured of a run, and the plots of it */

/* The balls at one step. */
typedef struct Sample {
    uint64_t step;
    size_t count; /* 0 in an empty slot */
    double energy, overlap;
    carom_vector momentum;
    double vx[FEW_BALLS]; /* of the first balls */
} Sample;

/* What has been measured of a run. All zero is an empty one. */
typedef struct Log {
    Sample *samples; /* a minute of them, each in the slot of its step; or NULL */
    CountLog counts;
    BounceLog bounces;
} Log;

void log_clear(Log *log);
size_t log_bytes(const Log *log);

/* The copy is empty if memory runs out. */
Log log_copy(const Log *log);

/* Before a step. A large scene is measured only while `watched`, and not at every step. */
void log_note(Log *log, const Scene *scene, bool watched);

/* NULL if that step is not in it. */
const Sample *log_at(const Log *log, uint64_t step);

/* Any counters; speeds under the Maxwell curve, or for a few balls their velocities; energy and momentum; and
 * in a lesson, the overlap. */
void plot_log(const Log *log, const Scene *scene, DrawList *drawing);

#endif
