/* The hot loops of the tuned step in plain C, written so that a compiler can vectorise them. */
#include "strips.h"

static size_t move(const carom_world *world, size_t first, size_t count, double seconds,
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

static void pack(const carom_strips *strips, const carom_ball *balls, size_t first, size_t count,
                 uint64_t *entries, uint64_t *bins) {
    carom_strips plan = *strips;
    for (size_t i = 0; i < count; i++) {
        uint32_t x = (uint32_t)(int32_t)clamped(balls[first + i].position.x * plan.scale, 0, plan.max_x);
        uint32_t y = (uint32_t)(int32_t)clamped(balls[first + i].position.y * plan.scale, 0, plan.max_y);
        entries[i] = keyed(x << Y_BITS | (y & ((1 << Y_BITS) - 1)), (uint32_t)(first + i));
        bins[i] = 2 * (y >> STRIP_BITS) + ((y & ((1 << STRIP_BITS) - 1)) >= REACH);
    }
}

static inline uint64_t test_block(const uint32_t *points, size_t offset) {
    uint64_t mask = 0;
    uint32_t hits[WINDOW] = {0};
    for (size_t k = 0; k < WINDOW; k++) {
        const uint32_t *others = points + offset + k;
        uint32_t bit = 1U << k;
#pragma GCC unroll 1
        for (size_t i = 0; i < WINDOW; i++) {
            int32_t dx = (int32_t)((others[i] - points[i] + 0x8000) & 0xFFFF) - 0x8000;
            int32_t dy = (int32_t)(others[i] >> 16) - (int32_t)(points[i] >> 16);
            hits[i] |= dx * dx + dy * dy < REACH * REACH ? bit : 0;
        }
    }
    for (size_t i = 0; i < WINDOW; i++)
        mask |= (uint64_t)hits[i] << WINDOW * i;
    return mask;
}

static inline bool any_in_span(const uint32_t *columns, size_t offset, uint32_t span) {
    uint32_t any = 0;
    for (size_t i = 0; i < WINDOW; i++)
        any |= columns[i + offset] - columns[i] <= span;
    return any;
}

#define KERNEL
#include "scan.inc"

const carom_kernels carom_portable_kernels = {move, pack, scan};

const carom_kernels *carom_kernels_for(const carom_world *world) {
    const carom_kernels *avx2 = world->options.use_simd ? carom_avx2_kernels() : NULL;
    return avx2 ? avx2 : &carom_portable_kernels;
}
