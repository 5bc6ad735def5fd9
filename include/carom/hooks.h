/* What the caller may supply to the library: memory, threads and a clock. A zeroed hook means none. */
#ifndef CAROM_HOOKS_H
#define CAROM_HOOKS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `resize` works like realloc: NULL memory allocates, and a failure returns NULL and leaves the memory
 * as it was. A size of 0 frees. It is called only on the thread that called the library.
 * With none, the library uses realloc and free. */
typedef struct carom_allocator {
    void *(*resize)(void *context, void *memory, size_t size);
    void *context;
} carom_allocator;

typedef void carom_task(void *data, size_t index);

/* `parallel_for` calls task(data, i) once for each i below `count`, in any order and on any threads, and
 * returns when all have. `count` in this struct says how many threads it has, the calling one included.
 * Results have the same bits with any threads or none. */
typedef struct carom_threads {
    void (*parallel_for)(void *context, carom_task *task, void *data, size_t count);
    void *context;
    int count;
} carom_threads;

/* `now` returns seconds since any fixed moment. It only fills in the timings of a step's report. */
typedef struct carom_clock {
    double (*now)(void *context);
    void *context;
} carom_clock;

#ifdef __cplusplus
}
#endif

#endif
