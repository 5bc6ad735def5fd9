/* The time of impact: when will they meet? Each function returns seconds from now, or INFINITY for never.
 *
 * Two things that already touch or overlap collide at once if they are closing faster than `creep`, and
 * are otherwise left alone. That is what keeps rounding from ever building up into a real overlap
 * (Bannerman and others, arXiv:1211.6718). */
#ifndef CAROM_WORLD_EVENTS_TIME_OF_IMPACT_H
#define CAROM_WORLD_EVENTS_TIME_OF_IMPACT_H

#include "../../base/numbers.h"

/* Along one line: the first time that gap - speed * t - pull * t * t / 2 comes down to 0. */
static inline double time_of_impact_on_line(double gap, double speed, double pull) {
    gap = greater(gap, 0);
    double squared = speed * speed + 2 * pull * gap; /* the speed on arrival */
    if (squared < 0 || (speed <= 0 && pull <= 0))
        return INFINITY;
    /* Of the two forms of the root, take the one that does not subtract nearly equal numbers. */
    return speed > 0 ? 2 * gap / (speed + carom_sqrt(squared)) : (carom_sqrt(squared) - speed) / pull;
}

/* Two balls under the same gravity fly straight as seen from each other. `line` and `velocity` are the
 * second's less the first's, and `reach` is the sum of the radii. */
static inline double time_of_impact(carom_vector line, carom_vector velocity, double reach, double tolerance,
                                    double creep) {
    double closing = -carom_dot(line, velocity);
    double miss = carom_cross(line, velocity);
    double root = reach * reach * carom_dot(velocity, velocity) - miss * miss;
    double excess = carom_dot(line, line) - reach * reach;
    if (lesser(lesser(closing, root), greater(excess - 2 * reach * tolerance, closing - creep * reach)) <= 0)
        return INFINITY; /* parting, or passing by, or touching and only creeping */
    return greater(excess, 0) / (closing + carom_sqrt(root));
}

/* A falling ball and a resting one: the path curves. They cannot meet before they meet along the present
 * line of centres, so advancing by that much, over and over, closes in on the moment from below. */
static inline double time_of_impact_curved(carom_vector line, carom_vector velocity, carom_vector pull,
                                           double reach, double tolerance, double horizon) {
    double time = 0;
    for (int i = 0; i < 64 && time <= horizon; i++) {
        carom_vector now = carom_add_scaled(velocity, pull, time);
        carom_vector between = carom_add_scaled(line, midpoint(velocity, now), time);
        double length = carom_length(between);
        if (length <= NO_LENGTH)
            return INFINITY;
        double gap = length - reach;
        double speed = -carom_dot(now, between) / length;
        double wait = time_of_impact_on_line(gap, speed, -carom_dot(pull, between) / length);
        if (gap <= tolerance / 16 && (speed > 0 || time + wait == time))
            return time;
        time += wait;
    }
    return time;
}

#endif
