/* The event-driven rule: go to the earliest predicted collision, bounce, predict again for those two.
 *
 * Three things would give endless collisions in a step, and each has an end here:
 * - A ball bouncing lower and lower is held once its bounce is too small to see, and from the next step
 *   the contact solver carries it.
 * - Balls that collide again and again with no room to fly are jammed: they wait for the end of the
 * step, when the solver gives them the velocities that the collisions were heading for, and moves them.
 * - Past a bound on the work, every ball stops where it is until the next step. */
#include "../rules/rules.h"
#include "schedule.h"

static void catch_up(carom_schedule *s, int32_t index) {
    s->flights[index].handled |= s->motions[index] != MOTION_FREE;
    if (s->motions[index] != MOTION_JAMMED)
        fly(&s->world->balls[index], acceleration_of(s, index), s->now - s->flights[index].time);
    else
        s->flights[index].lost += s->now - s->flights[index].time;
    s->flights[index].time = s->now;
    s->flights[index].version++;
}

/* Brings a ball to the moment of its collision, and says whether it can go on. */
static bool arrive(carom_schedule *s, int32_t index, double speed) {
    carom_flight *flight = &s->flights[index];
    if ((s->now - flight->time) * speed <=
        s->thresholds->stall_room * s->world->balls[index].radius + s->tolerance)
        flight->stalls++;
    catch_up(s, index);
    return s->motions[index] != MOTION_JAMMED && flight->stalls <= s->most_stalls;
}

static void set_motion(carom_schedule *s, carom_event event, carom_ball_state motion) {
    s->motions[event.a] = (uint8_t)motion;
    if (!is_wall(event.b))
        s->motions[event.b] = (uint8_t)motion;
}

/* A soft landing on a wall or a held ball holds a ball; a hard blow frees both. */
static void hold_or_free(carom_schedule *s, carom_event event, carom_vector normal, double closing) {
    bool held_a = s->motions[event.a] == MOTION_HELD;
    bool held_b = s->motions[slot_of(s->world, event.b)] == MOTION_HELD;
    carom_vector gravity = s->world->options.gravity;
    double weight = held_a && held_b ? carom_length(gravity) : (held_b - held_a) * carom_dot(gravity, normal);
    set_motion(s, event,
               weight > 0 && closing <= s->thresholds->last_landing * weight * s->end ? MOTION_HELD
                                                                                      : MOTION_FREE);
}

static void resolve_event(carom_schedule *s, carom_event event) {
    carom_world *world = s->world;
    carom_vector relative = ball_at(s, event.a, s->now).velocity;
    world->obstacles.moment = s->now;
    relative =
        carom_subtract(relative, is_wall(event.b) ? wall_velocity(world, &world->balls[event.a], event.b)
                                                  : ball_at(s, event.b, s->now).velocity);
    double speed = vector_magnitude(relative);
    bool room = arrive(s, event.a, speed);
    if (is_wall(event.b))
        keep_inside(world, &world->balls[event.a]);
    else
        room = arrive(s, event.b, speed) && room;
    carom_vector normal;
    double gap = gap_between(world, event.a, event.b, &normal);
    bool met = gap <= s->tolerance || !is_obstacle(event.b);
    room = room && !(is_obstacle(event.b) && gap < -SUNK_DEPTH * felt_radius(world, &world->balls[event.a]));

    double closing = approach_speed(world, event.a, event.b, normal);
    if (!room) {
        set_motion(s, event, MOTION_JAMMED);
    } else if (met) {
        if (closing > 0)
            s->status = carom_collide(world, event.a, event.b, normal, s->now);
        if (has_gravity(world))
            hold_or_free(s, event, normal, closing);
    }
    /* Two balls that have just parted meet again only if one falls and the other does not. */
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
        if (s->escapee_work > ESCAPEE_WORK_PER_BALL * count + BASE_ESCAPEE_WORK ||
            s->queued > EVENTS_PER_BALL * count + BASE_EVENTS)
            carom_schedule_all(s);
    }
    if (s->status == CAROM_OK)
        s->now = s->end;
}

static carom_status begin_events(carom_schedule *s) {
    carom_world *world = s->world;
    s->flights = SCRATCH(world, schedule.flights, world->count + 1);
    s->anchors = SCRATCH(world, schedule.anchors, world->count);
    s->escapees = SCRATCH(world, schedule.escapees, world->count);
    if (!s->flights || !s->anchors || !s->escapees)
        return CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < world->count; i++) {
        keep_inside(world, &world->balls[i]);
        carom_free_ball(world, &world->balls[i], world->support_count > 0 ? 2 * RESTING_SLOP : 0);
        s->flights[i] = (carom_flight){0};
    }
    s->flights[world->count] = (carom_flight){0};
    s->energy = has_gravity(world) ? carom_world_energy(world) : 0;
    bool elastic = world->options.restitution == 1;
    double kick = carom_length(world->options.gravity) * s->end;
    const carom_thresholds *t = s->thresholds = elastic ? &elastic_thresholds : &inelastic_thresholds;
    s->most_stalls =
        elastic ? MOST_STALLS
                : (int)clamped(STALL_DECAY / (1 - world->options.restitution), FEWEST_STALLS, MOST_STALLS);
    carom_rest rest = {t->resting_gap, kick * t->resting_speed, kick * t->resting_speed,
                       kick * t->support_speed};
    s->motions = carom_hold_resting(world, s->end, rest);
    if (!s->motions)
        return CAROM_ERROR_MEMORY;

    s->slop = elastic && world->report.resting == 0 ? 0 : RESTING_SLOP;
    s->creep = t->creep / s->end;
    s->held_creep = t->held_creep / s->end;
    carom_schedule_all(s);
    if (s->status == CAROM_OK && s->overlapped) {
        s->energy -= carom_world_energy(world); /* parting may lift balls, and leaves velocities alone */
        s->status = carom_depenetrate(world, s->slop);
        s->energy += carom_world_energy(world);
        if (elastic) /* a support that has just opened would close again with no bounce */
            world->support_count = 0;
        if (s->status == CAROM_OK)
            carom_schedule_all(s);
    }
    return s->status;
}

/* Jammed balls go on at their new velocities for the time that they lost, or a falling stack would hang in
 * the air. That move is not tested on its way, so it is too short to pass through anything, and what it
 * overlaps is parted. */
static carom_status make_up_lost_time(carom_schedule *s) {
    carom_world *world = s->world;
    if (carom_release_jams(world, s->end, s->motions) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < world->count; i++) {
        carom_ball *ball = &world->balls[i];
        double speed = carom_length(ball->velocity);
        if (s->motions[i] == MOTION_JAMMED && speed > 0) {
            carom_vector from = ball->position;
            ball->position =
                carom_add_scaled(ball->position, ball->velocity,
                                 lesser(s->flights[i].lost, ball->radius * MOST_MADE_UP / speed));
            keep_inside(world, ball);
            carom_keep_out(world, ball, from, s->end, 1 - CRUSH_DEPTH / 2);
        }
    }
    return carom_depenetrate(world, s->slop);
}

/* A correction, which docs/physics.md states. A held ball gets a whole step of gravity at once, so if it
 * slides, jams or is knocked upward, its speed and its fall do not quite agree. The balls that the solver has
 * handled give back any excess; and when nothing should be lost, they get back any shortfall. */
static void correct_energy(const carom_schedule *s, bool lossless) {
    carom_world *world = s->world;
    double excess = carom_world_energy(world) - s->energy;
    double kinetic = 0;
    for (size_t i = 0; i < world->count; i++)
        if (s->flights[i].handled)
            kinetic +=
                world->balls[i].mass * carom_dot(world->balls[i].velocity, world->balls[i].velocity) / 2;
    if ((lossless ? fabs(excess) : excess) <= ROUNDING * fabs(s->energy) || kinetic == 0)
        return;
    double factor = carom_sqrt(clamped(1 - excess / kinetic, 0, MOST_ENERGY_FACTOR));
    for (size_t i = 0; i < world->count; i++)
        if (s->flights[i].handled)
            world->balls[i].velocity = carom_scale(world->balls[i].velocity, factor);
}

carom_status carom_step_exact(carom_world *world, double seconds) {
    carom_schedule s = {.world = world, .end = seconds, .tolerance = world_tolerance(world)};
    if (begin_events(&s) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    run_events(&s);

    bool jammed = false;
    world->obstacles.moment = seconds;
    for (int32_t i = 0; i < (int32_t)world->count; i++) {
        catch_up(&s, i);
        keep_inside(world, &world->balls[i]);
        if (s.motions[i] == MOTION_JAMMED ||
            s.now < seconds) /* it has stood still, and the obstacles have not */
            carom_keep_out(world, &world->balls[i], world->balls[i].position, s.now - s.flights[i].lost,
                           1 - CRUSH_DEPTH / 2);
        jammed = jammed || s.motions[i] == MOTION_JAMMED;
    }
    if (s.status == CAROM_OK && jammed)
        s.status = make_up_lost_time(&s);
    if (has_gravity(world) && world->report.resting > 0 && world->obstacles.travel == 0)
        correct_energy(&s, world->options.restitution == 1 && !jammed);
    return s.status;
}
