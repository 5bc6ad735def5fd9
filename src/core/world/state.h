/* The inside of a world, and the small pieces of physics that its rules share. */
#ifndef CAROM_WORLD_STATE_H
#define CAROM_WORLD_STATE_H

#include <carom/world.h>

#include "../base/buffer.h"
#include "../base/numbers.h"

/* The first three are the world's contents. The rest are scratch, and carry nothing between steps. */
enum {
    BUFFER_BALLS,
    BUFFER_SUPPORTS,
    BUFFER_COLLISIONS,
    BUFFER_PAIRS,
    BUFFER_SPARE,
    BUFFER_BANDS,
    BUFFER_CIRCLES,
    BUFFER_AT_BORDER,
    BUFFER_STRIP_ENTRIES,
    BUFFER_STRIP_STARTS,
    BUFFER_STRIP_WORK,
    BUFFER_LINKS,
    BUFFER_VALUES,
    BUFFER_ISLANDS,
    BUFFER_MOTIONS,
    BUFFER_BEFORE,
    BUFFER_FLIGHTS,
    BUFFER_NEIGHBOURS,
    BUFFER_ROAMERS,
    BUFFER_QUEUE,
    BUFFER_COUNT
};

struct carom_world {
    carom_world_options options;
    carom_ball *balls;
    size_t count;
    carom_support *supports; /* sorted by a, then b */
    size_t support_count;
    carom_step_report report;

    double smallest, largest; /* radii; worked out again when `sizes_known` is false */
    bool sizes_known;
    bool searched; /* this step's search for collisions has been made and reported */
    int pair_room; /* doublings of the room that strips.c gives each band's pairs */
    carom_finder *finder;
    carom_buffer buffers[BUFFER_COUNT];
};

static inline void *world_buffer(carom_world *world, int which, size_t count, size_t size) {
    return carom_reserve(&world->options.allocator, &world->buffers[which], count, size);
}

static inline double world_tolerance(const carom_world *world) {
    return carom_tolerance(greater(world->options.width, world->options.height));
}

/* Gravity too faint to have a direction counts as none. */
static inline bool has_gravity(const carom_world *world) {
    return vector_magnitude(world->options.gravity) > NO_LENGTH;
}

static inline double world_now(const carom_world *world) {
    return world->options.clock.now ? world->options.clock.now(world->options.clock.context) : 0;
}

static inline void run_tasks(const carom_world *world, carom_task *task, void *data, size_t count) {
    const carom_threads *threads = &world->options.threads;
    if (threads->parallel_for && threads->count > 1 && count > 1)
        threads->parallel_for(threads->context, task, data, count);
    else
        for (size_t i = 0; i < count; i++)
            task(data, i);
}

/* Points out of the field. */
static inline carom_vector border_normal(int32_t border) {
    static const carom_vector normals[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    return normals[border - CAROM_BORDER_LEFT];
}

static inline double border_gap(const carom_world *world, const carom_ball *ball, int32_t border) {
    switch (border) {
    case CAROM_BORDER_LEFT: return ball->position.x - ball->radius;
    case CAROM_BORDER_TOP: return ball->position.y - ball->radius;
    case CAROM_BORDER_RIGHT: return world->options.width - ball->radius - ball->position.x;
    default: return world->options.height - ball->radius - ball->position.y;
    }
}

/* The borders to loop over: `for (b = first_border(world); b < 0; b++)`. */
static inline int32_t first_border(const carom_world *world) {
    return world->options.borders ? CAROM_BORDER_LEFT : 0;
}

static inline void keep_inside(const carom_world *world, carom_ball *ball) {
    if (!world->options.borders)
        return;
    ball->position.x = clamped(ball->position.x, ball->radius, world->options.width - ball->radius);
    ball->position.y = clamped(ball->position.y, ball->radius, world->options.height - ball->radius);
}

static inline carom_circle ball_circle(const carom_ball *ball) {
    return (carom_circle){ball->position, ball->radius};
}

/* Exact flight under a constant acceleration. */
static inline void fly(carom_ball *ball, carom_vector acceleration, double seconds) {
    carom_vector average = carom_add_scaled(ball->velocity, acceleration, seconds / 2);
    ball->position = carom_add_scaled(ball->position, average, seconds);
    ball->velocity = carom_add_scaled(ball->velocity, acceleration, seconds);
}

/* A made-up normal for two balls with one centre. */
carom_vector carom_tie_normal(int32_t a, int32_t b);

/* The line of centres, as a normal and a length. */
static inline double centre_line(const carom_ball *balls, int32_t a, int32_t b, carom_vector *normal) {
    carom_vector line = carom_subtract(balls[b].position, balls[a].position);
    double length = carom_length(line);
    *normal = length > NO_LENGTH ? divided(line, length) : carom_tie_normal(a, b);
    return length;
}

/* How fast a closes on b, a ball or a border, along the normal. */
static inline double approach_speed(const carom_ball *balls, int32_t a, int32_t b, carom_vector normal) {
    return carom_dot(b < 0 ? balls[a].velocity : carom_subtract(balls[a].velocity, balls[b].velocity),
                     normal);
}

/* The law of every bounce: along the normal, the two part at `restitution` times the speed at which they
 * met, and what momentum one gains the other loses. A border, for which `b` is NULL, has endless mass.
 * Returns the impulse. */
static inline double exchange_momentum(carom_ball *a, carom_ball *b, carom_vector normal,
                                       double restitution) {
    double change =
        (1 + restitution) * carom_dot(b ? carom_subtract(a->velocity, b->velocity) : a->velocity, normal);
    double share = 1; /* of the change that falls to a */
    if (b) {
        double per_mass = 1 / (a->mass + b->mass);
        share = b->mass * per_mass;
        b->velocity = carom_add_scaled(b->velocity, normal, change * (a->mass * per_mass));
    }
    a->velocity = carom_add_scaled(a->velocity, normal, -change * share);
    return change * share * a->mass;
}

static inline carom_vector surface_point(const carom_ball *ball, carom_vector normal) {
    return carom_add_scaled(ball->position, normal, ball->radius);
}

static inline carom_collision bounce(carom_ball *balls, int32_t a, int32_t b, carom_vector normal,
                                     double restitution, double time) {
    double impulse = exchange_momentum(&balls[a], b < 0 ? NULL : &balls[b], normal, restitution);
    return (carom_collision){a, b, time, surface_point(&balls[a], normal), normal, impulse};
}

/* Adds a collision to the step's report. */
carom_status carom_record(carom_world *world, carom_collision collision);

carom_status carom_step_classic(carom_world *world, double seconds);
carom_status carom_step_impulse(carom_world *world, double seconds);
carom_status carom_step_impulse_with_gravity(carom_world *world, double seconds);
carom_status carom_step_exact(carom_world *world, double seconds);

#endif
