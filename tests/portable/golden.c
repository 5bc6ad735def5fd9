/* Prints a hash for each rule and each kind of query, so that a change shows what it left the same. Each part
 * has its own inputs, which no other part's results can disturb. It needs only the library and the C library,
 * and can leave out what a smaller part of the library lacks.
 */
#include "base/random.h"

#include <carom/carom.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t hash;
static uint64_t seed;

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

/* Prints the part that has just run, and starts the next afresh. */
static void report(const char *group, const char *name) {
    printf("%016" PRIx64 " %s.%s\n", hash, group, name);
    hash = seed = 0;
}

static carom_vector random_point(double size) {
    double x = random_between(&seed, 0, size);
    return carom_xy(x, random_between(&seed, 0, size));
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

static carom_vector random_move(void) {
    return carom_subtract(random_point(160), carom_xy(80, 80));
}

static void mix_hit(bool met, double time, carom_vector normal, carom_vector point) {
    mix(met);
    if (met) {
        mix(time);
        mix_vector(normal);
        mix_vector(point);
    }
}

/* ---- Two shapes. `shapes` has four, of every mix of kinds in turn. */

static void separation(carom_shape *shapes) {
    carom_separation s = carom_shapes_separation(&shapes[0], &shapes[2]);
    mix_hit(true, s.distance, s.normal, s.point_a);
}

static void contact(carom_shape *shapes) {
    carom_contact c = {{0, 0}, 0, {0, 0}};
    bool met = carom_shapes_contact(&shapes[0], &shapes[2], &c);
    mix_hit(met, c.depth, c.normal, c.point);
}

static void sweep(carom_shape *shapes) {
    carom_hit hit = {0, {0, 0}, {0, 0}};
    bool met = carom_shapes_sweep(&shapes[0], &shapes[2], random_move(), &hit);
    mix_hit(met, hit.time, hit.normal, hit.point);
}

static void turn(carom_shape *shapes) {
    carom_hit hit = {0, {0, 0}, {0, 0}};
    bool met = carom_shapes_sweep_turn(&shapes[0], &shapes[2], random_point(90), 100, &hit);
    mix_hit(met, hit.time, hit.normal, hit.point);
}

static void ray(carom_shape *shapes) {
    carom_hit hit = {0, {0, 0}, {0, 0}};
    carom_vector origin = random_point(90);
    bool met = carom_shape_ray_cast(&shapes[0], origin, random_move(), &hit);
    mix_hit(met, hit.time, hit.normal, hit.point);
}

static void query_shapes(const char *name, void (*query)(carom_shape *shapes)) {
    for (int round = 0; round < 3000; round++) {
        carom_shape shapes[4];
        for (int i = 0; i < 4; i++)
            shapes[i] = random_shape(round >> i & 3);
        query(shapes);
    }
    report("shapes", name);
}

#ifndef WITHOUT_SPACE
static void move_and_slide(carom_shape *shapes) {
    carom_slide slide;
    check(carom_move_and_slide(&shapes[0], random_move(), shapes, 4, &slide));
    mix_vector(slide.moved);
}

/* ---- A space: hills and a dozen items, of which the first four can be pushed and the last four move. */

static const carom_filter all = {1, 0};
static const carom_walking walking = {50, 4, 4};

static carom_space *random_level(carom_id ids[12]) {
    const carom_vector hills[] = {{-50, 150}, {20, 140},  {60, 120}, {90, 145},
                                  {200, 130}, {200, 200}, {-50, 200}};
    carom_space *space = NULL;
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
    return space;
}

/* Each gets the space, one of its pushable items, and a shape that is not in it. */
typedef void SpaceQuery(carom_space *space, carom_id id, const carom_shape *shape);

static void space_ray(carom_space *space, carom_id id, const carom_shape *shape) {
    (void)id;
    carom_space_hit hit = {.time = 1};
    bool met = carom_space_ray_cast(space, shape->bounds.min, random_point(200), all, &hit);
    mix_hit(met, hit.time, hit.normal, hit.point);
}

static void space_area(carom_space *space, carom_id id, const carom_shape *shape) {
    carom_id found[16];
    for (size_t count = carom_space_find(space, shape, 1, true, (carom_filter){1, id}, found, 16); count > 0;)
        mix((double)found[--count]);
}

static void space_separation(carom_space *space, carom_id id, const carom_shape *shape) {
    carom_separation s = carom_space_separation(space, shape, 1, (carom_filter){1, id}, NULL);
    mix_hit(true, s.distance, s.normal, s.point_a);
}

static void space_sweep(carom_space *space, carom_id id, const carom_shape *shape) {
    carom_space_hit hit = {.time = 1};
    bool met = carom_space_sweep(space, shape, 1, random_move(), (carom_filter){1, id}, &hit);
    mix_hit(met, hit.time, hit.normal, hit.point);
}

static void space_sweep_all(carom_space *space, carom_id id, const carom_shape *shape) {
    carom_space_hit hits[8];
    size_t count = carom_space_sweep_all(space, shape, 1, random_move(), (carom_filter){1, id}, hits, 8);
    for (size_t i = 0; i < count; i++)
        mix_hit(true, hits[i].time, hits[i].normal, hits[i].point);
}

static void space_turn(carom_space *space, carom_id id, const carom_shape *shape) {
    carom_space_hit hit = {.time = 1};
    bool met = carom_space_sweep_turn(space, shape, 1, random_point(150), 100, (carom_filter){1, id}, &hit);
    mix_hit(met, hit.time, hit.normal, hit.point);
}

static void space_touches(carom_space *space, carom_id id, const carom_shape *shape) {
    const carom_touch *touches = NULL;
    size_t count = 0;
    check(carom_space_place(space, id, carom_subtract(shape->bounds.min, carom_xy(20, 20)), 0));
    check(carom_space_touches(space, &touches, &count));
    for (size_t i = 0; i < count; i++)
        mix_vector(carom_xy((double)touches[i].a, (double)touches[i].b));
}

static void space_slide(carom_space *space, carom_id id, const carom_shape *shape) {
    (void)shape;
    carom_travel travel;
    check(carom_space_slide(space, id, carom_subtract(random_point(20), carom_xy(10, 4)), &travel));
    mix_vector(travel.moved);
}

static void space_walk(carom_space *space, carom_id id, const carom_shape *shape) {
    (void)shape;
    carom_travel travel;
    check(carom_space_walk(space, id, carom_subtract(random_point(20), carom_xy(10, 4)), &walking, &travel));
    mix_vector(travel.moved);
    mix(travel.grounded);
}

static void space_advance(carom_space *space, carom_id id, const carom_shape *shape) {
    (void)shape;
    carom_item item;
    check(carom_space_advance(space, 1.0 / 60, &walking));
    check(carom_space_get(space, id, &item));
    mix_vector(item.position);
}

static void query_space(const char *name, SpaceQuery *query) {
    for (int round = 0; round < 10; round++) {
        carom_id ids[12];
        carom_space *space = random_level(ids);
        for (int step = 0; step < 100; step++) {
            carom_shape shape = random_shape(step & 3);
            query(space, ids[step % 4], &shape);
        }
        carom_space_destroy(space);
    }
    report("space", name);
}

#endif

/* ---- Balls */

#ifndef WITHOUT_WORLD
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

static void run_among_obstacles(carom_rule rule, double gravity) {
    carom_id ids[12];
    carom_space *space = random_level(ids);
    carom_world_options options = carom_world_defaults();
    carom_world *world = NULL;
    options.rule = rule;
    options.gravity.y = gravity;
    check(carom_world_create(&options, &world));
    for (int i = 0; i < 20; i++)
        check(carom_world_add_balls(world, &(carom_ball){random_point(100), {30, 40}, 2, 1}, 1));
    for (int i = 0; i < 4; i++) /* so that advancing pushes nothing */
        check(carom_space_remove(space, ids[i]));
    for (int step = 0; step < 100; step++) {
        check(carom_world_step_among(world, space, all, 1.0 / 60));
        check(carom_space_advance(space, 1.0 / 60, NULL));
        mix_vector(carom_world_balls(world)[step % 20].position);
    }
    carom_world_destroy(world);
    carom_space_destroy(space);
}

static void report_rule(carom_rule rule, const char *name) {
    run_world(rule, 40, 1, 0, 200);
    report(name, "gas");
    if (rule <= CAROM_RULE_OFFSET) /* the classic rules know no gravity, grid or obstacles */
        return;
    run_world(rule, 40, 0.4, 200, 200);
    report(name, "pile");
    if (rule == CAROM_RULE_IMPULSE)
        run_world(rule, 5000, 1, 0, 20); /* large enough for the tuned grid */
    else
        run_world(rule, 600, 0.9, 0, 10);
    report(name, "crowd");
    for (int round = 0; round < 6; round++)
        run_among_obstacles(rule, round % 3 * 100);
    report(name, "obstacles");
}

#endif

int main(void) {
    query_shapes("separation", separation);
    query_shapes("contact", contact);
    query_shapes("ray", ray);
    query_shapes("sweep", sweep);
    query_shapes("turn", turn);
#ifndef WITHOUT_SPACE
    query_shapes("slide", move_and_slide);
    query_space("separation", space_separation);
    query_space("ray", space_ray);
    query_space("sweep", space_sweep);
    query_space("sweep_all", space_sweep_all);
    query_space("turn", space_turn);
    query_space("slide", space_slide);
    query_space("area", space_area);
    query_space("touches", space_touches);
    query_space("walk", space_walk);
    query_space("advance", space_advance);
#endif
#ifndef WITHOUT_WORLD
    report_rule(CAROM_RULE_REVERSE, "reverse");
    report_rule(CAROM_RULE_OFFSET, "offset");
    report_rule(CAROM_RULE_IMPULSE, "impulse");
    report_rule(CAROM_RULE_EXACT, "exact");
#endif
    return EXIT_SUCCESS;
}
