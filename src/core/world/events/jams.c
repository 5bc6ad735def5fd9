/* Jams: balls that would collide without end, such as a light ball that a heavy one drives into a wall.
 *
 * For the rest of the step, the balls of a jam all share one flight, so that they cannot meet. Each keeps
 * its own velocity for later. A ball that runs into a jam joins it, and of two jams that meet, the lesser
 * takes the flight of the greater. A jam that meets a wall goes on along it, as it does between two, and
 * stops at a third. So a ball can only change its flight a few more times, and the step ends. Gravity acts as
 * before, and no momentum is lost. Near restitution 1, carrying a ball up or down would change an energy that
 * should be conserved. So there, two balls that jam wait where they are.
 *
 * When the step ends, the solver gives the balls that have collapsed or jammed, all together, the
 * velocities that their endless collisions were heading for. */
#include "schedule.h"

/* False without memory. */
static bool board(carom_schedule *s, int32_t ball) {
    if (!s->passengers)
        s->passengers = SCRATCH(s->world, passengers, s->world->count);
    if (!s->passengers) {
        s->status = CAROM_ERROR_MEMORY;
        return false;
    }
    if (s->flights[ball].jam == FREE) {
        s->flights[ball].jam = CARRIED;
        s->passengers[ball] = (carom_passenger){{0, 0}, ball};
    }
    return true;
}

static void carry(const carom_schedule *s, int32_t index, carom_vector velocity, carom_vector acceleration) {
    carom_ball *ball = &s->world->balls[index];
    carom_passenger *passenger = &s->passengers[index];
    passenger->set_aside = carom_add(passenger->set_aside, carom_subtract(ball->velocity, velocity));
    ball->velocity = velocity;
    if (s->forces) {
        s->forces[index].resting |= !same_vector(acceleration, s->world->options.gravity);
        s->forces[index].acceleration = acceleration;
    }
}

void carom_stop_ball(carom_schedule *s, int32_t ball) {
    if (!board(s, ball))
        return;
    s->flights[ball].jam = STOPPED;
    carry(s, ball, carom_xy(0, 0), carom_xy(0, 0));
}

static void go_along_wall(carom_schedule *s, int32_t index, int32_t wall, carom_vector normal) {
    if (s->flights[index].jam >= ALONG_TWO_WALLS) {
        carom_stop_ball(s, index);
        return;
    }
    carom_vector velocity = s->world->balls[index].velocity;
    carom_vector acceleration = acceleration_of(s, index);
    carry(s, index, carom_add_scaled(velocity, normal, -approach_speed(s->world, index, wall, normal)),
          carom_add_scaled(acceleration, normal, -greater(carom_dot(acceleration, normal), 0)));
    s->flights[index].jam++;
    s->passengers[index].founder = index;
}

/* The jam that walls hold more firmly is the greater, and then the one with the heavier founder. */
static bool is_in_greater_jam(const carom_schedule *s, int32_t a, int32_t b) {
    if (s->flights[a].jam != s->flights[b].jam)
        return s->flights[a].jam > s->flights[b].jam;
    int32_t first = s->passengers[a].founder;
    int32_t second = s->passengers[b].founder;
    const carom_ball *balls = s->world->balls;
    return balls[first].mass != balls[second].mass ? balls[first].mass > balls[second].mass : first < second;
}

void carom_join_jam(carom_schedule *s, int32_t a, int32_t b, carom_vector normal) {
    if (!board(s, a) || (!is_wall(b) && !board(s, b)))
        return;
    s->any_collapsed = true;
    s->flights[a].collapse_count = (uint16_t)(s->limits.to_jam + 1);
    if (is_wall(b)) {
        go_along_wall(s, a, b, normal);
        return;
    }
    s->flights[b].collapse_count = s->flights[a].collapse_count;
    if (s->limits.rebound > 0) {
        carom_stop_ball(s, a);
        carom_stop_ball(s, b);
        return;
    }
    int32_t leader = is_in_greater_jam(s, a, b) ? a : b;
    int32_t follower = leader == a ? b : a;
    carry(s, follower, s->world->balls[leader].velocity, acceleration_of(s, leader));
    s->flights[follower].jam = s->flights[leader].jam;
    s->passengers[follower].founder = s->passengers[leader].founder;
}

/* ---- Releasing them */

/* A wall that closes on another at a small angle shoots a ball out, at its own speed divided by that angle. A
 * jam gains no more than this many times the wall's speed, and past that the wall crushes it. */
#define MOST_PINCH 4

/* Iterations for each ball across an island. With fewer, balls pour through a funnel too fast. */
#define JAM_PASSES 1.4

/* Keeps the contacts that have collapsed, and those that touch, which pass a jam's push on. Each may close
 * its gap within a step, and no more. */
static void keep_jammed(const carom_schedule *s, carom_constraints *constraints) {
    const carom_world *world = s->world;
    size_t kept = 0;
    for (size_t i = 0; i < constraints->count; i++) {
        carom_constraint c = constraints->items[i];
        const carom_ball *ball = &world->balls[c.a];
        double touch = loss_at(world, ANY_BALL) * wall_sink(world, ball) + s->tolerance;
        if (!has_stopped_bouncing(s, c.a, c.b) && c.gap > touch)
            continue;
        c.most = carom_dot(wall_velocity(world, ball, c.b), c.normal);
        c.most += s->limits.rebound == 0 ? greater(c.gap, 0) / world->seconds : 0;
        constraints->items[kept++] = c;
    }
    constraints->count = kept;
}

/* If a share t of the solver's change of velocities is applied, the kinetic energy is a parabola in t. This
 * gives the t at its lowest point, which is 1 for an exact answer. At twice that t the energy is what it was.
 * So scaling by (1 + restitution) times t conserves energy at restitution 1, and never adds any, even if the
 * answer is rough. */
static double share_of_least_energy(const carom_world *world, const carom_island *island,
                                    const carom_vector *inelastic) {
    double against = 0; /* the momentum that the change opposes */
    double size = 0;
    for (size_t i = 0; i < island->ball_count; i++) {
        const carom_ball *ball = &world->balls[island->balls[i]];
        carom_vector change = carom_subtract(inelastic[island->balls[i]], ball->velocity);
        against -= ball->mass * carom_dot(ball->velocity, change);
        size += ball->mass * carom_dot(change, change);
    }
    return size > 0 ? greater(against / size, 0) : 1;
}

/* Of the fastest wall that pushes on the island. */
static double speed_of_walls(const carom_world *world, const carom_island *island) {
    double fastest = 0;
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        if (c->impulse > 0)
            fastest = greater(fastest, carom_length(wall_velocity(world, &world->balls[c->a], c->b)));
    }
    return fastest;
}

/* The solver gives the perfectly inelastic velocities. Moreau's impact law then adds the same change again,
 * times the restitution. False without memory. */
static bool release_island(const carom_schedule *s, const carom_island *island, carom_vector *inelastic) {
    carom_world *world = s->world;
    double fastest = 0;
    bool collapsed = false;
    for (size_t i = 0; i < island->ball_count; i++) {
        inelastic[island->balls[i]] = world->balls[island->balls[i]].velocity;
        fastest = greater(fastest, carom_length(inelastic[island->balls[i]]));
        collapsed = collapsed || has_collapsed(s, (int32_t)island->balls[i]);
    }
    if (!collapsed)
        return true;
    if (!carom_solve(world, island, inelastic, (carom_effort){fastest * ROUNDING, JAM_PASSES, false}))
        return false;
    /* A wall that moves does work, and then the answer is taken as it is. */
    double pinch = speed_of_walls(world, island);
    double share = pinch > 0 ? 1 : share_of_least_energy(world, island, inelastic);
    double reach = s->limits.rebound > 0 ? (1 + s->limits.rebound) * share : lesser(2 * share, 1);
    double top_speed = pinch > 0 ? fastest + MOST_PINCH * pinch : INFINITY;
    for (size_t i = 0; i < island->ball_count; i++) {
        carom_ball *ball = &world->balls[island->balls[i]];
        carom_vector change = carom_subtract(inelastic[island->balls[i]], ball->velocity);
        ball->velocity = limited(carom_add_scaled(inelastic[island->balls[i]], change, reach - 1), top_speed);
    }
    return true;
}

carom_status carom_release_jams(carom_schedule *s) {
    carom_constraints constraints;
    carom_islands islands;
    if (carom_renew_near(s->world, &s->near) != CAROM_OK ||
        carom_list_constraints(s->world, &s->near, &constraints) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    keep_jammed(s, &constraints);
    if (!carom_find_islands(s->world, constraints, &islands))
        return CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < islands.count; i++)
        if (!release_island(s, &islands.items[i], islands.values))
            return CAROM_ERROR_MEMORY;
    return CAROM_OK;
}
