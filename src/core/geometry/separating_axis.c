/* The separating axis test, completed for cores that are apart by a search for their nearest points. */
#include "separating_axis.h"

/* `sign` is +1 for a's edges and -1 for b's, so that the normal always runs from a toward b. */
static inline void try_edges(const carom_shape *shape, const carom_shape *other, double sign,
                             carom_axis *best) {
    double most = best->distance;
    int chosen = -1;
    for (int edge = 0; edge < edge_count(shape); edge++) {
        double distance = beyond_edge(shape, edge, other);
        chosen = distance > most ? edge : chosen;
        most = greater(distance, most);
    }
    if (chosen >= 0)
        *best = (carom_axis){carom_scale(shape->corners[chosen].normal, sign), most};
}

/* Finds the shortest line from one edge of `shape` to a corner of `other`; `best` holds its square. */
static inline void try_corners(const carom_shape *shape, int edge, const carom_shape *other, double sign,
                               carom_axis *best) {
    carom_vector normal = shape->corners[edge].normal;
    for (int i = 0; i < other->count; i++) {
        double past = past_edge(shape, edge, other->corners[i].point);
        double height =
            carom_dot(normal, carom_subtract(other->corners[i].point, shape->corners[edge].point));
        double squared = past * past + height * height;
        if (squared < best->distance) {
            carom_vector line = carom_add_scaled(carom_scale(normal, height), perpendicular(normal), past);
            *best = (carom_axis){carom_scale(line, sign), squared};
        }
    }
}

/* The edge whose normal is nearest a direction. A dot product could not tell two nearly straight ones apart.
 */
static inline int edge_toward(const carom_shape *shape, carom_vector direction) {
    int chosen = 0;
    double least = INFINITY;
    for (int edge = 0; edge < shape->count; edge++) {
        carom_vector off = carom_subtract(shape->corners[edge].normal, direction);
        chosen = pick(carom_dot(off, off) < least, edge, chosen);
        least = lesser(carom_dot(off, off), least);
    }
    return chosen;
}

/* The fast path for upright boxes: their bounds give all four axes. */
static carom_axis box_axis(carom_box a, carom_box b) {
    carom_axis axes[] = {{{0, 1}, b.min.y - a.max.y},
                         {{0, -1}, a.min.y - b.max.y},
                         {{1, 0}, b.min.x - a.max.x},
                         {{-1, 0}, a.min.x - b.max.x}};
    int best = 0;
    for (int i = 1; i < 4; i++)
        best = axes[i].distance > axes[best].distance ? i : best;
    return axes[best];
}

carom_axis carom_best_axis(const carom_shape *a, const carom_shape *b, double enough) {
    assert(a->count >= 1 && b->count >= 1 && b->count <= CAROM_MAX_CORNERS);
    if (a->count == 1)
        return point_axis(a->corners[0].point, b, enough);

    carom_axis axis = {{1, 0}, -INFINITY};
    double tolerance = pair_tolerance(a, b);
    if (is_upright_box(a) && is_upright_box(b)) {
        axis = box_axis(a->bounds, b->bounds);
        if (axis.distance > enough || axis.distance <= 0)
            return axis;
    } else {
        try_edges(a, b, 1, &axis);
        if (axis.distance <= enough)
            try_edges(b, a, -1, &axis);
        if (axis.distance > enough || axis.distance < -tolerance)
            return axis;
    }

    /* The cores do not overlap, and corner to corner they may be farther apart than any edge shows. The
     * nearest points are on the two edges that face each other along that axis. */
    carom_axis nearest = {{0, 0}, INFINITY};
    try_corners(a, edge_toward(a, axis.normal), b, 1, &nearest);
    try_corners(b, edge_toward(b, carom_scale(axis.normal, -1)), a, -1, &nearest);
    double distance = carom_sqrt(nearest.distance);
    if (distance <= 1.25 * tolerance) /* too short a line to take a direction from */
        return axis;
    return (carom_axis){divided(nearest.normal, distance), distance};
}

int carom_contact_axes(const carom_shape *a, const carom_shape *b, double slack, carom_axis *axes) {
    double radii = a->radius + b->radius;
    axes[0] = shapes_axis(a, b, slack);
    double cores = axes[0].distance + radii;
    if (axes[0].distance > slack || cores > slack)
        return axes[0].distance <= slack;
    double least = lesser(cores, 0) - slack;
    int count = 0;
    for (int edge = 0; edge < edge_count(b); edge++) {
        double distance = beyond_edge(b, edge, a);
        if (distance >= least)
            axes[count++] = (carom_axis){carom_scale(b->corners[edge].normal, -1), distance - radii};
    }
    for (int edge = 0, from_b = count; edge < edge_count(a); edge++) {
        double distance = beyond_edge(a, edge, b);
        bool repeat = false;
        for (int i = 0; i < from_b; i++)
            repeat = repeat || same_vector(axes[i].normal, a->corners[edge].normal);
        if (distance >= least && !repeat)
            axes[count++] = (carom_axis){a->corners[edge].normal, distance - radii};
    }
    return count;
}

carom_side carom_leading_side(const carom_shape *shape, carom_vector normal, carom_vector origin,
                              double tolerance) {
    int top = 0;
    double height = -INFINITY;
    for (int i = 0; i < shape->count; i++) {
        double reach = carom_dot(normal, shape->corners[i].point);
        top = reach > height ? i : top;
        height = greater(reach, height);
    }
    int before = top > 0 ? top - 1 : shape->count - 1;
    int after = top + 1 < shape->count ? top + 1 : 0;
    before = carom_dot(normal, shape->corners[before].point) >= height - tolerance ? before : top;
    after = carom_dot(normal, shape->corners[after].point) >= height - tolerance ? after : top;

    carom_vector peak = carom_subtract(shape->corners[top].point, origin);
    double at = carom_cross(normal, peak);
    double from = carom_cross(normal, carom_subtract(shape->corners[before].point, origin));
    double to = carom_cross(normal, carom_subtract(shape->corners[after].point, origin));
    return (carom_side){carom_dot(normal, peak), lesser(at, lesser(from, to)),
                        greater(at, greater(from, to))};
}

carom_vector carom_facing_point(const carom_shape *a, const carom_shape *b, carom_vector normal,
                                carom_vector shift) {
    carom_vector origin = a->corners[0].point;
    if (a->count == 1)
        return origin;
    double tolerance = pair_tolerance(a, b);
    carom_side own = carom_leading_side(a, normal, origin, tolerance);
    carom_side other =
        carom_leading_side(b, carom_scale(normal, -1), carom_subtract(origin, shift), tolerance);
    double middle = (greater(own.low, -other.high) + lesser(own.high, -other.low)) / 2;
    return carom_add_scaled(carom_add_scaled(origin, normal, own.height), perpendicular(normal),
                            clamped(middle, own.low, own.high));
}

/* Cyrus-Beck clipping: the shares of the way between two points at which it enters and leaves a core. If it
 * misses, `low` is above `high`. */
static carom_span clip_segment(const carom_shape *shape, carom_vector from, carom_vector to,
                               double tolerance) {
    carom_span inside = {0, 1};
    for (int edge = 0; edge < shape->count; edge++) {
        carom_vector normal = shape->corners[edge].normal;
        double start = carom_dot(normal, carom_subtract(from, shape->corners[edge].point)) - tolerance;
        double end = carom_dot(normal, carom_subtract(to, shape->corners[edge].point)) - tolerance;
        if (start > 0 && end > 0)
            return (carom_span){1, 0};
        if (start > 0)
            inside.low = greater(inside.low, start / (start - end));
        if (end > 0)
            inside.high = lesser(inside.high, start / (start - end));
    }
    return inside;
}

carom_vector carom_shared_point(const carom_shape *a, const carom_shape *b, carom_vector wanted) {
    double tolerance = pair_tolerance(a, b);
    if (holds_point(a, wanted, 2 * tolerance) && holds_point(b, wanted, 2 * tolerance))
        return wanted;
    bool swap = out_of_order(a, b);
    const carom_shape *first = swap ? b : a;
    const carom_shape *second = swap ? a : b;
    carom_axis cores = carom_best_axis(first, second, INFINITY);
    if (cores.distance >= -tolerance) /* the two radii cover the shortest line between the cores */
        return carom_add_scaled(carom_facing_point(first, second, cores.normal, carom_xy(0, 0)), cores.normal,
                                clamped(cores.distance, 0, first->radius));

    /* The cores overlap. Either an edge of the first passes through the second, or it surrounds the second.
     */
    for (int i = 0; i < first->count; i++) {
        carom_vector from = first->corners[i].point;
        carom_vector to = first->corners[(i + 1) % first->count].point;
        carom_span inside = clip_segment(second, from, to, tolerance);
        if (inside.low <= inside.high)
            return carom_add_scaled(from, carom_subtract(to, from), (inside.low + inside.high) / 2);
    }
    return second->corners[0].point;
}

void carom_point_shape(carom_shape *shape, carom_vector point) {
    shape->count = vector_ok(point) ? 1 : 0;
    shape->radius = 0;
    shape->tolerance = carom_tolerance(vector_magnitude(point));
    shape->bounds = point_box(point);
    shape->corners[0].point = point;
    shape->corners[0].normal = carom_xy(1, 0);
}
