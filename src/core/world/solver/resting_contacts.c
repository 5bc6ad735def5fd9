/* Which contacts rest, and what the solver is to ask of each. */
#include "constraints.h"

/* A contact that has sunk is under pressure, whatever load it was last seen to carry, and counts as pressed
 * this many times as hard. Otherwise a deep pile can sink and be parted at every step for ever. */
#define SUNK_PRESSURE 32

/* Whether the two would meet no faster than their resting threshold, after falling through the gap between
 * them. `other` is not read for a wall, so any will do. */
static bool is_resting(const carom_world *world, const carom_constraint *c, const carom_support_force *own,
                       const carom_support_force *other) {
    double tolerance = world_tolerance(world);
    bool sunk = c->gap < -world->options.slop / 4 * contact_size(world, c->a, c->b) - tolerance;
    double pressure =
        !is_wall(c->b)
            ? pressure_between(world, own, other, c->normal)
            : pressure_on(world, own->load, carom_dot(world->options.gravity, c->normal) * world->seconds);
    double load = sunk ? SUNK_PRESSURE * pressure : pressure;
    double threshold = resting_threshold(world, loss_at(world, c->b), load);
    if (is_wall(c->b) && own->has_neighbour)
        threshold = threshold_under_load(world, c->b, load);
    else if (is_wall(c->b) && !c->curved && !sunk)
        threshold = resting_noise(world); /* a lone ball lands by an event, and is held only after that */
    double closing = approach_speed(world, c->a, c->b, c->normal);
    double gained = 2 * pressure * greater(c->gap - tolerance, 0) / world->seconds; /* in its speed squared */
    return closing * closing + gained <= threshold * threshold;
}

bool carom_any_could_rest(const carom_world *world, carom_constraints walls) {
    const carom_support_force unloaded = {.has_neighbour = true};
    for (size_t i = 0; i < walls.count; i++)
        if (is_resting(world, &walls.items[i], &unloaded, &unloaded))
            return true;
    return false;
}

/* Turns the normal to what it will be in the middle of the step. A ball that slides round its partner then
 * moves at right angles to the force that holds it, and keeps its energy. Returns the partner's velocity. */
static carom_vector turn_normal(const carom_world *world, carom_constraint *c) {
    double half = world->seconds / 2;
    carom_ball ball = world->balls[c->a];
    ball.position = carom_add_scaled(ball.position, ball.velocity, half);
    if (is_obstacle(c->b)) {
        /* Going straight on takes the ball into what holds it, so it is brought back to the surface. There a
         * corner may turn out to be buried. */
        carom_obstacle_contact middle = carom_meet_obstacle(world, &ball, c->b, half, -INFINITY);
        ball.position = carom_add_scaled(ball.position, middle.normal, middle.gap);
        if (!middle.round || carom_meet_obstacle(world, &ball, c->b, half, INFINITY).solid) {
            c->normal = middle.normal;
            c->curved = c->curved || is_curved(middle);
        }
        return middle.velocity;
    }
    if (is_wall(c->b))
        return carom_xy(0, 0);
    const carom_ball *other = &world->balls[c->b];
    carom_vector line =
        carom_subtract(carom_add_scaled(other->position, other->velocity, half), ball.position);
    double length = carom_length(line);
    c->normal = length > NO_LENGTH ? divided(line, length) : c->normal;
    return other->velocity;
}

/* Sets the fastest that the two may be closing when the step ends. They may close their gap and no more, so
 * their mean speed is at most gap / seconds. Under a constant force the mean is half way between the speeds
 * at the start and the end, so a slow start allows a faster end. That adjustment is limited to half of
 * gravity's impulse. */
static void limit_closing(const carom_world *world, carom_constraint *c) {
    carom_vector other = turn_normal(world, c);
    double closing = carom_dot(carom_subtract(world->balls[c->a].velocity, other), c->normal);
    double mean = greater(c->gap, 0) / world->seconds;
    double most_change = world->gravity_impulse / 2;
    c->most = greater(mean + clamped(mean - closing, -most_change, most_change), 0);
    if (is_wall(c->b)) /* to the solver, every wall stands still */
        c->most += carom_dot(other, c->normal);
}

/* Tells each ball of those that nearly touch it. */
static void note_neighbours(carom_support_force *forces, carom_constraints constraints) {
    for (const carom_constraint *c = constraints.items; c < constraints.items + constraints.count; c++)
        if (!is_wall(c->b)) {
            forces[c->a].load_beside = greater(forces[c->a].load_beside, forces[c->b].load);
            forces[c->b].load_beside = greater(forces[c->b].load_beside, forces[c->a].load);
            forces[c->a].has_neighbour = forces[c->b].has_neighbour = true;
        }
}

static bool precedes(carom_support support, const carom_constraint *c) {
    return support.a < c->a || (support.a == c->a && support.b < c->b);
}

void carom_keep_resting(const carom_world *world, carom_support_force *forces,
                        carom_constraints *constraints) {
    note_neighbours(forces, *constraints);
    size_t kept = 0;
    size_t next = 0;
    for (size_t i = 0; i < constraints->count; i++) {
        carom_constraint c = constraints->items[i];
        if (!is_resting(world, &c, &forces[c.a], &forces[is_wall(c.b) ? c.a : c.b]))
            continue;
        while (next < world->support_count && precedes(world->supports[next], &c))
            next++;
        if (next < world->support_count && world->supports[next].a == c.a && world->supports[next].b == c.b)
            c.impulse = impulse_in_step(world, world->supports[next]);
        limit_closing(world, &c);
        constraints->items[kept++] = c;
    }
    constraints->count = kept;
}
