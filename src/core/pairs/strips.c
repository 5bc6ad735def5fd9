/* The tuned grid, for many balls of like size.
 *
 * 1. Each chunk of balls is sorted into horizontal strips, as 8-byte entries with whole-number positions.
 * 2. Each strip, with the top edge of the strip below, is sorted into columns while it sits in the cache.
 *    A ball's partners are then the few entries right after it, and 64 such pairs are tested at once.
 * 3. A pair that rounding leaves in doubt gets the exact test, so the answer equals any other broad phase's.
 *
 * The balls themselves never change place, and only a hint of how much room to make is kept between searches.
 */
#include "strips.h"

#include <string.h>

enum { FEWEST_BALLS = 512, MAX_STRIPS = 2048, BLOCKS = 128, PADDING = 3 * WINDOW, JOBS_PER_THREAD = 4 };
enum { MOST_USUAL_DOUBLINGS = 5 };

typedef struct strip_search {
    carom_near *near;
    const carom_strips *strips;
    const carom_kernels *kernels;
    size_t chunks, bin_count, column_count;
    uint64_t *entries; /* keyed(packed position, ball), each chunk's sorted by bin */
    uint16_t *starts;  /* for each chunk, where each of its bins starts */
    size_t job_count, job_bytes, longest_strip;
    unsigned char *work; /* each job's scratch */
    struct band {
        size_t start, room, count; /* of its pairs */
        int doublings;             /* of its room */
        size_t certain;            /* pairs that surely meet in its latest strip, the next strip's included */
        uint64_t tests;
    } * bands;
} strip_search;

bool carom_plan_strips(const carom_near *near, carom_strips *strips) {
    double largest = near->largest * near->grow + near->pad + field_tolerance(near->options);
    if (near->ball_count < FEWEST_BALLS || !near->options->borders ||
        largest > 3 * (near->smallest * near->grow + near->pad))
        return false;
    strips->scale = (REACH - 2) / (2 * largest); /* rounding two positions costs up to the square root of 2 */
    double sure = greater(2 * (near->smallest * near->grow + near->pad) * strips->scale - 1.5, 0);
    strips->sure_squared = (int64_t)(sure * sure);
    strips->max_x = near->options->width * strips->scale;
    strips->max_y = near->options->height * strips->scale;
    if (strips->max_x >= 1 << (32 - Y_BITS) || strips->max_y >= MAX_STRIPS << STRIP_BITS ||
        strips->max_x * strips->max_y > 64.0 * REACH * REACH * (double)near->ball_count)
        return false;
    strips->strip_count = ((size_t)strips->max_y >> STRIP_BITS) + 1;
    strips->band_count = ((size_t)strips->max_y >> BAND_BITS) + 1;
    strips->column_bits = 7;
    while (((size_t)strips->max_x >> strips->column_bits) * strips->strip_count > 3 * near->ball_count)
        strips->column_bits++;
    return true;
}

static uint16_t *bin_starts(const strip_search *s, size_t chunk) {
    return s->starts + chunk * (s->bin_count + 2);
}

static void sort_chunk(void *data, size_t chunk) {
    const strip_search *s = data;
    if (s->near->prepare)
        s->near->prepare(s->near->data, chunk);
    uint64_t entries[CHUNK];
    uint64_t bins[CHUNK];
    size_t first = chunk * CHUNK;
    size_t count = chunk_length(s->near->ball_count, chunk);
    s->kernels->pack(s->strips, s->near->balls, first, count, entries, bins);

    uint32_t counts[2 * MAX_STRIPS + 2];
    uint32_t ranks[CHUNK];
    memset(counts, 0, (s->bin_count + 2) * sizeof *counts);
    rank_keys(bins, 0, count, counts, ranks);
    counts_to_starts(counts, s->bin_count + 2);
    place_words(bins, 0, entries, count, counts, ranks, s->entries + first);
    uint16_t *starts = bin_starts(s, chunk);
    for (size_t bin = 0, end = s->bin_count + 2; bin < end; bin++)
        starts[bin] = (uint16_t)counts[bin];
}

/* One job's scratch. */
typedef struct strip {
    uint64_t *sorted;
    uint32_t *points, *columns, *column_starts, *chunks;
    size_t count, chunk_count;
} strip;

static void sort_strip(const strip_search *s, strip *row, size_t index) {
    int shift = 32 + Y_BITS + s->strips->column_bits;
    uint32_t *starts = row->column_starts;
    uint64_t *sorted = row->sorted;
    uint32_t *ranks = row->points; /* not in use yet */
    uint32_t total = 0;
    memset(starts, 0, s->column_count * sizeof *starts);
    for (int placing = 0; placing < 2; placing++) {
        total = 0;
        for (size_t c = 0; c < row->chunk_count; c++) {
            const uint16_t *bins = bin_starts(s, row->chunks[c]) + 2 * index;
            const uint64_t *entries = s->entries + (size_t)row->chunks[c] * CHUNK + bins[0];
            uint32_t count = (uint32_t)(bins[3] - bins[0]);
            if (placing)
                place_words(entries, shift, entries, count, starts, ranks + total, sorted);
            else
                rank_keys(entries, shift, count, starts, ranks + total);
            total += count;
        }
        if (!placing)
            counts_to_starts(starts, s->column_count);
    }

    assert(total + PADDING <= s->longest_strip);
    row->count = total;
    uint32_t top = (uint32_t)index << STRIP_BITS;
    uint32_t *points = row->points;
    uint32_t *columns = row->columns;
    for (size_t i = 0; i < total; i++) {
        uint32_t packed = key_of(sorted[i]);
        points[i] = (packed >> Y_BITS & 0xFFFF) | ((packed - top) & ((1 << Y_BITS) - 1)) << 16;
        columns[i] = packed >> (shift - 32);
    }
    for (uint32_t i = 0; i < PADDING; i++) { /* out of reach of everything, each other included */
        points[total + i] = (4096 + i * REACH) << 16;
        columns[total + i] = (i + 1) << 24;
    }
}

/* In whole numbers, and in full: the scan sees only the low bits of x. */
static inline int64_t squared_distance(const strip *row, size_t i, size_t j) {
    int64_t dx = (int64_t)(row->sorted[i] >> (32 + Y_BITS)) - (int64_t)(row->sorted[j] >> (32 + Y_BITS));
    int64_t dy = (int64_t)(row->points[i] >> 16) - (int64_t)(row->points[j] >> 16);
    return dx * dx + dy * dy;
}

/* Turns blocks into pairs of balls. Each round takes one hit from every block, so no branch depends on how
 * many a block holds. Two entries so close that even the smallest balls would meet need no exact test. */
static void test_blocks(const strip_search *s, const strip *row, uint64_t *blocks, size_t count,
                        struct band *band) {
    const carom_near *near = s->near;
    const strip own = *row;
    uint64_t *pairs = near->pairs + band->start;
    size_t found = band->count;
    size_t certain = band->certain;
    while (count > 0 && found + count <= band->room) {
        uint64_t doubtful[BLOCKS];
        size_t waiting = 0;
        size_t left = 0;
        for (size_t k = 0; k < count; k++) {
            uint64_t place = blocks[2 * k];
            uint64_t mask = blocks[2 * k + 1];
            unsigned bit = lowest_bit(mask);
            size_t i = key_of(place) + bit / WINDOW;
            size_t j = i + value_of(place) + bit % WINDOW;
            uint32_t a = value_of(own.sorted[i]);
            uint32_t b = value_of(own.sorted[j]);
            bool ours = !(own.points[i] & own.points[j] & 1U << (16 + STRIP_BITS)); /* or the next strip's */
            bool sure = squared_distance(&own, i, j) < s->strips->sure_squared;
            pairs[found] = doubtful[waiting] = keyed(a < b ? a : b, a < b ? b : a);
            certain += sure;
            found += ours & sure;
            waiting += ours & !sure;
            blocks[2 * left] = place;
            blocks[2 * left + 1] = mask & (mask - 1);
            left += (mask & (mask - 1)) != 0;
        }
        count = left;
        for (size_t k = 0; k < waiting; k++)
            prefetch_pair(near->balls, doubtful[k]);
        for (size_t k = 0; k < waiting; k++) {
            pairs[found] = doubtful[k];
            found += carom_circles_relation(near_circle(near, key_of(doubtful[k])),
                                            near_circle(near, value_of(doubtful[k]))) != CAROM_APART;
        }
    }
    band->certain = certain;
    band->count = count > 0 || certain > pair_limit(s->near->ball_count)
                      ? SIZE_MAX / 2
                      : found; /* more than the room, if that ran out */
}

static void search_band(const strip_search *s, strip *row, size_t index) {
    assert(index < s->strips->band_count);
    struct band band = s->bands[index];
    size_t first = index << (BAND_BITS - STRIP_BITS);
    size_t end = (index + 1) << (BAND_BITS - STRIP_BITS);
    end = end < s->strips->strip_count ? end : s->strips->strip_count;
    row->chunk_count = 0;
    for (size_t chunk = 0; chunk < s->chunks; chunk++) {
        row->chunks[row->chunk_count] = (uint32_t)chunk;
        row->chunk_count += bin_starts(s, chunk)[2 * first] < bin_starts(s, chunk)[2 * end + 1];
    }

    uint32_t span = ((REACH - 1U) >> s->strips->column_bits) + 1;
    for (size_t i = first; i < end && band.count <= band.room; i++) {
        sort_strip(s, row, i);
        band.certain = 0;
        for (uint64_t next = keyed(0, 1); key_of(next) < row->count && band.count <= band.room;) {
            uint64_t blocks[2 * BLOCKS];
            size_t count = s->kernels->scan(row->points, row->columns, row->count, span, &next, blocks,
                                            BLOCKS, &band.tests);
            test_blocks(s, row, blocks, count, &band);
        }
    }
    if (s->near->ordered && band.count <= band.room)
        carom_sort_words(s->near->pairs + band.start, s->near->scratch->spare.items + band.start, band.count);
    s->bands[index] = band;
}

static void search_bands(void *data, size_t job) {
    const strip_search *s = data;
    strip row = {.sorted = (void *)(s->work + job * s->job_bytes)};
    row.points = (uint32_t *)(row.sorted + s->longest_strip);
    row.columns = row.points + s->longest_strip;
    row.column_starts = row.columns + s->longest_strip;
    row.chunks = row.column_starts + s->column_count;
    size_t bands = s->strips->band_count;
    for (size_t band = job * bands / s->job_count; band < (job + 1) * bands / s->job_count; band++)
        search_band(s, &row, band);
}

/* Tasks may not allocate, so each band is given room for its pairs beforehand. */
static carom_status share_out_memory(strip_search *s, bool again) {
    carom_near *near = s->near;
    uint32_t before[2 * MAX_STRIPS + 2] = {0}; /* entries in earlier bins */
    for (size_t chunk = 0; chunk < s->chunks; chunk++) {
        const uint16_t *starts = bin_starts(s, chunk);
        for (size_t bin = 0, bins = s->bin_count + 2; bin < bins; bin++)
            before[bin] += starts[bin];
    }
    size_t bands = s->strips->band_count;
    s->longest_strip = 0;
    for (size_t i = 0; i < s->strips->strip_count; i++)
        if (before[2 * i + 3] - before[2 * i] > s->longest_strip)
            s->longest_strip = before[2 * i + 3] - before[2 * i];
    s->longest_strip += PADDING;
    s->job_bytes = (s->longest_strip * 16 + (s->column_count + s->chunks) * 4 + 127) / 64 * 64;
    s->work = NEAR_SCRATCH(near, strips.jobs, s->job_count * s->job_bytes);
    s->bands = NEAR_SCRATCH(near, strips.bands, bands);
    if (!s->work || !s->bands)
        return CAROM_ERROR_MEMORY;

    size_t total = 0;
    for (size_t band = 0; band < bands; band++) {
        size_t first = 2 * band << (BAND_BITS - STRIP_BITS);
        size_t end = band + 1 < bands ? 2 * (band + 1) << (BAND_BITS - STRIP_BITS) : s->bin_count;
        struct band *own = &s->bands[band];
        int doublings =
            again ? own->doublings + 2 * (own->count > own->room) : near->scratch->strips.doublings;
        uint64_t room = ((uint64_t)(before[end + 1] - before[first]) / 4 + 16) << doublings;
        room = (room < pair_limit(near->ball_count) ? room : pair_limit(near->ball_count)) + BLOCKS;
        *own = (struct band){.start = total, .room = (size_t)room, .doublings = doublings};
        total += own->room;
    }
    s->near->pairs = NEAR_SCRATCH(near, pairs, total);
    if (!s->near->pairs || (s->near->ordered && !NEAR_SCRATCH(near, spare, total)))
        return CAROM_ERROR_MEMORY;
    return CAROM_OK;
}

/* The fewest pairs there can be, and whether a band ran out of room before it could count them all. */
static size_t count_pairs(const strip_search *s, bool *short_of_room) {
    size_t total = 0;
    *short_of_room = false;
    for (size_t i = 0; i < s->strips->band_count; i++) {
        bool full = s->bands[i].count > s->bands[i].room;
        total += full ? s->bands[i].room - BLOCKS + 1 : s->bands[i].count;
        *short_of_room = *short_of_room || full;
        if (s->bands[i].certain > pair_limit(s->near->ball_count))
            return s->bands[i].certain;
    }
    return total;
}

carom_status carom_search_strips(carom_near *near, const carom_strips *strips) {
    strip_search s = {.near = near,
                      .strips = strips,
                      .kernels = carom_kernels_for(near->options->use_simd),
                      .chunks = chunk_count(near->ball_count),
                      .bin_count = 2 * strips->strip_count,
                      .column_count = ((size_t)strips->max_x >> strips->column_bits) + 1};
    int threads = near->options->threads.count;
    s.job_count = threads > 1 && s.chunks > 1 ? (size_t)threads * JOBS_PER_THREAD : 1;
    s.job_count = s.job_count < strips->band_count ? s.job_count : strips->band_count;
    s.entries = NEAR_SCRATCH(near, strips.entries, near->ball_count);
    s.starts = NEAR_SCRATCH(near, strips.starts, s.chunks * (s.bin_count + 2));
    if (!s.entries || !s.starts)
        return CAROM_ERROR_MEMORY;
    double start = clock_now(near->options);
    run_tasks(near->options, sort_chunk, &s, s.chunks);
    near->prepare_seconds = clock_now(near->options) - start;

    for (bool again = false, short_of_room = true; short_of_room; again = true) {
        if (share_out_memory(&s, again) != CAROM_OK)
            return CAROM_ERROR_MEMORY;
        run_tasks(near->options, search_bands, &s, s.job_count);
        near->crowded = count_pairs(&s, &short_of_room) > pair_limit(near->ball_count);
        if (near->crowded)
            return CAROM_OK;
        near->scratch->strips.doublings +=
            short_of_room && near->scratch->strips.doublings < MOST_USUAL_DOUBLINGS;
    }
    for (size_t i = 0; i < strips->band_count; i++) {
        memmove(near->pairs + near->count, near->pairs + s.bands[i].start,
                s.bands[i].count * sizeof *near->pairs);
        near->count += s.bands[i].count;
        near->band_starts[i + 1] = near->count;
        near->tests += s.bands[i].tests;
    }
    near->cell_size = carom_xy((1 << strips->column_bits) / strips->scale, (1 << STRIP_BITS) / strips->scale);
    return CAROM_OK;
}
