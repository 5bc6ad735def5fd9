/* Measurements of a simulation. They are shown, and never change what happens. */
#ifndef MODEL_MEASUREMENTS_H
#define MODEL_MEASUREMENTS_H

#include "model/balls.h"

/* A pair that has overlapped for half a second is stuck. */
enum { STUCK_STEPS = 30 };

/* The deepest overlap as a share of the smaller radius, or NAN if it cannot be measured. */
double deepest_overlap(const Host *host, const carom_world *world);

/* After a step: counts for how long each pair has overlapped. It does nothing with more balls than the
 * classic rules take, since only those rules make balls stick. */
void watch_overlaps(Scene *scene);

size_t stuck_pairs(const Simulation *simulation);

/* Every ball is held up by the contact solver, and too slow to see. */
bool is_at_rest(const carom_world *world);

/* Rings each stuck pair and ties it together. */
void draw_stuck(const Simulation *simulation, DrawList *drawing);

/* Stuck pairs, deepest overlap and energy: over its pane if there are several, and otherwise as readouts. */
void show_health(const Scene *scene, const Simulation *simulation, DrawList *drawing);

/* Each is 0 along an axis on which only rounding error is left. */
carom_vector total_momentum(const Scene *scene);
carom_vector clean_velocity(const Scene *scene, carom_vector velocity);

carom_vector center_of_mass(const Scene *scene);

/* For carom_world_energy, which under gravity is not all kinetic. */
const char *energy_label(const Scene *scene);

/* What a person's own scene leads with: its counters, energy and momentum. */
void show_totals(const Scene *scene, DrawList *drawing);

/* Adds a remark if the last step was cut short or crowded, or if the rule ignores part of the scene. */
void show_solver_notes(const Scene *scene, DrawList *drawing);

/* n(n-1)/2 */
static inline double all_pairs(size_t count) {
    return count > 0 ? (double)count * (double)(count - 1) / 2 : 0;
}

#endif
