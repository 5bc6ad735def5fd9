/* The first piece that a straight move hits. */
#include "level.h"

typedef struct level_cast {
    carom_search search;
    carom_vector move;
    double length, limit;
    double sunk[2]; /* how deep a stuck mover already is in the faces to its left and right */
    carom_level_hit first;
    bool skimmed;         /* a piece beside the path may have a face at the place of the hit */
    double second, slack; /* times: of the next hit, and the difference that is still a tie */
} level_cast;

static void measure_sinking(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    level_cast *cast = (level_cast *)search;
    carom_axis axis = shapes_axis(part, piece->shape, 0);
    double *sunk = &cast->sunk[carom_cross(cast->move, axis.normal) > 0];
    if (!piece->one_way && fabs(carom_dot(axis.normal, cast->move)) <= pair_tolerance(part, piece->shape))
        *sunk = greater(*sunk, -axis.distance);
}

/* A piece that reaches no farther into the path than the mover is already sunk is more of the same face. */
static bool is_beside(const level_cast *cast, const carom_shape *part, const carom_shape *piece) {
    carom_vector across = divided(perpendicular(cast->move), cast->length);
    carom_span own = span_along(part, across, part->corners[0].point);
    carom_span other = span_along(piece, across, part->corners[0].point);
    double reach = part->radius + piece->radius - pair_tolerance(part, piece);
    return other.high - own.low + reach <= cast->sunk[0] || own.high - other.low + reach <= cast->sunk[1];
}

/* A wall with no thickness could slip along a seam between the mover's own parts, in just the same way. */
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

/* A round foot rides over a lip by itself, but a round head does not duck under one. */
static bool is_lip(const carom_shape *part, const carom_shape *piece, carom_hit hit, double size) {
    if (part->radius > 0)
        return hit.normal.y < 0 && part->radius * (1 + hit.normal.y) < size &&
               !is_face_normal(piece, hit.normal);
    double from_corner = distance_to_corners(piece, hit.point);
    return from_corner > pair_tolerance(part, piece) / 4 && from_corner < size;
}

static bool is_skimmed(const carom_shape *round, const carom_shape *piece, carom_vector move) {
    double length = carom_length(move);
    carom_span across = span_along(piece, perpendicular(move), round->corners[0].point);
    double reach = round->radius + piece->radius + piece_margin(pair_tolerance(round, piece));
    return across.low <= reach * length && across.high >= -reach * length;
}

static void cast_at_piece(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    level_cast *cast = (level_cast *)search;
    const carom_mover *mover = search->mover;
    const carom_shape *shape = piece->shape;
    carom_vector move = search->level->moving ? carom_subtract(cast->move, piece->drift) : cast->move;
    double tolerance = pair_tolerance(part, shape);
    if (mover->stuck && is_beside(cast, part, shape))
        return;
    if (part->count == 1 && part->radius == 0 && !piece->one_way &&
        box_gap(part->bounds, shape->bounds) < 0 && shapes_axis(part, shape, 0).distance < -tolerance &&
        (!cast->first.inside || piece->id < cast->first.inside))
        cast->first.inside = piece->id;

    carom_hit hit;
    bool plain = carom_shapes_sweep(part, shape, move, &hit);
    if (!plain && !(is_flat(part) && carom_is_pinched(search->level, part, shape, move, &hit)) &&
        !(mover->count > 1 && is_flat(shape) && pinches_the_piece(mover, shape, search->index, move, &hit))) {
        cast->skimmed = cast->skimmed || (part->count == 1 && is_skimmed(part, shape, move));
        return;
    }
    if (hit.time > cast->limit || (piece->one_way && !carom_lands_on(search, part, piece, move, hit.time)))
        return;
    carom_space_hit *first = &cast->first.hit;
    cast->second = lesser(cast->second, greater(hit.time, first->time));
    bool sooner = hit.time != first->time           ? hit.time < first->time
                  : piece->id != first->id          ? piece->id < first->id
                  : hit.normal.x != first->normal.x ? hit.normal.x < first->normal.x
                                                    : hit.normal.y < first->normal.y;
    if (!sooner)
        return;
    *first = (carom_space_hit){hit.time, hit.normal, hit.point, piece->id};
    cast->first.skin = skin_between(part, shape);
    cast->first.plain = plain && part->count == 1 && hit.time > 0 &&
                        distance_to_corners(shape, hit.point) > piece_margin(shape->tolerance);
    cast->first.lip = mover->rounding > 0 && is_lip(part, shape, hit, mover->rounding);
    cast->slack = 4 * tolerance / greater(carom_dot(move, hit.normal), tolerance);
    if (!search->level->moving)
        search->time = lesser(hit.time + cast->slack, cast->limit);
}

bool carom_cast(const carom_level *level, const carom_mover *mover, carom_vector move, double limit,
                carom_level_hit *first) {
    level_cast cast = {.move = move,
                       .length = carom_length(move),
                       .limit = limit,
                       .first.hit.time = INFINITY,
                       .second = INFINITY};
    if (mover->stuck && cast.length > NO_LENGTH) {
        cast.search = (carom_search){.meet = measure_sinking};
        carom_search_level(level, mover, &cast.search);
    }
    cast.search = (carom_search){.meet = cast_at_piece, .move = move, .time = limit};
    if (cast.length > NO_LENGTH || level->moving)
        carom_search_level(level, mover, &cast.search);
    *first = cast.first;
    first->plain = first->plain && !cast.skimmed && cast.second > first->hit.time + cast.slack;
    return first->hit.time < 1;
}
