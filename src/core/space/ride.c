/* One pushable item's way through an advance, pushed and carried by what moves. */
#include "moves.h"

/* A turning item pushes as if it drifted straight, for this many degrees at a time, within a bound on the
 * work. */
#define DRIFT_DEGREES 0.5
#define MOST_DRIFTS 2000

bool carom_passes_near(const carom_space *space, uint32_t index, double seconds, carom_box box) {
    const stored_part *part = &space->parts.items[index];
    carom_box path = carom_swept_bounds(space, part, space->items.items[part->item].pushable ? 1 : seconds);
    return box_gap(path, box) <= margin_around(path);
}

typedef struct speed_search {
    const carom_view *view;
    carom_box box;
    bool moving;
    double drift, spin; /* the greatest */
} speed_search;

static void note_speeds(void *context, carom_entry entry) {
    speed_search *s = context;
    const carom_view *view = s->view;
    const stored_item *item = &view->space->items.items[entry.item];
    if (!is_moving(item) || !filter_sees(view->filter, view->space, entry.item) ||
        !carom_passes_near(view->space, entry.part, view->seconds, s->box))
        return;
    s->moving = true;
    s->drift = greater(s->drift, carom_length(carom_drift(view, item, midpoint(s->box.min, s->box.max))));
    s->spin = greater(s->spin, fabs(item->spin));
}

/* The greatest drift and spin among the items that can reach a mover, or that those can push it to. Usually
 * there are none. */
static speed_search fastest_around(const carom_view *view, carom_box bounds) {
    speed_search s = {view, box_grown(bounds, margin_around(bounds)), false, 0, 0};
    tree_find(&view->space->tree, s.box, note_speeds, &s);
    s.box = box_grown(s.box, s.drift);
    if (s.moving)
        tree_find(&view->space->tree, s.box, note_speeds, &s);
    return s;
}

/* For a point, turning pieces are made thicker: see thicken. This moves it out of that extra thickness, and
 * never through a piece. */
static void leave_thickened_pieces(carom_motion *motion, double error) {
    carom_vector way;
    carom_mover mover = motion->mover;
    mover.rounding += error;
    if (carom_overlaps(motion->level, &mover) &&
        carom_way_out(motion->level, &mover, (carom_escape){16 * error, true, {0, 0}}, &way))
        motion->mover.offset = carom_add(mover.offset, way);
}

/* One stretch of time. `error` is how far from the truth a straight drift can leave a turning piece, so that
 * far into a one-way piece is still on top. The mover's own drift is `carry`, or if that is NULL, its
 * ground's. That drift is added to *carried. False if it is crushed. */
static bool ride_one_drift(carom_motion *motion, carom_view *view, double error, const carom_vector *carry,
                           carom_vector *carried) {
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
    if (carry)
        view->carry = *carry;
    *carried = carom_add(*carried, view->carry);
    view->thickens = error > 0 && is_flat(motion->mover.parts);
    if (view->thickens)
        leave_thickened_pieces(motion, error);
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
    double height = motion->mover.offset.y;
    if (carrier && carrier->spin != 0 && !motion->mover.stuck)
        carom_settle(motion, error, &ground);
    carried->y += motion->mover.offset.y - height;
    return !motion->mover.stuck;
}

carom_ride_result carom_ride(carom_space *space, uint32_t index, double seconds, const carom_walking *walking,
                             ride_pass pass) {
    carom_view view;
    carom_motion motion = carom_motion_for(space, id_of(space, index), walking, &view);
    carom_vector known = space->items.items[index].velocity;
    view.seconds = view.length = seconds;
    view.focus = carom_mover_middle(&motion.mover);
    view.pass = pass;
    if (pass == PASS_JAM) {
        carom_give_way(&motion, known);
        return (carom_ride_result){.move = motion.mover.offset, .crushed = true};
    }
    motion.grips = pass == PASS_PUSH && space->riders.items[index].grips;
    speed_search fastest = fastest_around(&view, carom_mover_bounds(&motion.mover));
    /* What pushed it in the first pass no longer does, so it goes on by the move that it was given then. */
    bool coasts = pass == PASS_HOLD && was_pushed(&space->riders.items[index]);
    if (!fastest.moving && !coasts)
        return (carom_ride_result){.crushed = false};
    int drifts = (int)clamped(ceil(fastest.spin * seconds / DRIFT_DEGREES), 1, MOST_DRIFTS);
    view.length = seconds / drifts;
    double angle = fastest.spin * view.length * RADIANS_PER_DEGREE;
    double error = angle * (box_diagonal(carom_mover_bounds(&motion.mover)) + 4 * fastest.drift / drifts);
    carom_depenetrate_mover(&motion, carom_xy(0, 0));
    bool crushed = motion.mover.stuck;
    carom_vector carry = divided(carom_subtract(known, motion.mover.offset), drifts);
    carom_vector carried = {0, 0};
    for (int i = 0; i < drifts && !crushed; i++) {
        view.from = seconds * i / drifts;
        crushed = !ride_one_drift(&motion, &view, error, coasts ? &carry : NULL, &carried);
    }
    carom_vector shove = carom_subtract(motion.mover.offset, carried);
    bool pushed = vector_magnitude(shove) > motion.mover.parts->tolerance;
    return (carom_ride_result){motion.mover.offset, pushed ? shove : carom_xy(0, 0), crushed};
}

typedef struct clash_search {
    carom_search search;
    const carom_space *space;
    bool pushed, walking;
    carom_clash clash;
} clash_search;

static void note_clash(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    clash_search *s = (clash_search *)search;
    const stored_item *other = item_named(s->space, piece->id);
    if (!other->pushable)
        return;
    double tolerance = pair_tolerance(part, piece->shape);
    carom_axis start = shapes_axis(part, piece->shape, INFINITY);
    if (carom_dot(search->move, start.normal) <= tolerance ||
        (s->walking && is_on_top(carom_scale(start.normal, -1))))
        return;
    carom_vector relative = carom_subtract(search->move, other->velocity);
    carom_shape end;
    copy_moved(&end, part, relative);
    /* One that gave way may have gone round the mover, where a straight move would have gone through it. */
    bool gave_way = s->pushed && !s->space->riders.items[(uint32_t)piece->id].held;
    if (shapes_axis(&end, piece->shape, 0).distance < lesser(start.distance, 0) - 2 * tolerance)
        s->clash = CLASH_ENDS_INSIDE;
    else if (s->clash == CLASH_NONE && !gave_way &&
             carom_shapes_sweep(part, piece->shape, relative, &(carom_hit){0}))
        s->clash = CLASH_PASSES_THROUGH;
}

carom_clash carom_find_clash(carom_space *space, uint32_t index, carom_vector move, bool walking) {
    if (vector_magnitude(move) == 0)
        return CLASH_NONE;
    carom_view view;
    carom_motion motion = carom_motion_for(space, id_of(space, index), NULL, &view);
    clash_search s = {{.meet = note_clash, .move = move, .time = 1},
                      space,
                      was_pushed(&space->riders.items[index]),
                      walking,
                      CLASH_NONE};
    carom_search_level(motion.level, &motion.mover, &s.search);
    return s.clash;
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
