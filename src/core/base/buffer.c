#include "buffer.h"

#include <stdint.h>
#include <stdlib.h>

void *carom_resize(const carom_allocator *allocator, void *memory, size_t bytes) {
    if (!memory && bytes == 0)
        return NULL;
    if (allocator->resize)
        return allocator->resize(allocator->context, memory, bytes);
    if (bytes > 0)
        return realloc(memory, bytes);
    free(memory);
    return NULL;
}

void *carom_grow(const carom_allocator *allocator, carom_buffer *buffer, size_t count, size_t size) {
    if (count > SIZE_MAX / 2 / size)
        return NULL;
    size_t bytes = (count > 0 ? count : 1) * size;
    if (bytes < buffer->bytes + buffer->bytes / 2)
        bytes = buffer->bytes + buffer->bytes / 2;
    void *data = carom_resize(allocator, buffer->data, bytes);
    if (data)
        *buffer = (carom_buffer){data, bytes};
    return data;
}
