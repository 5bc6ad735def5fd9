/* A wall is anything that a ball can meet, other than a ball: it has endless mass, and no state that a bounce
 * changes. Balls and walls share one range of numbers, and only this file and `obstacles` know how a wall is
 * numbered, where it is and how it moves. */
#ifndef CAROM_WORLD_WALLS_H
#define CAROM_WORLD_WALLS_H

#include "obstacles/obstacles.h"

static inline bool is_wall(int32_t partner) {
    return partner < 0;
}

/* Stands for the other ball, where it does not matter which one that is. */
enum { ANY_BALL = 0 };

/* Every use of a restitution comes through here. */
static inline double restitution_with(const carom_world *world, int32_t partner) {
    double own = is_obstacle(partner) ? item_of_wall(world, partner)->restitution : -1;
    return own >= 0 ? own : world->options.restitution;
}

/* The borders to loop over: `for (wall = first_border(world); is_wall(wall); wall++)`. */
static inline int32_t first_border(const carom_world *world) {
    return world->options.borders ? CAROM_BORDER_LEFT : 0;
}

/* The gap between a ball and a wall, and the normal from the ball toward it. */
static inline double wall_gap(const carom_world *world, const carom_ball *ball, int32_t wall,
                              carom_vector *normal) {
    static const carom_vector normals[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    if (is_obstacle(wall)) {
        carom_obstacle_contact contact =
            carom_meet_obstacle(world, ball, wall, world->obstacles.moment, ball->radius);
        *normal = contact.normal;
        return contact.solid ? contact.gap : CAROM_MAX_MAGNITUDE;
    }
    *normal = normals[wall - CAROM_BORDER_LEFT];
    switch (wall) {
    case CAROM_BORDER_LEFT: return ball->position.x - ball->radius;
    case CAROM_BORDER_TOP: return ball->position.y - ball->radius;
    case CAROM_BORDER_RIGHT: return world->options.width - ball->radius - ball->position.x;
    default: return world->options.height - ball->radius - ball->position.y;
    }
}

/* Of its point nearest the ball. */
static inline carom_vector wall_velocity(const carom_world *world, const carom_ball *ball, int32_t wall) {
    return is_obstacle(wall) && world->obstacles.moving
               ? carom_meet_obstacle(world, ball, wall, world->obstacles.moment, -INFINITY).velocity
               : carom_xy(0, 0);
}

/* The gap to the nearest border. */
static inline double border_clearance(const carom_world *world, const carom_ball *ball) {
    return lesser(lesser(ball->position.x, world->options.width - ball->position.x),
                  lesser(ball->position.y, world->options.height - ball->position.y)) -
           ball->radius;
}

/* The nearest place at which a ball is within any borders. */
static inline carom_vector inside_field(const carom_world *world, carom_vector place, double radius) {
    if (!world->options.borders)
        return place;
    return carom_xy(clamped(place.x, radius, world->options.width - radius),
                    clamped(place.y, radius, world->options.height - radius));
}

static inline void keep_inside(const carom_world *world, carom_ball *ball) {
    ball->position = inside_field(world, ball->position, ball->radius);
}

/* Toward a place, as far as the walls allow. */
static inline void move_ball(const carom_world *world, carom_ball *ball, carom_vector to) {
    to = inside_field(world, to, ball->radius);
    ball->position = world->obstacles.space ? carom_slide_ball(world, ball, to) : to;
}

#endif
