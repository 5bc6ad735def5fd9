/* Making, editing and stepping the balls of a scene. */
#ifndef MODEL_BALL_MOTION_H
#define MODEL_BALL_MOTION_H

#include "model/balls.h"

/* Gives the scene one simulation of these balls, and takes over `colors` even on failure. */
bool balls_replace(Scene *scene, const carom_ball *list, Color *colors, size_t count);

/* Replaces the balls with `count` that do not overlap, with each velocity component within `speed`. They
 * are made smaller than `radius` only if they would not fit. */
bool balls_scatter(Scene *scene, size_t count, double radius, double speed);

/* Brings the worlds into line with the settings, splitting into one for each rule or joining them again. */
bool balls_configure(Scene *scene, bool compare);

bool balls_step(Scene *scene, double seconds);

/* Notes where the balls are, so that what follows is drawn as a smooth move. balls_step does it too. */
void balls_remember(Scene *scene);

bool balls_add(Scene *scene, carom_ball ball, Color color);
void balls_remove(Scene *scene, size_t index);
bool balls_set(Scene *scene, size_t index, carom_ball ball);

/* The ball within `margin` of a point, nearest first, or -1. */
int ball_at_point(const Simulation *simulation, carom_vector at, double margin);

/* Where a ball is drawn. */
carom_vector drawn_place(const Simulation *simulation, size_t index, const Picture *picture);
BallBatch ball_batch(const Scene *scene, const Simulation *simulation);

#endif
