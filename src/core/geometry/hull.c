/* Quickhull, growing the outline in place: between two corners, the point farthest outside is a corner. */
#include <carom/shape.h>

#include "../base/numbers.h"

#include <string.h>

static carom_vector farthest_from(carom_vector from, const carom_vector *points, size_t count) {
    carom_vector best = from;
    double best_squared = 0;
    for (size_t i = 0; i < count; i++) {
        carom_vector offset = carom_subtract(points[i], from);
        if (carom_dot(offset, offset) > best_squared) {
            best_squared = carom_dot(offset, offset);
            best = points[i];
        }
    }
    return best;
}

/* Returns NULL if no point is outside the edge by more than the tolerance. */
static const carom_vector *corner_outside(carom_vector from, carom_vector to, const carom_vector *points,
                                          size_t count, double tolerance) {
    carom_vector edge = carom_subtract(to, from);
    double slack = tolerance * carom_length(edge);
    double highest = 0;
    for (size_t i = 0; i < count; i++)
        highest = greater(highest, carom_cross(carom_subtract(points[i], from), edge));
    if (highest <= slack)
        return NULL;

    /* Several may be equally far, in a line. Only the ends of that line are corners. */
    const carom_vector *best = NULL;
    for (size_t i = 0; i < count; i++)
        if (carom_cross(carom_subtract(points[i], from), edge) >= highest - slack / 16 &&
            (!best || carom_dot(carom_subtract(points[i], *best), edge) > 0))
            best = &points[i];
    return best;
}

carom_status carom_convex_hull(const carom_vector *points, size_t count, carom_vector *corners,
                               size_t capacity, size_t *corner_count) {
    *corner_count = 0;
    if (count == 0)
        return CAROM_ERROR_NO_POINTS;
    double magnitude = 0;
    for (size_t i = 0; i < count; i++) {
        if (!vector_ok(points[i]))
            return CAROM_ERROR_NUMBER;
        magnitude = greater(magnitude, vector_magnitude(points[i]));
    }
    double tolerance = carom_tolerance(magnitude) / 4;

    carom_vector first = farthest_from(points[0], points, count);
    carom_vector second = farthest_from(first, points, count);
    size_t found = carom_length(carom_subtract(second, first)) > tolerance ? 2 : 1;
    if (found > capacity)
        return CAROM_ERROR_TOO_MANY;
    corners[found - 1] = second;
    corners[0] = first;

    for (size_t edge = 0; found > 1 && edge < found;) {
        const carom_vector *corner =
            corner_outside(corners[edge], corners[(edge + 1) % found], points, count, tolerance);
        if (!corner || found == count) {
            edge++;
            continue;
        }
        if (found == capacity)
            return CAROM_ERROR_TOO_MANY;
        memmove(corners + edge + 2, corners + edge + 1, (found - edge - 1) * sizeof *corners);
        corners[edge + 1] = *corner;
        found++;
    }
    *corner_count = found;
    return CAROM_OK;
}
