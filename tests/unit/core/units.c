/* The library has no favourite units. Doubling is exact, so a world gives the same bits when its seconds or
 * its masses are scaled by a power of two, and does the same work. Lengths have a tolerance, and agree
 * nearly. */
#include "among.h"

typedef struct Units {
    double length, time, mass;
} Units;

static const Units plain = {1, 1, 1};

enum { GRAVITY = 1, OBSTACLES = 2, STICKY = 4, EXACT = 8, KINDS = 16 };

static void add_item(carom_space *space, Units u, carom_shape shape, carom_item item) {
    item.position = carom_scale(item.position, u.length);
    item.velocity = carom_scale(item.velocity, u.length / u.time);
    item.spin /= u.time;
    item.layers = 1;
    item.restitution = -1;
    assert_ok(carom_space_add(space, &item, &shape, 1, NULL));
}

static carom_space *make_machine(Units u) {
    carom_space *space = make_space();
    double k = u.length;
    add_item(space, u, capsule(-15 * k, 0, 15 * k, 0, k), (carom_item){.position = {30, 40}, .spin = 200});
    add_item(space, u, rect(0, 0, 10 * k, 25 * k), (carom_item){.position = {70, 75}, .velocity = {40, 0}});
    add_item(space, u, circle(0, 0, 6 * k), (carom_item){.position = {70, 40}});
    add_item(space, u, rect(0, 0, 30 * k, 2 * k),
             (carom_item){.position = {20, 65}, .degrees = 10, .one_way = true});
    return space;
}

/* A pile on the floor, a gas above it, and a bullet. */
static carom_world *make_scene(int kind, Units u) {
    double speed = u.length / u.time;
    carom_world *world =
        make_world(kind & EXACT ? CAROM_RULE_EXACT : CAROM_RULE_IMPULSE, 100 * u.length, 100 * u.length,
                   kind & STICKY ? 0.1 : 0.8, kind & GRAVITY ? 600 * speed / u.time : 0);
    uint64_t random = 6;
    for (int i = 0; i < 96; i++) {
        int row = i / 16;
        carom_vector v = carom_scale(random_vector(&random, i == 95 ? 2000 : row < 3 ? 1 : 60), speed);
        add_ball(world, (3.1 + i % 16 * 6.05 + row % 2 * 3) * u.length,
                 (97 - row * (row < 3 ? 5.3 : 14)) * u.length, v.x, v.y,
                 random_between(&random, 2.8, 3) * u.length, random_between(&random, 1, 3) * u.mass);
    }
    return world;
}

static void compare(int kind, Units u, int steps, double within) {
    carom_world *worlds[] = {make_scene(kind, plain), make_scene(kind, u)};
    carom_space *spaces[] = {make_machine(plain), make_machine(u)};
    const carom_step_report *reports[] = {carom_world_report(worlds[0]), carom_world_report(worlds[1])};
    for (int step = 0; step < steps; step++) {
        for (int i = 0; i < 2; i++) {
            double seconds = (i ? u.time : 1) / 64;
            assert_ok(
                carom_world_step_among(worlds[i], kind & OBSTACLES ? spaces[i] : NULL, everything, seconds));
            assert_ok(carom_space_advance(spaces[i], seconds, NULL));
        }
        assert_true(within > 0 || (reports[1]->collision_count == reports[0]->collision_count &&
                                   reports[1]->pairs_found == reports[0]->pairs_found &&
                                   reports[1]->resting == reports[0]->resting));
    }
    for (size_t i = 0; i < carom_world_ball_count(worlds[0]); i++) {
        carom_vector at = carom_world_balls(worlds[0])[i].position;
        assert_at(carom_scale(carom_world_balls(worlds[1])[i].position, 1 / u.length), at.x, at.y, within);
    }
    finish(worlds[0], spaces[0]);
    finish(worlds[1], spaces[1]);
}

TEST(other_seconds_and_masses_give_the_same_bits) {
    for (int kind = 0; kind < KINDS; kind++) {
        if (kind & EXACT && kind & GRAVITY)
            continue;
        compare(kind, (Units){1, 0x1p15, 0x1p-30}, kind & GRAVITY && kind & STICKY ? 100 : 30, 0);
        compare(kind, (Units){1, kind & GRAVITY ? 0x1p-15 : 0x1p-28, 0x1p30}, 30, 0);
    }
}

TEST(other_lengths_give_the_same_motion) {
    for (int kind = 0; kind < KINDS; kind++) {
        compare(kind, (Units){0x1p-6, 1, 1}, 3, 0.02);
        compare(kind, (Units){0x1p20, 1, 1}, 3, 0.02);
    }
}
