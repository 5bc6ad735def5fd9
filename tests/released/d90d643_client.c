/* A client of the third release. It is edited only as the changelog tells users to, and every later library
 * must print what that one did. */
#include <carom/carom.h>
#include <stdio.h>

/* Four decimals, and never -0. */
static void print(const char *what, carom_vector v) {
    printf("%s %g %g\n", what, round(v.x * 1e4) / 1e4 + 0.0, round(v.y * 1e4) / 1e4 + 0.0);
}

static void add_ball(carom_world *world, double x, double y, double vx) {
    carom_world_add_balls(world,
                          &(carom_ball){.position = {x, y}, .velocity = {vx, 0}, .radius = 5, .mass = 1}, 1);
}

/* Shoots through a row of balls, and removes those that were hit from the highest down. */
static void shoot(void) {
    carom_world_options options = carom_world_defaults();
    carom_world *world = NULL;
    carom_shape path;
    const int32_t *found = NULL;
    size_t count = 0;
    size_t hits[8];
    options.slop = 0.1;
    carom_world_create(&options, &world);
    for (int i = 0; i < 6; i++)
        add_ball(world, 100 + 40 * i, i % 2 ? 100 : 200, 6 * i);
    carom_shape_capsule(&path, carom_xy(0, 100), carom_xy(280, 100), 1);
    carom_world_find(world, &path, &found, &count);
    for (size_t i = 0; i < count; i++)
        printf("hit %zu\n", hits[i] = (size_t)found[i]);
    while (count > 0)
        carom_world_discard(world, hits[--count]); /* upgraded: it was carom_world_remove_ball */
    carom_world_step(world, 0.5);
    for (size_t i = 0; i < carom_world_ball_count(world); i++)
        print("left", carom_world_balls(world)[i].position);
    carom_world_destroy(world);
}

/* The approximate rule finds a collision only at the end of a step. */
static void collide(void) {
    carom_world_options options = carom_world_defaults();
    carom_world *world = NULL;
    options.rule = CAROM_RULE_IMPULSE; /* upgraded: it was the default */
    carom_world_create(&options, &world);
    add_ball(world, 100, 100, 70);
    add_ball(world, 131, 102, -70);
    for (int step = 0; step < 30; step++)
        carom_world_step(world, 1.0 / 60);
    print("after", carom_world_balls(world)[0].velocity);
    carom_world_destroy(world);
}

/* A ray through three walls that were written with designators, and a ball that bounces off the first.
 * Upgraded: the walls name their restitution. */
static void pierce(void) {
    const carom_filter all = {UINT32_MAX, 0};
    carom_world_options options = carom_world_defaults();
    carom_world *world = NULL;
    carom_space *space = NULL;
    carom_shape shape;
    carom_space_hit hits[4];
    carom_id id = 0;
    carom_space_create(NULL, &space);
    carom_shape_rect(&shape, carom_box_at(0, 0, 10, 200), 0);
    for (int i = 1; i <= 3; i++)
        carom_space_add(space,
                        &(carom_item){.position = {100 * i, 0}, .layers = 1, .mask = 1, .restitution = -1},
                        &shape, 1, &id);
    carom_shape_circle(&shape, carom_xy(0, 100), 0);
    size_t count = carom_space_sweep_all(space, &shape, 1, carom_xy(250, 0), all, hits, 4);
    for (size_t i = 0; i < count; i++)
        print("through", hits[i].point);

    options.rule = CAROM_RULE_EXACT;
    options.restitution = 0.5;
    carom_world_create(&options, &world);
    add_ball(world, 55, 100, 80);
    carom_world_step_among(world, space, all, 1);
    print("bounced to", carom_world_balls(world)[0].position);
    carom_world_destroy(world);
    carom_space_destroy(space);
}

int main(void) {
    shoot();
    collide();
    pierce();
    return 0;
}
