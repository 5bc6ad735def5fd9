/* The impulse rule's move. The loop has a form for any processor, and one for AVX2. Both give the same bits.
 */
#include "../../base/avx2.h"
#include "rules.h"

/* Along one axis: a ball that has gone past a border comes back by that distance, times the restitution, as
 * if it had bounced there. `move` is the move that it has just made. Returns how often it bounces. */
static uint16_t fold_inside(double *at, double move, double low, double high, double restitution) {
    uint16_t bounces = 0;
    double past = move > 0 ? *at - high : low - *at;
    past = lesser(past, fabs(move)); /* it may have started outside */
    for (; past > 0 && bounces < (high > low ? MOST_BORDER_BOUNCES : 1); bounces++) {
        past *= restitution;
        *at = (move > 0) == (bounces % 2 == 0) ? high - past : low + past;
        past -= high - low;
    }
    *at = clamped(*at, low, high);
    return bounces;
}

static size_t portable_move(const carom_world *world, size_t first, size_t count,
                            carom_border_bounces *listed) {
    size_t found = 0;
    for (size_t i = first; i < first + count; i++) {
        carom_ball *ball = &world->balls[i];
        carom_vector move = carom_scale(ball->velocity, world->seconds);
        ball->position = carom_add(ball->position, move);
        if (!world->options.borders || border_clearance(world, ball) > world_tolerance(world))
            continue;
        double radius = ball->radius;
        double restitution = restitution_with(world, CAROM_BORDER_LEFT);
        uint16_t across =
            fold_inside(&ball->position.x, move.x, radius, world->options.width - radius, restitution);
        uint16_t down =
            fold_inside(&ball->position.y, move.y, radius, world->options.height - radius, restitution);
        if (across + down > 0)
            listed[found++] = (carom_border_bounces){(uint32_t)i, across, down};
    }
    return found;
}

#ifdef HAS_AVX2
/* Only a ball within the largest radius of a border needs a closer look. */
TARGET static size_t avx2_move(const carom_world *world, size_t first, size_t count,
                               carom_border_bounces *listed) {
    const __m256d step = _mm256_set1_pd(world->seconds);
    const __m256d low = _mm256_set1_pd(world->largest);
    const double right = world->options.width - world->largest;
    const double bottom = world->options.height - world->largest;
    const __m256d high = _mm256_setr_pd(right, bottom, right, bottom);
    carom_ball *balls = world->balls;
    const size_t last = world->count - 1;
    size_t found = 0;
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
            found += portable_move(world, i, 2, listed + found);
            continue;
        }
        store_two(&balls[i].position.x, &balls[i + 1].position.x, position);
    }
    return found + portable_move(world, i, first + count - i, listed + found);
}
#endif

size_t carom_advance_balls(const carom_world *world, size_t first, size_t count,
                           carom_border_bounces *listed) {
    return IF_AVX2(world->options.use_simd, avx2_move, portable_move)(world, first, count, listed);
}
