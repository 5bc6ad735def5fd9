#include "listings/tracing.h"

static void side(double from_x, double from_y, double to_x, double to_y) {
    mark_line(carom_xy(from_x, from_y), carom_xy(to_x, to_y));
}

#define SAY_DX _("How far apart the centres are along x.")
#define SAY_DY _("And along y. The two make a right triangle.")
#define SAY_DISTANCE _("Its long side is the distance between the centres.")

#include "traced/circles.inc"

void explain_circles(Trace *trace, carom_circle a, carom_circle b) {
    begin_trace(trace, &circles_listing);
    circles_hit((Circle){a.center.x, a.center.y, a.radius}, (Circle){b.center.x, b.center.y, b.radius});
}
