/* The separating axis test. Two convex polygons are apart just when
 * their shadows on the normal of some edge are apart. If none is, the
 * least overlap is the penetration depth. */
#include <math.h>

typedef struct {
    int count;
    double x[16], y[16];
} Polygon;

typedef struct {
    double low, high;
} Shadow;

static Shadow shadow_of(const Polygon *polygon, double nx, double ny) {
    Shadow shadow = {INFINITY, -INFINITY};
    for (int i = 0; i < polygon->count; i++) {
        shadow.low =
            fmin(shadow.low, polygon->x[i] * nx + polygon->y[i] * ny);
        shadow.high =
            fmax(shadow.high, polygon->x[i] * nx + polygon->y[i] * ny);
    }
    return shadow;
}

/* 0 if they are apart. */
double penetration_depth(const Polygon *a, const Polygon *b) {
    double least = INFINITY;
    for (int edge = 0; edge < a->count + b->count; edge++) {
        const Polygon *p = edge < a->count ? a : b;
        int from = edge < a->count ? edge : edge - a->count;
        int to = (from + 1) % p->count;
        double length =
            hypot(p->x[to] - p->x[from], p->y[to] - p->y[from]);
        double nx = (p->y[to] - p->y[from]) / length;
        double ny = (p->x[from] - p->x[to]) / length;
        //< SAY_AXIS, axis(p, from, nx, ny), nx, ny
        Shadow first = shadow_of(a, nx, ny);
        Shadow second = shadow_of(b, nx, ny);
        double overlap =
            fmin(first.high - second.low, second.high - first.low);
        //> overlap > 0 ? SAY_SHADOWS_OVERLAP : SAY_SEPARATES, shadows(a, b, p, from, nx, ny), overlap
        if (overlap <= 0)
            return 0;
        least = fmin(least, overlap);
    }
    //> SAY_LEAST, (void)0, least
    return least;
}
