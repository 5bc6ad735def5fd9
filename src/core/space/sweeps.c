/* Questions about a shape on the move: what it hits first. */
#include "storage.h"

/* A ray too short to have a direction. A point on a buried seam only touches the pieces there, but with a
 * skin its way out shows that it is inside. */
static bool hits_where_it_stands(const carom_level *level, const carom_mover *tip, double hair,
                                 carom_space_hit *hit) {
    carom_mover skinned = *tip;
    carom_vector way;
    skinned.skinned = true;
    if (!carom_overlaps(level, &skinned) ||
        !carom_way_out(level, &skinned, (carom_escape){INFINITY, false, {0, 0}}, &way) ||
        (carom_length(way) <= hair && !carom_overlaps(level, tip)))
        return false;
    *hit = (carom_space_hit){0, divided(way, carom_length(way)), tip->parts->corners[0].point, 0};
    carom_name_overlap(level, tip, hit);
    return true;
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
    double hair = 1000 * tip.tolerance;
    double length = first.inside ? carom_length(move) : 0;
    if (first.inside)
        *hit = (carom_space_hit){0, divided(move, length), origin, first.inside};
    else if (met)
        *hit = carom_exposed_hit(&view.level, mover, move, &first);
    else
        return vector_magnitude(move) <= hair && hits_where_it_stands(&view.level, &mover, hair, hit);
    hit->normal = carom_scale(hit->normal, -1);
    return true;
}

bool carom_space_sweep(const carom_space *space, const carom_shape *parts, size_t count, carom_vector move,
                       carom_filter filter, carom_space_hit *hit) {
    carom_view view = carom_view_of(space, filter);
    carom_mover mover = {.parts = parts, .count = count};
    carom_level_hit first;
    carom_vector way = {0, 0};
    if (count == 0 || !vector_ok(move) || vector_magnitude(move) <= NO_LENGTH)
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
        carom_way_out(level, &skinned, (carom_escape){INFINITY, false, carom_scale(move, -1)}, &way))
        return carom_cast_sunk(level, &mover, way, move, hit);
    if (met)
        *hit = carom_exposed_hit(level, mover, move, &first);
    return met;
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
    double radius = box_diagonal(box_union(carom_mover_bounds(&mover), point_box(pivot)));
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
