/* Each figure is a ratio to a peer in the same run: the two take turns, and the median round counts. */
#ifndef BENCH_H
#define BENCH_H

#include <carom/carom.h>

#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { ROUNDS = 7 };

double bench_now(void);

/* The one that every part paints in. */
struct View *bench_view(void);

/* Sorts the times. */
double median(double times[ROUNDS]);

/* Bytes that the program has from malloc. */
double bytes_in_use(void);

/* Ends the run if the two sides did not get the same answer. */
static inline void require(bool agreed, const char *what) {
    if (!agreed) {
        fprintf(stderr, "bench: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

void bench_shapes(void);
void bench_space(void);
void bench_gas(void);
void bench_piles(void);
void bench_pairs(void);
void bench_frames(void);
void bench_trying(void);
void bench_soak(void);

/* A peer engine holding the same balls, with no friction or spin. */
typedef struct Engine {
    const char *name;
    void *(*create)(const carom_ball *balls, size_t count, const carom_world_options *field);
    void (*step)(void *world);
    void (*read)(void *world, carom_ball *balls, size_t count);
    void (*destroy)(void *world);
} Engine;

extern const Engine chipmunk_engine, chipmunk_tree_engine, box2d_engine;

/* Gives a Chipmunk world's balls these velocities. */
void chipmunk_steer(void *world, const carom_ball *balls, size_t count);

/* Two shapes in Box2D's terms: a body of local corners, or none for a circle, and where it is. */
typedef struct Placed {
    int count;
    carom_vector corners[8];
    double radius;
    carom_vector position;
    double degrees;
} Placed;

enum { BATCH = 500 };

/* Both convert the batch first, and return the seconds that the queries alone took. */
double box2d_contacts(const Placed *a, const Placed *b, bool *touching);
double box2d_sweeps(const Placed *a, const Placed *b, const carom_vector *moves, double *times);

/* The capsule that slides is upright, and three radii tall. The peers have no slide, so theirs moves and is
 * then pushed out of its deepest overlap, up to so many times. That is quicker than casting, and enough for a
 * short move. */
#define CAPSULE_RADIUS 0.3
enum { PUSHES_OUT = 3 };

/* A collection of shapes that can be asked questions. Those that do not move are upright squares. */
typedef struct Index {
    const char *name;
    void *(*create)(const Placed *shapes, size_t count, bool moving);
    double (*ray)(void *index, carom_vector origin, carom_vector move); /* the time of the hit, or 1 */
    size_t (*area)(void *index, carom_box box);
    double (*sweep)(void *index, carom_box box, carom_vector move);           /* the time of the hit, or 1 */
    carom_vector (*slide)(void *index, carom_vector sole, carom_vector move); /* how far a capsule gets */
    size_t (*touches)(void *index, const Placed *shapes, size_t count);       /* after placing them all */
    void (*destroy)(void *index);
} Index;

extern const Index box2d_tree, chipmunk_tree, chipmunk_hash;

/* Returns the seconds, from the array of circles to the list of pairs. */
double cgal_pairs(const carom_circle *circles, size_t count, int cutoff, size_t *found, uint64_t *checksum);

static inline uint64_t pair_checksum(uint64_t a, uint64_t b) {
    return (a * b + a + b) * 0x9E3779B97F4A7C15U >> 7;
}

#ifdef __cplusplus
}
#endif

#endif
