/* The pair finder's life, its input checks, and the choice of method. */
#include "finder.h"

carom_finder_options carom_finder_defaults(void) {
    return (carom_finder_options){.broad_phase = CAROM_BROAD_PHASE_GRID, .max_pairs = SIZE_MAX};
}

carom_status carom_finder_create(const carom_finder_options *options, carom_finder **finder) {
    carom_finder_options chosen = options ? *options : carom_finder_defaults();
    chosen.max_pairs = chosen.max_pairs ? chosen.max_pairs : SIZE_MAX;
    *finder = NULL;
    if ((unsigned)chosen.broad_phase > CAROM_BROAD_PHASE_GRID)
        return CAROM_ERROR_OPTION;
    *finder = carom_resize(&chosen.allocator, NULL, sizeof **finder);
    if (!*finder)
        return CAROM_ERROR_MEMORY;
    **finder = (carom_finder){.options = chosen, .memory = {chosen.allocator, NULL}};
    return CAROM_OK;
}

void carom_finder_destroy(carom_finder *finder) {
    if (finder)
        carom_release(finder->memory, finder);
}

static carom_status survey(carom_finder *finder) {
    carom_box all = empty_box();
    finder->slack = 0;
    for (size_t i = 0; i < finder->count; i++) {
        carom_box box = item_bounds(finder, i);
        if (!vector_ok(box.min) || !vector_ok(box.max))
            return CAROM_ERROR_NUMBER;
        if (box.max.x < box.min.x || box.max.y < box.min.y)
            return CAROM_ERROR_NEGATIVE_SIZE;
        all = box_union(all, box);
    }
    finder->extent = all;
    finder->slack = carom_tolerance(box_magnitude(all));
    return CAROM_OK;
}

static carom_status search(carom_finder *finder, const carom_circle *circles, const carom_box *boxes,
                           size_t count, const carom_pairs **found) {
    finder->circles = circles;
    finder->boxes = boxes;
    finder->count = count;
    finder->found = (carom_pairs){0};
    finder->status = count > INT32_MAX ? CAROM_ERROR_TOO_MANY : survey(finder);
    if (finder->status == CAROM_OK && count > 1) {
        switch (finder->options.broad_phase) {
        case CAROM_BROAD_PHASE_PAIRS: carom_search_all_pairs(finder); break;
        case CAROM_BROAD_PHASE_SWEEP: carom_search_sweep_and_prune(finder); break;
        case CAROM_BROAD_PHASE_DEFAULT:
        case CAROM_BROAD_PHASE_GRID: carom_search_grid(finder); break;
        }
    }
    finder->found.pairs = finder->pairs.items;
    *found = finder->status == CAROM_OK ? &finder->found : NULL;
    return finder->status;
}

carom_status carom_find_circle_pairs(carom_finder *finder, const carom_circle *circles, size_t count,
                                     const carom_pairs **found) {
    return search(finder, circles, NULL, count, found);
}

carom_status carom_find_box_pairs(carom_finder *finder, const carom_box *boxes, size_t count,
                                  const carom_pairs **found) {
    return search(finder, NULL, boxes, count, found);
}
