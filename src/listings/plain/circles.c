/* The circle test, which is Pythagoras. */
#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y, radius;
} Circle;

bool circles_hit(Circle a, Circle b) {
    double dx = b.x - a.x;
    //< T_CODE_DX, side(a.x, a.y, b.x, a.y), dx
    double dy = b.y - a.y;
    //< T_CODE_DY, side(b.x, a.y, b.x, b.y), dy
    double distance = sqrt(dx * dx + dy * dy);
    //< T_CODE_DISTANCE, side(a.x, a.y, b.x, b.y), distance
    //> distance < a.radius + b.radius ? T_CODE_OVERLAP : T_CODE_APART, side(a.x, a.y, b.x, b.y), distance, a.radius + b.radius
    return distance < a.radius + b.radius;
}
