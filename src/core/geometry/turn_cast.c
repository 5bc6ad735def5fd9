/* The turning cast. Two convex shapes can begin to overlap only as a corner of one reaches the outline of the
 * other. A corner moves on a circle, so each such angle has a closed form. Between two of them the shapes
 * overlap throughout or not at all, so one test there settles it, and a mere touch stops nothing. */
#include <carom/contact.h>
#include <carom/sweep.h>

#include "separating_axis.h"

/* In degrees. The angles are only approximate for shapes that start overlapped, so those get more tests. */
#define LONGEST_UNTESTED 15

typedef struct turn_cast {
    const carom_shape *a, *b;
    carom_vector pivot;
    double sign;  /* of the turn */
    double reach; /* the distance between the cores at which they touch */
    double tolerance;
    double after, next; /* the search is for the first angle after this one */
} turn_cast;

/* atan2 in degrees from 0 to 360, with the same bits everywhere: the angle is halved until a short series
 * will do. */
static double degrees_of(double x, double y) {
    if (greater(fabs(x), fabs(y)) == 0)
        return 0;
    double tangent = lesser(fabs(x), fabs(y)) / greater(fabs(x), fabs(y));
    for (int i = 0; i < 3; i++)
        tangent /= 1 + carom_sqrt(1 + tangent * tangent);
    double sum = 0;
    for (int n = 17; n >= 1; n -= 2)
        sum = 1.0 / n - sum * tangent * tangent;
    double degrees = 8 * tangent * sum / RADIANS_PER_DEGREE;
    degrees = fabs(y) > fabs(x) ? 90 - degrees : degrees;
    degrees = x < 0 ? 180 - degrees : degrees;
    return y < 0 ? 360 - degrees : degrees;
}

static void note_angle(turn_cast *cast, carom_vector from, carom_vector to, double sign) {
    double angle = degrees_of(carom_dot(from, to), sign * carom_cross(from, to));
    if (angle > cast->after)
        cast->next = lesser(cast->next, angle);
}

/* Where the corner at `arm` from the pivot crosses the edges of `other`, and the arcs around its corners. */
static void note_crossings(turn_cast *cast, carom_vector arm, const carom_shape *other, double sign) {
    double radius = carom_length(arm);
    for (int i = 0; i < other->count; i++) {
        carom_vector corner = carom_subtract(other->corners[i].point, cast->pivot);
        carom_vector normal = other->corners[i].normal;
        double height = carom_dot(normal, corner) + cast->reach;
        for (int side = -1; side <= 1 && other->count > 1 && fabs(height) <= radius; side += 2) {
            carom_vector at =
                turned(carom_xy(height, side * carom_sqrt((radius - height) * (radius + height))), normal);
            if (fabs(past_edge(other, i, carom_add(cast->pivot, at))) <= SKIN * cast->tolerance)
                note_angle(cast, arm, at, sign);
        }
        double distance = carom_length(corner);
        if (cast->reach <= 0 || distance <= NO_LENGTH)
            continue;
        double miss = radius - distance;
        double sag = (cast->reach - miss) * (cast->reach + miss) /
                     (2 * distance); /* of the chord that two circles share */
        for (int side = -1; side <= 1 && sag >= 0 && sag <= 2 * radius; side += 2)
            note_angle(cast, arm,
                       turned(carom_xy(radius - sag, side * carom_sqrt(sag * (2 * radius - sag))), corner),
                       sign);
    }
}

static double next_angle(turn_cast *cast, double after, double last) {
    cast->after = after;
    cast->next = lesser(after + LONGEST_UNTESTED, last);
    for (int i = 0; i < cast->a->count; i++)
        note_crossings(cast, carom_subtract(cast->a->corners[i].point, cast->pivot), cast->b, cast->sign);
    for (int i = 0; i < cast->b->count; i++)
        note_crossings(cast, carom_subtract(cast->b->corners[i].point, cast->pivot), cast->a, -cast->sign);
    return cast->next;
}

static carom_shape turned_by(const turn_cast *cast, double angle) {
    carom_shape shape = *cast->a;
    carom_shape_turn(&shape, cast->pivot, cast->sign * angle);
    return shape;
}

static bool overlaps_at(const turn_cast *cast, double angle) {
    carom_shape shape = turned_by(cast, angle);
    return shapes_axis(&shape, cast->b, INFINITY).distance + shape.radius + cast->b->radius <
           cast->reach - cast->tolerance;
}

bool carom_shapes_sweep_turn(const carom_shape *a, const carom_shape *b, carom_vector pivot, double degrees,
                             carom_hit *hit) {
    if (a->count == 0 || b->count == 0 || !vector_ok(pivot) || !number_ok(degrees))
        return false;
    double tolerance = greater(pair_tolerance(a, b), carom_tolerance(vector_magnitude(pivot)));
    double radii = a->radius + b->radius;
    double reach = a->count + b->count <= 3 ? greater(radii, SKIN * tolerance) : radii;
    double start = shapes_axis(a, b, INFINITY).distance + radii;
    turn_cast cast = {a,         b, pivot, degrees < 0 ? -1 : 1, start < reach - tolerance ? start : reach,
                      tolerance, 0, 0};

    double last = lesser(fabs(degrees), 360);
    double angle = 0;
    while (angle < last) {
        double next = next_angle(&cast, angle, last);
        if (overlaps_at(&cast, (angle + next) / 2) || overlaps_at(&cast, next))
            break;
        angle = cast.next;
    }
    if (angle >= last)
        return false;
    carom_shape shape = turned_by(&cast, angle);
    carom_separation touch = carom_shapes_separation(&shape, b);
    carom_vector point = midpoint(touch.point_a, touch.point_b);
    if (touch.relation == CAROM_OVERLAPPING)
        point = carom_shared_point(&shape, b, point);
    bool at_once =
        angle * RADIANS_PER_DEGREE * (carom_length(carom_subtract(point, pivot)) + box_diagonal(a->bounds)) <=
        tolerance;
    *hit = (carom_hit){at_once ? 0 : angle / fabs(degrees), touch.normal, point};
    return true;
}
