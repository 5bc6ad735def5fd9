/* A space as a level: the tree finds the parts, and each is unpacked into a piece. */
#include "storage.h"

typedef struct view_visit {
    const carom_view *view;
    carom_search *search;
} view_visit;

/* What to multiply the item's velocity by, for its move in `seconds`. A pushable item's `velocity` holds its
 * move in the whole advance. */
static double time_for(const carom_view *view, const stored_item *item, double seconds) {
    return item->pushable ? seconds / view->seconds : seconds;
}

carom_vector carom_drift(const carom_view *view, const stored_item *item, carom_vector place) {
    carom_vector drift = carom_scale(item->velocity, time_for(view, item, view->length));
    if (item->spin == 0)
        return drift;
    carom_vector arm =
        carom_subtract(place, carom_add_scaled(item->pose.position, item->velocity, view->from));
    return carom_add(drift, carom_subtract(turned(arm, carom_direction(item->spin * view->length)), arm));
}

/* A turn is followed as a row of straight drifts, and a point could slip through the small errors of that. So
 * for a point a turning piece is thicker, by more than those errors. */
static void thicken(const carom_view *view, const stored_item *item, carom_vector drift, carom_shape *shape) {
    double growth = 2 * fabs(item->spin) * view->length * RADIANS_PER_DEGREE *
                    carom_length(carom_subtract(drift, view->carry));
    shape->radius += growth;
    shape->bounds = box_grown(shape->bounds, growth);
}

typedef enum neighbour_role { ROLE_ABSENT, ROLE_CARRIER, ROLE_SOLID } neighbour_role;

/* What a part of another pushable item is to a rider. That depends on the axis that separates the two before
 * the advance, and on how far the other moves along it. `other` is a copy of its item, and may be changed. */
static neighbour_role role_of(const view_visit *visit, const stored_part *part, stored_item *other) {
    const carom_view *view = visit->view;
    if (!view->level.moving) /* the rider is only finding its ground, or its way out of an overlap */
        return view->walking ? ROLE_CARRIER : ROLE_ABSENT;
    carom_shape shape;
    carom_pose_part(view->space, part, other->pose, &shape);
    carom_axis axis = shapes_axis(&visit->search->mover->parts[visit->search->index], &shape, INFINITY);
    double approach = -carom_dot(other->velocity, axis.normal);
    if (view->pass == PASS_PUSH) {
        if (approach <= shape.tolerance)
            return ROLE_ABSENT;
        if (-carom_dot(view->space->riders.items[part->item].shove, axis.normal) > shape.tolerance)
            return ROLE_SOLID;
        return view->walking ? ROLE_CARRIER : ROLE_ABSENT;
    }
    if (view->walking && is_on_top(axis.normal))
        return ROLE_CARRIER;
    if (view->walking && is_on_top(carom_scale(axis.normal, -1)))
        return ROLE_ABSENT; /* a load does not hold back what carries it */
    if (approach > 0) {     /* It may close the gap, but must not push: move it there now, and stop it. */
        other->pose.position =
            carom_add_scaled(other->pose.position, axis.normal, -clamped(axis.distance, 0, approach));
        other->velocity = carom_add_scaled(other->velocity, axis.normal, approach);
    }
    return ROLE_SOLID;
}

static void visit_part(void *context, carom_entry entry) {
    const view_visit *visit = context;
    const carom_view *view = visit->view;
    const stored_part *part = &view->space->parts.items[entry.part];
    const stored_item *item = &view->space->items.items[entry.item];
    carom_shape shape;
    carom_piece piece = {
        &shape, id_of(view->space, entry.item), item->one_way && !view->two_way, false, {0, 0}};
    bool advancing = view->seconds > 0;
    if (!filter_sees(view->filter, view->space, entry.item) || (view->only && view->only != piece.id))
        return;
    stored_item neighbour;
    if (advancing && item->pushable) {
        neighbour = *item;
        item = &neighbour;
        neighbour_role role = role_of(visit, part, &neighbour);
        if (role == ROLE_ABSENT)
            return;
        piece.only_carries = role == ROLE_CARRIER;
        piece.one_way = piece.one_way || piece.only_carries;
    } else if (view->pass == PASS_JAM && is_moving(item)) {
        return;
    }
    if (visit->search->meet_tile && !advancing && !piece.one_way && is_tile(part, item) &&
        visit->search->meet_tile(visit->search, box_moved(part->form.box, item->pose.position), piece.id))
        return;
    if (advancing && is_moving(item)) {
        carom_pose pose = pose_after(item, time_for(view, item, view->from));
        carom_vector drift = carom_drift(view, item, view->focus);
        pose.position = carom_add_scaled(pose.position, drift, view->level.elapsed);
        piece.drift = carom_scale(drift, 1 - view->level.elapsed);
        carom_pose_part(view->space, part, pose, &shape);
        if (view->thickens)
            thicken(view, item, drift, &shape);
    } else {
        carom_pose_part(view->space, part, item->pose, &shape);
    }
    if (!(item->crushed && view->walking && !advancing &&
          box_gap(view->start, shape.bounds) < -shape.tolerance))
        carom_meet(visit->search, &piece);
}

static void visit_space(const carom_level *level, carom_search *search) {
    const carom_view *view = (const carom_view *)level;
    carom_tree_search(&view->space->tree, search->box, search->move, &search->time, visit_part,
                      &(view_visit){view, search});
}

carom_view carom_view_of(const carom_space *space, carom_filter filter) {
    return (carom_view){.level = {.visit = visit_space}, .space = space, .filter = filter};
}
