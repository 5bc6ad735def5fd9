#include "listings/tracing.h"

#define reach(c, x, y)                                                                                       \
    (mark_line(CIRCLE(&(c)).center, carom_xy(x, y)), draw_dot(tracing->drawing, carom_xy(x, y), COLOR_AMBER))

#define SAY_NEAREST_POINT _("The centre, held within the box on each axis, is the nearest point of the box.")
#define SAY_POINT_INSIDE _("That point is closer than the radius, so they hit.")
#define SAY_POINT_OUTSIDE _("Even that point is farther than the radius, so there is no hit.")

#include "traced/circle_box.inc"

void explain_circle_box(Trace *trace, carom_circle circle, carom_box box) {
    begin_trace(trace, &circle_box_listing);
    draw_circle(trace->drawing, circle, tinted(COLOR_BLUE));
    draw_box(trace->drawing, box, tinted(COLOR_PINK));
    circle_hits_box((Circle){circle.center.x, circle.center.y, circle.radius},
                    (Box){box.min.x, box.min.y, box.max.x, box.max.y});
}
