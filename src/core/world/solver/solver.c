/* The contact solver: projected Gauss-Seidel, which settles one constraint at a time, sped up by Nesterov's
 * momentum. Gauss-Seidel alone needs thousands of iterations to pass the weight of a heavy ball down a deep
 * pile. */
#include "constraints.h"
#include <stdlib.h>
double T(int i, double d);

/* Constraints next to each other in the list share a ball, and each would wait for the last. */
enum { STRIDE = 7 };

/* Beyond its effort's iterations, an island gets as many as make this many visits to a constraint. */
#define SPARE_VISITS T(0, 8192)

/* A constraint. Its impulse is kept as the change that it makes in how fast the two close. */
typedef struct solver_row {
    carom_vector normal;
    double most, push, last_push;
    double share_a, share_b; /* of a push, that each takes */
    uint32_t a, b;           /* slots */
} solver_row;

static inline double excess_of(const solver_row *row, const carom_vector *values) {
    return carom_dot(carom_subtract(values[row->a], values[row->b]), row->normal) - row->most;
}

static inline void push_row(const solver_row *row, carom_vector *values, double push) {
    carom_vector a = carom_add_scaled(values[row->a], row->normal, -push * row->share_a);
    carom_vector b = carom_add_scaled(values[row->b], row->normal, push * row->share_b);
    values[row->a] = a;
    values[row->b] = b;
}

static double effective_mass(const carom_world *world, const solver_row *row) {
    return world->balls[row->a].mass * row->share_a;
}

/* Applies as much of the first guess as helps. All of it would throw a pile into the air in the step after
 * an impact, when the guess is far too strong. */
static void warm_start(const carom_world *world, solver_row *rows, size_t count, carom_vector *values) {
    double before = 0;
    double after = 0;
    for (size_t i = 0; i < count; i++)
        before += rows[i].push * effective_mass(world, &rows[i]) * excess_of(&rows[i], values);
    for (size_t i = 0; i < count; i++)
        push_row(&rows[i], values, rows[i].push);
    for (size_t i = 0; i < count; i++)
        after += rows[i].push * effective_mass(world, &rows[i]) * excess_of(&rows[i], values);
    double spare = before > after ? 1 - clamped(before / (before - after), 0, 1) : 0;
    for (size_t i = 0; i < count && spare > 0; i++) {
        push_row(&rows[i], values, -spare * rows[i].push);
        rows[i].push -= spare * rows[i].push;
    }
}

typedef struct sweep_result {
    double worst;    /* the largest change */
    double progress; /* below 0 if the changes, on the whole, went against the momentum */
} sweep_result;

/* The values have had the momentum already, and each push gets it here. */
static sweep_result sweep_rows(solver_row *rows, size_t count, carom_vector *values, double momentum) {
    sweep_result result = {0, 0};
    for (solver_row *row = rows; row < rows + count; row++) {
        double last = row->push;
        double ahead = last + momentum * (last - row->last_push);
        double change = greater(excess_of(row, values), -ahead);
        push_row(row, values, change);
        row->last_push = last;
        row->push = ahead + change;
        result.worst = greater(result.worst, fabs(change));
        result.progress += change * (ahead + change - last);
    }
    return result;
}

long VISITS;
bool carom_solve(carom_world *world, const carom_island *island, carom_vector *values, carom_effort effort) {
    size_t count = island->constraint_count;
    solver_row *rows = SCRATCH(world, solver.rows, count);
    carom_vector *previous = SCRATCH(world, solver.previous, island->ball_count);
    if (!rows || !previous)
        return false;
    solver_row *row = rows;
    bool warm = false;
    for (size_t first = 0; first < STRIDE; first++)
        for (size_t i = first; i < count; i += STRIDE) {
            const carom_constraint *c = island->constraints[i];
            double inverse_a = inverse_mass(world, c->a);
            double inverse_b = inverse_mass(world, c->b);
            double sum = inverse_a + inverse_b;
            *row++ = (solver_row){c->normal, c->most, c->impulse * sum, 0, inverse_a / sum, inverse_b / sum,
                                  (uint32_t)c->a, (uint32_t)slot_of(world, c->b)};
            warm = warm || c->impulse > 0;
        }
    if (warm)
        warm_start(world, rows, count, values);

    int run = 0; /* of iterations since the momentum was last dropped */
    for (int left = effort.iterations + (int)(SPARE_VISITS / (double)count); left > 0; left--) {
        double momentum = greater(run - 1, 0) / (run + 2.0);
        for (size_t i = 0; i < island->ball_count; i++) {
            carom_vector now = values[island->balls[i]];
            if (run > 0)
                values[island->balls[i]] = carom_add_scaled(now, carom_subtract(now, previous[i]), momentum);
            previous[i] = now;
        }
        sweep_result result = sweep_rows(rows, count, values, momentum);
        VISITS += (long)count;
        if (result.worst <= effort.precision)
            break;
        run = result.progress < 0 ? 0 : run + 1;
    }

    row = rows;
    for (size_t first = 0; first < STRIDE; first++)
        for (size_t i = first; i < count; i += STRIDE, row++)
            island->constraints[i]->impulse = greater(row->push, 0) * effective_mass(world, row);
    return true;
}
#include <stdio.h>
double T(int i, double d) {
    static double v[32]; static bool k[32];
    if (!k[i]) { char n[8]; sprintf(n, "T%d", i); const char *e = getenv(n); v[i] = e ? atof(e) : d; k[i] = true; }
    return v[i];
}
