/* The loop over all pairs. The inner loop starts after i, so that no
 * circle meets itself and no pair is met twice. */
#include <math.h>

typedef struct {
    double x, y, radius;
} Circle;

int count_pairs(const Circle *circles, int count) {
    int pairs = 0;
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            Circle a = circles[i];
            Circle b = circles[j];
            double distance = hypot(b.x - a.x, b.y - a.y);
            //> distance < a.radius + b.radius ? SAY_OVERLAP : SAY_APART, PAIR(&a, &b), i, j, distance
            if (distance < a.radius + b.radius)
                pairs++;
        }
    }
    //> SAY_ALL_PAIRS, (void)0, pairs
    return pairs;
}
