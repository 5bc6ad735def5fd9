#include "code/lessons/tracing.h"

#include <stdlib.h>

#include "traced/reverse.inc"

void explain_reverse(Trace *trace, const carom_ball *balls, int count, bool cure) {
    Ball own[DOZEN];
    for (int i = 0; i < count; i++)
        own[i] = (Ball){MOTION_OF(balls[i])};
    begin_trace(trace, &reverse_listing);
    reverse_overlapping(own, count, cure);
}

/* Turning round twice changes nothing, so the second run cancels the library's. */
void apply_cure(carom_world *world) {
    size_t count = carom_world_ball_count(world);
    Ball *own = malloc((count + 1) * sizeof *own);
    if (!own)
        return;
    for (size_t i = 0; i < count; i++)
        own[i] = (Ball){MOTION_OF(carom_world_balls(world)[i])};
    tracing = NULL;
    reverse_overlapping(own, (int)count, true);
    reverse_overlapping(own, (int)count, false);
    for (size_t i = 0; i < count; i++) {
        carom_ball ball = carom_world_balls(world)[i];
        ball.velocity = carom_xy(own[i].vx, own[i].vy);
        carom_world_set_ball(world, i, ball);
    }
    free(own);
}
