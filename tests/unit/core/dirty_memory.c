/* An allocator owes no zeroes, no spare room and no fixed address. The library must need none of them. */
#include "among.h"

enum { FENCE = 256, HEADER = 16 };

/* Each block is new, is filled with the context's byte, and has a fence of them behind it. */
static void *dirty(void *context, void *memory, size_t size) {
    unsigned char fill = *(unsigned char *)context;
    unsigned char *block = size ? malloc(HEADER + size + FENCE) : NULL;
    if (block) {
        memset(block, fill, HEADER + size + FENCE);
        memcpy(block, &size, sizeof size);
    }
    if (memory) {
        unsigned char *old = (unsigned char *)memory - HEADER;
        size_t old_size = 0;
        memcpy(&old_size, old, sizeof old_size);
        size_t intact = 0;
        while (intact < FENCE && old[HEADER + old_size + intact] == fill)
            intact++;
        if (block)
            memcpy(block + HEADER, memory, old_size < size ? old_size : size);
        memset(memory, fill, old_size);
        free(old);
        assert_int_equal(intact, FENCE);
    }
    return block ? block + HEADER : NULL;
}

static unsigned char fills[] = {0, 0xFF, 0x41};

/* Adds, replaces and advances items, and adds what touches to the sum. Returns a copy of the space. */
static carom_space *use_space(carom_allocator allocator, int count, double *sum) {
    carom_space *space = NULL;
    carom_space *copy = NULL;
    uint64_t random = (uint64_t)count;
    carom_id ids[40] = {0};
    carom_walking walking = carom_walking_defaults();
    assert_ok(carom_space_create(&allocator, &space));
    for (int i = 0; i < 2 * count; i++) {
        carom_item item = carom_item_defaults();
        carom_shape parts[] = {random_shape(&random, (Scale){9, 0, false}), circle(0, 0, 1)};
        item.position = carom_add(carom_xy(20, 20), random_vector(&random, 15));
        item.pushable = i % 4 == 0;
        item.velocity = random_vector(&random, i % 4 == 1 ? 30 : 0);
        if (i >= count)
            assert_ok(carom_space_remove(space, ids[i % count]));
        assert_ok(carom_space_add(space, &item, parts, 1 + (size_t)i % 2, &ids[i % count]));
        if (i % 8 != count % 8)
            continue;
        const carom_touch *touches = NULL;
        size_t found = 0;
        assert_ok(carom_space_advance(space, 0.05, &walking));
        assert_ok(carom_space_touches(space, &touches, &found));
        for (size_t k = 0; k < found; k++)
            *sum += (double)(touches[k].a >> 32) * (touches[k].began + 2) + item_of(space, ids[0]).position.x;
    }
    assert_ok(carom_space_copy(space, &copy));
    carom_space_destroy(space);
    return copy;
}

TEST(a_space_gives_the_same_answers_in_any_memory) {
    for (int count = 1; count <= 30; count++) {
        double sums[3] = {0};
        for (int i = 0; i < 3; i++)
            carom_space_destroy(use_space((carom_allocator){dirty, &fills[i]}, count, &sums[i]));
        assert_true(sums[1] == sums[0]);
        assert_true(sums[2] == sums[0]);
    }
}

static carom_world *use_world(carom_allocator allocator, int kind, int count) {
    carom_world_options options = carom_world_defaults();
    options.allocator = allocator;
    options.rule = right_rules[kind % 3 > 0];
    options.gravity.y = kind % 3 == 2 ? 300 : 0;
    options.restitution = count > 100 ? 1 : 0.2;
    options.broad_phase = count % 2 ? CAROM_BROAD_PHASE_GRID : CAROM_BROAD_PHASE_SWEEP;
    options.width = count > 100 ? 150 : 20;
    options.height = 40 + count / 8.0;
    carom_world *world = NULL;
    assert_ok(carom_world_create(&options, &world));
    add_lattice(world, count, count > 100 ? 4 : 2.02, 1, 20, 1);
    carom_space *space = kind < 3 ? make_space() : use_space(allocator, 3, &(double){0});
    for (int step = 0; step < 3; step++) {
        assert_ok(carom_world_step_among(world, kind < 3 ? NULL : space, everything, 0.03));
        add_ball(world, 1, options.height - 1.5, 400, -50, 1, 1);
    }
    carom_shape all = rect(0, 0, 20, 900);
    for (int i = 0; i < 10; i++)
        assert_ok(carom_world_find(world, &all, &(const int32_t *){NULL}, &(size_t){0}));
    size_t supports = 0;
    const carom_support *own = carom_world_supports(world, &supports);
    assert_ok(carom_world_set_supports(world, own, supports));
    carom_space_destroy(space);
    return world;
}

TEST(a_world_gives_the_same_bits_in_any_memory) {
    const int counts[] = {1, 2, 3, 8, 9, 30, 51, 600, 2101};
    for (int kind = 0; kind < 6; kind++)
        for (size_t k = 0; k < COUNT_OF(counts); k++) {
            carom_world *clean = use_world((carom_allocator){dirty, fills}, kind, counts[k]);
            for (int i = 1; i < 3; i++) {
                carom_world *world = use_world((carom_allocator){dirty, &fills[i]}, kind, counts[k]);
                assert_same_balls(clean, world);
                carom_world_destroy(world);
            }
            carom_world_destroy(clean);
        }
}

TEST(a_world_may_be_given_copies_of_its_own_balls) {
    carom_world_options options = carom_world_defaults();
    carom_world *world = NULL;
    options.allocator = (carom_allocator){dirty, &fills[1]};
    assert_ok(carom_world_create(&options, &world));
    add_lattice(world, 8, 20, 5, 1, 1);
    assert_ok(carom_world_add_balls(world, carom_world_balls(world) + 1, 7));
    assert_memory_equal(carom_world_balls(world) + 8, carom_world_balls(world) + 1, 7 * sizeof(carom_ball));
    carom_world_destroy(world);
}

TEST(a_ball_may_rest_on_any_number_of_parts) {
    carom_world_options options = carom_world_defaults();
    carom_world *world = NULL;
    carom_space *space = make_space();
    options.allocator = (carom_allocator){dirty, &fills[1]};
    options.gravity.y = 60;
    assert_ok(carom_world_create(&options, &world));
    add_ball(world, 50, 50, 0, 0, 5, 1);
    for (int i = 0; i < 7; i++) {
        add_fixed(space, rect(0, 55, 100, 1 + i));
        run_among(world, space, 1);
        assert_at(carom_world_balls(world)->position, 50, 50, 1e-9);
    }
    finish(world, space);
}
