#include "ride.h"

/* A turning item pushes as if it drifted straight, for this many degrees at a time, within a bound on the
 * work. */
#define DRIFT_DEGREES 0.5
#define MOST_DRIFTS 2000

bool carom_passes_near(const carom_space *space, uint32_t index, double seconds, carom_box box) {
    const stored_part *part = &space->parts.items[index];
    carom_box path = carom_swept_bounds(space, part, space->items.items[part->item].pushable ? 1 : seconds);
    return box_gap(path, box) <= margin_around(path);
}

typedef struct pace_search {
    const carom_view *view;
    carom_box box;
    bool moving;
    double drift, spin; /* the greatest */
} pace_search;

static void note_pace(void *context, carom_entry entry) {
    pace_search *s = context;
    const carom_view *view = s->view;
    const stored_item *item = &view->space->items.items[entry.item];
    if (!is_moving(item) || !filter_sees(view->filter, view->space, entry.item) ||
        (item->pushable && !view->walking) ||
        !carom_passes_near(view->space, entry.part, view->seconds, s->box))
        return;
    s->moving = true;
    s->drift = greater(s->drift, carom_length(carom_drift(view, item, midpoint(s->box.min, s->box.max))));
    s->spin = greater(s->spin, fabs(item->spin));
}

/* The pace of what can reach a mover, and of what that can bring it to. Usually nothing can. */
static pace_search pace_around(const carom_view *view, carom_box bounds) {
    pace_search s = {view, box_grown(bounds, margin_around(bounds)), false, 0, 0};
    carom_tree_search(&view->space->tree, s.box, carom_xy(0, 0), &(double){0}, note_pace, &s);
    s.box = box_grown(s.box, s.drift);
    if (s.moving)
        carom_tree_search(&view->space->tree, s.box, carom_xy(0, 0), &(double){0}, note_pace, &s);
    return s;
}

/* Out of the thickness that turning pieces are lent, and never through one. */
static void stand_off(carom_motion *motion, double error) {
    carom_vector way;
    carom_mover mover = motion->mover;
    mover.rounding += error;
    if (carom_overlaps(motion->level, &mover) &&
        carom_way_out(motion->level, &mover, (carom_escape){16 * error, true, {0, 0}}, &way))
        motion->mover.offset = carom_add(mover.offset, way);
}

/* One stretch of time. `error` is how far from the truth a straight drift can leave a turning piece, so that
 * far into a one-way piece is still on top. False if the mover is crushed. */
static bool ride_one_drift(carom_motion *motion, carom_view *view, double error) {
    carom_surface ground;
    view->focus = carom_mover_middle(&motion->mover);
    view->carry = carom_xy(0, 0);
    bool stands = view->walking && carom_find_ground(motion, &ground);
    const stored_item *carrier = stands ? item_named(view->space, ground.id) : NULL;
    /* The corner or centre that it stands on is fixed to the carrier, so no tilt makes it creep. */
    if (carrier) {
        view->focus = carom_add_scaled(ground.point, ground.normal, -ground.own_radius);
        view->carry = carom_drift(view, carrier, view->focus);
    }
    view->thickens = error > 0 && is_flat(motion->mover.parts);
    if (view->thickens)
        stand_off(motion, error);
    bool gave_way = carom_give_way(motion, view->carry);
    view->thickens = false;
    if (!gave_way)
        return false;
    view->from += view->length;
    carom_mover before = motion->mover;
    motion->mover.rounding += error;
    motion->mover.descending = stands;
    carom_depenetrate_mover(motion, carom_xy(0, 0));
    motion->mover.rounding = before.rounding;
    motion->mover.descending = before.descending;
    if (carrier && carrier->spin != 0 && !motion->mover.stuck)
        carom_settle(motion, error, &ground);
    return !motion->mover.stuck;
}

carom_vector carom_ride(carom_space *space, uint32_t index, double seconds, const carom_walking *walking) {
    carom_view view;
    carom_motion motion = carom_motion_for(space, id_of(space, index), walking, &view);
    view.seconds = view.length = seconds;
    view.focus = carom_mover_middle(&motion.mover);
    pace_search pace = pace_around(&view, carom_mover_bounds(&motion.mover));
    if (!pace.moving)
        return carom_xy(0, 0);
    int drifts = (int)clamped(ceil(pace.spin * seconds / DRIFT_DEGREES), 1, MOST_DRIFTS);
    view.length = seconds / drifts;
    double angle = pace.spin * view.length * RADIANS_PER_DEGREE;
    double error = angle * (box_diagonal(carom_mover_bounds(&motion.mover)) + 4 * pace.drift / drifts);
    carom_depenetrate_mover(&motion, carom_xy(0, 0));
    bool crushed = motion.mover.stuck;
    for (int i = 0; i < drifts && !crushed; i++) {
        view.from = seconds * i / drifts;
        crushed = !ride_one_drift(&motion, &view, error);
    }
    space->items.items[index].crushed = crushed;
    return motion.mover.offset;
}

bool carom_is_still_crushed(carom_space *space, uint32_t index, double seconds,
                            const carom_walking *walking) {
    if (!space->items.items[index].crushed)
        return false;
    carom_view view;
    carom_motion motion = carom_motion_for(space, id_of(space, index), walking, &view);
    view.seconds = walking ? 0 : seconds; /* a rider can be crushed by another pushable item */
    return carom_overlaps(motion.level, &motion.mover);
}
