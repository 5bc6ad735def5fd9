/* The circle test, which is Pythagoras. */
#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y, radius;
} Circle;

bool circles_hit(Circle a, Circle b) {
    double dx = b.x - a.x;
    //< SAY_DX, side(a.x, a.y, b.x, a.y), dx
    double dy = b.y - a.y;
    //< SAY_DY, side(b.x, a.y, b.x, b.y), dy
    double distance = sqrt(dx * dx + dy * dy);
    //< SAY_DISTANCE, side(a.x, a.y, b.x, b.y), distance
    //> distance < a.radius + b.radius ? SAY_OVERLAP : SAY_APART, side(a.x, a.y, b.x, b.y), distance, a.radius + b.radius
    return distance < a.radius + b.radius;
}
