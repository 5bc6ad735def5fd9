/* Balls dropped into a box, a horde, and a gas among pegs. */
#include "bench.h"

#include "model/measurements.h"
#include "ui/commands.h"

#include <string.h>

enum { PILE_STEPS = 600, TURN = 50, PILERS = 4 };

typedef struct Piler {
    const char *name;
    const Engine *peer;
    carom_rule rule;
    double slop; /* 0 for the default */
    carom_world *world;
    void *own; /* the peer's */
    double seconds, this_turn, slowest_turn;
} Piler;

/* A loose square grid. The balls are at rest. */
static carom_world *make_grid(carom_world_options options, size_t count, double pitch, double smallest,
                              double largest) {
    size_t across = (size_t)ceil(sqrt((double)count));
    uint64_t random = 1;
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

static void report_pile(Piler *p, carom_ball *balls, size_t count, const Piler peers[2], Host *host) {
    memcpy(balls, carom_world_balls(p->world), count * sizeof *balls);
    double fastest = 0;
    if (p->peer) {
        p->peer->read(p->own, balls, count);
        p->peer->destroy(p->own);
    }
    for (size_t i = 0; i < count; i++) {
        if (p->peer)
            carom_world_set_ball(p->world, i, balls[i]);
        fastest = fmax(fastest, carom_length(balls[i].velocity));
    }
    printf("| %s | %s | %.0f | %.2f | %.2f | %.2f%% | %.1f |\n", p->name, number((double)count, 0).text,
           1e9 * p->seconds / PILE_STEPS / (double)count,
           fmin(peers[0].seconds, peers[1].seconds) / p->seconds,
           fmin(peers[0].slowest_turn, peers[1].slowest_turn) / p->slowest_turn,
           100 * deepest_overlap(host, p->world), fastest);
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

/* The first two are the peers. With no gravity, the balls are steered. */
static void race(Piler pilers[PILERS], size_t count, double gravity, Host *host) {
    carom_ball *balls = malloc(count * sizeof *balls);
    require(balls != NULL, "out of memory");
    for (Piler *p = pilers; p < pilers + PILERS; p++) {
        carom_world_options options = carom_world_defaults();
        options.rule = p->rule;
        options.slop = p->slop;
        options.gravity.y = gravity;
        options.restitution = gravity > 0 ? 0.3 : 0;
        p->world = gravity > 0 ? make_grid(options, count, 13, 4, 6) : make_grid(options, count, 24, 8, 8);
        options = carom_world_get_options(p->world);
        p->own = p->peer ? p->peer->create(carom_world_balls(p->world), count, &options) : NULL;
    }
    for (int step = 0; step < PILE_STEPS * PILERS; step++) {
        Piler *p = &pilers[step / TURN % PILERS];
        if (gravity == 0)
            steer(p, balls, count);
        double start = bench_now();
        if (p->peer)
            p->peer->step(p->own);
        else
            require(carom_world_step(p->world, 1.0 / 60) == CAROM_OK, "a step failed");
        double taken = bench_now() - start;
        p->seconds += taken;
        p->this_turn = taken + (step % TURN > 0 ? p->this_turn : 0);
        p->slowest_turn = fmax(p->slowest_turn, p->this_turn);
    }
    for (Piler *p = pilers; p < pilers + PILERS; p++) {
        report_pile(p, balls, count, pilers, host);
        carom_world_destroy(p->world);
    }
    free(balls);
}

static void race_piles(size_t count, Host *host) {
    race((Piler[]){{"Chipmunk, hash", &chipmunk_engine, CAROM_RULE_IMPULSE},
                   {"Chipmunk, tree", &chipmunk_tree_engine, CAROM_RULE_IMPULSE},
                   {"`impulse`", NULL, CAROM_RULE_IMPULSE},
                   {"`exact`", NULL, CAROM_RULE_EXACT}},
         count, 300, host);
}

static void race_hordes(Host *host) {
    race((Piler[]){{"A horde: Chipmunk, hash", &chipmunk_engine, CAROM_RULE_IMPULSE},
                   {"A horde: Chipmunk, tree", &chipmunk_tree_engine, CAROM_RULE_IMPULSE},
                   {"A horde: `impulse`", NULL, CAROM_RULE_IMPULSE},
                   {"A horde: `impulse`, slop 0.1", NULL, CAROM_RULE_IMPULSE, 0.1}},
         2000, 0, host);
}

static void race_pegs(carom_rule rule, const char *name) {
    carom_world_options options = carom_world_defaults();
    options.rule = rule;
    carom_world *worlds[] = {make_grid(options, 100000, 3.24, 1, 1), make_grid(options, 100000, 3.24, 1, 1)};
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
    Lab *lab = lab_new(commands, (carom_threads){0}, 1);
    require(lab != NULL, "out of memory");
    race_pegs(CAROM_RULE_IMPULSE, "impulse");
    race_pegs(CAROM_RULE_EXACT, "exact");
    printf("\n| Engine | Balls | ns a ball a step | Times as fast as the faster peer | In the slowest 50 "
           "steps | Deepest overlap | Top "
           "speed |\n|---|---|---|---|---|---|---|\n");
    const size_t counts[] = {100, 300, 1000, 2000, 10000};
    for (int i = 0; i < COUNT_OF(counts); i++)
        race_piles(counts[i], &lab->host);
    race_hordes(&lab->host);
    lab_free(lab);
}
