/* Cutting an outline with holes into convex parts. */
#ifndef CAROM_GEOMETRY_OUTLINE_H
#define CAROM_GEOMETRY_OUTLINE_H

#include <carom/shape.h>

#include "../base/buffer.h"

typedef struct carom_outline {
    const carom_vector *points; /* one ring after another: the outline, and then its holes */
    const size_t *ring_sizes;
    size_t ring_count;
    carom_status (*take)(void *context, const carom_shape *part);
    void *context;
    carom_vector crossing; /* after CAROM_ERROR_CROSSING */
} carom_outline;

/* Hands each part to `take`, and stops at the first failure. */
carom_status carom_decompose(carom_outline *outline, const carom_allocator *allocator);

#endif
