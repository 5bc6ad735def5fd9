/* A million random pairs, half of them touching, against Box2D. Both sides get each batch ready in their
 * own form before the clock starts, so neither is timed on making shapes or waiting for memory. */
#include "bench.h"

#include "base/random.h"

#include <stdio.h>

enum { PAIRS = 1000000, BATCHES = PAIRS / BATCH };

static Placed random_placed(uint64_t *random, int count) {
    Placed placed = {count, .radius = random_between(random, 0.5, 1.5),
                     .degrees = random_between(random, 0, 360)};
    double squash = random_between(random, 0.5, 1);
    for (int i = 0; i < count; i++) {
        carom_vector corner = carom_scale(carom_direction(360.0 * (i + 0.5) / count), placed.radius);
        placed.corners[i] = carom_xy(corner.x, corner.y * squash);
    }
    placed.position.x = random_between(random, -2, 2);
    placed.position.y = random_between(random, -2, 2);
    return placed;
}

static carom_shape shape_of(const Placed *placed) {
    carom_shape shape;
    if (placed->count == 0)
        carom_shape_circle(&shape, carom_xy(0, 0), placed->radius);
    else
        carom_shape_polygon(&shape, placed->corners, (size_t)placed->count);
    carom_shape_turn(&shape, carom_xy(0, 0), placed->degrees);
    carom_shape_move(&shape, placed->position);
    return shape;
}

typedef struct Batch {
    Placed placed_a[BATCH], placed_b[BATCH];
    carom_shape a[BATCH], b[BATCH];
    carom_vector moves[BATCH];
} Batch;

/* A coin decides whether each pair is to touch, or for a sweep to hit; pairs are drawn until one does. */
static void fill(Batch *batch, uint64_t *random, const int corners[2], bool sweeps) {
    for (int i = 0; i < BATCH; i++) {
        bool wanted = random_below(random, 2);
        for (bool done = false; !done;) {
            batch->placed_a[i] = random_placed(random, corners[0]);
            batch->placed_b[i] = random_placed(random, corners[1]);
            batch->moves[i] = carom_scale(carom_direction(random_between(random, 0, 360)), 8);
            if (sweeps)
                batch->placed_a[i].position =
                    carom_add_scaled(batch->placed_a[i].position, batch->moves[i], -0.6);
            batch->a[i] = shape_of(&batch->placed_a[i]);
            batch->b[i] = shape_of(&batch->placed_b[i]);
            bool overlap = carom_shapes_overlap(&batch->a[i], &batch->b[i]);
            done = sweeps ? !overlap && carom_shapes_sweep(&batch->a[i], &batch->b[i], batch->moves[i],
                                                           &(carom_hit){0}) == wanted
                          : overlap == wanted;
        }
    }
}

/* Box2D gives polygons a skin of 0.01 and stops a cast short, so near misses may differ. */
static void compare(const char *name, int corners_a, int corners_b, bool sweeps) {
    static Batch batch;
    static carom_contact contacts[BATCH];
    static carom_hit hits[BATCH];
    double ours[ROUNDS] = {0};
    double theirs[ROUNDS] = {0};
    double agreed = 0;
    uint64_t random = 1;
    for (int n = 0; n < BATCHES; n++) { /* each batch runs once, so that no branch predictor learns it */
        bool met[BATCH];
        bool peer_met[BATCH];
        double peer_times[BATCH];
        fill(&batch, &random, (int[]){corners_a, corners_b}, sweeps);
        double start = bench_now();
        for (int i = 0; i < BATCH; i++)
            met[i] = sweeps ? carom_shapes_sweep(&batch.a[i], &batch.b[i], batch.moves[i], &hits[i])
                            : carom_shapes_contact(&batch.a[i], &batch.b[i], &contacts[i]);
        ours[n % ROUNDS] += bench_now() - start;
        theirs[n % ROUNDS] += sweeps ? box2d_sweeps(batch.placed_a, batch.placed_b, batch.moves, peer_times)
                                     : box2d_contacts(batch.placed_a, batch.placed_b, peer_met);
        for (int i = 0; i < BATCH; i++)
            agreed +=
                sweeps ? fabs((met[i] ? hits[i].time : 1) - peer_times[i]) < 0.02 : met[i] == peer_met[i];
    }
    double own = median(ours) * ROUNDS / PAIRS;
    double peer = median(theirs) * ROUNDS / PAIRS;
    printf("| %s | %.1f | %.1f | %.2f | %.1f%% |\n", name, 1e9 * own, 1e9 * peer, peer / own,
           100 * agreed / PAIRS);
    require(agreed > 0.97 * PAIRS, "Box2D disagrees about too many pairs");
}

void bench_shapes(void) {
    for (int sweeps = 0; sweeps < 2; sweeps++) {
        printf("\n| %s | Carom, ns | Box2D, ns | Times faster | Same answer |\n|---|---|---|---|---|\n",
               sweeps ? "Sweep" : "Contact");
        compare("circles", 0, 0, sweeps);
        compare("box and circle", 4, 0, sweeps);
        compare("turned boxes", 4, 4, sweeps);
        compare("octagons", 8, 8, sweeps);
    }
}
