/* The loops of strip_kernels.c with AVX2. Only these functions are compiled for it, and they are chosen at
 * run time, so the library still runs on any x86-64. */
#include "../base/avx2.h"
#include "strips.h"

#ifdef HAS_AVX2

/* x, y, x, y of two balls as whole numbers. */
TARGET static inline __m128i scaled(const carom_ball *balls, __m256d scale, __m256d most) {
    __m256d position = _mm256_mul_pd(load_two(&balls[0].position.x, &balls[1].position.x), scale);
    return _mm256_cvttpd_epi32(_mm256_max_pd(_mm256_min_pd(position, most), _mm256_setzero_pd()));
}

TARGET static void avx2_pack(const carom_strips *strips, const carom_ball *balls, size_t first, size_t count,
                             uint64_t *entries, uint64_t *bins) {
    const __m256d scale = _mm256_set1_pd(strips->scale);
    const __m256d most = _mm256_setr_pd(strips->max_x, strips->max_y, strips->max_x, strips->max_y);
    __m256i index = _mm256_add_epi64(_mm256_set1_epi64x((long long)first), _mm256_setr_epi64x(0, 1, 2, 3));
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        const carom_ball *four = balls + first + i;
        __m256i both =
            _mm256_set_m128i(scaled(four + 2, scale, most), scaled(four, scale, most)); /* y << 32 | x */
        __m256i y = _mm256_srli_epi64(both, 32);
        __m256i low_y = _mm256_and_si256(both, _mm256_set1_epi64x(((1LL << Y_BITS) - 1) << 32));
        __m256i in_strip = _mm256_and_si256(y, _mm256_set1_epi64x((1 << STRIP_BITS) - 1));
        __m256i strip = _mm256_srli_epi64(y, STRIP_BITS);
        _mm256_storeu_si256(
            (__m256i *)(entries + i),
            _mm256_or_si256(_mm256_or_si256(_mm256_slli_epi64(both, 32 + Y_BITS), low_y), index));
        _mm256_storeu_si256((__m256i *)(bins + i),
                            _mm256_sub_epi64(_mm256_add_epi64(strip, strip),
                                             _mm256_cmpgt_epi64(in_strip, _mm256_set1_epi64x(REACH - 1))));
        index = _mm256_add_epi64(index, _mm256_set1_epi64x(4));
    }
    carom_portable_kernels.pack(strips, balls, first + i, count - i, entries + i, bins + i);
}

TARGET static inline __m256i load_eight(const uint32_t *values) {
    return _mm256_loadu_si256((const __m256i *)values);
}

/* One multiply-add of 16-bit halves gives dx * dx + dy * dy for eight pairs. */
TARGET static inline uint64_t avx2_test_block(const uint32_t *points, size_t offset) {
    const __m256i reach_squared = _mm256_set1_epi32(REACH * REACH);
    __m256i own = load_eight(points);
    __m256i hits = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (int k = WINDOW - 1; k >= 0; k--) {
        __m256i line = _mm256_sub_epi16(load_eight(points + offset + k), own);
        __m256i hit = _mm256_cmpgt_epi32(reach_squared, _mm256_madd_epi16(line, line));
        hits = _mm256_sub_epi32(_mm256_add_epi32(hits, hits), hit);
    }
    __m128i halves = _mm_packs_epi32(_mm256_castsi256_si128(hits), _mm256_extracti128_si256(hits, 1));
    return (uint64_t)_mm_cvtsi128_si64(_mm_packus_epi16(halves, halves));
}

TARGET static inline bool avx2_any_in_span(const uint32_t *columns, size_t offset, uint32_t span) {
    __m256i apart = _mm256_sub_epi32(load_eight(columns + offset), load_eight(columns));
    return _mm256_movemask_epi8(_mm256_cmpgt_epi32(_mm256_set1_epi32((int)span + 1), apart)) != 0;
}

#define KERNEL(name) avx2_##name
#define KERNEL_TARGET TARGET
#include "scan.inc"
#undef KERNEL_TARGET
#undef KERNEL

static const carom_kernels avx2_kernels = {avx2_pack, avx2_scan};

#endif

const carom_kernels *carom_kernels_for(bool use_simd) {
    return IF_AVX2(use_simd, &avx2_kernels, &carom_portable_kernels);
}
