/* Predicting events. The broad phase's cells give each ball a short list of neighbours, which holds while
 * every ball stays on a leash around where it was. One that strays, such as a bullet, is tested against
 * all the others, until that costs more than listing neighbours again.
 *
 * A prediction depends only on the two flights, so when the lists are made never changes the result. */
#include "schedule.h"
#include "../search/near.h"
#include "time_of_impact.h"

static void enqueue(carom_schedule *s, double time, int32_t a, int32_t b) {
    carom_event *queue = world_buffer(s->world, BUFFER_QUEUE, s->queued + 1, sizeof *queue);
    if (!queue) {
        s->status = CAROM_ERROR_MEMORY;
        return;
    }
    s->queue = queue;
    heap_push(
        queue, s->queued++,
        (carom_event){greater(time, s->now), a, b, s->flights[a].version, b < 0 ? 0 : s->flights[b].version});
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
        double rounding = 1e-14 * vector_magnitude(first.velocity);
        double creep = (free_a || free_b ? s->creep : s->held_creep) * lesser(first.radius, second.radius);
        wait = time_to_meet(line, velocity, reach, s->tolerance, creep + rounding);
    } else {
        carom_vector pull = carom_subtract(acceleration_of(s, b), acceleration_of(s, a));
        wait = time_to_meet_curved(line, velocity, pull, reach, s->tolerance, s->end - start);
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
            double least = s->anchors[a].radius + s->anchors[b].radius - s->slop * link_size(s->world, a, b) -
                           s->tolerance;
            carom_vector line = carom_subtract(s->anchors[b].position, s->anchors[a].position);
            s->overlapped = s->overlapped || (least > 0 && carom_dot(line, line) < least * least);
            schedule_pair(s, a, b);
        }
    }
}

static void schedule_borders(carom_schedule *s, int32_t index) {
    carom_ball ball = ball_at(s, index, s->flights[index].time);
    for (int32_t border = first_border(s->world); border < 0; border++) {
        carom_vector normal = border_normal(border);
        double gap = border_gap(s->world, &ball, border);
        double speed = carom_dot(ball.velocity, normal);
        double pull = carom_dot(acceleration_of(s, index), normal);
        double creep = (s->motions[index] == MOTION_FREE ? s->creep : s->held_creep) * ball.radius;
        if (gap <= s->tolerance && speed <= creep && pull <= 0)
            continue;
        double time = s->flights[index].time + time_to_close(gap, speed, pull);
        if (time <= s->end)
            enqueue(s, time, index, border);
    }
}

/* The events that involve no second ball. `ball` is as of now. */
static inline void schedule_alone(carom_schedule *s, int32_t index, const carom_ball *ball, double pull) {
    const carom_world_options *options = &s->world->options;
    double left = s->end - s->now;
    double speed = carom_length(ball->velocity) + pull * left;
    double nearest = lesser(lesser(ball->position.x, options->width - ball->position.x),
                            lesser(ball->position.y, options->height - ball->position.y));
    if (nearest - ball->radius - s->tolerance <= speed * left)
        schedule_borders(s, index);
    double slack = s->leash - carom_length(carom_subtract(ball->position, s->anchors[index].position));
    if (speed * left > slack && !s->flights[index].roaming)
        enqueue(s, s->now + greater(slack, 0) / speed, index, STRAYS);
}

static void schedule_with(carom_schedule *s, int32_t ball, int32_t other) {
    schedule_pair(s, ball < other ? ball : other, ball < other ? other : ball);
}

/* Every ball that is not roaming is within the leash of its anchor, so one distance dismisses most. */
static void schedule_roamer(carom_schedule *s, int32_t index, int32_t skip) {
    carom_ball ball = ball_at(s, index, s->now);
    double left = s->end - s->now;
    double travel = (carom_length(ball.velocity) + carom_length(s->world->options.gravity) * left) * left;
    double reach = ball.radius + s->world->largest + s->leash + travel + s->tolerance;
    for (int32_t other = 0; other < (int32_t)s->world->count; other++) {
        carom_vector line = carom_subtract(s->anchors[other].position, ball.position);
        if (carom_dot(line, line) <= reach * reach && other != index && other != skip &&
            !s->flights[other].roaming) {
            schedule_with(s, index, other);
            s->roaming_work += 8;
        }
    }
    s->roaming_work += s->world->count;
}

void carom_schedule_ball(carom_schedule *s, int32_t ball, int32_t skip) {
    carom_ball now = ball_at(s, ball, s->now);
    schedule_alone(s, ball, &now, carom_length(s->world->options.gravity));
    if (s->flights[ball].roaming) {
        schedule_roamer(s, ball, skip);
    } else {
        for (uint32_t i = s->flights[ball].first; i < s->flights[ball + 1].first; i++)
            if (s->neighbours[i] != skip && !s->flights[s->neighbours[i]].roaming)
                schedule_with(s, ball, s->neighbours[i]);
        s->work += s->flights[ball + 1].first - s->flights[ball].first;
    }
    for (size_t i = 0; i < s->roamer_count; i++)
        if (s->roamers[i] != ball && s->roamers[i] != skip)
            schedule_with(s, ball, s->roamers[i]);
    s->roaming_work += 8 * s->roamer_count;
}

void carom_let_roam(carom_schedule *s, int32_t ball) {
    s->flights[ball].roaming = true;
    s->roamers[s->roamer_count++] = ball;
    schedule_roamer(s, ball, -1);
    for (size_t i = 0; i + 1 < s->roamer_count; i++)
        schedule_with(s, ball, s->roamers[i]);
}

/* Long enough that hardly a ball strays before the step ends, unless that would list too many pairs. */
static double set_anchors(carom_schedule *s) {
    const carom_world *world = s->world;
    double count = (double)world->count;
    double speeds = 0;
    for (int32_t i = 0; i < (int32_t)world->count; i++) {
        s->anchors[i] = ball_at(s, i, s->now);
        s->flights[i].roaming = false;
        speeds += carom_length(s->anchors[i].velocity);
    }
    double left = s->end - s->now;
    double leash = (3.1 * speeds / count + 2 * carom_length(world->options.gravity) * left) * left;
    double spacing = carom_sqrt(world->options.width * world->options.height / count);
    if (world->count <= 8) /* so few can all be neighbours */
        return lesser(4 * leash, CAROM_MAX_MAGNITUDE / 4) + world->largest + s->tolerance;
    return lesser(leash + world->smallest / 16, spacing / 2) + s->tolerance;
}

static bool list_neighbours(carom_schedule *s, const carom_near *near) {
    size_t count = s->world->count;
    int32_t *neighbours = world_buffer(s->world, BUFFER_NEIGHBOURS, 2 * near->count, sizeof *neighbours);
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
    s->queued = s->roamer_count = s->roaming_work = 0;
    s->leash = set_anchors(s);
    carom_near near = {.balls = s->anchors, .grow = 1};
    while (true) {
        near.pad = s->leash;
        s->status = carom_find_near(world, &near);
        if (s->status != CAROM_OK || !near.crowded || s->leash <= world->smallest / 8 + 4 * s->tolerance)
            break;
        s->leash /= 4;
        s->work += (double)pair_limit(world);
    }
    if (s->status != CAROM_OK || !list_neighbours(s, &near)) {
        s->status = CAROM_ERROR_MEMORY;
        return;
    }
    s->work += 4 * (double)world->count + (double)near.count;
    s->overlapped = world->report.crowded = near.crowded;
    schedule_pairs(s, near.pairs, near.count);
    double pull = carom_length(world->options.gravity);
    for (int32_t i = 0; i < (int32_t)world->count; i++)
        schedule_alone(s, i, &s->anchors[i], pull);
}
