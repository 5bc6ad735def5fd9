#include <carom/circle.h>

#include "../base/numbers.h"

carom_relation carom_circles_relation(carom_circle a, carom_circle b) {
    double dx = b.center.x - a.center.x;
    double dy = b.center.y - a.center.y;
    double gap = carom_sqrt(dx * dx + dy * dy) - (a.radius + b.radius);

    double tolerance = carom_tolerance(
        greater(vector_magnitude(a.center) + a.radius, vector_magnitude(b.center) + b.radius));
    if (gap < -tolerance)
        return CAROM_OVERLAPPING;
    return gap <= tolerance ? CAROM_TOUCHING : CAROM_APART;
}

carom_box carom_circle_bounds(carom_circle circle) {
    carom_vector half = {circle.radius, circle.radius};
    return (carom_box){carom_subtract(circle.center, half), carom_add(circle.center, half)};
}
