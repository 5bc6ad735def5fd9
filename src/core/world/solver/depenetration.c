/* Depenetration: moving overlapped balls apart by the least that will do.
 *
 * The solver finds a shift for each ball of an island. It only knows the contacts within the margin, so an
 * island whose balls moved far is `unsettled`, and gets another round. */
#include "constraints.h"

#include <string.h>

/* Any island may have this many rounds, and a small one as many more as make this many visits to a ball. */
enum { LEAST_ROUNDS = 4, SPARE_BALLS = 8192 };

typedef struct depenetration {
    carom_world *world;
    carom_near *near;
    bool in_full;                /* the balls were placed overlapping, and did not sink in a step */
    bool *unsettled;             /* for each ball */
    carom_vector *shifts;        /* for each slot */
    carom_support_force *forces; /* of the flights in which the balls sank under gravity, or NULL */
} depenetration;

/* Sets how far the solver is to separate a contact, and returns whether it is too deep. Balls that sank
 * during the step are left overlapping by half the slop, so that they stay in contact. */
static bool aim_shift(const depenetration *p, carom_constraint *c) {
    const carom_world *world = p->world;
    double allowed = is_wall(c->b) ? wall_sink(world, &world->balls[c->a])
                                   : world->options.slop * contact_size(world, c->a, c->b);
    bool deep = c->gap < -allowed - world_tolerance(world);
    c->most = is_wall(c->b) || (deep && p->in_full) ? c->gap : c->gap + allowed / 2;
    return deep;
}

/* Whether the balls have no room. In a true answer, the sum of impulse times depth equals the sum of mass
 * times shift squared. If the first sum is far greater, the pushes only cancel each other: no shift along
 * these normals will do. */
static bool is_locked(const depenetration *p, const carom_island *island) {
    double pushed = 0;
    double moved = 0;
    for (size_t i = 0; i < island->constraint_count; i++)
        pushed -= island->constraints[i]->impulse * island->constraints[i]->most;
    for (size_t i = 0; i < island->ball_count; i++) {
        carom_vector shift = p->shifts[island->balls[i]];
        moved += p->world->balls[island->balls[i]].mass * carom_dot(shift, shift);
    }
    return pushed > 256 * moved;
}

/* Whether the pushes all but lie along one line. Doubling the normals' angles makes opposite ones alike, and
 * their sum is then as long as it can be only if they all agree. */
static bool is_straight(const carom_island *island) {
    carom_vector sum = {0, 0};
    double total = 0;
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        sum = carom_add_scaled(sum, turned(c->normal, c->normal), c->impulse);
        total += c->impulse;
    }
    return carom_length(sum) > 0.99 * total;
}

/* A row that is too long for its floor can only escape sideways, and no normal leads that way. A real one is
 * never quite straight. So each pair is turned, one way and the other by turns, about as far as would part
 * it. */
static void buckle(const depenetration *p, const carom_island *island) {
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        if (is_wall(c->b) || c->most >= 0)
            continue;
        double height = carom_sqrt(-c->most * contact_size(p->world, c->a, c->b)) / 2;
        carom_vector aside = carom_scale(perpendicular(c->normal), c->a % 2 ? height : -height);
        p->shifts[c->a] = carom_add(p->shifts[c->a], aside);
        p->shifts[c->b] = carom_subtract(p->shifts[c->b], aside);
    }
}

/* Moving balls apart can lift them, and that energy must come from somewhere, or a pile would never come to
 * rest. The support forces took some as the balls sank against them. The rest is taken from the speed of the
 * balls that were shifted, all in proportion. */
static void pay_for_lift(const depenetration *p, const carom_island *island) {
    carom_world *world = p->world;
    double lift = 0; /* only a wall can raise the centre of mass */
    for (size_t i = 0; i < island->constraint_count; i++) {
        const carom_constraint *c = island->constraints[i];
        lift += is_wall(c->b) ? c->impulse * carom_dot(world->options.gravity, c->normal) : 0;
    }
    double given = 0;
    for (size_t i = 0; i < island->ball_count; i++) {
        given += p->forces[island->balls[i]].energy_given;
        p->forces[island->balls[i]].energy_given = 0;
    }
    double owed = lift + lesser(given, 0);
    if (owed <= 0)
        return;
    double kinetic = 0;
    for (size_t i = 0; i < island->ball_count; i++) {
        const carom_ball *ball = &world->balls[island->balls[i]];
        if (vector_magnitude(p->shifts[island->balls[i]]) > 0)
            kinetic += ball->mass * carom_dot(ball->velocity, ball->velocity) / 2;
    }
    double share = kinetic > owed ? carom_sqrt(1 - owed / kinetic) : 0;
    for (size_t i = 0; i < island->ball_count; i++) {
        carom_ball *ball = &world->balls[island->balls[i]];
        if (vector_magnitude(p->shifts[island->balls[i]]) > 0)
            ball->velocity = carom_scale(ball->velocity, share);
    }
}

/* False without memory. */
static bool shift_apart(const depenetration *p, const carom_island *island) {
    carom_world *world = p->world;
    double smallest = INFINITY;
    double largest = 0;
    for (size_t i = 0; i < island->ball_count; i++) {
        p->shifts[island->balls[i]] = carom_xy(0, 0);
        smallest = lesser(smallest, world->balls[island->balls[i]].radius);
        largest = greater(largest, world->balls[island->balls[i]].radius);
    }
    /* Balls that sank are aimed at half the slop, which leaves room for some error. */
    carom_effort effort = {
        world->options.slop / (p->in_full ? 16 : 8) * smallest + world_tolerance(world) / 16, 2, false};
    if (!carom_solve(world, island, p->shifts, effort))
        return false;
    bool locked = is_locked(p, island);
    if (locked && is_straight(island))
        buckle(p, island);
    if (!locked && p->forces)
        pay_for_lift(p, island);

    /* The constraints say nothing about what lies farther away than a radius. */
    for (size_t i = 0; i < island->ball_count; i++) {
        uint32_t index = island->balls[i];
        carom_ball *ball = &world->balls[index];
        carom_vector from = ball->position;
        if (vector_magnitude(p->shifts[index]) == 0)
            continue;
        move_ball(world, ball,
                  carom_add(from, limited(p->shifts[index], greater(ball->radius, largest / 4))));
        p->unsettled[index] = carom_length(carom_subtract(ball->position, from)) >
                              CONTACT_MARGIN / 2 * effective_radius(world, ball);
        carom_note_obstacles(world, (int32_t)index);
    }
    return true;
}

/* Whether an island is to be shifted in this round. It is settled until that shows otherwise. */
static bool takes_a_round(const depenetration *p, const carom_island *island, size_t round) {
    bool unsettled = false;
    bool deep = false;
    for (size_t i = 0; i < island->ball_count; i++) {
        unsettled = unsettled || p->unsettled[island->balls[i]];
        p->unsettled[island->balls[i]] = false;
    }
    for (size_t i = 0; unsettled && i < island->constraint_count; i++)
        deep = aim_shift(p, island->constraints[i]) || deep;
    return deep && round < LEAST_ROUNDS + SPARE_BALLS / (island->ball_count + 256);
}

static carom_status shift_in_rounds(depenetration p) {
    carom_constraints constraints;
    carom_islands islands;
    bool again = true;
    for (size_t round = 0; again && round < LEAST_ROUNDS + SPARE_BALLS / 256; round++) {
        if (carom_renew_near(p.world, p.near) != CAROM_OK ||
            carom_list_constraints(p.world, p.near, &constraints) != CAROM_OK ||
            !carom_find_islands(p.world, constraints, &islands))
            return CAROM_ERROR_MEMORY;
        p.shifts = islands.values;
        again = false;
        for (const carom_island *island = islands.items; island < islands.items + islands.count; island++) {
            if (takes_a_round(&p, island, round) && !shift_apart(&p, island))
                return CAROM_ERROR_MEMORY;
            for (size_t i = 0; i < island->ball_count && !again; i++)
                again = p.unsettled[island->balls[i]];
        }
    }
    return CAROM_OK;
}

carom_status carom_depenetrate(carom_world *world, carom_near *near, carom_support_force *forces) {
    bool *unsettled = SCRATCH(world, unsettled, world->count);
    if (!unsettled)
        return CAROM_ERROR_MEMORY;
    memset(unsettled, true, world->count * sizeof *unsettled);
    return shift_in_rounds((depenetration){world, near, false, unsettled, NULL, forces});
}

carom_status carom_depenetrate_placed(carom_world *world, carom_near *near, const carom_support_force *forces,
                                      bool *moved) {
    bool *unsettled = SCRATCH(world, unsettled, world->count);
    if (!unsettled)
        return CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < world->count; i++)
        unsettled[i] = near->left_out && near->left_out[i];
    *moved = near->left_out != NULL;
    for (size_t i = 0; i < near->count; i++) {
        uint32_t a = key_of(near->pairs[i]);
        uint32_t b = value_of(near->pairs[i]);
        /* Balls that carry a load may still have sunk from the last step, and that can wait for this one's
         * end. They count as placed only if they are twice as deep as sinking goes. */
        if (overlaps_by(world, near->pairs[i], world->options.slop) &&
            (!forces || forces[a].load + forces[b].load == 0 ||
             overlaps_by(world, near->pairs[i], 2 * pair_sink(world))))
            *moved = unsettled[a] = true;
    }
    if (near->left_out && carom_spread_heaps(world) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    return *moved ? shift_in_rounds((depenetration){world, near, true, unsettled, NULL, NULL}) : CAROM_OK;
}
