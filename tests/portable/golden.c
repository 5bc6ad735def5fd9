/* Prints one hash over all four rules and every shape query. It needs only the library and the C library. */
#include "framework/random.h"

#include <carom/carom.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t hash;
static uint64_t seed = 1;

static void mix(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    bits ^= hash;
    hash = random_next(&bits);
}

static void mix_vector(carom_vector v) {
    mix(v.x);
    mix(v.y);
}

static void check(carom_status status) {
    if (status != CAROM_OK) {
        fprintf(stderr, "%s\n", carom_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static carom_vector random_point(double size) {
    double x = random_between(&seed, 0, size);
    return carom_xy(x, random_between(&seed, 0, size));
}

static void run_world(carom_rule rule, int count, double restitution, double gravity, int steps) {
    carom_world_options options = carom_world_defaults();
    options.rule = rule;
    options.width = options.height = 8 * carom_sqrt(count);
    options.restitution = restitution;
    options.gravity.y = gravity;
    carom_world *world = NULL;
    check(carom_world_create(&options, &world));
    for (int i = 0; i < count; i++) {
        carom_ball ball = {.position = random_point(options.width)};
        ball.velocity = carom_subtract(random_point(80), carom_xy(40, 40));
        ball.radius = random_between(&seed, 1.5, 3);
        ball.mass = random_between(&seed, 1, 5);
        check(carom_world_add_balls(world, &ball, 1));
    }
    while (steps-- > 0) {
        check(carom_world_step(world, 1.0 / 60));
        const carom_step_report *report = carom_world_report(world);
        for (size_t i = 0; i < report->collision_count; i++)
            mix(report->collisions[i].time + report->collisions[i].impulse);
    }
    for (int i = 0; i < count; i++) {
        mix_vector(carom_world_balls(world)[i].position);
        mix_vector(carom_world_balls(world)[i].velocity);
    }
    carom_world_destroy(world);
}

static carom_shape random_shape(int kind) {
    carom_vector points[8];
    carom_vector hull[8];
    size_t count = 0;
    carom_shape shape;
    for (int i = 0; i < 8; i++)
        points[i] = random_point(40);
    check(carom_convex_hull(points, 8, hull, 8, &count));
    check(kind == 0   ? carom_shape_circle(&shape, points[0], points[1].x / 2)
          : kind == 1 ? carom_shape_capsule(&shape, points[0], points[1], points[2].x / 8)
          : kind == 2
              ? carom_shape_rect(&shape, carom_box_at(0, 0, points[0].x, points[0].y), 9 * points[1].x)
              : carom_shape_polygon(&shape, hull, count));
    check(carom_shape_move(&shape, random_point(50)));
    return shape;
}

static void query_shapes(int round) {
    carom_shape shapes[4];
    for (int i = 0; i < 4; i++)
        shapes[i] = random_shape(round >> i & 3);
    carom_vector move = carom_subtract(random_point(160), carom_xy(80, 80));
    carom_separation separation = carom_shapes_separation(&shapes[0], &shapes[2]);
    carom_contact contact = {{0, 0}, 0, {0, 0}};
    carom_hit hits[2] = {{0, {0, 0}, {0, 0}}, {0, {0, 0}, {0, 0}}};
    carom_slide slide;
    mix(carom_shapes_contact(&shapes[0], &shapes[2], &contact));
    mix(carom_shapes_sweep(&shapes[0], &shapes[2], move, &hits[0]));
    mix(carom_shape_ray_cast(&shapes[1], random_point(90), move, &hits[1]));
    check(carom_move_and_slide(&shapes[0], move, shapes, 4, &slide));
    mix(separation.distance);
    const carom_vector results[] = {separation.normal, separation.point_a, contact.point, hits[0].normal,
                                    hits[0].point,     hits[1].point,      slide.moved};
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        mix_vector(results[i]);
}

static void use_space(int round) {
    const carom_vector hills[] = {{-50, 150}, {20, 140},  {60, 120}, {90, 145},
                                  {200, 130}, {200, 200}, {-50, 200}};
    const carom_walking walking = {50, 4, 4};
    carom_space *space = NULL;
    carom_id ids[12];
    check(carom_space_create(NULL, &space));
    check(carom_space_add_polygon(space, NULL, hills, &(size_t){7}, 1, NULL, NULL));
    for (int i = 0; i < 12; i++) {
        carom_item item = carom_item_defaults();
        carom_shape shape = random_shape(i & 3);
        item.pushable = i < 4;
        item.one_way = i == 5;
        item.velocity = i < 8 ? carom_xy(0, 0) : random_point(10);
        item.spin = i < 10 ? 0 : 30;
        check(carom_space_add(space, &item, &shape, 1, &ids[i]));
    }
    carom_world_options options = carom_world_defaults();
    carom_world *world = NULL;
    options.rule = round % 2 ? CAROM_RULE_EXACT : CAROM_RULE_IMPULSE;
    options.gravity.y = round % 3 * 100;
    check(carom_world_create(&options, &world));
    for (int i = 0; i < 20; i++)
        check(carom_world_add_balls(world, &(carom_ball){random_point(100), {30, 40}, 2, 1}, 1));
    for (int step = 0; step < 100; step++) {
        const carom_touch *touches = NULL;
        size_t count = 0;
        carom_travel travel;
        carom_space_hit hits[2] = {{.time = 1}, {.time = 1}};
        carom_shape flipper = random_shape(step & 3);
        carom_vector origin = random_point(150);
        check(carom_world_step_among(world, space, (carom_filter){1, 0}, 1.0 / 60));
        mix_vector(carom_world_balls(world)[step % 20].position);
        check(carom_space_advance(space, 1.0 / 60, &walking));
        check(carom_space_walk(space, ids[step % 4], carom_subtract(random_point(20), carom_xy(10, 4)),
                               &walking, &travel));
        check(carom_space_touches(space, &touches, &count));
        mix(carom_space_ray_cast(space, origin, random_point(200), (carom_filter){1, 0}, &hits[0]));
        mix(carom_space_sweep_turn(space, &flipper, 1, origin, 100, (carom_filter){1, 0}, &hits[1]));
        mix((double)count + hits[0].time + hits[1].time);
        mix_vector(carom_add(travel.moved, carom_add(hits[0].normal, hits[1].point)));
    }
    carom_world_destroy(world);
    carom_space_destroy(space);
}

int main(void) {
    for (int rule = CAROM_RULE_REVERSE; rule <= CAROM_RULE_EXACT; rule++) {
        run_world((carom_rule)rule, 40, 1, 0, 200);
        run_world((carom_rule)rule, 40, 0.4, 200, 200);
    }
    run_world(CAROM_RULE_IMPULSE, 5000, 1, 0, 20); /* large enough for the tuned grid */
    run_world(CAROM_RULE_EXACT, 600, 0.9, 0, 10);
    for (int round = 0; round < 3000; round++)
        query_shapes(round);
    for (int round = 0; round < 10; round++)
        use_space(round);
    printf("%016" PRIx64 "\n", hash);
    return EXIT_SUCCESS;
}
