/* Arithmetic on numbers, vectors and boxes that the library does not offer. */
#ifndef BASE_MATH_H
#define BASE_MATH_H

#include <carom/carom.h>

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

/* Linear interpolation: `share` of the way from one point to the other. */
static inline carom_vector lerp(carom_vector from, carom_vector to, double share) {
    return carom_add_scaled(from, carom_subtract(to, from), share);
}

/* `turn` is the carom_direction of the angle. */
static inline carom_vector rotated(carom_vector v, carom_vector turn) {
    return carom_xy(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

static inline carom_box box_around(carom_box a, carom_box b) {
    return (carom_box){{fmin(a.min.x, b.min.x), fmin(a.min.y, b.min.y)},
                       {fmax(a.max.x, b.max.x), fmax(a.max.y, b.max.y)}};
}

/* Holds nothing, so that box_around and box_with can start from it. */
#define NO_BOX ((carom_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline carom_box box_with(carom_box box, carom_vector point) {
    return box_around(box, (carom_box){point, point});
}

static inline carom_vector box_center(carom_box box) {
    return lerp(box.min, box.max, 0.5);
}

#endif
