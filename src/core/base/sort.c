/* Least-significant-digit radix sort, over only as many bits as the keys really span. */
#include "sort.h"

#include <stdlib.h>
#include <string.h>

enum { FEW = 24, MAX_DIGIT_BITS = 11 };

static void insertion_sort(uint64_t *words, size_t count, int shift) {
    for (size_t i = 1; i < count; i++) {
        uint64_t word = words[i];
        size_t at = i;
        for (; at > 0 && (uint32_t)(words[at - 1] >> shift) > (uint32_t)(word >> shift); at--)
            words[at] = words[at - 1];
        words[at] = word;
    }
}

static inline void sort_half(uint64_t *words, uint64_t *spare, size_t count, int shift) {
    if (count <= FEW) {
        insertion_sort(words, count, shift);
        return;
    }
    uint32_t low = UINT32_MAX;
    uint32_t high = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t key = (uint32_t)(words[i] >> shift);
        low = key < low ? key : low;
        high = key > high ? key : high;
    }
    int bits = 0;
    while (bits < 32 && (high - low) >> bits)
        bits++;
    int widest = count < 512 ? 8 : MAX_DIGIT_BITS;
    int passes = (bits + widest - 1) / widest;

    uint64_t *from = words;
    uint64_t *to = spare;
    for (int pass = 0; pass < passes; pass++) {
        int digit_bits = (bits + passes - 1) / passes;
        int skip = pass * digit_bits;
        uint32_t mask = (1U << digit_bits) - 1;
        uint32_t starts[1 << MAX_DIGIT_BITS];
        memset(starts, 0, (mask + 1) * sizeof *starts);
        for (size_t i = 0; i < count; i++)
            starts[((uint32_t)(from[i] >> shift) - low) >> skip & mask]++;
        counts_to_starts(starts, mask + 1);
        size_t i = 0;
        for (; i + 4 <= count; i += 4) { /* four at a time, for the reason given in sort.h */
            uint64_t four[] = {from[i], from[i + 1], from[i + 2], from[i + 3]};
            uint32_t places[4];
            for (size_t k = 0; k < 4; k++)
                places[k] = starts[((uint32_t)(four[k] >> shift) - low) >> skip & mask]++;
            for (size_t k = 0; k < 4; k++)
                to[places[k]] = four[k];
        }
        for (; i < count; i++)
            to[starts[((uint32_t)(from[i] >> shift) - low) >> skip & mask]++] = from[i];
        uint64_t *filled = to;
        to = from;
        from = filled;
    }
    if (from != words)
        memcpy(words, from, count * sizeof *words);
}

void carom_sort_by_key(uint64_t *words, uint64_t *spare, size_t count) {
    sort_half(words, spare, count, 32);
}

void carom_sort_by_value(uint64_t *words, uint64_t *spare, size_t count) {
    sort_half(words, spare, count, 0);
}

void carom_sort_words(uint64_t *words, uint64_t *spare, size_t count) {
    carom_sort_by_key(words, spare, count);
    for (size_t i = 1; i < count; i++) {
        if (words[i] >= words[i - 1])
            continue;
        size_t first = i - 1;
        while (first > 0 && key_of(words[first - 1]) == key_of(words[i]))
            first--;
        while (i + 1 < count && key_of(words[i + 1]) == key_of(words[first]))
            i++;
        sort_half(words + first, spare, i + 1 - first, 0);
    }
}

static int compare_indices(const void *a, const void *b) {
    return (*(const int32_t *)a > *(const int32_t *)b) - (*(const int32_t *)a < *(const int32_t *)b);
}

void carom_sort_indices(int32_t *indices, size_t count) {
    if (count > 1)
        qsort(indices, count, sizeof *indices, compare_indices);
}
