/* One-way shapes. From above they are ground like any other, and from below, beside or inside they are not
 * there. */
#include "level.h"

/* A normal that points down by less than this is level, but for rounding. */
#define LEVEL 1e-6

/* Unless it is descending, a shape comes from the side if the normal is more than 45 degrees from straight
 * down, and steeper than the one-way shape's own slopes. So an upper face always holds, and only a corner may
 * not. */
#define COS_45_DEGREES 0.7071067811865475

bool carom_one_way_holds(const carom_shape *shape, carom_axis contact, double sink, bool descending) {
    if (contact.normal.y <= LEVEL || contact.distance < -sink)
        return false;
    double steepest = COS_45_DEGREES;
    for (int edge = 0; edge < edge_count(shape); edge++) {
        carom_vector outward = shape->corners[edge].normal;
        if (outward.y < -LEVEL && outward.x * contact.normal.x < 0)
            steepest = lesser(steepest, -outward.y);
    }
    return contact.normal.y >= steepest - LEVEL || descending;
}

/* How deep a part may be in a one-way piece and still be on top. A point's skin does not count as depth. */
static double sink_allowed(const carom_search *search, const carom_shape *part, const carom_shape *piece) {
    return search->mover->rounding + 2 * pair_tolerance(part, piece) + (part->radius - search->part->radius);
}

typedef struct inside_search {
    carom_search search;
    carom_vector point, normal; /* of the contact */
    bool at_corner;
} inside_search;

/* A mover that is passing through one piece of a platform must not be caught by the next. So this looks for a
 * one-way piece that the mover is inside, and that shares the corner, or the line of the face, that was
 * met. */
static void stop_if_inside(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    const inside_search *s = (const inside_search *)search;
    const carom_shape *shape = piece->shape;
    if (!piece->one_way)
        return;
    double off = s->at_corner ? greater(point_axis(s->point, shape, INFINITY).distance - shape->radius, 0)
                              : fabs(span_along(shape, s->normal, s->point).low - shape->radius);
    if (off <= piece_margin(shape->tolerance) + search->mover->rounding &&
        shapes_axis(part, shape, 0).distance < -sink_allowed(search, part, shape))
        search->time = -1;
}

typedef struct gap_search {
    carom_search search;
    double face, corner; /* the times at which the first of each is met */
} gap_search;

static void note_support(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    gap_search *s = (gap_search *)search;
    carom_hit hit;
    if (!carom_shapes_sweep(part, piece->shape, search->move, &hit) || hit.normal.y <= LEVEL)
        return;
    double *first = is_face_normal(piece->shape, hit.normal) ? &s->face : &s->corner;
    *first = lesser(*first, hit.time);
}

/* Whether a round or pointed foot is over a gap too narrow to fall through. If it slid off this corner, it
 * would meet another corner before any face. Both corners must then block it, however steep the contact. */
static bool is_in_a_gap(const carom_level *level, const carom_mover *mover, carom_vector normal,
                        double width) {
    carom_vector down = carom_scale(perpendicular(normal), copysign(width, normal.x));
    gap_search s = {{.meet = note_support, .move = down, .time = 1}, 1, 1};
    carom_search_level(level, mover, &s.search);
    return s.corner < s.face;
}

/* In these two, `there` is the mover at the place of the contact, and `part` is there too. */
static bool is_from_above(const carom_search *search, const carom_mover *there, const carom_shape *part,
                          const carom_piece *piece, carom_axis contact, bool descending) {
    double sink = sink_allowed(search, part, piece->shape);
    double width = part->bounds.max.x - part->bounds.min.x + 2 * piece->shape->radius;
    if (piece->only_carries && !descending && contact.normal.y < COS_45_DEGREES)
        return false;
    return carom_one_way_holds(piece->shape, contact, sink, descending) ||
           (carom_one_way_holds(piece->shape, contact, sink, true) &&
            is_in_a_gap(search->level, there, contact.normal, width));
}

static bool is_inside(const carom_search *search, const carom_mover *there, const carom_shape *part,
                      const carom_piece *piece, carom_axis contact) {
    bool at_corner = !is_face_normal(piece->shape, contact.normal);
    if (!at_corner && there->count == 1)
        return false;
    carom_vector core = carom_facing_point(part, piece->shape, contact.normal, carom_xy(0, 0));
    inside_search s = {{.meet = stop_if_inside},
                       carom_add_scaled(core, contact.normal, part->radius + contact.distance),
                       contact.normal,
                       at_corner};
    carom_search_level(search->level, there, &s.search);
    return s.search.time < 0;
}

bool carom_rests_on(const carom_search *search, const carom_shape *part, const carom_piece *piece,
                    carom_axis contact) {
    return is_from_above(search, search->mover, part, piece, contact, true) &&
           !is_inside(search, search->mover, part, piece, contact);
}

/* Where two corners meet, the contact has several normals. Of those that count as from above, only the ones
 * with the least overlap decide, as they do at rest. */
static bool holds_by_any_axis(const carom_search *search, const carom_shape *part, const carom_piece *piece,
                              carom_vector move, double time, bool descending) {
    carom_mover there = *search->mover;
    carom_shape moved;
    carom_axis axes[MOST_CONTACT_AXES];
    there.offset = carom_add_scaled(there.offset, move, time);
    copy_moved(&moved, part, carom_scale(move, time));
    int count = carom_contact_axes(&moved, piece->shape, sink_allowed(search, part, piece->shape), axes);
    int kept = 0;
    double nearest = -INFINITY;
    for (int i = 0; i < count; i++) {
        if (carom_dot(axes[i].normal, move) > -there.rounding &&
            is_from_above(search, &there, &moved, piece, axes[i], descending)) {
            nearest = greater(nearest, axes[i].distance);
            axes[kept++] = axes[i];
        }
    }
    for (int i = 0; i < kept; i++)
        if (axes[i].distance >= nearest - skin_between(part, piece->shape) &&
            !is_inside(search, &there, &moved, piece, axes[i]))
            return true;
    return false;
}

bool carom_lands_on(const carom_search *search, const carom_shape *part, const carom_piece *piece,
                    carom_vector move, double time) {
    return holds_by_any_axis(search, part, piece, move, time, search->mover->descending || descends(move));
}

/* An overlap that was entered from the side must not count, or depenetration would undo every such move. */
bool carom_is_sunk_in(const carom_search *search, const carom_shape *part, const carom_piece *piece) {
    return holds_by_any_axis(search, part, piece, carom_xy(0, 1), 0, search->mover->descending);
}
