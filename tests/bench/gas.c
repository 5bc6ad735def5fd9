/* The swarm scene's gas. It runs two seconds first, so that every engine gets it with its speeds spread. */
#include "bench.h"

#include "document/scene_file.h"
#include "model/measurements.h"
#include "platform/pool.h"
#include "scenes/catalog.h"
#include "ui/commands.h"
#include "ui/tabs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SETTLING_STEPS = 120, WARM_STEPS = 3 };

typedef struct Runner {
    const char *name;
    size_t count;
    const Engine *peer; /* NULL for Carom, which uses the next four */
    carom_rule rule;
    int threads;
    bool portable, shuffled;

    Lab *lab;
    void *world; /* the peer's */
    double bytes, energy, times[ROUNDS], nanoseconds;
} Runner;

static void step(Runner *runner, int steps) {
    while (steps-- > 0) {
        if (runner->peer)
            runner->peer->step(runner->world);
        else
            require(scene_step(lab_scene(runner->lab)), "a step failed");
    }
}

/* The order in memory that a gas has after mixing for ever. */
static void shuffle(carom_world *world) {
    uint64_t random = 1;
    for (size_t i = carom_world_ball_count(world); i > 1; i--) {
        size_t other = (size_t)random_below(&random, (int)i);
        carom_ball ball = carom_world_balls(world)[other];
        carom_world_set_ball(world, other, carom_world_balls(world)[i - 1]);
        carom_world_set_ball(world, i - 1, ball);
    }
}

static void prepare(Runner *runner) {
    Lab *lab = runner->lab = lab_new(pool_start(runner->threads > 0 ? runner->threads : 1), 1);
    require(lab != NULL, "out of memory");
    double before = bytes_in_use();
    Scene *scene = scene_new(scene_type_named("swarm"), &lab->host, 1);
    require(scene != NULL, "out of memory");
    field_store(setting_named(scene->type, "count"), scene, (double)runner->count);
    require(lab_put(lab, TAB_OWN, lab_start(lab, scene, NULL)), "the swarm did not start");
    scene = lab_scene(lab);
    for (int i = 0; i < SETTLING_STEPS; i++)
        scene_step(scene);

    carom_world *world = scene_world(scene);
    if (runner->peer) {
        before = bytes_in_use();
        carom_world_options field = carom_world_get_options(world);
        runner->world = runner->peer->create(carom_world_balls(world), runner->count, &field);
    } else {
        scene_set(scene, setting_named(scene->type, "rule"), runner->rule);
        carom_world_options options = carom_world_get_options(world);
        options.use_simd = !runner->portable;
        carom_world_set_options(world, &options);
        if (runner->shuffled)
            shuffle(world);
    }
    runner->energy = carom_world_energy(world);
    step(runner, WARM_STEPS);
    runner->bytes = (bytes_in_use() - before) / (double)runner->count;
}

/* A peer's balls are put back in our world, to be measured in the same way. */
static void report(Runner *runner, const Runner *baseline) {
    carom_world *world = scene_world(lab_scene(runner->lab));
    if (runner->peer) {
        carom_ball *balls = malloc(runner->count * sizeof *balls);
        require(balls != NULL, "out of memory");
        memcpy(balls, carom_world_balls(world), runner->count * sizeof *balls);
        runner->peer->read(runner->world, balls, runner->count);
        for (size_t i = 0; i < runner->count; i++)
            carom_world_set_ball(world, i, balls[i]);
        free(balls);
        runner->peer->destroy(runner->world);
    }
    double error = fabs(carom_world_energy(world) / runner->energy - 1);
    printf("| %s | %s | %.1f | %.2f | %.0f | %.0e | %.2g%% |\n", runner->name,
           number((double)runner->count, 0).text, runner->nanoseconds,
           baseline->nanoseconds / runner->nanoseconds, runner->bytes, error,
           100 * deepest_overlap(&runner->lab->host, world));
    require(error < (runner->peer ? 0.5 : 1e-9),
            "an engine lost its energy, so it is not running the same gas");
}

/* The first runner is the baseline. The rest that are Carom's, with one rule and count, must end alike. */
static void race(const char *baseline, Runner *runners, int count, int steps) {
    for (int i = 0; i < count; i++)
        prepare(&runners[i]);
    for (int round = 0; round < ROUNDS; round++) {
        for (Runner *runner = runners; runner < runners + count; runner++) {
            step(runner, 1); /* the others have just had the cache */
            double start = bench_now();
            step(runner, steps);
            runner->times[round] = (bench_now() - start) / steps / (double)runner->count;
        }
    }
    printf("\n| Engine | Balls | ns a ball a step | Times as fast as %s | Bytes a ball | Energy error | "
           "Deepest overlap |\n|---|---|---|---|---|---|---|\n",
           baseline);
    for (Runner *runner = runners; runner < runners + count; runner++) {
        runner->nanoseconds = 1e9 * median(runner->times);
        for (const Runner *other = runners; other < runner; other++)
            if (!runner->peer && !other->peer && runner->count == other->count &&
                runner->rule == other->rule && runner->shuffled == other->shuffled)
                require(scene_hash(lab_scene(runner->lab)) == scene_hash(lab_scene(other->lab)),
                        "threads or AVX2 changed the result");
        report(runner, runners);
    }
    for (Runner *runner = runners; runner < runners + count; runner++) {
        carom_threads threads = runner->lab->host.threads;
        lab_free(runner->lab);
        pool_stop(threads);
    }
}

void bench_gas(void) {
    Runner large[] = {{"Chipmunk", 100000, &chipmunk_engine},
                      {"`exact`", 100000, NULL, CAROM_RULE_EXACT, 1},
                      {"`exact`, no AVX2", 100000, NULL, CAROM_RULE_EXACT, 1, true},
                      {"`exact`, shuffled", 100000, NULL, CAROM_RULE_EXACT, 1, false, true},
                      {"`impulse`", 100000, NULL, CAROM_RULE_IMPULSE, 1},
                      {"`impulse`, no AVX2", 100000, NULL, CAROM_RULE_IMPULSE, 1, true},
                      {"`impulse`, shuffled", 100000, NULL, CAROM_RULE_IMPULSE, 1, false, true}};
    Runner million[] = {
        {"`exact`", 1000000, NULL, CAROM_RULE_EXACT, 1},
        {"`impulse`", 1000000, NULL, CAROM_RULE_IMPULSE, 1},
        {"`impulse`, two threads", 1000000, NULL, CAROM_RULE_IMPULSE, 2},
        {"`impulse`, two threads, shuffled", 1000000, NULL, CAROM_RULE_IMPULSE, 2, false, true}};
    Runner small[] = {{"Chipmunk", 10000, &chipmunk_engine},
                      {"Box2D", 10000, &box2d_engine},
                      {"`exact`", 10000, NULL, CAROM_RULE_EXACT, 1},
                      {"`impulse`", 10000, NULL, CAROM_RULE_IMPULSE, 1}};
    race("Chipmunk", large, COUNT_OF(large), 10);
    race("`exact`", million, COUNT_OF(million), 20);
    race("Chipmunk", small, COUNT_OF(small), 40);
}
