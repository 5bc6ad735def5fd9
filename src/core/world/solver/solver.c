/* The contact solver: projected Gauss-Seidel, which settles one constraint at a time, sped up by conjugate
 * gradients (the method known as NNCG). Gauss-Seidel alone needs thousands of iterations to pass the weight
 * of a heavy ball down a deep pile. */
#include "constraints.h"

/* Constraints next to each other in the list share a ball, and each would wait for the last. */
enum { STRIDE = 7 };

static inline carom_vector *value_b(const carom_world *world, const carom_constraint *constraint,
                                    carom_vector *values) {
    return &values[slot_of(world, constraint->b)];
}

static inline double shortfall(const carom_world *world, const carom_constraint *constraint,
                               carom_vector *values) {
    return constraint->least -
           carom_dot(carom_subtract(*value_b(world, constraint, values), values[constraint->a]),
                     constraint->normal);
}

static inline void push(const carom_world *world, const carom_constraint *constraint, carom_vector *values,
                        double impulse) {
    carom_vector *b = value_b(world, constraint, values);
    values[constraint->a] =
        carom_add_scaled(values[constraint->a], constraint->normal, -impulse * constraint->inverse_mass_a);
    *b = carom_add_scaled(*b, constraint->normal, impulse * constraint->inverse_mass_b);
}

/* Applies as much of the first guess as helps. All of it would throw a pile into the air in the step after
 * an impact, when the guess is far too strong. */
static void warm_start(const carom_world *world, carom_constraints constraints, carom_vector *values) {
    double before = 0;
    double after = 0;
    for (size_t i = 0; i < constraints.count; i++)
        before += constraints.items[i].impulse * shortfall(world, &constraints.items[i], values);
    for (size_t i = 0; i < constraints.count; i++)
        push(world, &constraints.items[i], values, constraints.items[i].impulse);
    for (size_t i = 0; i < constraints.count; i++)
        after += constraints.items[i].impulse * shortfall(world, &constraints.items[i], values);
    double excess = before > after ? 1 - clamped(before / (before - after), 0, 1) : 0;
    for (size_t i = 0; i < constraints.count; i++) {
        push(world, &constraints.items[i], values, -excess * constraints.items[i].impulse);
        constraints.items[i].impulse -= excess * constraints.items[i].impulse;
    }
}

void carom_solve(const carom_world *world, carom_constraints constraints, carom_vector *values,
                 double precision) {
    values[world->count] = carom_xy(0, 0);
    for (size_t i = 0; i < constraints.count; i++) {
        carom_constraint *constraint = &constraints.items[i];
        constraint->inverse_mass_a = inverse_mass(world, constraint->a);
        constraint->inverse_mass_b = inverse_mass(world, constraint->b);
        constraint->effective_mass = 1 / (constraint->inverse_mass_a + constraint->inverse_mass_b);
        constraint->trend = 0;
        assert(constraint->impulse >= 0);
    }
    warm_start(world, constraints, values);

    int iterations =
        (int)clamped(SOLVER_VISITS / ((double)constraints.count + 1), FEWEST_ITERATIONS, MOST_ITERATIONS);
    double previous = 0;
    while (true) {
        double size = 0;
        double worst = 0;
        for (size_t first = 0; first < STRIDE; first++)
            for (size_t i = first; i < constraints.count; i += STRIDE) {
                carom_constraint *constraint = &constraints.items[i];
                double change = greater(shortfall(world, constraint, values) * constraint->effective_mass,
                                        -constraint->impulse);
                push(world, constraint, values, change);
                constraint->impulse += change;
                constraint->change = change;
                double effect = change * (constraint->inverse_mass_a + constraint->inverse_mass_b);
                size += change * effect;
                worst = greater(worst, fabs(effect));
            }
        if (worst <= precision || --iterations == 0)
            return;

        double momentum = size < previous ? size / previous : 0;
        previous = size;
        for (size_t first = 0; first < STRIDE; first++)
            for (size_t i = first; i < constraints.count; i += STRIDE) {
                carom_constraint *constraint = &constraints.items[i];
                double extra = greater(momentum * constraint->trend, -constraint->impulse);
                push(world, constraint, values, extra);
                constraint->impulse += extra;
                constraint->trend = extra + constraint->change;
            }
    }
}
