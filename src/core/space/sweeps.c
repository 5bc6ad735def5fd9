/* Questions about a shape on the move: what it hits first. */
#include "storage.h"

/* Reports a first hit with the union's own face. */
static void report_hit(const carom_level *level, carom_mover mover, carom_vector move,
                       const carom_level_hit *first, carom_space_hit *hit) {
    *hit = first->hit;
    mover.offset = carom_add_scaled(mover.offset, move, hit->time);
    if (!first->plain)
        carom_expose(level, &mover, move, NULL, hit);
}

bool carom_space_ray_cast(const carom_space *space, carom_vector origin, carom_vector move,
                          carom_filter filter, carom_space_hit *hit) {
    carom_view view = carom_view_of(space, filter);
    carom_shape tip;
    carom_point_shape(&tip, origin);
    carom_mover mover = {.parts = &tip, .count = 1};
    carom_level_hit first;
    if (!vector_ok(move))
        return false;
    bool met = carom_cast(&view.level, &mover, move, 1, &first);
    double length = first.inside ? carom_length(move) : 0;
    if (first.inside)
        *hit = (carom_space_hit){0, divided(move, length), origin, first.inside};
    else if (met)
        report_hit(&view.level, mover, move, &first, hit);
    else
        return false;
    hit->normal = carom_scale(hit->normal, -1);
    return true;
}

bool carom_space_sweep(const carom_space *space, const carom_shape *parts, size_t count, carom_vector move,
                       carom_filter filter, carom_space_hit *hit) {
    carom_view view = carom_view_of(space, filter);
    carom_mover mover = {.parts = parts, .count = count};
    carom_level_hit first;
    carom_vector way = {0, 0};
    if (count == 0 || !vector_ok(move))
        return false;
    carom_nearby nearby;
    const carom_level *level = &view.level;
    if (count > 1) {
        carom_gather(&nearby, level, &mover, vector_magnitude(move));
        level = &nearby.level;
    }
    bool met = carom_cast(level, &mover, move, 1, &first);
    carom_mover skinned = {.parts = parts, .count = count, .skinned = true};
    if (first.starts_near && carom_overlaps(level, &mover) &&
        carom_way_out(level, &skinned, (carom_escape){INFINITY, false, carom_scale(move, -1)}, &way)) {
        mover.offset = way;
        met = carom_cast(level, &mover, move, 1, &first);
    }
    if (!met)
        return false;
    report_hit(level, mover, move, &first, hit);
    if (vector_magnitude(mover.offset) > 0 &&
        hit->time * carom_dot(move, hit->normal) <= 2 * first.skin) { /* it goes deeper */
        hit->time = 0;
        hit->point = carom_add_scaled(hit->point, way, -0.5);
    }
    return true;
}

typedef struct turn_search {
    carom_search search;
    carom_vector pivot;
    double degrees;
    carom_space_hit first;
    size_t part; /* that made it */
} turn_search;

static carom_vector turning_velocity(const turn_search *s, carom_vector point) {
    return carom_scale(perpendicular(carom_subtract(point, s->pivot)), s->degrees < 0 ? -1 : 1);
}

static void turn_at_piece(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    turn_search *s = (turn_search *)search;
    carom_hit hit;
    if (box_gap(search->box, piece->shape->bounds) > piece_margin(piece->shape->tolerance) ||
        !carom_shapes_sweep_turn(part, piece->shape, s->pivot, s->degrees, &hit))
        return;
    carom_axis contact = {hit.normal, shapes_axis(part, piece->shape, 0).distance};
    if (piece->one_way && !carom_one_way_holds(piece->shape, contact, skin_between(part, piece->shape),
                                               descends(turning_velocity(s, hit.point))))
        return;
    if (hit.time < s->first.time || (hit.time == s->first.time && piece->id < s->first.id)) {
        s->first = (carom_space_hit){hit.time, hit.normal, hit.point, piece->id};
        s->part = search->index;
    }
}

bool carom_space_sweep_turn(const carom_space *space, const carom_shape *parts, size_t count,
                            carom_vector pivot, double degrees, carom_filter filter, carom_space_hit *hit) {
    if (count == 0 || !vector_ok(pivot) || !number_ok(degrees))
        return false;
    carom_view view = carom_view_of(space, filter);
    carom_mover mover = {.parts = parts, .count = count, .skinned = count == 1 && parts->count == 1};
    double radius = box_diagonal(box_union(carom_mover_bounds(&mover), (carom_box){pivot, pivot}));
    turn_search s = {
        {.meet = turn_at_piece, .margin = radius * lesser(fabs(degrees) * RADIANS_PER_DEGREE, 2)},
        pivot,
        degrees,
        {.time = 1},
        0};
    carom_search_level(&view.level, &mover, &s.search);
    if (s.first.time == 1)
        return false;
    carom_shape part = parts[s.part];
    carom_shape_turn(&part, pivot, degrees * s.first.time);
    *hit = s.first;
    carom_expose(&view.level, &(carom_mover){.parts = &part, .count = 1, .skinned = mover.skinned},
                 turning_velocity(&s, s.first.point), &s.first.point, hit);
    return true;
}
