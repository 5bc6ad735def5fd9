/* By conservative advancement: see time_to_look_again. */
#include "impact.h"

#include "../bounce.h"
#include "../time_of_impact.h"

/* The share of its radius that a ball goes into what is not solid before the next look. */
#define PASSING_STEP (1.0 / 128)

static double time_of_obstacle(const carom_world *world, const carom_ball *start,
                               const carom_support_force *force, bool collapsed, int32_t wall, double from) {
    double radius = felt_radius(world, start);
    double pull = carom_length(force->acceleration);
    carom_allowance allowed = {.near = world_tolerance(world) / 16, .sink = wall_sink(world, start)};
    double time = from;
    for (int i = 0; i < MOST_LOOKS && time <= world->seconds; i++) {
        carom_ball ball = *start;
        fly(&ball, force->acceleration, time - from);
        carom_obstacle_contact c = carom_meet_obstacle(world, &ball, wall, time, allowed.near);
        carom_vector relative = carom_subtract(ball.velocity, c.velocity);
        double left = world->seconds - time;
        double fastest = carom_length(relative) + pull * left;
        carom_approach approach = approach_along(c.normal, c.gap, relative, force->acceleration, c.distance);
        approach.across = c.round ? approach.across : 0;
        if (c.spin != 0) {
            /* As seen from the part: gravity, and the Coriolis and centrifugal accelerations. */
            fastest += fabs(c.spin) * c.arm;
            approach.most_pull =
                pull + fabs(c.spin) * (2 * fastest + 3 * fabs(c.spin) * (c.arm + fastest * left));
        }
        allowed.rounding = ROUNDING * fastest;
        allowed.threshold = collapsed ? INFINITY : threshold_at_wall(world, start, force, c.normal);
        double wait = c.solid ? time_to_look_again(approach, allowed, left)
                              : greater(-c.gap, PASSING_STEP * radius) / (fastest + NO_LENGTH);
        if (c.solid && time + wait == time)
            return time;
        time += greater(wait, ROUNDING * world->seconds);
    }
    return time;
}

bool carom_next_obstacle(carom_world *world, const carom_ball *ball, const carom_support_force *force,
                         bool collapsed, double from, carom_impact *first) {
    double left = world->seconds - from;
    double travel = (carom_length(ball->velocity) + carom_length(force->acceleration) * left) * left;
    carom_near_obstacles near;
    bool listed = carom_find_obstacles(world, ball, travel, &near);
    *first = (carom_impact){INFINITY, 0, near.count > 0};
    for (size_t i = 0; i < near.count; i++) {
        double met = time_of_obstacle(world, ball, force, collapsed, near.walls[i], from);
        if (met <= world->seconds && met < first->time)
            *first = (carom_impact){met, near.walls[i], true};
    }
    return listed;
}
