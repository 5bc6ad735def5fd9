/* The contact solver: projected Gauss-Seidel, which settles one link at a time, sped up by conjugate
 * gradients (the method known as NNCG). Gauss-Seidel alone needs thousands of sweeps to pass the weight of
 * a heavy ball down a deep pile. */
#include "constraints.h"

enum { LINK_VISITS = 600000, FEWEST_SWEEPS = 8, MOST_SWEEPS = 1000 };

/* Links next to each other in the list share a ball, and each would wait for the last. */
enum { STRIDE = 7 };

static inline carom_vector *value_b(const carom_world *world, const carom_link *link, carom_vector *values) {
    return &values[link->b < 0 ? world->count : (size_t)link->b];
}

static inline double shortfall(const carom_world *world, const carom_link *link, carom_vector *values) {
    return link->least -
           carom_dot(carom_subtract(*value_b(world, link, values), values[link->a]), link->normal);
}

static inline void push(const carom_world *world, const carom_link *link, carom_vector *values,
                        double impulse) {
    carom_vector *b = value_b(world, link, values);
    values[link->a] = carom_add_scaled(values[link->a], link->normal, -impulse * link->yield_a);
    *b = carom_add_scaled(*b, link->normal, impulse * link->yield_b);
}

/* Applies as much of the first guess as helps. All of it would throw a pile into the air in the step after
 * an impact, when the guess is far too strong. */
static void warm_start(const carom_world *world, carom_links links, carom_vector *values) {
    double before = 0;
    double after = 0;
    for (size_t i = 0; i < links.count; i++)
        before += links.items[i].impulse * shortfall(world, &links.items[i], values);
    for (size_t i = 0; i < links.count; i++)
        push(world, &links.items[i], values, links.items[i].impulse);
    for (size_t i = 0; i < links.count; i++)
        after += links.items[i].impulse * shortfall(world, &links.items[i], values);
    double excess = before > after ? 1 - clamped(before / (before - after), 0, 1) : 0;
    for (size_t i = 0; i < links.count; i++) {
        push(world, &links.items[i], values, -excess * links.items[i].impulse);
        links.items[i].impulse -= excess * links.items[i].impulse;
    }
}

void carom_solve(const carom_world *world, carom_links links, carom_vector *values, double precision) {
    values[world->count] = carom_xy(0, 0);
    for (size_t i = 0; i < links.count; i++) {
        carom_link *link = &links.items[i];
        link->yield_a = 1 / world->balls[link->a].mass;
        link->yield_b = link->b < 0 ? 0 : 1 / world->balls[link->b].mass;
        link->stiffness = 1 / (link->yield_a + link->yield_b);
        link->trend = 0;
    }
    warm_start(world, links, values);

    int sweeps = (int)clamped(LINK_VISITS / ((double)links.count + 1), FEWEST_SWEEPS, MOST_SWEEPS);
    double previous = 0;
    while (true) {
        double size = 0;
        double worst = 0;
        for (size_t first = 0; first < STRIDE; first++)
            for (size_t i = first; i < links.count; i += STRIDE) {
                carom_link *link = &links.items[i];
                double change = greater(shortfall(world, link, values) * link->stiffness, -link->impulse);
                push(world, link, values, change);
                link->impulse += change;
                link->change = change;
                double effect = change * (link->yield_a + link->yield_b);
                size += change * effect;
                worst = greater(worst, fabs(effect));
            }
        if (worst <= precision || --sweeps == 0)
            return;

        double momentum = size < previous ? size / previous : 0;
        previous = size;
        for (size_t first = 0; first < STRIDE; first++)
            for (size_t i = first; i < links.count; i += STRIDE) {
                carom_link *link = &links.items[i];
                double extra = greater(momentum * link->trend, -link->impulse);
                push(world, link, values, extra);
                link->impulse += extra;
                link->trend = extra + link->change;
            }
    }
}
