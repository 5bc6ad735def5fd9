/* When a ball in flight meets an obstacle, and which ones it touches on the way. The method is conservative
 * advancement: see time_to_look_again. */
#include "../partner.h"
#include "../resting.h"
#include "../time_of_impact.h"

/* The share of its radius that a ball goes into what is not solid before the next look. */
#define PASSING_STEP (1.0 / 128)

typedef struct ball_path {
    carom_world *world;
    int32_t index;
    const carom_support_force *force;
    bool sinks_freely;
    double from;
} ball_path;

/* Notes a contact, and returns true, if the ball touches there. A one-way item must hold it. */
static bool note_if_touching(carom_world *world, int32_t index, const carom_ball *ball, int32_t wall,
                             carom_obstacle_contact c, double time) {
    if (c.gap > touching_gap(world, effective_radius(world, ball)) ||
        (item_of_wall(world, wall)->one_way && !carom_meet_obstacle(world, ball, wall, time, INFINITY).solid))
        return false;
    carom_collision touch = {index, wall, time, surface_point(ball, c.normal), c.normal, .impulse = 0};
    carom_note_touch(world, touch);
    return true;
}

/* A ball beside a corner may clear it, and yet run into the face that begins there. */
static double time_to_pass_corner(carom_obstacle_contact c, carom_vector velocity) {
    carom_vector way = carom_scale(carom_subtract(c.normal, c.face), c.distance);
    double progress = carom_dot(velocity, way);
    return progress > 0 ? carom_dot(way, way) / progress : INFINITY;
}

/* Any time after `until` means that they do not meet before it. */
static double time_of_obstacle(const ball_path *path, int32_t wall, double until) {
    const carom_world *world = path->world;
    const carom_ball *start = &world->balls[path->index];
    carom_vector acceleration = path->force->acceleration;
    double pull = carom_length(acceleration);
    carom_allowance allowed = {.near = world_tolerance(world) / 16, .sink = wall_sink(world, start)};
    double time = path->from;
    bool touched = false;
    for (int i = 0; i < MOST_LOOKS && time <= until; i++) {
        carom_ball ball = *start;
        fly(&ball, acceleration, time - path->from);
        carom_obstacle_contact c = carom_meet_obstacle(world, &ball, wall, time, allowed.near);
        touched = touched || note_if_touching(path->world, path->index, &ball, wall, c, time);

        carom_vector relative = carom_subtract(ball.velocity, c.velocity);
        double left = world->seconds - time;
        double fastest = carom_length(relative) + pull * left;
        carom_approach approach = approach_along(c.normal, c.gap, relative, acceleration, c.distance);
        approach.across = c.round ? approach.across : 0;
        if (c.spin != 0) {
            /* As seen from the part: gravity, and the Coriolis and centrifugal accelerations. */
            fastest += fabs(c.spin) * c.arm;
            approach.most_pull =
                pull + fabs(c.spin) * (2 * fastest + 3 * fabs(c.spin) * (c.arm + fastest * left));
        }
        allowed.rounding = ROUNDING * fastest;
        allowed.threshold = path->sinks_freely
                                ? INFINITY
                                : sinking_speed(world, start, path->force->load, wall, c.normal,
                                                is_curved(c) || path->force->on_curve);
        double wait =
            c.solid ? time_to_look_again(approach, allowed, left)
                    : greater(-c.gap, PASSING_STEP * effective_radius(world, start)) / (fastest + NO_LENGTH);
        if (c.solid && time + wait == time)
            return time;
        /* It looks again when they touch, however soft that will be. */
        if (!touched && c.gap > touching_gap(world, effective_radius(world, start)))
            wait = lesser(wait, time_of_impact_on_line(c.gap, approach.speed, approach.most_pull));
        time += greater(lesser(wait, time_to_pass_corner(c, relative)), ROUNDING * world->seconds);
    }
    return time;
}

bool carom_next_obstacle(carom_world *world, int32_t ball, const carom_support_force *force,
                         bool sinks_freely, double from, carom_impact *first) {
    ball_path path = {world, ball, force, sinks_freely, from};
    double left = world->seconds - from;
    double travel =
        (carom_length(world->balls[ball].velocity) + carom_length(force->acceleration) * left) * left;
    carom_near_obstacles near;
    bool listed = carom_find_obstacles(
        world, &world->balls[ball],
        travel + touching_gap(world, effective_radius(world, &world->balls[ball])), &near);
    *first = (carom_impact){INFINITY, 0, near.count > 0};
    for (size_t i = 0; i < near.count; i++) {
        double met = time_of_obstacle(&path, near.walls[i], lesser(first->time, world->seconds));
        if (met <= world->seconds && met < first->time)
            *first = (carom_impact){met, near.walls[i], true};
    }
    return listed;
}

void carom_cancel_touches(carom_world *world, int32_t ball, size_t first, double time) {
    for (size_t i = first; i < world->noted_count && world->noted.items[i].a == ball; i++)
        if (world->noted.items[i].time > time)
            world->noted.items[i].time = INFINITY;
}

void carom_note_obstacles(carom_world *world, int32_t ball) {
    const carom_ball *now = &world->balls[ball];
    double time = world->obstacles.moment;
    double gap = touching_gap(world, effective_radius(world, now));
    carom_near_obstacles near = {0};
    if (may_be_near_obstacle(world, now->position, effective_radius(world, now) + gap) &&
        !carom_find_obstacles(world, now, gap, &near))
        world->records_lost = true;
    for (size_t i = 0; i < near.count; i++)
        note_if_touching(world, ball, now, near.walls[i],
                         carom_meet_obstacle(world, now, near.walls[i], time, -INFINITY), time);
}
