/* From a save to its verdict, while frames are painted at 60 a second as the window paints them. */
#include "bench.h"

#include "exercises/report.h"
#include "ui/commands.h"
#include "ui/trying.h"
#include "ui/view.h"

#include <SDL_timer.h>
#include <string.h>

/* A small game in each language but C. Its @ is a plus in the right one, and a minus in the wrong. */
static const struct {
    const char *language, *path, *source;
} games[] = {{"C++", "carom-bench-trial.cpp",
              "#include <cmath>\n"
              "#include <iostream>\n"
              "#include <vector>\n"
              "struct Ball { float x, y, radius; };\n"
              "bool collide(const Ball &a, const Ball &b) {\n"
              "    return std::hypot(a.x - b.x, a.y - b.y) < a.radius @ b.radius;\n"
              "}\n"
              "int main() {\n"
              "    std::vector<Ball> balls(10);\n"
              "    for (const Ball &ball : balls)\n"
              "        std::cout << collide(ball, balls[0]) << std::endl;\n"
              "}\n"},
             {"JavaScript", "carom-bench-trial.js",
              "const canvas = document.querySelector('canvas'), context = canvas.getContext('2d');\n"
              "const balls = [{x: 10, y: 10, radius: 5}, {x: 50, y: 20, radius: 8}];\n"
              "function collide(a, b) {\n"
              "    return Math.hypot(a.x - b.x, a.y - b.y) < a.radius @ b.radius;\n"
              "}\n"
              "function frame() {\n"
              "    context.fillStyle = collide(balls[0], balls[1]) ? 'red' : 'blue';\n"
              "    requestAnimationFrame(frame);\n"
              "}\n"
              "frame();\n"},
             {"Python", "carom-bench-trial.py",
              "import math\n"
              "import pygame\n"
              "screen = pygame.display.set_mode((800, 600))\n"
              "balls = []\n"
              "def collide(a, b):\n"
              "    return math.hypot(a.x - b.x, a.y - b.y) < a.radius @ b.radius\n"
              "while True:\n"
              "    screen.fill('red' if collide(*balls) else 'blue')\n"
              "    pygame.display.flip()\n"}};

/* With no game, the listing or else the starter, which is wrong. */
static void save(const char *path, const Exercise *exercise, const char *game, bool right) {
    FILE *file = fopen(path, "wb");
    require(file != NULL, "the learner's file cannot be written");
    if (game) {
        for (const char *at = game; *at; at++)
            fputc(*at != '@' ? *at : right ? '+' : '-', file);
    } else if (right) {
        for (int i = 0; i < exercise->listing->line_count; i++)
            fprintf(file, "%s\n", exercise->listing->lines[i]);
    } else {
        write_starter(exercise, toolchain_named("c"), file);
    }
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

static void print_row(Lab *lab, const char *language, const char *path, const Exercise *exercise,
                      const char *game, Frames *busy, Frames *idle) {
    const TryOptions wanted = {exercise, .toolchain = toolchain_named(strrchr(path, '.') + 1)};
    double times[2][ROUNDS];
    save(path, exercise, game, true);
    require(lab_try(lab, path, wanted), lab->notice.words.text);
    await(lab, OUTCOME_RIGHT, &(Frames){0, 0});
    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
        save(path, exercise, game, turn % 2);
        times[turn % 2][turn / 2] = await(lab, turn % 2 ? OUTCOME_RIGHT : OUTCOME_WRONG, busy);
        for (double due = bench_now(); idle->count < busy->count;)
            run_frame(lab, &due, idle);
    }
    printf("| %s | %s | %.2f | %.2f |\n", language, exercise->listing->name, median(times[1]),
           median(times[0]));
    remove(path);
}

void bench_trying(void) {
    Lab *lab = lab_new((carom_threads){0}, 1);
    Frames busy = {0, 0};
    Frames idle = {0, 0};
    require(lab != NULL, "out of memory");
    printf("\n| Language | Exercise | To a verdict of right, s | Of wrong, s |\n|---|---|---|---|\n");
    for (int i = 0; i < EXERCISE_COUNT; i++)
        print_row(lab, "C", "carom-bench-trial.c", exercises[i], NULL, &busy, &idle);
    for (int i = 0; i < COUNT_OF(games); i++)
        print_row(lab, games[i].language, games[i].path, exercise_named("circles"), games[i].source, &busy,
                  &idle);
    printf("\nOf %d frames meanwhile, %d were late. Of as many with nothing to judge, %d were.\n", busy.count,
           busy.late, idle.late);
    lab_free(lab);
}
