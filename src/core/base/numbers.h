/* Small helpers for numbers, vectors and boxes. */
#ifndef CAROM_BASE_NUMBERS_H
#define CAROM_BASE_NUMBERS_H

#include <carom/box.h>
#include <carom/status.h>

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

/* FORCE_INLINE keeps a hot path in registers. NEVER_INLINE keeps a slow path's stack frame out of a fast one.
 * PREFETCH asks for memory that will soon be read. */
#ifdef __GNUC__
#define FORCE_INLINE __attribute__((always_inline)) inline
#define NEVER_INLINE __attribute__((noinline))
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define FORCE_INLINE inline
#define NEVER_INLINE
#define PREFETCH(address) ((void)(address))
#endif

/* Minimum and maximum in one instruction, which fmin and fmax are not. On x86-64, gcc often turns the plain
 * forms into branches, which collisions make unpredictable. The instructions give the same result for every
 * input. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && !defined(__AVX__)
static inline double lesser(double a, double b) {
    __asm__("minsd %1, %0" : "+x"(a) : "xm"(b));
    return a;
}

static inline double greater(double a, double b) {
    __asm__("maxsd %1, %0" : "+x"(a) : "xm"(b));
    return a;
}
#else
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}
#endif

static inline double clamped(double value, double low, double high) {
    return greater(lesser(value, high), low);
}

/* `condition ? yes : no`, with no branch for the processor to guess wrongly. */
static inline int pick(bool condition, int yes, int no) {
    return no + ((yes - no) & -(int)condition);
}

/* Clamps each component. Written like this, it takes two vector instructions. */
static inline carom_vector clamped_vector(carom_vector v, carom_vector low, carom_vector high) {
    double x = v.x < high.x ? v.x : high.x;
    double y = v.y < high.y ? v.y : high.y;
    return carom_xy(x > low.x ? x : low.x, y > low.y ? y : low.y);
}

/* False for NaN too. */
static inline bool number_ok(double value) {
    return fabs(value) <= CAROM_MAX_MAGNITUDE;
}

static inline bool vector_ok(carom_vector v) {
    return number_ok(v.x) && number_ok(v.y);
}

static inline double vector_magnitude(carom_vector v) {
    return greater(fabs(v.x), fabs(v.y));
}

static inline double box_magnitude(carom_box box) {
    return greater(vector_magnitude(box.min), vector_magnitude(box.max));
}

/* The widest gap between two boxes along either axis; negative if they overlap. */
static inline double box_gap(carom_box a, carom_box b) {
    return greater(greater(b.min.x - a.max.x, a.min.x - b.max.x),
                   greater(b.min.y - a.max.y, a.min.y - b.max.y));
}

static inline bool box_holds(carom_box outer, carom_box inner) {
    return (outer.min.x <= inner.min.x) & (outer.min.y <= inner.min.y) & (outer.max.x >= inner.max.x) &
           (outer.max.y >= inner.max.y);
}

static inline carom_box point_box(carom_vector point) {
    return (carom_box){point, point};
}

/* It meets nothing, and its union with any box is that box. */
static inline carom_box empty_box(void) {
    return (carom_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline carom_box box_union(carom_box a, carom_box b) {
    return (carom_box){{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
                       {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

static inline carom_box box_grown(carom_box box, double margin) {
    return (carom_box){{box.min.x - margin, box.min.y - margin}, {box.max.x + margin, box.max.y + margin}};
}

static inline carom_box box_moved(carom_box box, carom_vector move) {
    return (carom_box){carom_add(box.min, move), carom_add(box.max, move)};
}

static inline double box_diagonal(carom_box box) {
    return carom_length(carom_subtract(box.max, box.min));
}

static inline bool same_vector(carom_vector a, carom_vector b) {
    return a.x == b.x && a.y == b.y;
}

static inline carom_vector midpoint(carom_vector a, carom_vector b) {
    return carom_scale(carom_add(a, b), 0.5);
}

/* A quarter turn in the positive direction. */
static inline carom_vector perpendicular(carom_vector v) {
    return carom_xy(-v.y, v.x);
}

/* Rotates `v` by the angle of the unit vector `direction`. */
static inline carom_vector turned(carom_vector v, carom_vector direction) {
    return carom_add_scaled(carom_scale(v, direction.x), perpendicular(v), direction.y);
}

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

/* Dividing each component keeps a vector that lies along an axis exactly 1 long. */
static inline carom_vector divided(carom_vector v, double length) {
    return carom_xy(v.x / length, v.y / length);
}

/* Shortened to `most`, if it is longer. */
static inline carom_vector limited(carom_vector v, double most) {
    double length = carom_length(v);
    return length > most ? carom_scale(v, most / length) : v;
}

/* Where a test passes or fails as good as at random, a processor guesses the branch wrongly half the time. So
 * hot loops make this many tests with no branch, note the answers in the bits of a mask, and then visit those
 * that are set. */
enum { MASK_BITS = 64 };

static inline unsigned lowest_bit(uint64_t mask) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(mask);
#else
    unsigned bit = 0;
    while (!(mask >> bit & 1))
        bit++;
    return bit;
#endif
}

/* For assertions. */
static inline bool is_unit(carom_vector v) {
    return fabs(carom_dot(v, v) - 1) < 1e-6;
}

/* Lengths below this have lost precision to underflow when squared, and give no direction. */
#define NO_LENGTH 1e-150

#endif
