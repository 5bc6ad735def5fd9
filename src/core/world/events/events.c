/* A step by events: go to the earliest predicted collision, bounce, and predict again for those two.
 *
 * Three things would give endless collisions in a step, and each has an end here:
 * - A ball that bounces lower and lower. Below its give it lands for good, and from the next step the solver
 *   holds it up.
 * - Balls that collide again and again with no room to fly. They are worn, and stop bouncing. When the step
 *   ends, the solver gives them the velocities that the collisions were heading for.
 * - Anything else. Past a bound on the work, every ball stops where it is until the next step. */
#include "../neighbours.h"
#include "../obstacles/correction.h"
#include "../rules/rules.h"
#include "schedule.h"

/* The bounds on one step. Work is counted in predictions for a pair of balls. */
enum {
    BASE_COLLISIONS = 500000,
    COLLISIONS_PER_BALL = 4,
    BASE_WORK = 4000000,
    WORK_PER_BALL = 400,
    EVENT_WORK = 8
};

static void catch_up(carom_schedule *s, int32_t index) {
    carom_flight *flight = &s->flights[index];
    flight->version++;
    if (flight->waiting)
        return;
    fly(&s->world->balls[index], acceleration_of(s, index), s->now - flight->time);
    flight->time = s->now;
}

/* Brings a ball to the moment of its collision. A stall passes on the wear of the other, so that a jam wears
 * out as one. Returns whether the ball can go on. */
static bool arrive(carom_schedule *s, int32_t index, double speed, uint16_t other_count) {
    carom_flight *flight = &s->flights[index];
    if (!flight->waiting &&
        is_collapsing(s->world, &s->world->balls[index], (s->now - flight->time) * speed)) {
        flight->collapse_count =
            other_count > flight->collapse_count ? other_count : (uint16_t)(flight->collapse_count + 1);
        s->jammed = s->jammed || has_collapsed(s, index);
    }
    catch_up(s, index);
    return !flight->waiting && flight->collapse_count <= LIMITS_TO_WAIT * s->collapse_limit;
}

static void make_wait(carom_schedule *s, int32_t index) {
    s->flights[index].waiting = true;
    s->flights[index].collapse_count = (uint16_t)(LIMITS_TO_WAIT * s->collapse_limit);
    if (s->forces)
        s->forces[index] = (carom_support_force){.load = s->forces[index].load, .resting = true};
}

/* After a landing, neither is pulled into the other for the rest of the step. Nor is either pulled away by
 * more than gravity: that was a braking which the landing has now done. */
static void bear_each_other(carom_schedule *s, carom_event event, carom_vector normal) {
    carom_support_force wall = {0};
    carom_support_force *pair[] = {&s->forces[event.a], is_wall(event.b) ? &wall : &s->forces[event.b]};
    double fall = carom_dot(s->world->options.gravity, normal);
    double pulls[] = {carom_dot(pair[0]->acceleration, normal), carom_dot(pair[1]->acceleration, normal)};
    bool pressed = pulls[0] > pulls[1];
    double shared = is_wall(event.b) ? 0 : clamped(0, pulls[1], pulls[0]);
    double wanted[] = {pressed ? shared : lesser(greater(pulls[0], lesser(fall, 0)), pulls[1]),
                       pressed ? shared : greater(lesser(pulls[1], greater(fall, 0)), pulls[0])};
    for (int i = 0; i < 2; i++) {
        pair[i]->acceleration = carom_add_scaled(pair[i]->acceleration, normal, wanted[i] - pulls[i]);
        pair[i]->resting = pair[i]->resting || pressed;
    }
}

static void collide(carom_schedule *s, carom_event event, carom_vector normal) {
    carom_world *world = s->world;
    double closing = approach_speed(world, event.a, event.b, normal);
    bool hard = closing > threshold_between(s, event.a, event.b, normal);
    bool bounces = hard && !(has_collapsed(s, event.a) && has_collapsed(s, event.b));
    if (hard)
        s->status =
            carom_collide(world, event.a, event.b, normal, bounces ? world->options.restitution : 0, s->now);
    else if (closing > 0)
        carom_bounce(world, event.a, event.b, normal, 0);
    if (s->forces && bounces) {
        s->forces[event.a].acceleration = world->options.gravity;
        s->forces[is_wall(event.b) ? event.a : event.b].acceleration = world->options.gravity;
    } else if (s->forces) {
        bear_each_other(s, event, normal);
    }
}

static void resolve_event(carom_schedule *s, carom_event event) {
    carom_world *world = s->world;
    carom_ball *ball = &world->balls[event.a];
    world->obstacles.moment = s->now;
    carom_vector other =
        is_wall(event.b) ? wall_velocity(world, ball, event.b) : ball_at(s, event.b, s->now).velocity;
    double speed = vector_magnitude(carom_subtract(ball_at(s, event.a, s->now).velocity, other));
    uint16_t collapse_count = s->flights[event.a].collapse_count;
    bool room = arrive(s, event.a, speed, s->flights[slot_of(world, event.b)].collapse_count);
    if (!is_wall(event.b))
        room = arrive(s, event.b, speed, collapse_count) && room;

    carom_vector normal;
    double gap = gap_between(world, event.a, event.b, &normal);
    if (!room) {
        make_wait(s, event.a);
        make_wait(s, is_wall(event.b) ? event.a : event.b);
    } else if (gap <= s->tolerance || !is_obstacle(event.b)) {
        collide(s, event, normal);
        if (is_wall(event.b) && gap < -wall_sink(world, ball) / 2)
            move_ball(world, ball, carom_add_scaled(ball->position, normal, gap));
    }
    /* Two balls that have just met cannot meet again until something else meets one of them. */
    carom_schedule_ball(s, event.a, event.b);
    if (!is_wall(event.b))
        carom_schedule_ball(s, event.b, event.a);
}

static bool is_stale(const carom_schedule *s, carom_event event) {
    return event.version_a != s->flights[event.a].version ||
           event.version_b != s->flights[slot_of(s->world, event.b)].version ||
           (event.b == ESCAPES && s->flights[event.a].escaped);
}

static void run_events(carom_schedule *s) {
    carom_world *world = s->world;
    size_t count = world->count;
    while (s->queued > 0 && s->status == CAROM_OK) {
        carom_event event = heap_pop(s->queue, s->queued--);
        if (is_stale(s, event))
            continue;
        assert(event.time >= s->now && event.time <= s->end);
        s->now = event.time;
        if (s->work > BASE_WORK + WORK_PER_BALL * (double)count ||
            world->report.collision_count >= BASE_COLLISIONS + COLLISIONS_PER_BALL * count) {
            world->report.cut_short = true;
            return;
        }
        s->work += EVENT_WORK;
        if (event.b == ESCAPES)
            carom_mark_escaped(s, event.a);
        else
            resolve_event(s, event);
        if (carom_is_outgrown(s) && s->status == CAROM_OK) {
            carom_list_neighbours(s);
            if (s->status == CAROM_OK)
                carom_schedule_all(s);
        }
    }
    if (s->status == CAROM_OK)
        s->now = s->end;
}

/* Returns whether every ball is asleep. */
static bool begin_events(carom_schedule *s) {
    carom_world *world = s->world;
    s->flights = SCRATCH(world, schedule.flights, world->count + 1);
    s->anchors = SCRATCH(world, schedule.anchors, world->count);
    s->escapees = SCRATCH(world, schedule.escapees, world->count);
    s->forces = has_gravity(world) ? carom_recall_forces(world) : NULL;
    if (!s->flights || !s->anchors || !s->escapees || (has_gravity(world) && !s->forces)) {
        s->status = CAROM_ERROR_MEMORY;
        return false;
    }
    for (size_t i = 0; i < world->count; i++) {
        if (world->obstacles.space)
            carom_depenetrate_ball(world, &world->balls[i]);
        else
            keep_inside(world, &world->balls[i]);
        s->flights[i] = (carom_flight){0};
    }
    s->flights[world->count] = (carom_flight){0};
    carom_list_neighbours(s);
    double left_over = world->support_count > 0 ? 2 * pair_sink(world) : world->options.slop; /* by a step */
    if (s->status == CAROM_OK && carom_any_overlap(world, &s->near, left_over)) {
        s->deepest = INFINITY;
        s->status = carom_depenetrate(world, true);
        if (s->status == CAROM_OK)
            carom_list_neighbours(s);
    }
    bool asleep = false;
    if (s->status == CAROM_OK && s->forces) {
        s->status = carom_hold_resting(world, &s->near, s->forces, &asleep);
        for (size_t i = 0; i < world->count; i++)
            s->anchors[i].velocity = world->balls[i].velocity;
    }
    return asleep;
}

carom_status carom_step_by_events(carom_world *world) {
    carom_schedule s = {.world = world,
                        .end = world->seconds,
                        .tolerance = world_tolerance(world),
                        .gravity_impulse = has_gravity(world) ? gravity_impulse_of(world) : 0,
                        .creep = creep_of(world, 1),
                        .collapse_limit = collapse_limit_of(world),
                        .deepest = world->options.slop};
    bool asleep = begin_events(&s);
    if (s.status != CAROM_OK)
        return s.status;
    carom_schedule_all(&s);
    run_events(&s);

    world->obstacles.moment = s.end;
    for (int32_t i = 0; i < (int32_t)world->count; i++) {
        catch_up(&s, i);
        keep_inside(world, &world->balls[i]);
        if (s.flights[i].time < s.end)
            carom_push_aside(world, &world->balls[i], s.flights[i].time);
        world->report.resting += has_collapsed(&s, i) || (s.forces && s.forces[i].resting);
    }
    if (s.status == CAROM_OK && s.deepest > world->options.slop && !world->report.crowded)
        s.status = carom_depenetrate(world, false);
    else if (asleep && !world->obstacles.space)
        world->slept = world->seconds;
    if (s.status == CAROM_OK && s.jammed) /* last, since parting shows what presses on what */
        s.status = carom_release_jams(&s);
    return s.status;
}
