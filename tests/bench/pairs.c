/* All pairs among a million circles in random order, from scratch, against CGAL at its best cutoff. */
#include "bench.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 1000000, CLUSTERS = 100 };
enum { UNIFORM, CLUSTERED, MIXED, ONE_HUGE, KINDS };

/* The circles cover 30% of a square, or of each of 100 squares scattered over a world 300 times as wide. */
static void scatter(carom_circle *circles, int kind) {
    uint64_t random = 1;
    double area = 0;
    for (size_t i = 0; i < COUNT; i++) {
        circles[i].radius = kind == MIXED ? pow(100, random_between(&random, 0, 1)) : 1;
        area += acos(-1) * circles[i].radius * circles[i].radius / 0.3;
    }
    double side = sqrt(area / (kind == CLUSTERED ? CLUSTERS : 1));
    for (size_t i = 0; i < COUNT; i++) {
        uint64_t cluster = (uint64_t)random_below(&random, CLUSTERS);
        double spread = kind == CLUSTERED ? 300 * side : 0;
        circles[i].center.x = random_between(&cluster, 0, spread) + random_between(&random, 0, side);
        circles[i].center.y = random_between(&cluster, 0, spread) + random_between(&random, 0, side);
    }
    if (kind == ONE_HUGE)
        circles[COUNT / 2] = (carom_circle){{side / 2, side / 2}, side / 4};
}

static void compare(const char *name, const carom_circle *circles) {
    static const int cutoffs[] = {300, 1000, 3000};
    size_t peer_count = 0;
    uint64_t peer_sum = 0;
    int best = 0;
    double best_time = INFINITY;
    for (int i = 0; i < 3; i++) {
        double time = cgal_pairs(circles, COUNT, cutoffs[i], &peer_count, &peer_sum);
        best = time < best_time ? cutoffs[i] : best;
        best_time = fmin(time, best_time);
    }

    carom_finder_options options = carom_finder_defaults();
    carom_finder *finder = NULL;
    const carom_pairs *found = NULL;
    double before = bytes_in_use();
    require(carom_finder_create(&options, &finder) == CAROM_OK, "out of memory");
    double ours[ROUNDS];
    double theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_now();
        require(carom_find_circle_pairs(finder, circles, COUNT, &found) == CAROM_OK, "the search failed");
        ours[round] = bench_now() - start;
        theirs[round] = cgal_pairs(circles, COUNT, best, &peer_count, &peer_sum);
    }
    uint64_t sum = 0;
    for (size_t i = 0; i < found->count; i++)
        sum += pair_checksum((uint64_t)found->pairs[i].a, (uint64_t)found->pairs[i].b);
    require(found->count == peer_count && sum == peer_sum, "CGAL found other pairs");
    printf("| %s | %zu | %.0f | %.0f (%d) | %.1f | %.0f |\n", name, found->count, 1e3 * median(ours),
           1e3 * median(theirs), best, median(theirs) / median(ours), (bytes_in_use() - before) / COUNT);
    carom_finder_destroy(finder);
}

void bench_pairs(void) {
    static const char *const names[KINDS] = {"uniform", "clustered", "radii 1 to 100", "one huge among tiny"};
    carom_circle *circles = malloc(COUNT * sizeof *circles);
    require(circles != NULL, "out of memory");
    printf("\n| Circles | Pairs | Carom, ms | CGAL, ms (cutoff) | Times faster | Bytes a circle "
           "|\n|---|---|---|---|---|---|\n");
    for (int kind = 0; kind < KINDS; kind++) {
        scatter(circles, kind);
        compare(names[kind], circles);
    }
    free(circles);
}
