/* The time of impact of two balls in straight flight, or INFINITY if they never meet.
 * They touch when |d + v t| is the sum of the radii, which is a quadratic in t. */
#include <math.h>

typedef struct {
    double x, y, vx, vy, radius;
} Ball;

double time_of_impact(Ball p, Ball q) {
    double dx = q.x - p.x;
    double dy = q.y - p.y;
    double vx = q.vx - p.vx;
    double vy = q.vy - p.vy;
    double radii = p.radius + q.radius;

    double a = vx * vx + vy * vy;
    double b = dx * vx + dy * vy;
    double c = dx * dx + dy * dy - radii * radii;
    if (b >= 0) /* they are parting */
        return INFINITY;
    double discriminant = b * b - a * c;
    if (discriminant <= 0) /* they pass each other by */
        return INFINITY;
    return fmax((-b - sqrt(discriminant)) / a, 0);
}
