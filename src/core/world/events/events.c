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
#include "../obstacles/correction.h"
#include "../obstacles/impact.h"
#include "../rules/rules.h"
#include "schedule.h"

/* What an event costs each of its balls, besides their new predictions. */
enum { EVENT_WORK = 8 };

/* Flies a ball up to now, which makes its predictions stale. Returns for how long it flew. A ball that is
 * stopped keeps the time at which it stopped. */
static double catch_up(carom_schedule *s, int32_t index) {
    carom_flight *flight = &s->flights[index];
    double seconds = s->now - flight->time;
    flight->version++;
    carom_ball *ball = &s->world->balls[index];
    carom_vector from = ball->position;
    fly(ball, acceleration_of(s, index), seconds);
    if (s->forces) {
        carom_vector support = carom_subtract(s->forces[index].acceleration, s->world->options.gravity);
        s->forces[index].energy_given +=
            ball->mass * carom_dot(support, carom_subtract(ball->position, from));
    }
    if (flight->jam != STOPPED)
        flight->time = s->now;
    return seconds;
}

/* Returns whether it had to be stopped. */
static bool stop_if_out_of_work(carom_schedule *s, int32_t partner) {
    if (!is_out_of_work(s, partner) || s->flights[partner].jam == STOPPED)
        return false;
    catch_up(s, partner);
    carom_stop_ball(s, partner);
    s->world->report.cut_short = true;
    carom_schedule_ball(s, partner, NO_BALL);
    return true;
}

static void meet(carom_schedule *s, int32_t a, int32_t b) {
    double flown[2] = {catch_up(s, a), is_wall(b) ? 0 : catch_up(s, b)};
    carom_resolve_contact(s, a, b, flown);

    /* Two balls that have just met cannot meet again by themselves, unless a support force presses them. */
    charge(s, a, EVENT_WORK);
    carom_schedule_ball(s, a, !is_wall(b) && either_rests(s, a, b) ? NO_BALL : b);
    if (!is_wall(b)) {
        charge(s, b, EVENT_WORK);
        carom_schedule_ball(s, b, a);
    }
}

static bool is_stale(const carom_schedule *s, carom_event event) {
    return event.version_a != s->flights[event.a].version ||
           event.version_b != s->flights[slot_of(s->world, event.b)].version ||
           (event.b == ESCAPES && s->flights[event.a].escaped);
}

static void run_events(carom_schedule *s) {
    while (s->queued > 0 && s->status == CAROM_OK) {
        carom_event event = heap_pop(s->queue, s->queued--);
        if (is_stale(s, event))
            continue;
        assert(event.time >= s->now && event.time <= s->end);
        s->now = s->world->obstacles.moment = event.time;
        if (stop_if_out_of_work(s, event.a) || stop_if_out_of_work(s, event.b))
            continue;
        if (event.b == ESCAPES)
            carom_mark_escaped(s, event.a);
        else
            meet(s, event.a, event.b);
        if (carom_is_outgrown(s) && s->status == CAROM_OK) {
            carom_list_neighbours(s);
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
        carom_list_neighbours(s);
}

/* Returns whether every ball is asleep. */
static bool hold_resting_balls(carom_schedule *s) {
    bool asleep = false;
    s->status = carom_hold_resting(s->world, &s->near, s->forces, &asleep);
    for (size_t i = 0; i < s->world->count; i++)
        s->anchors[i].velocity = s->world->balls[i].velocity;
    return asleep;
}

static void finish_flight(carom_schedule *s, int32_t index) {
    carom_world *world = s->world;
    carom_ball *ball = &world->balls[index];
    const carom_flight *flight = &s->flights[index];
    catch_up(s, index);
    keep_inside(world, ball);
    if (flight->jam != FREE)
        ball->velocity = carom_add(ball->velocity, s->passengers[index].set_aside);
    if (flight->time < s->end) {
        carom_push_aside(world, ball, flight->time);
        s->status = carom_note_obstacles(world, index) ? s->status : CAROM_ERROR_MEMORY;
    }
    world->report.resting += has_collapsed(s, index) || (s->forces && s->forces[index].resting);
}

carom_status carom_step_by_events(carom_world *world) {
    carom_schedule s = carom_begin_schedule(world);
    if (s.status == CAROM_OK)
        depenetrate_placed_balls(&s);
    bool asleep = s.status == CAROM_OK && s.forces && hold_resting_balls(&s);
    if (s.status != CAROM_OK)
        return s.status;

    carom_schedule_all(&s);
    run_events(&s);
    world->obstacles.moment = s.end;
    for (int32_t i = 0; i < (int32_t)world->count; i++)
        finish_flight(&s, i);

    /* If no overlap needs mending and every ball is asleep, the next step would be the same as this one. */
    if (s.status == CAROM_OK && s.deepest > world->options.slop)
        s.status = carom_depenetrate(world, s.forces);
    else if (asleep && !world->obstacles.space)
        world->slept = world->seconds;
    if (s.status == CAROM_OK && s.any_collapsed) /* last, since only now is it known what touches what */
        s.status = carom_release_jams(&s);
    return s.status;
}
