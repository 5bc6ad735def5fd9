/* The contact of a ball with one part of an obstacle. The neighbouring parts decide whether it counts, since
 * a corner may be buried in them. */
#include "obstacles.h"

/* Whether the probe is inside a solid part that was made just before or after this one, for the same item. */
static bool is_in_a_sibling(const carom_space *space, uint32_t index, carom_pose pose,
                            const carom_shape *probe) {
    enum { SIBLINGS = 4 };
    uint32_t item = space->parts.items[index].item;
    for (uint32_t i = 0; i < 2 * SIBLINGS && !space->items.items[item].one_way; i++) {
        uint32_t other = i % 2 ? index + i / 2 + 1 : index - i / 2 - 1;
        if (other >= space->part_count || space->parts.items[other].item != item)
            continue;
        carom_shape shape;
        carom_pose_part(space, &space->parts.items[other], pose, &shape);
        if (carom_shapes_overlap(probe, &shape))
            return true;
    }
    return false;
}

/* A corner is buried if a smaller disc that touches it from the ball's side is inside something else. On a
 * finely cut curve a ball is near very many corners, so the item's adjacent parts are tried first, which
 * needs no search. */
static bool is_buried(const carom_obstacle_level *level, uint32_t part, carom_pose pose,
                      const carom_ball *touching, carom_vector normal) {
    double radius = effective_radius(level->world, touching) / 2;
    carom_shape probe = disc_shape(carom_add_scaled(touching->position, normal, radius), radius);
    return is_in_a_sibling(level->world->obstacles.space, part, pose, &probe) ||
           carom_overlaps(
               &level->level,
               &(carom_mover){.parts = &probe, .count = 1, .descending = true, .rounding = radius});
}

/* Whether a one-way shape blocks the ball. A ball at rest has no direction, so a little of gravity's impulse
 * is added to its velocity. */
static bool holds_ball(const carom_obstacle_level *level, const carom_shape *one_way,
                       const carom_ball *ball) {
    const carom_world *world = level->world;
    carom_shape disc = disc_shape(ball->position, effective_radius(world, ball));
    carom_mover mover = ball_mover(&disc, disc.radius);
    mover.descending =
        descends(carom_add_scaled(ball->velocity, world->options.gravity, world->seconds / 16));
    carom_search search = {.level = &level->level, .mover = &mover, .part = &disc};
    return carom_is_sunk_in(&search, &disc, &(carom_piece){.shape = one_way, .one_way = true});
}

carom_obstacle_contact carom_meet_obstacle(const carom_world *world, const carom_ball *ball, int32_t wall,
                                           double time, double within) {
    const carom_space *space = world->obstacles.space;
    const stored_part *part = &space->parts.items[part_index(wall)];
    const stored_item *item = &space->items.items[part->item];
    carom_pose pose = pose_after(item, time);
    carom_shape shape;
    carom_pose_part(space, part, pose, &shape);

    /* A face that is as near as its corner, but for the tolerance, is what the ball meets. */
    carom_axis face = point_axis(ball->position, &shape, -INFINITY);
    carom_axis axis = shape.count > 1 ? point_axis(ball->position, &shape, INFINITY) : face;
    bool corner = axis.distance - face.distance > 4 * greater(shape.tolerance, world_tolerance(world));
    double radius = effective_radius(world, ball);
    carom_obstacle_contact c = {.gap = axis.distance - shape.radius - radius,
                                .normal = corner ? axis.normal : face.normal,
                                .velocity = item->velocity,
                                .solid = true,
                                .round = corner || shape.count == 1,
                                .face = face.normal,
                                .distance = axis.distance,
                                .spin = item->spin * RADIANS_PER_DEGREE};
    if (c.spin != 0) { /* along the normal, the ball's centre and the nearest point turn alike */
        carom_vector arm = carom_subtract(ball->position, pose.position);
        c.velocity = carom_add_scaled(c.velocity, perpendicular(arm), c.spin);
        c.arm = carom_length(arm);
    }
    if (c.gap > within)
        return c;

    carom_obstacle_level level = carom_obstacles_at(world, time, ball);
    carom_ball there = {carom_add_scaled(ball->position, c.normal, greater(c.gap, 0)),
                        carom_subtract(ball->velocity, c.velocity), ball->radius, ball->mass, 0};
    c.solid = item->one_way ? holds_ball(&level, &shape, &there)
                            : !is_moving(item) || c.gap >= -CRUSH_DEPTH * radius;
    there.position = carom_add_scaled(ball->position, c.normal, c.gap);
    c.solid = c.solid && !(corner && is_buried(&level, part_index(wall), pose, &there, c.normal));
    return c;
}
