/* Each allocation fails in turn. Nothing may crash or leak, and the world must stay usable. */
#include "worlds.h"

typedef struct Budget {
    int left, live;
} Budget;

static void *rationed(void *context, void *memory, size_t size) {
    Budget *budget = context;
    if (size == 0) {
        budget->live--;
        free(memory);
        return NULL;
    }
    if (budget->left-- == 0)
        return NULL;
    budget->live += !memory;
    return realloc(memory, size);
}

static carom_status use_world(const carom_world *model, Budget *budget) {
    carom_world_options options = carom_world_get_options(model);
    options.allocator = (carom_allocator){rationed, budget};
    carom_world *world = NULL;
    carom_world *copy = NULL;
    carom_status status = carom_world_create(&options, &world);
    if (status == CAROM_OK)
        status = carom_world_add_balls(world, carom_world_balls(model), carom_world_ball_count(model));
    if (status == CAROM_OK)
        status = carom_world_set_supports(world, &(carom_support){0, CAROM_BORDER_BOTTOM, 1}, 1);
    for (int i = 0; i < 3 && status == CAROM_OK; i++)
        status = carom_world_step(world, 0.05);
    if (status == CAROM_OK)
        status = carom_world_copy(world, &copy);
    if (world) {
        budget->left = budget->left < 0 ? -1 : INT32_MAX;
        run_steps(world, 1);
        assert_true(isfinite(carom_world_energy(world)));
    }
    carom_world_destroy(copy);
    carom_world_destroy(world);
    return status;
}

TEST(a_world_survives_every_failure) {
    for (int kind = 0; kind < 10; kind++) {
        carom_rule rule = kind < 8 ? right_rules[kind % 2] : (carom_rule)(kind - 8);
        carom_world *model = make_world(rule, 100, 100, 0.2, kind & 2 ? 300 : 0);
        add_lattice(model, kind & 4 ? 520 : 40, 4.1, 2, 20, 13);
        for (int i = 0; i < 4; i++)
            add_ball(model, 50, 3, 0, 0, 2, 1);
        int failures = 0;
        for (;; failures++) {
            Budget budget = {failures, 0};
            carom_status status = use_world(model, &budget);
            assert_int_equal(budget.live, 0);
            assert_int_equal(status, budget.left < 0 ? CAROM_ERROR_MEMORY : CAROM_OK);
            if (status == CAROM_OK)
                break;
        }
        assert_true(failures > 5);
        carom_world_destroy(model);
    }
}

TEST(a_finder_survives_every_failure) {
    carom_circle circles[100];
    for (int i = 0; i < 100; i++)
        circles[i] = (carom_circle){{i, i}, 1};
    for (int attempt = 0; attempt < 3 * 40; attempt++) {
        Budget budget = {attempt / 3, 0};
        carom_finder_options options = carom_finder_defaults();
        options.broad_phase = (carom_broad_phase)(attempt % 3);
        options.allocator = (carom_allocator){rationed, &budget};
        carom_finder *finder = NULL;
        const carom_pairs *found = NULL;
        carom_status status = carom_finder_create(&options, &finder);
        if (status == CAROM_OK)
            status = carom_find_circle_pairs(finder, circles, 100, &found);
        assert_int_equal(status, budget.left < 0 ? CAROM_ERROR_MEMORY : CAROM_OK);
        assert_int_equal(found ? found->count : 0, status == CAROM_OK ? 99 : 0);
        carom_finder_destroy(finder);
        assert_int_equal(budget.live, 0);
    }
}

RUN(CASE(a_world_survives_every_failure), CASE(a_finder_survives_every_failure))
