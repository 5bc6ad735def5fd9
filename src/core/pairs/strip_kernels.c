/* The hot loops of the tuned grid for any processor. */
#include "strips.h"

#include <string.h>

static void portable_pack(const carom_strips *strips, const carom_ball *balls, size_t first, size_t count,
                          uint64_t *entries, uint64_t *bins) {
    const carom_strips plan = *strips;
    for (size_t i = 0; i < count; i++) {
        uint32_t x = (uint32_t)(int32_t)clamped(balls[first + i].position.x * plan.scale, 0, plan.max_x);
        uint32_t y = (uint32_t)(int32_t)clamped(balls[first + i].position.y * plan.scale, 0, plan.max_y);
        entries[i] = keyed(x << Y_BITS | (y & ((1 << Y_BITS) - 1)), (uint32_t)(first + i));
        bins[i] = 2 * (y >> STRIP_BITS) + ((y & ((1 << STRIP_BITS) - 1)) >= REACH);
    }
}

/* A vectoriser gives up on loops as short as these, so they are written with the vector types of gcc and
 * clang, which become NEON on Arm and SSE2 on x86. */
#ifdef __GNUC__
typedef int32_t lanes __attribute__((vector_size(16)));
typedef float real_lanes __attribute__((vector_size(16)));
typedef uint32_t bit_lanes __attribute__((vector_size(16)));

static inline uint64_t test_four(const uint32_t *points, size_t offset) {
    bit_lanes own;
    lanes hits = {0};
    lanes bit = {1, 1, 1, 1};
    memcpy(&own, points, sizeof own);
    for (int k = 0; k < WINDOW; k++, bit += bit) {
        bit_lanes other;
        memcpy(&other, points + offset + k, sizeof other);
        real_lanes dx = __builtin_convertvector((lanes)((other - own) << 16) >> 16, real_lanes);
        real_lanes dy = __builtin_convertvector((lanes)((other >> 16) - (own >> 16)), real_lanes);
        hits |= (dx * dx + dy * dy < (float)(REACH * REACH)) & bit; /* floats are exact at this size */
    }
    return (uint64_t)hits[0] | (uint64_t)hits[1] << 8 | (uint64_t)hits[2] << 16 | (uint64_t)hits[3] << 24;
}
#else
static inline uint64_t test_four(const uint32_t *points, size_t offset) {
    uint64_t mask = 0;
    for (size_t bit = 0; bit < 4 * WINDOW; bit++) {
        uint32_t own = points[bit / WINDOW];
        uint32_t other = points[bit / WINDOW + offset + bit % WINDOW];
        int32_t dx = (int32_t)((other - own + 0x8000) & 0xFFFF) - 0x8000;
        int32_t dy = (int32_t)(other >> 16) - (int32_t)(own >> 16);
        mask |= (uint64_t)(dx * dx + dy * dy < REACH * REACH) << bit;
    }
    return mask;
}
#endif

static inline uint64_t portable_test_block(const uint32_t *points, size_t offset) {
    return test_four(points, offset) | test_four(points + 4, offset) << 32;
}

static inline bool portable_any_in_span(const uint32_t *columns, size_t offset, uint32_t span) {
    uint32_t any = 0;
    for (size_t i = 0; i < WINDOW; i++)
        any |= columns[i + offset] - columns[i] <= span;
    return any;
}

#define KERNEL(name) portable_##name
#define KERNEL_TARGET
#include "scan.inc"
#undef KERNEL_TARGET
#undef KERNEL

const carom_kernels carom_portable_kernels = {portable_pack, portable_scan};
