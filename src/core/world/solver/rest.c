/* Where the contact solver takes over from collisions: balls at rest under gravity, and jams. */
#include "constraints.h"

#include <string.h>

static bool is_resting(const carom_world *world, const carom_constraint *constraint, const void *context) {
    const carom_rest *rest = context;
    double closing = approach_speed(world, constraint->a, constraint->b, constraint->normal);
    if (-closing > rest->opening)
        return false;
    if (constraint->supported)
        return closing <= rest->support_closing;
    carom_vector gravity = world->options.gravity;
    double pressed =
        greater(fabs(carom_dot(gravity, constraint->normal)) / carom_length(gravity), LEAST_PRESSED);
    return closing <= rest->closing * pressed && constraint_within(world, constraint, rest->gap);
}

/* Most of a gas never rests, and this spares it the search for constraints. */
static bool any_resting(const carom_world *world, const carom_rest *rest) {
    for (int32_t a = 0; a < (int32_t)world->count && world->support_count == 0; a++) {
        for (int32_t wall = first_border(world); is_wall(wall); wall++) {
            carom_constraint constraint = {.a = a, .b = wall};
            constraint.gap = gap_between(world, a, wall, &constraint.normal);
            if (is_resting(world, &constraint, rest))
                return true;
        }
    }
    return world->support_count > 0 || world->obstacles.space;
}

/* The two may close their gap during the step, and no more. */
static void forbid_overlap(const carom_world *world, carom_constraint *constraint, double seconds) {
    constraint->least =
        -greater(constraint->gap, 0) / seconds -
        carom_dot(wall_velocity(world, &world->balls[constraint->a], constraint->b), constraint->normal);
}

/* Keeps the constraints among balls that rest on a wall. One that is closing fast is left to collide. */
static bool keep_grounded(carom_world *world, carom_constraints *constraints, const carom_rest *rest,
                          double seconds) {
    const int32_t *islands = carom_find_islands(world, *constraints, is_resting, rest);
    if (!islands)
        return false;
    int32_t ground = islands[world->count];
    size_t kept = 0;
    for (size_t i = 0; i < constraints->count; i++) {
        carom_constraint constraint = constraints->items[i];
        forbid_overlap(world, &constraint, seconds);
        bool grounded = islands[constraint.a] == ground && islands[slot_of(world, constraint.b)] == ground;
        if (grounded && (is_resting(world, &constraint, rest) ||
                         approach_speed(world, constraint.a, constraint.b, constraint.normal) <=
                             greater(constraint.gap, 0) / seconds + rest->opening * SOLVER_NOISE))
            constraints->items[kept++] = constraint;
    }
    constraints->count = kept;
    return true;
}

uint8_t *carom_hold_resting(carom_world *world, double seconds, carom_rest rest) {
    uint8_t *motions = SCRATCH(world, rest.motions, world->count + 1);
    if (!motions)
        return NULL;
    memset(motions, MOTION_FREE, world->count);
    motions[world->count] = MOTION_HELD;
    if (!has_gravity(world) || !any_resting(world, &rest))
        return motions;

    carom_vector *velocities = SCRATCH(world, rest.velocities, world->count + 1);
    carom_constraints constraints;
    if (!velocities || carom_list_constraints(world, true, &constraints) != CAROM_OK ||
        !keep_grounded(world, &constraints, &rest, seconds))
        return NULL;
    carom_vector kick = carom_scale(world->options.gravity, seconds);
    for (size_t i = 0; i < world->count; i++)
        velocities[i] = carom_add(world->balls[i].velocity, kick);
    carom_solve(world, constraints, velocities,
                carom_length(kick) *
                    (world->options.restitution < 1 ? REST_PRECISION : ELASTIC_REST_PRECISION));

    for (size_t i = 0; i < constraints.count; i++) {
        carom_constraint *constraint = &constraints.items[i];
        constraint->supported = constraint->impulse > 0;
        if (constraint->supported)
            motions[constraint->a] = motions[slot_of(world, constraint->b)] = MOTION_HELD;
    }
    for (size_t i = 0; i < world->count; i++) {
        if (motions[i] == MOTION_HELD) {
            world->balls[i].velocity = velocities[i];
            world->report.resting++;
        }
    }
    return carom_keep_supports(world, constraints) ? motions : NULL;
}

static bool is_in_jam(const carom_world *world, const carom_constraint *constraint, const void *context) {
    const uint8_t *motions = context;
    return motions[constraint->a] != MOTION_FREE && motions[slot_of(world, constraint->b)] != MOTION_FREE &&
           constraint_within(world, constraint, world->options.restitution < 1 ? JAM_GAP : 0);
}

carom_status carom_release_jams(carom_world *world, double seconds, const uint8_t *motions) {
    carom_constraints constraints;
    carom_vector *velocities = SCRATCH(world, rest.velocities, world->count + 1);
    if (!velocities || carom_list_constraints(world, true, &constraints) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    size_t kept = 0;
    for (size_t i = 0; i < constraints.count; i++) {
        carom_constraint constraint = constraints.items[i];
        if (!is_in_jam(world, &constraint, motions) ||
            carom_restitution(world, &world->balls[constraint.a], constraint.b, constraint.normal) !=
                world->options.restitution)
            continue; /* no velocity can save a ball that is being crushed */
        forbid_overlap(world, &constraint, seconds);
        constraint.impulse = 0;
        constraints.items[kept++] = constraint;
    }
    constraints.count = kept;
    double fastest = 0;
    for (size_t i = 0; i < world->count; i++) {
        velocities[i] = world->balls[i].velocity;
        if (motions[i] != MOTION_FREE)
            fastest = greater(fastest, vector_magnitude(velocities[i]));
    }
    carom_solve(world, constraints, velocities, fastest * ROUNDING);

    world->report.resting = 0;
    for (size_t i = 0; i < world->count; i++) {
        world->balls[i].velocity = velocities[i];
        world->report.resting += motions[i] != MOTION_FREE;
    }
    return CAROM_OK;
}
