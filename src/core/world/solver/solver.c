/* The contact solver: projected Gauss-Seidel, which settles one constraint at a time, sped up by Nesterov's
 * momentum. Gauss-Seidel alone needs thousands of iterations to pass the weight of a heavy ball down a deep
 * pile. */
#include "constraints.h"
#include "iteration.h"

#include <string.h>

/* Any island may make this many more visits to a constraint, which is enough to solve a small one in full. A
 * light ball under a heavy one multiplies that by the root of their ratio of masses. */
#define SPARE_VISITS 4096

/* No number of visits solves balls that cannot fit, or masses too far apart for a double. So the extra visits
 * for unequal masses count as wasted if the solver does not converge, and a step may waste MOST_WASTED. After
 * that each island still gets SURE_VISITS, which is enough for a ratio of 1,000. */
#define MOST_WASTED (1000.0 * SPARE_VISITS)
#define SURE_VISITS (32.0 * SPARE_VISITS)

/* No island counts as more balls across than this, so that cost grows no faster than the count. */
#define WIDEST_ISLAND 64

/* Where a constraint is among the batches. */
typedef struct solver_lane {
    carom_constraint *constraint; /* NULL in a spare one */
    double mass;                  /* the impulse of a push of 1 */
} solver_lane;

/* Graph colouring: the constraints of one colour share no ball, and so can fill batches in any order. Those
 * of a ball that has used up all the other colours get the last, and a batch each. */
enum { COLOURS = 64, LAST_COLOUR = COLOURS - 1 };

static uint32_t place_of(const carom_island *island, int32_t partner) {
    return is_wall(partner) ? 0 : island->places[partner];
}

/* Gives each constraint the first colour that neither of its balls has yet. NULL without memory. */
static const uint8_t *colour_constraints(carom_world *world, const carom_island *island) {
    uint64_t *taken = SCRATCH(world, solver.taken, island->ball_count + 1);
    uint8_t *colours = SCRATCH(world, solver.colours, island->constraint_count);
    if (!taken || !colours)
        return NULL;
    memset(taken, 0, (island->ball_count + 1) * sizeof *taken);
    const carom_island own = *island;
    for (size_t i = 0; i < own.constraint_count; i++) {
        uint32_t a = place_of(&own, own.constraints[i]->a);
        uint32_t b = place_of(&own, own.constraints[i]->b);
        uint64_t unused = ~(taken[a] | taken[b]) | UINT64_C(1) << LAST_COLOUR;
        colours[i] = (uint8_t)lowest_bit(unused);
        taken[a] |= unused & -unused;
        taken[b] |= b == 0 ? 0 : unused & -unused;
    }
    return colours;
}

static bool fill_batches(carom_world *world, const carom_island *island, carom_iteration *iteration) {
    const uint8_t *colours = colour_constraints(world, island);
    if (!colours)
        return false;
    uint32_t next[COLOURS] = {0}; /* first the lanes of each colour, and then the next one that is free */
    int used = 0;
    for (size_t i = 0; i < island->constraint_count; i++) {
        next[colours[i]] += colours[i] == LAST_COLOUR ? LANES : 1;
        used = colours[i] < used ? used : colours[i] + 1;
    }
    size_t count = 0;
    for (int colour = 0; colour < used; colour++)
        count += (next[colour] + LANES - 1) / LANES;
    carom_batch *batches = iteration->batches = SCRATCH(world, solver.batches, count);
    solver_lane *lanes = SCRATCH(world, solver.lanes, LANES * count);
    if (!batches || !lanes)
        return false;
    iteration->batch_count = count;
    memset(batches, 0, count * sizeof *batches);
    memset(lanes, 0, LANES * count * sizeof *lanes);
    for (uint32_t colour = 0, total = 0; colour < (uint32_t)used; colour++) {
        uint32_t width = (next[colour] + LANES - 1) / LANES * LANES;
        next[colour] = total;
        total += width;
    }

    const carom_island own = *island;
    const carom_ball *balls = world->balls;
    for (size_t i = 0; i < own.constraint_count; i++) {
        carom_constraint *c = own.constraints[i];
        uint32_t at = next[colours[i]];
        next[colours[i]] += colours[i] == LAST_COLOUR ? LANES : 1;
        carom_batch *batch = &batches[at / LANES];
        double mass = balls[c->a].mass;
        double share = is_wall(c->b) ? 1 : balls[c->b].mass / (mass + balls[c->b].mass);
        lanes[at] = (solver_lane){c, mass * share};
        batch->normal_x[at % LANES] = c->normal.x;
        batch->normal_y[at % LANES] = c->normal.y;
        batch->most[at % LANES] = c->most;
        batch->push[at % LANES] = c->impulse / (mass * share);
        batch->share[at % LANES] = share;
        batch->a[at % LANES] = place_of(&own, c->a);
        batch->b[at % LANES] = place_of(&own, c->b);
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

/* The objective that the answer minimises, and that plain Gauss-Seidel always lowers: for velocities, the
 * kinetic energy and the work of the impulses. `size` is the sum of its terms' sizes, to judge rounding
 * by. */
static double energy_of(const carom_world *world, const carom_island *island, const carom_iteration *s,
                        double *size) {
    const solver_lane *lanes = world->scratch.solver.lanes.items;
    double kinetic = 0;
    for (size_t i = 0; i < island->ball_count; i++)
        kinetic += world->balls[island->balls[i]].mass * carom_dot(s->values[i + 1], s->values[i + 1]) / 2;
    double work[LANES] = {0};
    for (size_t i = 0; i < s->batch_count; i++)
        for (size_t lane = 0; lane < LANES; lane++)
            work[lane] += s->batches[i].push[lane] * lanes[i * LANES + lane].mass * s->batches[i].most[lane];
    double total = work[0] + work[1] + work[2] + work[3];
    *size = kinetic + fabs(total);
    return kinetic + total;
}

/* Momentum builds up over a run of iterations, and a run ends when they begin to go against it. It can also
 * feed an error that goes round a light ball among many heavy ones, which would grow without end. So the
 * energy is looked at now and then, and at once if the error leaps. If it has risen, momentum is held lower
 * from then on. Returns whether the error became small enough. */
static bool converge(const carom_world *world, const carom_island *island, carom_iteration *s,
                     double precision, int iterations) {
    enum { LOOK_EVERY = 24, LEAP = 4 };
    int run = 0;
    int longest = iterations;
    double last_energy = INFINITY;
    double last_error = 0;
    for (int i = 0; i < iterations; i++) {
        s->momentum = run ? (run - 1) / (run + 2.0) : 0;
        carom_iterate(s, world->options.use_simd);
        double error = greater(greater(s->worst[0], s->worst[1]), greater(s->worst[2], s->worst[3]));
        if (error <= precision)
            return true;
        if (i % LOOK_EVERY == 0 || error > LEAP * last_error) {
            double size = 0;
            double energy = energy_of(world, island, s, &size);
            if (energy > last_energy + 1e-12 * size) {
                longest = run / 2;
                run = -1;
            }
            last_energy = energy;
            last_error = error;
        }
        run =
            s->progress[0] + s->progress[1] + s->progress[2] + s->progress[3] < 0 ? 0 : run + (run < longest);
    }
    return false;
}

bool carom_solve(carom_world *world, const carom_island *island, carom_vector *values, carom_effort effort) {
    carom_iteration s = {.value_count = (island->ball_count + 2) & ~(size_t)1};
    s.values = SCRATCH(world, solver.values, 2 * s.value_count);
    if (!s.values || !fill_batches(world, island, &s))
        return false;
    const solver_lane *lanes = world->scratch.solver.lanes.items;
    s.last_values = s.values + s.value_count;
    memset(s.values, 0, 2 * s.value_count * sizeof *s.values);
    for (size_t i = 0; i < island->ball_count; i++)
        s.values[i + 1] = values[island->balls[i]];
    if (effort.warm)
        warm_start(world, island, &s, lanes);

    double extra = visits_for_masses(world, island);
    if (!converge(world, island, &s, effort.precision, iterations_for(island, effort, SPARE_VISITS + extra)))
        world->wasted += extra;

    for (size_t i = 0; i < island->ball_count; i++)
        values[island->balls[i]] = s.values[i + 1];
    for (size_t i = 0; i < LANES * s.batch_count; i++)
        if (lanes[i].constraint)
            lanes[i].constraint->impulse = s.batches[i / LANES].push[i % LANES] * lanes[i].mass;
    return true;
}
