/* Balls at rest. Before any ball flies, the solver finds the velocity that each resting one will end the step
 * with. It then flies the parabola that gets it there. */
#include "constraints.h"

/* The most that a sleeping island is left with, in the speed that gravity adds in a step: as any ball's
 * speed, and as its gain in speed. A few balls are held to far less, or this would be friction. */
#define SLEEP_SPEED (1.0 / 4)
#define SLEEP_FORCE (1.0 / 32)

/* A contact that has sunk is under pressure, whatever load it was last seen to carry, and has this many times
 * the give. Otherwise a deep pile can sink and be parted at every step, and never be caught. */
#define SUNK_THRESHOLD 32

/* Iterations for each ball across an island. With fewer, a pile of 10,000 never comes to rest. */
#define RESTING_PASSES 7

/* Of those limits, for a ball or a contact with so many others: a quarter at 32, and for a lone one only
 * rounding's. */
static double share_for(double others) {
    double share = others / (others + 32);
    return share * share + 1e-6;
}

static void weigh_loads(const carom_world *world, carom_support_force *forces) {
    for (size_t i = 0; i < world->support_count; i++) {
        carom_support s = world->supports[i];
        if (!is_wall(s.b)) {
            forces[s.a].load = greater(forces[s.a].load, s.impulse / world->balls[s.a].mass);
            forces[s.b].load = greater(forces[s.b].load, s.impulse / world->balls[s.b].mass);
        }
    }
}

carom_support_force *carom_recall_forces(carom_world *world) {
    carom_support_force *forces = SCRATCH(world, rest.forces, world->count);
    if (!forces)
        return NULL;
    for (size_t i = 0; i < world->count; i++)
        forces[i] = (carom_support_force){.acceleration = world->options.gravity};
    weigh_loads(world, forces);
    return forces;
}

/* A constraint's normal is taken at the middle of the step, and its two may close their gap and no more.
 * Then a ball that slides round another keeps its energy. */
static void aim(const carom_world *world, carom_constraint *c) {
    double half = world->seconds / 2;
    carom_ball ball = world->balls[c->a];
    carom_vector other = {0, 0};
    ball.position = carom_add_scaled(ball.position, ball.velocity, half);
    if (is_obstacle(c->b)) {
        carom_obstacle_contact middle = carom_meet_obstacle(world, &ball, c->b, half, INFINITY);
        c->normal = middle.solid ? middle.normal : c->normal;
        c->curved = c->curved || (middle.solid && is_curved(middle));
        other = middle.velocity;
    } else if (!is_wall(c->b)) {
        other = world->balls[c->b].velocity;
        carom_vector line =
            carom_subtract(carom_add_scaled(world->balls[c->b].position, other, half), ball.position);
        double length = carom_length(line);
        c->normal = length > NO_LENGTH ? divided(line, length) : c->normal;
    }
    double closing = carom_dot(carom_subtract(ball.velocity, other), c->normal);
    double mean = greater(c->gap, 0) / world->seconds;
    c->most =
        greater(mean + clamped(mean - closing, -world->gravity_impulse / 2, world->gravity_impulse / 2), 0) +
        (is_wall(c->b) ? carom_dot(other, c->normal) : 0);
}

static bool precedes(carom_support support, const carom_constraint *c) {
    return support.a < c->a || (support.a == c->a && support.b < c->b);
}

/* Whether the two would meet no faster than their resting threshold, after falling through the gap between
 * them. A ball by itself needs no help to land, so a flat wall holds that only once it has. */
static bool is_resting(const carom_world *world, const carom_constraint *c, const carom_support_force *own,
                       const carom_support_force *other) {
    double tolerance = world_tolerance(world);
    bool sunk = c->gap < -world->options.slop / 4 * contact_size(world, c->a, c->b) - tolerance;
    double pressure =
        is_wall(c->b)
            ? pressure_on(world, own->load, carom_dot(world->options.gravity, c->normal) * world->seconds)
            : pressure_between(world, own, other, c->normal);
    double load = sunk ? SUNK_THRESHOLD * pressure : pressure;
    double threshold = resting_threshold(world, loss_at(world, c->b), load);
    if (is_wall(c->b) && own->leant_on)
        threshold = threshold_under_load(world, c->b, load);
    else if (is_wall(c->b) && !c->curved && !sunk)
        threshold = resting_noise(world);
    double closing = approach_speed(world, c->a, c->b, c->normal);
    return closing * closing + 2 * pressure * greater(c->gap - tolerance, 0) / world->seconds <=
           threshold * threshold;
}

/* Tells each ball of those that nearly touch it. */
static void note_neighbours(carom_support_force *forces, carom_constraints constraints) {
    for (const carom_constraint *c = constraints.items; c < constraints.items + constraints.count; c++)
        if (!is_wall(c->b)) {
            forces[c->a].load_beside = greater(forces[c->a].load_beside, forces[c->b].load);
            forces[c->b].load_beside = greater(forces[c->b].load_beside, forces[c->a].load);
            forces[c->a].leant_on = forces[c->b].leant_on = true;
        }
}

/* Keeps the contacts that rest, each with the impulse that it last carried as the solver's first guess. */
static void keep_resting(const carom_world *world, carom_support_force *forces,
                         carom_constraints *constraints) {
    size_t kept = 0;
    size_t next = 0;
    for (size_t i = 0; i < constraints->count; i++) {
        carom_constraint c = constraints->items[i];
        if (!is_resting(world, &c, &forces[c.a], is_wall(c.b) ? NULL : &forces[c.b]))
            continue;
        while (next < world->support_count && precedes(world->supports[next], &c))
            next++;
        if (next < world->support_count && world->supports[next].a == c.a && world->supports[next].b == c.b)
            c.impulse = world->supports[next].impulse;
        aim(world, &c);
        constraints->items[kept++] = c;
    }
    constraints->count = kept;
}

static bool is_grounded(const carom_world *world, const carom_island *island) {
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        if (is_wall(c->b) && (c->impulse > 0 || carom_dot(world->options.gravity, c->normal) > 0))
            return true;
    }
    return false;
}

typedef struct holding {
    carom_world *world;
    carom_support_force *forces;
    carom_vector *ends; /* the velocities at the end of the step */
} holding;

static void let_fall(const holding *h, const carom_island *island) {
    for (size_t i = 0; i < island->ball_count; i++)
        h->ends[island->balls[i]] = carom_add_scaled(h->world->balls[island->balls[i]].velocity,
                                                     h->world->options.gravity, h->world->seconds);
}

/* Whether the island is slow and balanced enough to be stopped, and on nothing that moves. A loose ball under
 * a pile counts the balls whose weight passes beside it, or it would creep about for ever. */
static bool may_sleep(const holding *h, const carom_island *island) {
    const carom_world *world = h->world;
    double others = island->constraint_count - 1;
    for (size_t i = 0; i < island->ball_count; i++)
        others = greater(others, h->forces[island->balls[i]].load_beside / h->world->gravity_impulse);
    double speed = SLEEP_SPEED * share_for(others) * h->world->gravity_impulse;
    double force = SLEEP_FORCE * share_for(island->ball_count - 1) * h->world->gravity_impulse;
    for (size_t i = 0; i < island->ball_count; i++) {
        carom_vector end = h->ends[island->balls[i]];
        if (vector_magnitude(end) > speed ||
            vector_magnitude(carom_subtract(end, world->balls[island->balls[i]].velocity)) > force)
            return false;
    }
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        if ((c->impulse > 0 && c->most > 2 * speed) ||
            vector_magnitude(wall_velocity(world, &world->balls[c->a], c->b)) > 0)
            return false;
    }
    return true;
}

/* Whether it is still, and the impulses of the last step keep it so. */
static bool sleeps_on(const holding *h, const carom_island *island) {
    for (size_t i = 0; i < island->ball_count; i++)
        if (vector_magnitude(h->world->balls[island->balls[i]].velocity) > 0)
            return false;
    let_fall(h, island);
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        size_t b = slot_of(h->world, c->b);
        h->ends[c->a] =
            carom_add_scaled(h->ends[c->a], c->normal, -c->impulse * inverse_mass(h->world, c->a));
        h->ends[b] = carom_add_scaled(h->ends[b], c->normal, c->impulse * inverse_mass(h->world, c->b));
    }
    return may_sleep(h, island);
}

/* A change of velocity beyond what gravity could make is a blow, and comes at once. */
static void set_off(const holding *h, const carom_island *island, bool asleep) {
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        carom_support_force *force = &h->forces[c->a];
        if (c->impulse > 0)
            force->resting = h->forces[is_wall(c->b) ? c->a : c->b].resting = true;
        force->on_curve = force->on_curve || (c->impulse > 0 && c->curved);
        if (is_wall(c->b))
            force->from_walls = carom_add_scaled(
                force->from_walls, c->normal, -c->impulse * inverse_mass(h->world, c->a) / h->world->seconds);
    }
    for (size_t i = 0; i < island->ball_count; i++) {
        carom_ball *ball = &h->world->balls[island->balls[i]];
        carom_support_force *force = &h->forces[island->balls[i]];
        force->load = 0;
        if (asleep) {
            ball->velocity = force->acceleration = carom_xy(0, 0);
        } else if (force->resting) {
            carom_vector change = carom_subtract(h->ends[island->balls[i]], ball->velocity);
            double size = carom_length(change);
            if (size > h->world->gravity_impulse) {
                change = carom_scale(change, h->world->gravity_impulse / size);
                ball->velocity = carom_subtract(h->ends[island->balls[i]], change);
            }
            force->acceleration = divided(change, h->world->seconds);
        }
    }
}

static bool keep_supports(carom_world *world, carom_constraints constraints) {
    carom_support *supports = RESERVE(&world->memory, world->support_store, constraints.count);
    if (!supports)
        return false;
    world->supports = supports;
    world->support_count = 0;
    for (const carom_constraint *c = constraints.items; c < constraints.items + constraints.count; c++) {
        if (c->impulse == 0)
            continue;
        supports[world->support_count++] = (carom_support){c->a, c->b, c->impulse};
        carom_vector point = surface_point(&world->balls[c->a], c->normal);
        if (is_obstacle(c->b) &&
            !carom_note_touch(world, (carom_collision){c->a, c->b, 0, point, c->normal, c->impulse, 0}))
            return false;
    }
    return true;
}

/* For contacts with walls, when no ball has a load yet. */
static bool any_could_rest(const carom_world *world, carom_constraints constraints) {
    for (size_t i = 0; i < constraints.count; i++)
        if (is_resting(world, &constraints.items[i], &(carom_support_force){.leant_on = true}, NULL))
            return true;
    return false;
}

carom_status carom_hold_resting(carom_world *world, const carom_near *near, carom_support_force *forces,
                                bool *asleep) {
    carom_constraints constraints;
    carom_islands islands;
    if (world->support_count == 0) { /* most of a gas never rests, and the walls alone show that */
        if (carom_list_constraints(world, &(carom_near){0}, &constraints) != CAROM_OK)
            return CAROM_ERROR_MEMORY;
        if (!any_could_rest(world, constraints))
            return CAROM_OK;
    }
    if (carom_list_constraints(world, near, &constraints) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    note_neighbours(forces, constraints);
    keep_resting(world, forces, &constraints);
    if (!carom_find_islands(world, constraints, &islands))
        return CAROM_ERROR_MEMORY;

    holding h = {world, forces, islands.values};
    carom_effort effort = {resting_precision(world), RESTING_PASSES, true};
    size_t sleepers = 0;
    for (const carom_island *island = islands.items; island < islands.items + islands.count; island++) {
        if (!is_grounded(world, island)) {
            for (size_t i = 0; i < island->constraint_count; i++)
                island->constraints[i]->impulse = 0;
        } else if (sleeps_on(&h, island)) {
            set_off(&h, island, true);
            sleepers += island->ball_count;
        } else {
            let_fall(&h, island);
            if (!carom_solve(world, island, h.ends, effort))
                return CAROM_ERROR_MEMORY;
            set_off(&h, island, may_sleep(&h, island));
        }
    }
    size_t before = world->support_count;
    if (!keep_supports(world, constraints))
        return CAROM_ERROR_MEMORY;
    weigh_loads(world, forces);
    *asleep = sleepers == world->count && world->support_count == before;
    return CAROM_OK;
}
