/* Obstacles: each convex part of a space is a wall, numbered down from CAROM_OBSTACLE. */
#ifndef CAROM_WORLD_OBSTACLES_H
#define CAROM_WORLD_OBSTACLES_H

#include "../state.h"

static inline bool is_obstacle(int32_t partner) {
    return partner <= CAROM_OBSTACLE;
}

/* A point is lent a radius, so that it has a side of a thin wall to be on. */
static inline double felt_radius(const carom_world *world, const carom_ball *ball) {
    return greater(ball->radius, POINT_RADIUS * world_tolerance(world));
}

/* ---- obstacles.c: where they are */

/* Begins a step. `space` may be NULL. */
carom_status carom_take_obstacles(carom_world *world, const carom_space *space, carom_filter filter,
                                  double seconds);

carom_id carom_obstacle_id(const carom_world *world, int32_t wall);

enum { CELL_EMPTY, CELL_SEVERAL, CELL_FIRST_PART }; /* any other cell holds an index in the boxes */

static inline uint32_t obstacle_cell(const carom_world *world, carom_vector at, double reach) {
    const carom_obstacles *o = &world->obstacles;
    if (!o->cells || reach > o->margin ||
        !(lesser(lesser(at.x, at.y), lesser(world->options.width - at.x, world->options.height - at.y)) >= 0))
        return o->space ? CELL_SEVERAL : CELL_EMPTY;
    return o
        ->cells[(size_t)(int32_t)(at.y * o->per_cell) * o->columns + (size_t)(int32_t)(at.x * o->per_cell)];
}

/* The wall that a cell with just one holds. */
static inline int32_t lone_obstacle(uint32_t cell) {
    return CAROM_OBSTACLE - (int32_t)(cell - CELL_FIRST_PART);
}

/* False only if none comes within `reach` of the place during the step. */
static inline bool may_be_near_obstacle(const carom_world *world, carom_vector at, double reach) {
    if (!world->obstacles.cells)
        return world->obstacles.space != NULL;
    return box_gap(world->scratch.obstacles.boxes.items[obstacle_cell(world, at, reach)],
                   (carom_box){at, at}) <= reach;
}

typedef struct carom_near_obstacles {
    const int32_t *walls; /* lowest first. They last until the next search */
    size_t count;
} carom_near_obstacles;

/* Those that may come within `reach` of the ball's surface during the step. False without memory. */
bool carom_find_obstacles(carom_world *world, const carom_ball *ball, double reach,
                          carom_near_obstacles *near);

typedef struct carom_obstacle_contact {
    double gap;
    carom_vector normal, velocity;
    bool solid;       /* not a buried corner, the wrong side of a one-way item, or passing over a ball that it
                         crushed */
    double spin, arm; /* in radians a second, and from its pivot to the ball */
} carom_obstacle_contact;

/* Only a corner that is `within` that gap is tested for being buried. */
carom_obstacle_contact carom_meet_obstacle(const carom_world *world, const carom_ball *ball, int32_t wall,
                                           double time, double within);

/* ---- keep_out.c: moves that are not flights */

/* Whether the ball could make a move without meeting a border or an obstacle. */
bool carom_has_room(const carom_world *world, const carom_ball *ball, carom_vector move);

/* The ball has been moved, untested, from where it was at the time `since`. Stops it where that share of its
 * radius would have met an obstacle. */
void carom_keep_out(const carom_world *world, carom_ball *ball, carom_vector from, double since,
                    double share);

/* Moves a ball out of obstacles that it is in by more than that share of its radius, if there is a way. */
void carom_free_ball(const carom_world *world, carom_ball *ball, double share);

/* ---- exact/obstacle_impact.c */

/* For a ball as it is at `*time`. Gives the first obstacle to look at again within the step, and when; or 0
 * and INFINITY. It is a collision then if they touch and are closing. False without memory. */
bool carom_next_obstacle(carom_world *world, const carom_ball *ball, carom_vector acceleration, double creep,
                         double *time, int32_t *wall);

#endif
