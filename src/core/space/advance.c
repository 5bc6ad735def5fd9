/* Advancing a space: its moving items push and carry the pushable ones, which push and carry each other.
 * Nothing is placed until the end. Meanwhile a pushable item's `velocity` holds its whole move, as far as
 * that is known, and the others take it to make that move at a steady pace.
 *
 * Say that a piston moves by 10 toward two crates, with a gap of 4 before the wall:
 *
 *     ==>| [A][B]    |
 *
 * 1. Push. The move passes forward. A gives way to the piston by 10, and takes no notice of B. Then B gives
 *    way to A, and the wall stops it after 4.
 * 2. Hold back. A stop passes backward. A's move would end inside B, so it is cut to 4. That leaves A in the
 *    piston's way, and it is crushed.
 *
 * Items slide over each other with no friction, so a heap can wedge itself though no wall is near. Wherever
 * something was crushed, both passes are therefore run once more, with each item moving as its pusher does,
 * as if by friction.
 *
 * In each pass, when an item's move changes, the items along it are worked out again. So the order in which
 * they were added does not matter. */
#include "moves.h"

#include <stdlib.h>

/* A limit for each item in a pass, since items that interlock could keep changing each other's moves for
 * ever. */
enum { MOST_CHANGES = 16 };

/* The pushable items are worked out in rounds. None waits twice at once. */
typedef struct ride_queue {
    carom_space *space;
    double seconds;
    const carom_walking *walking;
    ride_pass pass;
    bool gripping;
    rider_turn *round, *next;
    size_t waiting;       /* in `next` */
    carom_box path;       /* of the part whose neighbours are being added */
    carom_vector heading; /* of that part */
} ride_queue;

/* A push is passed on from the back of a row, and a stop from the front. In any other order, a fast piston
 * that reaches many crates at once would need a round for each. */
static double rank_in_row(const ride_queue *queue, const stored_item *item) {
    const carom_space *space = queue->space;
    carom_box box = carom_swept_bounds(space, &space->parts.items[item->first], 0);
    carom_vector middle = midpoint(box.min, box.max);
    carom_vector way = queue->pass == PASS_PUSH ? queue->heading : carom_scale(item->velocity, -1);
    return fabs(way.x) >= fabs(way.y) ? copysign(1, way.x) * middle.x : copysign(1, way.y) * middle.y;
}

static int compare_turns(const void *first, const void *second) {
    const rider_turn *a = first;
    const rider_turn *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

static void queue_item(ride_queue *queue, uint32_t index) {
    rider_state *rider = &queue->space->riders.items[index];
    if (rider->queued || rider->stays || rider->changes > MOST_CHANGES)
        return;
    rider->queued = true;
    rider->grips = queue->gripping;
    queue->next[queue->waiting++] =
        (rider_turn){rank_in_row(queue, &queue->space->items.items[index]), index};
}

static void queue_neighbour(void *context, carom_entry entry) {
    ride_queue *queue = context;
    if (queue->space->items.items[entry.item].pushable &&
        carom_passes_near(queue->space, entry.part, 1, queue->path))
        queue_item(queue, entry.item);
}

static void queue_neighbours(ride_queue *queue, const stored_item *item) {
    carom_space *space = queue->space;
    queue->heading = item->velocity;
    FOR_EACH_PART (part, space, item) {
        queue->path = carom_swept_bounds(space, &space->parts.items[part], 1);
        queue->path = box_grown(queue->path, margin_around(queue->path));
        tree_find(&space->tree, queue->path, queue_neighbour, queue);
    }
}

/* The item's move in the second pass, where other pushable items can block it. It first tries to get clear of
 * all that moves. If it cannot, it is crushed, and goes as far as the walls and the other pushable items
 * allow. The last resort is to stay where it is, which runs into nothing. */
static carom_ride_result hold_back(const ride_queue *queue, uint32_t index) {
    carom_space *space = queue->space;
    const stored_item *item = &space->items.items[index];
    const rider_state *rider = &space->riders.items[index];
    bool clashes = carom_find_clash(space, index, item->velocity, queue->walking) != CLASH_NONE;
    if (was_pushed(rider) && !item->crushed && !clashes)
        return (carom_ride_result){.move = item->velocity};
    const carom_ride_result stay = {.crushed = true};
    if (rider->changes == MOST_CHANGES)
        return stay;
    carom_ride_result ride = carom_ride(space, index, queue->seconds, queue->walking, PASS_HOLD);
    if (!ride.crushed && carom_find_clash(space, index, ride.move, queue->walking) != CLASH_ENDS_INSIDE)
        return ride;
    if (!clashes)
        return (carom_ride_result){.move = item->velocity, .crushed = true};
    ride = carom_ride(space, index, queue->seconds, queue->walking, PASS_JAM);
    return carom_find_clash(space, index, ride.move, queue->walking) != CLASH_ENDS_INSIDE ? ride : stay;
}

static void take_turn(ride_queue *queue, uint32_t index) {
    carom_space *space = queue->space;
    stored_item *item = &space->items.items[index];
    rider_state *rider = &space->riders.items[index];
    bool pushing = queue->pass == PASS_PUSH;
    carom_ride_result ride = pushing ? carom_ride(space, index, queue->seconds, queue->walking, PASS_PUSH)
                                     : hold_back(queue, index);
    bool changed = vector_magnitude(carom_subtract(ride.move, item->velocity)) > carom_tolerance(0) / 16;
    /* The shove is kept unless the move changes. Otherwise an item that pushes the crate under it would, in
     * the next round, seem to be carried by that crate, and would stop pushing. */
    if (pushing && (changed || !was_pushed(rider))) {
        rider->shove = ride.shove;
        changed = changed || was_pushed(rider);
    }
    item->velocity = ride.move;
    item->crushed = ride.crushed;
    rider->held = pushing ? ride.crushed : rider->held || changed;
    if (changed) {
        rider->changes++;
        carom_update_bounds(space, item, item->velocity, 1);
        queue_neighbours(queue, item);
    }
    rider->queued = false;
}

static void run_rounds(ride_queue *queue) {
    while (queue->waiting > 0) {
        rider_turn *round = queue->next;
        size_t count = queue->waiting;
        queue->next = queue->round;
        queue->round = round;
        queue->waiting = 0;
        qsort(round, count, sizeof *round, compare_turns);
        for (size_t i = 0; i < count; i++)
            take_turn(queue, round[i].index);
    }
}

/* Both passes, for the items that are waiting and all that those move. */
static void push_and_hold(ride_queue *queue) {
    carom_space *space = queue->space;
    queue->pass = PASS_PUSH;
    run_rounds(queue);
    queue->pass = PASS_HOLD;
    for (uint32_t i = 0; i < space->active_count; i++) {
        uint32_t index = space->active.items[i];
        const stored_item *item = &space->items.items[index];
        if (!item->pushable)
            continue;
        space->riders.items[index].changes = 0;
        if (space->riders.items[index].grips == queue->gripping &&
            (item->crushed || carom_find_clash(space, index, item->velocity, queue->walking) != CLASH_NONE))
            queue_item(queue, index);
    }
    run_rounds(queue);
}

/* Queues each item that has just been crushed, with all that are linked to it by their paths, and forgets
 * their moves. */
static void queue_jams(ride_queue *queue) {
    carom_space *space = queue->space;
    for (uint32_t i = 0; i < space->active_count; i++) {
        uint32_t index = space->active.items[i];
        if (!space->items.items[index].pushable)
            continue;
        space->riders.items[index].changes = 0;
        if (space->items.items[index].crushed)
            queue_item(queue, index);
    }
    for (size_t i = 0; i < queue->waiting; i++) {
        uint32_t index = queue->next[i].index;
        queue_neighbours(queue, &space->items.items[index]);
        space->items.items[index].velocity = carom_xy(0, 0);
        space->riders.items[index] = (rider_state){.queued = true, .grips = true};
    }
}

static void work_out_rides(carom_space *space, double seconds, const carom_walking *walking) {
    ride_queue queue = {.space = space,
                        .seconds = seconds,
                        .walking = walking,
                        .round = space->turns.items,
                        .next = space->turns.items + space->active_count};
    for (uint32_t i = 0; i < space->active_count; i++) {
        uint32_t index = space->active.items[i];
        stored_item *item = &space->items.items[index];
        if (!item->pushable)
            continue;
        item->crushed = carom_is_still_crushed(space, index, seconds, walking);
        space->riders.items[index] = (rider_state){.stays = item->crushed, .held = item->crushed};
        queue_item(&queue, index);
    }
    push_and_hold(&queue);
    queue.gripping = true;
    queue_jams(&queue);
    if (queue.waiting > 0)
        push_and_hold(&queue);
}

/* Forgets the items that are no longer active, and checks that nothing can fail. */
static carom_status prepare_advance(carom_space *space, double seconds) {
    uint32_t kept = 0;
    carom_status status = RESERVE(&space->memory, space->turns, 2 * (size_t)space->active_count + 1)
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
        if (item->pushable && !(carom_reserve_mover(space, id_of(space, index)) &&
                                RESERVE(&space->memory, space->riders, (size_t)index + 1)))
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
            carom_update_bounds(space, item, carom_scale(item->velocity, seconds), seconds);
        any = any || is_moving(item);
    }
    if (!any)
        return CAROM_OK;
    work_out_rides(space, seconds, walking);
    for (uint32_t i = 0; i < space->active_count; i++)
        finish_advance(space, space->active.items[i], seconds);
    return CAROM_OK;
}
