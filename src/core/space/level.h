/* Queries on a level: a set of convex pieces that is treated as one solid, their union. The pieces may be
 * kept in a plain array, as for carom_move_and_slide, or in a space's tree.
 *
 * A face or corner of a piece is "buried" if it lies against or inside another piece, like the sides of two
 * tiles in a floor. Otherwise it is "exposed". Only what is exposed may be reported. */
#ifndef CAROM_SPACE_LEVEL_H
#define CAROM_SPACE_LEVEL_H

#include <carom/space.h>

#include "../geometry/separating_axis.h"

typedef struct carom_piece {
    const carom_shape *shape;
    carom_id id;
    bool one_way;
    bool only_carries;  /* a one-way piece whose sides over 45 degrees block only what is falling */
    carom_vector drift; /* its own move, in a level that is moving */
} carom_piece;

/* What is moved through a level, or tested against it. */
typedef struct carom_mover {
    const carom_shape *parts;
    size_t count;
    carom_vector offset; /* from where the parts say they are */
    bool skinned;        /* a point or a segment gets a tiny radius: see SKIN */
    bool stuck;          /* it overlaps the level, and may go on at that depth */
    bool descending;     /* one-way corners treat it as falling, whatever its direction */
    double rounding;     /* a ledge this small is ignored, and so is this depth in one-way ground */
} carom_mover;

/* A search for the pieces that a mover may meet. A struct that begins with one holds what it finds. */
typedef struct carom_search {
    void (*meet)(struct carom_search *search, const carom_shape *part, const carom_piece *piece);
    /* A fast path, or NULL: it is offered a solid upright box that stands still, and returns whether it dealt
     * with it. */
    bool (*meet_tile)(struct carom_search *search, carom_box tile, carom_id id);
    carom_vector move;
    double time;   /* the share of the move to search. `meet` may lower it, and below 0 ends the search */
    double margin; /* around the path, beyond what counts as touching */

    const struct carom_level *level; /* the rest is carom_search_level's */
    const carom_mover *mover;
    const carom_shape *part;
    size_t index;
    carom_box box;
} carom_search;

typedef struct carom_level {
    /* Calls carom_meet for each piece whose bounds, grown by piece_margin, meet search->box on its way. */
    void (*visit)(const struct carom_level *level, carom_search *search);
    bool moving;    /* casts allow for each piece's drift */
    double elapsed; /* the share of their drift that the pieces have made already */
} carom_level;

static inline double piece_margin(double tolerance) {
    return 2 * SKIN * tolerance;
}

static inline double margin_at(carom_vector point) {
    return piece_margin(carom_tolerance(vector_magnitude(point)));
}

static inline double margin_around(carom_box box) {
    return piece_margin(carom_tolerance(box_magnitude(box)));
}

typedef struct carom_array_level {
    carom_level level;
    const carom_shape *shapes, *skipped; /* their ids count from 1 */
    size_t count;
} carom_array_level;

carom_array_level carom_level_of(const carom_shape *shapes, size_t count, const carom_shape *skipped);

/* The pieces around a mover, found once, so that the many searches of one move need not each ask a large
 * level. */
enum { MOST_NEARBY = 16 };

typedef struct carom_nearby {
    carom_level level;
    const carom_level *whole;
    carom_box region; /* a search that goes outside it asks the whole level */
    carom_box extent; /* of the pieces in the region */
    size_t count;     /* if there are more than it holds, a search that meets the extent asks too */
    carom_piece pieces[MOST_NEARBY];
    carom_shape shapes[MOST_NEARBY];
} carom_nearby;

/* Within `reach` of the mover, in a level that stands still. */
void carom_gather(carom_nearby *nearby, const carom_level *whole, const carom_mover *mover, double reach);

void carom_search_level(const carom_level *level, const carom_mover *mover, carom_search *search);
void carom_meet(carom_search *search, const carom_piece *piece);

carom_box carom_mover_bounds(const carom_mover *mover);

static inline carom_vector carom_mover_middle(const carom_mover *mover) {
    carom_box bounds = carom_mover_bounds(mover);
    return midpoint(bounds.min, bounds.max);
}

/* The width of a skin, where this part meets this piece. */
static inline double skin_between(const carom_shape *part, const carom_shape *piece) {
    return SKIN * pair_tolerance(part, piece);
}

static inline bool is_flat(const carom_shape *shape) {
    return shape->count <= 2 && shape->radius < SKIN * shape->tolerance;
}

/* ---- one_way.c */

/* Whether a direction counts as falling: it goes down by at least 1 for every 4 across. A ball on a flatter
 * path that crosses a gap narrower than itself cannot drop far enough to meet the far corner from the
 * side. */
static inline bool descends(carom_vector heading) {
    return 4 * heading.y >= fabs(heading.x);
}

/* Whether a one-way shape blocks something that meets it with this contact. What has sunk in by up to `sink`
 * still counts as on top. */
bool carom_one_way_holds(const carom_shape *shape, carom_axis contact, double sink, bool descending);

/* Three forms of that test, which also allow for the neighbouring pieces. The first is for a part that
 * touches the piece, the second for one that meets it after the share `time` of `move`, and the third for one
 * that overlaps it. */
bool carom_rests_on(const carom_search *search, const carom_shape *part, const carom_piece *piece,
                    carom_axis contact);
bool carom_lands_on(const carom_search *search, const carom_shape *part, const carom_piece *piece,
                    carom_vector move, double time);
bool carom_is_sunk_in(const carom_search *search, const carom_shape *part, const carom_piece *piece);

/* ---- level_cast.c */

/* By time and then by id. The rest settles which of two hits on one item is kept, so that the order of the
 * search does not. */
static inline bool hit_precedes(const carom_space_hit *a, const carom_space_hit *b) {
    if (a->time != b->time)
        return a->time < b->time;
    if (a->id != b->id)
        return a->id < b->id;
    const double keys[][2] = {
        {a->normal.x, b->normal.x}, {a->normal.y, b->normal.y}, {a->point.x, b->point.x}};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1];
    return a->point.y < b->point.y;
}

typedef struct carom_level_hit {
    carom_space_hit hit;
    double skin;
    bool plain;       /* one piece was met, away from its corners, so the normal is surely the union's */
    bool lip;         /* the face that was met ends within the mover's `rounding` */
    bool starts_near; /* some piece's bounds meet the mover's at the start, so they may overlap */
    carom_id inside;  /* the lowest of the pieces that a point started inside, or 0 */
} carom_level_hit;

/* The first hit of a straight move. Its normal may be that of a buried face: see carom_expose. With a `limit`
 * of 0, only a hit at once is looked for. */
bool carom_cast(const carom_level *level, const carom_mover *mover, carom_vector move, double limit,
                carom_level_hit *first);

/* A cast of the search's part at one piece, which also stops a point or a segment at the mouth of a seam
 * between two pieces. `pinched` says that it did. */
bool carom_cast_part(const carom_search *search, const carom_shape *part, const carom_shape *piece,
                     carom_vector move, carom_hit *hit, bool *pinched);

static inline bool is_blocked(const carom_level *level, const carom_mover *mover, carom_vector move) {
    carom_level_hit first;
    return carom_cast(level, mover, move, 0, &first);
}

/* ---- seams.c */

/* For a shape with no width across `move` that only skims `piece`: whether another piece lies on its other
 * side there, so that it would be entering a seam; and when. */
bool carom_is_pinched(const carom_level *level, const carom_shape *thin, const carom_shape *piece,
                      carom_vector move, carom_hit *hit);

/* ---- surfaces.c */

/* A face that the mover touches, followed in one of its two directions. */
typedef struct carom_surface {
    carom_vector normal, along; /* from the mover toward it, and along it */
    double length;              /* that the mover can go that way and still be on it */
    double inset;               /* the lesser of that and the other way; INFINITY for a rounded contact */
    double radii, own_radius;
    double depth;   /* of the overlap, if there is one */
    bool at_corner; /* of the piece */
    bool whole;     /* the contact is more than corner to corner, so the face is surely exposed */
    carom_vector point;
    carom_span shared; /* the stretch that touches, across the normal and from `point` */
    carom_id id;
    carom_vector drift;
} carom_surface;

enum { MOST_SURFACES = 32 };

typedef struct carom_surfaces {
    carom_surface items[MOST_SURFACES]; /* in order of id */
    int count;
} carom_surfaces;

void carom_find_surfaces(const carom_level *level, const carom_mover *mover, carom_surfaces *surfaces);

/* The surface to slide along: of those that `move` presses on, the one whose direction is not blocked and is
 * nearest to the move's. The dot product of the two must exceed `least`. NULL if there is none. */
const carom_surface *carom_surface_to_follow(const carom_level *level, const carom_mover *mover,
                                             const carom_surfaces *surfaces, carom_vector move, double least);

/* Whether it is a face of the union. */
bool carom_is_exposed(const carom_level *level, const carom_mover *mover, const carom_surface *surface);

/* Replaces a hit's normal, point and id, which may be those of a buried face, with an exposed face's. The
 * mover must be at the place of the hit. With `near`, only faces at that point count, and so none that the
 * mover has sunk past. */
void carom_expose(const carom_level *level, const carom_mover *mover, carom_vector move,
                  const carom_vector *near, carom_space_hit *hit);

/* The same for the result of carom_cast, with the mover where that cast began. */
carom_space_hit carom_exposed_hit(const carom_level *level, carom_mover mover, carom_vector move,
                                  const carom_level_hit *first);

/* ---- penetration.c */

/* A one-way piece counts only while it holds the mover. */
bool carom_overlaps(const carom_level *level, const carom_mover *mover);

typedef struct carom_escape {
    double limit;       /* on its length */
    bool unobstructed;  /* the middle of each part may not pass through the level */
    carom_vector avoid; /* of equal ways, the one that goes least in this direction is taken */
} carom_escape;

/* The move that ends every overlap. False if there is none that is allowed. */
bool carom_way_out(const carom_level *level, const carom_mover *mover, carom_escape allowed,
                   carom_vector *way);

/* ---- sunk_cast.c */

/* The first hit of a mover that starts overlapped, and that `way` would take out of the level. */
bool carom_cast_sunk(const carom_level *level, const carom_mover *mover, carom_vector way, carom_vector move,
                     carom_space_hit *hit);

/* Gives a hit the id of a solid piece that the mover touches or overlaps, and a point that the two share, as
 * near the hit's own point as it finds. */
void carom_name_overlap(const carom_level *level, const carom_mover *mover, carom_space_hit *hit);

#endif
