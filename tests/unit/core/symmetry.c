/* A level that is mirrored, moved, enlarged or timed in other units is played in just the same way. */
#include "spaces.h"

typedef struct Frame {
    double mirror, size, time;
    carom_vector origin;
} Frame;

static carom_vector in_frame(Frame f, double x, double y) {
    return carom_xy(x * f.mirror * f.size, y * f.size);
}

static carom_id add_in_frame(carom_space *space, Frame f, carom_shape shape, carom_item item) {
    carom_vector points[CAROM_MAX_CORNERS] = {{0}};
    for (int i = 0; i < shape.count; i++)
        points[i] = in_frame(f, shape.corners[i].point.x, shape.corners[i].point.y);
    assert_ok(shape.count > 2
                  ? carom_shape_polygon(&shape, points, (size_t)shape.count)
                  : carom_shape_capsule(&shape, points[0], points[shape.count - 1], shape.radius * f.size));
    item.position = carom_add(f.origin, in_frame(f, item.position.x, item.position.y));
    item.velocity = in_frame(f, item.velocity.x / f.time, item.velocity.y / f.time);
    item.degrees *= f.mirror;
    item.spin *= f.mirror / f.time;
    item.layers = item.mask = 1;
    carom_id id = 0;
    assert_ok(carom_space_add(space, &item, &shape, 1, &id));
    return id;
}

enum { STEPS = 30 };

/* A walker among steps, slopes, stones and one-way planks. In odd games some of them drift and turn. */
static void play(int game, Frame f, carom_travel *travels) {
    uint64_t random = (uint64_t)game;
    carom_space *space = make_space();
    add_in_frame(space, f, rect(-300, 0, 600, 20), (carom_item){0});
    for (int i = 0; i < 7; i++) {
        carom_item item = {.position = {random_between(&random, 15, 110), random_between(&random, -8, 5)}};
        carom_vector half = {random_between(&random, 3, 20), random_between(&random, 1, 7)};
        item.degrees = i % 3 ? random_between(&random, -60, 60) : 0;
        item.one_way = i == 2;
        item.velocity = random_vector(&random, game % 2 && i < 3 ? 30 : 0);
        item.spin = game % 2 && i % 3 == 1 ? random_between(&random, -90, 90) : 0;
        add_in_frame(space, f,
                     i == 4 ? capsule(-half.x, 0, half.x, 0, half.y)
                            : rect(-half.x, -half.y, 2 * half.x, 2 * half.y),
                     item);
    }
    int kind = game / 2 % (WALKERS + 1);
    carom_id id = add_in_frame(space, f, kind < WALKERS ? walker(kind) : sharp_walker(6),
                               (carom_item){.position = {-20, -3}, .pushable = true});
    carom_walking walking = {50, game % 3 * 5 * f.size, game % 7 * f.size};
    for (int step = 0; step < STEPS; step++) {
        double dx = random_between(&random, -1, 10);
        carom_vector move = in_frame(f, dx, step % 12 > 9 ? -7 : random_between(&random, 1, 5));
        assert_ok(carom_space_advance(space, f.time / 32, &walking));
        assert_ok(carom_space_walk(space, id, move, &walking, &travels[step]));
        travels[step].moved = carom_subtract(item_of(space, id).position, f.origin);
    }
    carom_space_destroy(space);
}

static void compare(Frame f, double within) {
    for (int game = 0; game < 400; game++) {
        carom_travel plain[STEPS];
        carom_travel framed[STEPS];
        play(game, (Frame){1, 1, 1, {0, 0}}, plain);
        play(game, f, framed);
        for (int step = 0; step < STEPS && !plain[step].stuck; step++) {
            carom_vector wanted = in_frame(f, plain[step].moved.x, plain[step].moved.y);
            assert_at(framed[step].moved, wanted.x, wanted.y, within * f.size);
            assert_int_equal(framed[step].grounded, plain[step].grounded);
        }
    }
}

TEST(in_a_mirror) {
    compare((Frame){-1, 1, 1, {0, 0}}, 1e-5);
}

TEST(far_from_the_origin) {
    compare((Frame){1, 1, 1, {3000, -7000}}, 1e-4);
}

TEST(enlarged) {
    compare((Frame){1, 256, 1, {0, 0}}, 1e-4);
}

TEST(in_other_seconds) {
    compare((Frame){1, 1, 4096, {0, 0}}, 0);
}
