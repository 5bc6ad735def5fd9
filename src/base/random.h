/* SplitMix64: a seeded generator whose whole state is one number, so it is easy to save. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>
#include <string.h>

static inline uint64_t random_next(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static inline double random_between(uint64_t *state, double low, double high) {
    return low + (high - low) * ((double)(random_next(state) >> 11) * 0x1p-53);
}

/* From 0 to count - 1. */
static inline int random_below(uint64_t *state, int count) {
    return (int)(random_next(state) % (uint64_t)count);
}

/* Adds the bits of some numbers to a hash, with the generator as the mixing function. */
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
