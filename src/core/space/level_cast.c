/* The first piece that a straight move hits. */
#include "level.h"

typedef struct level_cast {
    carom_search search;
    double limit;
    double sunk[2]; /* how deep a stuck mover already is in the faces to its left and right */
    carom_level_hit *first;
    double second, slack; /* times: of the next hit or skim, and the difference that is still a tie */
} level_cast;

static void measure_sinking(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    level_cast *cast = (level_cast *)search;
    carom_axis axis = shapes_axis(part, piece->shape, 0);
    double *sunk = &cast->sunk[carom_cross(cast->search.move, axis.normal) > 0];
    if (!piece->one_way &&
        fabs(carom_dot(axis.normal, cast->search.move)) <= pair_tolerance(part, piece->shape))
        *sunk = greater(*sunk, -axis.distance);
}

/* A stuck mover may slide along a floor that it has sunk into. So a piece that reaches no farther across its
 * path than that depth is taken as more of the same floor, and does not block it. */
static bool is_beside(const level_cast *cast, const carom_shape *part, const carom_shape *piece) {
    carom_vector across = divided(perpendicular(cast->search.move), carom_length(cast->search.move));
    carom_span own = span_along(part, across, part->corners[0].point);
    carom_span other = span_along(piece, across, part->corners[0].point);
    double reach = part->radius + piece->radius - pair_tolerance(part, piece);
    return other.high - own.low + reach <= cast->sunk[0] || own.high - other.low + reach <= cast->sunk[1];
}

/* The test of seams.c with the roles swapped: a wall with no thickness must not slip along a seam between two
 * of the mover's own parts. */
static bool pinches_the_piece(const carom_mover *mover, const carom_shape *piece, size_t index,
                              carom_vector move, carom_hit *hit) {
    carom_array_level parts = carom_level_of(mover->parts, mover->count, NULL);
    carom_shape thin;
    copy_moved(&thin, piece, carom_scale(mover->offset, -1));
    if (!carom_is_pinched(&parts.level, &thin, &mover->parts[index], carom_scale(move, -1), hit))
        return false;
    hit->normal = carom_scale(hit->normal, -1);
    hit->point = carom_add_scaled(carom_add(hit->point, mover->offset), move, hit->time);
    return true;
}

static double distance_to_corners(const carom_shape *shape, carom_vector point) {
    double least = INFINITY;
    for (int i = 0; i < shape->count; i++)
        least = lesser(least, vector_magnitude(carom_subtract(shape->corners[i].point, point)));
    return least;
}

/* Whether the hit is on a lip: a corner that sticks out into the path by less than `size`. A round shape
 * rolls over a lip in the floor by itself, so for that only a lip in the ceiling counts. */
static bool is_lip(const carom_shape *part, const carom_shape *piece, carom_vector move, carom_hit hit,
                   double size) {
    if (part->radius > size)
        return hit.normal.y < 0 && part->radius * (1 + hit.normal.y) < size &&
               !is_face_normal(piece, hit.normal);
    double from_corner = greater(distance_to_corners(piece, hit.point),
                                 distance_to_corners(part, carom_add_scaled(hit.point, move, -hit.time)));
    return from_corner > pair_tolerance(part, piece) / 4 && from_corner < size;
}

/* The time at which the part begins to graze a piece that it does not hit; or INFINITY if it does not graze
 * it. */
static double time_of_skim(const carom_shape *part, const carom_shape *piece, carom_vector move) {
    carom_vector origin = part->corners[0].point;
    carom_span own = span_along(part, perpendicular(move), origin);
    carom_span other = span_along(piece, perpendicular(move), origin);
    double radii = (part->radius + piece->radius) * carom_length(move);
    double margin = piece_margin(pair_tolerance(part, piece)) * carom_length(move);
    if (fabs(greater(other.low - own.high, own.low - other.high) - radii) > margin)
        return INFINITY;
    return (span_along(piece, move, origin).low - span_along(part, move, origin).high - radii - margin) /
           carom_dot(move, move);
}

bool carom_cast_part(const carom_search *search, const carom_shape *part, const carom_shape *piece,
                     carom_vector move, carom_hit *hit, bool *pinched) {
    const carom_mover *mover = search->mover;
    carom_box path = box_union(part->bounds, box_moved(part->bounds, move));
    *pinched = false;
    if (box_gap(path, piece->bounds) < -pair_tolerance(part, piece) &&
        carom_shapes_sweep(part, piece, move, hit))
        return true;
    *pinched =
        (is_flat(part) && carom_is_pinched(search->level, part, piece, move, hit)) ||
        (mover->count > 1 && is_flat(piece) && pinches_the_piece(mover, piece, search->index, move, hit));
    return *pinched;
}

/* Returns whether it is the first so far. `speed` is the move's along the normal. */
static inline bool take_hit(level_cast *cast, carom_space_hit hit, double speed, double tolerance) {
    carom_space_hit *first = &cast->first->hit;
    cast->second = lesser(cast->second, greater(hit.time, first->time));
    if (!hit_precedes(&hit, first))
        return false;
    *first = hit;
    cast->first->skin = SKIN * tolerance;
    cast->slack = 4 * tolerance / greater(speed, tolerance);
    if (!cast->search.level->moving)
        cast->search.time = lesser(hit.time + cast->slack, cast->limit);
    return true;
}

static void cast_at_piece(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    level_cast *cast = (level_cast *)search;
    carom_level_hit *first = cast->first;
    const carom_mover *mover = search->mover;
    const carom_shape *shape = piece->shape;
    carom_vector move = search->level->moving ? carom_subtract(search->move, piece->drift) : search->move;
    double tolerance = pair_tolerance(part, shape);
    double gap = box_gap(part->bounds, shape->bounds);
    if (mover->stuck && is_beside(cast, part, shape))
        return;
    first->starts_near = first->starts_near || gap < (mover->count > 1 ? tolerance : -tolerance);
    if (part->count == 1 && part->radius == 0 && !piece->one_way && gap < 0 &&
        shapes_axis(part, shape, 0).distance < -tolerance && (!first->inside || piece->id < first->inside))
        first->inside = piece->id;

    carom_hit hit;
    bool pinched = false;
    if (!carom_cast_part(search, part, shape, move, &hit, &pinched)) {
        if (part->count == 1 || search->meet_tile) /* it may have a face at the place of the hit */
            cast->second = lesser(cast->second, time_of_skim(part, shape, move));
        return;
    }
    if (hit.time > cast->limit || (piece->one_way && !carom_lands_on(search, part, piece, move, hit.time)) ||
        !take_hit(cast, (carom_space_hit){hit.time, hit.normal, hit.point, piece->id},
                  carom_dot(move, hit.normal), tolerance))
        return;
    first->plain = !pinched && part->count == 1 && hit.time > 0 &&
                   distance_to_corners(shape, hit.point) > piece_margin(shape->tolerance);
    first->lip = mover->rounding > 0 && is_lip(part, shape, move, hit, mover->rounding);
}

/* The fast path for a point or an upright box, by the slab test. Whatever is near a touch or a corner is left
 * to cast_at_piece. */
static bool cast_at_tile(carom_search *search, carom_box tile, carom_id id) {
    level_cast *cast = (level_cast *)search;
    carom_box own = search->part->bounds;
    carom_vector move = search->move;
    double tolerance = greater(search->part->tolerance, carom_tolerance(box_magnitude(tile)));
    double margin = 4 * piece_margin(tolerance);
    const double gaps[] = {greater(tile.min.x - own.max.x, own.min.x - tile.max.x),
                           greater(tile.min.y - own.max.y, own.min.y - tile.max.y)};
    const double speeds[] = {move.x * copysign(1, tile.min.x - own.min.x),
                             move.y * copysign(1, tile.min.y - own.min.y)};
    int axis = (gaps[0] <= 0) | ((gaps[1] > 0) & (gaps[1] * speeds[0] > gaps[0] * speeds[1]));
    if (lesser(gaps[axis], speeds[axis] - gaps[axis]) <= margin)
        return false;
    double time = gaps[axis] / speeds[axis];
    carom_box there = box_moved(own, carom_scale(move, time));
    carom_box shared = {{greater(there.min.x, tile.min.x), greater(there.min.y, tile.min.y)},
                        {lesser(there.max.x, tile.max.x), lesser(there.max.y, tile.max.y)}};
    const double depths[] = {lesser(there.max.y - tile.min.y, tile.max.y - there.min.y),
                             lesser(there.max.x - tile.min.x, tile.max.x - there.min.x)};
    if (fabs(depths[axis]) * speeds[axis] <= margin * vector_magnitude(move))
        return false;
    const carom_vector normals[] = {{copysign(1, move.x), 0}, {0, copysign(1, move.y)}};
    if (depths[axis] > 0 && time <= cast->limit &&
        take_hit(cast, (carom_space_hit){time, normals[axis], midpoint(shared.min, shared.max), id},
                 speeds[axis], tolerance))
        cast->first->plain = true;
    return true;
}

bool carom_cast(const carom_level *level, const carom_mover *mover, carom_vector move, double limit,
                carom_level_hit *first) {
    level_cast cast; /* not cleared first, since every ray comes this way */
    cast.search.meet_tile = NULL;
    cast.search.move = move;
    cast.search.margin = 0;
    cast.limit = limit;
    cast.sunk[0] = cast.sunk[1] = cast.slack = 0;
    cast.first = first;
    cast.second = INFINITY;
    *first = (carom_level_hit){.hit.time = INFINITY};
    bool moves = vector_magnitude(move) > NO_LENGTH;
    if (mover->stuck && moves) {
        cast.search.meet = measure_sinking;
        cast.search.time = 0;
        carom_search_level(level, mover, &cast.search);
    }
    const carom_shape *part = mover->parts;
    if (mover->count == 1 && !mover->skinned && (part->count == 1 ? part->radius == 0 : is_upright_box(part)))
        cast.search.meet_tile = cast_at_tile;
    cast.search.meet = cast_at_piece;
    cast.search.time = limit;
    if (moves || level->moving)
        carom_search_level(level, mover, &cast.search);
    first->plain = first->plain && cast.second > first->hit.time + cast.slack;
    return first->hit.time < 1;
}
