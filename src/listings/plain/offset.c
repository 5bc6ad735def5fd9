/* The usual patch for sticking: turn round, and jump 5. That often
 * frees the two, and sometimes throws them into a third ball or deeper
 * into each other. */
#include <math.h>

typedef struct {
    double x, y, vx, vy, radius;
} Ball;

static void turn_and_jump(Ball *ball) {
    ball->vx = -ball->vx;
    ball->vy = -ball->vy;
    //< SAY_TURNED, ARROWS(ball, ball), ball->vx, ball->vy
    ball->x += ball->vx > 0 ? 5 : -5;
    ball->y += ball->vy > 0 ? 5 : -5;
    //< SAY_JUMPED, ARROWS(ball, ball), ball->x, ball->y
}

void offset_overlapping(Ball *balls, int count) {
    for (Ball *a = balls; a < balls + count; a++) {
        for (Ball *b = a + 1; b < balls + count; b++) {
            double distance = hypot(b->x - a->x, b->y - a->y);
            //> distance < a->radius + b->radius ? SAY_OVERLAP : SAY_APART, PAIR(a, b), distance, a->radius + b->radius
            if (distance >= a->radius + b->radius)
                continue;
            turn_and_jump(a);
            turn_and_jump(b);
        }
    }
}
