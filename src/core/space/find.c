/* Questions about a shape at rest: what it overlaps, and how far it is from the solid. */
#include "storage.h"

#include <stdlib.h>
#include <string.h>

typedef struct id_search {
    const carom_space *space;
    carom_filter filter;
    const carom_shape *shape;
    bool is_box, touching;
    carom_id *ids;
    size_t count, capacity;
    size_t sorted; /* so many are in order, with none repeated */
} id_search;

static int compare_ids(const void *a, const void *b) {
    return (*(const carom_id *)a > *(const carom_id *)b) - (*(const carom_id *)a < *(const carom_id *)b);
}

/* An insertion sort with no early exit. For a few ids, that costs less than mispredicted branches would. */
static void sort_few_ids(carom_id *ids, size_t count) {
    for (size_t i = 1; i < count; i++) {
        carom_id id = ids[i];
        for (size_t at = i; at > 0; at--) {
            carom_id before = ids[at - 1];
            ids[at] = before > id ? before : id;
            id = before > id ? id : before;
        }
        ids[0] = id;
    }
}

static void sort_ids(id_search *s) {
    enum { FEW_IDS = 32 };
    if (s->sorted == s->count)
        return;
    if (s->count <= FEW_IDS)
        sort_few_ids(s->ids, s->count);
    else
        qsort(s->ids, s->count, sizeof *s->ids, compare_ids);
    s->sorted = 1;
    for (size_t i = 1; i < s->count; i++)
        if (s->ids[i] != s->ids[s->sorted - 1])
            s->ids[s->sorted++] = s->ids[i];
    s->count = s->sorted;
}

/* When there is no room for all, the lowest are kept, in order. */
static void add_id(id_search *s, carom_id id) {
    if (s->count < s->capacity) {
        s->ids[s->count++] = id;
        return;
    }
    sort_ids(s);
    size_t at = s->count;
    while (at > 0 && s->ids[at - 1] > id)
        at--;
    if (at == s->capacity || (at > 0 && s->ids[at - 1] == id))
        return;
    s->sorted = s->count += s->count < s->capacity;
    for (size_t i = s->count - 1; i > at; i--)
        s->ids[i] = s->ids[i - 1];
    s->ids[at] = id;
}

static NEVER_INLINE void find_any_part(id_search *s, const stored_part *part) {
    carom_shape piece;
    carom_pose_part(s->space, part, s->space->items.items[part->item].pose, &piece);
    double tolerance = pair_tolerance(s->shape, &piece);
    double distance = shapes_axis(s->shape, &piece, 2 * tolerance).distance;
    if (s->touching ? distance <= tolerance : distance < -tolerance)
        add_id(s, id_of(s->space, part->item));
}

/* The fast path is for a box and a tile. */
static void find_part(void *context, carom_entry entry) {
    id_search *s = context;
    const stored_part *part = &s->space->parts.items[entry.part];
    const stored_item *item = &s->space->items.items[entry.item];
    if (!filter_sees(s->filter, s->space, entry.item))
        return;
    if (!s->is_box || !is_tile(part, item)) {
        find_any_part(s, part);
        return;
    }
    carom_box tile = box_moved(part->form.box, item->pose.position);
    double distance = box_gap(s->shape->bounds, tile);
    double tolerance = greater(s->shape->tolerance, carom_tolerance(box_magnitude(tile)));
    if (s->touching ? distance <= tolerance : distance < -tolerance)
        add_id(s, id_of(s->space, entry.item));
}

size_t carom_space_find(const carom_space *space, const carom_shape *parts, size_t count, bool touching,
                        carom_filter filter, carom_id *ids, /* NOLINT(readability-non-const-parameter) */
                        size_t capacity) {
    id_search s = {space, filter, parts, false, touching, ids, 0, capacity, 0};
    for (size_t i = 0; i < count; i++) {
        s.shape = &parts[i];
        s.is_box = is_upright_box(s.shape);
        if (s.shape->count > 0)
            tree_find(&space->tree, box_grown(s.shape->bounds, piece_margin(s.shape->tolerance)), find_part,
                      &s);
    }
    sort_ids(&s);
    return s.count;
}

size_t carom_space_find_at(const carom_space *space, carom_vector point, carom_filter filter, carom_id *ids,
                           size_t capacity) {
    carom_shape dot;
    carom_point_shape(&dot, point);
    return carom_space_find(space, &dot, 1, true, filter, ids, capacity);
}

typedef struct nearest_search {
    carom_search search;
    carom_separation nearest;
    double distance; /* with no rounding to 0 */
    carom_id id;
    const carom_mover *mover;
} nearest_search;

/* Of pieces equally near, one below comes first, then one to the right, whatever the order of the search. */
static bool is_nearest(const nearest_search *s, carom_axis axis, carom_id id) {
    if (axis.distance != s->distance)
        return axis.distance < s->distance;
    if (!same_vector(axis.normal, s->nearest.normal))
        return axis.normal.y != s->nearest.normal.y ? axis.normal.y > s->nearest.normal.y
                                                    : axis.normal.x > s->nearest.normal.x;
    return id < s->id;
}

static void measure_piece(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    nearest_search *s = (nearest_search *)search;
    if (box_gap(part->bounds, piece->shape->bounds) >
        greater(s->distance, 0) + 2 * pair_tolerance(part, piece->shape))
        return;
    carom_axis axis = shapes_axis(part, piece->shape, INFINITY);
    if (is_nearest(s, axis, piece->id))
        *s = (nearest_search){s->search, carom_shapes_separation(part, piece->shape), axis.distance,
                              piece->id, s->mover};
}

static void measure_from_every_part(carom_search *search, const carom_shape *around,
                                    const carom_piece *piece) {
    const carom_mover *mover = ((const nearest_search *)search)->mover;
    (void)around;
    for (size_t i = 0; i < mover->count; i++)
        if (mover->parts[i].count > 0)
            measure_piece(search, &mover->parts[i], piece);
}

/* Each part looks first at what it touches. Then the search widens until it holds something, and all that
 * could be nearer. A wide search is made once for all the parts, since each would meet much the same pieces.
 * The mover has no offset. */
static nearest_search find_nearest(const carom_level *level, const carom_mover *mover) {
    nearest_search s = {
        {.meet = measure_piece}, {CAROM_APART, INFINITY, {1, 0}, {0, 0}, {0, 0}}, INFINITY, 0, mover};
    carom_search_level(level, mover, &s.search);
    carom_box bounds = carom_mover_bounds(mover);
    carom_shape around;
    carom_point_shape(&around, bounds.min);
    around.bounds = bounds;
    s.search.meet = measure_from_every_part;
    while (s.distance > s.search.margin && s.search.margin < 1000 * CAROM_MAX_MAGNITUDE) {
        s.search.margin = lesser(s.distance, 4 * s.search.margin + box_diagonal(bounds) / 4 +
                                                 1e6 * carom_tolerance(box_magnitude(bounds)));
        carom_search_level(level, &(carom_mover){.parts = &around, .count = 1}, &s.search);
    }
    return s;
}

/* The nearest piece may be touched at a corner, and its normal be that of a buried face. This is the normal
 * of the exposed face that is most like it. */
static carom_vector exposed_normal(const carom_level *level, const carom_mover *mover, carom_vector normal) {
    carom_surfaces surfaces;
    const carom_surface *best = NULL;
    carom_find_surfaces(level, mover, &surfaces);
    for (const carom_surface *s = surfaces.items; s < surfaces.items + surfaces.count; s++)
        if ((!best || carom_dot(s->normal, normal) > carom_dot(best->normal, normal)) &&
            carom_is_exposed(level, mover, s))
            best = s;
    return best ? best->normal : normal;
}

/* Fills in the separation of a mover that touches or overlaps, from the exposed face that it touches once it
 * has moved out by `way`. */
static void describe_contact(const carom_level *level, carom_mover mover, carom_vector way,
                             nearest_search *s) {
    double depth = carom_length(way);
    carom_vector normal = depth > 0 ? divided(way, -depth) : exposed_normal(level, &mover, s->nearest.normal);
    carom_space_hit face = {0, normal, s->nearest.point_b, s->id};
    mover.offset = way;
    carom_expose(level, &mover, normal, NULL, &face);
    s->nearest =
        (carom_separation){depth > 0 ? CAROM_OVERLAPPING : CAROM_TOUCHING, 0 - depth,
                           depth > 0 ? normal : face.normal, carom_subtract(face.point, way), face.point};
    s->id = face.id;
}

carom_separation carom_space_separation(const carom_space *space, const carom_shape *parts, size_t count,
                                        carom_filter filter, carom_id *id) {
    carom_view view = carom_view_of(space, filter);
    carom_mover mover = {.parts = parts, .count = count};
    nearest_search s = {.nearest = {CAROM_APART, INFINITY, {1, 0}, {0, 0}, {0, 0}}};
    view.two_way = true;
    if (count > 0)
        s = find_nearest(&view.level, &mover);
    if (s.nearest.relation != CAROM_APART) {
        /* A point on a buried seam only touches the pieces there. With a skin, its way out shows how deep it
         * is. */
        carom_vector way = {0, 0};
        double hair = 1000 * carom_tolerance(vector_magnitude(s.nearest.point_a));
        mover.skinned = true;
        if (carom_overlaps(&view.level, &mover) &&
            !carom_way_out(&view.level, &mover, (carom_escape){INFINITY, false, {0, 0}}, &way))
            way = carom_scale(s.nearest.normal, s.nearest.distance);
        if (s.nearest.relation == CAROM_TOUCHING && carom_length(way) <= hair) {
            s.nearest.normal = carom_length(way) > 0 ? divided(way, -carom_length(way)) : s.nearest.normal;
            way = carom_xy(0, 0);
        } else if (is_flat(parts)) { /* and back, to touch with no skin */
            carom_level_hit back;
            carom_vector inward = carom_scale(way, -lesser(hair / carom_length(way), 1));
            if (carom_cast(&view.level, &(carom_mover){.parts = parts, .count = count, .offset = way}, inward,
                           1, &back))
                way = carom_add_scaled(way, inward, back.hit.time);
        }
        mover.skinned = false;
        describe_contact(&view.level, mover, way, &s);
    }
    if (id)
        *id = s.id;
    return s.nearest;
}
