/* Sorting 64-bit words made of a key (the high half) and a value (the low half). */
#ifndef CAROM_SORT_H
#define CAROM_SORT_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t keyed(uint32_t key, uint32_t value) {
    return (uint64_t)key << 32 | value;
}

static inline uint32_t key_of(uint64_t word) {
    return (uint32_t)(word >> 32);
}

static inline uint32_t value_of(uint64_t word) {
    return (uint32_t)word;
}

/* Equal keys keep their order. `spare` is scratch of the same length. */
void carom_sort_by_key(uint64_t *words, uint64_t *spare, size_t count);

/* By key, and then by value. */
void carom_sort_words(uint64_t *words, uint64_t *spare, size_t count);

#endif
