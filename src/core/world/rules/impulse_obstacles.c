#include "impulse_obstacles.h"

#include "../exact/time_of_impact.h"
#include "../search/near.h"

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

static inline double reach_of(const carom_world *world, const carom_ball *ball) {
    return ball->radius + (fabs(ball->velocity.x) + fabs(ball->velocity.y)) * world->obstacles.seconds;
}

/* Lists those of a chunk that are near an obstacle, without a branch for most. Parting a pair moves a ball by
 * less than the largest radius, as a rule; it would take its own radius more to cross a wall. */
static size_t sift_chunk(const carom_world *restrict world, size_t chunk, double least,
                         int32_t *restrict near) {
    size_t count = 0;
    for (size_t i = chunk * CHUNK, end = i + chunk_length(world, chunk); i < end; i++) {
        near[count] = (int32_t)i;
        count += may_be_near_obstacle(world, world->balls[i].position,
                                      reach_of(world, &world->balls[i]) + least + world->largest);
    }
    return count;
}

carom_status carom_fly_past_obstacles(carom_world *world, size_t *watched) {
    double least = POINT_RADIUS * world_tolerance(world);
    carom_status status = CAROM_OK;
    int32_t near[CHUNK] = {0};
    for (size_t chunk = 0; chunk < chunk_count(world) && status == CAROM_OK; chunk++) {
        size_t count = sift_chunk(world, chunk, least, near);
        struct watched_ball *list = SCRATCH(world, impulse_obstacles.watched, *watched + count);
        status = list ? CAROM_OK : CAROM_ERROR_MEMORY;
        for (size_t i = 0; i < count && status == CAROM_OK; i++, ++*watched) {
            const carom_ball *ball = &world->balls[near[i]];
            list[*watched] = (struct watched_ball){.index = near[i]};
            if (may_be_near_obstacle(world, ball->position, reach_of(world, ball) + least))
                status = fly_watched(world, &list[*watched]);
        }
    }
    world->obstacles.moment = world->obstacles.seconds;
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
