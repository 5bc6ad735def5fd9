#include "iteration.h"
#include "../../base/avx2.h"

static void portable_iteration(carom_iteration *s) {
    for (size_t i = 0; i < s->value_count; i++) {
        carom_vector now = s->values[i];
        s->values[i] = carom_add_scaled(now, carom_subtract(now, s->last_values[i]), s->momentum);
        s->last_values[i] = now;
    }
    for (int lane = 0; lane < LANES; lane++)
        s->worst[lane] = s->progress[lane] = 0;
    for (carom_batch *batch = s->batches; batch < s->batches + s->batch_count; batch++)
        for (int lane = 0; lane < LANES; lane++) {
            double last = batch->push[lane];
            double ahead = last + (last - batch->last_push[lane]) * s->momentum;
            double push = greater(ahead + excess_of(batch, lane, s->values), 0);
            push_apart(batch, lane, s->values, push - ahead);
            batch->last_push[lane] = last;
            batch->push[lane] = push;
            s->worst[lane] = greater(s->worst[lane], fabs(push - ahead));
            s->progress[lane] += (push - ahead) * (push - last);
        }
}

#ifdef HAS_AVX2

/* A register of values holds those of lanes 0 and 2, or of lanes 1 and 3. */
TARGET static void avx2_iteration(carom_iteration *s) {
    const __m256d momentum = _mm256_set1_pd(s->momentum);
    carom_vector *v = s->values;
    carom_vector *last_values = s->last_values;
    for (size_t i = 0, count = s->value_count; i < count; i += 2) {
        __m256d now = _mm256_loadu_pd(&v[i].x);
        _mm256_storeu_pd(&v[i].x, now + (now - _mm256_loadu_pd(&last_values[i].x)) * momentum);
        _mm256_storeu_pd(&last_values[i].x, now);
    }
    __m256d worst = _mm256_setzero_pd();
    __m256d progress = worst;
    for (carom_batch *batch = s->batches, *end = batch + s->batch_count; batch < end; batch++) {
        carom_vector *a[] = {v + batch->a[0], v + batch->a[1], v + batch->a[2], v + batch->a[3]};
        carom_vector *b[] = {v + batch->b[0], v + batch->b[1], v + batch->b[2], v + batch->b[3]};
        __m256d a_even = load_two(&a[0]->x, &a[2]->x);
        __m256d a_odd = load_two(&a[1]->x, &a[3]->x);
        __m256d b_even = load_two(&b[0]->x, &b[2]->x);
        __m256d b_odd = load_two(&b[1]->x, &b[3]->x);
        __m256d x = _mm256_loadu_pd(batch->normal_x);
        __m256d y = _mm256_loadu_pd(batch->normal_y);
        __m256d excess = _mm256_unpacklo_pd(a_even - b_even, a_odd - b_odd) * x +
                         _mm256_unpackhi_pd(a_even - b_even, a_odd - b_odd) * y -
                         _mm256_loadu_pd(batch->most);
        __m256d last = _mm256_loadu_pd(batch->push);
        __m256d ahead = last + (last - _mm256_loadu_pd(batch->last_push)) * momentum;
        __m256d push = _mm256_max_pd(ahead + excess, _mm256_setzero_pd());
        __m256d change = push - ahead;
        __m256d own = change * _mm256_loadu_pd(batch->share);
        __m256d rest = change - own;
        store_two(&a[0]->x, &a[2]->x, a_even - _mm256_unpacklo_pd(x * own, y * own));
        store_two(&a[1]->x, &a[3]->x, a_odd - _mm256_unpackhi_pd(x * own, y * own));
        store_two(&b[0]->x, &b[2]->x, b_even + _mm256_unpacklo_pd(x * rest, y * rest));
        store_two(&b[1]->x, &b[3]->x, b_odd + _mm256_unpackhi_pd(x * rest, y * rest));
        _mm256_storeu_pd(batch->last_push, last);
        _mm256_storeu_pd(batch->push, push);
        worst = _mm256_max_pd(worst, _mm256_andnot_pd(_mm256_set1_pd(-0.0), change));
        progress += change * (push - last);
    }
    _mm256_storeu_pd(s->worst, worst);
    _mm256_storeu_pd(s->progress, progress);
}

#endif

void carom_iterate(carom_iteration *iteration, bool use_simd) {
    IF_AVX2(use_simd, avx2_iteration(iteration), portable_iteration(iteration));
}
