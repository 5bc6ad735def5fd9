/* Typed arrays that grow on demand through the caller's allocator, and are kept for reuse. */
#ifndef CAROM_BASE_BUFFER_H
#define CAROM_BASE_BUFFER_H

#include <carom/hooks.h>

#include <stdbool.h>

typedef struct carom_buffer {
    void *data;
    size_t bytes;
    struct carom_buffer *next; /* of the same owner */
} carom_buffer;

/* An object's allocator, and a list of the buffers that it has allocated. The buffers must not move. */
typedef struct carom_memory {
    carom_allocator allocator;
    carom_buffer *buffers;
} carom_memory;

/* Declares a buffer of one type. It starts zeroed, and `items` is its array. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type */
#define BUFFER(type)                                                                                         \
    union {                                                                                                  \
        carom_buffer raw;                                                                                    \
        type *items;                                                                                         \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Makes room for `count` items, keeping the contents. Gives the array, or NULL with the buffer intact. */
#define RESERVE(memory, buffer, count)                                                                       \
    (carom_reserve(memory, &(buffer).raw, count, sizeof *(buffer).items) ? (buffer).items : NULL)

/* The same, and then fills it from `source`. */
#define ASSIGN(memory, buffer, source, count)                                                                \
    (carom_assign(memory, &(buffer).raw, 1 ? (source) : (buffer).items, count, sizeof *(buffer).items)       \
         ? (buffer).items                                                                                    \
         : NULL)

/* realloc, or free when `bytes` is 0. */
void *carom_resize(const carom_allocator *allocator, void *block, size_t bytes);

bool carom_grow(carom_memory *memory, carom_buffer *buffer, size_t count, size_t size);
bool carom_assign(carom_memory *memory, carom_buffer *buffer, const void *source, size_t count, size_t size);

static inline bool carom_reserve(carom_memory *memory, carom_buffer *buffer, size_t count, size_t size) {
    return (buffer->data && count <= buffer->bytes / size) || carom_grow(memory, buffer, count, size);
}

/* A copy of `owner`, which holds `memory` and all its buffers, with buffers of its own. NULL without memory.
 */
void *carom_clone(const carom_memory *memory, const void *owner, size_t size);

/* Frees every buffer, and then `owner`, the object that holds them. */
void carom_release(carom_memory memory, void *owner);

#endif
