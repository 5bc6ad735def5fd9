/* The time of impact: when will they meet? Each function returns seconds from now, or INFINITY for never.
 *
 * Two things that already touch or overlap collide at once if they are closing faster than `creep`, and
 * are otherwise left alone. That is what keeps rounding from ever building up into a real overlap
 * (Bannerman and others, arXiv:1211.6718). */
#ifndef CAROM_WORLD_TIME_OF_IMPACT_H
#define CAROM_WORLD_TIME_OF_IMPACT_H

#include "../base/numbers.h"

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

/* A ball and its partner, as seen along their normal. */
typedef struct carom_approach {
    double gap, speed, pull;
    double most_pull;      /* that there can be before the step ends */
    double across, radius; /* the ball goes round its partner at this speed and distance */
} carom_approach;

static inline carom_approach approach_along(carom_vector normal, double gap, carom_vector velocity,
                                            carom_vector acceleration, double radius) {
    double pull = carom_dot(acceleration, normal);
    return (carom_approach){gap,  carom_dot(velocity, normal),   pull,
                            pull, carom_cross(velocity, normal), greater(radius, NO_LENGTH)};
}

typedef struct carom_allowance {
    double near;            /* a gap that counts as none */
    double threshold, sink; /* a contact that closes no faster than `threshold` may go `sink` deep */
    double rounding;        /* a speed that counts as none */
} carom_allowance;

/* After so many advances, other events get a turn. */
enum { MOST_LOOKS = 200 };

/* Conservative advancement, for a path that curves. A convex partner lies wholly beyond the line through its
 * nearest point, so the ball cannot meet it before it meets that line. Going that far, over and over, closes
 * in on the moment from below; on a flat face it takes one go. The answer is 0 once it has come.
 *
 * A ball that slides round its partner is always about to meet that line, and would need endless tiny
 * advances. So when it is very near, its centripetal acceleration is taken off the pull. */
static inline double time_to_look_again(carom_approach c, carom_allowance allowed, double left) {
    double hair = c.radius / 1024;
    double curving = c.across * c.across / c.radius;
    double pull = c.gap <= hair + allowed.near ? c.pull - curving : c.most_pull;
    double room = greater(allowed.sink + c.gap, allowed.sink / 4);
    double threshold = allowed.rounding + (room > allowed.sink / 4 ? allowed.threshold : 0);
    double wait =
        time_of_impact_on_line(room + lesser(curving * left * left / 2, hair), c.speed, c.most_pull);
    if (greater(c.speed, c.speed + pull * left) <= threshold)
        return room > 0 ? wait : INFINITY; /* a point that stays in touch has no depth to watch */
    return lesser(wait, time_of_impact_on_line(c.gap > allowed.near ? c.gap : 0, c.speed, pull));
}

#endif
