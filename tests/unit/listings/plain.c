/* Each textbook listing against the library's answer, on random input. */
#include "random_shapes.h"
#include "worlds.h"

/* Each listing stands alone, with types of its own. They get other names here so that all fit in one file. */
/* NOLINTBEGIN(bugprone-suspicious-include) */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#include "listings/plain/aabb.c"
#include "listings/plain/circles.c"
#include "listings/plain/separating_axis.c"
#define Box SweptBox
#include "listings/plain/swept_aabb.c"
#define Ball ReverseBall
#include "listings/plain/reverse.c"
#undef Ball
#define Ball OffsetBall
#include "listings/plain/offset.c"
#undef Ball
#define Ball HeavyBall
#include "listings/plain/bounce.c"
#undef Ball
#define Ball FlyingBall
#include "listings/plain/time_of_impact.c"
#undef Ball
#define Ball SweepBall
#include "listings/plain/sweep_and_prune.c"
#undef Ball
#define Ball GridBall
#include "listings/plain/grid.c"
#undef Box
#define Box NearBox
#define Circle NearCircle
#include "listings/plain/circle_box.c"
#undef Box
#undef Circle
#define Circle PairedCircle
#include "listings/plain/pairs.c"
#undef Circle
/* NOLINTEND(bugprone-suspicious-include) */

enum { ROUNDS = 2000, FEW = 12 };

static carom_box random_box(uint64_t *random) {
    carom_vector corner = random_vector(random, 20);
    carom_vector size = random_vector(random, 30);
    return carom_box_at(round(corner.x), round(corner.y), 1 + fabs(round(size.x)), 1 + fabs(round(size.y)));
}

static carom_world *random_world(uint64_t *random, carom_rule rule, int count, double spread) {
    carom_world *world = make_world(rule, 2000, 2000, 0.7, 0);
    for (int i = 0; i < count; i++) {
        carom_vector at = random_vector(random, spread);
        carom_vector velocity = random_vector(random, 60);
        double radius = random_between(random, 4, 10);
        add_ball(world, 1000 + at.x, 1000 + at.y, velocity.x, i % 3 ? velocity.y : 0, radius,
                 random_between(random, 1, 5));
    }
    return world;
}

#define MOTION_OF(ball)                                                                                      \
    (ball).position.x, (ball).position.y, (ball).velocity.x, (ball).velocity.y, (ball).radius

TEST(aabb_and_swept_aabb) {
    uint64_t random = 1;
    for (int round = 0; round < ROUNDS; round++) {
        carom_box a = random_box(&random);
        carom_box b = random_box(&random);
        assert_int_equal(
            boxes_hit((Box){a.min.x, a.min.y, a.max.x, a.max.y}, (Box){b.min.x, b.min.y, b.max.x, b.max.y}),
            carom_boxes_relation(a, b) != CAROM_APART);
        carom_vector move = random_vector(&random, 60);
        move.x = round % 3 ? move.x : 0;
        carom_shape shapes[2];
        carom_hit hit = {.time = 1};
        assert_ok(carom_shape_rect(&shapes[0], a, 0) | carom_shape_rect(&shapes[1], b, 0));
        carom_shapes_sweep(&shapes[0], &shapes[1], move, &hit);
        double time =
            swept_aabb((SweptBox){{a.min.x, a.min.y}, {a.max.x, a.max.y}}, (double[]){move.x, move.y},
                       (SweptBox){{b.min.x, b.min.y}, {b.max.x, b.max.y}});
        if (carom_boxes_relation(a, b) != CAROM_OVERLAPPING)
            assert_near(time, hit.time, 1e-12);
    }
}

TEST(circle_and_box) {
    uint64_t random = 7;
    for (int round = 0; round < ROUNDS; round++) {
        carom_box b = random_box(&random);
        carom_vector at = random_vector(&random, 30);
        double radius = random_between(&random, 0, 20);
        carom_shape shapes[2];
        assert_ok(carom_shape_circle(&shapes[0], at, radius) | carom_shape_rect(&shapes[1], b, 0));
        assert_int_equal(
            circle_hits_box((NearCircle){at.x, at.y, radius}, (NearBox){b.min.x, b.min.y, b.max.x, b.max.y}),
            carom_shapes_overlap(&shapes[0], &shapes[1]));
    }
}

TEST(reverse_and_offset) {
    uint64_t random = 2;
    for (int round = 0; round < ROUNDS / 10; round++) {
        carom_world *world =
            random_world(&random, round % 2 ? CAROM_RULE_OFFSET : CAROM_RULE_REVERSE, FEW, 40);
        const carom_ball *balls = carom_world_balls(world);
        ReverseBall reversed[FEW];
        OffsetBall jumped[FEW];
        for (int i = 0; i < FEW; i++) {
            reversed[i] = (ReverseBall){MOTION_OF(balls[i])};
            jumped[i] = (OffsetBall){MOTION_OF(balls[i])};
        }
        reverse_overlapping(reversed, FEW, false);
        offset_overlapping(jumped, FEW);
        assert_ok(carom_world_step(world, 0));
        for (int i = 0; i < FEW; i++)
            assert_memory_equal(round % 2 ? (void *)&jumped[i] : (void *)&reversed[i], &balls[i],
                                sizeof *jumped);
        carom_world_destroy(world);
    }
}

TEST(circles_and_bounce) {
    uint64_t random = 3;
    for (int round = 0; round < ROUNDS; round++) {
        carom_world *world = random_world(&random, CAROM_RULE_IMPULSE, 2, 12);
        const carom_ball *balls = carom_world_balls(world);
        HeavyBall a = {MOTION_OF(balls[0]), balls[0].mass};
        HeavyBall b = {MOTION_OF(balls[1]), balls[1].mass};
        assert_int_equal(circles_hit((Circle){a.x, a.y, a.radius}, (Circle){b.x, b.y, b.radius}),
                         carom_circles_relation((carom_circle){{a.x, a.y}, a.radius},
                                                (carom_circle){{b.x, b.y}, b.radius}) == CAROM_OVERLAPPING);
        bounce(&a, &b, 0.7);
        assert_ok(carom_world_step(world, 1e-11));
        assert_at(balls[0].velocity, a.vx, a.vy, 1e-6);
        assert_at(balls[1].velocity, b.vx, b.vy, 1e-6);
        carom_world_destroy(world);
    }
}

TEST(time_of_impact_of_two_balls) {
    uint64_t random = 4;
    int meetings = 0;
    for (int round = 0; round < ROUNDS; round++) {
        carom_world *world = random_world(&random, CAROM_RULE_EXACT, 2, 40);
        const carom_ball *balls = carom_world_balls(world);
        double time = time_of_impact((FlyingBall){MOTION_OF(balls[0])}, (FlyingBall){MOTION_OF(balls[1])});
        if (deepest_share(world) == 0) {
            assert_ok(carom_world_step(world, 5));
            assert_int_equal(carom_world_report(world)->collision_count, time <= 5);
            if (time <= 5 && ++meetings)
                assert_near(carom_world_report(world)->collisions[0].time, time, 1e-9);
        }
        carom_world_destroy(world);
    }
    assert_true(meetings > 100);
}

TEST(separating_axis) {
    uint64_t random = 5;
    for (int round = 0; round < ROUNDS; round++) {
        carom_shape shapes[2];
        Polygon polygons[2];
        for (int k = 0; k < 2; k++) {
            do
                shapes[k] = random_shape(&random, scales[0]);
            while (shapes[k].count < 3);
            polygons[k].count = shapes[k].count;
            for (int i = 0; i < shapes[k].count; i++) {
                polygons[k].x[i] = shapes[k].corners[i].point.x;
                polygons[k].y[i] = shapes[k].corners[i].point.y;
            }
        }
        assert_near(penetration_depth(&polygons[0], &polygons[1]),
                    fmax(-carom_shapes_separation(&shapes[0], &shapes[1]).distance, 0), 1e-9);
    }
}

TEST(pairs_sweep_and_prune_and_grid) {
    enum { COUNT = 200 };
    uint64_t random = 6;
    carom_finder_options options = carom_finder_defaults();
    carom_finder *finder = NULL;
    assert_ok(carom_finder_create(&options, &finder));
    for (int round = 0; round < 20; round++) {
        carom_circle circles[COUNT];
        SweepBall sorted[2 * COUNT];
        GridBall filed[COUNT];
        PairedCircle paired[COUNT];
        for (int i = 0; i < COUNT; i++) {
            carom_vector at = carom_add(random_vector(&random, 100), carom_xy(90, 90));
            circles[i] = (carom_circle){at, random_between(&random, 1, 8)};
            sorted[i] = (SweepBall){at.x, at.y, circles[i].radius};
            paired[i] = (PairedCircle){at.x, at.y, circles[i].radius};
            filed[i] = (GridBall){at.x, at.y, circles[i].radius, NULL};
        }
        const carom_pairs *found = NULL;
        assert_ok(carom_find_circle_pairs(finder, circles, COUNT, &found));
        assert_int_equal(sweep_and_prune(sorted, COUNT, sorted + COUNT), found->count);
        assert_int_equal(count_pairs(paired, COUNT), found->count);
        assert_int_equal(grid_pairs(filed, COUNT, 16), found->count);
    }
    carom_finder_destroy(finder);
}
