/* Advancing a space: its moving items push and carry the pushable ones, which carry those on top of them. */
#include "moves.h"

/* A turning item pushes as if it drifted straight, for this many degrees at a time, within a bound on the
 * work. */
#define DRIFT_DEGREES 0.5
#define MOST_DRIFTS 2000

/* Items that hook into each other could pass a move round for ever. */
enum { MOST_RIDES_EACH = 16 };

typedef struct pace_search {
    carom_search search;
    const carom_space *space;
    bool moving;
    double drift, spin; /* the greatest */
} pace_search;

static void note_pace(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    pace_search *s = (pace_search *)search;
    const stored_item *item = item_named(s->space, piece->id);
    (void)part;
    s->moving = s->moving || is_moving(item);
    s->drift = greater(s->drift, carom_length(piece->drift));
    s->spin = greater(s->spin, fabs(item->spin));
}

/* The pace of what can reach the mover, and of what that can bring it to. The tree holds the whole path of
 * each moving item by now, so most movers learn at once that none is near. */
static pace_search pace_around(const carom_motion *motion, carom_view *view) {
    pace_search s = {{.meet = note_pace}, view->space, false, 0, 0};
    view->focus = carom_mover_middle(&motion->mover);
    carom_search_level(motion->level, &motion->mover, &s.search);
    s.search.margin = s.drift;
    if (s.moving)
        carom_search_level(motion->level, &motion->mover, &s.search);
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
    double rounding = motion->mover.rounding;
    motion->mover.rounding += error;
    carom_free(motion, carom_xy(0, 0));
    motion->mover.rounding = rounding;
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
    pace_search pace = pace_around(&motion, &view);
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

/* The pushable items whose rides are to be worked out, each at most once, in a ring. */
typedef struct ride_queue {
    carom_space *space;
    size_t begun, added;
} ride_queue;

static void queue_item(ride_queue *queue, uint32_t index) {
    carom_space *space = queue->space;
    stored_item *item = &space->items.items[index];
    if (item->pushable && !item->queued)
        space->riders.items[queue->added++ % space->active_count] = index;
    item->queued = item->pushable;
}

static void queue_owner(void *context, uint32_t part) {
    ride_queue *queue = context;
    queue_item(queue, queue->space->parts.items[part].item);
}

/* Once an item is known to move, whatever is in its path is worked out again. So a move passes up a stack in
 * whatever order its items come. */
static void work_out_rides(carom_space *space, double seconds, const carom_walking *walking) {
    ride_queue queue = {space, 0, 0};
    for (uint32_t i = 0; i < space->active_count; i++) {
        uint32_t index = space->active.items[i];
        if (is_still_crushed(space, index, seconds, walking))
            space->items.items[index].queued = true; /* which keeps it out of the queue */
        queue_item(&queue, index);
    }
    while (queue.begun < queue.added && queue.begun < MOST_RIDES_EACH * (size_t)space->active_count) {
        uint32_t index = space->riders.items[queue.begun++ % space->active_count];
        stored_item *item = &space->items.items[index];
        carom_vector before = item->velocity;
        item->velocity = whole_ride(space, index, seconds, walking);
        if (walking && vector_magnitude(carom_subtract(item->velocity, before)) > carom_tolerance(0) / 16) {
            carom_file_parts(space, item, item->velocity, 1);
            FOR_EACH_PART (part, space, item)
                carom_tree_search(&space->tree, tree_box_of(&space->tree, part), carom_xy(0, 0), &(double){0},
                                  queue_owner, &queue);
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
