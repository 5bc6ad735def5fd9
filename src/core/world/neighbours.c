#include "neighbours.h"

#include "../pairs/near.h"

carom_status carom_find_near(carom_world *world, carom_near *near, bool incidental) {
    double start = clock_now(&world->options);
    bool reported = !incidental && !world->searched;
    near->ball_count = world->count;
    near->smallest = world->smallest;
    near->largest = world->largest;
    near->method = reported ? world->options.broad_phase : CAROM_BROAD_PHASE_GRID;
    near->options = &world->options;
    near->memory = &world->memory;
    near->scratch = &world->scratch.near;
    carom_status status = carom_search_near(near);

    world->report.move_seconds += near->prepare_seconds;
    world->report.find_seconds += clock_now(&world->options) - start - near->prepare_seconds;
    if (reported) {
        world->searched = true;
        world->report.pair_tests = near->tests;
        world->report.pairs_found = near->count;
        world->report.cell_size = near->cell_size;
    }
    return status;
}

bool carom_any_overlap(const carom_world *world, const carom_near *near, double share) {
    double tolerance = world_tolerance(world);
    bool deep = near->crowded;
    for (size_t i = 0; i < near->count && !deep; i++) {
        const carom_ball *a = &world->balls[key_of(near->pairs[i])];
        const carom_ball *b = &world->balls[value_of(near->pairs[i])];
        carom_vector line = carom_subtract(b->position, a->position);
        double least = greater(a->radius + b->radius - share * lesser(a->radius, b->radius) - tolerance, 0);
        deep = carom_dot(line, line) < least * least;
    }
    return deep;
}
