#include "listings/tracing.h"

#include <stdlib.h>

#define SAY_PARTING_UNCURED                                                                                  \
    _("They are already parting, but are about to be turned back into each other. That is why they stick.")

#include "traced/reverse.inc"

void explain_reverse(Trace *trace, const carom_ball *balls, int count, bool cure) {
    Ball own[DOZEN];
    for (int i = 0; i < count; i++)
        own[i] = (Ball){MOTION_OF(balls[i])};
    begin_trace(trace, &reverse_listing);
    reverse_overlapping(own, count, cure);
}

static void turn_round(carom_world *world, size_t index) {
    carom_ball ball = carom_world_balls(world)[index];
    ball.velocity = carom_scale(ball.velocity, -1);
    carom_world_set_ball(world, index, ball);
}

/* Turning round twice changes nothing, so a pair that is turned here is left as it was by the library's step.
 * The copies go through that step as the cured listing makes it, since each turn bears on the pairs after it.
 */
size_t apply_cure(carom_world *world) {
    size_t count = carom_world_ball_count(world);
    size_t spared = 0;
    Ball *own = malloc((count + 1) * sizeof *own);
    for (size_t i = 0; own && i < count; i++)
        own[i] = (Ball){MOTION_OF(carom_world_balls(world)[i])};
    tracing = NULL;
    for (size_t a = 0; own && a < count; a++) {
        for (size_t b = a + 1; b < count; b++) {
            if (carom_circles_relation(CIRCLE(&own[a]), CIRCLE(&own[b])) != CAROM_OVERLAPPING)
                continue;
            Ball pair[] = {own[a], own[b]};
            reverse_overlapping(pair, 2, true);
            if (approach(&own[a], &own[b]) <= 0) {
                turn_round(world, a);
                turn_round(world, b);
                spared++;
            }
            own[a] = pair[0];
            own[b] = pair[1];
        }
    }
    free(own);
    return spared;
}
