/* Points and directions, and what "touching" means. */
#ifndef CAROM_VECTOR_H
#define CAROM_VECTOR_H

#include "export.h"

#include <math.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct carom_vector {
    double x, y;
} carom_vector;

typedef enum carom_relation {
    CAROM_APART = 0,
    CAROM_TOUCHING, /* the gap or the overlap is within carom_tolerance */
    CAROM_OVERLAPPING
} carom_relation;

/* The gap or overlap that still counts as touching, between two things whose largest coordinate is
 * `magnitude`. It is 1e-9 at pixel scale and 1e-7 a million units from the origin. */
static inline double carom_tolerance(double magnitude) {
    double relative = 1e-13 * magnitude;
    return 1e-9 + relative;
}

static inline carom_vector carom_xy(double x, double y) {
    carom_vector v = {x, y};
    return v;
}

static inline carom_vector carom_add(carom_vector a, carom_vector b) {
    return carom_xy(a.x + b.x, a.y + b.y);
}

static inline carom_vector carom_subtract(carom_vector a, carom_vector b) {
    return carom_xy(a.x - b.x, a.y - b.y);
}

static inline carom_vector carom_scale(carom_vector v, double factor) {
    return carom_xy(v.x * factor, v.y * factor);
}

/* a + b * factor. Here and below a product has a statement of its own, so that clang does not fuse it with a
 * sum. */
static inline carom_vector carom_add_scaled(carom_vector a, carom_vector b, double factor) {
    carom_vector scaled = carom_scale(b, factor);
    return carom_add(a, scaled);
}

static inline double carom_dot(carom_vector a, carom_vector b) {
    carom_vector products = carom_xy(a.x * b.x, a.y * b.y);
    return products.x + products.y;
}

/* Positive when b lies a positive turn of less than 180 degrees from a. */
static inline double carom_cross(carom_vector a, carom_vector b) {
    carom_vector products = carom_xy(a.x * b.y, a.y * b.x);
    return products.x - products.y;
}

/* sqrt, with the same bits everywhere. MinGW's own, which an unoptimised build calls, rounds twice. */
static inline double carom_sqrt(double value) {
#if defined(__MINGW32__) && defined(__x86_64__)
    __asm__("sqrtsd %0, %0" : "+x"(value));
    return value;
#else
    return sqrt(value);
#endif
}

static inline double carom_length(carom_vector v) {
    return carom_sqrt(carom_dot(v, v));
}

/* The unit vector `degrees` from +x: (cos, sin), exact at right angles and with the same bits on every
 * platform. An angle that is not finite gives (1, 0). */
CAROM_API carom_vector carom_direction(double degrees);

#ifdef __cplusplus
}
#endif

#endif
