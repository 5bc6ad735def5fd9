#include "partner.h"

/* Points on Vogel's sunflower spiral, which are evenly spread and about 1.8 apart. */
static carom_vector sunflower(size_t index) {
    return carom_scale(carom_direction(137.50776405003785 * (double)index), carom_sqrt((double)index + 0.5));
}

/* The normal that they would have if each were moved a little toward its own point of the spiral. Many balls
 * with one centre then spread out evenly. */
carom_vector carom_fallback_normal(int32_t a, int32_t b) {
    carom_vector line = carom_subtract(sunflower((size_t)b), sunflower((size_t)a));
    return divided(line, carom_length(line));
}

/* A caller knows an obstacle by its item, and not by its part. */
static carom_collision for_the_caller(const carom_world *world, carom_collision collision) {
    if (is_obstacle(collision.b)) {
        const carom_space *space = world->obstacles.space;
        collision.obstacle = id_of(space, space->parts.items[part_index(collision.b)].item);
        collision.b = CAROM_OBSTACLE;
    }
    return collision;
}

void carom_note_touch(carom_world *world, carom_collision touch) {
    carom_collision *all = RESERVE(&world->memory, world->noted, world->noted_count + 1);
    if (all)
        all[world->noted_count++] = for_the_caller(world, touch);
    else
        world->records_lost = true;
}

void carom_record(carom_world *world, carom_collision collision) {
    assert(is_wall(collision.b) || collision.a < collision.b);
    assert(is_unit(collision.normal) && collision.impulse >= 0);
    carom_step_report *report = &world->report;
    carom_collision *all = RESERVE(&world->memory, world->collisions, report->collision_count + 1);
    if (!all) {
        world->records_lost = true;
        return;
    }
    collision.after[0] = world->balls[collision.a].velocity;
    if (!is_wall(collision.b))
        collision.after[1] = world->balls[collision.b].velocity;
    all[report->collision_count++] = for_the_caller(world, collision);
    report->obstacle_hits += is_obstacle(collision.b);
    report->border_hits += is_wall(collision.b) && !is_obstacle(collision.b);
}

/* Each hit of a wall that advances at u adds 2u to an elastic ball's speed. As a piston closes, the hits come
 * ever faster, and the speed would grow without end. So once a ball has had several in one step, each with
 * less than a radius of flight before it, each further hit takes away what the earlier ones added on average.
 * The ball then slows as its room shrinks, and ends at the wall's speed. A ball that rattles in a moving box
 * has gained nothing, and so loses nothing. */
double carom_eased_restitution(const carom_world *world, int32_t a, int32_t b, carom_vector normal,
                               double flown, carom_squeeze *squeeze) {
    enum { FREE_HITS = 8 };
    const carom_ball *ball = &world->balls[a];
    double restitution = restitution_with(world, b);
    double advance = -carom_dot(wall_velocity(world, ball, b), normal);
    if (advance <= 0)
        return restitution;
    double speed = approach_speed(world, a, b, normal);
    if (squeeze->hits == 0 || flown > greater(ball->radius, advance * world->seconds))
        *squeeze = (carom_squeeze){.first_speed = speed};
    if (squeeze->hits < FREE_HITS) {
        squeeze->hits++;
        return restitution;
    }
    squeeze->gain = greater(squeeze->gain, (speed - squeeze->first_speed) / FREE_HITS);
    return restitution * greater(1 - 2 * lesser(squeeze->gain, 2 * advance) / speed, 0);
}
