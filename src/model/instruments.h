/* Overlays and plots that work for any scene they suit. They watch a scene and never change it. */
#ifndef MODEL_INSTRUMENTS_H
#define MODEL_INSTRUMENTS_H

#include "model/bounces.h"
#include "model/count_log.h"

enum {
    TRAILED_BALLS = 200,
    TRAIL_STEPS = 45,
    PATH_STEPS = 1800,
    IMPACTS = 256,
    SAMPLES = 3600,
    FEW_BALLS = 3
};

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

/* It is empty without memory. */
Log log_copy(const Log *log);

/* Before a step. A large scene is measured only while `watched`, and not at every step. */
void log_note(Log *log, const Scene *scene, bool watched);

/* NULL if that step is not in it. */
const Sample *log_at(const Log *log, uint64_t step);

/* Any counters; speeds under the Maxwell curve, or for a few balls their velocities; energy and momentum; and
 * in a lesson, the overlap. */
void plot_log(const Log *log, const Scene *scene, DrawList *drawing);

#endif
