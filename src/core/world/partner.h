/* A ball and its partner in a contact, which is another ball or a wall. The rules and the solver ask these
 * questions, and need not know which it is. */
#ifndef CAROM_WORLD_PARTNER_H
#define CAROM_WORLD_PARTNER_H

#include "bounce.h"
#include "walls.h"

/* Where a partner is in an array that has an entry for each ball, and a last one for all the walls. */
static inline size_t slot_of(const carom_world *world, int32_t partner) {
    assert(partner < (int32_t)world->count);
    return is_wall(partner) ? world->count : (size_t)partner;
}

static inline double inverse_mass(const carom_world *world, int32_t partner) {
    return is_wall(partner) ? 0 : 1 / world->balls[partner].mass;
}

static inline carom_vector partner_velocity(const carom_world *world, int32_t a, int32_t partner) {
    return is_wall(partner) ? wall_velocity(world, &world->balls[a], partner)
                            : world->balls[partner].velocity;
}

/* The smaller radius: what slops and margins are shares of. */
static inline double contact_size(const carom_world *world, int32_t a, int32_t b) {
    return is_wall(b) ? world->balls[a].radius : lesser(world->balls[a].radius, world->balls[b].radius);
}

/* A made-up normal for two balls with one centre. */
carom_vector carom_fallback_normal(int32_t a, int32_t b);

/* The line of centres of two balls, as a normal and a length. */
static inline double centre_line(const carom_ball *balls, int32_t a, int32_t b, carom_vector *normal) {
    carom_vector line = carom_subtract(balls[b].position, balls[a].position);
    double length = carom_length(line);
    *normal = length > NO_LENGTH ? divided(line, length) : carom_fallback_normal(a, b);
    return length;
}

/* Negative for an overlap. The normal runs from a toward b. */
static inline double gap_between(const carom_world *world, int32_t a, int32_t b, carom_vector *normal) {
    return is_wall(b)
               ? wall_gap(world, &world->balls[a], b, normal)
               : centre_line(world->balls, a, b, normal) - world->balls[a].radius - world->balls[b].radius;
}

/* How fast a closes on b along the normal. */
static inline double approach_speed(const carom_world *world, int32_t a, int32_t b, carom_vector normal) {
    return carom_dot(carom_subtract(world->balls[a].velocity, partner_velocity(world, a, b)), normal);
}

/* Adds a collision to the step's report, once it has changed the velocities. If this or the next has no
 * memory, the step goes on without the record, and returns the error when it ends. */
void carom_record(carom_world *world, carom_collision collision);

/* Notes a touch that is no collision. */
void carom_note_touch(carom_world *world, carom_collision touch);

/* A ball's latest run of quick hits off walls that advance on it. It starts each step zeroed. */
typedef struct carom_squeeze {
    int hits;
    double first_speed; /* at which the first of them closed */
    double gain;        /* in that speed, for each hit */
} carom_squeeze;

/* The restitution for a bounce that ends a flight of this length. It is the partner's, unless that is a wall
 * that is crushing the ball. */
double carom_eased_restitution(const carom_world *world, int32_t a, int32_t b, carom_vector normal,
                               double flown, carom_squeeze *squeeze);

/* Bounces a off b, and returns the impulse. */
static inline double carom_bounce(carom_world *world, int32_t a, int32_t b, carom_vector normal,
                                  double restitution) {
    carom_ball *ball = &world->balls[a];
    return is_wall(b) ? bounce_off_wall(ball, wall_velocity(world, ball, b), normal, restitution)
                      : bounce_balls(ball, &world->balls[b], normal, restitution);
}

/* The same, and records it. */
static inline void carom_collide(carom_world *world, int32_t a, int32_t b, carom_vector normal,
                                 double restitution, double time) {
    double impulse = carom_bounce(world, a, b, normal, restitution);
    carom_vector point = surface_point(&world->balls[a], normal);
    carom_record(world, (carom_collision){a, b, time, point, normal, .impulse = impulse});
}

#endif
