/* A circle against a box: find the point of the box that is nearest
 * the centre, and see whether that is inside the circle. */
#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y, radius;
} Circle;

typedef struct {
    double left, top, right, bottom;
} Box;

bool circle_hits_box(Circle c, Box b) {
    double x = fmin(fmax(c.x, b.left), b.right);
    double y = fmin(fmax(c.y, b.top), b.bottom);
    //< SAY_NEAREST_POINT, reach(c, x, y), x, y
    double distance = hypot(c.x - x, c.y - y);
    //> distance < c.radius ? SAY_POINT_INSIDE : SAY_POINT_OUTSIDE, reach(c, x, y), distance, c.radius
    return distance < c.radius;
}
