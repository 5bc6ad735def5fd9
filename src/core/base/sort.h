/* Sorting, mostly of 64-bit words made of a key (the high half) and a value (the low half). */
#ifndef CAROM_BASE_SORT_H
#define CAROM_BASE_SORT_H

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

/* The three passes of a counting sort by `keys[i] >> shift`. The first gives each key its rank among its
 * equals, so the last only reads the counters. Both read four items before they write any: many processors
 * make a read wait until they know where every earlier write is going. */
static inline void rank_keys(const uint64_t *keys, int shift, size_t count, uint32_t *counts,
                             uint32_t *ranks) {
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        uint64_t four[] = {keys[i] >> shift, keys[i + 1] >> shift, keys[i + 2] >> shift,
                           keys[i + 3] >> shift};
        for (size_t k = 0; k < 4; k++)
            ranks[i + k] = counts[four[k]]++;
    }
    for (; i < count; i++)
        ranks[i] = counts[keys[i] >> shift]++;
}

static inline void counts_to_starts(uint32_t *counts, size_t length) {
    uint32_t total = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < length; i++) {
        uint32_t here = counts[i];
        counts[i] = total;
        total += here;
    }
}

static inline void place_words(const uint64_t *keys, int shift, const uint64_t *words, size_t count,
                               const uint32_t *starts, const uint32_t *ranks, uint64_t *sorted) {
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        uint64_t four[] = {words[i], words[i + 1], words[i + 2], words[i + 3]};
        uint32_t places[4];
        for (size_t k = 0; k < 4; k++)
            places[k] = starts[keys[i + k] >> shift] + ranks[i + k];
        for (size_t k = 0; k < 4; k++)
            sorted[places[k]] = four[k];
    }
    for (; i < count; i++)
        sorted[starts[keys[i] >> shift] + ranks[i]] = words[i];
}

/* By one half alone: words that are equal in it keep their order. `spare` is scratch of the same length. */
void carom_sort_by_key(uint64_t *words, uint64_t *spare, size_t count);
void carom_sort_by_value(uint64_t *words, uint64_t *spare, size_t count);

/* By key, and then by value. */
void carom_sort_words(uint64_t *words, uint64_t *spare, size_t count);

/* Lowest first. With a count of 0 the array may be NULL. */
void carom_sort_indices(int32_t *indices, size_t count);

#endif
