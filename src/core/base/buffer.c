#include "buffer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *carom_resize(const carom_allocator *allocator, void *block, size_t bytes) {
    if (!block && bytes == 0)
        return NULL;
    if (allocator->resize)
        return allocator->resize(allocator->context, block, bytes);
    if (bytes > 0)
        return realloc(block, bytes);
    free(block);
    return NULL;
}

bool carom_grow(carom_memory *memory, carom_buffer *buffer, size_t count, size_t size) {
    if (count > SIZE_MAX / 2 / size)
        return false;
    size_t bytes = (count > 0 ? count : 1) * size;
    if (bytes < buffer->bytes + buffer->bytes / 2)
        bytes = buffer->bytes + buffer->bytes / 2;
    void *data = carom_resize(&memory->allocator, buffer->data, bytes);
    if (!data)
        return false;
    if (!buffer->data) {
        buffer->next = memory->buffers;
        memory->buffers = buffer;
    }
    buffer->data = data;
    buffer->bytes = bytes;
    return true;
}

bool carom_assign(carom_memory *memory, carom_buffer *buffer, const void *source, size_t count, size_t size) {
    if (!carom_reserve(memory, buffer, count, size))
        return false;
    if (count > 0)
        memcpy(buffer->data, source, count * size);
    return true;
}

void carom_release(carom_memory memory, void *owner) {
    for (const carom_buffer *buffer = memory.buffers; buffer; buffer = buffer->next)
        carom_resize(&memory.allocator, buffer->data, 0);
    carom_resize(&memory.allocator, owner, 0);
}
