/* Our own part of a frame at 1280 x 720: a step, its copy for the timeline, and the painting. */
#include "bench.h"

#include "document/assets.h"
#include "ui/commands.h"
#include "ui/tabs.h"
#include "ui/view.h"

#include "scenes/catalog.h"
#include "scenes/drag/parts.h"

#include <stdio.h>

enum { FRAMES = 30 };

static void measure(Lab *lab, const char *name, const Key *keys) {
    for (; *keys; keys++)
        lab_key(lab, *keys);
    double steps[ROUNDS] = {0};
    double paints[ROUNDS] = {0};
    for (int frame = 0; frame < ROUNDS * FRAMES; frame++) {
        lab_point(lab,
                  (PointerEvent){POINTER_MOVE, {50 + frame / 2.0, lab->press.down ? lab->press.at.y : 70}});
        double start = bench_now();
        require(lab_step(lab), "a step failed");
        double stepped = bench_now();
        require(paint_lab(bench_view(), lab, 1280, 720, 0.5), "out of memory");
        steps[frame / FRAMES] += (stepped - start) / FRAMES;
        paints[frame / FRAMES] += (bench_now() - stepped) / FRAMES;
    }
    printf("| %s | %.2f | %.2f |\n", name, 1e3 * median(steps), 1e3 * median(paints));
}

static void fill_table(Lab *lab) {
    Scene *scene = scene_new(scene_type_named("drag"), &lab->host, 1);
    require(scene != NULL, "out of memory");
    field_store(setting_named(scene->type, "mode"), scene, MODE_PUSH);
    for (int i = 0; i < 2000; i++) {
        Body body = {BODY_POLYGON, POINTS({0, 0}, {8, 0}, {8, 3}, {3, 3}, {3, 8}, {0, 8}),
                     .color = palette_color((uint64_t)i)};
        int row = i / 50;
        body_move(&body, carom_xy(12 * (i % 50), 11 * row));
        require(bodies_append(bodies_of(scene), body) == CAROM_OK, "out of memory");
    }
    require(lab_put(lab, TAB_OWN, lab_start(lab, scene, NULL)), "the scene did not start");
    lab_point(lab, (PointerEvent){POINTER_DOWN, {49, 221}});
}

/* For 15 seconds, or 65 for the Galton board to fill. */
static void leave_alone(Lab *lab, const Asset *example) {
    lab_visit(lab, TAB_EXAMPLES + (int)(example - example_assets));
    int frames = example == example_named("galton") ? 3900 : 900;
    int late = 0;
    double total = 0;
    double worst = 0;
    for (int frame = 0; frame < frames; frame++) {
        double start = bench_now();
        require(lab_step(lab) && paint_lab(bench_view(), lab, 1280, 720, 0.5), "a frame failed");
        double taken = bench_now() - start;
        total += taken;
        worst = fmax(worst, taken);
        late += taken > 1.0 / 60;
    }
    printf("| %s | %.1f | %.1f | %d |\n", example->name, 1e3 * total / frames, 1e3 * worst, late);
}

void bench_frames(void) {
    Lab *lab = lab_new((carom_threads){0}, 1);
    require(lab && lab_put(lab, 0, lab_tab(lab, 0)), "out of memory");
    printf("\n| Scene | Step, ms | Painting, ms |\n|---|---|---|\n");
    for (int i = 0; scene_types[i]; i++)
        measure(lab, scene_types[i]->name, (Key[]){'1' + i, KEY_NONE});
    measure(lab, "swarm of 100,000", (Key[]){'8', KEY_UP, KEY_UP, KEY_UP, KEY_NONE});
    measure(lab, "swarm of 1,000,000", (Key[]){KEY_UP, KEY_UP, KEY_UP, KEY_NONE});
    lab_key(lab, 'u');
    lab_point(lab, (PointerEvent){POINTER_DOWN, {50, 290}});
    measure(lab, "ball pit of 5,000, stirred", (Key[]){KEY_NONE});
    fill_table(lab);
    measure(lab, "drag, pushing through 2,000 concave shapes", (Key[]){KEY_NONE});
    measure(lab, "bounce, compared, with plots", (Key[]){'5', 'c', 'p', KEY_NONE});
    lab_visit(lab, TAB_EXAMPLES + (int)(example_named("galton") - example_assets));
    for (int step = 0; step < 2800; step++)
        require(lab_step(lab), "a step failed");
    measure(lab, "galton, with its last balls falling", (Key[]){'p', KEY_NONE});
    lab_key(lab, 'p');
    printf("\n| Example | Mean frame, ms | Worst, ms | Frames over 16.7 ms |\n|---|---|---|---|\n");
    for (const Asset *example = example_assets; example->name; example++)
        leave_alone(lab, example);
    lab_free(lab);
}
