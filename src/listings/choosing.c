/* The list of listings, and which of them a scene of balls is shown, on which balls. */
#include "listings/tracing.h"

const Listing *const listings[] = {&aabb_listing,
                                   &circles_listing,
                                   &circle_box_listing,
                                   &pairs_listing,
                                   &reverse_listing,
                                   &offset_listing,
                                   &bounce_listing,
                                   &time_of_impact_listing,
                                   &swept_aabb_listing,
                                   &separating_axis_listing,
                                   &sweep_and_prune_listing,
                                   &grid_listing,
                                   NULL};

/* The dozen balls nearest a place, in their own order. */
static int gather(const Scene *scene, carom_vector at, carom_ball dozen[DOZEN]) {
    double distances[DOZEN];
    int count = 0;
    for (size_t i = 0; i < ball_count(scene); i++) {
        double distance = carom_length(carom_subtract(scene_balls(scene)[i].position, at));
        int farthest = 0;
        for (int k = 1; k < count; k++)
            farthest = distances[k] > distances[farthest] ? k : farthest;
        if (count == DOZEN && distance >= distances[farthest])
            continue;
        for (int k = farthest; count == DOZEN && k + 1 < DOZEN; k++) {
            dozen[k] = dozen[k + 1];
            distances[k] = distances[k + 1];
        }
        count += count < DOZEN;
        dozen[count - 1] = scene_balls(scene)[i];
        distances[count - 1] = distance;
    }
    return count;
}

/* Of the first few hundred balls. */
static void closest_pair(const Scene *scene, carom_ball pair[2]) {
    const carom_ball *balls = scene_balls(scene);
    double least = INFINITY;
    pair[0] = balls[0];
    pair[1] = balls[1];
    for (size_t b = 1; b < ball_count(scene) && b < 300; b++)
        for (size_t a = 0; a < b; a++) {
            double gap = carom_length(carom_subtract(balls[a].position, balls[b].position)) -
                         balls[a].radius - balls[b].radius;
            if (gap < least) {
                least = gap;
                pair[0] = balls[a];
                pair[1] = balls[b];
            }
        }
}

/* A collision on show is at the instant of touching. A test for overlap gets the two a hair closer, and the
 * time of impact gets them a step earlier. */
void explain_rule(const Scene *scene, Trace *trace) {
    const Field *cure = setting_named(scene->type, "cure");
    carom_ball balls[DOZEN];
    carom_ball pair[2];
    if (ball_count(scene) < 2)
        return;
    trace->variant_count = 4;
    carom_rule rule = rule_of_pane((pane_of_rule(balls_of(scene)->rule) + trace->variant) % 4);
    closest_pair(scene, pair);
    trace->is_step = scene->type->compares && rule_is_classic(scene) && trace->variant == 0;
    trace->idle = carom_circles_relation(ball_circle(pair[0]), ball_circle(pair[1])) != CAROM_OVERLAPPING;
    int count = gather(scene, pair[0].position, balls);
    for (int i = 0; trace->meeting && i < 2; i++) {
        pair[i] = trace->meeting[i];
        pair[i].position = rule == CAROM_RULE_EXACT
                               ? carom_add_scaled(pair[i].position, pair[i].velocity, -STEP_SECONDS)
                               : lerp(pair[i].position, trace->meeting[1 - i].position, 2e-3);
        balls[i] = pair[i];
        count = 2;
    }
    if (rule == CAROM_RULE_REVERSE)
        explain_reverse(trace, balls, count, cure && field_value(cure, scene) != 0);
    else if (rule == CAROM_RULE_OFFSET)
        explain_offset(trace, balls, count);
    else if (rule == CAROM_RULE_IMPULSE)
        explain_bounce(trace, pair, balls_of(scene)->restitution);
    else
        explain_time_of_impact(trace, pair);
}

void explain_broad_phase(const Scene *scene, Trace *trace) {
    carom_ball balls[DOZEN];
    int count = gather(scene, box_center(scene_field(scene)), balls);
    if (count == 0)
        return;
    dim_drawing(trace->drawing);
    trace->focus = (carom_box){balls[0].position, balls[0].position};
    for (int i = 0; i < count; i++) {
        carom_circle circle = ball_circle(balls[i]);
        trace->focus = box_around(trace->focus, carom_circle_bounds(circle));
        draw_circle(trace->drawing, circle, tinted(COLOR_BLUE));
    }
    static void (*const phases[])(Trace *, const carom_ball *, int) = {explain_pairs, explain_sweep_and_prune,
                                                                       explain_grid};
    trace->variant_count = COUNT_OF(phases);
    int own = (int)balls_of(scene)->broad_phase - CAROM_BROAD_PHASE_PAIRS;
    phases[(trace->variant + own) % COUNT_OF(phases)](trace, balls, count);
}
