/* The pairs that met in a step or touch at its end. */
#include "among.h"

typedef struct Touches {
    const carom_collision *items;
    size_t count;
} Touches;

static Touches touches_of(carom_world *world) {
    Touches t;
    assert_ok(carom_world_touches(world, &t.items, &t.count));
    return t;
}

static const carom_collision *touch_of(Touches t, int32_t a, int32_t b, carom_id item) {
    for (size_t i = 0; i < t.count; i++)
        if (t.items[i].a == a && t.items[i].b == b && t.items[i].obstacle == item)
            return &t.items[i];
    return NULL;
}

TEST(a_ball_that_slides_over_bricks_touches_each_and_none_before_its_time) {
    for (int kind = 0; kind < 12; kind++) {
        double speed = kind % 3 == 0 ? 100 : kind % 3 == 1 ? 700 : 5000;
        carom_world *world = make_world(right_rules[kind / 3 % 2], 9000, 200, 0.5, kind < 6 ? 600 : 0);
        carom_space *space = make_space();
        carom_id bricks[20];
        bool touched[20] = {0};
        for (int i = 0; i < 20; i++) {
            bricks[i] = add_fixed(space, rect(16 * i, 100, 16, 16));
            add_fixed(space, rect(16 * i, 116, 16, 16));
        }
        add_ball(world, 8, 95, speed, 0, 5, 1);
        while (carom_world_balls(world)->position.x < 316) {
            double from = carom_world_balls(world)->position.x;
            run_among(world, space, 1);
            Touches t = touches_of(world);
            size_t named = 0;
            for (int i = 0; i < 20; i++)
                if (touch_of(t, 0, CAROM_OBSTACLE, bricks[i])) {
                    assert_between(16 * i, from - 16.2, carom_world_balls(world)->position.x + 0.2);
                    touched[i] = true;
                    named++;
                }
            assert_int_equal(t.count, named);
        }
        for (int i = 0; i < 20; i++)
            assert_true(touched[i]);
        finish(world, space);
    }
}

TEST(a_ball_that_is_turned_back_does_not_touch_what_it_was_heading_for) {
    for (size_t r = 0; r < 2; r++) {
        carom_world *world = make_world(right_rules[r], 400, 200, 1, 0);
        carom_space *space = make_space();
        carom_id near = add_fixed(space, rect(100, 0, 1, 200));
        add_fixed(space, rect(110, 0, 1, 200));
        add_ball(world, 80, 50, 3000, 0, 5, 2);
        run_among(world, space, 1);
        carom_space_destroy(space); /* the answer needs no space */
        Touches t = touches_of(world);
        assert_true(t.count == 1);
        assert_true(t.items->obstacle == near);
        assert_near(t.items->time, 15.0 / 3000, 1e-12);
        assert_near(t.items->impulse, 2 * 2 * 3000, 1e-9);
        assert_at(t.items->point, 100, 50, 1e-6);
        assert_at(t.items->normal, 1, 0, 1e-12);
        carom_world_destroy(world);
    }
}

TEST(a_sleeping_stack_touches_with_its_weights_in_a_copy_too_until_a_ball_is_discarded) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 100, 100, 0, 600);
    assert_int_equal(touches_of(world).count, 0);
    for (int i = 0; i < 3; i++)
        add_ball(world, 50, 89 - 21 * i, 0, 0, 10, 1);
    run_steps(world, 120);
    assert_int_equal(run_steps(world, 1), 0);
    carom_world *copy = NULL;
    assert_ok(carom_world_copy(world, &copy));
    Touches t = touches_of(copy);
    assert_int_equal(t.count, 3);
    assert_near(touch_of(t, 0, CAROM_BORDER_BOTTOM, 0)->impulse, 30, 0.1);
    assert_near(touch_of(t, 0, 1, 0)->impulse, 20, 0.1);
    assert_at(touch_of(t, 1, 2, 0)->point, 50, 60, 0.1);
    assert_ok(carom_world_discard(copy, 1));
    assert_int_equal(t.items[2].b, 2); /* the list lasts */
    assert_int_equal(touches_of(copy).count, 1);
    carom_world_destroy(copy);
    carom_world_destroy(world);
}

TEST(a_pause_keeps_the_touches_of_a_stack_on_an_item_and_moving_a_ball_away_ends_its_own) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 600, 200, 0, 600);
    carom_space *space = make_space();
    carom_id plate = add_fixed(space, rect(50, 150, 100, 10));
    add_ball(world, 100, 140, 0, 0, 10, 1);
    add_ball(world, 100, 120, 0, 0, 10, 1);
    run_among(world, space, 30);
    assert_ok(carom_world_step_among(world, space, everything, 0));
    assert_int_equal(touches_of(world).count, 2);
    assert_ok(carom_world_set_ball(world, 1, (carom_ball){.position = {500, 120}, .radius = 10, .mass = 1}));
    Touches t = touches_of(world);
    assert_int_equal(t.count, 1);
    assert_non_null(touch_of(t, 0, CAROM_OBSTACLE, plate));
    finish(world, space);
}

TEST(a_one_way_shelf_is_touched_from_above_and_not_on_the_way_through) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 200, 300, 0, 600);
    carom_space *space = make_space();
    add_one_way(space, rect(50, 150, 100, 6));
    add_ball(world, 100, 250, 0, -480, 10, 1);
    for (int step = 0; step < 120; step++) {
        bool below = carom_world_balls(world)->position.y > 150;
        run_among(world, space, 1);
        assert_true(!below || touches_of(world).count == 0);
    }
    assert_int_equal(touches_of(world).count, 1);
    finish(world, space);
}

static double gap_to(const carom_world *world, const carom_space *space, int32_t a, int32_t b,
                     carom_id item) {
    carom_ball ball = carom_world_balls(world)[a];
    carom_shape own = circle(ball.position.x, ball.position.y, ball.radius);
    const double borders[] = {ball.position.x, ball.position.y, 100 - ball.position.x, 100 - ball.position.y};
    if (b >= 0)
        return carom_length(carom_subtract(carom_world_balls(world)[b].position, ball.position)) -
               ball.radius - carom_world_balls(world)[b].radius;
    if (b != CAROM_OBSTACLE)
        return borders[b - CAROM_BORDER_LEFT] - ball.radius;
    carom_shape part;
    carom_space_parts(space, item, &part, 1);
    return carom_shapes_separation(&own, &part).distance;
}

static bool comes_before(const carom_collision *p, const carom_collision *q) {
    return p->a != q->a ? p->a < q->a : p->b != q->b ? p->b < q->b : p->obstacle < q->obstacle;
}

static void check_against_brute_force(carom_world *world, const carom_space *space, const carom_id items[3]) {
    const carom_step_report before = *carom_world_report(world);
    Touches t = touches_of(world);
    assert_int_equal(carom_world_report(world)->pair_tests, before.pair_tests);
    for (const carom_collision *c = before.collisions; c < before.collisions + before.collision_count; c++)
        assert_between(touch_of(t, c->a, c->b, c->obstacle)->time, 0, c->time);
    for (const carom_collision *c = t.items; c < t.items + t.count; c++) {
        assert_true(c == t.items || comes_before(c - 1, c));
        assert_between(gap_to(world, space, c->a, c->b, c->obstacle), -INFINITY, 12); /* a step's flight */
    }
    int32_t count = (int32_t)carom_world_ball_count(world);
    for (int32_t a = 0; a < count; a++) {
        for (int32_t b = CAROM_BORDER_LEFT; b < count; b = b == -1 ? a + 1 : b + 1)
            assert_true(gap_to(world, space, a, b, 0) > 1e-6 || touch_of(t, a, b, 0));
        for (int i = 0; i < 3; i++)
            assert_true(gap_to(world, space, a, CAROM_OBSTACLE, items[i]) > 1e-6 ||
                        touch_of(t, a, CAROM_OBSTACLE, items[i]));
    }
}

TEST(in_piles_and_hordes_among_obstacles_every_collision_and_every_touch_is_listed_once) {
    for (int kind = 0; kind < 12; kind++) {
        bool pile = kind % 4 > 1;
        carom_world *world = make_world(right_rules[kind % 2], 100, 100, 0.3 * (kind % 3), pile ? 300 : 0);
        carom_space *space = make_space();
        const carom_id items[] = {add_fixed(space, circle(50, 75, 8)),
                                  add_fixed(space, capsule(0, 60, 30, 90, 1)),
                                  add_moving(space, rect(95, 70, 50, 40), -8, 0)};
        add_lattice(world, 60, 10, 4, 30, (uint64_t)kind);
        for (int step = 0; step < 100; step++) {
            if (!pile)
                steer_at(world, carom_xy(30, 95), 60);
            run_among(world, space, 1);
            check_against_brute_force(world, space, items);
        }
        finish(world, space);
    }
}
