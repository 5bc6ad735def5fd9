/* The circle test, which is Pythagoras. */
#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y, radius;
} Circle;

bool circles_hit(Circle a, Circle b) {
    double dx = b.x - a.x;
    double dy = b.y - a.y;
    double distance = sqrt(dx * dx + dy * dy);
    return distance < a.radius + b.radius;
}
