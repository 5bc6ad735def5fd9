/* Each of these runs one of src/listings/plain on a scene's own things, and draws what the wanted step looks
 * at. */
#ifndef LISTINGS_LISTINGS_H
#define LISTINGS_LISTINGS_H

#include "model/balls.h"

extern const Listing aabb_listing, circles_listing, circle_box_listing, pairs_listing, reverse_listing,
    offset_listing, bounce_listing, time_of_impact_listing, swept_aabb_listing, separating_axis_listing,
    sweep_and_prune_listing, grid_listing;

/* Ends with NULL. */
extern const Listing *const listings[];

void explain_boxes(Trace *trace, carom_box a, carom_box b);
void explain_circles(Trace *trace, carom_circle a, carom_circle b);
void explain_swept_box(Trace *trace, carom_box box, carom_vector move, carom_box wall);
void explain_time_of_impact(Trace *trace, const carom_ball pair[2]);

/* The body at `index`, against the nearest other. */
void explain_bodies(Trace *trace, const Scene *scene, size_t index);

/* The scene's rule, for the balls around the collision on show or else the closest pair. It heeds the
 * scene's "cure" setting, if there is one. */
void explain_rule(const Scene *scene, Trace *trace);

/* The scene's broad phase, for the dozen balls in the middle. */
void explain_broad_phase(const Scene *scene, Trace *trace);

/* The library's `reverse` rule turns every overlapping pair round, and has no cure. Before a step, this turns
 * round the pairs that are parting, so that the step turns them back; and lists them as the simulation's
 * spared pairs. */
void apply_cure(Simulation *simulation);

#endif
