/* A bounce that keeps momentum: an impulse along the line of centres.
 * A restitution of 1 keeps the energy too, and 0 leaves no bounce at
 * all. */
#include <math.h>

typedef struct {
    double x, y, vx, vy, radius, mass;
} Ball;

void bounce(Ball *a, Ball *b, double restitution) {
    double distance = hypot(b->x - a->x, b->y - a->y);
    //> distance <= a->radius + b->radius ? SAY_OVERLAP : SAY_APART, PAIR(a, b), distance, a->radius + b->radius
    if (distance > a->radius + b->radius || distance == 0)
        return;
    double nx = (b->x - a->x) / distance;
    double ny = (b->y - a->y) / distance;
    //< SAY_NORMAL, PAIR(a, b), nx, ny
    double approach = (a->vx - b->vx) * nx + (a->vy - b->vy) * ny;
    //> approach > 0 ? SAY_APPROACHING : SAY_PARTING, ARROWS(a, b), approach
    if (approach <= 0) /* already parting: the cure for sticking */
        return;
    double impulse =
        (1 + restitution) * approach / (1 / a->mass + 1 / b->mass);
    //< SAY_IMPULSE, ARROWS(a, b), impulse
    a->vx -= impulse * nx / a->mass;
    a->vy -= impulse * ny / a->mass;
    //< SAY_LOSES, ARROWS(a, a), a->vx, a->vy
    b->vx += impulse * nx / b->mass;
    b->vy += impulse * ny / b->mass;
    //< SAY_GAINS, ARROWS(b, b), b->vx, b->vy
}
