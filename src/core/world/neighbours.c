/* The world's use of the search for near pairs. */
#include "state.h"

/* Asks again, of the balls that are in no heap. If there is none, the answer stays as it was. */
static carom_status search_around_heaps(carom_world *world, carom_near *near) {
    const carom_ball *all = near->balls;
    const bool *heaped = carom_find_heaps(world, near->real ? near->real : all);
    carom_ball *others = SCRATCH(world, neighbours.balls, world->count);
    uint32_t *indices = SCRATCH(world, neighbours.indices, world->count);
    if (!heaped || !others || !indices)
        return CAROM_ERROR_MEMORY;
    near->ball_count = 0;
    for (uint32_t i = 0; i < world->count; i++)
        if (!heaped[i]) {
            others[near->ball_count] = all[i];
            indices[near->ball_count++] = i;
        }
    if (near->ball_count == world->count)
        return CAROM_OK;

    near->balls = others;
    near->prepare = NULL; /* that has been done */
    carom_status status = carom_search_near(near);
    for (size_t i = 0; i < near->count; i++)
        near->pairs[i] = keyed(indices[key_of(near->pairs[i])], indices[value_of(near->pairs[i])]);
    near->balls = all;
    near->left_out = heaped;
    world->report.crowded = true;
    return status;
}

void carom_report_search(carom_world *world, const carom_near *near, double start, bool incidental) {
    world->report.move_seconds += near->prepare_seconds;
    world->report.find_seconds += clock_now(&world->options) - start - near->prepare_seconds;
    if (!incidental && !world->searched) {
        world->searched = true;
        world->report.pair_tests = near->tests;
        world->report.pairs_found = near->count;
        world->report.cell_size = near->cell_size;
    }
}

carom_status carom_find_near(carom_world *world, carom_near *near, bool incidental) {
    double start = clock_now(&world->options);
    near->ball_count = world->count;
    near->smallest = world->smallest;
    near->largest = world->largest;
    near->method = !incidental && !world->searched ? world->options.broad_phase : CAROM_BROAD_PHASE_GRID;
    near->options = &world->options;
    near->memory = &world->memory;
    near->scratch = &world->scratch.near;
    near->left_out = NULL;
    carom_status status = carom_search_near(near);
    if (status == CAROM_OK && near->crowded)
        status = search_around_heaps(world, near);
    carom_report_search(world, near, start, incidental);
    return status;
}
