/* Every scene for an hour of simulated time, with its timeline and trails, painted every five seconds. */
#include "bench.h"

#include "scenes/catalog.h"
#include "ui/commands.h"
#include "ui/tabs.h"
#include "ui/view.h"

#include <stdio.h>

enum { MINUTE = 3600 };

void bench_soak(void) {
    printf("\n| Scene | MiB after 10 minutes | after 30 | after 60 |\n|---|---|---|---|\n");
    for (int i = 0; scene_types[i]; i++) {
        double before = bytes_in_use();
        Lab *lab = lab_new((carom_threads){0}, 1);
        require(lab && lab_put(lab, i, lab_tab(lab, i)), "out of memory");
        if (setting_named(scene_types[i], "hands_off"))
            lab_key(lab, 'a');
        lab_key(lab, 't');
        printf("| %s |", scene_types[i]->name);
        for (int step = 1; step <= 60 * MINUTE; step++) {
            require(lab_step(lab) && (step % 300 != 0 || paint_lab(bench_view(), lab, 1280, 720, 1)),
                    "a step failed");
            if (step == 10 * MINUTE || step % (30 * MINUTE) == 0)
                printf(" %.1f |", (bytes_in_use() - before) / (1 << 20));
        }
        printf("\n");
        lab_free(lab);
    }
}
