/* Predicting events. The broad phase gives each ball a neighbour list, which holds while every ball stays
 * within a skin around where it was. One that escapes, such as a bullet, is tested against all the others,
 * until that costs more than making the lists again.
 *
 * A prediction depends only on the two flights, so when the lists are made never changes the result. */
#include "schedule.h"
#include "../neighbours.h"
#include "time_of_impact.h"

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

static void schedule_pair(carom_schedule *s, int32_t a, int32_t b) {
    double start = greater(s->flights[a].time, s->flights[b].time);
    carom_ball first = ball_at(s, a, start);
    carom_ball second = ball_at(s, b, start);
    carom_vector line = carom_subtract(second.position, first.position);
    carom_vector velocity = carom_subtract(second.velocity, first.velocity);
    double reach = first.radius + second.radius;
    bool free_a = s->motions[a] == MOTION_FREE;
    bool free_b = s->motions[b] == MOTION_FREE;

    double wait = 0;
    if (free_a == free_b || !has_gravity(s->world)) {
        double rounding = ROUNDING * vector_magnitude(first.velocity);
        double creep = (free_a || free_b ? s->creep : s->held_creep) * lesser(first.radius, second.radius);
        wait = time_of_impact(line, velocity, reach, s->tolerance, creep + rounding);
    } else {
        carom_vector pull = carom_subtract(acceleration_of(s, b), acceleration_of(s, a));
        wait = time_of_impact_curved(line, velocity, pull, reach, s->tolerance, s->end - start);
    }
    if (start + wait <= s->end)
        enqueue(s, start + wait, a, b);
}

/* Most neighbours are too far apart to meet before the step ends, and are dismissed without a branch. */
static void schedule_pairs(carom_schedule *s, const uint64_t *pairs, size_t count) {
    enum { PAIRS_AT_A_TIME = 256 };
    double left = s->end - s->now;
    double sag = carom_length(s->world->options.gravity) * left * left / 2 + s->tolerance;
    uint64_t close[PAIRS_AT_A_TIME] = {0};
    for (size_t first = 0; first < count; first += PAIRS_AT_A_TIME) {
        size_t found = 0;
        for (size_t i = first; i < count && i < first + PAIRS_AT_A_TIME; i++) {
            const carom_ball *a = &s->anchors[key_of(pairs[i])];
            const carom_ball *b = &s->anchors[value_of(pairs[i])];
            carom_vector line = carom_subtract(b->position, a->position);
            double reach = a->radius + b->radius + sag;
            double closing = greater(-carom_dot(line, carom_subtract(b->velocity, a->velocity)), 0);
            close[found] = pairs[i];
            found += carom_dot(line, line) - 2 * closing * left <= reach * reach;
        }
        for (size_t i = 0; i < found; i++) {
            int32_t a = (int32_t)key_of(close[i]);
            int32_t b = (int32_t)value_of(close[i]);
            double least = s->anchors[a].radius + s->anchors[b].radius -
                           s->slop * contact_size(s->world, a, b) - s->tolerance;
            carom_vector line = carom_subtract(s->anchors[b].position, s->anchors[a].position);
            s->overlapped = s->overlapped || (least > 0 && carom_dot(line, line) < least * least);
            schedule_pair(s, a, b);
        }
    }
}

static void schedule_walls(carom_schedule *s, int32_t index) {
    carom_ball ball = ball_at(s, index, s->flights[index].time);
    for (int32_t wall = first_border(s->world); is_wall(wall); wall++) {
        carom_vector normal;
        double gap = wall_gap(s->world, &ball, wall, &normal);
        double speed = carom_dot(ball.velocity, normal);
        double pull = carom_dot(acceleration_of(s, index), normal);
        double creep = (s->motions[index] == MOTION_FREE ? s->creep : s->held_creep) * ball.radius;
        if (gap <= s->tolerance && speed <= creep && pull <= 0)
            continue;
        double time = s->flights[index].time + time_of_impact_on_line(gap, speed, pull);
        if (time <= s->end)
            enqueue(s, time, index, wall);
    }
}

/* From the start of its flight, so that the answer does not depend on when it is asked for. */
static void schedule_obstacles(carom_schedule *s, int32_t index) {
    double time = s->flights[index].time;
    double creep =
        (s->motions[index] == MOTION_FREE ? s->creep : s->held_creep) * s->world->balls[index].radius;
    int32_t wall = 0;
    if (!carom_next_obstacle(s->world, &s->world->balls[index], acceleration_of(s, index), creep, &time,
                             &wall))
        s->status = CAROM_ERROR_MEMORY;
    if (is_obstacle(wall))
        enqueue(s, time, index, wall);
}

/* The events that involve no second ball. `ball` is as of now. */
static inline void schedule_alone(carom_schedule *s, int32_t index, const carom_ball *ball, double pull) {
    double left = s->end - s->now;
    double speed = carom_length(ball->velocity) + pull * left;
    if (border_clearance(s->world, ball) - s->tolerance <= speed * left)
        schedule_walls(s, index);
    if (s->world->obstacles.space && s->motions[index] != MOTION_JAMMED)
        schedule_obstacles(s, index);
    double slack = s->skin - carom_length(carom_subtract(ball->position, s->anchors[index].position));
    if (speed * left > slack && !s->flights[index].escaped)
        enqueue(s, s->now + greater(slack, 0) / speed, index, ESCAPES);
}

static void schedule_with(carom_schedule *s, int32_t ball, int32_t other) {
    schedule_pair(s, ball < other ? ball : other, ball < other ? other : ball);
}

/* Every ball that has not escaped is within the skin of its anchor, so one distance dismisses most. */
static void schedule_escapee(carom_schedule *s, int32_t index, int32_t skip) {
    carom_ball ball = ball_at(s, index, s->now);
    double left = s->end - s->now;
    double travel = (carom_length(ball.velocity) + carom_length(s->world->options.gravity) * left) * left;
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
}

void carom_schedule_ball(carom_schedule *s, int32_t ball, int32_t skip) {
    carom_ball now = ball_at(s, ball, s->now);
    schedule_alone(s, ball, &now, carom_length(s->world->options.gravity));
    if (s->flights[ball].escaped) {
        schedule_escapee(s, ball, skip);
    } else {
        for (uint32_t i = s->flights[ball].first; i < s->flights[ball + 1].first; i++)
            if (s->neighbours[i] != skip && !s->flights[s->neighbours[i]].escaped)
                schedule_with(s, ball, s->neighbours[i]);
        s->work += s->flights[ball + 1].first - s->flights[ball].first;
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
    schedule_escapee(s, ball, -1);
    for (size_t i = 0; i + 1 < s->escapee_count; i++)
        schedule_with(s, ball, s->escapees[i]);
}

/* Thick enough that hardly a ball escapes before the step ends, unless that would list too many pairs. */
static double set_anchors(carom_schedule *s) {
    const carom_world *world = s->world;
    double count = (double)world->count;
    double speeds = 0;
    for (int32_t i = 0; i < (int32_t)world->count; i++) {
        s->anchors[i] = ball_at(s, i, s->now);
        s->flights[i].escaped = false;
        speeds += carom_length(s->anchors[i].velocity);
    }
    double left = s->end - s->now;
    double skin = (SKIN_SPEEDS * speeds / count + 2 * carom_length(world->options.gravity) * left) * left;
    double spacing = carom_sqrt(world->options.width * world->options.height / count);
    if (world->count <= FEW_BALLS)
        return lesser(4 * skin, CAROM_MAX_MAGNITUDE / 4) + world->largest + s->tolerance;
    return lesser(skin + world->smallest * LEAST_SKIN, spacing / 2) + s->tolerance;
}

static bool list_neighbours(carom_schedule *s, const carom_near *near) {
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

void carom_schedule_all(carom_schedule *s) {
    carom_world *world = s->world;
    s->queued = s->escapee_count = s->escapee_work = 0;
    s->skin = set_anchors(s);
    carom_near near = {.balls = s->anchors, .grow = 1};
    while (true) {
        near.pad = s->skin;
        s->status = carom_find_near(world, &near, false);
        if (s->status != CAROM_OK || !near.crowded ||
            s->skin <= world->smallest * 2 * LEAST_SKIN + 4 * s->tolerance)
            break;
        s->skin /= 4;
        s->work += (double)pair_limit(world->count);
    }
    if (s->status != CAROM_OK || !list_neighbours(s, &near)) {
        s->status = CAROM_ERROR_MEMORY;
        return;
    }
    s->work += LISTING_WORK * (double)world->count + (double)near.count;
    s->overlapped = world->report.crowded = near.crowded;
    schedule_pairs(s, near.pairs, near.count);
    double pull = carom_length(world->options.gravity);
    for (int32_t i = 0; i < (int32_t)world->count; i++)
        schedule_alone(s, i, &s->anchors[i], pull);
}
