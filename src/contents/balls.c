#include "contents/balls.h"

#include <stdlib.h>
#include <string.h>

/* Beyond this many, a ball moves less than a pixel in a step unless the view is zoomed in. */
enum { MOST_SMOOTHED = 50000 };

const Choice rule_choices[4] = {
    {"reverse", T_REVERSE}, {"offset", T_OFFSET}, {"impulse", T_IMPULSE}, {"exact", T_EXACT}};
const Choice broad_phase_choices[3] = {{"pairs", T_PAIRS}, {"sweep", T_SWEEP}, {"grid", T_GRID}};

carom_world_options flock_options(const Scene *scene) {
    carom_world_options options = carom_world_defaults();
    options.width = scene->width;
    options.height = scene->height;
    options.rule = (carom_rule)scene->value[RULE];
    options.restitution = scene->value[RESTITUTION];
    options.gravity = scene_vector(scene, GRAVITY_X);
    options.broad_phase = (carom_broad_phase)scene->value[BROAD_PHASE];
    options.threads = scene->host->threads;
    options.clock = scene->host->clock;
    return options;
}

void flock_free(Flock *flock) {
    carom_world_destroy(flock->world);
    free(flock->before);
    free(flock->overlaps);
    *flock = (Flock){0};
}

bool flock_replace(Scene *scene, const carom_ball *balls, Color *colors, size_t count) {
    carom_world_options options = flock_options(scene);
    carom_world *world = NULL;
    carom_status status = balls && colors ? carom_world_create(&options, &world) : CAROM_ERROR_MEMORY;
    if (status == CAROM_OK)
        status = carom_world_add_balls(world, balls, count);
    if (status != CAROM_OK) {
        carom_world_destroy(world);
        free(colors);
        return scene_check(scene, status);
    }
    scene_drop_balls(scene);
    scene->flocks[scene->flock_count++].world = world;
    scene->colors = colors;
    return true;
}

/* Each ball gets a cell of a lattice to itself, and a random place in it. */
bool flock_scatter(Scene *scene, size_t count, double radius, double speed) {
    double columns =
        within(ceil(carom_sqrt((double)count * scene->width / scene->height)), 1, fmax((double)count, 1));
    double rows = fmax(ceil((double)count / columns), 1);
    carom_vector cell = {scene->width / columns, scene->height / rows};
    radius = fmin(radius, fmin(cell.x, cell.y) / 2);

    carom_ball *balls = malloc((count + 1) * sizeof *balls);
    Color *colors = malloc((count + 1) * sizeof *colors);
    uint64_t random = scene->seed;
    uint64_t first_color = random_next(&random) / 2;
    size_t cells = (size_t)(columns * rows);
    for (size_t i = 0, made = 0; balls && colors && made < count; i++) {
        if (random_next(&random) % (cells - i) >= count - made)
            continue;
        carom_ball *ball = &balls[made];
        *ball = (carom_ball){.radius = radius, .mass = 1};
        ball->position.x =
            fmod((double)i, columns) * cell.x + random_between(&random, radius, cell.x - radius);
        ball->position.y =
            floor((double)i / columns) * cell.y + random_between(&random, radius, cell.y - radius);
        ball->velocity.x = random_between(&random, -speed, speed);
        ball->velocity.y = random_between(&random, -speed, speed);
        colors[made] =
            palette_color(count <= 10 ? first_color + 3 * made : random_next(&random)); /* a few all differ */
        made++;
    }
    bool done = flock_replace(scene, balls, colors, count);
    free(balls);
    scene->grip.item = done ? -1 : scene->grip.item;
    return done;
}

static bool split(Scene *scene) {
    if (ball_count(scene) > CAROM_MAX_CLASSIC_BALLS)
        return scene_check(scene, CAROM_ERROR_CLASSIC_TOO_BIG);
    for (int i = 1; i < MAX_PANES; i++) {
        if (!scene_check(scene, carom_world_copy(scene->flocks[0].world, &scene->flocks[i].world))) {
            while (--i > 0)
                flock_free(&scene->flocks[i]);
            return false;
        }
    }
    scene->flocks[0].overlap_count = 0;
    scene->flock_count = MAX_PANES;
    return true;
}

static void join(Scene *scene) {
    Flock kept = *main_flock(scene);
    scene->flocks[(int)scene->value[RULE]] = (Flock){0};
    for (int i = 0; i < MAX_PANES; i++)
        flock_free(&scene->flocks[i]);
    scene->flocks[0] = kept;
    scene->flock_count = 1;
}

bool flock_configure(Scene *scene, bool compare) {
    if (compare && scene->flock_count == 1 && !split(scene))
        return false;
    if (!compare && scene->flock_count > 1)
        join(scene);
    carom_world_options options = flock_options(scene);
    for (int i = 0; i < scene->flock_count; i++) {
        options.rule = compare ? (carom_rule)i : options.rule;
        if (!scene_check(scene, carom_world_set_options(scene->flocks[i].world, &options)))
            return false;
    }
    return true;
}

void flock_remember(Flock *flock) {
    size_t count = carom_world_ball_count(flock->world);
    if (count != flock->before_count) {
        free(flock->before);
        flock->before = count > 0 && count <= MOST_SMOOTHED ? malloc(count * sizeof *flock->before) : NULL;
        flock->before_count = flock->before ? count : 0;
    }
    const carom_ball *balls = carom_world_balls(flock->world);
    for (size_t i = 0; flock->before && i < count; i++)
        flock->before[i] = balls[i].position;
}

bool flock_step(Scene *scene, double seconds) {
    for (int i = 0; i < scene->flock_count; i++) {
        if (seconds > 0)
            flock_remember(&scene->flocks[i]);
        if (!scene_check(scene, carom_world_step(scene->flocks[i].world, seconds)))
            return false;
    }
    const carom_step_report *report = carom_world_report(main_flock(scene)->world);
    scene->collisions += report->collision_count - report->border_hits + report->unlisted;
    scene->wall_hits += report->border_hits;
    return true;
}

bool flock_add(Scene *scene, carom_ball ball, Color color) {
    size_t count = ball_count(scene);
    if (count == MAX_BALLS)
        return scene_fail(scene, say(T_TOO_MANY_BALLS, number(MAX_BALLS, 0).text));
    Color *colors = realloc(scene->colors, (count + 1) * sizeof *colors);
    if (!colors)
        return scene_check(scene, CAROM_ERROR_MEMORY);
    scene->colors = colors;
    colors[count] = color;
    for (int i = 0; i < scene->flock_count; i++) {
        if (!scene_check(scene, carom_world_add_balls(scene->flocks[i].world, &ball, 1))) {
            while (i-- > 0)
                carom_world_remove_ball(scene->flocks[i].world, count);
            return false;
        }
    }
    return true;
}

void flock_remove(Scene *scene, size_t index) {
    memmove(scene->colors + index, scene->colors + index + 1,
            (ball_count(scene) - index - 1) * sizeof(Color));
    for (int i = 0; i < scene->flock_count; i++) {
        carom_world_remove_ball(scene->flocks[i].world, index);
        scene->flocks[i].overlap_count = scene->flocks[i].before_count = 0;
    }
    scene->grip.item = -1;
}

bool flock_set(Scene *scene, size_t index, carom_ball ball) {
    for (int i = 0; i < scene->flock_count; i++) {
        if (!scene_check(scene, carom_world_set_ball(scene->flocks[i].world, index, ball)))
            return false;
        if (index < scene->flocks[i].before_count)
            scene->flocks[i].before[index] = ball.position;
    }
    return true;
}

int flock_pick(const Flock *flock, carom_vector at, double margin) {
    const carom_ball *balls = carom_world_balls(flock->world);
    int picked = -1;
    for (size_t i = 0; i < carom_world_ball_count(flock->world); i++) {
        double gap = carom_length(carom_subtract(balls[i].position, at)) - balls[i].radius;
        if (gap <= margin) {
            margin = gap;
            picked = (int)i;
        }
    }
    return picked;
}

static const carom_vector *places_before(const Flock *flock) {
    return flock->before_count == carom_world_ball_count(flock->world) ? flock->before : NULL;
}

carom_vector flock_place(const Flock *flock, size_t index, const Picture *picture) {
    carom_vector now = carom_world_balls(flock->world)[index].position;
    return places_before(flock) ? between(flock->before[index], now, picture->blend) : now;
}

BallBatch flock_batch(const Scene *scene, const Flock *flock) {
    return (BallBatch){carom_world_balls(flock->world), places_before(flock), scene->colors, 0,
                       ball_count(scene)};
}
