/* A search for near pairs, as it is asked and answered, and what every way of making it shares. */
#ifndef CAROM_WORLD_SEARCH_QUESTION_H
#define CAROM_WORLD_SEARCH_QUESTION_H

#include "../../base/sort.h"
#include "../walls.h"

/* Work on balls is shared between threads in chunks of this many. */
#define CHUNK 2048

typedef struct carom_near {
    /* The question. Each radius counts as radius * grow + pad. */
    const carom_ball *balls; /* the world's, or stand-ins for them; inside any borders */
    double grow, pad;
    bool ordered;        /* sort each band by a, then b */
    bool incidental;     /* not the step's search for collisions: always use the grid, and report nothing */
    carom_task *prepare; /* if set, runs once on each chunk before it is read */
    void *data;

    /* The answer: keyed(a, b) with a < b, in horizontal bands of the field. A ball is in the pairs of two
     * neighbouring bands at most, so every other band can be worked on at once. */
    uint64_t *pairs;
    size_t count;
    size_t *band_starts; /* band_count + 1 of them */
    size_t band_count;
    bool crowded; /* there were too many pairs to list, and none are */
} carom_near;

static inline size_t chunk_count(const carom_world *world) {
    return (world->count + CHUNK - 1) / CHUNK;
}

static inline size_t chunk_length(const carom_world *world, size_t chunk) {
    size_t left = world->count - chunk * CHUNK;
    return left < CHUNK ? left : CHUNK;
}

/* A million balls do not fit in the cache, so the two of a pair are asked for a little ahead of their use. */
static inline void prefetch_pair(const carom_ball *balls, uint64_t pair) {
#ifdef __GNUC__
    __builtin_prefetch(&balls[key_of(pair)].position);
    __builtin_prefetch(&balls[key_of(pair)].mass);
    __builtin_prefetch(&balls[value_of(pair)].position);
    __builtin_prefetch(&balls[value_of(pair)].mass);
#else
    (void)balls;
    (void)pair;
#endif
}

static inline carom_circle near_circle(const carom_near *near, size_t index) {
    return (carom_circle){near->balls[index].position, near->balls[index].radius * near->grow + near->pad};
}

/* Balls that do not overlap have at most 3 touching pairs each, and a margin adds a few times that. */
static inline size_t pair_limit(const carom_world *world) {
    return 16 * world->count + 4096;
}

#endif
