#include "listings/tracing.h"

/* As p sees it, q is a point that flies toward a circle of both their radii. */
static void relative_path(carom_circle p, carom_circle q, carom_vector velocity) {
    double far = carom_length(carom_subtract(q.center, p.center)) + p.radius + q.radius;
    draw_circle(tracing->drawing, (carom_circle){p.center, p.radius + q.radius}, outline(COLOR_AMBER));
    draw_arrow(tracing->drawing, q.center,
               carom_add_scaled(q.center, velocity, far / fmax(carom_length(velocity), 1e-9)), COLOR_AMBER);
}

#define path(p, q) relative_path(CIRCLE(&(p)), CIRCLE(&(q)), carom_xy((q).vx - (p).vx, (q).vy - (p).vy))
#define LATER(ball, time)                                                                                    \
    ((carom_circle){{(ball).x + (ball).vx * (time), (ball).y + (ball).vy * (time)}, (ball).radius})
#define meeting(p, q, time) mark_pair(LATER(p, time), LATER(q, time))

#define SAY_LINE _("Where the second ball is, as seen from the first.")
#define SAY_RELATIVE _("And how it moves, as seen from the first.")
#define SAY_QUADRATIC _("They touch when its centre reaches this circle, which gives a quadratic in time.")
#define SAY_NEVER _("They are not approaching, so they never meet.")
#define SAY_TWO_ROOTS _("The path crosses the circle, so there are two roots.")
#define SAY_NO_ROOT _("The path misses the circle, so they never meet.")
#define SAY_FIRST_ROOT _("The earlier root is the time of impact, in seconds.")

#include "traced/time_of_impact.inc"

void explain_time_of_impact(Trace *trace, const carom_ball pair[2]) {
    begin_trace(trace, &time_of_impact_listing);
    time_of_impact((Ball){MOTION_OF(pair[0])}, (Ball){MOTION_OF(pair[1])});
}
