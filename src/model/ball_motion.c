#include "model/balls.h"

#include <stdlib.h>

/* Positions are interpolated between steps for up to this many balls. With more, they are so small on screen
 * that a step is less than a pixel. */
enum { MOST_SMOOTHED = 50000 };

bool balls_replace(Scene *scene, const carom_ball *list, size_t count) {
    carom_world_options options = balls_options(scene);
    carom_world *world = NULL;
    carom_status status = list ? carom_world_create(&options, &world) : CAROM_ERROR_MEMORY;
    if (status == CAROM_OK)
        status = carom_world_add_balls(world, list, count);
    if (status != CAROM_OK) {
        carom_world_destroy(world);
        return scene_check(scene, status);
    }
    Balls *balls = balls_of(scene);
    balls_kind.functions->release(balls);
    balls->simulations[balls->simulation_count++].world = world;
    return true;
}

/* The field is cut into a lattice of cells. Selection sampling (Knuth's Algorithm S) picks a different cell
 * for each ball, which gets a random place inside it; so no two overlap. */
bool balls_scatter(Scene *scene, size_t count, double radius, double speed) {
    double columns =
        clamp(ceil(carom_sqrt((double)count * scene->width / scene->height)), 1, fmax((double)count, 1));
    double rows = fmax(ceil((double)count / columns), 1);
    carom_vector cell = {scene->width / columns, scene->height / rows};
    radius = fmin(radius, fmin(cell.x, cell.y) / 2);

    carom_ball *balls = malloc((count + 1) * sizeof *balls);
    uint64_t random = scene->seed;
    uint64_t first_color = random_next(&random) / 2;
    size_t cells = (size_t)(columns * rows);
    for (size_t i = 0, made = 0; balls && made < count; i++) {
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
        uint64_t color = count <= 10 ? first_color + 3 * made : random_next(&random); /* a few all differ */
        ball->tag = ball_tag(palette_color(color), made);
        made++;
    }
    bool done = balls_replace(scene, balls, count);
    free(balls);
    scene->drag.item = done ? -1 : scene->drag.item;
    return done;
}

static bool split(Scene *scene) {
    Balls *balls = balls_of(scene);
    if (ball_count(scene) > CAROM_MAX_CLASSIC_BALLS)
        return scene_check(scene, CAROM_ERROR_CLASSIC_TOO_BIG);
    for (int i = 1; i < MAX_PANES; i++) {
        if (!scene_check(scene,
                         carom_world_copy(balls->simulations[0].world, &balls->simulations[i].world))) {
            while (--i > 0)
                simulation_free(&balls->simulations[i]);
            return false;
        }
    }
    balls->simulations[0].overlap_count = 0;
    balls->simulation_count = MAX_PANES;
    return true;
}

static void join(Scene *scene) {
    Balls *balls = balls_of(scene);
    Simulation kept = *main_simulation(scene);
    balls->simulations[pane_of_rule(balls->rule)] = (Simulation){0};
    for (int i = 0; i < MAX_PANES; i++)
        simulation_free(&balls->simulations[i]);
    balls->simulations[0] = kept;
    balls->simulation_count = 1;
}

bool balls_configure(Scene *scene, bool compare) {
    Balls *balls = balls_of(scene);
    if (compare && balls->simulation_count == 1 && !split(scene))
        return false;
    if (!compare && balls->simulation_count > 1)
        join(scene);
    carom_world_options options = balls_options(scene);
    for (int i = 0; i < balls->simulation_count; i++) {
        options.rule = compare ? rule_of_pane(i) : options.rule;
        if (!scene_check(scene, carom_world_set_options(balls->simulations[i].world, &options)))
            return false;
    }
    return true;
}

static void remember(Simulation *simulation) {
    size_t count = carom_world_ball_count(simulation->world);
    if (count != simulation->before_count) {
        free(simulation->before);
        simulation->before =
            count > 0 && count <= MOST_SMOOTHED ? malloc(count * sizeof *simulation->before) : NULL;
        simulation->before_count = simulation->before ? count : 0;
    }
    const carom_ball *balls = carom_world_balls(simulation->world);
    for (size_t i = 0; simulation->before && i < count; i++)
        simulation->before[i] = balls[i].position;
}

void balls_remember(Scene *scene) {
    Balls *balls = balls_of(scene);
    for (int i = 0; i < balls->simulation_count; i++)
        remember(&balls->simulations[i]);
}

bool balls_step(Scene *scene, double seconds) {
    Balls *balls = balls_of(scene);
    if (seconds > 0)
        balls_remember(scene);
    carom_space *space = NULL;
    if (obstacles_of(scene) && !scene_check(scene, bodies_space(obstacles_of(scene), scene->step, &space)))
        return false;
    for (int i = 0; i < balls->simulation_count; i++) {
        carom_world *world = balls->simulations[i].world;
        bool ignores_obstacles = carom_world_get_options(world).rule <= CAROM_RULE_OFFSET;
        if (!scene_check(scene, carom_world_step_among(world, ignores_obstacles ? NULL : space,
                                                       (carom_filter){UINT32_MAX, 0}, seconds)))
            return false;
        scene->cut_short |= carom_world_report(world)->cut_short;
        scene->crowded |= carom_world_report(world)->crowded;
    }
    const carom_step_report *report = carom_world_report(scene_world(scene));
    balls->collisions += pair_collisions(scene);
    balls->wall_hits += report->border_hits;
    balls->obstacle_hits += report->obstacle_hits;
    return true;
}

/* Changes every world or none, by changing copies that take their places only if all went well. */
static bool change_worlds(Scene *scene, carom_status (*change)(carom_world *, const void *),
                          const void *how) {
    Balls *balls = balls_of(scene);
    carom_world *copies[MAX_PANES] = {NULL};
    carom_status status = CAROM_OK;
    for (int i = 0; i < balls->simulation_count && status == CAROM_OK; i++) {
        status = carom_world_copy(balls->simulations[i].world, &copies[i]);
        status = status == CAROM_OK ? change(copies[i], how) : status;
    }
    for (int i = 0; i < balls->simulation_count; i++) {
        carom_world_destroy(status == CAROM_OK ? balls->simulations[i].world : copies[i]);
        if (status == CAROM_OK)
            balls->simulations[i].world = copies[i];
    }
    return scene_check(scene, status);
}

static carom_status add_one(carom_world *world, const void *ball) {
    return carom_world_add_balls(world, ball, 1);
}

bool balls_add(Scene *scene, carom_ball ball) {
    Balls *balls = balls_of(scene);
    size_t count = ball_count(scene);
    if (!check_ball_radius(scene, ball.radius))
        return false;
    if (count == MAX_BALLS)
        return scene_fail(scene,
                          format_text(_("A scene holds at most {1} balls."), number(MAX_BALLS, 0).text));

    ball.tag = ball_tag(ball_color(ball), MAX_BALLS + balls->added++);
    /* A lone world needs no copy, since it stays as it was if it refuses. */
    return balls->simulation_count == 1 ? scene_check(scene, add_one(scene_world(scene), &ball))
                                        : change_worlds(scene, add_one, &ball);
}

static bool is_in(const BallSet *set, size_t index) {
    return index >= set->first && index < set->first + set->count && set->chosen[index - set->first];
}

/* Discarded balls leave when a step begins, and a step of no time under `exact` does nothing else. */
static carom_status remove_at_once(carom_world *world, const void *set) {
    carom_world_options options = carom_world_get_options(world);
    carom_world_options exact = options;
    exact.rule = CAROM_RULE_EXACT;
    carom_status status = carom_world_set_options(world, &exact);
    for (size_t i = 0, count = carom_world_ball_count(world); i < count && status == CAROM_OK; i++)
        status = is_in(set, i) ? carom_world_discard(world, i) : CAROM_OK;
    status = status == CAROM_OK ? carom_world_step(world, 0) : status;
    return status == CAROM_OK ? carom_world_set_options(world, &options) : status;
}

bool balls_remove(Scene *scene, BallSet set) {
    Balls *balls = balls_of(scene);
    size_t count = ball_count(scene);
    if (!change_worlds(scene, remove_at_once, &set))
        return false;
    int64_t followed = balls->followed;
    for (size_t i = 0, kept = 0; i < count; i++) {
        if ((int64_t)i == followed)
            balls->followed = is_in(&set, i) ? -1 : (int64_t)kept;
        kept += !is_in(&set, i);
    }
    for (Simulation *s = balls->simulations; s < balls->simulations + balls->simulation_count; s++)
        s->overlap_count = s->before_count = s->spared = 0;
    scene->drag.item = -1;
    return true;
}

bool balls_set(Scene *scene, size_t index, carom_ball ball) {
    Balls *balls = balls_of(scene);
    for (int i = 0; i < balls->simulation_count; i++) {
        if (!scene_check(scene, carom_world_set_ball(balls->simulations[i].world, index, ball)))
            return false;
        if (index < balls->simulations[i].before_count)
            balls->simulations[i].before[index] = ball.position;
    }
    return true;
}

int ball_with_id(const Scene *scene, uint64_t id) {
    for (size_t i = 0, count = ball_count(scene); i < count; i++)
        if (ball_id(scene_balls(scene)[i]) == id)
            return (int)i;
    return -1;
}

int ball_at_point(const Simulation *simulation, carom_vector at, double margin) {
    const carom_ball *balls = carom_world_balls(simulation->world);
    int picked = -1;
    for (size_t i = 0; i < carom_world_ball_count(simulation->world); i++) {
        double gap = carom_length(carom_subtract(balls[i].position, at)) - balls[i].radius;
        if (gap <= margin) {
            margin = gap;
            picked = (int)i;
        }
    }
    return picked;
}

Word ball_name(const Scene *scene, size_t index) {
    const char *const *names = scene->type->ball_names;
    return word_of(names[0] ? _(names[index]) : format_text("#{1}", number((double)index, 0).text).text);
}

static const carom_vector *places_before(const Simulation *simulation) {
    return simulation->before_count == carom_world_ball_count(simulation->world) ? simulation->before : NULL;
}

carom_vector drawn_place(const Simulation *simulation, size_t index, const DrawList *drawing) {
    carom_vector now = carom_world_balls(simulation->world)[index].position;
    return places_before(simulation) ? lerp(simulation->before[index], now, drawing->blend) : now;
}

BallBatch ball_batch(const Simulation *simulation) {
    return (BallBatch){carom_world_balls(simulation->world), places_before(simulation),
                       carom_world_ball_count(simulation->world)};
}
