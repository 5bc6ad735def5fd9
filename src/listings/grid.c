/* A uniform grid. Its cells are at least as wide as the largest ball, so a ball can touch
 * only those in its own cell and the eight around it. */
#include <math.h>
#include <stddef.h>

enum { CELLS = 64 }; /* on a side */

typedef struct Ball {
    double x, y, radius;
    struct Ball *next; /* in its cell's list */
} Ball;

/* Counts the pairs that overlap. */
int grid_pairs(Ball *balls, int count, double cell_size) {
    Ball *lists[CELLS + 2][CELLS + 2] = {{NULL}}; /* with a rim of empty cells */
    int pairs = 0;
    for (Ball *ball = balls; ball < balls + count; ball++) {
        int column = 1 + (int)fmin(fmax(ball->x / cell_size, 0), CELLS - 1);
        int row = 1 + (int)fmin(fmax(ball->y / cell_size, 0), CELLS - 1);
        for (int y = row - 1; y <= row + 1; y++)
            for (int x = column - 1; x <= column + 1; x++)
                for (const Ball *other = lists[y][x]; other; other = other->next)
                    if (hypot(ball->x - other->x, ball->y - other->y) < ball->radius + other->radius)
                        pairs++;
        ball->next = lists[row][column];
        lists[row][column] = ball;
    }
    return pairs;
}
