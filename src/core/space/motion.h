/* A mover on its way through a level: sliding, walking, or being pushed. */
#ifndef CAROM_SPACE_MOTION_H
#define CAROM_SPACE_MOTION_H

#include "level.h"

/* A leg is one straight part of the way. Only a loop that gets nowhere ends at these limits. */
enum { MOST_LEGS = 10000000, MOST_IDLE_LEGS = 8, LEGS_BETWEEN_CHECKS = 64 };

typedef struct carom_motion {
    carom_level *level;
    carom_mover mover;
    carom_travel *travel; /* takes the hits, unless it is NULL */
    int legs, idle_legs;
    carom_vector checkpoint; /* its offset when its progress was last checked */
    bool no_progress;        /* it has hardly moved since then */

    double steepest; /* for a walker: the least y of a normal toward ground */
    double step_height, snap;
    bool grips; /* when pushed, it goes along with the piece if it can, and does not slide over it */
} carom_motion;

static inline carom_motion motion_of(carom_level *level, const carom_shape *parts, size_t count,
                                     carom_travel *travel) {
    return (carom_motion){
        .level = level, .mover = {.parts = parts, .count = count, .skinned = true}, .travel = travel};
}

static inline void begin_legs(carom_motion *motion) {
    motion->idle_legs = 0;
    motion->no_progress = false;
}

static inline bool has_legs_left(const carom_motion *motion) {
    return motion->legs < MOST_LEGS && !motion->no_progress && motion->idle_legs < MOST_IDLE_LEGS;
}

static inline bool is_gentle(const carom_motion *motion, carom_vector normal) {
    return normal.y >= motion->steepest;
}

/* ---- motion.c */

/* One leg, as far as the first hit. Returns the share of `move` that was made. */
double carom_go(carom_motion *motion, carom_vector move);

/* Ends any overlap, or marks the mover as stuck. `heading` breaks a tie. Returns whether it moved. */
bool carom_depenetrate_mover(carom_motion *motion, carom_vector heading);

void carom_note_hit(carom_motion *motion, const carom_surface *surface);

/* Notes every face of the union that `move` presses on. */
void carom_note_walls(carom_motion *motion, const carom_surfaces *surfaces, carom_vector move);

/* ---- footing.c */

/* Whether a round foot is on the edge of a step. The normal there is steep, but it stands, because just
 * beyond is ground. */
bool carom_is_ledge(const carom_motion *motion, const carom_surface *surface);

/* Whether a walker has a footing: it touches ground or a ledge, or is wedged so that it cannot fall. Of
 * several surfaces, `ground` is the one that rises most, then the one that moves least, then one that it
 * touches with more than a corner, and then the one nearest its middle. */
bool carom_find_footing(const carom_motion *motion, const carom_surfaces *surfaces, carom_surface *ground);

/* ---- slide.c */

/* Unless `ground` is NULL, it stops at the first footing, and returns whether it found one. */
bool carom_slide_along(carom_motion *motion, carom_vector move, carom_surface *ground);

/* ---- ground.c */

/* Of the faces that a walker touches, one that it is free to follow upward as it goes along x by `ahead`: a
 * slope or an upright wall, but not an overhang. */
bool carom_find_way_up(const carom_motion *motion, double ahead, carom_surface *way);

/* A straight leg cannot follow a rounded corner, so it follows the tangent, for this share of the radius. The
 * walker is put back on the ground afterwards. */
#define TANGENT_LEG 0.125

/* The length of one leg up that face: to its end, or part of the way round its corner. */
static inline double climbing_length(const carom_surface *way, double most_rise) {
    bool at_end = way->length <= margin_at(way->point);
    return lesser(at_end ? greater(way->length, TANGENT_LEG * way->radii) : way->length,
                  most_rise / -way->along.y);
}

/* Whether a walker stands: it has a footing, or is part of the way up a step. */
bool carom_find_ground(const carom_motion *motion, carom_surface *ground);

/* Goes down by up to `distance`, but only if that ends on ground. */
bool carom_settle(carom_motion *motion, double distance, carom_surface *ground);

/* ---- walk.c */

/* Returns whether it ends on ground. */
bool carom_walk(carom_motion *motion, carom_vector move, carom_surface *ground);

/* ---- push.c */

/* Moves by `carry` while the pieces make their drift, and gives way to them. False if it is crushed. */
bool carom_give_way(carom_motion *motion, carom_vector carry);

#endif
