/* The one method behind every shape query: find the axis along which two cores are farthest apart. A core is
 * a shape without its radius: a point, a segment or a polygon. Subtracting the two radii from that distance
 * gives the answer for the shapes themselves. */
#ifndef CAROM_GEOMETRY_SEPARATING_AXIS_H
#define CAROM_GEOMETRY_SEPARATING_AXIS_H

#include <carom/shape.h>

#include "../base/numbers.h"

typedef struct carom_axis {
    carom_vector normal; /* from a toward b */
    double distance;     /* between the cores; negative if they overlap */
} carom_axis;

/* How far all of `other` lies beyond one edge of `shape`, ignoring both radii. */
static inline double beyond_edge(const carom_shape *shape, int edge, const carom_shape *other) {
    carom_vector normal = shape->corners[edge].normal;
    double least = carom_dot(normal, other->corners[0].point);
    for (int i = 1; i < other->count; i++)
        least = lesser(least, carom_dot(normal, other->corners[i].point));
    return least - carom_dot(normal, shape->corners[edge].point);
}

static inline int edge_count(const carom_shape *shape) {
    return shape->count > 1 ? shape->count : 0;
}

static inline bool is_upright_box(const carom_shape *shape) {
    if (shape->count != 4 || shape->radius != 0)
        return false;
    for (int i = 0; i < 4; i++)
        if (shape->corners[i].normal.x * shape->corners[i].normal.y != 0)
            return false;
    return true;
}

static inline double pair_tolerance(const carom_shape *a, const carom_shape *b) {
    return greater(a->tolerance, b->tolerance);
}

/* A total order on shapes, fewest corners first. Each query works on its pair in this order and flips the
 * normal afterwards, which is why swapping the arguments changes nothing else, even in a tie. */
static inline bool out_of_order(const carom_shape *a, const carom_shape *b) {
    if (a->count != b->count)
        return a->count > b->count;
    for (int i = 0; i < a->count; i++) {
        carom_vector p = a->corners[i].point;
        carom_vector q = b->corners[i].point;
        if (p.x != q.x)
            return p.x > q.x;
        if (p.y != q.y)
            return p.y > q.y;
    }
    return a->radius > b->radius;
}

/* How far beyond either end of an edge a point lies, along it; 0 if it is beside the edge. */
static inline double past_edge(const carom_shape *shape, int edge, carom_vector point) {
    carom_vector normal = shape->corners[edge].normal;
    double along = carom_cross(normal, carom_subtract(point, shape->corners[edge].point));
    double length =
        carom_cross(normal, carom_subtract(shape->corners[edge + 1 < shape->count ? edge + 1 : 0].point,
                                           shape->corners[edge].point));
    return along - clamped(along, 0, length);
}

/* The fast path for a circle's centre: the edge that it is farthest beyond holds the nearest point. */
static inline carom_axis point_axis(carom_vector point, const carom_shape *b, double enough) {
    if (b->count == 1) {
        carom_vector line = carom_subtract(b->corners[0].point, point);
        double length = carom_length(line);
        return (carom_axis){length > NO_LENGTH ? divided(line, length) : carom_xy(1, 0), length};
    }
    int edge = 0;
    double height = -INFINITY;
    for (int i = 0; i < b->count; i++) {
        double beyond = carom_dot(b->corners[i].normal, carom_subtract(point, b->corners[i].point));
        edge = pick(beyond > height, i, edge);
        height = greater(beyond, height);
    }
    carom_vector inward = carom_scale(b->corners[edge].normal, -1);
    if (height > enough)
        return (carom_axis){inward, height};
    double past = past_edge(b, edge, point);
    if (fabs(past) <= b->tolerance || height <= -b->tolerance) /* beside that edge, or inside */
        return (carom_axis){inward, height};
    double length = carom_sqrt(height * height + past * past);
    return (carom_axis){
        divided(carom_add_scaled(carom_scale(inward, height), perpendicular(inward), past), length), length};
}

static inline bool holds_point(const carom_shape *shape, carom_vector point, double tolerance) {
    return point_axis(point, shape, INFINITY).distance <= shape->radius + tolerance;
}

/* For shapes in order and not empty. Once the distance is known to exceed `enough` it may stop early, with
 * a distance that is too small but still beyond `enough`. */
carom_axis carom_best_axis(const carom_shape *a, const carom_shape *b, double enough);

/* The point of a's core that faces b along the normal, with b as if moved by `shift`. Where flat sides
 * face each other it is the middle of the stretch they share. */
carom_vector carom_facing_point(const carom_shape *a, const carom_shape *b, carom_vector normal,
                                carom_vector shift);

/* A point that is in both of two shapes that touch or overlap: `wanted` itself, if that is one. */
carom_vector carom_shared_point(const carom_shape *a, const carom_shape *b, carom_vector wanted);

/* The distance between the shapes themselves, with no rounding to 0, and the normal from a toward b. It may
 * stop early in the same way. */
static inline carom_axis shapes_axis(const carom_shape *a, const carom_shape *b, double enough) {
    bool swap = out_of_order(a, b);
    double radii = a->radius + b->radius;
    carom_axis axis = carom_best_axis(swap ? b : a, swap ? a : b, enough + radii);
    return (carom_axis){carom_scale(axis.normal, swap ? -1 : 1), axis.distance - radii};
}

/* The normals with which two shapes touch or overlap, each with its distance; none if they are more than
 * `slack` apart. A rounded contact has one. Where a sharp corner meets a sharp corner, each edge there gives
 * one. */
enum { MOST_CONTACT_AXES = 2 * CAROM_MAX_CORNERS };
int carom_contact_axes(const carom_shape *a, const carom_shape *b, double slack, carom_axis *axes);

/* Whether a normal toward the shape is that of one of its faces, and not of a corner. */
static inline bool is_face_normal(const carom_shape *shape, carom_vector normal) {
    for (int edge = 0; edge < edge_count(shape); edge++)
        if (carom_dot(shape->corners[edge].normal, normal) <= -1 + 1e-15)
            return true;
    return false;
}

/* The projection of a core on a direction, measured from `origin`. */
typedef struct carom_span {
    double low, high;
} carom_span;

static inline carom_span span_along(const carom_shape *shape, carom_vector direction, carom_vector origin) {
    carom_span span = {INFINITY, -INFINITY};
    for (int i = 0; i < shape->count; i++) {
        double at = carom_dot(direction, carom_subtract(shape->corners[i].point, origin));
        span = (carom_span){lesser(span.low, at), greater(span.high, at)};
    }
    return span;
}

/* The support feature: the corner or edge that reaches farthest along a normal. */
typedef struct carom_side {
    double height;    /* along the normal */
    double low, high; /* across it */
} carom_side;

carom_side carom_leading_side(const carom_shape *shape, carom_vector normal, carom_vector origin,
                              double tolerance);

/* Works out its bounds and tolerance from its corners and radius. */
static inline void measure_shape(carom_shape *shape) {
    carom_box core = point_box(shape->corners[0].point);
    for (int i = 1; i < shape->count; i++)
        core = box_union(core, point_box(shape->corners[i].point));
    shape->bounds = box_grown(core, shape->radius);
    shape->tolerance = carom_tolerance(box_magnitude(shape->bounds));
}

/* These two copy only the corners that are in use. */
static inline void copy_shape(carom_shape *to, const carom_shape *from) {
    to->count = from->count;
    to->radius = from->radius;
    to->tolerance = from->tolerance;
    to->bounds = from->bounds;
    for (int i = 0; i < from->count; i++) {
        to->corners[i].point = from->corners[i].point;
        to->corners[i].normal = from->corners[i].normal;
    }
}

static inline void copy_moved(carom_shape *to, const carom_shape *from, carom_vector move) {
    to->count = from->count;
    to->radius = from->radius;
    to->bounds = box_moved(from->bounds, move);
    to->tolerance = carom_tolerance(box_magnitude(to->bounds));
    for (int i = 0; i < from->count; i++) {
        to->corners[i].point = carom_add(from->corners[i].point, move);
        to->corners[i].normal = from->corners[i].normal;
    }
}

/* The skin: a tiny radius, in tolerances, that is given to a moving point or segment. Without one it would
 * stop exactly on a wall with no thickness, on neither side of it, and its next move could go through. */
#define SKIN 16

/* A shape of one point, without the checks of carom_shape_circle. */
void carom_point_shape(carom_shape *shape, carom_vector point);

#endif
