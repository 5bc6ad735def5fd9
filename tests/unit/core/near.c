/* A world's search for near pairs, and its tuned grid of strips: the answer, the bands, and the cost. */
#include "counting.h"

#include "core/pairs/near.h"
#include "core/pairs/strips.h"

enum { MOST_BALLS = 4200 };

typedef struct Gas {
    size_t count;
    double width, height, smallest, largest, grow, pad;
} Gas;

typedef struct Rig {
    carom_ball balls[MOST_BALLS];
    carom_world_options options;
    Tally tally;
    carom_memory memory;
    carom_near_scratch scratch;
    carom_near near;
    size_t runs, tasks; /* given to the threads */
} Rig;

static Rig rig;

static void run_backwards(void *context, carom_task *task, void *data, size_t count) {
    (void)context;
    rig.runs++;
    rig.tasks = count;
    while (count-- > 0)
        task(data, count);
}

/* Every eighth ball is put within a hair of touching the one before, where rounding decides. */
static void scatter(Gas gas) {
    uint64_t random = gas.count;
    memset(&rig, 0, sizeof rig);
    rig.options = carom_world_defaults();
    rig.options.width = gas.width;
    rig.options.height = gas.height;
    rig.options.threads.parallel_for = run_backwards;
    rig.memory.allocator = (carom_allocator){counted, &rig.tally};
    rig.near = (carom_near){.balls = rig.balls,
                            .grow = gas.grow,
                            .pad = gas.pad,
                            .ordered = true,
                            .ball_count = gas.count,
                            .smallest = gas.smallest,
                            .largest = gas.largest,
                            .method = CAROM_BROAD_PHASE_GRID,
                            .options = &rig.options,
                            .memory = &rig.memory,
                            .scratch = &rig.scratch};
    for (size_t i = 0; i < gas.count; i++) {
        carom_ball *ball = &rig.balls[i];
        ball->radius = random_below(&random, 2) ? gas.smallest : gas.largest;
        ball->position.x = random_between(&random, 0, gas.width);
        ball->position.y = random_between(&random, 0, gas.height);
        if (i % 8 != 7)
            continue;
        double reach = near_circle(&rig.near, i).radius + near_circle(&rig.near, i - 1).radius;
        carom_vector at = carom_add_scaled(
            ball[-1].position, carom_direction(random_between(&random, 0, 360)), reach + (i & 8 ? 1e-6 : 0));
        ball->position = carom_xy(clamped(at.x, 0, gas.width), clamped(at.y, 0, gas.height));
    }
}

static void finish(void) {
    carom_finder_destroy(rig.scratch.finder);
    carom_release(rig.memory, NULL);
}

static bool are_near(size_t a, size_t b) {
    carom_circle first = near_circle(&rig.near, a);
    carom_circle second = near_circle(&rig.near, b);
    return fabs(first.center.x + first.center.y - second.center.x - second.center.y) <
               2 * (first.radius + second.radius) &&
           carom_circles_relation(first, second) != CAROM_APART;
}

static size_t count_by_brute_force(void) {
    size_t count = 0;
    for (size_t a = 0; a < rig.near.ball_count; a++)
        for (size_t b = 0; b < a; b++)
            count += are_near(a, b);
    return count;
}

/* Each pair is near, and comes once, in order, in the band of its upper ball. */
static void check_search(size_t count) {
    const carom_near *near = &rig.near;
    carom_strips strips;
    bool banded = carom_plan_strips(near, &strips);
    assert_ok(carom_search_near(&rig.near));
    assert_false(near->crowded);
    assert_int_equal(near->count, count);
    assert_true(near->band_starts[0] == 0);
    assert_true(near->band_starts[near->band_count] == count);
    for (size_t band = 0; band < near->band_count; band++)
        for (size_t i = near->band_starts[band]; i < near->band_starts[band + 1]; i++) {
            uint32_t a = key_of(near->pairs[i]);
            uint32_t b = value_of(near->pairs[i]);
            assert_true(a < b);
            assert_true(are_near(a, b));
            assert_true(i == near->band_starts[band] || near->pairs[i - 1] < near->pairs[i]);
            assert_int_equal(
                band, banded ? band_at(&strips, fmin(rig.balls[a].position.y, rig.balls[b].position.y)) : 0);
        }
}

static const Gas gases[] = {{4101, 150, 900, 1, 1, 1, 0},     {2500, 3000, 40, 1, 2.9, 1, 0},
                            {1001, 240, 240, 0.5, 0.5, 1, 0}, {2300, 60, 400, 0.2, 1, 1.5, 0.7},
                            {700, 0.01, 9, 0.01, 0.02, 2, 0}, {900, 4000, 9000, 30, 40, 1.125, 90}};

TEST(every_route_finds_the_pairs_of_brute_force_in_the_same_bands) {
    for (size_t i = 0; i < COUNT_OF(gases); i++) {
        scatter(gases[i]);
        assert_true(carom_plan_strips(&rig.near, &(carom_strips){0}));
        size_t count = count_by_brute_force();
        uint64_t tests[4];
        for (int route = 0; route < 4; route++) {
            rig.options.use_simd = route != 1;
            rig.options.threads.count = route == 2 ? 3 : 0;
            rig.near.method = route == 3 ? CAROM_BROAD_PHASE_SWEEP : CAROM_BROAD_PHASE_GRID;
            check_search(count);
            tests[route] = rig.near.tests;
        }
        assert_true(tests[0] == tests[1]);
        assert_true(tests[0] == tests[2]);
        assert_at(rig.near.cell_size, 0, 0, 0);
        finish();
    }
}

TEST(strips_take_tests_and_memory_in_proportion_to_the_balls_and_pairs) {
    for (size_t i = 0; i < COUNT_OF(gases); i++) {
        Gas gas = gases[i];
        scatter(gas);
        assert_ok(carom_search_near(&rig.near));
        double balls = (double)gas.count;
        double reach = 2 * (gas.largest * gas.grow + gas.pad);
        carom_vector cell = rig.near.cell_size;
        assert_near(cell.y / reach, 4, 0.05);
        assert_between(cell.x / reach, 0.5,
                       fmax(0.51, gas.width * (gas.height / cell.y + 1) / balls / reach));
        assert_between(floor(gas.width / cell.x) * ceil(gas.height / cell.y), 0, 3 * balls);
        assert_near((double)rig.near.band_count, gas.height / cell.y / 8 + 0.5, 0.5);

        /* A ball is tested against a window, and against any more that are in the columns within its reach.
         */
        double within_reach = balls / gas.width * (reach + 2 * cell.x) * fmin(5 * reach / gas.height, 1);
        assert_between((double)rig.near.tests / balls, WINDOW, 1.4 * (1.5 * WINDOW + within_reach));
        assert_between((double)bytes_held(&rig.memory), 0,
                       40 * balls + 100 * (double)rig.near.count + 4000 * (double)rig.near.band_count);
        finish();
    }
}

TEST(threads_get_a_few_jobs_each_and_soon_need_only_one_try) {
    scatter((Gas){4200, 20, 800, 1, 1, 1, 0});
    rig.options.threads.count = 2;
    assert_ok(carom_search_near(&rig.near));
    assert_in_range(rig.runs, 3, 4); /* one to sort, and one for each try at making room for the pairs */
    assert_in_range(rig.tasks, 4, 8);
    for (int i = 0; i < 8; i++) {
        rig.runs = 0;
        rig.tally.calls = 0;
        rig.options.threads.count = 9;
        assert_ok(carom_search_near(&rig.near));
    }
    assert_int_equal(rig.runs, 2);
    assert_int_equal(rig.tasks, rig.near.band_count);
    assert_int_equal(rig.tally.calls, 0);
    finish();

    scatter((Gas){4200, 600, 600, 1, 1, 1, 0}); /* a thin gas fits the room that it is first given */
    rig.options.threads.count = 2;
    assert_ok(carom_search_near(&rig.near));
    assert_int_equal(rig.runs, 2);
    assert_near((double)rig.scratch.pairs.raw.bytes / 8,
                4200.0 / 4 + (16 + 128) * (double)rig.near.band_count, 60);
    finish();

    scatter((Gas){CHUNK, 200, 800, 1, 1, 1, 0}); /* too few to be worth sharing */
    rig.options.threads.count = 2;
    assert_ok(carom_search_near(&rig.near));
    assert_int_equal(rig.runs, 0);
    assert_int_equal(rig.scratch.strips.doublings, 0);
    finish();
}

TEST(a_world_that_does_not_suit_strips_goes_to_the_general_grid) {
    const Gas unsuited[] = {{511, 90, 90, 1, 1, 1, 0},   {600, 90, 90, 0.3, 1, 1, 0},
                            {600, 90, 90, 0.1, 1, 4, 1}, {600, 17000, 2, 1, 1, 1, 0},
                            {600, 2, 17000, 1, 1, 1, 0}, {600, 500, 500, 1, 1, 1, 0},
                            {600, 90, 90, 1, 1, 1, 0} /* with no borders */};
    for (size_t i = 0; i < COUNT_OF(unsuited); i++) {
        scatter(unsuited[i]);
        rig.options.borders = i + 1 < COUNT_OF(unsuited);
        assert_false(carom_plan_strips(&rig.near, &(carom_strips){0}));
        check_search(count_by_brute_force());
        assert_true(rig.near.cell_size.x > 0);
        assert_true(rig.near.tests >= rig.near.count);
        finish();
    }
}

/* The heap lies anywhere in a band, or across two. */
TEST(a_search_is_crowded_just_when_its_pairs_pass_the_limit) {
    for (int kind = 0; kind < 24; kind++) {
        scatter((Gas){600, 100, 200, 1, 1, 1, 0});
        rig.near.method = kind % 6 ? CAROM_BROAD_PHASE_GRID : CAROM_BROAD_PHASE_SWEEP;
        uint64_t random = 5;
        const size_t heaps[] = {150, 163, 166, 600};
        for (size_t i = 0; i < heaps[kind / 6]; i++)
            rig.balls[i].position = carom_add(carom_xy(50, 62.5 + kind % 6), random_vector(&random, 0.7));
        size_t count = count_by_brute_force();
        if (count <= pair_limit(600)) {
            check_search(count);
        } else {
            assert_ok(carom_search_near(&rig.near));
            assert_true(rig.near.crowded);
            assert_true(rig.near.count == 0);
            rig.near.ball_count = 50;
            check_search(count_by_brute_force());
        }
        assert_in_range(bytes_held(&rig.memory), 0, 64 * pair_limit(600));
        finish();
    }
}
