/* Making, moving and turning shapes. */
#include "separating_axis.h"

static carom_status refuse(carom_shape *shape, carom_status status) {
    *shape = (carom_shape){0};
    return status;
}

/* The hull drops repeated and in-line points, so every edge has a length and a normal. */
static carom_status shape_from_hull(carom_shape *shape, const carom_vector *points, size_t count,
                                    double radius) {
    if (!number_ok(radius))
        return refuse(shape, CAROM_ERROR_NUMBER);
    if (radius < 0)
        return refuse(shape, CAROM_ERROR_NEGATIVE_SIZE);
    carom_vector hull[CAROM_MAX_CORNERS];
    size_t corners = 0;
    carom_status status = carom_convex_hull(points, count, hull, CAROM_MAX_CORNERS, &corners);
    if (status != CAROM_OK)
        return refuse(shape, status);

    assert(corners >= 1 && corners <= CAROM_MAX_CORNERS);
    *shape = (carom_shape){.count = (int)corners, .radius = radius};
    for (size_t i = 0; i < corners; i++) {
        carom_vector edge = carom_subtract(hull[(i + 1) % corners], hull[i]);
        shape->corners[i].point = hull[i];
        shape->corners[i].normal =
            corners > 1 ? divided(carom_xy(edge.y, -edge.x), carom_length(edge)) : carom_xy(1, 0);
    }
    measure_shape(shape);
    return CAROM_OK;
}

/* Whether both sides are so long that rounding cannot merge two corners. */
static bool has_distinct_corners(carom_box box) {
    return vector_ok(box.min) && vector_ok(box.max) &&
           lesser(box.max.x - box.min.x, box.max.y - box.min.y) >
               carom_tolerance(box_magnitude(box)) +
                   1e-6 * vector_magnitude(carom_subtract(box.max, box.min));
}

/* The fast path for such a box, which needs no hull. */
static carom_status shape_from_box(carom_shape *shape, carom_box box, const carom_vector points[4]) {
    static const carom_vector normals[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    *shape = (carom_shape){.count = 4, .tolerance = carom_tolerance(box_magnitude(box)), .bounds = box};
    for (int i = 0; i < 4; i++) {
        shape->corners[i].point = points[i];
        shape->corners[i].normal = normals[i];
    }
    return CAROM_OK;
}

carom_status carom_shape_circle(carom_shape *shape, carom_vector center, double radius) {
    return shape_from_hull(shape, &center, 1, radius);
}

carom_status carom_shape_capsule(carom_shape *shape, carom_vector from, carom_vector to, double radius) {
    return shape_from_hull(shape, (carom_vector[]){from, to}, 2, radius);
}

carom_status carom_shape_rect(carom_shape *shape, carom_box box, double degrees) {
    if (box.max.x < box.min.x || box.max.y < box.min.y)
        return refuse(shape, CAROM_ERROR_NEGATIVE_SIZE);
    carom_vector points[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    carom_status status =
        has_distinct_corners(box) ? shape_from_box(shape, box, points) : shape_from_hull(shape, points, 4, 0);
    if (status == CAROM_OK && degrees != 0)
        status = carom_shape_turn(shape, midpoint(box.min, box.max), degrees);
    return status == CAROM_OK ? status : refuse(shape, status);
}

static double depth_inside(const carom_shape *shape, carom_vector point) {
    double depth = INFINITY;
    for (int i = 0; i < shape->count; i++)
        depth = lesser(depth,
                       carom_dot(shape->corners[i].normal, carom_subtract(shape->corners[i].point, point)));
    return depth;
}

/* An outline is convex when it keeps to its hull's edge and goes round it just once. A dent leaves the
 * edge; a crossing, or a second lap, is longer than the hull. */
static bool follows_hull(const carom_shape *hull, const carom_vector *points, size_t count) {
    double excess = 0;
    for (size_t i = 0; i < count; i++) {
        carom_vector next = points[(i + 1) % count];
        if (depth_inside(hull, points[i]) > hull->tolerance ||
            depth_inside(hull, midpoint(points[i], next)) > hull->tolerance)
            return false;
        excess += carom_length(carom_subtract(next, points[i]));
    }
    for (int i = 0; i < hull->count; i++)
        excess -=
            carom_length(carom_subtract(hull->corners[(i + 1) % hull->count].point, hull->corners[i].point));
    return excess <= 2 * hull->tolerance * (double)count;
}

carom_status carom_shape_polygon(carom_shape *shape, const carom_vector *points, size_t count) {
    carom_status status = shape_from_hull(shape, points, count, 0);
    if (status == CAROM_OK && shape->count > 2 && !follows_hull(shape, points, count))
        return refuse(shape, CAROM_ERROR_NOT_CONVEX);
    return status;
}

carom_status carom_shape_move(carom_shape *shape, carom_vector move) {
    if (!vector_ok(move))
        return CAROM_ERROR_NUMBER;
    for (int i = 0; i < shape->count; i++)
        shape->corners[i].point = carom_add(shape->corners[i].point, move);
    measure_shape(shape);
    return CAROM_OK;
}

carom_status carom_shape_turn(carom_shape *shape, carom_vector pivot, double degrees) {
    if (!vector_ok(pivot) || !number_ok(degrees))
        return CAROM_ERROR_NUMBER;
    carom_vector direction = carom_direction(degrees);
    if (direction.x == 1 && direction.y == 0)
        return CAROM_OK;
    for (int i = 0; i < shape->count; i++) {
        carom_vector arm = carom_subtract(shape->corners[i].point, pivot);
        carom_vector normal = turned(shape->corners[i].normal, direction);
        shape->corners[i].point = carom_add(pivot, turned(arm, direction));
        shape->corners[i].normal = divided(normal, carom_length(normal));
    }
    measure_shape(shape);
    return CAROM_OK;
}
