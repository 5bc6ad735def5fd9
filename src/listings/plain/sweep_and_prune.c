/* Sweep and prune: go from left to right, and test each ball only
 * against the active ones, whose right edge has not yet been passed. */
#include <math.h>
#include <stdlib.h>

typedef struct {
    double x, y, radius;
} Ball;

static int by_left_edge(const void *first, const void *second) {
    const Ball *a = first;
    const Ball *b = second;
    return (a->x - a->radius > b->x - b->radius) -
           (a->x - a->radius < b->x - b->radius);
}

/* Sorts the balls, and counts the pairs that overlap. `active` has room
 * for `count`. */
int sweep_and_prune(Ball *balls, int count, Ball *active) {
    qsort(balls, (size_t)count, sizeof *balls, by_left_edge);
    //< SAY_SORTED, sweep(balls, count, NULL, active, 0, NULL), count
    int pairs = 0;
    int active_count = 0;
    for (Ball *ball = balls; ball < balls + count; ball++) {
        for (int i = active_count - 1; i >= 0; i--) {
            Ball *other = &active[i];
            if (other->x + other->radius < ball->x - ball->radius) {
                //> SAY_PRUNED, sweep(balls, count, ball, active, active_count, other), other->x + other->radius, ball->x - ball->radius
                *other = active[--active_count];
                continue;
            }
            double distance =
                hypot(ball->x - other->x, ball->y - other->y);
            //> distance < ball->radius + other->radius ? SAY_OVERLAP : SAY_APART, sweep(balls, count, ball, active, active_count, other), distance
            if (distance < ball->radius + other->radius)
                pairs++;
        }
        active[active_count++] = *ball;
        //< SAY_ACTIVE, sweep(balls, count, ball, active, active_count, NULL), active_count
    }
    //> SAY_PAIRS, (void)0, pairs
    return pairs;
}
