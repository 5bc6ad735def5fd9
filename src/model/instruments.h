/* Overlays and plots that work for any scene they suit. They watch a scene and never change it. */
#ifndef MODEL_INSTRUMENTS_H
#define MODEL_INSTRUMENTS_H

#include "model/scene.h"

enum { TRAILED_BALLS = 200, TRAIL_STEPS = 45, PATH_STEPS = 1800, IMPACTS = 256, SAMPLES = 3600 };

/* What the overlays remember of recent steps. */
typedef struct Trails {
    size_t ball_count; /* when they began */
    int followed;
    int trail_steps, path_steps; /* how many have been noted */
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

void draw_velocities(const Scene *scene, Picture *picture);
void draw_trails(const Scene *scene, const Trails *trails, Picture *picture);
void draw_path(const Scene *scene, const Trails *trails, Picture *picture);
void draw_all_bounds(const Scene *scene, Picture *picture);
void draw_contacts(const Scene *scene, const Trails *trails, Picture *picture);

/* A minute of measurements, each in the slot of its step. */
typedef struct Log {
    struct Sample {
        uint64_t step; /* 0 in an empty slot */
        double energy, overlap;
        carom_vector momentum;
        double velocities[MAX_SERIES]; /* along x, of the first few balls */
    } samples[SAMPLES];
} Log;

/* After a step. A large scene is measured only while `watched`, and not at every step. */
void log_note(Log *log, const Scene *scene, bool watched);

/* Energy, momentum and overlap over time, and speeds under the Maxwell curve; or for a few balls, their
 * velocities. */
void plot_log(const Log *log, const Scene *scene, Picture *picture);

#endif
