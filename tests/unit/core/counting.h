/* An allocator that counts its calls, and can be told to fail. */
#ifndef TESTS_COUNTING_H
#define TESTS_COUNTING_H

#include "check.h"

#include "core/base/buffer.h"

typedef struct Tally {
    int calls; /* that asked for memory */
    bool failing;
} Tally;

static inline void *counted(void *context, void *memory, size_t size) {
    Tally *tally = context;
    if (size == 0) {
        free(memory);
        return NULL;
    }
    tally->calls++;
    return tally->failing ? NULL : realloc(memory, size);
}

static inline size_t bytes_held(const carom_memory *memory) {
    size_t bytes = 0;
    for (const carom_buffer *buffer = memory->buffers; buffer; buffer = buffer->next)
        bytes += buffer->bytes;
    return bytes;
}

#endif
