/* Every change of a ball's place that is not a flight. None takes it through an obstacle. */
#ifndef CAROM_WORLD_OBSTACLES_CORRECTION_H
#define CAROM_WORLD_OBSTACLES_CORRECTION_H

#include "../walls.h"

/* Where a ball gets to on its way to a place in the field. It slides along what it meets. */
carom_vector carom_slide_ball(const carom_world *world, const carom_ball *ball, carom_vector to);

static inline void move_ball(const carom_world *world, carom_ball *ball, carom_vector to) {
    to = inside_field(world, to, ball->radius);
    ball->position = world->obstacles.space ? carom_slide_ball(world, ball, to) : to;
}

/* The ball has stood still from the time `since`. The obstacles have not, and push it ahead of them. */
void carom_push_aside(const carom_world *world, carom_ball *ball, double since);

/* Puts a ball inside the field, and out of any obstacles that it is in, if there is a way. */
void carom_depenetrate_ball(const carom_world *world, carom_ball *ball);

#endif
