/* A swept box: how much of its move can a box make before it hits one
 * that stands still? They overlap only while they overlap on both axes
 * at once. */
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
        //< SAY_NEAR_FAR, band(wall, axis), axis, near, far
        if (move[axis] == 0) {
            //> near >= 0 || far <= 0 ? SAY_BESIDE : SAY_IN_LINE, band(wall, axis), near, far
            if (near >= 0 || far <= 0) /* beside it for good */
                return 1;
            continue;
        }
        double entry = fmin(near / move[axis], far / move[axis]);
        double leave = fmax(near / move[axis], far / move[axis]);
        //< SAY_ENTRY_EXIT, ghosts(box, move, entry, leave), entry, leave
        last_entry = fmax(last_entry, entry);
        first_exit = fmin(first_exit, leave);
        //< SAY_BOTH_AXES, ghosts(box, move, last_entry, first_exit), last_entry, first_exit
    }
    //> last_entry < first_exit ? SAY_STOPS : SAY_WHOLE_MOVE, ghosts(box, move, last_entry < first_exit ? last_entry : 1, NAN), last_entry, first_exit
    return last_entry < first_exit ? last_entry : 1;
}
