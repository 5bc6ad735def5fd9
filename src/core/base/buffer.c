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
    size_t least =
        buffer->bytes + buffer->bytes / (buffer->bytes < 65536 ? 2 : 8); /* a large one wastes little */
    bytes = bytes < least ? least : bytes;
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

void *carom_clone(const carom_memory *memory, const void *owner, size_t size) {
    char *twin = carom_resize(&memory->allocator, NULL, size);
    if (!twin)
        return NULL;
    memcpy(twin, owner, size);
    carom_memory *own = (void *)(twin + ((const char *)memory - (const char *)owner));
    own->buffers = NULL;
    for (const carom_buffer *buffer = memory->buffers; buffer; buffer = buffer->next) {
        carom_buffer *copy = (void *)(twin + ((const char *)buffer - (const char *)owner));
        *copy = (carom_buffer){0};
        if (!carom_assign(own, copy, buffer->data, buffer->bytes, 1)) {
            carom_release(*own, twin);
            return NULL;
        }
    }
    return twin;
}

void carom_release(carom_memory memory, void *owner) {
    for (const carom_buffer *buffer = memory.buffers; buffer; buffer = buffer->next)
        carom_resize(&memory.allocator, buffer->data, 0);
    carom_resize(&memory.allocator, owner, 0);
}
