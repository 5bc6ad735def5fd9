/* The two loops of visits.c, with the same arithmetic in the same order. */
#include "../../base/avx2.h"
#include "substeps.h"

#ifdef HAS_AVX2

/* The vectors of lanes `lane` and `lane + 2`. */
TARGET static inline __m256d load_lanes(const carom_vector *vectors, const int32_t *indexes, int lane) {
    return load_two(&vectors[indexes[lane]].x, &vectors[indexes[lane + 2]].x);
}

TARGET static inline void store_lanes(carom_vector *vectors, const int32_t *indexes, int lane, __m256d two) {
    _mm_storeu_pd(&vectors[indexes[lane]].x, _mm256_castpd256_pd128(two));
    _mm_storeu_pd(&vectors[indexes[lane + 2]].x, _mm256_extractf128_pd(two, 1));
}

TARGET static size_t visit_batches(const carom_substeps *s, size_t first) {
    const __m256d zero = _mm256_setzero_pd();
    const __m256d half_rate = _mm256_set1_pd(s->per_length / 2);
    const __m256d blow = _mm256_set1_pd(-s->blow);
    const carom_vector *positions = s->positions;
    carom_vector *velocities = s->velocities;
    carom_batch *batches = s->batches;
    for (size_t count = s->batch_count; first < count; first++) {
        carom_batch *batch = &batches[first];
        __m256d lines[2];
        __m256d a[2];
        __m256d b[2];
        for (int k = 0; k < 2; k++) {
            lines[k] = load_lanes(positions, batch->b, k) - load_lanes(positions, batch->a, k);
            a[k] = load_lanes(velocities, batch->a, k);
            b[k] = load_lanes(velocities, batch->b, k);
        }
        __m256d x = _mm256_unpacklo_pd(lines[0], lines[1]);
        __m256d y = _mm256_unpackhi_pd(lines[0], lines[1]);
        __m256d normal_x = x * _mm256_loadu_pd(batch->per_reach);
        __m256d normal_y = y * _mm256_loadu_pd(batch->per_reach);
        __m256d gap_speed = (x * normal_x + y * normal_y - _mm256_loadu_pd(batch->reach)) * half_rate;
        __m256d parting = _mm256_unpacklo_pd(b[0] - a[0], b[1] - a[1]) * normal_x +
                          _mm256_unpackhi_pd(b[0] - a[0], b[1] - a[1]) * normal_y;
        __m256d clear = parting + _mm256_max_pd(gap_speed, CONTACT_BIAS * gap_speed);
        __m256d before = _mm256_loadu_pd(batch->push);
        __m256d least = _mm256_and_pd(_mm256_cmp_pd(before, zero, _CMP_NEQ_OQ), blow);
        if (_mm256_movemask_pd(_mm256_and_pd(_mm256_cmp_pd(parting, least, _CMP_LT_OQ),
                                             _mm256_cmp_pd(clear, zero, _CMP_LT_OQ))))
            break;
        __m256d after = _mm256_max_pd((1 - CONTACT_LEAK) * before - clear, zero);
        _mm256_storeu_pd(batch->push, after);
        x = normal_x * (after - before);
        y = normal_y * (after - before);
        __m256d share = _mm256_loadu_pd(batch->share);
        const __m256d pushes[] = {_mm256_unpacklo_pd(x, y), _mm256_unpackhi_pd(x, y)};
        const __m256d shares[] = {_mm256_unpacklo_pd(share, share), _mm256_unpackhi_pd(share, share)};
        for (int k = 0; k < 2; k++) {
            store_lanes(velocities, batch->a, k, a[k] - pushes[k] * shares[k]);
            store_lanes(velocities, batch->b, k, b[k] + pushes[k] * (1 - shares[k]));
        }
    }
    return first;
}

TARGET static size_t end_substep(const carom_substeps *s) {
    const carom_substeps own = *s;
    size_t count = s->world->count / 2 * 2;
    for (size_t i = 0; i < count; i += 2) {
        __m256d velocity = _mm256_loadu_pd(&own.velocities[i].x);
        _mm256_storeu_pd(&own.positions[i].x, _mm256_loadu_pd(&own.positions[i].x) + velocity * own.length);
        _mm256_storeu_pd(&own.velocities[i].x, velocity + (velocity - _mm256_loadu_pd(&own.previous[i].x)));
        _mm256_storeu_pd(&own.previous[i].x, velocity);
    }
    return count;
}

size_t carom_visit_batches_avx2(const carom_substeps *s, size_t first) {
    return s->world->options.use_simd && __builtin_cpu_supports("avx2") ? visit_batches(s, first) : first;
}

size_t carom_end_substep_avx2(const carom_substeps *s) {
    return s->world->options.use_simd && __builtin_cpu_supports("avx2") ? end_substep(s) : 0;
}

#else

size_t carom_visit_batches_avx2(const carom_substeps *s, size_t first) {
    (void)s;
    return first;
}

size_t carom_end_substep_avx2(const carom_substeps *s) {
    (void)s;
    return 0;
}

#endif
