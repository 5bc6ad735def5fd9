/* Each allocation fails in turn. Nothing may crash or leak, and the world must stay usable. */
#include "among.h"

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
        carom_rule rule = kind < 8 ? right_rules[kind % 2] : (carom_rule)(CAROM_RULE_REVERSE + kind - 8);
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

/* A piston jams a row against a block, a heap is laid out, and the balls are asked for until they are sorted.
 */
static carom_status use_world_among(const carom_world *model, const carom_space *space, Budget *budget,
                                    carom_world **world) {
    carom_world_options options = carom_world_get_options(model);
    options.allocator = (carom_allocator){rationed, budget};
    carom_status status = carom_world_create(&options, world);
    if (status == CAROM_OK)
        status = carom_world_add_balls(*world, carom_world_balls(model), carom_world_ball_count(model));
    if (status == CAROM_OK)
        status = carom_world_step_among(*world, space, everything, 0.05);
    carom_shape all = rect(0, 0, 300, 300);
    const int32_t *found = NULL;
    size_t count = 0;
    for (int i = 0; i < 10 && status == CAROM_OK; i++)
        status = carom_world_find(*world, &all, &found, &count);
    assert_int_equal(count, status == CAROM_OK ? carom_world_ball_count(model) : 0);
    if (status == CAROM_OK)
        status = carom_world_discard(*world, 0);
    if (status == CAROM_OK)
        status = carom_world_touches(*world, &(const carom_collision *){NULL}, &count);
    return status == CAROM_OK ? carom_world_step(*world, 0) : status;
}

TEST(a_world_among_obstacles_reports_every_failure) {
    carom_space *space = make_space();
    add_moving(space, rect(100, 280, 10, 20), 30, 0);
    add_fixed(space, rect(160.5, 280, 10, 20));
    for (int i = 0; i < 3; i++)
        add_fixed(space, circle(250 + i, 250, 5));
    for (int kind = 0; kind < 6; kind++) {
        carom_world *model = make_world(right_rules[kind % 3 > 0], 300, 300, 0.1, kind % 3 == 2 ? 300 : 0);
        for (int i = 0; i < 5; i++)
            add_ball(model, 115 + 10 * i, 295, 20, 0, 5, 1);
        add_ball(model, 250, 235, 0, 300, 5, 1);
        for (int i = 0; kind >= 3 && i < 120; i++)
            add_ball(model, 50, 50, 0, 0, 1, 1);
        for (Budget budget = {-1, 0}, start = {0, 0}; budget.left < 0; start.left++) {
            carom_world *world = NULL;
            budget = start;
            carom_status status = use_world_among(model, space, &budget, &world);
            assert_int_equal(status, budget.left < 0 ? CAROM_ERROR_MEMORY : CAROM_OK);
            carom_world_destroy(world);
            assert_int_equal(budget.live, 0);
        }
        carom_world_destroy(model);
    }
    carom_space_destroy(space);
}

TEST(a_finder_survives_every_failure) {
    carom_circle circles[100];
    for (int i = 0; i < 100; i++)
        circles[i] = (carom_circle){{i, i}, 1};
    for (int attempt = 0; attempt < 3 * 40; attempt++) {
        Budget budget = {attempt / 3, 0};
        carom_finder_options options = carom_finder_defaults();
        options.broad_phase = (carom_broad_phase)(CAROM_BROAD_PHASE_PAIRS + attempt % 3);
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

static carom_status use_space(Budget *budget) {
    carom_space *space = NULL;
    carom_space *copy = NULL;
    carom_item item = carom_item_defaults();
    carom_id id = 0;
    const carom_touch *touches = NULL;
    size_t count = 0;
    const carom_vector hook[] = {{0, 0}, {9, 0}, {9, 9}, {6, 4}, {0, 9}};
    carom_status status = carom_space_create(&(carom_allocator){rationed, budget}, &space);
    size_t added = 0;
    for (; added < 40 && status == CAROM_OK; added += status == CAROM_OK) {
        item.position.x = 8 * (double)added;
        item.pushable = added == 39;
        item.velocity.y = added == 38 ? 60 : 0;
        status = added % 2 ? carom_space_add_polygon(space, &item, hook, &(size_t){5}, 1, &id, NULL)
                           : carom_space_add_chain(space, &item, hook, 5, 1, &id);
    }
    status = status == CAROM_OK ? carom_space_touches(space, &touches, &count) : status;
    status = status == CAROM_OK ? carom_space_advance(space, 0.1, NULL) : status;
    status = status == CAROM_OK ? carom_space_slide(space, id, carom_xy(500, 0), NULL) : status;
    status = status == CAROM_OK ? carom_space_copy(space, &copy) : status;
    if (space) { /* it holds just the items that were added, and still works */
        carom_shape all;
        carom_id ids[41];
        budget->left = budget->left < 0 ? -1 : INT32_MAX;
        assert_ok(carom_shape_circle(&all, carom_xy(0, 0), 1e4));
        assert_int_equal(carom_space_find(space, &all, 1, true, (carom_filter){1, 0}, ids, 41), added);
        assert_ok(carom_space_touches(space, &touches, &count));
        assert_int_equal(count, added > 0 ? added - 1 : 0);
    }
    carom_space_destroy(copy);
    carom_space_destroy(space);
    return status;
}

/* A failure to tidy the tree is no error: it only costs speed. */
TEST(a_space_survives_every_failure) {
    int errors = 0;
    for (Budget budget = {-1, 0}, start = {0, 0}; budget.left < 0; start.left++) {
        budget = start;
        carom_status status = use_space(&budget);
        assert_int_equal(budget.live, 0);
        assert_true(status == CAROM_OK || (status == CAROM_ERROR_MEMORY && budget.left < 0));
        errors += status != CAROM_OK;
    }
    assert_true(errors > 50);
}
