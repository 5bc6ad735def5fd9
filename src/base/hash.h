/* The hash of a state, from the bits of its numbers. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/random.h"

#include <string.h>

static inline void mix_numbers(uint64_t *hash, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        bits ^= *hash;
        *hash = random_next(&bits);
    }
}

#define MIX(hash, ...)                                                                                       \
    mix_numbers(hash, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

#endif
