/* The bounce that everyone writes first. If one step back does not end an overlap,
 * the two turn round again, and again: they are stuck. */
#include <math.h>

typedef struct {
    double x, y, vx, vy, radius;
} Ball;

void reverse_overlapping(Ball *balls, int count) {
    for (Ball *a = balls; a < balls + count; a++) {
        for (Ball *b = a + 1; b < balls + count; b++) {
            double distance = hypot(b->x - a->x, b->y - a->y);
            if (distance >= a->radius + b->radius)
                continue;
            a->vx = -a->vx;
            a->vy = -a->vy;
            b->vx = -b->vx;
            b->vy = -b->vy;
        }
    }
}
