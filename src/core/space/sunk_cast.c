/* Casting a shape that starts inside the solid. Take a box that is sunk by 2 in a floor of tiles:
 *
 *          +---+                  | wall
 *     _____|___|_________/\_______|
 *     |    +---+  |      |      |
 *
 * - Moving down, it goes deeper, and hits at once.
 * - Moving right, it runs into the side of each tile. Those sides are buried in the tile before, so they are
 *   no hit. The wall's side is in the open, and is one.
 * - It meets the bump at its very foot, which is buried too. What tells the bump from one more tile is that
 *   the box would also hit it if it were first lifted out of the floor.
 *
 * The lifted shape only ever decides about a piece that the real one touches. */
#include "level.h"

typedef struct overlap_search {
    carom_search search;
    carom_vector wanted;
    double distance; /* from there to the point of `found` */
    carom_space_hit *found;
} overlap_search;

/* Ties go by id and then by place, so that the order of the search changes nothing. */
static void note_overlap(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    overlap_search *s = (overlap_search *)search;
    carom_space_hit *found = s->found;
    if (piece->one_way ||
        shapes_axis(part, piece->shape, INFINITY).distance > pair_tolerance(part, piece->shape))
        return;
    carom_vector point = carom_shared_point(part, piece->shape, s->wanted);
    double distance = carom_length(carom_subtract(point, s->wanted));
    bool nearer = distance != s->distance     ? distance < s->distance
                  : piece->id != found->id    ? piece->id < found->id
                  : point.x != found->point.x ? point.x < found->point.x
                                              : point.y < found->point.y;
    if (nearer) {
        s->distance = distance;
        found->point = point;
        found->id = piece->id;
    }
}

void carom_name_overlap(const carom_level *level, const carom_mover *mover, carom_space_hit *hit) {
    overlap_search s = {{.meet = note_overlap}, hit->point, INFINITY, hit};
    carom_search_level(level, mover, &s.search);
}

typedef struct cover_search {
    carom_search search;
    carom_vector point;
} cover_search;

static void stop_at_cover(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    if (!piece->one_way && carom_shapes_overlap(part, piece->shape) &&
        holds_point(piece->shape, ((const cover_search *)search)->point, skin_between(part, piece->shape)))
        search->time = -1;
}

/* Whether the place of a hit belongs to a piece that the mover was already in, a hair before. */
static bool is_hit_buried(const carom_search *cast, carom_hit hit) {
    double hair = 1000 * cast->part->tolerance / carom_length(cast->move);
    carom_mover before = *cast->mover;
    before.offset = carom_add_scaled(before.offset, cast->move, greater(hit.time - hair, 0));
    cover_search s = {{.meet = stop_at_cover}, hit.point};
    carom_search_level(cast->level, &before, &s.search);
    return s.search.time < 0;
}

typedef struct sunk_cast {
    carom_search search;
    carom_vector way;
    carom_space_hit first;
    carom_vector lift, touch; /* of the shape that made that hit: its offset, and where it touched */
} sunk_cast;

static void keep_first(sunk_cast *cast, carom_space_hit hit, carom_vector lift, carom_vector touch) {
    if (hit_precedes(&hit, &cast->first)) {
        cast->first = hit;
        cast->lift = lift;
        cast->touch = touch;
        cast->search.time = hit.time;
    }
}

/* Casts the part as if it were lifted out of the solid. If the lifted part does not even touch the real one,
 * that was wholly under the surface, and passes beneath any bump. */
static void cast_lifted(sunk_cast *cast, const carom_shape *part, const carom_piece *piece) {
    carom_vector move = cast->search.move;
    carom_shape there;
    carom_contact contact;
    carom_hit hit;
    copy_moved(&there, part, cast->way);
    if (!carom_shapes_contact(part, &there, &contact) ||
        !carom_shapes_sweep(&there, piece->shape, move, &hit))
        return;
    copy_moved(&there, part, carom_scale(move, hit.time));
    if (carom_shapes_contact(&there, piece->shape, &contact))
        keep_first(cast,
                   (carom_space_hit){hit.time, hit.normal,
                                     carom_shared_point(&there, piece->shape, hit.point), piece->id},
                   cast->way, hit.point);
}

static void cast_sunk_at_piece(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    sunk_cast *cast = (sunk_cast *)search;
    carom_hit hit;
    bool pinched = false;
    bool met = carom_cast_part(search, part, piece->shape, search->move, &hit, &pinched);
    if (met && !is_hit_buried(search, hit)) {
        if (!piece->one_way || carom_lands_on(search, part, piece, search->move, hit.time))
            keep_first(cast, (carom_space_hit){hit.time, hit.normal, hit.point, piece->id}, carom_xy(0, 0),
                       hit.point);
    } else if (!piece->one_way && (met || carom_shapes_overlap(part, piece->shape))) {
        cast_lifted(cast, part, piece);
    }
}

/* A move goes deeper if the shape, lifted out by `way`, would at once hit a face that it was lifted
 * through. */
static bool sinks_deeper(const carom_level *level, carom_mover lifted, carom_vector way, carom_vector move,
                         carom_space_hit *hit) {
    carom_level_hit first;
    lifted.offset = carom_add(lifted.offset, way);
    if (!carom_cast(level, &lifted, move, 1, &first))
        return false;
    *hit = carom_exposed_hit(level, lifted, move, &first);
    bool at_once = hit->time * carom_dot(move, hit->normal) <= 2 * first.skin;
    return at_once && (carom_dot(hit->normal, way) < -first.skin / SKIN ||
                       carom_dot(move, way) < -first.skin * carom_length(move));
}

bool carom_cast_sunk(const carom_level *level, const carom_mover *mover, carom_vector way, carom_vector move,
                     carom_space_hit *hit) {
    carom_space_hit face;
    if (sinks_deeper(level, *mover, way, move, &face)) {
        *hit = (carom_space_hit){0, face.normal, carom_add_scaled(face.point, way, -0.5), face.id};
        carom_name_overlap(level, mover, hit);
        return true;
    }
    sunk_cast cast = {
        .search = {.meet = cast_sunk_at_piece, .move = move, .time = 1}, .way = way, .first.time = 1};
    carom_search_level(level, mover, &cast.search);
    if (cast.first.time == 1)
        return false;

    /* A corner may have given the normal of a buried face. Take an exposed one, at the same place. */
    carom_mover there = *mover;
    there.offset = carom_add_scaled(carom_add(there.offset, cast.lift), move, cast.first.time);
    face = *hit = cast.first;
    face.point = cast.touch;
    carom_expose(level, &there, move, &cast.touch, &face);
    hit->normal = face.normal;
    return true;
}
