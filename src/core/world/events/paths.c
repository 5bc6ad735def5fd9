#include "paths.h"
#include "../../base/avx2.h"

enum { PATH_LANES = 8 };

/* Of a float, with room for the sums that it goes through. */
#define PATH_ROUNDING 1e-6F

/* With more balls than this in a row of the average ball's window, neighbour lists are quicker. */
#define MOST_USUALLY 8

typedef struct float_path {
    float x, y, move_x, move_y, radius;
} float_path;

/* Of a ball that would have been at `start` when the paths were made. */
static inline float_path path_from(const carom_paths *p, const carom_ball *ball, carom_vector start) {
    start = carom_subtract(start, p->grid.extent.min);
    carom_vector move = carom_scale(ball->velocity, p->seconds);
    float_path path = {(float)start.x, (float)start.y, (float)move.x, (float)move.y,
                       (float)(ball->radius + p->tolerance)};
    path.radius += PATH_ROUNDING *
                   (fabsf(path.x) + fabsf(path.y) + fabsf(path.move_x) + fabsf(path.move_y) + path.radius);
    return path;
}

static inline float_path path_at(const carom_paths *p, size_t place) {
    return (float_path){p->x[place], p->y[place], p->move_x[place], p->move_y[place], p->radius[place]};
}

static inline void put_path(const carom_paths *p, size_t place, float_path path) {
    p->x[place] = path.x;
    p->y[place] = path.y;
    p->move_x[place] = path.move_x;
    p->move_y[place] = path.move_y;
    p->radius[place] = path.radius;
}

/* ---- The test of may_meet in schedule.c, of one path against the eight from `first`. `gone` is the share of
 * the paths that has been flown. It gives a bit for each that the path may meet, which includes any that
 * overflows. */

typedef uint32_t lane_test(const carom_paths *p, float_path own, size_t first, float gone);

static inline uint32_t portable_lanes(const carom_paths *p, float_path own, size_t first, float gone) {
    static const uint32_t bits[PATH_LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    uint32_t apart = 0;
#pragma GCC unroll 1
    for (size_t i = 0; i < PATH_LANES; i++) {
        float move_x = own.move_x - p->move_x[first + i];
        float move_y = own.move_y - p->move_y[first + i];
        float x = p->x[first + i] - own.x - move_x * gone;
        float y = p->y[first + i] - own.y - move_y * gone;
        float closing = x * move_x + y * move_y;
        float reach = p->radius[first + i] + own.radius;
        apart |=
            bits[i] & -(uint32_t)(x * x + y * y - (closing + fabsf(closing)) * (1 - gone) > reach * reach);
    }
    return apart ^ 255;
}

#ifdef HAS_AVX2
TARGET static inline uint32_t avx2_lanes(const carom_paths *p, float_path own, size_t first, float gone) {
    __m256 move_x = own.move_x - _mm256_loadu_ps(p->move_x + first);
    __m256 move_y = own.move_y - _mm256_loadu_ps(p->move_y + first);
    __m256 x = _mm256_loadu_ps(p->x + first) - own.x;
    __m256 y = _mm256_loadu_ps(p->y + first) - own.y;
    if (gone > 0) {
        x -= move_x * gone;
        y -= move_y * gone;
    }
    __m256 closing = _mm256_max_ps(_mm256_setzero_ps(), x * move_x + y * move_y);
    __m256 reach = _mm256_loadu_ps(p->radius + first) + own.radius;
    return (uint32_t)_mm256_movemask_ps(
        _mm256_cmp_ps(x * x + y * y - closing * (2 - 2 * gone), reach * reach, _CMP_NGT_UQ));
}
#endif

/* ---- The loops around that test. They are compiled once for each form of it. */

/* Against the places from `first` to `end`. */
static FORCE_INLINE uint64_t test_row(lane_test *test, const carom_paths *p, float_path own, size_t first,
                                      size_t end, float gone) {
    uint64_t hits = test(p, own, first, gone);
    for (size_t lane = PATH_LANES; first + lane < end; lane += PATH_LANES)
        hits |= (uint64_t)test(p, own, first + lane, gone) << lane;
    return hits & ((UINT64_C(1) << (end - first)) - 1);
}

/* A mask of hits has a half for each row of a window, and `firsts` holds the place at which each starts. */
static inline uint32_t ball_of_hit(const carom_paths *p, const size_t firsts[2], unsigned bit) {
    return p->grid.balls[firsts[bit / MOST_IN_A_ROW] + bit % MOST_IN_A_ROW];
}

/* Lists the pairs of each place from `first` with those after it: in its own row, and then, if its window
 * goes on below that, in the next. */
static FORCE_INLINE size_t list_pairs(lane_test *test, const carom_paths *paths, size_t first, size_t count,
                                      uint64_t *pairs) {
    const carom_paths p = *paths;
    const uint32_t *below = p.grid.starts + p.grid.columns;
    uint64_t hits[MASK_BITS];
    uint64_t any = 0;
    uint64_t go_on = 0;
    for (size_t i = 0; i < count; i++) {
        size_t own = first + i;
        size_t last_cell = p.grid.windows[own] + WINDOW_CELLS;
        bool on_top = own < p.grid.starts[last_cell];
        hits[i] = test_row(test, &p, path_at(&p, own), own + 1,
                           p.grid.starts[last_cell + !on_top * p.grid.columns], 0);
        any |= (uint64_t)(hits[i] != 0) << i;
        go_on |= (uint64_t)on_top << i;
    }
    for (; go_on != 0; go_on &= go_on - 1) {
        size_t i = lowest_bit(go_on);
        const uint32_t *row = below + p.grid.windows[first + i];
        hits[i] |= test_row(test, &p, path_at(&p, first + i), row[0], row[WINDOW_CELLS], 0) << MOST_IN_A_ROW;
        any |= (uint64_t)(hits[i] != 0) << i;
    }

    size_t found = 0;
    for (; any != 0; any &= any - 1) {
        size_t own = first + lowest_bit(any);
        const size_t firsts[] = {own + 1, below[p.grid.windows[own]]};
        for (uint64_t left = hits[own - first]; left != 0; left &= left - 1) {
            uint32_t a = p.grid.balls[own];
            uint32_t b = ball_of_hit(&p, firsts, lowest_bit(left));
            pairs[found++] = keyed(a < b ? a : b, a < b ? b : a);
        }
    }
    return found;
}

/* None for a lane outside the row. One before its start has wrapped round to a huge number. */
static inline uint64_t bit_for(uint32_t lane) {
    return (uint64_t)(lane < MOST_IN_A_ROW) << lane % MOST_IN_A_ROW;
}

static FORCE_INLINE size_t renew(lane_test *test, const carom_paths *p, int32_t index, const carom_ball *ball,
                                 double since, int32_t skip, int32_t *others) {
    uint32_t place = p->grid.places[index];
    float_path own = path_from(p, ball, carom_add_scaled(ball->position, ball->velocity, -since));
    float gone = (float)(since / (p->seconds + NO_LENGTH));
    size_t count = 0;
    const uint32_t *row = p->grid.starts + p->grid.windows[place];
    const size_t firsts[] = {row[0], row[p->grid.columns]};
    uint64_t hits = 0;
    for (int i = 0; i < 2; i++, row += p->grid.columns)
        hits |= (test_row(test, p, own, row[0], row[WINDOW_CELLS], gone) &
                 ~(bit_for(place - row[0]) | bit_for(p->grid.places[skip] - row[0])))
                << i * MOST_IN_A_ROW;
    put_path(p, place, own);
    for (; hits != 0; hits &= hits - 1)
        others[count++] = (int32_t)ball_of_hit(p, firsts, lowest_bit(hits));
    return count;
}

#ifdef HAS_AVX2
TARGET static size_t avx2_list_pairs(const carom_paths *p, size_t first, size_t count, uint64_t *pairs) {
    return list_pairs(avx2_lanes, p, first, count, pairs);
}

TARGET static size_t avx2_renew(const carom_paths *p, int32_t index, const carom_ball *ball, double since,
                                int32_t skip, int32_t *others) {
    return renew(avx2_lanes, p, index, ball, since, skip, others);
}
#endif

size_t carom_renew_path(const carom_paths *paths, int32_t index, const carom_ball *ball, double left,
                        int32_t skip, int32_t others[MOST_IN_A_WINDOW]) {
    double since = paths->seconds - left;
    return IF_AVX2(paths->use_simd, avx2_renew(paths, index, ball, since, skip, others),
                   renew(portable_lanes, paths, index, ball, since, skip, others));
}

/* ---- Making them */

/* Whether every row of a window fits its mask, and few are full. It also estimates the `tests`: each ball is
 * tested against half of its window, which is about one row. */
static bool is_thinly_spread(const carom_anchor_grid *grid, size_t count, uint64_t *tests) {
    uint32_t fullest = 0;
    uint64_t total = 0;
    for (const uint32_t *row = grid->starts; row + WINDOW_CELLS <= grid->starts + grid->columns * grid->rows;
         row++) {
        uint32_t in_row = row[WINDOW_CELLS] - row[0];
        fullest = in_row > fullest ? in_row : fullest;
        total += (uint64_t)in_row * (row[WINDOW_CELLS / 2 + 1] - row[WINDOW_CELLS / 2]);
    }
    *tests = total - count;
    return fullest <= MOST_IN_A_ROW && total <= MOST_USUALLY * count;
}

static void put_paths(carom_paths p, const carom_ball *balls, uint32_t count) {
    for (uint32_t place = 0; place < count; place++) {
        const carom_ball *ball = &balls[p.grid.balls[place]];
        put_path(&p, place, path_from(&p, ball, ball->position));
    }
    for (size_t i = 0; i < PATH_LANES; i++) /* the last lanes read beyond the last ball */
        put_path(&p, count + i, (float_path){0});
}

carom_status carom_make_paths(carom_world *world, carom_anchor_grid *grid, const carom_vector *anchors,
                              const carom_ball *balls, double left, carom_paths *paths, carom_near *near) {
    size_t count = world->count;
    double start = clock_now(&world->options);
    if (!carom_fill_grid(world, grid, anchors))
        return CAROM_ERROR_MEMORY;
    if (!is_thinly_spread(grid, count, &near->tests))
        return CAROM_OK;
    size_t stride = count + PATH_LANES;
    float *all = SCRATCH(world, paths, 5 * stride);
    if (!all)
        return CAROM_ERROR_MEMORY;
    *paths =
        (carom_paths){all,   all + stride, all + 2 * stride,       all + 3 * stride,       all + 4 * stride,
                      *grid, left,         world_tolerance(world), world->options.use_simd};
    put_paths(*paths, balls, (uint32_t)count);
    near->prepare_seconds = clock_now(&world->options) - start;
    for (size_t first = 0; first < count; first += MASK_BITS) {
        near->pairs = SCRATCH(world, near.pairs, near->count + (size_t)MASK_BITS * MOST_IN_A_WINDOW);
        if (!near->pairs)
            return CAROM_ERROR_MEMORY;
        size_t some = count - first < MASK_BITS ? count - first : MASK_BITS;
        uint64_t *end = near->pairs + near->count;
        near->count += IF_AVX2(paths->use_simd, avx2_list_pairs(paths, first, some, end),
                               list_pairs(portable_lanes, paths, first, some, end));
    }
    near->cell_size = carom_xy(0.5 / grid->per_reach, 2 / grid->per_reach);
    carom_report_search(world, near, start, false);
    return CAROM_OK;
}

void carom_fetch_window(const carom_paths *p, int32_t index) {
    const uint32_t *row = p->grid.starts + p->grid.windows[p->grid.places[index]];
    for (int i = 0; i < 2; i++, row += p->grid.columns) {
        size_t middle = (row[0] + row[WINDOW_CELLS]) / 2;
        const void *wanted[] = {p->x + middle,      p->y + middle,      p->move_x + middle,
                                p->move_y + middle, p->radius + middle, p->grid.balls + middle};
        for (size_t k = 0; k < sizeof wanted / sizeof *wanted; k++)
            PREFETCH(wanted[k]);
    }
}
