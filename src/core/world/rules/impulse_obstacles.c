/* The impulse rule finds overlaps after a move, which would let a fast ball through a thin obstacle. So a
 * ball near one flies from bounce to bounce instead. */
#include "../resting.h"
#include "../time_of_impact.h"
#include "rules.h"

struct flown_ball {
    int32_t index;
    carom_vector velocity; /* at the end of its flight */
};

/* Puts a border in the place of `first`, if the ball meets one sooner. */
static void meet_borders(const carom_world *world, const carom_ball *ball, double now, carom_impact *first) {
    for (int32_t wall = first_border(world); is_wall(wall); wall++) {
        carom_vector normal;
        double gap = wall_gap(world, ball, wall, &normal);
        double met = now + time_of_impact_on_line(gap, carom_dot(ball->velocity, normal), 0);
        if (met < first->time)
            *first = (carom_impact){met, wall, true};
    }
}

/* `next` is its first impact on an obstacle, and its touches were noted from `touches` on. In a wedge it
 * collapses, as it would by events: see resting.h. */
static carom_status fly_among_walls(carom_world *world, int32_t index, carom_impact next, size_t touches) {
    enum { MOST_BOUNCES = 10000 };
    carom_ball *ball = &world->balls[index];
    carom_collapse_limits limits = collapse_limits_of(world);
    int collapse_count = 0;
    carom_squeeze squeeze = {0};
    double now = 0;
    for (int bounces = 0; collapse_count <= limits.to_collapse + limits.to_jam; bounces++) {
        if (bounces == MOST_BOUNCES) {
            world->report.cut_short = true;
            break;
        }
        meet_borders(world, ball, now, &next);
        double flight = lesser(next.time, world->seconds) - now;
        fly(ball, carom_xy(0, 0), flight);
        if (next.time > world->seconds)
            return CAROM_OK;
        now = world->obstacles.moment = next.time;
        carom_cancel_touches(world, index, touches, now);
        touches = world->noted_count;
        carom_vector normal;
        double gap = gap_between(world, index, next.wall, &normal);
        double closing = approach_speed(world, index, next.wall, normal);
        collapse_count += is_collapsing(world, ball, loss_at(world, next.wall), flight * closing);
        bool collapsed = collapse_count > limits.to_collapse;
        if (gap <= world_tolerance(world) && closing > 0) {
            double restitution =
                carom_eased_restitution(world, index, next.wall, normal, flight * closing, &squeeze);
            restitution = collapsed ? lesser(restitution, limits.rebound) : restitution;
            carom_collide(world, index, next.wall, normal, restitution, now);
        }
        if (gap < -wall_sink(world, ball) / 2)
            move_ball(world, ball, carom_add_scaled(ball->position, normal, gap));
        if (!carom_next_obstacle(world, index, &(carom_support_force){0}, collapsed, now, &next))
            return CAROM_ERROR_MEMORY;
    }
    world->obstacles.moment = world->seconds;
    carom_cancel_touches(world, index, touches, now);
    carom_push_aside(world, ball, now);
    carom_note_obstacles(world, index);
    return CAROM_OK;
}

carom_status carom_fly_past_obstacles(carom_world *world, size_t *flown) {
    carom_status status = CAROM_OK;
    double least = effective_radius(world, &(carom_ball){0});
    for (size_t i = 0; i < world->count && status == CAROM_OK; i++) {
        carom_ball *ball = &world->balls[i];
        double reach = ball->radius + touching_gap(world, ball->radius) + least +
                       (fabs(ball->velocity.x) + fabs(ball->velocity.y)) * world->seconds;
        if (!may_be_near_obstacle(world, inside_field(world, ball->position, ball->radius), reach))
            continue;
        carom_ball start = *ball;
        carom_impact first;
        size_t touches = world->noted_count;
        struct flown_ball *list = SCRATCH(world, flown_balls, *flown + 1);
        carom_depenetrate_ball(world, ball);
        if (!list || !carom_next_obstacle(world, (int32_t)i, &(carom_support_force){0}, false, 0, &first))
            return CAROM_ERROR_MEMORY;
        if (!first.near && same_vector(ball->position, inside_field(world, start.position, start.radius))) {
            *ball = start;
            continue;
        }
        status = fly_among_walls(world, (int32_t)i, first, touches);
        list[(*flown)++] = (struct flown_ball){(int32_t)i, ball->velocity};
        ball->velocity = carom_xy(0, 0);
    }
    world->obstacles.moment = world->seconds;
    return status;
}

void carom_resume_flights(carom_world *world, size_t flown) {
    const struct flown_ball *list = world->scratch.flown_balls.items;
    for (size_t i = 0; i < flown; i++)
        world->balls[list[i].index].velocity = list[i].velocity;
}
