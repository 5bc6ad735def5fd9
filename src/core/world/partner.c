#include "partner.h"

#include "obstacles/correction.h"

/* Seeds of a sunflower: evenly spread, and about 1.8 apart. */
static carom_vector sunflower(size_t index) {
    return carom_scale(carom_direction(137.50776405003785 * (double)index), carom_sqrt((double)index + 0.5));
}

/* As if each ball stood a hair toward its own seed, so that the normals of a heap agree on a way out. */
carom_vector carom_tie_normal(int32_t a, int32_t b) {
    carom_vector line = carom_subtract(sunflower((size_t)b), sunflower((size_t)a));
    return divided(line, carom_length(line));
}

carom_status carom_record(carom_world *world, carom_collision collision) {
    assert(is_wall(collision.b) || collision.a < collision.b);
    assert(is_unit(collision.normal) && collision.impulse >= 0);
    carom_step_report *report = &world->report;
    carom_collision *all = RESERVE(&world->memory, world->collisions, report->collision_count + 1);
    if (!all)
        return CAROM_ERROR_MEMORY;
    if (is_obstacle(collision.b)) {
        collision.obstacle = carom_obstacle_id(world, collision.b);
        collision.b = CAROM_OBSTACLE;
    }
    all[report->collision_count++] = collision;
    report->obstacle_hits += is_obstacle(collision.b);
    report->border_hits += is_wall(collision.b) && !is_obstacle(collision.b);
    return CAROM_OK;
}

bool carom_is_crushing(const carom_world *world, const carom_ball *ball, int32_t partner,
                       carom_vector normal) {
    double advance = -carom_dot(wall_velocity(world, ball, partner), normal) * world->seconds;
    return advance > 0 && !carom_has_room(world, ball, carom_scale(normal, -ball->radius - advance));
}

/* Between a closing piston and a wall, an elastic ball's speed would grow without end. */
double carom_bounce(carom_world *world, int32_t a, int32_t b, carom_vector normal, double restitution) {
    carom_ball *ball = &world->balls[a];
    if (!is_wall(b))
        return bounce_balls(ball, &world->balls[b], normal, restitution);
    return bounce_off_wall(ball, wall_velocity(world, ball, b), normal,
                           restitution > 0 && carom_is_crushing(world, ball, b, normal) ? 0 : restitution);
}

carom_status carom_collide(carom_world *world, int32_t a, int32_t b, carom_vector normal, double restitution,
                           double time) {
    double impulse = carom_bounce(world, a, b, normal, restitution);
    carom_vector point = surface_point(&world->balls[a], normal);
    return carom_record(world, (carom_collision){a, b, time, point, normal, impulse, 0});
}
