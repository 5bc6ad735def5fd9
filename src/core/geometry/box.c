#include <carom/box.h>

#include "../base/numbers.h"

carom_relation carom_boxes_relation(carom_box a, carom_box b) {
    /* Four comparisons: is a wholly left of b, right of it, above it or below it? Any gap parts them. */
    double left = b.min.x - a.max.x;
    double right = a.min.x - b.max.x;
    double above = b.min.y - a.max.y;
    double below = a.min.y - b.max.y;
    double gap = greater(greater(left, right), greater(above, below));

    double tolerance = carom_tolerance(greater(box_magnitude(a), box_magnitude(b)));
    if (!(left + right + above + below <= INFINITY)) /* NaN */
        return CAROM_APART;
    if (gap < -tolerance)
        return CAROM_OVERLAPPING;
    return gap <= tolerance ? CAROM_TOUCHING : CAROM_APART;
}

carom_box carom_boxes_intersection(carom_box a, carom_box b) {
    return (carom_box){{greater(a.min.x, b.min.x), greater(a.min.y, b.min.y)},
                       {lesser(a.max.x, b.max.x), lesser(a.max.y, b.max.y)}};
}

carom_vector carom_box_push_inside(carom_box box, carom_box field) {
    return carom_xy(clamped(0, field.min.x - box.min.x, field.max.x - box.max.x),
                    clamped(0, field.min.y - box.min.y, field.max.y - box.max.y));
}
