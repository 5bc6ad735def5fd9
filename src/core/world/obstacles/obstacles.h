/* Obstacles: each convex part of a space is a wall, numbered down from CAROM_OBSTACLE. */
#ifndef CAROM_WORLD_OBSTACLES_OBSTACLES_H
#define CAROM_WORLD_OBSTACLES_OBSTACLES_H

#include "../../space/storage.h"
#include "../state.h"

/* A moving obstacle that is this share of the radius into a ball has crushed it, and passes over it. */
#define CRUSH_DEPTH 0.25

/* A ball this far into a one-way obstacle is on its way through. */
#define ONE_WAY_DEPTH 0.03

static inline bool is_obstacle(int32_t partner) {
    return partner <= CAROM_OBSTACLE;
}

static inline uint32_t part_index(int32_t wall) {
    return (uint32_t)(CAROM_OBSTACLE - wall);
}

static inline int32_t wall_of_part(uint32_t part) {
    return CAROM_OBSTACLE - (int32_t)part;
}

static inline const stored_item *item_of_wall(const carom_world *world, int32_t wall) {
    const carom_space *space = world->obstacles.space;
    return &space->items.items[space->parts.items[part_index(wall)].item];
}

/* A point gets a tiny radius, so that it is clearly on one side of a thin wall. */
static inline double effective_radius(const carom_world *world, const carom_ball *ball) {
    return greater(ball->radius, 256 * world_tolerance(world));
}

/* How far a ball may sink into a wall. A large slop applies only between balls. */
static inline double wall_sink(const carom_world *world, const carom_ball *ball) {
    return lesser(world->options.slop, 1.0 / 256) * effective_radius(world, ball);
}

static inline carom_shape disc_shape(carom_vector center, double radius) {
    carom_shape shape;
    carom_point_shape(&shape, center);
    shape.radius = radius;
    shape.bounds = box_grown(shape.bounds, radius);
    return shape;
}

/* A ball of that radius, as a level sees it. The disc may be smaller. */
static inline carom_mover ball_mover(const carom_shape *disc, double radius) {
    return (carom_mover){.parts = disc, .count = 1, .rounding = ONE_WAY_DEPTH * radius};
}

/* ---- map.c: where they are */

/* Begins a step. `space` may be NULL. */
carom_status carom_take_obstacles(carom_world *world, const carom_space *space, carom_filter filter);

enum { CELL_EMPTY, CELL_SEVERAL, CELL_FIRST_PART }; /* any other cell holds an index in the boxes */

static inline uint32_t obstacle_cell(const carom_world *world, carom_vector at, double reach) {
    const carom_obstacles *o = &world->obstacles;
    if (!o->cells || reach > o->margin ||
        !(lesser(lesser(at.x, at.y), lesser(world->options.width - at.x, world->options.height - at.y)) >= 0))
        return o->space ? CELL_SEVERAL : CELL_EMPTY;
    return o
        ->cells[(size_t)(int32_t)(at.y * o->per_cell) * o->columns + (size_t)(int32_t)(at.x * o->per_cell)];
}

/* False only if none comes within `reach` of the place during the step. */
static inline bool may_be_near_obstacle(const carom_world *world, carom_vector at, double reach) {
    if (!world->obstacles.cells)
        return world->obstacles.space != NULL;
    return box_gap(world->scratch.map.boxes.items[obstacle_cell(world, at, reach)], point_box(at)) <= reach;
}

typedef struct carom_near_obstacles {
    const int32_t *walls; /* lowest first. They last until the next search */
    size_t count;
} carom_near_obstacles;

/* Those whose bounds come within `reach` of the ball's during the step. False without memory. */
bool carom_find_obstacles(carom_world *world, const carom_ball *ball, double reach,
                          carom_near_obstacles *near);

/* The obstacles as a level, each where it is at one time in the step. */
typedef struct carom_obstacle_level {
    carom_level level;
    const carom_world *world;
    double time;
    bool still_only;
    const carom_level *borders; /* more pieces, or NULL */
    int32_t ignored;            /* a wall to leave out, or 0 */
    carom_id left_out;          /* a whole item to leave out, or 0 */
    carom_id passable;          /* an item that is not there for a point, or 0 */
    const carom_ball *ball;     /* unless it is NULL, what has crushed it is left out */
} carom_obstacle_level;

carom_obstacle_level carom_obstacles_at(const carom_world *world, double time, const carom_ball *ball);

/* Calls `visit` for each part of a moving item that passes through the box during the step. */
void carom_visit_movers(const carom_world *world, carom_box box, carom_tree_visitor *visit, void *context);

/* ---- contact.c */

typedef struct carom_obstacle_contact {
    double gap;
    carom_vector normal, velocity;
    bool solid;        /* not a buried corner, the wrong side of a one-way item, or crushing the ball */
    bool round;        /* the ball's centre would follow an arc along it, and not a line */
    carom_vector face; /* the normal toward the part's nearest face, which differs beside a corner */
    double distance;   /* from that centre to the part's core */
    double spin, arm;  /* in radians a second, and from its pivot to the ball */
} carom_obstacle_contact;

/* Whether the normal turns as the ball goes on. */
static inline bool is_curved(carom_obstacle_contact c) {
    return c.round || c.spin != 0;
}

/* Only a contact that is `within` that gap is tested for being solid. */
carom_obstacle_contact carom_meet_obstacle(const carom_world *world, const carom_ball *ball, int32_t wall,
                                           double time, double within);

/* ---- correction.c */

/* Where a ball gets to on its way to a place in the field. It slides along what it meets. */
carom_vector carom_slide_ball(const carom_world *world, const carom_ball *ball, carom_vector to);

/* The ball has stood still from the time `since`. The obstacles have not, and push it ahead of them. */
void carom_push_aside(const carom_world *world, carom_ball *ball, double since);

/* Puts a ball inside the field, and out of any obstacles that it is in, if there is a way. */
void carom_depenetrate_ball(const carom_world *world, carom_ball *ball);

/* ---- impact.c */

struct carom_support_force; /* see resting.h */

typedef struct carom_impact {
    double time;  /* INFINITY if there is none in the step */
    int32_t wall; /* and then 0 */
    bool near;    /* some obstacle is near enough to have been asked */
} carom_impact;

/* For a ball as it is at the time `from`: the first obstacle to look at again, and when. It is a collision
 * then if they touch and are closing. The touches that the flight will make are noted in advance. False
 * without memory. */
bool carom_next_obstacle(carom_world *world, int32_t ball, const struct carom_support_force *force,
                         bool sinks_freely, double from, carom_impact *first);

/* A flight has ended early, so the touches that were noted for after that time never come. `first` is what
 * the world's `noted_count` was before they were predicted. */
void carom_cancel_touches(carom_world *world, int32_t ball, size_t first, double time);

/* Notes what a ball touches now, once it has been moved by anything but a flight. */
void carom_note_obstacles(carom_world *world, int32_t ball);

#endif
