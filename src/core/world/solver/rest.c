/* Balls at rest: the forces that hold them up through one step.
 *
 * Take two balls of mass 1, one on the other on the floor, and let gravity's impulse in a step be 10. Left to
 * fall, both would end the step at a speed of 10, into the floor. The solver finds the least impulses that
 * stop them: 10 between the balls, and 20 from the floor. Spread over the step, these are the support forces,
 * and with them each ball flies a parabola to the velocity that the solver gave it. Here both stay still; on
 * a slope they would slide.
 *
 * The impulses are kept as the world's supports. They are the next step's first guess, and tell it each
 * ball's load.
 *
 * A step far shorter than the last, such as the remainder of a frame, says little about lasting forces: its
 * impulses mostly undo the speeds that the long one left. So it keeps the old forces, as if they came from a
 * step of half the length. If steps stay short, the supports are renewed again after a few. */
#include "constraints.h"

/* Iterations for each ball across an island. A pile of 10,000 needs this many to come to rest. */
#define RESTING_PASSES 5

/* An island cannot rest yet if a ball goes faster than gravity makes it in two steps, and then fewer do. */
#define MOVING_PASSES 2

static void find_loads(const carom_world *world, carom_support_force *forces) {
    for (size_t i = 0; i < world->support_count; i++) {
        carom_support s = world->supports[i];
        if (!is_wall(s.b)) {
            double impulse = impulse_in_step(world, s);
            forces[s.a].load = greater(forces[s.a].load, impulse / world->balls[s.a].mass);
            forces[s.b].load = greater(forces[s.b].load, impulse / world->balls[s.b].mass);
        }
    }
}

carom_support_force *carom_recall_forces(carom_world *world) {
    carom_support_force *forces = SCRATCH(world, forces, world->count);
    if (!forces)
        return NULL;
    for (size_t i = 0; i < world->count; i++)
        forces[i] = (carom_support_force){.acceleration = world->options.gravity};
    find_loads(world, forces);
    return forces;
}

/* Only a wall can hold an island up. Any other is in free fall, where nothing presses. */
static bool is_grounded(const carom_world *world, const carom_island *island) {
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        if (is_wall(c->b) && (c->impulse > 0 || carom_dot(world->options.gravity, c->normal) > 0))
            return true;
    }
    return false;
}

static void note_supports(const carom_world *world, const carom_island *island, carom_support_force *forces) {
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        carom_support_force *force = &forces[c->a];
        if (c->impulse == 0)
            continue;
        force->resting = true;
        if (!is_wall(c->b)) {
            forces[c->b].resting = true;
            continue;
        }
        force->on_curve = force->on_curve || c->curved;
        force->from_walls = carom_add_scaled(force->from_walls, c->normal,
                                             -c->impulse * inverse_mass(world, c->a) / world->seconds);
    }
}

/* Gives each ball the acceleration that takes it to its velocity in `ends`, or stops it if that is NULL. An
 * acceleration is never more than gravity's. If the change needs more, as when a ball is caught in its fall,
 * the rest is made at once, like a collision. */
static void start_flights(const carom_world *world, const carom_island *island, carom_support_force *forces,
                          const carom_vector *ends) {
    note_supports(world, island, forces);
    for (size_t i = 0; i < island->ball_count; i++) {
        uint32_t index = island->balls[i];
        carom_ball *ball = &world->balls[index];
        carom_support_force *force = &forces[index];
        force->load = 0; /* it is weighed again from the new supports */
        if (!ends) {
            ball->velocity = force->acceleration = carom_xy(0, 0);
        } else if (force->resting) {
            carom_vector change = carom_subtract(ends[index], ball->velocity);
            carom_vector gradual = limited(change, world->gravity_impulse);
            if (!same_vector(gradual, change))
                ball->velocity = carom_subtract(ends[index], gradual);
            force->acceleration = divided(gradual, world->seconds);
        }
    }
}

/* False without memory. */
static bool hold_island(carom_world *world, const carom_island *island, carom_support_force *forces,
                        carom_vector *ends) {
    double fastest = 0;
    for (size_t i = 0; i < island->ball_count; i++) {
        carom_vector velocity = world->balls[island->balls[i]].velocity;
        ends[island->balls[i]] = carom_add_scaled(velocity, world->options.gravity, world->seconds);
        fastest = greater(fastest, vector_magnitude(velocity));
    }
    double passes = fastest > 2 * world->gravity_impulse ? MOVING_PASSES : RESTING_PASSES;
    if (!carom_solve(world, island, ends, (carom_effort){resting_precision(world), passes, true}))
        return false;
    start_flights(world, island, forces, carom_may_sleep(world, island, forces, ends) ? NULL : ends);
    return true;
}

static void note_held_obstacles(carom_world *world, carom_constraints constraints) {
    for (size_t i = 0; i < constraints.count && world->obstacles.space; i++) {
        const carom_constraint *c = &constraints.items[i];
        carom_vector point = surface_point(&world->balls[c->a], c->normal);
        if (c->impulse > 0 && is_obstacle(c->b))
            carom_note_touch(world,
                             (carom_collision){c->a, c->b, 0, point, c->normal, .impulse = c->impulse});
    }
}

/* False without memory. */
static bool renew_supports(carom_world *world, carom_constraints constraints) {
    carom_support *supports = RESERVE(&world->memory, world->support_store, constraints.count);
    if (!supports)
        return false;
    world->supports = supports;
    world->support_count = 0;
    for (const carom_constraint *c = constraints.items; c < constraints.items + constraints.count; c++)
        if (c->impulse > 0)
            supports[world->support_count++] = (carom_support){c->a, c->b, c->impulse, world->seconds};
    return true;
}

static bool is_far_shorter_than_supports(const carom_world *world) {
    return world->support_count > 0 && world->supports[0].seconds > 2 * world->seconds;
}

/* The same forces, for half the time. */
static void halve_supports(carom_world *world) {
    double half = world->supports[0].seconds / 2;
    for (carom_support *s = world->supports; s < world->supports + world->support_count; s++)
        *s = (carom_support){s->a, s->b, impulse_in_step(world, *s) * (half / world->seconds), half};
}

carom_status carom_hold_resting(carom_world *world, carom_near *near, carom_support_force *forces,
                                bool *asleep) {
    carom_constraints constraints;
    carom_islands islands;
    if (world->support_count == 0) { /* most of a gas never rests, and the walls alone show that */
        if (carom_list_constraints(world, &(carom_near){0}, &constraints) != CAROM_OK)
            return CAROM_ERROR_MEMORY;
        if (!carom_any_could_rest(world, constraints))
            return CAROM_OK;
    }
    if (carom_list_constraints(world, near, &constraints) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    carom_keep_resting(world, forces, &constraints);
    if (!carom_find_islands(world, constraints, &islands))
        return CAROM_ERROR_MEMORY;

    size_t sleepers = 0;
    for (const carom_island *island = islands.items; island < islands.items + islands.count; island++) {
        if (!is_grounded(world, island)) {
            for (size_t i = 0; i < island->constraint_count; i++)
                island->constraints[i]->impulse = 0;
        } else if (carom_stays_asleep(world, island, forces, islands.values)) {
            start_flights(world, island, forces, NULL);
            sleepers += island->ball_count;
        } else if (!hold_island(world, island, forces, islands.values)) {
            return CAROM_ERROR_MEMORY;
        }
    }
    size_t before = world->support_count;
    bool short_step = is_far_shorter_than_supports(world);
    if (short_step)
        halve_supports(world);
    else if (!renew_supports(world, constraints))
        return CAROM_ERROR_MEMORY;
    find_loads(world, forces);
    *asleep = sleepers == world->count && world->support_count == before && !short_step;
    note_held_obstacles(world, constraints);
    return CAROM_OK;
}
