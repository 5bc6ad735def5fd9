/* The code that everyone writes first, faults and all.
 *
 * Turning round does not always end an overlap in one step. The two balls then turn round again, and
 * again, and are stuck. The jump of 5 is the usual patch: it often frees them, and sometimes throws them
 * into a third ball or deeper into each other. */
#include "rules.h"

/* The usual beginner's patch for sticking, in field units. */
#define OFFSET_JUMP 5

/* A heap can have millions of overlapping pairs, so the report lists only this many for each ball. */
#define LISTED_PER_BALL 16

static void jump(carom_ball *ball) {
    ball->position.x += ball->velocity.x > 0 ? OFFSET_JUMP : -OFFSET_JUMP;
    ball->position.y += ball->velocity.y > 0 ? OFFSET_JUMP : -OFFSET_JUMP;
}

static void report(carom_world *world, int32_t a, int32_t b) {
    if (!is_wall(b) && world->report.collision_count >= LISTED_PER_BALL * world->count) {
        world->report.unlisted++;
        return;
    }
    carom_vector normal;
    gap_between(world, a, b, &normal);
    carom_vector point = surface_point(&world->balls[a], normal);
    carom_record(world, (carom_collision){a, b, 0, point, normal, .impulse = 0});
}

void carom_step_classic(carom_world *world) {
    carom_ball *balls = world->balls;
    int32_t count = (int32_t)world->count;

    /* 1. Every pair, n(n-1)/2 in all: if they overlap, both turn round. */
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = i + 1; j < count; j++) {
            if (carom_circles_relation(ball_circle(&balls[i]), ball_circle(&balls[j])) != CAROM_OVERLAPPING)
                continue;
            balls[i].velocity = carom_scale(balls[i].velocity, -1);
            balls[j].velocity = carom_scale(balls[j].velocity, -1);
            report(world, i, j);
            if (world->options.rule == CAROM_RULE_OFFSET) {
                jump(&balls[i]);
                jump(&balls[j]);
            }
            world->report.pairs_found++;
        }
        world->report.pair_tests += (uint64_t)(count - 1 - i);
    }

    for (int32_t i = 0; i < count; i++) {
        /* 2. A ball past a border goes back against it, and turns round on that axis. */
        for (int32_t border = first_border(world); is_wall(border); border++) {
            carom_vector normal;
            if (wall_gap(world, &balls[i], border, &normal) >= 0)
                continue;
            if (normal.x != 0)
                balls[i].velocity.x = -balls[i].velocity.x;
            else
                balls[i].velocity.y = -balls[i].velocity.y;
            report(world, i, border);
        }
        keep_inside(world, &balls[i]);

        /* 3. Move. */
        balls[i].position = carom_add_scaled(balls[i].position, balls[i].velocity, world->seconds);
    }
}
