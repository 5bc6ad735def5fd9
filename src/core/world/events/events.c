/* A step by events: go to the earliest predicted collision, bounce, and predict again for those two.
 *
 * Say that A will hit B at 0.2 of the step, and C will hit B at 0.5. Both predictions go into a queue. The
 * first comes out: A and B are flown to 0.2 and bounce, while C and all the others are left where they were.
 * B's flight has changed, so its version goes up, and its new collisions are predicted. When the prediction
 * for 0.5 comes out, it bears B's old version, and is dropped. Once the queue is empty, every ball is flown
 * to the end of the step.
 *
 * Around that loop, a step deals with what a row of separate collisions cannot:
 * 1. Before it, balls that were placed overlapping are moved apart, and the solver works out the forces that
 *    hold resting balls up (solver/rest.c).
 * 2. In it, a ball that would collide without end lands, collapses or jams (collide.c), and one that costs
 *    too much is stopped (schedule.h).
 * 3. After it, balls that have sunk into each other are moved apart, and jams are released (jams.c). */
#include "../rules/rules.h"
#include "schedule.h"

/* Flies a ball up to now, which makes its predictions stale. Returns for how long it flew. A ball that is
 * stopped keeps the time at which it stopped. */
static inline double catch_up(const carom_schedule *s, int32_t index) {
    carom_flight *flight = &s->flights[index];
    double seconds = s->now - flight->time;
    flight->version++;
    carom_ball *ball = &s->world->balls[index];
    carom_vector from = ball->position;
    if (!s->forces) {
        ball->position = carom_add_scaled(from, ball->velocity, seconds);
    } else {
        fly(ball, s->forces[index].acceleration, seconds);
        carom_vector support = carom_subtract(s->forces[index].acceleration, s->world->options.gravity);
        s->forces[index].energy_given +=
            ball->mass * carom_dot(support, carom_subtract(ball->position, from));
    }
    if (flight->jam != STOPPED)
        flight->time = s->now;
    return seconds;
}

/* Returns whether it had to be stopped. */
static inline bool stop_if_out_of_work(carom_schedule *s, int32_t partner) {
    if (!must_stop(s, partner))
        return false;
    catch_up(s, partner);
    carom_stop_ball(s, partner);
    s->world->report.cut_short = true;
    carom_schedule_ball(s, partner, partner);
    return true;
}

static void meet(carom_schedule *s, int32_t a, int32_t b) {
    double flown[2] = {catch_up(s, a), is_wall(b) ? 0 : catch_up(s, b)};
    carom_resolve_contact(s, a, b, flown);

    /* Two balls that have just met cannot meet again by themselves, unless a support force presses them. */
    charge(s, a, EVENT_WORK);
    carom_schedule_ball(s, a, is_wall(b) ? a : b);
    if (!is_wall(b)) {
        charge(s, b, EVENT_WORK);
        carom_schedule_ball(s, b, either_rests(s, a, b) ? b : a);
    }
}

static void escape(carom_schedule *s, int32_t ball) {
    s->flights[ball].listing = ESCAPED;
    charge(s, ball, EVENT_WORK);
    carom_ball now = ball_at(s, ball, s->now);
    carom_schedule_neighbours(s, ball, &now, ball);
}

/* In a large world the balls of each event are far apart in memory, so those of a whole bucket of the queue
 * are asked for together, before any is needed. */
static void fetch_balls(const carom_schedule *s) {
    enum { CACHED_BALLS = 16384 };
    const carom_event *heap = heap_of(s->world);
    for (size_t i = 0; i < 2 * s->queue.heap_count && s->world->count > CACHED_BALLS; i++) {
        int32_t ball = i % 2 && !is_wall(heap[i / 2].b) ? heap[i / 2].b : heap[i / 2].a;
        PREFETCH(&s->world->balls[ball].position);
        PREFETCH(&s->world->balls[ball].mass);
        PREFETCH(&s->flights[ball]);
        PREFETCH(&s->anchors[ball]);
        if (has_paths(s))
            carom_fetch_window(&s->paths, ball);
    }
}

/* The earliest that is not stale. False if there is none, or no memory. */
static bool next_event(carom_schedule *s, carom_event *event) {
    while (s->status == CAROM_OK) {
        if (s->queue.heap_count > 0) {
            *event = heap_pop(heap_of(s->world), s->queue.heap_count--);
            if (event->version_a == s->flights[event->a].version &&
                event->version_b == s->flights[slot_of(s->world, event->b)].version)
                return true;
        } else if (s->queue.next_bucket == s->queue.bucket_count) {
            return false;
        } else if (open_bucket(s->world, &s->queue)) {
            fetch_balls(s);
        } else {
            s->status = CAROM_ERROR_MEMORY;
        }
    }
    return false;
}

static void run_events(carom_schedule *s) {
    for (carom_event event; next_event(s, &event);) {
        assert(event.time >= s->now && event.time <= s->end);
        s->now = s->world->obstacles.moment = event.time;
        if (stop_if_out_of_work(s, event.a) || stop_if_out_of_work(s, event.b))
            continue;
        if (event.b == ESCAPES)
            escape(s, event.a);
        else
            meet(s, event.a, event.b);
        if (are_lists_outgrown(s) && s->status == CAROM_OK) {
            carom_list_neighbours_again(s);
            if (s->status == CAROM_OK)
                carom_schedule_all(s);
        }
    }
    if (s->status == CAROM_OK)
        s->now = s->end;
}

/* Moves balls out of the walls and out of each other, and lists their neighbours. */
static void depenetrate_placed_balls(carom_schedule *s) {
    carom_world *world = s->world;
    for (size_t i = 0; i < world->count; i++) {
        if (world->obstacles.space)
            carom_depenetrate_ball(world, &world->balls[i]);
        else
            keep_inside(world, &world->balls[i]);
    }
    carom_list_neighbours(s);
    bool moved = false;
    if (s->status == CAROM_OK)
        s->status = carom_depenetrate_placed(world, &s->near, s->forces, &moved);
    if (s->status == CAROM_OK && moved)
        carom_list_neighbours_again(s);
    s->listed = world->balls; /* whose velocities the solver may yet change */
}

/* Flies every ball to the end of the step. One that was in a jam takes its own velocity again, and one that
 * was stopped is pushed aside by the obstacles that have moved since. */
static void finish_flights(carom_schedule *s) {
    carom_world *world = s->world;
    world->obstacles.moment = s->end;
    const carom_schedule own = *s; /* which the compiler can see that the loop does not change */
    for (int32_t i = 0, count = (int32_t)world->count; i < count; i++) {
        catch_up(&own, i);
        keep_inside(world, &world->balls[i]);
    }
    if (!s->forces && !s->passengers && !s->any_collapsed && s->now == s->end)
        return; /* a gas in which nothing rests or has stopped is spared a second pass */
    for (int32_t i = 0; i < (int32_t)world->count; i++) {
        carom_ball *ball = &world->balls[i];
        const carom_flight *flight = &s->flights[i];
        if (flight->jam != FREE)
            ball->velocity = carom_add(ball->velocity, s->passengers[i].set_aside);
        if (flight->time < s->end) {
            carom_push_aside(world, ball, flight->time);
            carom_note_obstacles(world, i);
        }
        world->report.resting += has_collapsed(s, i) || (s->forces && s->forces[i].resting);
    }
}

carom_status carom_step_by_events(carom_world *world) {
    carom_schedule s = carom_begin_schedule(world);
    if (s.status == CAROM_OK)
        depenetrate_placed_balls(&s);
    bool asleep = false;
    if (s.status == CAROM_OK && s.forces)
        s.status = carom_hold_resting(world, &s.near, s.forces, &asleep);
    if (s.status != CAROM_OK)
        return s.status;

    carom_schedule_all(&s);
    run_events(&s);
    finish_flights(&s);

    /* If no overlap needs mending and every ball is asleep, the next step would be the same as this one. */
    if (s.status == CAROM_OK && s.deepest > world->options.slop)
        s.status = carom_depenetrate(world, &s.near, s.forces);
    else if (asleep && !world->obstacles.space && !world->records_lost)
        world->slept = world->seconds;
    if (s.status == CAROM_OK && s.any_collapsed) /* last, since only now is it known what touches what */
        s.status = carom_release_jams(&s);
    return s.status;
}
