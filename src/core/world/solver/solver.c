/* The contact solver: projected Gauss-Seidel, which settles one constraint at a time, sped up by Nesterov's
 * momentum. Gauss-Seidel alone needs thousands of iterations to pass the weight of a heavy ball down a deep
 * pile. */
#include "constraints.h"
#include "iteration.h"

#include <string.h>

/* Constraints next to each other in the list share a ball, so they are dealt out this far apart. */
enum { STRIDE = 7 };

/* Any island may make this many more visits to a constraint, which is enough to solve a small one in full. A
 * light ball under a heavy one multiplies that by the root of their ratio of masses. */
#define SPARE_VISITS 4096

/* No number of visits solves balls that cannot fit, or masses too far apart for a double. So a step gives
 * only this many for unequal masses to searches that end with no answer. After that, an island still has
 * the second, which is enough for a ratio of 1,000, whatever has gone wrong elsewhere. */
#define MOST_WASTED (1000.0 * SPARE_VISITS)
#define SURE_VISITS (32.0 * SPARE_VISITS)

/* No island counts as more balls across than this, so that cost grows no faster than the count. */
#define WIDEST_ISLAND 64

/* Where a constraint is among the batches. */
typedef struct solver_lane {
    carom_constraint *constraint; /* NULL in a spare one */
    double mass;                  /* the impulse of a push of 1 */
} solver_lane;

/* Puts each constraint in the first batch with room that comes after all those that hold its balls. */
static bool deal_batches(carom_world *world, const carom_island *island, carom_iteration *iteration) {
    size_t count = island->constraint_count;
    uint32_t *firsts = SCRATCH(world, solver.firsts, iteration->value_count);
    uint8_t *fills = SCRATCH(world, solver.fills, count + 1);
    if (!firsts || !fills)
        return false;
    memset(firsts, 0, iteration->value_count * sizeof *firsts);
    memset(fills, 0, count + 1);
    uint32_t open = 0;
    for (size_t first = 0; first < STRIDE; first++)
        for (size_t i = first; i < count; i += STRIDE) {
            carom_constraint *c = island->constraints[i];
            uint32_t a = island->places[c->a];
            uint32_t b = is_wall(c->b) ? 0 : island->places[c->b];
            uint32_t at = firsts[a] > firsts[b] ? firsts[a] : firsts[b];
            while (fills[open] == LANES)
                open++;
            for (at = at > open ? at : open; fills[at] == LANES;)
                at++;
            if (at >= iteration->batch_count) {
                iteration->batches = SCRATCH(world, solver.batches, ++iteration->batch_count);
                if (!iteration->batches || !SCRATCH(world, solver.lanes, LANES * iteration->batch_count))
                    return false;
                iteration->batches[at] = (carom_batch){0};
                memset(world->scratch.solver.lanes.items + (size_t)at * LANES, 0,
                       LANES * sizeof(solver_lane));
            }
            firsts[a] = firsts[b] = at + 1;
            firsts[0] = 0;

            carom_batch *batch = &iteration->batches[at];
            int lane = fills[at]++;
            double mass = world->balls[c->a].mass;
            double share = is_wall(c->b) ? 1 : world->balls[c->b].mass / (mass + world->balls[c->b].mass);
            world->scratch.solver.lanes.items[(size_t)at * LANES + (size_t)lane] =
                (solver_lane){c, mass * share};
            batch->normal_x[lane] = c->normal.x;
            batch->normal_y[lane] = c->normal.y;
            batch->most[lane] = c->most;
            batch->push[lane] = c->impulse / (mass * share);
            batch->share[lane] = share;
            batch->a[lane] = a;
            batch->b[lane] = b;
        }
    return true;
}

/* Applies the first guess, or as much of it as adds no energy. In the step after an impact it is far too
 * strong, and would throw a pile into the air. */
static void warm_start(const carom_world *world, const carom_island *island, const carom_iteration *s,
                       const solver_lane *lanes) {
    double gain = 0; /* in energy, for a share t of the guess, is t * t * cost - t * gain */
    double cost = 0;
    carom_vector *changes = s->last_values;
    memset(changes, 0, s->value_count * sizeof *changes);
    for (size_t i = 0; i < s->batch_count; i++)
        for (int lane = 0; lane < LANES; lane++) {
            double push = s->batches[i].push[lane];
            gain += push * lanes[i * LANES + (size_t)lane].mass * excess_of(&s->batches[i], lane, s->values);
            push_apart(&s->batches[i], lane, changes, push);
        }
    for (size_t i = 0; i < island->ball_count; i++)
        cost += world->balls[island->balls[i]].mass * carom_dot(changes[i + 1], changes[i + 1]) / 2;
    double share = gain < cost ? greater(gain, 0) / (cost + NO_LENGTH) : 1;
    for (size_t i = 0; i < s->value_count; i++)
        s->values[i] = carom_add_scaled(s->values[i], changes[i], share);
    for (size_t i = 0; i < s->batch_count && share < 1; i++)
        for (int lane = 0; lane < LANES; lane++)
            s->batches[i].push[lane] *= share;
}

static double visits_for_masses(const carom_world *world, const carom_island *island) {
    double lightest = INFINITY;
    double heaviest = 0;
    for (size_t i = 0; i < island->ball_count; i++) {
        lightest = lesser(lightest, world->balls[island->balls[i]].mass);
        heaviest = greater(heaviest, world->balls[island->balls[i]].mass);
    }
    return lesser(SPARE_VISITS * (carom_sqrt(heaviest / lightest) - 1),
                  greater(MOST_WASTED - world->wasted, SURE_VISITS));
}

static int iterations_for(const carom_island *island, carom_effort effort, double spare) {
    double across = 1 / (1 / carom_sqrt(island->ball_count) + 1.0 / WIDEST_ISLAND);
    return (int)(effort.passes * across + spare / island->constraint_count);
}

bool carom_solve(carom_world *world, const carom_island *island, carom_vector *values, carom_effort effort) {
    carom_iteration s = {.value_count = (island->ball_count + 2) & ~(size_t)1};
    s.values = SCRATCH(world, solver.values, 2 * s.value_count);
    if (!s.values || !deal_batches(world, island, &s))
        return false;
    const solver_lane *lanes = world->scratch.solver.lanes.items;
    s.last_values = s.values + s.value_count;
    memset(s.values, 0, 2 * s.value_count * sizeof *s.values);
    for (size_t i = 0; i < island->ball_count; i++)
        s.values[i + 1] = values[island->balls[i]];
    if (effort.warm)
        warm_start(world, island, &s, lanes);

    int run = 0; /* of iterations since the momentum was last dropped */
    double extra = visits_for_masses(world, island);
    int left = iterations_for(island, effort, SPARE_VISITS + extra);
    for (; left > 0; left--) {
        s.momentum = run ? (run - 1) / (run + 2.0) : 0;
        carom_iterate(&s, world->options.use_simd);
        if (greater(greater(s.worst[0], s.worst[1]), greater(s.worst[2], s.worst[3])) <= effort.precision)
            break;
        run = s.progress[0] + s.progress[1] + s.progress[2] + s.progress[3] < 0 ? 0 : run + 1;
    }
    if (left == 0)
        world->wasted += extra;

    for (size_t i = 0; i < island->ball_count; i++)
        values[island->balls[i]] = s.values[i + 1];
    for (size_t i = 0; i < LANES * s.batch_count; i++)
        if (lanes[i].constraint)
            lanes[i].constraint->impulse = s.batches[i / LANES].push[i % LANES] * lanes[i].mass;
    return true;
}
