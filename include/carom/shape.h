/* Convex shapes as plain values: no world, no allocation, nothing to free. */
#ifndef CAROM_SHAPE_H
#define CAROM_SHAPE_H

#include "box.h"
#include "status.h"

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_MAX_CORNERS 16

/* Every shape is a convex core of 1 to 16 corners, grown by a radius: a circle is a point with a
 * radius, a capsule a segment with one, and a polygon has none.
 *
 * Read the fields and copy the struct freely, but change a shape only through the functions below.
 * A shape with no corners is empty: it is apart from everything and nothing hits it. A zeroed struct
 * is empty, and so is what a carom_shape_ function leaves when it refuses its input. */
typedef struct carom_shape {
    int count;        /* of corners */
    double radius;    /* around the core */
    double tolerance; /* carom_tolerance of the bounds */
    carom_box bounds; /* the smallest upright box around the shape */
    struct {
        carom_vector point;  /* clockwise on screen, with none repeated or in a line */
        carom_vector normal; /* outward, of the edge from this corner to the next */
    } corners[CAROM_MAX_CORNERS];
} carom_shape;

/* Sizes of 0 are valid in all four, and give a point or a segment. */
CAROM_API carom_status carom_shape_circle(carom_shape *shape, carom_vector center, double radius);
CAROM_API carom_status carom_shape_capsule(carom_shape *shape, carom_vector from, carom_vector to,
                                           double radius);

/* `box` turned about its centre. */
CAROM_API carom_status carom_shape_rect(carom_shape *shape, carom_box box, double degrees);

/* A convex outline in either winding. It may repeat points and have points in a line; those do not
 * count toward CAROM_MAX_CORNERS. For any other outline, see carom_space_add_polygon. */
CAROM_API carom_status carom_shape_polygon(carom_shape *shape, const carom_vector *points, size_t count);

/* Each call rounds the corners afresh, so to animate a shape for long, keep the original and place a
 * copy of it. On failure the shape is unchanged. */
CAROM_API carom_status carom_shape_move(carom_shape *shape, carom_vector move);
CAROM_API carom_status carom_shape_turn(carom_shape *shape, carom_vector pivot, double degrees);

/* True for a point inside the shape or on its outline. */
CAROM_API bool carom_shape_contains(const carom_shape *shape, carom_vector point);

/* Writes the corners of the smallest convex outline around `points`, clockwise on screen, to `corners`,
 * which has room for `capacity` and does not overlap `points`. A capacity of `count` is always enough;
 * too small a one gives CAROM_ERROR_TOO_MANY. Takes time in proportion to count times corners. */
CAROM_API carom_status carom_convex_hull(const carom_vector *points, size_t count, carom_vector *corners,
                                         size_t capacity, size_t *corner_count);

#ifdef __cplusplus
}
#endif

#endif
