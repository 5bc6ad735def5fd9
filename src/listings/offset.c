#include "listings/tracing.h"

#define SAY_JUMPED _("It jumps 5 along each axis, in the hope of getting clear.")

#include "traced/offset.inc"

void explain_offset(Trace *trace, const carom_ball *balls, int count) {
    Ball own[DOZEN];
    for (int i = 0; i < count; i++)
        own[i] = (Ball){MOTION_OF(balls[i])};
    begin_trace(trace, &offset_listing);
    offset_overlapping(own, count);
}
