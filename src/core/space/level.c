/* Searching a level with each part of a mover. */
#include "level.h"

static void visit_array(const carom_level *level, carom_search *search) {
    const carom_array_level *array = (const carom_array_level *)level;
    for (size_t i = 0; i < array->count && search->time >= 0; i++) {
        const carom_shape *shape = &array->shapes[i];
        carom_box path =
            box_union(search->box, box_moved(search->box, carom_scale(search->move, search->time)));
        if (shape != array->skipped && shape->count > 0 &&
            box_gap(path, shape->bounds) <= piece_margin(shape->tolerance))
            carom_meet(search, &(carom_piece){.shape = shape, .id = i + 1});
    }
}

carom_array_level carom_level_of(const carom_shape *shapes, size_t count, const carom_shape *skipped) {
    return (carom_array_level){{.visit = visit_array}, shapes, skipped, count};
}

void carom_search_level(const carom_level *level, const carom_mover *mover, carom_search *search) {
    carom_shape part;
    search->level = level;
    search->mover = mover;
    search->part = &part;
    for (search->index = 0; search->index < mover->count && search->time >= 0; search->index++) {
        if (mover->parts[search->index].count == 0)
            continue;
        copy_moved(&part, &mover->parts[search->index], mover->offset);
        search->box = box_grown(part.bounds, search->margin + piece_margin(part.tolerance));
        level->visit(level, search);
    }
}

/* A lone segment keeps its length, so that it still fits where it just fitted. The skin is rounded to a power
 * of two, so that it is the same along a floor. */
static void add_skin(carom_shape *part, double least, bool alone) {
    int exponent = 0;
    (void)frexp(least / SKIN / carom_tolerance(0) * 0.75, &exponent);
    double growth = greater(ldexp(SKIN * carom_tolerance(0), exponent) - part->radius, 0);
    for (int i = 0; alone && part->count == 2 && i < 2 && box_diagonal(part->bounds) > 8 * least; i++)
        part->corners[i].point =
            carom_add_scaled(part->corners[i].point, perpendicular(part->corners[i].normal), growth);
    part->radius += growth;
    part->bounds = box_grown(part->bounds, growth);
}

void carom_meet(carom_search *search, const carom_piece *piece) {
    const carom_shape *part = search->part;
    carom_shape skinned;
    if (search->mover->skinned && part->count <= 2 && part->radius < skin_between(part, piece->shape)) {
        copy_moved(&skinned, part, carom_xy(0, 0));
        add_skin(&skinned, skin_between(part, piece->shape), search->mover->count == 1);
        part = &skinned;
    }
    search->meet(search, part, piece);
}

carom_box carom_mover_bounds(const carom_mover *mover) {
    carom_box bounds = mover->parts[0].bounds;
    for (size_t i = 1; i < mover->count; i++)
        bounds = box_union(bounds, mover->parts[i].bounds);
    return box_moved(bounds, mover->offset);
}
