/* A world's life, its input checks, and the choice of rule. */
#include "resting.h"
#include "rules/rules.h"

#include <string.h>

/* Ends what was known of the balls as they were. */
static void note_change(carom_world *world) {
    world->slept = 0;
    world->finds = 0;
}

/* Puts the defaults where the options say 0. */
static carom_world_options completed(carom_world_options options) {
    carom_world_options defaults = carom_world_defaults();
    if (options.rule == CAROM_RULE_DEFAULT)
        options.rule = defaults.rule;
    if (options.broad_phase == CAROM_BROAD_PHASE_DEFAULT)
        options.broad_phase = defaults.broad_phase;
    if (options.slop == 0)
        options.slop = defaults.slop;
    return options;
}

static carom_status check_options(const carom_world_options *options) {
    if (!number_ok(options->width) || !number_ok(options->height) || !vector_ok(options->gravity))
        return CAROM_ERROR_NUMBER;
    if (options->width < 0 || options->height < 0)
        return CAROM_ERROR_NEGATIVE_SIZE;
    bool valid = options->restitution >= 0 && options->restitution <= 1 &&
                 (options->slop == 0 || (options->slop >= 0.001 && options->slop <= 0.5)) &&
                 (unsigned)options->rule <= CAROM_RULE_EXACT &&
                 (unsigned)options->broad_phase <= CAROM_BROAD_PHASE_GRID;
    return valid ? CAROM_OK : CAROM_ERROR_OPTION;
}

static bool fits(const carom_world_options *options, double radius) {
    return !options->borders || 2 * radius <= lesser(options->width, options->height);
}

static carom_status check_balls(const carom_world_options *options, const carom_ball *balls, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const carom_ball *ball = &balls[i];
        if (!vector_ok(ball->position) || !vector_ok(ball->velocity) || !number_ok(ball->radius) ||
            !number_ok(ball->mass))
            return CAROM_ERROR_NUMBER;
        if (ball->radius < 0)
            return CAROM_ERROR_NEGATIVE_SIZE;
        if (ball->radius > 0 && ball->radius < CAROM_MIN_RADIUS)
            return CAROM_ERROR_TOO_SMALL;
        if (ball->mass < 1 / CAROM_MAX_MAGNITUDE)
            return CAROM_ERROR_MASS;
        if (!fits(options, ball->radius))
            return CAROM_ERROR_DOES_NOT_FIT;
    }
    return CAROM_OK;
}

static carom_status check_count(carom_rule rule, size_t count) {
    if (count > CAROM_MAX_BALLS)
        return CAROM_ERROR_TOO_MANY;
    return is_classic(rule) && count > CAROM_MAX_CLASSIC_BALLS ? CAROM_ERROR_CLASSIC_TOO_BIG : CAROM_OK;
}

carom_world_options carom_world_defaults(void) {
    return (carom_world_options){.width = 640,
                                 .height = 480,
                                 .rule = CAROM_RULE_EXACT,
                                 .restitution = 1,
                                 .borders = true,
                                 .broad_phase = CAROM_BROAD_PHASE_GRID,
                                 .use_simd = true,
                                 .slop = 0.004};
}

carom_status carom_world_create(const carom_world_options *options, carom_world **world) {
    carom_world_options defaults = carom_world_defaults();
    options = options ? options : &defaults;
    *world = NULL;
    carom_status status = check_options(options);
    if (status != CAROM_OK)
        return status;
    *world = carom_resize(&options->allocator, NULL, sizeof **world);
    if (!*world)
        return CAROM_ERROR_MEMORY;
    **world = (carom_world){.options = completed(*options), .memory = {options->allocator, NULL}};
    return CAROM_OK;
}

carom_status carom_world_copy(const carom_world *world, carom_world **copy) {
    carom_status status = carom_world_create(&world->options, copy);
    if (status != CAROM_OK)
        return status;
    carom_world *twin = *copy;
    twin->count = world->count;
    twin->support_count = world->support_count;
    twin->mark_count = world->mark_count;
    twin->noted_count = world->noted_count;
    twin->seconds = world->seconds;
    twin->report = world->report;
    twin->balls = ASSIGN(&twin->memory, twin->ball_store, world->balls, world->count);
    twin->supports = ASSIGN(&twin->memory, twin->support_store, world->supports, world->support_count);
    twin->report.collisions =
        ASSIGN(&twin->memory, twin->collisions, world->report.collisions, world->report.collision_count);
    if (twin->balls && twin->supports && twin->report.collisions &&
        ASSIGN(&twin->memory, twin->noted, world->noted.items, world->noted_count) &&
        ASSIGN(&twin->memory, twin->discard_marks, world->discard_marks.items, world->mark_count))
        return CAROM_OK;
    carom_world_destroy(twin);
    *copy = NULL;
    return CAROM_ERROR_MEMORY;
}

void carom_world_destroy(carom_world *world) {
    if (!world)
        return;
    carom_finder_destroy(world->scratch.near.finder);
    carom_release(world->memory, world);
}

carom_world_options carom_world_get_options(const carom_world *world) {
    return world->options;
}

carom_status carom_world_set_options(carom_world *world, const carom_world_options *options) {
    carom_status status = check_options(options);
    if (status == CAROM_OK)
        status = check_count(options->rule, world->count);
    if (status != CAROM_OK)
        return status;
    world->sizes_known = world->sizes_known && world->mark_count == 0; /* a discarded ball need not fit */
    measure_sizes(world);
    if (!fits(options, world->largest))
        return CAROM_ERROR_DOES_NOT_FIT;
    carom_allocator allocator = world->options.allocator;
    world->options = completed(*options);
    note_change(world);
    world->options.allocator = allocator;
    return CAROM_OK;
}

const carom_ball *carom_world_balls(const carom_world *world) {
    return world->balls;
}

size_t carom_world_ball_count(const carom_world *world) {
    return world->count;
}

carom_status carom_world_add_balls(carom_world *world, const carom_ball *balls, size_t count) {
    carom_status status =
        check_count(world->options.rule, count > CAROM_MAX_BALLS ? count : world->count + count);
    if (status == CAROM_OK)
        status = check_balls(&world->options, balls, count);
    if (status != CAROM_OK || count == 0)
        return status;
    /* The caller may be adding copies of the world's own balls, which are about to move. */
    uintptr_t offset = (uintptr_t)balls - (uintptr_t)world->balls;
    carom_ball *all = RESERVE(&world->memory, world->ball_store, world->count + count);
    if (!all)
        return CAROM_ERROR_MEMORY;
    memcpy(all + world->count, offset < world->count * sizeof *all ? all + offset / sizeof *all : balls,
           count * sizeof *all);
    world->balls = all;
    world->count += count;
    world->sizes_known = false;
    note_change(world);
    return CAROM_OK;
}

carom_status carom_world_set_ball(carom_world *world, size_t index, carom_ball ball) {
    carom_status status = index < world->count ? check_balls(&world->options, &ball, 1) : CAROM_ERROR_INDEX;
    if (status != CAROM_OK)
        return status;
    world->sizes_known = world->sizes_known && ball.radius == world->balls[index].radius;
    if (!same_vector(ball.position, world->balls[index].position))
        world->finds = 0;
    world->slept = 0;
    world->balls[index] = ball;
    return CAROM_OK;
}

static carom_status step_by_rule(carom_world *world) {
    if (is_classic(world->options.rule)) {
        carom_step_classic(world);
        return CAROM_OK;
    }
    if (world->seconds == 0) { /* a game that is paused still wants to know which items its balls touch */
        for (int32_t i = 0; i < (int32_t)world->count && world->obstacles.space; i++)
            carom_note_obstacles(world, i);
        return CAROM_OK;
    }
    return world->options.rule == CAROM_RULE_EXACT || has_gravity(world) ? carom_step_by_events(world)
                                                                         : carom_step_impulse(world);
}

carom_status carom_world_step(carom_world *world, double seconds) {
    return carom_world_step_among(world, NULL, (carom_filter){0, 0}, seconds);
}

carom_status carom_world_step_among(carom_world *world, const carom_space *space, carom_filter filter,
                                    double seconds) {
    if (!is_step_length(seconds))
        return CAROM_ERROR_STEP;
    if (space && is_classic(world->options.rule))
        return CAROM_ERROR_OPTION;
    if (!space && seconds > 0 && seconds == world->slept)
        return CAROM_OK; /* and the report is as it was */
    double start = clock_now(&world->options);
    if (carom_remove_discarded(world) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    note_change(world);
    carom_step_report *report = &world->report;
    *report = (carom_step_report){0};
    begin_step_of(world, seconds);
    if (world->count == 0)
        return CAROM_OK;

    if (is_classic(world->options.rule) || (seconds > 0 && !has_gravity(world)))
        world->support_count = 0;
    carom_status status = carom_take_obstacles(world, space, filter);
    if (status == CAROM_OK)
        status = step_by_rule(world);
    world->obstacles = (carom_obstacles){0};
    report->collisions = world->collisions.items;
    report->resolve_seconds =
        greater(clock_now(&world->options) - start - report->move_seconds - report->find_seconds, 0);
    return world->records_lost ? CAROM_ERROR_MEMORY : status;
}

const carom_step_report *carom_world_report(const carom_world *world) {
    return &world->report;
}
