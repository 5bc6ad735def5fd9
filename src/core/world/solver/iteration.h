/* The solver's inner loop: one visit to every constraint of an island. */
#ifndef CAROM_WORLD_SOLVER_ITERATION_H
#define CAROM_WORLD_SOLVER_ITERATION_H

#include "../../base/numbers.h"

#include <stddef.h>

enum { LANES = 4 };

/* Constraints that share no ball, so that they can be visited at once. A spare lane is all zeros. An impulse
 * is kept as a push: the change that it makes in how fast the two close. */
typedef struct carom_batch {
    double normal_x[LANES], normal_y[LANES], most[LANES];
    double push[LANES], last_push[LANES];
    double share[LANES];         /* of a push, that a takes; b takes the rest */
    uint32_t a[LANES], b[LANES]; /* places in the values, of which 0 is every wall's */
} carom_batch;

static inline double excess_of(const carom_batch *batch, int lane, const carom_vector *values) {
    carom_vector relative = carom_subtract(values[batch->a[lane]], values[batch->b[lane]]);
    return relative.x * batch->normal_x[lane] + relative.y * batch->normal_y[lane] - batch->most[lane];
}

static inline void push_apart(const carom_batch *batch, int lane, carom_vector *values, double push) {
    carom_vector normal = {batch->normal_x[lane], batch->normal_y[lane]};
    double own = push * batch->share[lane];
    values[batch->a[lane]] = carom_subtract(values[batch->a[lane]], carom_scale(normal, own));
    values[batch->b[lane]] = carom_add_scaled(values[batch->b[lane]], normal, push - own);
}

typedef struct carom_iteration {
    carom_batch *batches;
    size_t batch_count;
    carom_vector *values, *last_values;
    size_t value_count; /* an even number */
    double momentum;    /* the share of their last change that values and pushes are first given again */

    /* What came of it, in each lane. */
    double worst[LANES];    /* the largest change */
    double progress[LANES]; /* below 0 if the changes went against the momentum */
} carom_iteration;

/* The same bits with or without vector instructions. */
void carom_iterate(carom_iteration *iteration, bool use_simd);

#endif
