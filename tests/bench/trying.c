/* From a save to its verdict, while frames are painted at 60 a second as the window paints them. */
#include "bench.h"

#include "exercises/report.h"
#include "ui/commands.h"
#include "ui/paint.h"
#include "ui/trying.h"

#include <SDL_timer.h>

/* The listing, or else the starter, which is wrong. */
static void save(const char *path, const Exercise *exercise, bool right) {
    FILE *file = fopen(path, "wb");
    require(file != NULL, "the learner's file cannot be written");
    for (int i = 0; right && i < exercise->listing->line_count; i++)
        fprintf(file, "%s\n", exercise->listing->lines[i]);
    if (!right)
        write_starter(exercise, file);
    fclose(file);
}

typedef struct Frames {
    int count, late;
} Frames;

/* A frame is late if it is not done when the next is due. Any wait for a processor counts too. */
static void run_frame(Lab *lab, double *due, Frames *frames) {
    try_tick(lab, bench_now());
    if (bench_now() >= *due) {
        require(lab_step(lab) && paint_lab(bench_view(), lab, 1280, 720, 1), "out of memory");
        *due += STEP_SECONDS;
        frames->count++;
        frames->late += bench_now() > *due;
    }
    SDL_Delay((Uint32)ceil(1000 * fmax(fmin(*due, try_due(lab)) - bench_now(), 0)));
}

/* Goes on until the map or film is there too. Returns how long the verdict took. */
static double await(Lab *lab, Outcome awaited, Frames *frames) {
    const Trial *trial = lab->trying.trial;
    double begun = bench_now();
    double taken = INFINITY;
    for (double due = begun; isinf(taken) || !trial->probe.mapped;) {
        require(bench_now() < begun + 30, "no verdict came");
        run_frame(lab, &due, frames);
        if (!trial->judging && trial->verdict.outcome == awaited)
            taken = fmin(taken, bench_now() - begun);
    }
    return taken;
}

void bench_trying(void) {
    const char *path = "carom-bench-trial.c";
    Lab *lab = lab_new((carom_threads){0}, 1);
    Frames busy = {0, 0};
    Frames idle = {0, 0};
    require(lab != NULL, "out of memory");
    printf("\n| Exercise | To a verdict of right, s | Of wrong, s |\n|---|---|---|\n");
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        double times[2][ROUNDS];
        save(path, exercises[i], true);
        require(lab_try(lab, path, NULL), lab->notice.words.text);
        await(lab, OUTCOME_RIGHT, &(Frames){0, 0});
        for (int turn = 0; turn < 2 * ROUNDS; turn++) {
            save(path, exercises[i], turn % 2);
            times[turn % 2][turn / 2] = await(lab, turn % 2 ? OUTCOME_RIGHT : OUTCOME_WRONG, &busy);
            for (double due = bench_now(); idle.count < busy.count;)
                run_frame(lab, &due, &idle);
        }
        printf("| %s | %.2f | %.2f |\n", exercises[i]->listing->name, median(times[1]), median(times[0]));
    }
    printf("\nOf %d frames meanwhile, %d were late. Of as many with nothing to judge, %d were.\n", busy.count,
           busy.late, idle.late);
    remove(path);
    lab_free(lab);
}
