/* The shape cast, which the public names call a sweep: the separating axis test in motion. Each edge that
 * faces the move keeps the shapes apart until some time; the latest of those is when they meet, unless they
 * meet at a rounded corner. */
#include <carom/sweep.h>

#include "separating_axis.h"

typedef struct shape_cast {
    const carom_shape *a, *b; /* in order */
    carom_vector move;        /* of a */
    double radii, tolerance;
    double time;
    carom_vector normal;
} shape_cast;

/* The extent of a core along the move (x) and across it (y), in units of the move's length. */
static inline carom_box extent(const carom_shape *shape, carom_vector move, carom_vector origin) {
    carom_vector first = carom_subtract(shape->corners[0].point, origin);
    first = carom_xy(carom_dot(move, first), carom_cross(move, first));
    carom_box box = {first, first};
    for (int i = 1; i < shape->count; i++) {
        carom_vector offset = carom_subtract(shape->corners[i].point, origin);
        double along = carom_dot(move, offset);
        double across = carom_cross(move, offset);
        box = (carom_box){{lesser(box.min.x, along), lesser(box.min.y, across)},
                          {greater(box.max.x, along), greater(box.max.y, across)}};
    }
    return box;
}

/* False if b is beside a's path, behind it or beyond its end. Skimming counts as beside: this is the test
 * that lets a box slide over the seam between two tiles. */
static inline bool in_the_way(const shape_cast *s) {
    double length = carom_length(s->move);
    carom_box a = extent(s->a, s->move, s->a->corners[0].point);
    carom_box b = extent(s->b, s->move, s->a->corners[0].point);
    double beside = greater(b.min.y - a.max.y, a.min.y - b.max.y);
    double out_of_reach = greater(b.min.x - a.max.x - length * length, a.min.x - b.max.x);
    return greater(beside, out_of_reach) < (s->radii - s->tolerance) * length;
}

/* Returns the edge that keeps them apart longest, if that is longer than s->time, and otherwise -1. */
static FORCE_INLINE int latest_entry(shape_cast *s, const carom_shape *shape, const carom_shape *other,
                                     double sign) {
    carom_vector move = carom_scale(s->move, sign);
    int chosen = -1;
    double latest = s->time;
    for (int edge = 0; edge < edge_count(shape); edge++) {
        double speed = carom_dot(shape->corners[edge].normal, move);
        if (speed <= s->tolerance) /* it does not face the move */
            continue;
        double time = (beyond_edge(shape, edge, other) - s->radii) / speed;
        chosen = pick(time > latest, edge, chosen);
        latest = greater(time, latest);
    }
    s->time = latest;
    if (chosen >= 0)
        s->normal = carom_scale(shape->corners[chosen].normal, sign);
    return chosen;
}

/* For shapes that touch or overlap by `distance`: whether some edge is an axis of least overlap, and the move
 * goes along it or away from it. */
static bool leaves_by_an_edge(const shape_cast *s, const carom_shape *shape, const carom_shape *other,
                              double sign, double distance) {
    for (int edge = 0; edge < edge_count(shape); edge++)
        if (sign * carom_dot(shape->corners[edge].normal, s->move) <= s->tolerance &&
            beyond_edge(shape, edge, other) >= distance - s->tolerance)
            return true;
    return false;
}

static bool goes_deeper(shape_cast s, carom_axis axis) {
    if (axis.distance > s.tolerance)
        return true;
    return s.b->count > 1 && !leaves_by_an_edge(&s, s.a, s.b, 1, axis.distance) &&
           !leaves_by_an_edge(&s, s.b, s.a, -1, axis.distance);
}

/* Advances to where two rounded corners meet; `line` joins their centres now. Working across the move,
 * and not with the quadratic formula, keeps a small corner accurate at the end of a long move. */
static FORCE_INLINE bool meet_at_corner(shape_cast *s, carom_vector line) {
    double squared = carom_dot(s->move, s->move);
    double along = carom_dot(s->move, line);
    double across = carom_cross(s->move, line);
    double skimming = greater(s->radii - s->tolerance, 0);
    if (along <= 0 || across * across >= skimming * skimming * squared) /* it leaves, or passes by */
        return false;
    double ahead = carom_sqrt(s->radii * s->radii * squared - across * across);
    s->time += greater(along - ahead, 0) / squared;
    s->normal = divided(carom_add_scaled(carom_scale(s->move, ahead), perpendicular(s->move), across),
                        squared * s->radii);
    return true;
}

static carom_axis axis_at_time(shape_cast s) {
    carom_shape moved;
    copy_moved(&moved, s.a, carom_scale(s.move, s.time));
    moved.tolerance = s.tolerance;
    return carom_best_axis(&moved, s.b, INFINITY);
}

/* A move can just graze a rounded corner, and then run into the edge that begins there. The hit is then put
 * where the two are nearest at that corner. */
static FORCE_INLINE bool meet_past_corner(shape_cast *s, carom_vector line) {
    double length = carom_length(s->move);
    if (carom_dot(s->move, line) <= 0 ||
        fabs(carom_cross(s->move, line)) > (s->radii + s->tolerance) * length)
        return false;
    s->time += carom_dot(s->move, line) / length / length;
    s->normal = axis_at_time(*s).normal;
    return s->radii > s->tolerance && s->time < 1;
}

/* If they touch at the start, `cores` gets the distance between their cores. As a member of shape_cast it
 * would slow every cast by a tenth. */
static FORCE_INLINE bool first_touch(shape_cast *s, double *cores) {
    if (!in_the_way(s))
        return false;
    if (s->a->count > 1)
        latest_entry(s, s->a, s->b, 1);
    int edge = latest_entry(s, s->b, s->a, -1);
    if (s->time >= 1)
        return false;
    bool starts_apart = s->time * carom_dot(s->normal, s->move) > s->tolerance;
    if (starts_apart && s->radii == 0)
        return true;
    if (starts_apart &&
        s->a->count == 1) { /* the fast path for a circle: it meets that edge, or an end of it */
        double past = past_edge(s->b, edge, carom_add_scaled(s->a->corners[0].point, s->move, s->time));
        carom_vector line =
            carom_add_scaled(carom_scale(s->normal, s->radii), perpendicular(s->normal), past);
        return past == 0 || meet_at_corner(s, line) || meet_past_corner(s, line);
    }
    if (!starts_apart) {
        carom_axis axis = carom_best_axis(s->a, s->b, INFINITY);
        if (axis.distance - s->radii <= s->tolerance) {
            s->time = 0;
            s->normal = axis.normal;
            *cores = axis.distance;
            return goes_deeper(*s, axis);
        }
    }
    carom_axis axis = axis_at_time(*s);
    carom_vector line = carom_scale(axis.normal, axis.distance);
    return axis.distance - s->radii <= s->tolerance || meet_at_corner(s, line) || meet_past_corner(s, line);
}

/* The rest of the move goes no deeper than touching. */
static inline bool ends_touching(const shape_cast *s) {
    return (1 - s->time) * carom_dot(s->normal, s->move) <= s->tolerance;
}

/* The fast path for two circles that start apart, which need no ordering. */
static inline bool cast_circles(const carom_shape *a, const carom_shape *b, carom_vector move,
                                carom_hit *hit) {
    shape_cast s = {a, b, move, a->radius + b->radius, pair_tolerance(a, b), 0, {0, 0}};
    carom_vector center = a->corners[0].point;
    if (!meet_at_corner(&s, carom_subtract(b->corners[0].point, center)) || ends_touching(&s))
        return false;
    *hit = (carom_hit){s.time, s.normal,
                       carom_add_scaled(carom_add_scaled(center, s.normal, a->radius), move, s.time)};
    return true;
}

static NEVER_INLINE bool cast_any(const carom_shape *a, const carom_shape *b, carom_vector move,
                                  carom_hit *hit) {
    bool swap = out_of_order(a, b);
    double sign = swap ? -1 : 1;
    shape_cast s = {
        swap ? b : a, swap ? a : b, carom_scale(move, sign), a->radius + b->radius, pair_tolerance(a, b), 0,
        {0, 0}};
    double cores = s.radii;
    if (s.a->count == 0 || !first_touch(&s, &cores) || ends_touching(&s))
        return false;

    assert(s.time >= 0 && s.time < 1 && is_unit(s.normal));
    carom_vector core = s.a->count == 1
                            ? s.a->corners[0].point
                            : carom_facing_point(s.a, s.b, s.normal, carom_scale(s.move, -s.time));
    carom_vector point = carom_add_scaled(core, s.normal, s.a->radius);
    /* If they start overlapped, aim midway between the surfaces, as a contact does. */
    if (cores < s.radii - s.tolerance)
        point = carom_shared_point(s.a, s.b, carom_add_scaled(point, s.normal, (cores - s.radii) / 2));
    *hit = (carom_hit){s.time, carom_scale(s.normal, sign), carom_add_scaled(point, move, swap ? 0 : s.time)};
    return true;
}

bool carom_shapes_sweep(const carom_shape *a, const carom_shape *b, carom_vector move, carom_hit *hit) {
    if (!vector_ok(move))
        return false;
    if (a->count == 1 && b->count == 1) {
        carom_vector line = carom_subtract(b->corners[0].point, a->corners[0].point);
        double reach = a->radius + b->radius + pair_tolerance(a, b);
        if (carom_dot(line, line) > reach * reach)
            return cast_circles(a, b, move, hit);
    }
    return cast_any(a, b, move, hit);
}

bool carom_shape_ray_cast(const carom_shape *shape, carom_vector origin, carom_vector move, carom_hit *hit) {
    carom_shape tip;
    carom_point_shape(&tip, origin);
    if (tip.count == 0 || shape->count == 0)
        return false;
    carom_axis axis = carom_best_axis(&tip, shape, shape->radius);
    if (axis.distance - shape->radius < -pair_tolerance(&tip, shape))
        *hit = (carom_hit){0, axis.normal, origin};
    else if (!carom_shapes_sweep(&tip, shape, move, hit))
        return false;
    hit->normal = carom_scale(hit->normal, -1);
    return true;
}
