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

static void spare(Simulation *simulation, size_t a, size_t b) {
    carom_pair *pairs = realloc(simulation->spared_pairs, (simulation->spared + 1) * sizeof *pairs);
    if (!pairs)
        return;
    simulation->spared_pairs = pairs;
    pairs[simulation->spared++] = (carom_pair){(int32_t)a, (int32_t)b};
    turn_round(simulation->world, a);
    turn_round(simulation->world, b);
}

/* Whether a pair is parting depends on the turns before it, so copies of the balls go through the cured
 * listing. */
void apply_cure(Simulation *simulation) {
    const carom_world *world = simulation->world;
    size_t count = carom_world_ball_count(world);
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
            if (approach(&own[a], &own[b]) <= 0)
                spare(simulation, a, b);
            own[a] = pair[0];
            own[b] = pair[1];
        }
    }
    free(own);
}
