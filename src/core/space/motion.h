/* A mover on its way through a level: sliding, walking, or being pushed. */
#ifndef CAROM_SPACE_MOTION_H
#define CAROM_SPACE_MOTION_H

#include "level.h"

/* A leg is one straight part of the way. Only a loop that gets nowhere ends at these limits. */
enum { MOST_LEGS = 10000000, MOST_IDLE_LEGS = 8 };

typedef struct carom_motion {
    carom_level *level;
    carom_mover mover;
    carom_travel travel; /* all but `moved` and `stuck`, which are the mover's */
    int legs, idle_legs;
} carom_motion;

static inline carom_motion motion_of(carom_level *level, const carom_shape *parts, size_t count) {
    return (carom_motion){.level = level, .mover = {.parts = parts, .count = count, .skinned = true}};
}

static inline bool has_legs_left(const carom_motion *motion) {
    return motion->legs < MOST_LEGS && motion->idle_legs < MOST_IDLE_LEGS;
}

/* One leg, as far as the first hit. Returns the share of `move` that was made. */
double carom_go(carom_motion *motion, carom_vector move);

/* Ends any overlap, or marks the mover as stuck. `heading` breaks a tie. Returns whether it moved. */
bool carom_free(carom_motion *motion, carom_vector heading);

void carom_note_hit(carom_motion *motion, const carom_surface *surface);

/* Notes every face of the union that `move` presses on. */
void carom_note_walls(carom_motion *motion, const carom_surfaces *surfaces, carom_vector move);

/* With `walking`, it stops on ground. */
void carom_slide_along(carom_motion *motion, carom_vector move, const carom_walking *walking);

static inline bool is_gentle(const carom_walking *walking, carom_vector normal) {
    return normal.y >= greater(carom_direction(walking->max_slope).x - 1e-9, 1e-6);
}

/* Whether the mover stands on ground. Of several pieces, `ground` is the one that rises most, and then the
 * one that moves least. */
bool carom_find_ground(const carom_motion *motion, const carom_walking *walking, carom_surface *ground);

/* Goes down by up to `distance`, but only if that ends on ground. */
bool carom_settle(carom_motion *motion, const carom_walking *walking, double distance);

void carom_walk(carom_motion *motion, carom_vector move, const carom_walking *walking);

/* Moves by `carry` while the pieces make their drift, and gives way to them. False if it is crushed. */
bool carom_give_way(carom_motion *motion, carom_vector carry);

#endif
