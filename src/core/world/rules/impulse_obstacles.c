#include "impulse_obstacles.h"

#include "../events/time_of_impact.h"

struct watched_ball {
    int32_t index;
    bool flown;
    carom_vector position, velocity; /* at the end of its move */
};

/* Lowers `time` to that of the first border, if that is sooner. */
static void meet_borders(const carom_world *world, const carom_ball *ball, double now, double *time,
                         int32_t *first) {
    for (int32_t wall = first_border(world); is_wall(wall); wall++) {
        carom_vector normal;
        double gap = wall_gap(world, ball, wall, &normal);
        double met = now + time_of_impact_on_line(gap, carom_dot(ball->velocity, normal), 0);
        if (met < *time) {
            *time = met;
            *first = wall;
        }
    }
}

static carom_status fly_watched(carom_world *world, struct watched_ball *watched) {
    carom_ball *ball = &world->balls[watched->index];
    carom_obstacles *o = &world->obstacles;
    double now = 0;
    keep_inside(world, ball);
    carom_free_ball(world, ball, RESTING_SLOP);
    for (int bounces = 0; bounces < MOST_OBSTACLE_BOUNCES; bounces++) {
        double time = now;
        int32_t wall = 0;
        if (!carom_next_obstacle(world, ball, carom_xy(0, 0), 0, &time, &wall))
            return CAROM_ERROR_MEMORY;
        meet_borders(world, ball, now, &time, &wall);
        if (time > o->seconds) {
            fly(ball, carom_xy(0, 0), o->seconds - now);
            now = o->seconds;
            break;
        }
        carom_vector normal;
        fly(ball, carom_xy(0, 0), time - now);
        now = o->moment = time;
        double gap = gap_between(world, watched->index, wall, &normal);
        if (gap <= world_tolerance(world) && approach_speed(world, watched->index, wall, normal) > 0 &&
            carom_collide(world, watched->index, wall, normal, now) != CAROM_OK)
            return CAROM_ERROR_MEMORY;
        if (bounces > 0 && gap < -SUNK_DEPTH * felt_radius(world, ball))
            break;
    }
    o->moment = o->seconds;
    if (now < o->seconds) /* it waits, and the obstacles do not */
        carom_keep_out(world, ball, ball->position, now, 1);
    *watched = (struct watched_ball){watched->index, true, ball->position, ball->velocity};
    ball->velocity = carom_xy(0, 0);
    return CAROM_OK;
}

/* Parting a pair moves a ball by less than the largest radius, as a rule; it would take its own radius more
 * to cross a wall. */
carom_status carom_fly_past_obstacles(carom_world *world, size_t *watched) {
    double seconds = world->obstacles.seconds;
    double least = POINT_RADIUS * world_tolerance(world);
    carom_status status = CAROM_OK;
    for (size_t i = 0; i < world->count && status == CAROM_OK; i++) {
        const carom_ball *ball = &world->balls[i];
        double reach = ball->radius + least + (fabs(ball->velocity.x) + fabs(ball->velocity.y)) * seconds;
        if (!may_be_near_obstacle(world, ball->position, reach + world->largest))
            continue;
        struct watched_ball *list = SCRATCH(world, impulse_obstacles.watched, *watched + 1);
        if (!list)
            return CAROM_ERROR_MEMORY;
        list[*watched] = (struct watched_ball){.index = (int32_t)i};
        if (may_be_near_obstacle(world, ball->position, reach))
            status = fly_watched(world, &list[*watched]);
        ++*watched;
    }
    world->obstacles.moment = seconds;
    return status;
}

void carom_resume_flights(carom_world *world, size_t watched) {
    struct watched_ball *list = world->scratch.impulse_obstacles.watched.items;
    for (size_t i = 0; i < watched; i++) {
        if (list[i].flown)
            world->balls[list[i].index].velocity = list[i].velocity;
        list[i].position = world->balls[list[i].index].position;
    }
}

void carom_keep_watched_out(carom_world *world, size_t watched) {
    const struct watched_ball *list = world->scratch.impulse_obstacles.watched.items;
    for (size_t i = 0; i < watched; i++)
        if (!same_vector(list[i].position, world->balls[list[i].index].position))
            carom_keep_out(world, &world->balls[list[i].index], list[i].position, world->obstacles.seconds,
                           1);
}
