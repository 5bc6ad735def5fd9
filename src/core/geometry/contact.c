/* Overlap, contact and separation: all three answers come from the same separating axis. */
#include <carom/contact.h>

#include "separating_axis.h"

typedef struct pair_axis {
    const carom_shape *first, *second; /* in order */
    double sign;                       /* -1 if that swapped them */
    carom_vector normal;               /* from first toward second */
    double distance;                   /* between the surfaces, and exactly 0 if they touch */
} pair_axis;

/* With `any_gap` set, shapes that are apart get some positive distance and not the true one. */
static inline pair_axis axis_of_pair(const carom_shape *a, const carom_shape *b, bool any_gap) {
    bool swap = out_of_order(a, b);
    pair_axis r = {swap ? b : a, swap ? a : b, swap ? -1 : 1, {1, 0}, INFINITY};
    if (r.first->count == 0)
        return r;
    double tolerance = pair_tolerance(a, b);
    double radii = a->radius + b->radius;
    carom_axis axis = carom_best_axis(r.first, r.second, any_gap ? radii + 2 * tolerance : INFINITY);
    r.normal = axis.normal;
    r.distance = axis.distance - radii;
    if (fabs(r.distance) <= tolerance)
        r.distance = 0;
    return r;
}

static inline carom_vector surface_of_first(const pair_axis *r) {
    return carom_add_scaled(carom_facing_point(r->first, r->second, r->normal, carom_xy(0, 0)), r->normal,
                            r->first->radius);
}

static inline bool clear_of_each_other(const carom_shape *a, const carom_shape *b) {
    return box_gap(a->bounds, b->bounds) > 2 * pair_tolerance(a, b);
}

bool carom_shapes_overlap(const carom_shape *a, const carom_shape *b) {
    return !clear_of_each_other(a, b) && axis_of_pair(a, b, true).distance < 0;
}

static bool general_contact(const carom_shape *a, const carom_shape *b, carom_contact *contact) {
    if (clear_of_each_other(a, b))
        return false;
    pair_axis r = axis_of_pair(a, b, true);
    if (r.distance > 0)
        return false;
    *contact = (carom_contact){carom_scale(r.normal, r.sign), fabs(r.distance),
                               carom_add_scaled(surface_of_first(&r), r.normal, r.distance / 2)};
    return true;
}

bool carom_shapes_contact(const carom_shape *a, const carom_shape *b, carom_contact *contact) {
    if ((a->count != 1 && b->count != 1) || a->count == 0 || b->count == 0)
        return general_contact(a, b, contact);

    /* The fast path for a circle and anything. Two circles need ordering only if they share a centre. */
    bool swap = a->count != 1;
    const carom_shape *circle = swap ? b : a;
    double tolerance = pair_tolerance(a, b);
    double radii = a->radius + b->radius;
    carom_axis axis = point_axis(circle->corners[0].point, swap ? a : b, radii + 2 * tolerance);
    bool two_circles = a->count == b->count;
    if (!two_circles && axis.distance > radii + 2 * tolerance)
        return false;
    if (fabs(axis.distance) <= NO_LENGTH)
        return general_contact(a, b, contact);

    /* Whether two circles touch is as good as random, and a branch that the processor guesses wrongly costs
     * it more than all of this. So a contact is always made, and the answer picks where it goes. */
    double depth = radii - axis.distance;
    bool met = depth >= -tolerance;
    const double depths[] = {0, depth};
    depth = depths[depth > tolerance];
    carom_contact unused;
    carom_contact *places[] = {&unused, contact};
    *places[met] =
        (carom_contact){carom_scale(axis.normal, swap ? -1 : 1), depth,
                        carom_add_scaled(circle->corners[0].point, axis.normal, circle->radius - depth / 2)};
    return met;
}

carom_separation carom_shapes_separation(const carom_shape *a, const carom_shape *b) {
    pair_axis r = axis_of_pair(a, b, false);
    carom_separation result = {CAROM_APART, r.distance, carom_scale(r.normal, r.sign), {0, 0}, {0, 0}};
    if (r.first->count == 0)
        return result;
    if (r.distance <= 0)
        result.relation = r.distance < 0 ? CAROM_OVERLAPPING : CAROM_TOUCHING;
    carom_vector near = surface_of_first(&r);
    carom_vector far = carom_add_scaled(near, r.normal, r.distance);
    result.point_a = r.sign > 0 ? near : far;
    result.point_b = r.sign > 0 ? far : near;
    return result;
}

bool carom_shape_contains(const carom_shape *shape, carom_vector point) {
    carom_shape dot;
    carom_contact contact;
    carom_point_shape(&dot, point);
    return carom_shapes_contact(&dot, shape, &contact);
}
