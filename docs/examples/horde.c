/* A horde closes on a player, who turns and shoots. There is no window: it prints who is left. */
#include <carom/carom.h>
#include <stdio.h>

enum { HORDE = 400, WALK = 60, BULLET_SPEED = 1800 };

static const carom_vector player = {500, 500};

/* Everyone walks straight at the player. The world keeps them out of each other. */
static void steer(carom_world *world) {
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        carom_ball ball = carom_world_balls(world)[i];
        carom_vector way = carom_subtract(player, ball.position);
        ball.velocity = carom_scale(way, WALK / fmax(carom_length(way), 1));
        carom_world_set_ball(world, i, ball);
    }
}

/* A bullet is no ball, but the stretch that it flies in a step, so it misses nothing at any speed. It takes
 * every ball on that stretch, and returns whether there was one. */
static bool fly_bullet(carom_world *world, carom_vector from, carom_vector to) {
    carom_shape path;
    const int32_t *hit = NULL;
    size_t count = 0;
    carom_shape_capsule(&path, from, to, 1);
    carom_world_find(world, &path, &hit, &count);
    for (size_t i = 0; i < count; i++)
        carom_world_discard(world, (size_t)hit[i]);
    return count > 0;
}

int main(void) {
    carom_world_options options = carom_world_defaults();
    options.width = options.height = 1000;
    options.restitution = 0;
    options.slop = 0.1; /* a crowd that may overlap a little is much cheaper */
    carom_world *world = NULL;
    if (carom_world_create(&options, &world) != CAROM_OK)
        return 1;
    for (int i = 0; i < HORDE; i++) {
        carom_vector place = carom_add_scaled(player, carom_direction(137.5 * i), 200 + 0.7 * i);
        carom_world_add_balls(world, &(carom_ball){.position = place, .radius = 8, .mass = 1}, 1);
    }

    carom_vector bullet = player;
    carom_vector aim = {1, 0};
    for (int step = 0; step < 900; step++) {
        steer(world);
        carom_world_step(world, 1.0 / 60);
        carom_vector next = carom_add_scaled(bullet, aim, BULLET_SPEED / 60.0);
        bool spent = fly_bullet(world, bullet, next) || carom_length(carom_subtract(next, player)) > 500;
        bullet = spent ? player : next;
        aim = spent ? carom_direction(7 * step) : aim;
    }
    printf("%zu of %d left\n", carom_world_ball_count(world), HORDE); /* prints: 0 of 400 left */
    carom_world_destroy(world);
    return 0;
}
