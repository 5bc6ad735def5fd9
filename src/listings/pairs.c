#include "listings/tracing.h"

#define SAY_ALL_PAIRS _("Every pair has been tested once. Twice the circles would take four times the tests.")

#include "traced/pairs.inc"

void explain_pairs(Trace *trace, const carom_ball *balls, int count) {
    Circle own[DOZEN];
    for (int i = 0; i < count; i++)
        own[i] = (Circle){balls[i].position.x, balls[i].position.y, balls[i].radius};
    begin_trace(trace, &pairs_listing);
    count_pairs(own, count);
}
