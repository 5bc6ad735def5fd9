/* Upright boxes: the first collision test that everyone writes. */
#ifndef CAROM_BOX_H
#define CAROM_BOX_H

#include "vector.h"

#ifdef __cplusplus
extern "C" {
#endif

/* `min` is the top left corner and `max` the bottom right. They may be equal. */
typedef struct carom_box {
    carom_vector min, max;
} carom_box;

static inline carom_box carom_box_at(double x, double y, double width, double height) {
    carom_box box = {{x, y}, {x + width, y + height}};
    return box;
}

/* Boxes that share only an edge or a corner are touching. One with a NaN is apart from everything. */
CAROM_API carom_relation carom_boxes_relation(carom_box a, carom_box b);

/* The region inside both. If the boxes are apart, its min exceeds its max on an axis that parts them. */
CAROM_API carom_box carom_boxes_intersection(carom_box a, carom_box b);

/* The shortest move that brings `box` within the borders of `field`: zero if it is there already.
 * A box that is too large is put against the left or top border. */
CAROM_API carom_vector carom_box_push_inside(carom_box box, carom_box field);

#ifdef __cplusplus
}
#endif

#endif
