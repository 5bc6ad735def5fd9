/* The AABB test: do two axis-aligned bounding boxes hit? y points down. */
#include <stdbool.h>

typedef struct {
    double left, top, right, bottom;
} Box;

/* One gap is enough to part them. Boxes that only touch count as a hit. */
bool boxes_hit(Box a, Box b) {
    if (a.left > b.right)
        return false;
    if (b.left > a.right)
        return false;
    if (a.top > b.bottom)
        return false;
    if (b.top > a.bottom)
        return false;
    return true;
}
