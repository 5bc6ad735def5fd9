/* A binary heap of predicted events, earliest first. Ties go by ball, so the order is always the same. */
#ifndef CAROM_WORLD_EVENTS_EVENT_QUEUE_H
#define CAROM_WORLD_EVENTS_EVENT_QUEUE_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct carom_event {
    double time;
    int32_t a, b;
    uint32_t version_a, version_b; /* of the two flights it was predicted from */
} carom_event;

static inline bool earlier(const carom_event *p, const carom_event *q) {
    if (p->time == q->time)
        return p->a != q->a ? p->a < q->a : p->b < q->b;
    return p->time < q->time;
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

#endif
