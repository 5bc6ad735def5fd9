/* Balls dropped into a box, a horde, and a gas among pegs. */
#include "bench.h"

#include "model/measurements.h"
#include "ui/commands.h"

#include <string.h>

enum { PILE_STEPS = 600, TURN = 50, SEEDS = 8 };

typedef struct Piler {
    const char *name;
    const Engine *peer;
    carom_rule rule;
    double slop; /* 0 for the default */
    carom_world *world;
    void *own;      /* the peer's */
    double slowest; /* step of this seed's */

    double seconds, worst_steps; /* summed over the seeds */
    double overlap, speed;       /* the greatest at the end of any seed */
} Piler;

/* A loose square grid. The balls are at rest. */
static carom_world *make_grid(carom_world_options options, size_t count, double pitch, double smallest,
                              double largest, uint64_t random) {
    size_t across = (size_t)ceil(sqrt((double)count));
    carom_world *world = NULL;
    options.width = options.height = pitch * (double)across;
    require(carom_world_create(&options, &world) == CAROM_OK, "out of memory");
    for (size_t i = 0; i < count; i++) {
        size_t row = i / across;
        carom_ball ball = {{pitch * ((double)(i % across) + 0.5), pitch * ((double)row + 0.5)}, {0, 0}, 0, 1};
        ball.radius = random_between(&random, smallest, largest);
        ball.position.x += random_between(&random, -1, 1) * (pitch / 2 - largest);
        if (options.gravity.y == 0)
            ball.velocity = carom_scale(carom_direction(random_between(&random, 0, 360)), 20);
        require(carom_world_add_balls(world, &ball, 1) == CAROM_OK, "out of memory");
    }
    return world;
}

/* A peer's balls are put back in our world, to be measured in the same way. */
static void finish_seed(Piler *p, carom_ball *balls, size_t count, Host *host) {
    memcpy(balls, carom_world_balls(p->world), count * sizeof *balls);
    if (p->peer) {
        p->peer->read(p->own, balls, count);
        p->peer->destroy(p->own);
    }
    for (size_t i = 0; i < count; i++) {
        carom_world_set_ball(p->world, i, balls[i]);
        p->speed = fmax(p->speed, carom_length(balls[i].velocity));
    }
    p->overlap = fmax(p->overlap, deepest_overlap(host, p->world));
    p->worst_steps += p->slowest;
    p->slowest = 0;
    carom_world_destroy(p->world);
}

/* Every ball walks at the middle of the field. */
static void steer(const Piler *p, carom_ball *balls, size_t count) {
    double middle = carom_world_get_options(p->world).width / 2;
    if (p->peer)
        p->peer->read(p->own, balls, count);
    else
        memcpy(balls, carom_world_balls(p->world), count * sizeof *balls);
    for (size_t i = 0; i < count; i++) {
        carom_vector way = carom_subtract(carom_xy(middle, middle), balls[i].position);
        balls[i].velocity = carom_scale(way, 60 / fmax(carom_length(way), 1));
        carom_world_set_ball(p->world, i, balls[i]);
    }
    if (p->peer)
        chipmunk_steer(p->own, balls, count);
}

/* With no gravity, the balls are steered. */
static void race_seed(Piler *pilers, int entrants, size_t count, double gravity, uint64_t seed, Host *host) {
    carom_ball *balls = malloc(count * sizeof *balls);
    require(balls != NULL, "out of memory");
    for (Piler *p = pilers; p < pilers + entrants; p++) {
        carom_world_options options = carom_world_defaults();
        options.rule = p->rule;
        options.slop = p->slop;
        options.gravity.y = gravity;
        options.restitution = gravity > 0 ? 0.3 : 0;
        p->world = gravity > 0 ? make_grid(options, count, 13, 4, 6, seed)
                               : make_grid(options, count, 24, 8, 8, seed);
        options = carom_world_get_options(p->world);
        p->own = p->peer ? p->peer->create(carom_world_balls(p->world), count, &options) : NULL;
    }
    for (int step = 0; step < PILE_STEPS * entrants; step++) {
        Piler *p = &pilers[step / TURN % entrants];
        if (gravity == 0)
            steer(p, balls, count);
        double start = bench_now();
        if (p->peer)
            p->peer->step(p->own);
        else
            require(carom_world_step(p->world, 1.0 / 60) == CAROM_OK, "a step failed");
        double taken = bench_now() - start;
        p->seconds += taken;
        p->slowest = fmax(p->slowest, taken);
    }
    for (Piler *p = pilers; p < pilers + entrants; p++)
        finish_seed(p, balls, count, host);
    free(balls);
}

/* The first two are the peers. */
static void race(Piler *pilers, int entrants, size_t count, double gravity, Host *host) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        race_seed(pilers, entrants, count, gravity, seed, host);
    for (const Piler *p = pilers; p < pilers + entrants; p++)
        printf("| %s | %s | %.3f | %.2f | %.2f | %.2f | %.2f%% | %.1f |\n", p->name,
               number((double)count, 0).text, 1e3 * p->seconds / PILE_STEPS / SEEDS,
               fmin(pilers[0].seconds, pilers[1].seconds) / p->seconds, 1e3 * p->worst_steps / SEEDS,
               fmin(pilers[0].worst_steps, pilers[1].worst_steps) / p->worst_steps, 100 * p->overlap,
               p->speed);
}

static void race_piles(size_t count, Host *host) {
    Piler pilers[] = {
        {"Chipmunk, hash", &chipmunk_engine}, {"Chipmunk, tree", &chipmunk_tree_engine}, {"Carom"}};
    race(pilers, COUNT_OF(pilers), count, 300, host);
}

static void race_hordes(Host *host) {
    Piler pilers[] = {{"A horde: Chipmunk, hash", &chipmunk_engine},
                      {"A horde: Chipmunk, tree", &chipmunk_tree_engine},
                      {"A horde: `exact`", NULL, CAROM_RULE_EXACT},
                      {"A horde: `exact`, slop 0.1", NULL, CAROM_RULE_EXACT, 0.1},
                      {"A horde: `impulse`", NULL, CAROM_RULE_IMPULSE}};
    race(pilers, COUNT_OF(pilers), 2000, 0, host);
}

static void race_pegs(carom_rule rule, const char *name) {
    carom_world_options options = carom_world_defaults();
    options.rule = rule;
    carom_world *worlds[] = {make_grid(options, 100000, 3.24, 1, 1, 1),
                             make_grid(options, 100000, 3.24, 1, 1, 1)};
    carom_space *pegs = NULL;
    require(carom_space_create(NULL, &pegs) == CAROM_OK, "out of memory");
    for (int i = 0; i < 1000; i++) {
        carom_shape peg;
        int row = i / 32;
        carom_shape_circle(&peg, carom_xy(16 + 32 * (i % 32), 16 + 32 * row), 2);
        carom_space_add(pegs, NULL, &peg, 1, NULL);
    }
    double times[2][ROUNDS];
    for (int turn = -4; turn < 2 * ROUNDS; turn++) { /* the first turns spread the speeds */
        double start = bench_now();
        for (int step = 0; step < 20; step++)
            carom_world_step_among(worlds[turn & 1], turn & 1 ? pegs : NULL, (carom_filter){1, 0}, 1.0 / 60);
        times[turn & 1][turn < 0 ? 0 : turn / 2] = bench_now() - start;
    }
    printf("Under `%s`, a gas of 100,000 among 1,000 pegs costs %.2f times the gas alone.\n", name,
           median(times[1]) / median(times[0]));
    carom_space_destroy(pegs);
    carom_world_destroy(worlds[0]);
    carom_world_destroy(worlds[1]);
}

void bench_piles(void) {
    Lab *lab = lab_new((carom_threads){0}, 1);
    require(lab != NULL, "out of memory");
    race_pegs(CAROM_RULE_IMPULSE, "impulse");
    race_pegs(CAROM_RULE_EXACT, "exact");
    printf("\n| Engine | Balls | Mean step, ms | Times as fast as the faster peer | Worst step, ms | Times "
           "as fast | "
           "Deepest overlap | Top speed |\n|---|---|---|---|---|---|---|---|\n");
    const size_t counts[] = {100, 300, 1000, 10000};
    for (int i = 0; i < COUNT_OF(counts); i++)
        race_piles(counts[i], &lab->host);
    race_hordes(&lab->host);
    lab_free(lab);
}
