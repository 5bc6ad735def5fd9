/* Predicting events: the neighbour lists, the times, and the work that a step's bound is made of. */
#include "inside.h"

#include "core/world/events/schedule.h"

#define STEP 0.125

static carom_schedule list_neighbours(carom_world *world) {
    begin_step(world, NULL, STEP);
    carom_schedule s = carom_begin_schedule(world);
    carom_list_neighbours(&s);
    assert_ok(s.status);
    return s;
}

static double time_queued(const carom_schedule *s, int32_t a, int32_t b) {
    double time = INFINITY;
    for (size_t i = 0; i < s->queue.waiting_count; i++) {
        carom_event event = s->world->scratch.event_queue.waiting.items[i].event;
        time = event.a == a && event.b == b ? fmin(time, event.time) : time;
    }
    return time;
}

static bool is_on_list(const carom_schedule *s, int32_t ball, int32_t other) {
    uint32_t link = s->flights[ball].neighbours;
    while (link != NO_LINK && s->links[link].ball != other)
        link = s->links[link].next;
    return link != NO_LINK;
}

TEST(the_lists_hold_the_pairs_within_two_skins_and_no_ball_at_the_mean_speed_escapes) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 300, 200, 1, 10);
    add_lattice(world, 500, 10, 2, 8, 9);
    carom_schedule s = list_neighbours(world);
    assert_in_range(s.near.count, 100, 1000);
    for (int32_t a = 0; a < 500; a++)
        for (int32_t b = 0; b < 500; b++) {
            double apart = carom_length(carom_subtract(s.anchors[a], s.anchors[b]));
            assert_int_equal(is_on_list(&s, a, b), a != b && apart <= 2 * (2 * CONTACT_GROWTH + s.skin));
        }
    carom_schedule_all(&s);
    for (int32_t a = 0; a < 500; a++)
        assert_true(time_queued(&s, a, ESCAPES) == INFINITY);
    carom_world_destroy(world);
}

TEST(fast_balls_get_a_skin_that_lists_few_pairs_wherever_they_are) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 400, 100, 1, 10);
    add_lattice(world, 400, 10, 2, 800, 11);
    double skin = list_neighbours(world).skin;
    assert_near(skin, 10.0 / 2, 0.3); /* about half the mean spacing */
    world->options.borders = false;
    world->options.width = world->options.height = 1; /* which does not depend on the field */
    assert_near(list_neighbours(world).skin, skin, 1e-9);

    world->balls[0].position = carom_xy(1e5, 1e5); /* and here is no guide */
    carom_schedule s = list_neighbours(world);
    assert_false(world->report.crowded);
    assert_in_range(s.near.count, 400, pair_limit(400));

    for (size_t i = 1; i < 400; i++) /* no skin is thin enough for a heap, so that is left out */
        world->balls[i] = (carom_ball){{50, 50}, {0, 0}, 2, 1};
    s = list_neighbours(world);
    assert_true(world->report.crowded);
    assert_int_equal(s.flights[0].listing, LISTED);
    assert_int_equal(s.flights[1].listing, LEFT_OUT);
    carom_world_destroy(world);
}

TEST(a_bullet_escapes_at_the_edge_of_its_skin_and_lists_only_the_balls_along_its_path) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 1000, 100, 1, 0);
    for (int i = 0; i < 100; i++)
        add_ball(world, 10 + 20 * (i % 50), i < 50 ? 50 : 80, i == 0 ? 800 : 0, 0, 2, 1);
    carom_schedule s = list_neighbours(world);
    carom_schedule_all(&s);
    assert_true(time_queued(&s, 0, 2) == INFINITY);
    s.now = time_queued(&s, 0, ESCAPES);
    carom_ball bullet = ball_at(&s, 0, s.now);
    assert_near(bullet.position.x - s.anchors[0].x, s.skin, 1e-12);
    s.flights[0].listing = ESCAPED;
    carom_schedule_neighbours(&s, 0, &bullet, 0);
    for (int32_t i = 1; i < 100; i++) {
        assert_int_equal(is_on_list(&s, 0, i), i <= 5);
        assert_int_equal(is_on_list(&s, i, 0), i <= 5);
        assert_near(fmin(time_queued(&s, 0, i), 1), i <= 5 ? (20.0 * i - 4) / 800 : 1, 1e-12);
    }

    int turns = 0; /* making the lists again costs about as much as twenty such turns */
    for (; !are_lists_outgrown(&s) && turns < 1000; turns++)
        carom_list_for_escapee(&s, 0);
    assert_in_range(turns, 5, 50);
    carom_list_neighbours_again(&s);
    assert_false(are_lists_outgrown(&s));
    assert_int_equal(s.flights[0].listing, LISTED);
    carom_world_destroy(world);
}

TEST(a_ball_with_very_many_neighbours_is_charged_for_them) {
    carom_world *world = make_world(CAROM_RULE_EXACT, 1000, 1000, 1, 0);
    add_ball(world, 500, 500, 0, 0, 400, 1);
    for (int i = 0; i < 1000; i++) {
        carom_vector at = carom_add_scaled(carom_xy(500, 500), carom_direction(0.36 * i), 401);
        add_ball(world, at.x, at.y, 0, 0, 1, 1);
    }
    carom_schedule s = list_neighbours(world);
    carom_schedule_all(&s);
    carom_schedule_ball(&s, 0, 0);
    carom_schedule_ball(&s, 1, 1);
    assert_between(s.flights[0].work, 100, 1000);
    assert_near(s.flights[1].work, 0, 0);
    carom_world_destroy(world);
}

TEST(an_overlap_at_the_start_is_noted_as_a_share_of_the_smaller_radius) {
    for (int i = 0; i < 3; i++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 1, 0);
        world->options.slop = 0.1;
        add_ball(world, 30, 50, 0, 0, 4, 1);
        add_ball(world, 43.7 - i, 50, 0, 0, 10, 1);
        carom_schedule s = list_neighbours(world);
        carom_schedule_all(&s);
        assert_near(s.deepest, fmax((0.3 + i) / 4, 0.1), 1e-8);
        carom_world_destroy(world);
    }
}

/* A ball falls near one that rests, and the two are followed in small steps. Whatever is harder than the
 * threshold is an event at its moment; whatever is not may sink, but only as far as the schedule knows. */
TEST(a_pressed_pair_collides_when_it_meets_or_else_sinks_by_a_known_depth) {
    uint64_t random = 12;
    int hard = 0;
    int sunk = 0;
    for (int trial = 0; trial < 3000; trial++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 1000, 1000, 0.25, trial % 3 ? 100 : 400);
        carom_vector normal = carom_direction(random_between(&random, 0, 360));
        carom_vector at =
            carom_add_scaled(carom_xy(500, 500), normal, -14 - pow(random_between(&random, 0, 1.3), 3));
        carom_vector v =
            carom_add_scaled(carom_xy(3, 1), normal, random_between(&random, -5, trial % 2 ? 40 : 8));
        add_ball(world, at.x, at.y, v.x, v.y, 4, 1);
        add_ball(world, 500, 500, 3, 1, 10, 1);
        carom_schedule s = list_neighbours(world);
        s.forces[1] = (carom_support_force){.acceleration = {0, 20}, .resting = true};
        carom_schedule_all(&s);
        double event = time_queued(&s, 0, 1);
        double depth = 0;
        for (int i = 0; i <= 100; i++) {
            double time = fmin(event, STEP) * i / 100;
            carom_ball pair[] = {ball_at(&s, 0, time), ball_at(&s, 1, time)};
            double gap = gap_of(&pair[0], &pair[1]);
            centre_line(pair, 0, 1, &normal);
            double closing = carom_dot(carom_subtract(pair[0].velocity, pair[1].velocity), normal);
            if (gap < -0.02)
                assert_between(closing, -INFINITY, 1.25 * threshold_between(&s, 0, 1, normal));
            if (i == 100 && event <= STEP)
                assert_between(gap, -4 * pair_sink(world) - 0.02, 1e-6);
            depth = fmax(depth, -gap);
            if (i == 100)
                assert_between(s.deepest, -gap / 4 - 1e-6, event > STEP ? depth / 4 + 0.1 : INFINITY);
        }
        hard += event <= STEP;
        sunk += depth > 0.1;
        carom_world_destroy(world);
    }
    assert_true(hard > 500);
    assert_true(sunk > 100);
}

/* The textbook loop, with no lists and no queue. */
static size_t step_plainly(carom_ball *balls, int count, carom_vector gravity, double left) {
    for (size_t collisions = 0;; collisions++) {
        double first = left;
        int pair[2] = {0, 0};
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a; b++) {
                carom_vector x = carom_subtract(balls[b].position, balls[a].position);
                carom_vector v = carom_subtract(balls[b].velocity, balls[a].velocity);
                double reach = balls[a].radius + balls[b].radius;
                double root =
                    carom_dot(x, v) * carom_dot(x, v) - carom_dot(v, v) * (carom_dot(x, x) - reach * reach);
                double time = carom_dot(x, v) < 0 && root > 0
                                  ? (-carom_dot(x, v) - sqrt(root)) / carom_dot(v, v)
                                  : INFINITY;
                if (time < first) {
                    first = time;
                    pair[0] = a;
                    pair[1] = b;
                }
            }
        for (int i = 0; i < count; i++)
            fly(&balls[i], gravity, first);
        if (first == left)
            return collisions;
        carom_vector normal;
        centre_line(balls, pair[0], pair[1], &normal);
        bounce_balls(&balls[pair[0]], &balls[pair[1]], normal, 0.9);
        left -= first;
    }
}

TEST(bullets_through_a_gas_make_the_collisions_of_the_textbook_loop) {
    enum { COUNT = 100 };
    uint64_t random = 13;
    for (int trial = 0; trial < 40; trial++) {
        carom_world *world = make_world(CAROM_RULE_EXACT, 100, 100, 0.9, trial % 2 ? 60 : 0);
        world->options.borders = false;
        add_lattice(world, COUNT, 10, 2.5, trial % 4 < 2 ? 2 : 30, (uint64_t)trial);
        carom_ball balls[COUNT];
        for (int i = 0; i < COUNT; i++) {
            world->balls[i].radius = random_between(&random, 1, 2.5);
            if (random_below(&random, 40) <= trial / 8)
                world->balls[i].velocity = random_vector(&random, 600);
            balls[i] = world->balls[i];
        }
        assert_ok(carom_world_step(world, STEP));
        assert_int_equal(world->report.collision_count,
                         step_plainly(balls, COUNT, world->options.gravity, STEP));
        for (int i = 0; i < COUNT; i++)
            assert_at(world->balls[i].position, balls[i].position.x, balls[i].position.y, 1e-6);
        carom_world_destroy(world);
    }
}
