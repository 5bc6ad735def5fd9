/* A uniform grid. Its cells are at least as wide as the largest ball,
 * so a ball can touch only those in its own cell and the eight around
 * it. */
#include <math.h>
#include <stddef.h>

enum { CELLS = 64 }; /* on a side */

typedef struct Ball {
    double x, y, radius;
    struct Ball *next; /* in its cell's list */
} Ball;

/* Counts the pairs that overlap. */
int grid_pairs(Ball *balls, int count, double cell_size) {
    Ball *lists[CELLS + 2][CELLS + 2] = {{NULL}}; /* with a rim */
    int pairs = 0;
    for (Ball *ball = balls; ball < balls + count; ball++) {
        int column =
            1 + (int)fmin(fmax(ball->x / cell_size, 0), CELLS - 1);
        int row =
            1 + (int)fmin(fmax(ball->y / cell_size, 0), CELLS - 1);
        //< SAY_CELL, cells(lists, balls, cell_size, ball, NULL), column, row
        for (int near = 0; near < 9; near++) {
            Ball *other =
                lists[row - 1 + near / 3][column - 1 + near % 3];
            for (; other; other = other->next) {
                double distance =
                    hypot(ball->x - other->x, ball->y - other->y);
                //> distance < ball->radius + other->radius ? SAY_OVERLAP : SAY_APART, cells(lists, balls, cell_size, ball, other), distance
                if (distance < ball->radius + other->radius)
                    pairs++;
            }
        }
        ball->next = lists[row][column];
        lists[row][column] = ball;
        //< SAY_FILED, cells(lists, balls, cell_size, ball, NULL), column, row
    }
    //> SAY_PAIRS, (void)0, pairs
    return pairs;
}
