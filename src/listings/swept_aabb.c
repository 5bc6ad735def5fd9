/* A swept box: how much of its move can a box make before it hits one that stands still?
 * They overlap only while they overlap on both axes at once. */
#include <math.h>

typedef struct {
    double min[2], max[2]; /* x, and then y */
} Box;

/* From 0 to 1, where 1 is the whole move. */
double swept_aabb(Box box, const double move[2], Box wall) {
    double last_entry = 0;
    double first_exit = 1;
    for (int axis = 0; axis < 2; axis++) {
        double near = wall.min[axis] - box.max[axis];
        double far = wall.max[axis] - box.min[axis];
        if (move[axis] == 0) {
            if (near >= 0 || far <= 0) /* it is beside the wall, and stays there */
                return 1;
            continue;
        }
        double entry = fmin(near / move[axis], far / move[axis]);
        double leave = fmax(near / move[axis], far / move[axis]);
        last_entry = fmax(last_entry, entry);
        first_exit = fmin(first_exit, leave);
    }
    return last_entry < first_exit ? last_entry : 1;
}
