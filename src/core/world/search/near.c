/* Chooses between the tuned search of strips.c and the general pair finder, and gives the finder's pairs
 * the same bands and order. */
#include "near.h"

#include "../../broadphase/finder.h"
#include "strips.h"

#include <string.h>

static carom_status file_in_bands(carom_world *world, carom_near *near, const carom_strips *strips,
                                  const carom_pairs *found) {
    near->pairs = SCRATCH(world, near.pairs, found->count);
    uint64_t *order = SCRATCH(world, near.spare, found->count);
    if (!near->pairs || !order)
        return CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < found->count; i++) {
        double top =
            lesser(near->balls[found->pairs[i].a].position.y, near->balls[found->pairs[i].b].position.y);
        order[i] = keyed(strips ? band_at(strips, top) : 0, (uint32_t)i);
    }
    carom_sort_by_key(order, near->pairs, found->count);
    for (size_t i = 0; i < found->count; i++) {
        carom_pair pair = found->pairs[value_of(order[i])];
        near->pairs[i] = keyed((uint32_t)pair.a, (uint32_t)pair.b);
        near->band_starts[key_of(order[i]) + 1]++;
    }
    for (size_t band = 0; band < near->band_count; band++) {
        if (near->ordered)
            carom_sort_words(near->pairs + near->band_starts[band], order, near->band_starts[band + 1]);
        near->band_starts[band + 1] += near->band_starts[band];
    }
    near->count = found->count;
    return CAROM_OK;
}

static carom_status use_finder(carom_world *world, carom_near *near, const carom_strips *strips,
                               carom_broad_phase method, carom_step_report *cost) {
    carom_finder_options options = {method, pair_limit(world), world->options.allocator};
    carom_circle *circles = SCRATCH(world, near.circles, world->count);
    if (!circles || (!world->scratch.near.finder &&
                     carom_finder_create(&options, &world->scratch.near.finder) != CAROM_OK))
        return CAROM_ERROR_MEMORY;
    world->scratch.near.finder->options = options;

    double start = world_now(world);
    if (near->prepare)
        run_tasks(world, near->prepare, near->data, chunk_count(world));
    cost->move_seconds = world_now(world) - start;
    for (size_t i = 0; i < world->count;
         i++) { /* without borders, a ball can fly beyond the finder's range */
        carom_circle circle = near_circle(near, i);
        double radius = lesser(circle.radius, CAROM_MAX_MAGNITUDE / 2);
        double most = 0.999 * CAROM_MAX_MAGNITUDE - radius;
        circles[i] = (carom_circle){
            {clamped(circle.center.x, -most, most), clamped(circle.center.y, -most, most)}, radius};
    }

    const carom_pairs *found = NULL;
    carom_status status = carom_find_circle_pairs(world->scratch.near.finder, circles, world->count, &found);
    near->crowded = status == CAROM_ERROR_TOO_MANY;
    if (status != CAROM_OK)
        return near->crowded ? CAROM_OK : status;
    cost->pair_tests = found->tests;
    cost->cell_size = found->cell_size;
    return file_in_bands(world, near, strips, found);
}

carom_status carom_find_near(carom_world *world, carom_near *near) {
    double start = world_now(world);
    bool reported = !near->incidental && !world->searched;
    carom_broad_phase method = reported ? world->options.broad_phase : CAROM_BROAD_PHASE_GRID;
    carom_strips strips;
    bool banded = carom_plan_strips(world, near, &strips);

    near->count = 0;
    near->crowded = false;
    near->band_count = banded ? strips.band_count : 1;
    near->band_starts = SCRATCH(world, near.band_starts, near->band_count + 1);
    if (!near->band_starts)
        return CAROM_ERROR_MEMORY;
    memset(near->band_starts, 0, (near->band_count + 1) * sizeof *near->band_starts);

    carom_step_report cost = {0};
    carom_status status = banded && method == CAROM_BROAD_PHASE_GRID
                              ? carom_search_strips(world, near, &strips, &cost)
                              : use_finder(world, near, banded ? &strips : NULL, method, &cost);
    world->report.move_seconds += cost.move_seconds;
    world->report.find_seconds += world_now(world) - start - cost.move_seconds;
    if (reported) {
        world->searched = true;
        world->report.pair_tests = cost.pair_tests;
        world->report.pairs_found = near->count;
        world->report.cell_size = cost.cell_size;
    }
    return status;
}
