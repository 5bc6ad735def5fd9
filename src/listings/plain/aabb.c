/* The AABB test: do two axis-aligned bounding boxes hit? y points down.
 */
#include <stdbool.h>

typedef struct {
    double left, top, right, bottom;
} Box;

/* One gap is enough to part them. Boxes that only touch count as a hit.
 */
bool boxes_hit(Box a, Box b) {
    //> gap_or_not(a.left > b.right), edges(0, a.left, b.right), a.left, b.right
    if (a.left > b.right)
        return false;
    //> gap_or_not(b.left > a.right), edges(0, b.left, a.right), b.left, a.right
    if (b.left > a.right)
        return false;
    //> gap_or_not(a.top > b.bottom), edges(1, a.top, b.bottom), a.top, b.bottom
    if (a.top > b.bottom)
        return false;
    //> gap_or_not(b.top > a.bottom), edges(1, b.top, a.bottom), b.top, a.bottom
    if (b.top > a.bottom)
        return false;
    //> SAY_NO_GAP, shared(a, b), true
    return true;
}
