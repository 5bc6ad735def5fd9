/* Depenetration from a union. The moves that would make the mover overlap a piece form a convex region, their
 * Minkowski difference, whose boundary is lines and arcs. The shortest way out of all such regions ends on
 * one boundary, nearest to no move at all, or where two boundaries cross. Boundaries are tried nearest first,
 * and each piece that blocks a try adds its own.
 *
 * Deep inside many pieces there are too many boundaries. Then the mover is also marched straight out in 16
 * directions, and the shortest way of all is taken. */
#include "level.h"

enum { MOST_BOUNDARIES = 48, MOST_BLOCKERS = 12, MARCHES = 16, MOST_STRIDES = 100000 };

/* A line of the moves whose dot product with `vector` is `size`, or a circle of that centre and radius. */
typedef struct boundary {
    double distance;
    carom_vector vector;
    double size;
    bool round;
} boundary;

/* The deepest overlap at one try. */
typedef struct blocker {
    carom_shape piece;
    size_t part;
    double depth;
} blocker;

typedef struct way_out {
    carom_search search;
    const carom_level *level;
    const carom_mover *mover;
    carom_escape allowed;
    carom_vector trial; /* the move being tested */
    bool overlapping;
    double stride; /* of a march: how far on along search.move the overlaps end */

    boundary boundaries[MOST_BOUNDARIES]; /* those that have been tried, and then the rest, nearest first */
    int tried, count;
    /* A ring buffer of what blocked the latest tries. Most later tries overlap one of these too, which saves
     * a search. */
    blocker blockers[MOST_BLOCKERS];
    size_t blocker_count;
    double dropped; /* the distance of the nearest boundary that there was no room for */
    carom_vector best;
    double shortest, slack;
} way_out;

static bool overlaps_a_part(const carom_mover *mover, const carom_shape *piece, carom_vector shift) {
    carom_shape moved;
    copy_moved(&moved, piece, carom_subtract(shift, mover->offset));
    for (size_t i = 0; i < mover->count; i++)
        if (carom_shapes_overlap(&mover->parts[i], &moved))
            return true;
    return false;
}

/* A wall with no thickness overlaps too when it lies in a seam of the mover, between two of its parts. */
static bool pair_overlaps(const carom_mover *mover, const carom_shape *part, const carom_shape *piece) {
    double tolerance = pair_tolerance(part, piece);
    bool has_seams = mover->count > 1 && is_flat(piece);
    if (!has_seams && box_gap(part->bounds, piece->bounds) >= -tolerance)
        return false;
    carom_axis axis = shapes_axis(part, piece, tolerance);
    if (fabs(axis.distance) > tolerance || !has_seams)
        return axis.distance < -tolerance;
    carom_vector aside =
        carom_scale(piece->count == 2 ? piece->corners[0].normal : axis.normal, SKIN * tolerance);
    return overlaps_a_part(mover, piece, aside) && overlaps_a_part(mover, piece, carom_scale(aside, -1));
}

static bool is_in_the_way(const carom_search *search, const carom_shape *part, const carom_piece *piece) {
    return pair_overlaps(search->mover, part, piece->shape) &&
           (!piece->one_way || carom_is_sunk_in(search, part, piece));
}

static void stop_at_overlap(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    if (is_in_the_way(search, part, piece))
        search->time = -1;
}

bool carom_overlaps(const carom_level *level, const carom_mover *mover) {
    carom_search search = {.meet = stop_at_overlap};
    carom_search_level(level, mover, &search);
    return search.time < 0;
}

static bool boundary_precedes(boundary a, boundary b) {
    if (a.distance != b.distance)
        return a.distance < b.distance;
    return a.vector.x != b.vector.x   ? a.vector.x < b.vector.x
           : a.vector.y != b.vector.y ? a.vector.y < b.vector.y
                                      : a.size < b.size;
}

static void add_boundary(way_out *w, carom_vector vector, double size, bool round) {
    boundary fresh = {fabs(round ? carom_length(vector) - size : size), vector, size, round};
    if (fresh.distance > lesser(w->shortest + w->slack, w->dropped))
        return;
    for (int i = 0; i < w->count; i++) /* rounding may differ from one trial to the next */
        if (w->boundaries[i].round == round && fabs(w->boundaries[i].size - size) <= w->slack / 64 &&
            vector_magnitude(carom_subtract(w->boundaries[i].vector, vector)) <=
                (round ? w->slack / 64 : 1e-14))
            return;
    int at = w->count++;
    for (; at > w->tried && boundary_precedes(fresh, w->boundaries[at - 1]); at--)
        w->boundaries[at] = w->boundaries[at - 1];
    w->boundaries[at] = fresh;
    if (w->count == MOST_BOUNDARIES)
        w->dropped = lesser(w->dropped, w->boundaries[--w->count].distance);
}

/* `sign` is 1 for the piece's edges and -1 for the part's. */
static void add_edge_boundaries(way_out *w, const carom_shape *shape, const carom_shape *other, double sign) {
    double radii = shape->radius + other->radius;
    for (int edge = 0; edge < shape->count; edge++) {
        carom_vector normal = shape->corners[edge].normal;
        int deepest = 0;
        for (int i = 1; i < other->count; i++)
            if (carom_dot(normal, carom_subtract(other->corners[i].point, other->corners[deepest].point)) < 0)
                deepest = i;
        carom_vector corner = carom_add_scaled(
            w->trial, carom_subtract(shape->corners[edge].point, other->corners[deepest].point), sign);
        if (shape->count > 1)
            add_boundary(w, carom_scale(normal, sign), sign * carom_dot(normal, corner) + radii, false);
        if (radii > 0 && (shape->count > 1 || other->count == 1))
            add_boundary(w, corner, radii, true);
    }
}

static bool blocks(way_out *w, const carom_shape *part, const carom_piece *piece) {
    bool overlaps = is_in_the_way(&w->search, part, piece);
    w->overlapping = w->overlapping || overlaps;
    return overlaps;
}

/* A tie is settled by the pieces themselves, so that the order of the search changes nothing. */
static void note_blocker(way_out *w, const carom_shape *part, const carom_shape *piece) {
    blocker *deepest = &w->blockers[w->blocker_count % MOST_BLOCKERS];
    double depth = -shapes_axis(part, piece, 0).distance;
    if (depth > deepest->depth || (depth == deepest->depth && w->search.index == deepest->part &&
                                   out_of_order(&deepest->piece, piece))) {
        copy_shape(&deepest->piece, piece);
        deepest->part = w->search.index;
        deepest->depth = depth;
    }
}

static void gather_boundaries(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    way_out *w = (way_out *)search;
    if (blocks(w, part, piece)) {
        if (!piece->one_way)
            note_blocker(w, part, piece->shape);
        add_edge_boundaries(w, piece->shape, part, 1);
        add_edge_boundaries(w, part, piece->shape, -1);
    }
}

/* Goes well past the piece, and casts back to its far side. */
static void measure_stride(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    way_out *w = (way_out *)search;
    if (!blocks(w, part, piece))
        return;
    double past = 2 * (box_diagonal(part->bounds) + box_diagonal(piece->shape->bounds));
    carom_shape beyond;
    carom_hit hit = {.time = 1};
    copy_moved(&beyond, part, carom_scale(search->move, past));
    carom_shapes_sweep(&beyond, piece->shape, carom_scale(search->move, -past), &hit);
    w->stride = greater(w->stride, greater(past * (1 - hit.time), skin_between(part, piece->shape)));
}

static bool is_free_at(way_out *w, carom_vector move) {
    carom_mover there = *w->mover;
    there.offset = carom_add(there.offset, move);
    w->trial = move;
    w->overlapping = false;
    blocker *next = &w->blockers[w->blocker_count % MOST_BLOCKERS];
    next->depth = 0;
    next->part = SIZE_MAX;
    carom_search_level(w->level, &there, &w->search);
    w->blocker_count += next->depth > 0;
    return !w->overlapping;
}

static bool meets_a_blocker(const way_out *w, carom_vector move) {
    carom_vector offset = carom_add(w->mover->offset, move);
    for (size_t age = 1; age < MOST_BLOCKERS && age <= w->blocker_count; age++) {
        const blocker *b = &w->blockers[(w->blocker_count - age) % MOST_BLOCKERS];
        carom_shape part;
        copy_moved(&part, &w->mover->parts[b->part], offset);
        if (carom_shapes_overlap(&part, &b->piece))
            return true;
    }
    return false;
}

static bool passes_through(const way_out *w, carom_vector move) {
    for (size_t i = 0; i < w->mover->count; i++) {
        carom_shape middle;
        carom_level_hit first;
        carom_point_shape(&middle, midpoint(w->mover->parts[i].bounds.min, w->mover->parts[i].bounds.max));
        if (carom_cast(w->level, &(carom_mover){.parts = &middle, .count = 1, .offset = w->mover->offset},
                       move, 1, &first))
            return true;
    }
    return false;
}

/* Of two that are as short, the one that goes least in the direction to avoid, then up, then left. */
static bool is_better(const way_out *w, carom_vector move, double length) {
    if (!(fabs(length - w->shortest) <= w->slack) || !vector_ok(w->best))
        return length <= w->shortest;
    carom_vector lead = carom_subtract(w->best, move);
    const carom_vector ways[] = {w->allowed.avoid, {0, 1}, {1, 0}};
    for (int i = 0; i < 3; i++)
        if (fabs(carom_dot(lead, ways[i])) > w->slack * carom_length(ways[i]) &&
            carom_length(lead) > length / 16)
            return carom_dot(lead, ways[i]) > 0;
    return length < w->shortest;
}

static void try_move(way_out *w, carom_vector move) {
    double length = carom_length(move);
    if (vector_ok(move) && is_better(w, move, length) && !meets_a_blocker(w, move) && is_free_at(w, move) &&
        !(w->allowed.unobstructed && passes_through(w, move))) {
        w->best = move;
        w->shortest = length;
    }
}

static void try_crossings(way_out *w, boundary a, boundary b) {
    if (!a.round && !b.round) {
        double sine = carom_cross(a.vector, b.vector);
        if (fabs(sine) > 1e-12)
            try_move(
                w, divided(perpendicular(carom_add_scaled(carom_scale(a.vector, b.size), b.vector, -a.size)),
                           sine));
        return;
    }
    /* The crossings lie on a chord of the circle, `height` from its centre along `normal`. */
    boundary circle = a.round ? a : b;
    boundary other = a.round ? b : a;
    carom_vector normal = other.vector;
    double height = other.size - carom_dot(normal, circle.vector);
    if (other.round) {
        normal = carom_subtract(other.vector, circle.vector);
        double apart = carom_length(normal);
        if (apart <= NO_LENGTH)
            return;
        normal = divided(normal, apart);
        height = (apart + (circle.size - other.size) * (circle.size + other.size) / apart) / 2;
    }
    double half = carom_sqrt(greater((circle.size - height) * (circle.size + height), 0));
    for (int side = -1; side <= 1 && fabs(height) <= circle.size + w->slack; side += 2)
        try_move(w, carom_add(circle.vector, turned(carom_xy(height, side * half), normal)));
}

static void try_boundaries(way_out *w) {
    w->search = (carom_search){.meet = gather_boundaries};
    is_free_at(w, carom_xy(0, 0));
    while (w->tried < w->count && w->boundaries[w->tried].distance <= w->shortest + w->slack) {
        boundary next = w->boundaries[w->tried++];
        double apart = carom_length(next.vector);
        if (!next.round)
            try_move(w, carom_scale(next.vector, next.size));
        else
            try_move(w, apart > NO_LENGTH ? carom_scale(next.vector, 1 - next.size / apart)
                                          : carom_xy(0, -next.size));
        for (int i = 0; i + 1 < w->tried; i++)
            try_crossings(w, w->boundaries[i], next);
    }
}

static void march(way_out *w, carom_vector direction) {
    w->search = (carom_search){.meet = measure_stride, .move = direction};
    double distance = 0;
    for (int i = 0; i < MOST_STRIDES && distance <= w->shortest; i++) {
        w->stride = 0;
        if (is_free_at(w, carom_scale(direction, distance))) {
            try_move(w, w->trial);
            return;
        }
        distance += w->stride;
    }
}

bool carom_way_out(const carom_level *level, const carom_mover *mover, carom_escape allowed,
                   carom_vector *way) {
    way_out w = {.level = level,
                 .mover = mover,
                 .allowed = allowed,
                 .dropped = INFINITY,
                 .best = {NAN, NAN},
                 .shortest = allowed.limit,
                 .slack = 2 * carom_tolerance(box_magnitude(carom_mover_bounds(mover)))};
    try_boundaries(&w);
    for (int i = 0; i < MARCHES && (w.dropped < w.shortest || !vector_ok(w.best)); i++)
        march(&w, carom_direction(360.0 * i / MARCHES - 90));
    *way = w.best;
    return vector_ok(w.best);
}
