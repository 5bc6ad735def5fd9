#include "listings/tracing.h"

#include "traced/bounce.inc"

void explain_bounce(Trace *trace, const carom_ball pair[2], double restitution) {
    begin_trace(trace, &bounce_listing);
    bounce(&(Ball){MOTION_OF(pair[0]), pair[0].mass}, &(Ball){MOTION_OF(pair[1]), pair[1].mass}, restitution);
}
