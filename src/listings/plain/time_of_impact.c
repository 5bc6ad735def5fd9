/* The time of impact of two balls in straight flight, or INFINITY if
 * they never meet. They touch when |d + v t| is the sum of the radii,
 * which is a quadratic in t. */
#include <math.h>

typedef struct {
    double x, y, vx, vy, radius;
} Ball;

double time_of_impact(Ball p, Ball q) {
    double dx = q.x - p.x;
    double dy = q.y - p.y;
    //< SAY_LINE, PAIR(&p, &q), dx, dy
    double vx = q.vx - p.vx;
    double vy = q.vy - p.vy;
    //< SAY_RELATIVE, ARROWS(&p, &q), vx, vy
    double radii = p.radius + q.radius;

    double a = vx * vx + vy * vy;
    double b = dx * vx + dy * vy;
    double c = dx * dx + dy * dy - radii * radii;
    //< SAY_QUADRATIC, path(p, q), a, b, c
    //> b < 0 ? SAY_APPROACHING : SAY_NEVER, ARROWS(&p, &q), b
    if (b >= 0) /* they are parting */
        return INFINITY;
    double discriminant = b * b - a * c;
    //> discriminant > 0 ? SAY_TWO_ROOTS : SAY_NO_ROOT, path(p, q), discriminant
    if (discriminant <= 0) /* they pass each other by */
        return INFINITY;
    double time = (-b - sqrt(discriminant)) / a;
    //< SAY_FIRST_ROOT, meeting(p, q, time), time
    return fmax(time, 0);
}
