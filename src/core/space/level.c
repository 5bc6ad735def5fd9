/* Searching a level with each part of a mover. */
#include "level.h"

static carom_box path_of(const carom_search *search) {
    return box_union(search->box, box_moved(search->box, carom_scale(search->move, search->time)));
}

static bool is_on_the_way(carom_box path, const carom_shape *shape) {
    return box_gap(path, shape->bounds) <= piece_margin(shape->tolerance);
}

static void visit_array(const carom_level *level, carom_search *search) {
    const carom_array_level *array = (const carom_array_level *)level;
    for (size_t i = 0; i < array->count && search->time >= 0; i++) {
        const carom_shape *shape = &array->shapes[i];
        if (shape != array->skipped && shape->count > 0 && is_on_the_way(path_of(search), shape))
            carom_meet(search, &(carom_piece){.shape = shape, .id = i + 1});
    }
}

carom_array_level carom_level_of(const carom_shape *shapes, size_t count, const carom_shape *skipped) {
    return (carom_array_level){{.visit = visit_array}, shapes, skipped, count};
}

static void visit_nearby(const carom_level *level, carom_search *search) {
    const carom_nearby *nearby = (const carom_nearby *)level;
    carom_box path = path_of(search);
    if (!box_holds(nearby->region, path) ||
        (nearby->count > MOST_NEARBY && box_gap(path, nearby->extent) <= 0))
        nearby->whole->visit(nearby->whole, search);
    else if (nearby->count <= MOST_NEARBY)
        for (size_t i = 0; i < nearby->count && search->time >= 0; i++)
            if (is_on_the_way(path, &nearby->shapes[i]))
                carom_meet(search, &nearby->pieces[i]);
}

typedef struct gathering {
    carom_search search;
    carom_nearby *nearby;
    size_t most; /* with more pieces than this, gathering would cost more than it saves */
} gathering;

static void gather_piece(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    const gathering *g = (const gathering *)search;
    carom_nearby *nearby = g->nearby;
    size_t at = nearby->count++;
    (void)part;
    nearby->extent =
        box_union(nearby->extent, box_grown(piece->shape->bounds, piece_margin(piece->shape->tolerance)));
    if (at < MOST_NEARBY) {
        copy_shape(&nearby->shapes[at], piece->shape);
        nearby->pieces[at] = *piece;
        nearby->pieces[at].shape = &nearby->shapes[at];
    } else if (at >= g->most) {
        nearby->extent = nearby->region;
        search->time = -1;
    }
}

void carom_gather(carom_nearby *nearby, const carom_level *whole, const carom_mover *mover, double reach) {
    carom_box bounds = carom_mover_bounds(mover);
    nearby->level = (carom_level){.visit = visit_nearby};
    nearby->whole = whole;
    nearby->region =
        box_grown(bounds, reach + 4 * piece_margin(carom_tolerance(box_magnitude(bounds) + reach)));
    nearby->extent = empty_box();
    nearby->count = 0;
    gathering g = {{.meet = gather_piece, .mover = &(carom_mover){0}, .box = nearby->region},
                   nearby,
                   MOST_NEARBY * mover->count};
    whole->visit(whole, &g.search);
}

void carom_search_level(const carom_level *level, const carom_mover *mover, carom_search *search) {
    carom_shape part;
    search->level = level;
    search->mover = mover;
    bool moved = mover->offset.x != 0 || mover->offset.y != 0;
    for (search->index = 0; search->index < mover->count && search->time >= 0; search->index++) {
        if (mover->parts[search->index].count == 0)
            continue;
        if (moved)
            copy_moved(&part, &mover->parts[search->index], mover->offset);
        search->part = moved ? &part : &mover->parts[search->index];
        search->box = box_grown(search->part->bounds, search->margin + piece_margin(search->part->tolerance));
        level->visit(level, search);
    }
}

/* A mover that is one segment is shortened by its skin, so that it still fits a gap of its own length. The
 * skin is rounded to a power of two, so that it is the same along a floor. */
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
        copy_shape(&skinned, part);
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
