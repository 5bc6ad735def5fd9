/* Random scenes, held to the laws that every step must keep. Each function below makes one scene from a seed,
 * and returns how far it strays from its law. */
#include "among.h"

#define PICK(random, ...)                                                                                    \
    ((const double[]){__VA_ARGS__})[random_below(random, COUNT_OF(((const double[]){__VA_ARGS__})))]

typedef double Law(uint64_t *random);

static const carom_ball *balls_of(const carom_world *world) {
    return carom_world_balls(world);
}

/* Half an ellipse that hangs from y = 200, as a line or as the top of a block. */
static carom_space *make_bowl(uint64_t *random, carom_vector half) {
    static carom_vector points[1024 + 5];
    size_t pieces = (size_t)PICK(random, 32, 64, 256, 1024);
    for (size_t i = 0; i <= pieces; i++) {
        carom_vector way = carom_direction(180.0 * (double)i / (double)pieces);
        points[i] = carom_xy(200 - half.x * way.x, 200 + half.y * way.y);
    }
    memcpy(points + pieces + 1, (carom_vector[]){{390, 200}, {390, 390}, {10, 390}, {10, 200}},
           4 * sizeof *points);
    carom_space *space = make_space();
    if (random_below(random, 2))
        add_outline(space, points, pieces + 5);
    else
        assert_ok(carom_space_add_chain(space, NULL, points, pieces + 1, 0, NULL));
    return space;
}

/* The most energy that is ever gained, or at restitution 1 lost, as a share of the swing. */
static double sliding_in_a_bowl(uint64_t *random) {
    carom_vector half;
    half.x = random_between(random, 60, 180);
    half.y = random_between(random, 60, 150);
    double restitution = PICK(random, 0, 0, 0.2, 0.5, 0.9, 1);
    double gravity = PICK(random, 300, 1000);
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 400, 400, restitution, gravity);
    carom_space *space = make_bowl(random, half);
    int count = (int)PICK(random, 1, 1, 3, 3, 5, 25);
    double radius = PICK(random, 2, 5, 5, 9);
    for (int i = 0; i < count; i++) {
        int row = i / 5;
        add_ball(world, 200 + (0.6 - 0.32 * (i % 5)) * half.x, 200 + 0.4 * half.y - 2.1 * radius * row, 0, 0,
                 radius, 1);
    }
    double first = carom_world_energy(world);
    double least = first;
    double gain = 0;
    for (int step = 0; step < 900; step++) {
        run_among(world, space, 1);
        least = fmin(least, carom_world_energy(world));
        gain = fmax(gain, carom_world_energy(world) - least);
    }
    finish(world, space);
    return fmax(gain, restitution == 1 ? first - least : 0) / (count * gravity * half.y / 2);
}

/* Air hockey: a mallet is driven, or simply put, into the corners of a table. How far the puck gets outside.
 */
static double squeezed_in_a_corner(uint64_t *random) {
    double thick = PICK(random, 0, 1, 4, 20);
    double radius = random_between(random, 8, 18);
    double restitution = PICK(random, 0, 0.5, 0.9, 1);
    carom_world *world = make_world(right_rules[random_below(random, 2)], 400, 400, restitution, 0);
    carom_space *space = make_space();
    for (int i = 0; i < 2; i++) {
        add_fixed(space, rect(100 - thick, i ? 300 : 100 - thick, 200 + 2 * thick, thick));
        add_fixed(space, rect(i ? 300 : 100 - thick, 100, thick, 200));
    }
    carom_id mallet = add_fixed(space, circle(0, 0, 30));
    assert_ok(carom_space_place(space, mallet, carom_xy(200, 200), 0));
    add_ball(world, 100 + radius, 100 + radius, 0, 0, radius, 1);
    bool driven = random_below(random, 2);
    double speed = PICK(random, 30, 60, 300, 3000);
    double outside = 0;
    for (int step = 0; step < 240; step++) {
        carom_vector at = item_of(space, mallet).position;
        carom_vector way = carom_subtract(carom_add(balls_of(world)->position, random_vector(random, 6)), at);
        carom_vector to = carom_add_scaled(at, way, fmin(speed / 60 / carom_length(way), 1));
        double edge = step % 120 < 60 ? 130 : 110; /* it keeps to the table, and then leans over the walls */
        to = carom_xy(fmin(fmax(to.x, edge), 400 - edge), fmin(fmax(to.y, edge), 400 - edge));
        if (driven)
            set_velocity(space, mallet, 60 * (to.x - at.x), 60 * (to.y - at.y));
        else
            assert_ok(carom_space_place(space, mallet, to, 0));
        run_among(world, space, 1);
        at = balls_of(world)->position;
        outside = fmax(outside, (fmax(fabs(at.x - 200), fabs(at.y - 200)) + radius - 100) / radius);
    }
    finish(world, space);
    return outside;
}

/* The change of speed under a roof that barely moves. */
static double in_a_slot(uint64_t *random) {
    double radius = random_between(random, 4, 12);
    double speed = random_between(random, 100, 400);
    double height = radius * PICK(random, 2.01, 2.2, 3, 4);
    carom_world *world = make_world(right_rules[random_below(random, 2)], 200, 200, 1, 0);
    carom_space *space = make_space();
    add_moving(space, rect(0, 190 - height, 200, 10), 0, PICK(random, 1e-6, -1e-6));
    add_ball(world, 100, 200 - height / 2, 0, speed, radius, 1);
    run_among(world, space, 60);
    double change = fabs(top_speed(world) / speed - 1);
    finish(world, space);
    return change;
}

/* The change of speed, as seen from a narrow box that moves steadily. */
static double in_a_moving_box(uint64_t *random) {
    double speed = PICK(random, 0.1, 1, 60, 300);
    double width = PICK(random, 20.2, 20.4, 22);
    carom_world *world = make_world(right_rules[random_below(random, 2)], 900, 100, 1, 0);
    carom_space *space = make_space();
    add_moving(space, rect(0, 0, 10, 100), speed, 0);
    add_moving(space, rect(10 + width, 0, 10, 100), speed, 0);
    add_ball(world, 10 + width / 2, 50, speed + 900, 0, 10, 1);
    run_among(world, space, 60);
    double change = fabs(fabs(balls_of(world)->velocity.x - speed) / 900 - 1);
    finish(world, space);
    return change;
}

/* The top speed of a puck that is pinched against a border, over the speed of what pinches it. */
static double in_a_pinch(uint64_t *random) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 640, 480, PICK(random, 0, 0.5, 0.9, 1), 0);
    carom_space *space = make_space();
    double askew = pow(10, random_between(random, -3, 0));
    carom_shape mallet = circle(320, 410, 30);
    if (random_below(random, 2))
        assert_ok(carom_shape_rect(&mallet, carom_box_at(280, 410, 80, 30), askew));
    add_moving(space, mallet, 0, 60);
    add_ball(world, 320 + askew, 465, 0, 0, 15, 1);
    double top = 0;
    for (int step = 0; step < 20; step++) {
        run_among(world, space, 1);
        top = fmax(top, top_speed(world));
    }
    finish(world, space);
    return top / 60;
}

/* The top speed of a row that a piston crushes against a border. No step may be cut short. */
static double before_a_piston(uint64_t *random) {
    double restitution = PICK(random, 1, 1, 0.9, 0.5);
    double gravity = PICK(random, 0, 0, 300);
    carom_world *world = make_world(right_rules[random_below(random, 2)], 300, 20, restitution, gravity);
    carom_space *space = make_space();
    double speed = PICK(random, 20, 60, 300);
    add_moving(space, rect(200, -10, 900, 40), -speed, 0);
    for (int i = (int)PICK(random, 1, 2, 2, 3, 5); i > 0; i--)
        add_ball(world, 30 * i, 10, random_between(random, -100, 100), 0, 10, 1);
    double top = 0;
    for (int step = 0; step < 60 * 190 / speed; step++) {
        run_among(world, space, 1);
        top = fmax(top, carom_world_report(world)->cut_short ? INFINITY : top_speed(world));
    }
    finish(world, space);
    return top;
}

/* Heavy balls drive light ones into a border. The deepest that a ball gets into the next, or past it,
 * as a share of the smaller radius. */
static double on_a_line(uint64_t *random) {
    double restitution = PICK(random, 0, 0, 0.1, 0.5);
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 300, 100, restitution, 0);
    double speed = random_between(random, 300, 3000);
    for (int i = 0; i < 6; i++) {
        double radius = i < 2 ? PICK(random, 2, 2, 3) : i == 2 ? PICK(random, 0.5, 1, 1) : 20;
        add_ball(world, 25 + 50 * i, 50, i < 3 ? 0 : -speed * (i == 4 ? 0.5 : 1), 0, radius, radius * radius);
    }
    double deepest = 0;
    for (int step = 0; step < 60; step++) {
        run_steps(world, 1);
        for (const carom_ball *a = balls_of(world), *b = a + 1; a < balls_of(world) + 5; a++, b++)
            deepest = fmax(deepest, (a->position.x + a->radius + b->radius - b->position.x) /
                                        fmin(a->radius, b->radius));
    }
    carom_world_destroy(world);
    return deepest;
}

/* The change of energy, as a share of what the dropped ball brings. */
static double dropped_on_an_elastic_pile(uint64_t *random) {
    int columns = 5 + random_below(random, 6);
    int rows = 2 + random_below(random, 4);
    double spare = random_below(random, 4) ? random_between(random, 1, 8) : 0;
    bool staggered = random_below(random, 3) == 0;
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 20 * columns + spare, 300, 1, 300);
    add_ball(world, random_between(random, 30, 80), 30, 0, 0, 10, 1);
    for (int row = 0; row < rows; row++)
        for (int shift = staggered && row % 2, i = 0; i < columns - shift; i++)
            add_ball(world, 10 + 20 * i + 10 * shift, 290 - row * (staggered ? sqrt(300) : 20), 0, 0, 10, 1);
    double energy = carom_world_energy(world);
    run_steps(world, 200);
    double change = fabs(carom_world_energy(world) - energy) / (300 * (260 - 20 * rows));
    carom_world_destroy(world);
    return change;
}

/* The overlap that is left of a row too long for the floor. */
static double in_a_full_row(uint64_t *random) {
    int count = 2 + random_below(random, random_below(random, 4) ? 11 : 60);
    double radius = random_between(random, 5, 20);
    double width = 2 * radius * (count - random_between(random, 0.05, 0.6));
    double restitution = PICK(random, 0, 0.3, 0.7);
    carom_world *world = make_world(CAROM_RULE_DEFAULT, width, 300, restitution, PICK(random, 0, 600, 600));
    for (int i = 0; i < count; i++)
        add_ball(world, radius + (width - 2 * radius) * i / (count - 1), 300 - radius, 0, 0, radius, 1);
    run_steps(world, 240);
    double deepest = deepest_share(world);
    carom_world_destroy(world);
    return deepest;
}

/* The energy that it gains on the way, as a share of its own; or 1 if it does not come to rest. */
static double in_a_tall_column(uint64_t *random) {
    int count = 40 + random_below(random, 121);
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 10.5, 11 * count, 0.3, 300);
    for (int i = 0; i < count; i++)
        add_ball(world, 5.25, 11 * count - 5.1 - 10.2 * i, 0, 0, 5, 1);
    double energy = carom_world_energy(world);
    double gain = 0;
    for (int step = 0; step < 600; step++) {
        run_steps(world, 1);
        gain = fmax(gain, carom_world_energy(world) / energy - 1);
    }
    gain = top_speed(world) > 0.5 ? 1 : gain;
    carom_world_destroy(world);
    return gain;
}

/* The steps that it takes to come to rest, on a border or a plank. */
static double in_a_short_stack(uint64_t *random) {
    double restitution = PICK(random, 0, 0, 0.3, 0.7, 0.9);
    carom_world *world =
        make_world(CAROM_RULE_DEFAULT, 100, 400, restitution, random_between(random, 50, 2000));
    carom_space *space = make_space();
    double radius = random_between(random, 1, 20);
    double top = PICK(random, 390, 400);
    add_fixed(space, rect(0, top == 400 ? 500 : top, 100, 5));
    for (int i = random_below(random, 6); i >= 0; i--) {
        top -= 2 * radius + random_between(random, 0, 2);
        add_ball(world, 50, top + radius, 0, 0, radius, PICK(random, 1, 1, 1, 20));
    }
    int steps = 0;
    for (; steps < 1000 && (steps == 0 || top_speed(world) > 0); steps++)
        run_among(world, space, 1);
    finish(world, space);
    return steps;
}

/* How much the last ball's speed on a floor differs from that in free space. */
static double in_a_cradle_on_a_floor(uint64_t *random) {
    double restitution = random_between(random, 0.5, 0.95);
    double speed = random_between(random, 150, 300);
    double last[2];
    for (int held = 0; held < 2; held++) {
        carom_world *world = make_world(CAROM_RULE_DEFAULT, 1000, 100, restitution, 300 * held);
        add_ball(world, 100, 95, speed, 0, 5, 1);
        for (int i = 0; i < 5; i++)
            add_ball(world, 150 + 10.01 * i, 95, 0, 0, 5, 1);
        run_steps(world, 30);
        last[held] = balls_of(world)[5].velocity.x;
        carom_world_destroy(world);
    }
    return fabs(last[1] / last[0] - 1);
}

/* The most that a step multiplies the energy by, as a horde closes on a large ball as light as its own. */
static double round_a_light_ball(uint64_t *random) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 400, 400, 0, 0);
    add_ball(world, 200, 200, 0, 0, 60, 1);
    for (int i = 0; i < 625; i++) {
        int row = i / 25;
        carom_vector at = carom_add(carom_xy(8 + 16 * (i % 25), 8 + 16 * row), random_vector(random, 3));
        if (carom_length(carom_subtract(at, carom_xy(200, 200))) > 66)
            add_ball(world, at.x, at.y, 0, 0, 5, 1);
    }
    double most = 0;
    for (int step = 0; step < 40; step++) {
        steer_at(world, carom_xy(150, 200), 100);
        double energy = carom_world_energy(world);
        run_steps(world, 1);
        most = fmax(most, carom_world_energy(world) / energy);
    }
    carom_world_destroy(world);
    return most;
}

/* The drift of the momentum of balls that meet in free fall, as a share of all that they have. */
static double in_a_falling_clump(uint64_t *random) {
    carom_world *world = make_world(CAROM_RULE_DEFAULT, 10000, 10000, PICK(random, 0, 0.5), 300);
    carom_vector drift = {0, 0};
    for (int i = 0; i < 100; i++) {
        int row = i / 10;
        carom_vector at = {42 * (i % 10) - 190, 42 * row - 190};
        double radius = i % 10 == 0 ? random_between(random, 5, 20) : random_between(random, 1, 3);
        carom_vector v = carom_scale(at, -1);
        v.x *= random_between(random, 0.5, 2);
        v.y *= random_between(random, 0.5, 2);
        add_ball(world, 5000 + at.x, 2000 + at.y, v.x, v.y, radius, radius * radius);
        drift = carom_add_scaled(drift, carom_add(v, carom_xy(0, 600)), -radius * radius);
    }
    run_steps(world, 120);
    double all = 0;
    for (const carom_ball *ball = balls_of(world); ball < balls_of(world) + 100; ball++) {
        drift = carom_add_scaled(drift, ball->velocity, ball->mass);
        all += ball->mass * carom_length(ball->velocity);
    }
    carom_world_destroy(world);
    return carom_length(drift) / all;
}

static void hold(Law *law, uint64_t scenes, double most) {
    for (uint64_t seed = 0; seed < scenes; seed++) {
        uint64_t random = seed;
        double strays = law(&random);
        if (!(strays <= most))
            fail_msg("seed %d strays by %g, and may by %g", (int)seed, strays, most);
    }
}

TEST(sliding_gains_no_energy_and_at_restitution_1_loses_none) {
    hold(sliding_in_a_bowl, 64, 0.002);
}

TEST(a_squeezed_ball_stays_on_its_own_side_of_a_wall) {
    hold(squeezed_in_a_corner, 60, 0.01);
}

TEST(a_roof_that_barely_moves_does_barely_more_than_one_that_stands_still) {
    hold(in_a_slot, 40, 1e-4);
}

TEST(a_box_that_moves_steadily_takes_nothing_from_a_ball_that_rattles_in_it) {
    hold(in_a_moving_box, 24, 1e-6);
}

TEST(a_pinch_does_not_shoot_a_puck_off_at_any_speed) {
    hold(in_a_pinch, 100, 40);
}

TEST(a_piston_crushes_balls_at_a_bounded_speed_and_cost) {
    hold(before_a_piston, 30, 1.5e4); /* 16 hits a step, as speed times room stays at 600 * 170 */
}

TEST(balls_on_a_line_keep_their_order) {
    hold(on_a_line, 200, 0.005);
}

TEST(an_elastic_pile_keeps_the_energy_of_a_ball_that_is_dropped_on_it) {
    hold(dropped_on_an_elastic_pile, 30, 0.002);
}

TEST(a_row_that_is_too_long_for_the_floor_buckles) {
    hold(in_a_full_row, 50, 0.005);
}

TEST(a_tall_column_comes_to_rest_and_gains_no_energy) {
    hold(in_a_tall_column, 6, 1e-4);
}

TEST(a_short_stack_comes_to_rest) {
    hold(in_a_short_stack, 500, 600);
}

TEST(a_cradle_on_a_floor_passes_a_blow_along_as_in_free_space) {
    hold(in_a_cradle_on_a_floor, 30, 1e-6);
}

TEST(a_horde_round_a_large_light_ball_gains_no_energy) {
    hold(round_a_light_ball, 8, 1 + 1e-9);
}

TEST(a_clump_in_free_fall_keeps_its_momentum) {
    hold(in_a_falling_clump, 16, 1e-12);
}
