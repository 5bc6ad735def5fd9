/* Sweep and prune: go from left to right, and test each ball only against the active
 * ones, whose right edge has not yet been passed. */
#include <math.h>
#include <stdlib.h>

typedef struct {
    double x, y, radius;
} Ball;

static int by_left_edge(const void *first, const void *second) {
    const Ball *a = first;
    const Ball *b = second;
    return (a->x - a->radius > b->x - b->radius) - (a->x - a->radius < b->x - b->radius);
}

/* Sorts the balls, and counts the pairs that overlap. `active` has room for `count`. */
int sweep_and_prune(Ball *balls, int count, Ball *active) {
    qsort(balls, (size_t)count, sizeof *balls, by_left_edge);
    int pairs = 0;
    int active_count = 0;
    for (Ball *ball = balls; ball < balls + count; ball++) {
        for (int i = active_count - 1; i >= 0; i--) {
            if (active[i].x + active[i].radius < ball->x - ball->radius)
                active[i] = active[--active_count];
            else if (hypot(ball->x - active[i].x, ball->y - active[i].y) < ball->radius + active[i].radius)
                pairs++;
        }
        active[active_count++] = *ball;
    }
    return pairs;
}
