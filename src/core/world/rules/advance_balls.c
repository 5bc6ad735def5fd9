/* The loop has a form for any processor, and one for AVX2. Both give the same bits. */
#include "advance_balls.h"

#include "../../base/avx2.h"
#include "../walls.h"

static size_t portable_move(const carom_world *world, size_t first, size_t count, double seconds,
                            uint32_t *at_border) {
    size_t listed = 0;
    for (size_t i = first; i < first + count; i++) {
        carom_ball *ball = &world->balls[i];
        carom_vector free = ball->position = carom_add_scaled(ball->position, ball->velocity, seconds);
        keep_inside(world, ball);
        if (ball->position.x != free.x || ball->position.y != free.y)
            at_border[listed++] = (uint32_t)i;
    }
    return listed;
}

#ifdef HAS_AVX2
/* Only a ball within the largest radius of a border needs a closer look. */
TARGET static size_t avx2_move(const carom_world *world, size_t first, size_t count, double seconds,
                               uint32_t *at_border) {
    const __m256d step = _mm256_set1_pd(seconds);
    const __m256d low = _mm256_set1_pd(world->largest);
    const double right = world->options.width - world->largest;
    const double bottom = world->options.height - world->largest;
    const __m256d high = _mm256_setr_pd(right, bottom, right, bottom);
    carom_ball *balls = world->balls;
    const size_t last = world->count - 1;
    size_t listed = 0;
    size_t i = first;
    for (; i + 2 <= first + count; i += 2) {
        const char *ahead = (const char *)&balls[i + 64 < last ? i + 64 : last];
        _mm_prefetch(ahead, _MM_HINT_T0);
        _mm_prefetch(ahead + 47, _MM_HINT_T0);
        __m256d position = load_two(&balls[i].position.x, &balls[i + 1].position.x);
        __m256d velocity = load_two(&balls[i].velocity.x, &balls[i + 1].velocity.x);
        position = _mm256_add_pd(position, _mm256_mul_pd(velocity, step));
        if (_mm256_movemask_pd(_mm256_or_pd(_mm256_cmp_pd(position, low, _CMP_LT_OQ),
                                            _mm256_cmp_pd(position, high, _CMP_GT_OQ)))) {
            listed += portable_move(world, i, 2, seconds, at_border + listed);
            continue;
        }
        store_two(&balls[i].position.x, &balls[i + 1].position.x, position);
    }
    return listed + portable_move(world, i, first + count - i, seconds, at_border + listed);
}
#endif

size_t carom_advance_balls(const carom_world *world, size_t first, size_t count, double seconds,
                           uint32_t *at_border) {
#ifdef HAS_AVX2
    if (world->options.use_simd && __builtin_cpu_supports("avx2"))
        return avx2_move(world, first, count, seconds, at_border);
#endif
    return portable_move(world, first, count, seconds, at_border);
}
