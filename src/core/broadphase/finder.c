/* The pair finder's life, its input checks, and the exact test that every method ends with. */
#include "finder.h"

carom_finder_options carom_finder_defaults(void) {
    return (carom_finder_options){.broad_phase = CAROM_BROAD_PHASE_GRID, .max_pairs = SIZE_MAX};
}

carom_status carom_finder_create(const carom_finder_options *options, carom_finder **finder) {
    *finder = NULL;
    if ((unsigned)options->broad_phase > CAROM_BROAD_PHASE_GRID)
        return CAROM_ERROR_OPTION;
    *finder = carom_resize(&options->allocator, NULL, sizeof **finder);
    if (!*finder)
        return CAROM_ERROR_MEMORY;
    **finder = (carom_finder){.options = *options};
    return CAROM_OK;
}

void carom_finder_destroy(carom_finder *finder) {
    if (!finder)
        return;
    carom_allocator allocator = finder->options.allocator;
    for (int i = 0; i < FINDER_BUFFERS; i++)
        carom_resize(&allocator, finder->buffers[i].data, 0);
    carom_resize(&allocator, finder, 0);
}

void carom_finder_test(carom_finder *finder, size_t i, size_t j) {
    carom_relation relation = finder->circles ? carom_circles_relation(finder->circles[i], finder->circles[j])
                                              : carom_boxes_relation(finder->boxes[i], finder->boxes[j]);
    size_t count = finder->found.count;
    carom_pair *pairs = finder_buffer(finder, FINDER_PAIRS, count + 1, sizeof *pairs);
    if (!pairs)
        return;
    pairs[count] = (carom_pair){(int32_t)(i < j ? i : j), (int32_t)(i < j ? j : i)};
    finder->found.count += relation != CAROM_APART;
    if (finder->found.count > finder->options.max_pairs) {
        finder->found.count = count;
        finder->status = CAROM_ERROR_TOO_MANY;
    }
}

static carom_status survey(carom_finder *finder) {
    carom_box all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    finder->slack = 0;
    for (size_t i = 0; i < finder->count; i++) {
        carom_box box = item_bounds(finder, i);
        if (!vector_ok(box.min) || !vector_ok(box.max))
            return CAROM_ERROR_NUMBER;
        if (box.max.x < box.min.x || box.max.y < box.min.y)
            return CAROM_ERROR_NEGATIVE_SIZE;
        all = (carom_box){{lesser(all.min.x, box.min.x), lesser(all.min.y, box.min.y)},
                          {greater(all.max.x, box.max.x), greater(all.max.y, box.max.y)}};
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
        case CAROM_BROAD_PHASE_SWEEP: carom_search_sweep(finder); break;
        case CAROM_BROAD_PHASE_GRID: carom_search_grid(finder); break;
        }
    }
    finder->found.pairs = finder->buffers[FINDER_PAIRS].data;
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
