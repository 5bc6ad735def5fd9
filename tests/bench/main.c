#include "bench.h"

#include "ui/view.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

View *bench_view(void) {
    static View *view;
    view = view ? view : view_new();
    require(view != NULL, "out of memory");
    return view;
}

double bench_now(void) {
    return lab_now();
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double times[ROUNDS]) {
    qsort(times, ROUNDS, sizeof *times, compare_times);
    return times[ROUNDS / 2];
}

double bytes_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"shapes", bench_shapes}, {"space", bench_space}, {"gas", bench_gas},
                 {"piles", bench_piles},   {"pairs", bench_pairs}, {"frames", bench_frames},
                 {"trying", bench_trying}, {"soak", bench_soak}};
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    bool ran = false;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (argc < 2 ? parts[i].run != bench_soak : strcmp(argv[1], parts[i].name) == 0) {
            parts[i].run();
            ran = true;
        }
    }
    require(ran, "the parts are shapes, space, gas, piles, pairs, frames, trying and soak");
    return EXIT_SUCCESS;
}
