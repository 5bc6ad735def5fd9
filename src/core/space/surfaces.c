/* Which faces of the union a mover touches. Where a corner meets a corner, each has two faces to offer, and
 * some of those are buried in other pieces. A face is real just when the mover is free to slide along it. */
#include "level.h"

typedef struct surface_search {
    carom_search search;
    carom_surfaces *surfaces;
} surface_search;

/* A total order, so that the order of the search changes nothing. */
static bool surface_precedes(const carom_surface *a, const carom_surface *b) {
    const double keys[][2] = {{a->along.y, b->along.y},   {a->along.x, b->along.x},
                              {b->normal.y, a->normal.y}, {a->normal.x, b->normal.x},
                              {b->length, a->length},     {a->point.x, b->point.x}};
    if (a->id != b->id)
        return a->id < b->id;
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1];
    return a->point.y < b->point.y;
}

static bool same_way(const carom_surface *a, const carom_surface *b) {
    return same_vector(a->along, b->along) && same_vector(a->normal, b->normal) &&
           same_vector(a->drift, b->drift);
}

/* A wide mover can touch any number of tiles. When the list is full, one entry that repeats another's
 * direction is dropped: the one farthest from the mover's middle. */
static void make_room(carom_surfaces *surfaces, carom_vector middle) {
    int spare = MOST_SURFACES - 1;
    double farthest = -1;
    for (int i = 1; i < MOST_SURFACES; i++) {
        const carom_surface *s = &surfaces->items[i];
        double distance = fabs(carom_dot(s->along, carom_subtract(s->point, middle)));
        for (int k = 0; k < i && distance > farthest; k++) {
            if (carom_dot(s->along, surfaces->items[k].along) > 1 - 1e-12 &&
                carom_dot(s->normal, surfaces->items[k].normal) > 0) {
                spare = i;
                farthest = distance;
            }
        }
    }
    for (surfaces->count--; spare < surfaces->count; spare++)
        surfaces->items[spare] = surfaces->items[spare + 1];
}

static void add_surface(const surface_search *s, carom_surface surface) {
    carom_surfaces *surfaces = s->surfaces;
    int at = surfaces->count++;
    for (; at > 0 && surface_precedes(&surface, &surfaces->items[at - 1]); at--)
        surfaces->items[at] = surfaces->items[at - 1];
    surfaces->items[at] = surface;
    if (surfaces->count == MOST_SURFACES)
        make_room(surfaces, carom_mover_middle(s->search.mover));
}

static void add_face(const surface_search *s, const carom_shape *part, const carom_piece *piece,
                     carom_axis contact) {
    carom_vector normal = contact.normal;
    double slack = 2 * pair_tolerance(part, piece->shape);
    bool rounded = contact.distance + part->radius + piece->shape->radius > slack;
    carom_vector origin = part->corners[0].point;
    carom_side own = carom_leading_side(part, normal, origin, slack);
    carom_side other = carom_leading_side(piece->shape, carom_scale(normal, -1), origin, slack);
    double lengths[] = {own.high + other.high,
                        -other.low - own.low}; /* backward and forward across the normal */
    carom_span shared = {greater(own.low, -other.high), lesser(own.high, -other.low)};
    double middle = (shared.low + shared.high) / 2;
    double inset = rounded ? INFINITY : lesser(lengths[0], lengths[1]);
    carom_surface surface = {
        .normal = normal,
        .radii = part->radius + piece->shape->radius,
        .own_radius = s->search.part->radius,
        .depth = -contact.distance,
        .at_corner = !is_face_normal(piece->shape, normal),
        .inset = inset,
        .whole = inset > slack,
        .point = carom_add(origin, turned(carom_xy(own.height + s->search.part->radius, middle), normal)),
        .shared = {shared.low - middle, shared.high - middle},
        .id = piece->id,
        .drift = piece->drift};
    for (int forward = 0; forward < 2; forward++) {
        surface.along = carom_scale(perpendicular(normal), forward ? 1 : -1);
        surface.length = greater(lengths[forward], 0);
        if (rounded || surface.length > slack)
            add_surface(s, surface);
    }
}

static void gather_faces(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    carom_axis axes[MOST_CONTACT_AXES];
    int count = carom_contact_axes(part, piece->shape, 2 * pair_tolerance(part, piece->shape), axes);
    for (int i = 0; i < count; i++)
        if (!piece->one_way || carom_rests_on(search, part, piece, axes[i]))
            add_face((const surface_search *)search, part, piece, axes[i]);
}

void carom_find_surfaces(const carom_level *level, const carom_mover *mover, carom_surfaces *surfaces) {
    surface_search s = {{.meet = gather_faces}, surfaces};
    surfaces->count = 0;
    carom_search_level(level, mover, &s.search);
}

/* Long enough to tell sliding from pressing at any angle that matters. */
static double trial_length(const carom_mover *mover) {
    carom_box bounds = carom_mover_bounds(mover);
    return box_diagonal(bounds) + 1e6 * carom_tolerance(box_magnitude(bounds));
}

/* Ties go to a whole face, then to a floor before a wall, and never by how the level was cut. */
static bool is_nearer(const carom_surface *a, const carom_surface *b, carom_vector move) {
    double lead = carom_dot(carom_subtract(a->along, b->along), move);
    if (fabs(lead) > 1e-12 * vector_magnitude(move))
        return lead > 0;
    if (carom_dot(a->normal, b->normal) > 1 - 1e-14)
        return a->whole != b->whole         ? a->whole
               : a->normal.x != b->normal.x ? a->normal.x > b->normal.x
                                            : a->normal.y > b->normal.y;
    double flatter = fabs(a->normal.y) - fabs(b->normal.y);
    return fabs(flatter) > 1e-12 ? flatter > 0 : a->normal.x + a->normal.y > b->normal.x + b->normal.y;
}

const carom_surface *carom_surface_to_follow(const carom_level *level, const carom_mover *mover,
                                             const carom_surfaces *surfaces, carom_vector move,
                                             double least) {
    bool blocked[MOST_SURFACES] = {false};
    while (true) {
        const carom_surface *best = NULL;
        for (int i = 0; i < surfaces->count; i++) {
            const carom_surface *s = &surfaces->items[i];
            if (!blocked[i] && carom_dot(s->normal, move) > 0 && carom_dot(s->along, move) > least &&
                (!best || is_nearer(s, best, move)))
                best = s;
        }
        if (!best ||
            !is_blocked(level, mover,
                        carom_scale(best->along, greater(vector_magnitude(move), trial_length(mover)))))
            return best;
        for (int i = 0; i < surfaces->count; i++)
            blocked[i] = blocked[i] || same_way(&surfaces->items[i], best);
    }
}

bool carom_is_exposed(const carom_level *level, const carom_mover *mover, const carom_surface *surface) {
    return surface->whole || !is_blocked(level, mover, carom_scale(surface->along, trial_length(mover)));
}

/* The middle of the mover's whole contact with a face, which may run over several pieces. If there is a gap
 * between pieces there, it gives one end of the contact. */
static carom_vector middle_of_face(const carom_surfaces *surfaces, const carom_surface *face, double slack) {
    carom_span spans[MOST_SURFACES];
    carom_span all = face->shared;
    int count = 0;
    for (const carom_surface *s = surfaces->items; s < surfaces->items + surfaces->count; s++) {
        carom_vector apart = carom_subtract(s->point, face->point);
        double at = carom_cross(face->normal, apart);
        if (carom_dot(s->normal, face->normal) < 1 - 1e-14 || fabs(carom_dot(face->normal, apart)) > slack)
            continue;
        spans[count] = (carom_span){at + s->shared.low, at + s->shared.high};
        all = (carom_span){lesser(all.low, spans[count].low), greater(all.high, spans[count].high)};
        count++;
    }
    double middle = (all.low + all.high) / 2;
    bool covered = false;
    while (count-- > 0)
        covered = covered || (middle >= spans[count].low - slack && middle <= spans[count].high + slack);
    return carom_add_scaled(face->point, perpendicular(face->normal), covered ? middle : all.low);
}

/* A shortcut: if all the surfaces have one normal, no casts are needed to choose. Returns the first whole
 * one, or NULL. */
static const carom_surface *only_face(const carom_surfaces *surfaces) {
    const carom_surface *face = NULL;
    for (const carom_surface *s = surfaces->items; s < surfaces->items + surfaces->count; s++) {
        if (!same_vector(s->normal, surfaces->items->normal))
            return NULL;
        face = !face && s->whole ? s : face;
    }
    return face;
}

void carom_expose(const carom_level *level, const carom_mover *mover, carom_vector move,
                  const carom_vector *near, carom_space_hit *hit) {
    carom_surfaces surfaces;
    carom_find_surfaces(level, mover, &surfaces);
    double slack = margin_at(hit->point);
    int kept = 0;
    for (const carom_surface *s = surfaces.items; s < surfaces.items + surfaces.count; s++)
        if (carom_dot(s->normal, move) > 1e-12 * vector_magnitude(move) &&
            (!near || (s->depth <= 2 * slack &&
                       carom_length(carom_subtract(*near, s->point)) <= s->shared.high + 2 * slack)))
            surfaces.items[kept++] = *s;
    surfaces.count = kept;

    const carom_surface *face = only_face(&surfaces);
    face = face ? face : carom_surface_to_follow(level, mover, &surfaces, move, -INFINITY);
    bool wedged = !face; /* in a slot that it just fits, it cannot slide along the bottom */
    for (const carom_surface *s = surfaces.items; wedged && s < surfaces.items + kept; s++)
        if (s->whole && (!face || carom_dot(carom_subtract(s->normal, face->normal), move) > 0))
            face = s;
    if (face)
        *hit = (carom_space_hit){hit->time, face->normal,
                                 near ? hit->point : middle_of_face(&surfaces, face, slack), face->id};
}

carom_space_hit carom_exposed_hit(const carom_level *level, carom_mover mover, carom_vector move,
                                  const carom_level_hit *first) {
    carom_space_hit hit = first->hit;
    mover.offset = carom_add_scaled(mover.offset, move, hit.time);
    if (!first->plain)
        carom_expose(level, &mover, move, NULL, &hit);
    return hit;
}
