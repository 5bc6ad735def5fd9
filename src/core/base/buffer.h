/* Memory that grows on demand through the caller's allocator, and is kept for reuse. */
#ifndef CAROM_BASE_BUFFER_H
#define CAROM_BASE_BUFFER_H

#include <carom/hooks.h>

typedef struct carom_buffer {
    void *data;
    size_t bytes;
} carom_buffer;

/* realloc, or free when `bytes` is 0. */
void *carom_resize(const carom_allocator *allocator, void *memory, size_t bytes);

void *carom_grow(const carom_allocator *allocator, carom_buffer *buffer, size_t count, size_t size);

/* Makes room for `count` items, keeping the contents. Returns the data, or NULL with the buffer intact. */
static inline void *carom_reserve(const carom_allocator *allocator, carom_buffer *buffer, size_t count,
                                  size_t size) {
    return buffer->data && count <= buffer->bytes / size ? buffer->data
                                                         : carom_grow(allocator, buffer, count, size);
}

#endif
