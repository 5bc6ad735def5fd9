/* The bounce that everyone writes first. If one step back does not end
 * an overlap, the two turn round again, and again: they are stuck. */
#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y, vx, vy, radius;
} Ball;

static double approach(const Ball *a, const Ball *b) {
    return (a->vx - b->vx) * (b->x - a->x) +
           (a->vy - b->vy) * (b->y - a->y);
}

void reverse_overlapping(Ball *balls, int count, bool cure) {
    for (Ball *a = balls; a < balls + count; a++) {
        for (Ball *b = a + 1; b < balls + count; b++) {
            double distance = hypot(b->x - a->x, b->y - a->y);
            //> distance < a->radius + b->radius ? SAY_OVERLAP : SAY_APART, PAIR(a, b), distance, a->radius + b->radius
            if (distance >= a->radius + b->radius)
                continue;
            //> approach(a, b) > 0 ? SAY_APPROACHING : cure ? SAY_PARTING : SAY_PARTING_UNCURED, ARROWS(a, b), cure, approach(a, b)
            if (cure && approach(a, b) <= 0) /* the cure */
                continue;
            a->vx = -a->vx;
            a->vy = -a->vy;
            //< SAY_TURNED, ARROWS(a, a), a->vx, a->vy
            b->vx = -b->vx;
            b->vy = -b->vy;
            //< SAY_TURNED, ARROWS(b, b), b->vx, b->vy
        }
    }
}
