/* The predicted events, earliest first. Ties go by ball, so the order is always the same.
 *
 * This is a calendar queue. The step is cut into short stretches, and an event waits unsorted in the bucket
 * for its own. Only the bucket whose time has come is put in order, in a binary heap, which therefore stays
 * small. */
#ifndef CAROM_WORLD_EVENTS_EVENT_QUEUE_H
#define CAROM_WORLD_EVENTS_EVENT_QUEUE_H

#include "../state.h"

#include <string.h>

typedef struct carom_event {
    double time; /* 0 or more, and never -0, whose bits would sort last */
    int32_t a, b;
    uint32_t version_a, version_b; /* of the two flights it was predicted from */
} carom_event;

typedef struct carom_waiting_event {
    carom_event event;
    uint32_t next; /* in the same bucket, counting from 1; or 0 */
} carom_waiting_event;

/* Its arrays are in the world's scratch. */
typedef struct carom_queue {
    size_t heap_count, waiting_count;
    size_t bucket_count, next_bucket;
    double buckets_a_second;
} carom_queue;

/* The bits of a positive double rise with it, so times compare as whole numbers. The tie-break adds 1 to one
 * side, which turns < into <=, with no branch. */
static inline bool earlier(const carom_event *p, const carom_event *q) {
    uint64_t times[2];
    memcpy(&times[0], &p->time, sizeof p->time);
    memcpy(&times[1], &q->time, sizeof q->time);
    return times[0] < times[1] + (p->a * (INT64_C(1) << 32) + p->b < q->a * (INT64_C(1) << 32) + q->b);
}

/* The heap has room for one more than `count`. */
static inline void heap_push(carom_event *heap, size_t count, carom_event event) {
    size_t at = count;
    for (; at > 0 && earlier(&event, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = event;
}

/* Sinks the hole to the bottom and refills it from there, which halves the comparisons. */
static inline carom_event heap_pop(carom_event *heap, size_t count) {
    assert(count > 0);
    carom_event first = heap[0];
    size_t hole = 0;
    for (size_t child = 1; child + 1 < count; child = 2 * hole + 1) {
        child += earlier(&heap[child + 1], &heap[child]);
        heap[hole] = heap[child];
        hole = child;
    }
    heap_push(heap, hole, heap[count - 1]);
    return first;
}

/* This and the next two return false without memory. A bucket has a few events in a small world, and a few
 * dozen in a large one. */
static inline bool reset_queue(carom_world *world, carom_queue *queue) {
    size_t count = (size_t)(3 * carom_sqrt((double)world->count));
    uint32_t *buckets = SCRATCH(world, event_queue.buckets, count);
    if (buckets)
        memset(buckets, 0, count * sizeof *buckets);
    *queue = (carom_queue){.bucket_count = count, .buckets_a_second = ((double)count - 0.5) / world->seconds};
    return buckets != NULL;
}

static inline bool queue_event(carom_world *world, carom_queue *queue, carom_event event) {
    size_t bucket = (size_t)(int32_t)(event.time * queue->buckets_a_second);
    if (bucket < queue->next_bucket) {
        carom_event *heap = SCRATCH(world, event_queue.heap, queue->heap_count + 1);
        if (heap)
            heap_push(heap, queue->heap_count++, event);
        return heap != NULL;
    }
    carom_waiting_event *waiting = SCRATCH(world, event_queue.waiting, queue->waiting_count + 1);
    if (waiting) {
        uint32_t *first = &world->scratch.event_queue.buckets.items[bucket];
        waiting[queue->waiting_count++] = (carom_waiting_event){event, *first};
        *first = (uint32_t)queue->waiting_count;
    }
    return waiting != NULL;
}

/* The events of the buckets that have been opened, and not yet popped. */
static inline carom_event *heap_of(const carom_world *world) {
    return world->scratch.event_queue.heap.items;
}

/* Moves the events of the next bucket to the heap. */
static inline bool open_bucket(carom_world *world, carom_queue *queue) {
    const carom_waiting_event *waiting = world->scratch.event_queue.waiting.items;
    uint32_t first = world->scratch.event_queue.buckets.items[queue->next_bucket++];
    for (uint32_t at = first; at != 0; at = waiting[at - 1].next)
        if (!queue_event(world, queue, waiting[at - 1].event))
            return false;
    return true;
}

#endif
