/* Predicting events. The broad phase gives each ball a neighbour list, which holds while every ball stays
 * within a skin around where it was. One that escapes, such as a bullet, is tested against all the others,
 * until that costs more than making the lists again.
 *
 * A prediction depends only on the two flights, so when the lists are made never changes the result. */
#include "schedule.h"
#include "../neighbours.h"
#include "../obstacles/impact.h"
#include "../time_of_impact.h"

#include <string.h>

/* The skin allows for this many times the mean speed, which 1 ball in 2,000 of a gas exceeds; and for this
 * share of a radius, in a world that is still. */
#define SKIN_SPEEDS 3.1
#define LEAST_SKIN (1.0 / 16)

/* One prediction costs as much as this many tests of distance. */
enum { PREDICTION_TESTS = 8 };

static void enqueue(carom_schedule *s, double time, int32_t a, int32_t b) {
    carom_event *queue = SCRATCH(s->world, schedule.queue, s->queued + 1);
    if (!queue) {
        s->status = CAROM_ERROR_MEMORY;
        return;
    }
    s->queue = queue;
    heap_push(queue, s->queued++,
              (carom_event){greater(time, s->now), a, b, s->flights[a].version,
                            s->flights[slot_of(s->world, b)].version});
}

/* For two balls that may sink into each other, or whose accelerations differ. Returns when they collide, from
 * `start`. */
static double time_of_pressed_pair(carom_schedule *s, int32_t a, int32_t b, carom_vector line,
                                   carom_vector velocity, double start) {
    carom_vector pull = carom_subtract(acceleration_of(s, a), acceleration_of(s, b));
    double reach = s->world->balls[a].radius + s->world->balls[b].radius;
    double size = contact_size(s->world, a, b);
    carom_allowance allowed = {s->tolerance / 16, INFINITY, s->sink * size,
                               ROUNDING * (vector_magnitude(velocity) +
                                           vector_magnitude(s->world->balls[a].velocity) +
                                           s->world->gravity_impulse)};
    double time = 0;
    for (int i = 0; i < MOST_LOOKS && start + time <= s->end; i++) {
        carom_vector now = carom_add_scaled(velocity, pull, time);
        carom_vector between = carom_add_scaled(line, midpoint(velocity, now), -time);
        double length = carom_length(between);
        if (length <= NO_LENGTH)
            return INFINITY;
        carom_vector normal = carom_scale(between, 1 / length);
        carom_approach c = approach_along(normal, length - reach, now, pull, length);
        if (!sinks_freely(s, a, b))
            allowed.threshold = threshold_between(s, a, b, normal);
        double left = s->end - start - time;
        double wait = time_to_look_again(c, allowed, left);
        double span = lesser(wait, left);
        double depth = (c.speed + c.pull * span / 2) * span - c.gap;
        if (depth > s->deepest * size + s->tolerance)
            s->deepest = depth / (size + s->tolerance);
        if (start + time + wait == start + time)
            return time;
        time += wait;
    }
    return time;
}

/* Most pairs in a pile close too slowly to bounce, and sink no deeper than others have. This sees that with
 * no root or division. */
static inline bool surely_rests(const carom_schedule *s, int32_t a, int32_t b, const carom_ball *first,
                                const carom_ball *second, double left) {
    carom_vector line = carom_subtract(second->position, first->position);
    double speed =
        carom_dot(line, carom_subtract(first->velocity, second->velocity)); /* times the distance */
    double gain =
        greater(carom_dot(line, carom_subtract(s->forces[a].acceleration, s->forces[b].acceleration)), 0) *
        left;
    double nearest = carom_dot(line, line) - greater(2 * speed + gain, 0) * left; /* squared */
    double reach = first->radius + second->radius;
    double least = reach - lesser(s->deepest, s->sink / 2) * lesser(first->radius, second->radius);
    double threshold =
        resting_threshold(s->world, loss_at(s->world, b),
                          pressure_on(s->world, lesser(s->forces[a].load, s->forces[b].load), 0));
    return (nearest > reach * reach) | ((nearest > least * least) & (speed + gain < threshold * least) &
                                        (s->forces[a].resting | s->forces[b].resting));
}

static void schedule_pair(carom_schedule *s, int32_t a, int32_t b) {
    if (are_carried_together(s, a, b) || s->flights[a].left_out || s->flights[b].left_out)
        return;
    double start = greater(s->flights[a].time, s->flights[b].time);
    carom_ball first = ball_at(s, a, start);
    carom_ball second = ball_at(s, b, start);
    carom_vector line = carom_subtract(second.position, first.position);
    if (s->forces && surely_rests(s, a, b, &first, &second, s->end - start))
        return;
    double wait = 0;
    if (either_rests(s, a, b) || sinks_freely(s, a, b)) {
        wait = time_of_pressed_pair(s, a, b, line, carom_subtract(first.velocity, second.velocity), start);
    } else {
        double creep =
            s->creep * lesser(first.radius, second.radius) + ROUNDING * vector_magnitude(first.velocity);
        wait = time_of_impact(line, carom_subtract(second.velocity, first.velocity),
                              first.radius + second.radius, s->tolerance, creep);
    }
    if (start + wait <= s->end)
        enqueue(s, start + wait, a, b);
}

/* Most neighbours are too far apart to meet before the step ends, and are dismissed without a branch. */
static void schedule_pairs(carom_schedule *s, const uint64_t *pairs, size_t count) {
    enum { PAIRS_AT_A_TIME = 256 };
    double left = s->end - s->now;
    uint64_t close[PAIRS_AT_A_TIME] = {0};
    for (size_t first = 0; first < count; first += PAIRS_AT_A_TIME) {
        size_t found = 0;
        for (size_t i = first; i < count && i < first + PAIRS_AT_A_TIME; i++) {
            const carom_ball *a = &s->anchors[key_of(pairs[i])];
            const carom_ball *b = &s->anchors[value_of(pairs[i])];
            carom_vector line = carom_subtract(b->position, a->position);
            double reach = a->radius + b->radius + s->tolerance;
            double closing = greater(-carom_dot(line, carom_subtract(b->velocity, a->velocity)), 0);
            close[found] = pairs[i];
            found += s->forces ? !surely_rests(s, (int32_t)key_of(pairs[i]), (int32_t)value_of(pairs[i]), a,
                                               b, left)
                               : carom_dot(line, line) - 2 * closing * left <= reach * reach;
        }
        for (size_t i = 0; i < found; i++) {
            int32_t a = (int32_t)key_of(close[i]);
            int32_t b = (int32_t)value_of(close[i]);
            double size = contact_size(s->world, a, b);
            double least = s->anchors[a].radius + s->anchors[b].radius - s->deepest * size - s->tolerance;
            carom_vector line = carom_subtract(s->anchors[b].position, s->anchors[a].position);
            if (least > 0 && carom_dot(line, line) < least * least)
                s->deepest += (least - carom_length(line)) / (size + s->tolerance);
            schedule_pair(s, a, b);
        }
    }
}

static void schedule_walls(carom_schedule *s, int32_t index) {
    carom_ball ball = ball_at(s, index, s->flights[index].time);
    for (int32_t wall = first_border(s->world); is_wall(wall); wall++) {
        carom_vector normal;
        double gap = wall_gap(s->world, &ball, wall, &normal);
        carom_approach c = approach_along(normal, gap, ball.velocity, acceleration_of(s, index), ball.radius);
        carom_allowance allowed = {
            s->tolerance / 16,
            sinks_freely(s, index, wall)
                ? INFINITY
                : sinking_speed(s->world, &ball, load_on(s, index), wall, normal, false),
            wall_sink(s->world, &ball), 0};
        c.across = 0;
        double time =
            s->flights[index].time + time_to_look_again(c, allowed, s->end - s->flights[index].time);
        if (time <= s->end)
            enqueue(s, time, index, wall);
    }
}

/* From the start of its flight, so that the answer does not depend on when it is asked for. */
static void schedule_obstacles(carom_schedule *s, int32_t index) {
    carom_impact first;
    s->flights[index].touches = (uint32_t)s->world->noted_count;
    if (!carom_next_obstacle(s->world, index, s->forces ? &s->forces[index] : &(carom_support_force){0},
                             sinks_freely(s, index, CAROM_OBSTACLE), s->flights[index].time, &first))
        s->status = CAROM_ERROR_MEMORY;
    if (is_obstacle(first.wall))
        enqueue(s, first.time, index, first.wall);
}

/* The events that involve no second ball. `ball` is as of now. */
static inline void schedule_alone(carom_schedule *s, int32_t index, const carom_ball *ball) {
    double left = s->end - s->now;
    double speed =
        carom_length(ball->velocity) + (s->forces ? carom_length(s->forces[index].acceleration) * left : 0);
    if (s->world->obstacles.space)
        carom_cancel_touches(s->world, index, s->flights[index].touches, s->now);
    if (s->flights[index].jam == STOPPED)
        return;
    if (border_clearance(s->world, ball) - s->tolerance <= speed * left)
        schedule_walls(s, index);
    if (s->world->obstacles.space)
        schedule_obstacles(s, index);
    double slack = s->skin - carom_length(carom_subtract(ball->position, s->anchors[index].position));
    if (speed * left > slack && !s->flights[index].escaped && !s->flights[index].left_out)
        enqueue(s, s->now + greater(slack, 0) / speed, index, ESCAPES);
}

static void schedule_with(carom_schedule *s, int32_t ball, int32_t other) {
    schedule_pair(s, ball < other ? ball : other, ball < other ? other : ball);
}

/* Every ball that has not escaped is within the skin of its anchor, so one distance dismisses most. */
static void schedule_escapee(carom_schedule *s, int32_t index, int32_t skip) {
    carom_ball ball = ball_at(s, index, s->now);
    double left = s->end - s->now;
    double travel = (carom_length(ball.velocity) + carom_length(acceleration_of(s, index)) * left) * left;
    double reach = ball.radius + s->world->largest + s->skin + travel + s->tolerance;
    for (int32_t other = 0; other < (int32_t)s->world->count; other++) {
        carom_vector line = carom_subtract(s->anchors[other].position, ball.position);
        if (carom_dot(line, line) <= reach * reach && other != index && other != skip &&
            !s->flights[other].escaped) {
            schedule_with(s, index, other);
            s->escapee_work += PREDICTION_TESTS;
        }
    }
    s->escapee_work += s->world->count;
    charge(s, index, (double)s->world->count / PREDICTION_TESTS);
}

void carom_schedule_ball(carom_schedule *s, int32_t ball, int32_t skip) {
    carom_ball now = ball_at(s, ball, s->now);
    schedule_alone(s, ball, &now);
    if (s->flights[ball].escaped) {
        schedule_escapee(s, ball, skip);
    } else {
        for (uint32_t i = s->flights[ball].first; i < s->flights[ball + 1].first; i++)
            if (s->neighbours[i] != skip && !s->flights[s->neighbours[i]].escaped)
                schedule_with(s, ball, s->neighbours[i]);
        charge(s, ball, s->flights[ball + 1].first - s->flights[ball].first);
    }
    for (size_t i = 0; i < s->escapee_count; i++)
        if (s->escapees[i] != ball && s->escapees[i] != skip)
            schedule_with(s, ball, s->escapees[i]);
    s->escapee_work += PREDICTION_TESTS * s->escapee_count;
}

void carom_mark_escaped(carom_schedule *s, int32_t ball) {
    assert(!s->flights[ball].escaped && s->escapee_count < s->world->count);
    s->flights[ball].escaped = true;
    s->escapees[s->escapee_count++] = ball;
    schedule_escapee(s, ball, NO_BALL);
    for (size_t i = 0; i + 1 < s->escapee_count; i++)
        schedule_with(s, ball, s->escapees[i]);
}

/* Thick enough that hardly a ball escapes before the step ends, unless that would list too many pairs. */
static double set_anchors(carom_schedule *s) {
    const carom_world *world = s->world;
    double count = (double)world->count;
    double speeds = 0;
    carom_box extent = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int32_t i = 0; i < (int32_t)world->count; i++) {
        s->anchors[i] = ball_at(s, i, s->now);
        s->flights[i].escaped = false;
        speeds += carom_length(s->anchors[i].velocity);
        extent = box_union(extent, (carom_box){s->anchors[i].position, s->anchors[i].position});
    }
    double left = s->end - s->now;
    double skin = (SKIN_SPEEDS * speeds / count + 2 * carom_length(world->options.gravity) * left) * left;
    carom_vector size = carom_subtract(extent.max, extent.min);
    double spacing =
        greater(carom_sqrt(size.x * size.y / count), vector_magnitude(size) / count); /* or in a line */
    if (world->largest == 0)                                                          /* points never meet */
        return INFINITY;
    if (world->count <= 8) /* so few can all be neighbours */
        return lesser(4 * skin, CAROM_MAX_MAGNITUDE / 4) + world->largest + s->tolerance;
    return lesser(skin, spacing / 2) + world->finest * LEAST_SKIN + s->tolerance;
}

static bool file_neighbours(carom_schedule *s, const carom_near *near) {
    size_t count = s->world->count;
    int32_t *neighbours = SCRATCH(s->world, schedule.neighbours, 2 * near->count);
    if (!neighbours)
        return false;
    carom_flight *flights = s->flights;
    for (size_t i = 0; i <= count; i++)
        flights[i].first = 0;
    for (size_t i = 0; i < near->count; i++) {
        flights[key_of(near->pairs[i])].first++;
        flights[value_of(near->pairs[i])].first++;
    }
    for (size_t i = 0, total = 0; i <= count; i++)
        flights[i].first = (uint32_t)(total += flights[i].first);
    for (size_t i = 0; i < near->count; i++) {
        neighbours[--flights[key_of(near->pairs[i])].first] = (int32_t)value_of(near->pairs[i]);
        neighbours[--flights[value_of(near->pairs[i])].first] = (int32_t)key_of(near->pairs[i]);
    }
    s->neighbours = neighbours;
    return true;
}

carom_schedule carom_begin_schedule(carom_world *world) {
    carom_schedule s = {.world = world,
                        .end = world->seconds,
                        .tolerance = world_tolerance(world),
                        .creep = creep_of(world, ANY_BALL, 1),
                        .limits = collapse_limits_of(world),
                        .flights = SCRATCH(world, schedule.flights, world->count + 1),
                        .forces = has_gravity(world) ? carom_recall_forces(world) : NULL,
                        .anchors = SCRATCH(world, schedule.anchors, world->count),
                        .escapees = SCRATCH(world, schedule.escapees, world->count),
                        .deepest = world->options.slop,
                        .spare_work = SPARE_WORK + SPARE_WORK_PER_BALL * (double)world->count};
    /* Balls that keep their bounce stay within the slop: parting them would lift them, and add energy. */
    s.sink = s.limits.rebound > 0 ? world->options.slop / 2 : pair_sink(world);
    s.squeezes = world->obstacles.moving ? SCRATCH(world, schedule.squeezes, world->count) : NULL;
    if (s.squeezes)
        memset(s.squeezes, 0, world->count * sizeof *s.squeezes);
    if (s.flights && s.anchors && s.escapees && (s.forces || !has_gravity(world)) &&
        (s.squeezes || !world->obstacles.moving))
        memset(s.flights, 0, (world->count + 1) * sizeof *s.flights);
    else
        s.status = CAROM_ERROR_MEMORY;
    return s;
}

void carom_list_neighbours(carom_schedule *s) {
    carom_world *world = s->world;
    s->skin = set_anchors(s);
    s->near = (carom_near){.balls = s->anchors, .grow = s->forces ? CONTACT_GROWTH : 1};
    while (world->largest > 0) {
        s->near.pad = s->skin;
        s->status = carom_find_near(world, &s->near, false);
        if (s->status != CAROM_OK || !s->near.crowded ||
            s->skin <= world->finest * 2 * LEAST_SKIN + 4 * s->tolerance)
            break;
        s->skin /= 4;
    }
    if (s->status == CAROM_OK && !file_neighbours(s, &s->near))
        s->status = CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < world->count; i++)
        s->flights[i].left_out = s->near.left_out && s->near.left_out[i];
    world->report.crowded = world->report.crowded || s->near.crowded;
}

void carom_schedule_all(carom_schedule *s) {
    s->queued = s->escapee_count = s->escapee_work = 0;
    schedule_pairs(s, s->near.pairs, s->near.count);
    for (int32_t i = 0; i < (int32_t)s->world->count; i++)
        schedule_alone(s, i, &s->anchors[i]);
}

bool carom_is_outgrown(const carom_schedule *s) {
    return s->escapee_work > 48 * s->world->count + 256 || s->queued > 16 * s->world->count + 4096;
}
