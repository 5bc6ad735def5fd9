/* Predicting events: when each ball will meet its neighbours and the walls, and when it will leave its skin.
 *
 * A prediction depends only on the two flights, so when the neighbour lists are made changes no collision. */
#include "schedule.h"
#include "../time_of_impact.h"

static void enqueue(carom_schedule *s, double time, int32_t a, int32_t b) {
    carom_event event = {greater(time, s->now), a, b, s->flights[a].version,
                         s->flights[slot_of(s->world, b)].version};
    if (!queue_event(s->world, &s->queue, event))
        s->status = CAROM_ERROR_MEMORY;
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
 * no root or division: `speed` and its `gain` are both times the distance. */
static inline bool surely_rests(const carom_schedule *s, int32_t a, int32_t b, const carom_ball *first,
                                const carom_ball *second, double left) {
    carom_vector line = carom_subtract(second->position, first->position);
    double speed = carom_dot(line, carom_subtract(first->velocity, second->velocity));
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

static void schedule_pair(carom_schedule *s, int32_t one, int32_t other) {
    int32_t a = one < other ? one : other;
    int32_t b = one < other ? other : one;
    if (are_carried_together(s, a, b) || s->flights[a].listing == LEFT_OUT ||
        s->flights[b].listing == LEFT_OUT)
        return;
    double start = greater(s->flights[a].time, s->flights[b].time);
    carom_ball first = ball_at(s, a, start);
    carom_ball second = ball_at(s, b, start);
    carom_vector line = carom_subtract(second.position, first.position);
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

/* Most neighbours cannot meet before the step ends, and this quick test shows it. Two that are d apart and
 * close at v are, after a time t, |d - vt| apart, and the square of that is at least d.d - 2 (d.v) t. The
 * balls are as of now. */
static inline bool may_meet(const carom_schedule *s, int32_t a, int32_t b, const carom_ball *first,
                            const carom_ball *second) {
    double left = s->end - s->now;
    if (s->forces)
        return !surely_rests(s, a, b, first, second, left);
    carom_vector line = carom_subtract(second->position, first->position);
    double reach = first->radius + second->radius + s->tolerance;
    double closing = greater(carom_dot(line, carom_subtract(first->velocity, second->velocity)), 0);
    return carom_dot(line, line) - 2 * closing * left <= reach * reach;
}

/* A step ends by parting the balls only if some overlap is too deep. */
static inline void note_depth(carom_schedule *s, int32_t a, int32_t b) {
    double size = contact_size(s->world, a, b);
    double least = s->listed[a].radius + s->listed[b].radius - s->deepest * size - s->tolerance;
    carom_vector line = carom_subtract(s->listed[b].position, s->listed[a].position);
    if (least > 0 && carom_dot(line, line) < least * least)
        s->deepest += (least - carom_length(line)) / (size + s->tolerance);
}

static void schedule_pairs(carom_schedule *s) {
    for (size_t first = 0; first < s->near.count; first += MASK_BITS) {
        const uint64_t *pairs = s->near.pairs + first;
        uint64_t close = 0;
        for (size_t i = 0; i < MASK_BITS && first + i < s->near.count; i++) {
            int32_t a = (int32_t)key_of(pairs[i]);
            int32_t b = (int32_t)value_of(pairs[i]);
            close |= (uint64_t)(has_paths(s) || may_meet(s, a, b, &s->listed[a], &s->listed[b])) << i;
        }
        for (; close != 0; close &= close - 1) {
            int32_t a = (int32_t)key_of(pairs[lowest_bit(close)]);
            int32_t b = (int32_t)value_of(pairs[lowest_bit(close)]);
            note_depth(s, a, b);
            schedule_pair(s, a, b);
        }
    }
}

static void schedule_list(carom_schedule *s, int32_t index, const carom_ball *ball, int32_t skip) {
    for (uint32_t link = s->flights[index].neighbours; link != NO_LINK;) {
        int32_t others[MASK_BITS];
        uint64_t close = 0;
        for (int i = 0; i < MASK_BITS && link != NO_LINK; i++, link = s->links[link].next) {
            int32_t other = others[i] = s->links[link].ball;
            carom_ball there = ball_at(s, other, s->now);
            close |= (uint64_t)(may_meet(s, index, other, ball, &there) & (other != skip)) << i;
        }
        for (; close != 0; close &= close - 1)
            schedule_pair(s, index, others[lowest_bit(close)]);
        if (link != NO_LINK) /* so many neighbours cost more than an event allows for */
            charge(s, index, EVENT_WORK);
    }
}

void carom_schedule_neighbours(carom_schedule *s, int32_t index, const carom_ball *ball, int32_t skip) {
    if (has_paths(s)) {
        int32_t others[MOST_IN_A_WINDOW];
        size_t count = carom_renew_path(&s->paths, index, ball, s->end - s->now, skip, others);
        for (size_t i = 0; i < count; i++)
            schedule_pair(s, index, others[i]);
    }
    if (s->flights[index].listing == ESCAPED) {
        carom_list_for_escapee(s, index);
        if (must_stop(s, index)) /* an event of any kind stops it */
            enqueue(s, s->now, index, ESCAPES);
    }
    schedule_list(s, index, ball, skip);
}

static void schedule_walls(carom_schedule *s, int32_t index) {
    const carom_ball *ball = &s->world->balls[index];
    double start = s->flights[index].time;
    double drop = drop_within(s, index, s->end - start);
    for (int32_t wall = first_border(s->world); is_wall(wall); wall++) {
        carom_vector normal;
        double gap = wall_gap(s->world, ball, wall, &normal);
        carom_approach c =
            approach_along(normal, gap, ball->velocity, acceleration_of(s, index), ball->radius);
        if (gap - s->tolerance > greater(c.speed, 0) * (s->end - start) + drop)
            continue;
        carom_allowance allowed = {
            s->tolerance / 16,
            sinks_freely(s, index, wall)
                ? INFINITY
                : sinking_speed(s->world, ball, load_on(s, index), wall, normal, false),
            wall_sink(s->world, ball), 0};
        c.across = 0;
        double time = start + time_to_look_again(c, allowed, s->end - start);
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

/* A lower bound on the time at which a ball, which is as of now, leaves its skin. The path is taken as
 * straight, and the circle is made smaller by the most that the real path can curve away. A path that starts
 * and ends within a circle stays within it, and any other leaves at the greater root of a quadratic. */
static inline double time_of_escape(const carom_schedule *s, int32_t index, const carom_ball *ball) {
    double left = s->end - s->now;
    double drop = drop_within(s, index, left);
    carom_vector from = carom_subtract(ball->position, s->anchors[index]);
    carom_vector to = carom_add_scaled(from, ball->velocity, left);
    double room = s->skin - drop;
    if (room > 0 && greater(carom_dot(from, from), carom_dot(to, to)) <= room * room)
        return INFINITY;
    double slack = s->skin - carom_length(from);
    if (slack <= 0)
        return s->now;
    if (drop > slack / 2) { /* then look only so far ahead that the drop is half the slack */
        left *= carom_sqrt(slack / 2 / drop);
        room = s->skin - slack / 2;
    }
    double inside = greater(room * room - carom_dot(from, from), 0);
    double outward = carom_dot(from, ball->velocity);
    double squared = carom_dot(ball->velocity, ball->velocity);
    double root = squared > 0 ? (carom_sqrt(outward * outward + squared * inside) - outward) / squared : left;
    return lesser(s->now + lesser(root, left), s->end);
}

/* The events that involve no second ball. `ball` is as of now. */
static FORCE_INLINE void schedule_alone(carom_schedule *s, int32_t index, const carom_ball *ball) {
    const carom_flight *flight = &s->flights[index];
    double left = s->end - s->now;
    double travel = vector_magnitude(ball->velocity) * left + drop_within(s, index, left);
    if (s->world->obstacles.space)
        carom_cancel_touches(s->world, index, flight->touches, s->now);
    if (flight->jam == STOPPED)
        return;
    if (s->world->options.borders && border_clearance(s->world, ball) - s->tolerance <= travel)
        schedule_walls(s, index);
    if (s->world->obstacles.space)
        schedule_obstacles(s, index);
    double escape = time_of_escape(s, index, ball);
    if (escape <= s->end && flight->listing == LISTED)
        enqueue(s, escape, index, ESCAPES);
}

/* A bit for each of the balls from `first` that may have such an event, just after they were listed. Most of
 * a gas is far from the borders, and slow enough to have its anchor half way along its path. */
static uint64_t may_need_events(const carom_schedule *s, size_t first) {
    size_t count = s->world->count - first < MASK_BITS ? s->world->count - first : MASK_BITS;
    if (s->forces || s->world->obstacles.space)
        return UINT64_MAX >> (MASK_BITS - count);
    uint64_t busy = 0;
    for (size_t i = count; i > 0; i--) {
        const carom_ball *ball = &s->listed[first + i - 1];
        double travel = vector_magnitude(ball->velocity) * (s->end - s->now);
        busy = 2 * busy +
               (travel >= lesser(2 * MOST_LEAD * s->skin, border_clearance(s->world, ball) - s->tolerance));
    }
    return busy;
}

void carom_schedule_ball(carom_schedule *s, int32_t ball, int32_t skip) {
    schedule_alone(s, ball, &s->world->balls[ball]);
    carom_schedule_neighbours(s, ball, &s->world->balls[ball], skip);
}

carom_schedule carom_begin_schedule(carom_world *world) {
    carom_schedule s = {.world = world,
                        .end = world->seconds,
                        .tolerance = world_tolerance(world),
                        .creep = creep_of(world, ANY_BALL, 1),
                        .limits = collapse_limits_of(world),
                        .flights = SCRATCH(world, schedule.flights, world->count + 1),
                        .forces = has_gravity(world) ? carom_recall_forces(world) : NULL,
                        .anchors = SCRATCH(world, neighbour_lists.anchors, world->count),
                        .listed = world->balls,
                        .deepest = world->options.slop,
                        .spare_work = SPARE_WORK + SPARE_WORK_PER_BALL * (double)world->count};
    /* Near restitution 1 balls stay within the slop: separating them would lift them, and add energy. */
    s.sink = s.limits.rebound > 0 ? world->options.slop / 2 : pair_sink(world);
    s.squeezes = world->obstacles.moving ? SCRATCH(world, schedule.squeezes, world->count) : NULL;
    if (s.squeezes)
        memset(s.squeezes, 0, world->count * sizeof *s.squeezes);
    if (s.flights && s.anchors && (s.forces || !has_gravity(world)) &&
        (s.squeezes || !world->obstacles.moving))
        memset(s.flights, 0, (world->count + 1) * sizeof *s.flights);
    else
        s.status = CAROM_ERROR_MEMORY;
    return s;
}

void carom_schedule_all(carom_schedule *s) {
    if (!reset_queue(s->world, &s->queue)) {
        s->status = CAROM_ERROR_MEMORY;
        return;
    }
    schedule_pairs(s);
    for (size_t first = 0; first < s->world->count; first += MASK_BITS)
        for (uint64_t busy = may_need_events(s, first); busy != 0; busy &= busy - 1)
            schedule_alone(s, (int32_t)(first + lowest_bit(busy)), &s->listed[first + lowest_bit(busy)]);
}
