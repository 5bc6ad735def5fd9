/* When a ball meets an obstacle, by conservative advancement. A convex part lies wholly beyond the line
 * through its nearest point, so the ball cannot meet it before it meets that line. Going that far, over and
 * over, closes in on the moment from below; on a flat face it takes one go. */
#include "../bounce.h"
#include "obstacles.h"
#include "../events/time_of_impact.h"

static double time_of_obstacle(const carom_world *world, const carom_ball *start, carom_vector acceleration,
                               double creep, int32_t wall, double from, double until) {
    double near = world_tolerance(world) / 16;
    double radius = felt_radius(world, start);
    double time = from;
    for (int i = 0; i < MOST_ADVANCES && time <= until; i++) {
        carom_ball ball = *start;
        fly(&ball, acceleration, time - from);
        carom_obstacle_contact c = carom_meet_obstacle(world, &ball, wall, time, near);
        carom_vector relative = carom_subtract(ball.velocity, c.velocity);
        double speed = carom_dot(relative, c.normal);
        double pull = carom_dot(acceleration, c.normal);
        double left = until - time;
        double fastest = carom_length(relative) + carom_length(acceleration) * left;
        if (c.gap <= near && c.solid && (speed > creep + ROUNDING * fastest || (pull > 0 && speed >= 0)))
            return time;
        if (c.spin !=
            0) { /* as seen from the part, at most: gravity, and the Coriolis and centrifugal accelerations */
            fastest += fabs(c.spin) * c.arm;
            pull = carom_length(acceleration) +
                   fabs(c.spin) * (2 * fastest + 3 * fabs(c.spin) * (c.arm + fastest * left));
        }
        double wait = 0;
        if (c.gap > near)
            wait = time_of_impact_on_line(c.gap, speed, pull);
        else if (!c.solid) /* it passes in, and cannot be out again before this */
            wait = greater(-c.gap, PASSING_STEP * radius) / (fastest + NO_LENGTH);
        else /* they touch, and a turning part may come a slop nearer before the next look */
            wait = time_of_impact_on_line(c.spin != 0 ? RESTING_SLOP * radius : 0, lesser(speed, 0), pull);
        if (time + wait == time && c.solid && speed > 0)
            return time;
        time += greater(wait, ROUNDING * until);
    }
    return time;
}

bool carom_next_obstacle(carom_world *world, const carom_ball *ball, carom_vector acceleration, double creep,
                         double *time, int32_t *wall) {
    double from = *time;
    double until = world->obstacles.seconds;
    double travel =
        (carom_length(ball->velocity) + carom_length(acceleration) * (until - from)) * (until - from);
    carom_near_obstacles near;
    *time = INFINITY;
    *wall = 0;
    if (!carom_find_obstacles(world, ball, travel, &near))
        return false;
    for (size_t i = 0; i < near.count; i++) {
        double met = time_of_obstacle(world, ball, acceleration, creep, near.walls[i], from, until);
        if (met <= until && met < *time) {
            *time = met;
            *wall = near.walls[i];
        }
    }
    return true;
}
