/* Advancing a space: its moving items push and carry the pushable ones, which carry those on top of them. */
#include "ride.h"

/* Items that hook into each other could pass a move round for ever. */
enum { MOST_RIDES_EACH = 16 };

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

static void queue_neighbour(void *context, carom_entry entry) {
    ride_queue *queue = context;
    const stored_item *item = &queue->space->items.items[entry.item];
    if (item->pushable && !item->queued && carom_passes_near(queue->space, entry.part, 1, queue->path))
        queue_item(queue, entry.item);
}

static void queue_neighbours(ride_queue *queue, const stored_item *item) {
    carom_space *space = queue->space;
    queue->batch = queue->added;
    FOR_EACH_PART (part, space, item) {
        queue->path = carom_swept_bounds(space, &space->parts.items[part], 1);
        queue->path = box_grown(queue->path, margin_around(queue->path));
        carom_tree_search(&space->tree, queue->path, carom_xy(0, 0), &(double){0}, queue_neighbour, queue);
    }
}

/* Once an item is known to move, whatever is in its path is worked out again. So a move passes up a stack in
 * whatever order its items come. */
static void work_out_rides(carom_space *space, double seconds, const carom_walking *walking) {
    ride_queue queue = {.space = space};
    for (uint32_t i = 0; i < space->active_count; i++) {
        uint32_t index = space->active.items[i];
        if (carom_is_still_crushed(space, index, seconds, walking))
            space->items.items[index].queued = true; /* which keeps it out of the queue */
        else if (space->items.items[index].pushable)
            queue_item(&queue, index);
        queue.batch = queue.added;
    }
    while (queue.begun < queue.added && queue.begun < MOST_RIDES_EACH * (size_t)space->active_count) {
        uint32_t index = *place_in(&queue, queue.begun++);
        stored_item *item = &space->items.items[index];
        carom_vector before = item->velocity;
        item->velocity = carom_ride(space, index, seconds, walking);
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
