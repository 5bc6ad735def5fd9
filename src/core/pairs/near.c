/* Chooses between the tuned search of strips.c and the general pair finder, and gives the finder's pairs
 * the same bands and order. */
#include "near.h"

#include "finder.h"
#include "strips.h"

#include <string.h>

static carom_status sort_into_bands(carom_near *near, const carom_strips *strips, const carom_pairs *found) {
    near->pairs = NEAR_SCRATCH(near, pairs, found->count);
    uint64_t *order = NEAR_SCRATCH(near, spare, found->count);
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

static carom_status use_finder(carom_near *near, const carom_strips *strips) {
    carom_finder_options options = {near->method, pair_limit(near->ball_count), near->options->allocator};
    carom_circle *circles = NEAR_SCRATCH(near, circles, near->ball_count);
    if (!circles ||
        (!near->scratch->finder && carom_finder_create(&options, &near->scratch->finder) != CAROM_OK))
        return CAROM_ERROR_MEMORY;
    near->scratch->finder->options = options;

    double start = clock_now(near->options);
    if (near->prepare)
        run_tasks(near->options, near->prepare, near->data, chunk_count(near->ball_count));
    near->prepare_seconds = clock_now(near->options) - start;
    /* Without borders, a ball can fly beyond the finder's range. */
    for (size_t i = 0; i < near->ball_count; i++) {
        carom_circle circle = near_circle(near, i);
        double radius = lesser(circle.radius, CAROM_MAX_MAGNITUDE / 2);
        double most = 0.999 * CAROM_MAX_MAGNITUDE - radius;
        circles[i] = (carom_circle){
            {clamped(circle.center.x, -most, most), clamped(circle.center.y, -most, most)}, radius};
    }

    const carom_pairs *found = NULL;
    carom_status status = carom_find_circle_pairs(near->scratch->finder, circles, near->ball_count, &found);
    near->crowded = status == CAROM_ERROR_TOO_MANY;
    if (status != CAROM_OK)
        return near->crowded ? CAROM_OK : status;
    near->tests = found->tests;
    near->cell_size = found->cell_size;
    return sort_into_bands(near, strips, found);
}

carom_status carom_search_near(carom_near *near) {
    carom_strips strips;
    bool banded = carom_plan_strips(near, &strips);

    near->count = 0;
    near->tests = 0;
    near->cell_size = carom_xy(0, 0);
    near->crowded = near->sorted = false;
    near->band_count = banded ? strips.band_count : 1;
    near->band_starts = NEAR_SCRATCH(near, band_starts, near->band_count + 1);
    if (!near->band_starts)
        return CAROM_ERROR_MEMORY;
    memset(near->band_starts, 0, (near->band_count + 1) * sizeof *near->band_starts);

    return banded && near->method == CAROM_BROAD_PHASE_GRID ? carom_search_strips(near, &strips)
                                                            : use_finder(near, banded ? &strips : NULL);
}
