#include "listings/tracing.h"

#define SAY_NORMAL _("The normal is the line of centres, made 1 long. The push acts along it.")
#define SAY_IMPULSE _("The impulse is the momentum that turns their approach into a parting.")
#define SAY_LOSES _("The first ball loses that momentum.")
#define SAY_GAINS _("The second gains the same, so the total is kept.")

#include "traced/bounce.inc"

void explain_bounce(Trace *trace, const carom_ball pair[2], double restitution) {
    begin_trace(trace, &bounce_listing);
    bounce(&(Ball){MOTION_OF(pair[0]), pair[0].mass}, &(Ball){MOTION_OF(pair[1]), pair[1].mass}, restitution);
}
