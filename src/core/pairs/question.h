/* A search for the pairs of a world's balls that are near each other: what is asked, and the answer. */
#ifndef CAROM_PAIRS_QUESTION_H
#define CAROM_PAIRS_QUESTION_H

#include <carom/world.h>

#include "../base/buffer.h"
#include "../base/numbers.h"
#include "../base/sort.h"

/* Work on balls is shared between threads in chunks of this many. */
#define CHUNK 2048

/* Memory that is kept from one search to the next. Its owner destroys the finder. */
typedef struct carom_near_scratch {
    BUFFER(uint64_t) pairs, spare;
    BUFFER(size_t) band_starts;
    BUFFER(carom_circle) circles;
    carom_finder *finder;
    struct {
        BUFFER(uint64_t) entries;
        BUFFER(uint16_t) starts;
        BUFFER(unsigned char) jobs;
        BUFFER(struct band) bands;
        int doublings; /* of the room given to each band's pairs: a hint, which never changes the result */
    } strips;
} carom_near_scratch;

typedef struct carom_near {
    /* The question. Each radius counts as radius * grow + pad. */
    const carom_ball *balls; /* inside any borders */
    double grow, pad;
    bool ordered;        /* sort each band by a, then b */
    carom_task *prepare; /* if set, runs once on each chunk before it is read */
    void *data;

    /* What the world knows. */
    const carom_ball *real; /* the real balls, if `balls` are copies at other places; or NULL */
    size_t ball_count;
    double smallest, largest; /* radii */
    carom_broad_phase method;
    const carom_world_options *options;
    carom_memory *memory;
    carom_near_scratch *scratch;

    /* The answer: keyed(a, b) with a < b, in horizontal bands of the field. A ball is in the pairs of two
     * neighbouring bands at most, so every other band can be worked on at once. */
    uint64_t *pairs;
    size_t count;
    size_t *band_starts; /* band_count + 1 of them */
    size_t band_count;
    bool sorted;          /* all the pairs have since been put in order, and the bands are gone */
    bool crowded;         /* there were too many pairs to list, and none are */
    const bool *left_out; /* for each ball, whether a world left it out of the search; or NULL */

    /* What it cost, as in carom_step_report. */
    uint64_t tests;
    carom_vector cell_size;
    double prepare_seconds;
} carom_near;

#define NEAR_SCRATCH(near, buffer, count) RESERVE((near)->memory, (near)->scratch->buffer, count)

static inline double field_tolerance(const carom_world_options *options) {
    return carom_tolerance(greater(options->width, options->height));
}

static inline double clock_now(const carom_world_options *options) {
    return options->clock.now ? options->clock.now(options->clock.context) : 0;
}

static inline void run_tasks(const carom_world_options *options, carom_task *task, void *data, size_t count) {
    const carom_threads *threads = &options->threads;
    if (threads->parallel_for && threads->count > 1 && count > 1)
        threads->parallel_for(threads->context, task, data, count);
    else
        for (size_t i = 0; i < count; i++)
            task(data, i);
}

static inline size_t chunk_count(size_t balls) {
    return (balls + CHUNK - 1) / CHUNK;
}

static inline size_t chunk_length(size_t balls, size_t chunk) {
    size_t left = balls - chunk * CHUNK;
    return left < CHUNK ? left : CHUNK;
}

/* A million balls do not fit in the cache, so the two of a pair are asked for a little ahead of their use. */
static inline void prefetch_pair(const carom_ball *balls, uint64_t pair) {
    PREFETCH(&balls[key_of(pair)].position);
    PREFETCH(&balls[key_of(pair)].mass);
    PREFETCH(&balls[value_of(pair)].position);
    PREFETCH(&balls[value_of(pair)].mass);
}

static inline carom_circle near_circle(const carom_near *near, size_t index) {
    return (carom_circle){near->balls[index].position, near->balls[index].radius * near->grow + near->pad};
}

/* Balls that do not overlap have at most 3 touching pairs each, and a margin adds a few times that. */
static inline size_t pair_limit(size_t balls) {
    return 16 * balls + 4096;
}

#endif
