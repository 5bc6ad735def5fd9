/* What a step of the swarm costs with each broad phase, as measured while the person explores. */
#ifndef SCENES_SWARM_COSTS_H
#define SCENES_SWARM_COSTS_H

#include "model/balls.h"

enum { COST_SLOTS = 32 };

typedef struct Cost {
    size_t count; /* of balls; 0 in a slot not yet used */
    int samples;
    double move, find, resolve; /* seconds, smoothed */
    bool estimated;
} Cost;

typedef struct Costs {
    carom_rule rule;
    double seconds_per_test;   /* in the pair loop; 0 until measured */
    Cost slots[3][COST_SLOTS]; /* for each broad phase, in their order */
} Costs;

/* They are facts about this machine, so they outlast any scene, restart or undo. */
extern Costs swarm_costs;

/* Whether the scene's broad phase would test too many pairs to wait for. A person at
 * the window then gets the grid, which gives the same result, and an estimate. */
bool too_slow_to_run(const Scene *scene);

/* After a step. */
void record_cost(const Scene *scene);

/* The live numbers and the log-log plot. */
void show_costs(const Scene *scene, DrawList *drawing);

#endif
