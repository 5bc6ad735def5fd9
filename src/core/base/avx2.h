/* Where AVX2 can be used. Only functions marked TARGET are compiled for it. */
#ifndef CAROM_BASE_AVX2_H
#define CAROM_BASE_AVX2_H

#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32) /* MinGW misaligns 32-byte stack slots */

#define HAS_AVX2
#include <immintrin.h>

#define TARGET __attribute__((target("avx2")))

TARGET static inline __m256d load_two(const double *low, const double *high) {
    return _mm256_insertf128_pd(_mm256_castpd128_pd256(_mm_loadu_pd(low)), _mm_loadu_pd(high), 1);
}

TARGET static inline void store_two(double *low, double *high, __m256d both) {
    _mm_storeu_pd(low, _mm256_castpd256_pd128(both));
    _mm_storeu_pd(high, _mm256_extractf128_pd(both, 1));
}

/* The value of one of two expressions. Where there is no AVX2, the first is not compiled. */
#define IF_AVX2(use_simd, tuned, portable)                                                                   \
    ((use_simd) && __builtin_cpu_supports("avx2") ? (tuned) : (portable))

#else
#define IF_AVX2(use_simd, tuned, portable) ((void)(use_simd), (portable))
#endif

#endif
