/* Advancing a space: its moving items push and carry the pushable ones, which carry those on top of them. */
#include "moves.h"

/* A turning item pushes as if it drifted straight, for this many degrees at a time, within a bound on the
 * work. */
#define DRIFT_DEGREES 0.5
#define MOST_DRIFTS 2000

/* Items that hook into each other could pass a move round for ever. */
enum { MOST_RIDES_EACH = 16 };

/* The tree holds the whole path of each moving part by now, with some room to spare. That room must not
 * change an answer, so each path is tested again. */
static bool passes_near(const carom_space *space, uint32_t index, double seconds, carom_box box) {
    const stored_part *part = &space->parts.items[index];
    carom_box path = carom_swept_bounds(space, part, space->items.items[part->item].pushable ? 1 : seconds);
    return box_gap(path, box) <= piece_margin(carom_tolerance(box_magnitude(path)));
}

typedef struct pace_search {
    const carom_view *view;
    carom_box box;
    bool moving;
    double drift, spin; /* the greatest */
} pace_search;

static void note_pace(void *context, uint32_t part) {
    pace_search *s = context;
    const carom_view *view = s->view;
    uint32_t index = view->space->parts.items[part].item;
    const stored_item *item = &view->space->items.items[index];
    if (!is_moving(item) || !filter_sees(view->filter, view->space, index) ||
        (item->pushable && !view->walking) || !passes_near(view->space, part, view->seconds, s->box))
        return;
    s->moving = true;
    s->drift = greater(s->drift, carom_length(carom_drift(view, item, midpoint(s->box.min, s->box.max))));
    s->spin = greater(s->spin, fabs(item->spin));
}

/* The pace of what can reach a mover, and of what that can bring it to. Most learn at once that nothing can.
 */
static pace_search pace_around(const carom_view *view, carom_box bounds) {
    pace_search s = {view, box_grown(bounds, piece_margin(carom_tolerance(box_magnitude(bounds)))), false, 0,
                     0};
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
static bool ride(carom_motion *motion, carom_view *view, double error) {
    carom_surface ground;
    view->focus = carom_mover_middle(&motion->mover);
    view->carry = carom_xy(0, 0);
    bool stands = view->walking && carom_find_ground(motion, &ground);
    const stored_item *carrier = stands ? item_named(view->space, ground.id) : NULL;
    if (carrier) { /* the corner or centre that it stands on is fixed to the carrier, so no tilt makes it
                      creep */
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
    carom_free(motion, carom_xy(0, 0));
    motion->mover.rounding = before.rounding;
    motion->mover.descending = before.descending;
    if (carrier && carrier->spin != 0 && !motion->mover.stuck)
        carom_settle(motion, error, &ground);
    return !motion->mover.stuck;
}

/* Where the advance takes a pushable item, as far as the moves of the others are known. */
static carom_vector whole_ride(carom_space *space, uint32_t index, double seconds,
                               const carom_walking *walking) {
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
    carom_free(&motion, carom_xy(0, 0));
    bool crushed = motion.mover.stuck;
    for (int i = 0; i < drifts && !crushed; i++) {
        view.from = seconds * i / drifts;
        crushed = !ride(&motion, &view, error);
    }
    space->items.items[index].crushed = crushed;
    return motion.mover.offset;
}

static bool is_still_crushed(carom_space *space, uint32_t index, double seconds,
                             const carom_walking *walking) {
    if (!space->items.items[index].crushed)
        return false;
    carom_view view;
    carom_motion motion = carom_motion_for(space, id_of(space, index), walking, &view);
    view.seconds = walking ? 0 : seconds; /* a rider can be crushed by another pushable item */
    return carom_overlaps(motion.level, &motion.mover);
}

/* The pushable items whose rides are to be worked out, in a ring. None is in it twice at once. */
typedef struct ride_queue {
    carom_space *space;
    size_t begun, added;
    carom_box path; /* of the part whose neighbours are being added */
    size_t batch;   /* where they begin */
} ride_queue;

static uint32_t *place_in(const ride_queue *queue, size_t at) {
    return &queue->space->riders.items[at % queue->space->active_count];
}

/* In the order of their indices within a batch, and not of the tree. */
static void queue_item(ride_queue *queue, uint32_t index) {
    size_t at = queue->added++;
    for (; at > queue->batch && *place_in(queue, at - 1) > index; at--)
        *place_in(queue, at) = *place_in(queue, at - 1);
    *place_in(queue, at) = index;
    queue->space->items.items[index].queued = true;
}

static void queue_neighbour(void *context, uint32_t part) {
    ride_queue *queue = context;
    uint32_t index = queue->space->parts.items[part].item;
    const stored_item *item = &queue->space->items.items[index];
    if (item->pushable && !item->queued && passes_near(queue->space, part, 1, queue->path))
        queue_item(queue, index);
}

static void queue_neighbours(ride_queue *queue, const stored_item *item) {
    carom_space *space = queue->space;
    queue->batch = queue->added;
    FOR_EACH_PART (part, space, item) {
        queue->path = carom_swept_bounds(space, &space->parts.items[part], 1);
        queue->path = box_grown(queue->path, piece_margin(carom_tolerance(box_magnitude(queue->path))));
        carom_tree_search(&space->tree, queue->path, carom_xy(0, 0), &(double){0}, queue_neighbour, queue);
    }
}

/* Once an item is known to move, whatever is in its path is worked out again. So a move passes up a stack in
 * whatever order its items come. */
static void work_out_rides(carom_space *space, double seconds, const carom_walking *walking) {
    ride_queue queue = {.space = space};
    for (uint32_t i = 0; i < space->active_count; i++) {
        uint32_t index = space->active.items[i];
        if (is_still_crushed(space, index, seconds, walking))
            space->items.items[index].queued = true; /* which keeps it out of the queue */
        else if (space->items.items[index].pushable)
            queue_item(&queue, index);
        queue.batch = queue.added;
    }
    while (queue.begun < queue.added && queue.begun < MOST_RIDES_EACH * (size_t)space->active_count) {
        uint32_t index = *place_in(&queue, queue.begun++);
        stored_item *item = &space->items.items[index];
        carom_vector before = item->velocity;
        item->velocity = whole_ride(space, index, seconds, walking);
        if (walking && vector_magnitude(carom_subtract(item->velocity, before)) > carom_tolerance(0) / 16) {
            carom_file_parts(space, item, item->velocity, 1);
            queue_neighbours(&queue, item);
        }
        item->queued = false;
    }
}

/* Forgets the items that are no longer active, and checks that nothing can fail. */
static carom_status prepare_advance(carom_space *space, double seconds) {
    uint32_t kept = 0;
    carom_status status = RESERVE(&space->memory, space->riders, (size_t)space->active_count + 1)
                              ? CAROM_OK
                              : CAROM_ERROR_MEMORY;
    for (uint32_t i = 0; i < space->active_count; i++) {
        uint32_t index = space->active.items[i];
        stored_item *item = &space->items.items[index];
        item->listed = is_moving(item) || item->pushable;
        if (item->listed)
            space->active.items[kept++] = index;
        if (!vector_ok(carom_add_scaled(item->pose.position, item->velocity, seconds)) ||
            !number_ok(item->degrees + item->spin * seconds))
            status = CAROM_ERROR_NUMBER;
        if (item->pushable && !carom_reserve_mover(space, id_of(space, index)))
            status = CAROM_ERROR_MEMORY;
    }
    space->active_count = kept;
    return status;
}

static void finish_advance(carom_space *space, uint32_t index, double seconds) {
    stored_item *item = &space->items.items[index];
    bool crushed = item->crushed;
    carom_vector position =
        carom_add_scaled(item->pose.position, item->velocity, item->pushable ? 1 : seconds);
    if (item->pushable)
        item->velocity = carom_xy(0, 0);
    carom_space_place(space, id_of(space, index), position, item->degrees + item->spin * seconds);
    item->crushed = crushed && item->pushable;
    item->queued = false;
}

carom_status carom_space_advance(carom_space *space, double seconds, const carom_walking *walking) {
    carom_status status = seconds >= 0 && seconds <= 1000 ? carom_check_walking(walking) : CAROM_ERROR_STEP;
    status = status == CAROM_OK ? prepare_advance(space, seconds) : status;
    if (status != CAROM_OK || seconds == 0)
        return status;
    bool any = false;
    for (uint32_t i = 0; i < space->active_count; i++) {
        const stored_item *item = &space->items.items[space->active.items[i]];
        if (is_moving(item))
            carom_file_parts(space, item, carom_scale(item->velocity, seconds), seconds);
        any = any || is_moving(item);
    }
    if (!any)
        return CAROM_OK;
    work_out_rides(space, seconds, walking);
    for (uint32_t i = 0; i < space->active_count; i++)
        finish_advance(space, space->active.items[i], seconds);
    return CAROM_OK;
}
