/* A space beside its peers: rays, areas, sweeps and slides among tiles, touches among moving shapes, a
 * walker, and memory. A tile is 1 wide, which is the size that Box2D is tuned for. */
#include "bench.h"

#include "base/random.h"

#include <math.h>

enum { QUERIES = 20000, MOVERS = 5000, STEPS = 20, RIVALS = 4, MOST_FOUND = 128 };

static const carom_filter all = {1, 0};

static carom_id mover_ids[MOVERS];
static carom_id capsule_id; /* on no layer, so that only it sees the others */

static void *create(const Placed *shapes, size_t count, bool moving) {
    carom_space *space = NULL;
    carom_item item = carom_item_defaults();
    item.mask = moving ? UINT32_MAX : 0;
    require(carom_space_create(NULL, &space) == CAROM_OK, "out of memory");
    for (size_t i = 0; i < count; i++) {
        carom_shape shape;
        carom_id id = 0;
        if (shapes[i].count)
            carom_shape_polygon(&shape, shapes[i].corners, (size_t)shapes[i].count);
        else
            carom_shape_circle(&shape, carom_xy(0, 0), shapes[i].radius);
        item.position = shapes[i].position;
        require(carom_space_add(space, &item, &shape, 1, &id) == CAROM_OK, "out of memory");
        if (moving)
            mover_ids[i] = id;
    }
    carom_shape capsule;
    carom_shape_capsule(&capsule, carom_xy(0, -CAPSULE_RADIUS), carom_xy(0, -2 * CAPSULE_RADIUS),
                        CAPSULE_RADIUS);
    item = (carom_item){.mask = 1};
    require(moving || carom_space_add(space, &item, &capsule, 1, &capsule_id) == CAROM_OK, "out of memory");
    return space;
}

static double ray(void *space, carom_vector origin, carom_vector move) {
    carom_space_hit hit;
    return carom_space_ray_cast(space, origin, move, all, &hit) ? hit.time : 1;
}

static size_t area(void *space, carom_box box) {
    carom_id found[MOST_FOUND];
    carom_shape shape;
    carom_shape_rect(&shape, box, 0);
    return carom_space_find(space, &shape, 1, true, all, found, MOST_FOUND);
}

static double sweep(void *space, carom_box box, carom_vector move) {
    carom_space_hit hit;
    carom_shape shape;
    carom_shape_rect(&shape, box, 0);
    return carom_space_sweep(space, &shape, 1, move, all, &hit) ? hit.time : 1;
}

static carom_vector slide(void *space, carom_vector sole, carom_vector move) {
    carom_travel travel;
    carom_space_place(space, capsule_id, sole, 0);
    carom_space_slide(space, capsule_id, move, &travel);
    return travel.moved;
}

static size_t touches(void *space, const Placed *shapes, size_t count) {
    const carom_touch *list = NULL;
    for (size_t i = 0; i < count; i++)
        carom_space_place(space, mover_ids[i], shapes[i].position, shapes[i].degrees);
    require(carom_space_touches(space, &list, &count) == CAROM_OK, "out of memory");
    size_t touching = 0;
    for (size_t i = 0; i < count; i++)
        touching += !list[i].ended;
    return touching;
}

static void destroy(void *space) {
    carom_space_destroy(space);
}

static const Index carom_index = {"Carom", create, ray, area, sweep, slide, touches, destroy};
static const Index *const rivals[RIVALS] = {&carom_index, &box2d_tree, &chipmunk_tree, &chipmunk_hash};

static Placed tile_at(int x, int y) {
    return (Placed){4, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 0, {x, y}, 0};
}

/* Floors on every eighth row, with gaps, and a few scattered blocks: a fifth of the map is solid. */
static bool is_solid(int x, int y) {
    uint64_t random = (uint64_t)(y % 8 == 7 ? x / 4 : x) * 100003 + (uint64_t)y;
    return random_below(&random, 100) < (y % 8 == 7 ? 85 : 11);
}

static int side_for(size_t count) {
    return (int)sqrt(5.0 * (double)count);
}

static Placed *make_tiles(size_t count) {
    Placed *tiles = malloc(count * sizeof *tiles);
    require(tiles != NULL, "out of memory");
    int side = side_for(count);
    for (int cell = 0, made = 0; made < (int)count; cell++)
        if (is_solid(cell % side, cell / side))
            tiles[made++] = tile_at(cell % side, cell / side);
    return tiles;
}

static void print_row(const char *what, size_t count, double times[RIVALS][ROUNDS],
                      const double answers[RIVALS]) {
    double fastest_peer = INFINITY;
    printf("| %s | %zu |", what, count);
    for (int r = 0; r < RIVALS; r++) {
        require(fabs(answers[r] / answers[0] - 1) < 2e-3, "the answers differ");
        printf(" %.0f |", 1e9 * median(times[r]));
        fastest_peer = r > 0 ? fmin(fastest_peer, median(times[r])) : fastest_peer;
    }
    printf(" %.2f |\n", fastest_peer / median(times[0]));
}

typedef enum Question { RAY, AREA, SWEEP, SLIDE, QUESTIONS } Question;

typedef struct Query {
    carom_vector origin, direction, size;
    carom_vector sole; /* on the ground */
} Query;

static bool is_open(carom_vector corner, double side) {
    return !is_solid((int)corner.x, (int)corner.y) && !is_solid((int)(corner.x + side), (int)corner.y) &&
           !is_solid((int)corner.x, (int)(corner.y + side)) &&
           !is_solid((int)(corner.x + side), (int)(corner.y + side));
}

/* The capsule is put on a new tile every tenth query, and otherwise goes on across it. */
static Query random_query(uint64_t *random, int side, const Query *last, int index) {
    Query q;
    do {
        q.origin.x = random_between(random, 0, side);
        q.origin.y = random_between(random, 0, side);
    } while (!is_open(q.origin, 0.8));
    q.direction = carom_direction(random_between(random, 0, 360));
    q.size.x = random_between(random, 2, 6);
    q.size.y = random_between(random, 2, 6);
    q.sole = index % 10 ? carom_add(last->sole, carom_xy(0.04, 0)) : carom_xy(-1, 0);
    while (q.sole.x < 0) {
        int x = random_below(random, side);
        int y = 8 * random_below(random, side / 9) + 7;
        q.sole = is_solid(x, y) && !is_solid(x, y - 1) ? carom_xy(x + 0.32, y) : q.sole;
    }
    return q;
}

/* Rays are 30 long, and areas 2 to 6 on a side. A box of 0.8 is swept by 8. */
static double ask(const Index *rival, void *index, Question question, const Query *q) {
    switch (question) {
    case RAY: return rival->ray(index, q->origin, carom_scale(q->direction, 30));
    case AREA: return (double)rival->area(index, (carom_box){q->origin, carom_add(q->origin, q->size)});
    case SWEEP:
        return rival->sweep(index, carom_box_at(q->origin.x, q->origin.y, 0.8, 0.8),
                            carom_scale(q->direction, 8));
    default: return rival->slide(index, q->sole, carom_xy(0.04, 0.05)).x;
    }
}

static void race_queries(size_t count) {
    static const char *const names[] = {"A ray among tiles", "An area among tiles", "A box swept among tiles",
                                        "A capsule sliding on tiles"};
    static Query queries[QUERIES];
    uint64_t random = 1;
    for (int i = 0; i < QUERIES; i++)
        queries[i] = random_query(&random, side_for(count), &queries[i - (i > 0)], i);
    Placed *tiles = make_tiles(count);
    void *indexes[RIVALS];
    for (int r = 0; r < RIVALS; r++)
        indexes[r] = rivals[r]->create(tiles, count, false);
    for (Question question = RAY; question < QUESTIONS; question++) {
        double times[RIVALS][ROUNDS];
        double answers[RIVALS] = {0};
        for (int turn = 0; turn < ROUNDS * RIVALS; turn++) {
            int r = turn % RIVALS;
            double start = bench_now();
            for (int i = 0; i < QUERIES; i++)
                answers[r] += ask(rivals[r], indexes[r], question, &queries[i]);
            times[r][turn / RIVALS] = (bench_now() - start) / QUERIES;
        }
        print_row(names[question], count, times, answers);
    }
    for (int r = 0; r < RIVALS; r++)
        rivals[r]->destroy(indexes[r]);
    free(tiles);
}

/* Circles, boxes and hexagons, 0.6 to 1.4 across, each moving by up to 0.07 a step. Those with corners turn.
 */
static void race_touches(void) {
    static Placed shapes[MOVERS];
    static Placed placed[MOVERS];
    static carom_vector moves[MOVERS];
    uint64_t random = 2;
    for (int i = 0; i < MOVERS; i++) {
        shapes[i] = (Placed){.count = (int[]){0, 4, 6}[i % 3], .radius = random_between(&random, 0.3, 0.7)};
        for (int k = 0; k < shapes[i].count; k++)
            shapes[i].corners[k] =
                carom_scale(carom_direction(360.0 * (k + 0.5) / shapes[i].count), shapes[i].radius);
        shapes[i].position.x = random_between(&random, 0, 140);
        shapes[i].position.y = random_between(&random, 0, 140);
        moves[i].x = random_between(&random, -0.05, 0.05);
        moves[i].y = random_between(&random, -0.05, 0.05);
    }
    void *indexes[RIVALS];
    double times[RIVALS][ROUNDS] = {{0}};
    double answers[RIVALS] = {0};
    for (int r = 0; r < RIVALS; r++)
        indexes[r] = rivals[r]->create(shapes, MOVERS, true);
    for (int turn = 0; turn < ROUNDS * RIVALS * STEPS; turn++) {
        int round = turn / STEPS / RIVALS;
        int r = turn / STEPS % RIVALS;
        int step = round * STEPS + turn % STEPS;
        for (int i = 0; i < MOVERS; i++) {
            placed[i].count = shapes[i].count;
            placed[i].position = carom_add_scaled(shapes[i].position, moves[i], step);
            placed[i].degrees = shapes[i].count ? 40 * moves[i].x * step : 0;
        }
        double start = bench_now();
        answers[r] += (double)rivals[r]->touches(indexes[r], placed, MOVERS);
        times[r][round] += (bench_now() - start) / STEPS / MOVERS;
    }
    print_row("A moving shape placed, and its touches", MOVERS, times, answers);
    for (int r = 0; r < RIVALS; r++)
        rivals[r]->destroy(indexes[r]);
}

/* The same run, to and fro with jumps, in the same corner of a small map and a large one. */
static void race_walkers(void) {
    const size_t counts[] = {1000, 100000};
    const carom_walking walking = {50, 0.3, 0.3};
    double times[2][ROUNDS];
    carom_space *spaces[2];
    for (int i = 0; i < 2; i++) {
        Placed *tiles = make_tiles(counts[i]);
        spaces[i] = create(tiles, counts[i], false);
        free(tiles);
    }
    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
        carom_space *space = spaces[turn % 2];
        carom_shape box;
        carom_id id = 0;
        carom_shape_rect(&box, carom_box_at(0, 0, 0.7, 0.9), 0);
        carom_space_add(space, NULL, &box, 1, &id);
        double start = bench_now();
        for (int step = 0; step < QUERIES; step++) {
            if (step % 200 == 0)
                carom_space_place(space, id, carom_xy(20.1 + step / 200 % 20, 6.05), 0);
            carom_space_walk(space, id, carom_xy(step / 50 % 2 ? 0.1 : -0.1, step % 40 < 8 ? -0.2 : 0.2),
                             &walking, NULL);
        }
        times[turn % 2][turn / 2] = (bench_now() - start) / QUERIES;
        carom_space_remove(space, id);
    }
    printf("\nA walker's step takes %.0f ns among 1,000 tiles, and %.2f times that among 100,000.\n",
           1e9 * median(times[0]), median(times[1]) / median(times[0]));
    destroy(spaces[0]);
    destroy(spaces[1]);
}

static void weigh(void) {
    enum { COUNT = 100000 };
    Placed *tiles = make_tiles(COUNT);
    printf("\nBytes a tile, among 100,000:");
    for (int r = 0; r < RIVALS; r++) {
        double before = bytes_in_use();
        void *index = rivals[r]->create(tiles, COUNT, false);
        printf("%s %s %.0f", r ? "," : "", rivals[r]->name, (bytes_in_use() - before) / COUNT);
        rivals[r]->destroy(index);
    }
    printf(".\n");
    free(tiles);
}

void bench_space(void) {
    printf("\n| Question | Shapes | Carom, ns | %s | %s | %s | Times as fast as the fastest "
           "|\n|---|---|---|---|---|---|---|\n",
           rivals[1]->name, rivals[2]->name, rivals[3]->name);
    race_queries(10000);
    race_queries(100000);
    race_touches();
    race_walkers();
    weigh();
}
