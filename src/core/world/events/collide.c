/* What happens when a ball meets its partner. Most often they bounce. If they close more slowly than their
 * resting threshold, or have collapsed, they land: they go on in contact, with no bounce. And if either is in
 * a jam, the other joins it. resting.h explains the words. */
#include "schedule.h"

typedef struct contact {
    int32_t a, b;
    carom_vector normal;
    double closing; /* their speed toward each other along it */
} contact;

/* ---- The support forces. The solver found them for the flights as the step began. A support does no work
 * while it is at right angles to a ball's path, but it would once a collision has turned that path. So each
 * collision brings the forces of its two balls up to date. */

/* A ball that loses its support under a pile would be accelerated by the whole pile's weight. In truth that
 * weight would ease as soon as it moved, so the acceleration is capped at twice gravity's. */
static carom_vector capped_acceleration(const carom_world *world, carom_vector acceleration) {
    return limited(acceleration, 2 * carom_length(world->options.gravity));
}

/* A wall can only push, so it lets go of a ball that is knocked away from it. */
static void let_go_if_knocked(carom_support_force *force, carom_vector knock) {
    if (carom_dot(knock, force->from_walls) <= 0)
        return;
    force->acceleration = carom_subtract(force->acceleration, force->from_walls);
    force->from_walls = carom_xy(0, 0);
}

/* The acceleration that a force of 1 in this direction gives a ball. One that is pushed into the wall that
 * holds it can only slide along that. A tiny part of the push is kept, so that the result is not 0 when walls
 * hold both balls. */
static carom_vector response_to(const carom_schedule *s, int32_t ball, carom_vector direction) {
    carom_vector support = s->forces[ball].from_walls;
    double into = -carom_dot(direction, support);
    if (into > 0)
        direction = carom_add_scaled(direction, support,
                                     (1 - 1e-12) * into / (carom_dot(support, support) + NO_LENGTH));
    return carom_scale(direction, inverse_mass(s->world, ball));
}

/* The partner takes up whatever presses the two together, with equal and opposite forces. */
static void support_after_landing(const carom_schedule *s, contact c) {
    const carom_world *world = s->world;
    carom_support_force wall = {0};
    carom_support_force *a = &s->forces[c.a];
    carom_support_force *b = is_wall(c.b) ? &wall : &s->forces[c.b];
    let_go_if_knocked(a, carom_scale(c.normal, -greater(c.closing, 0)));
    let_go_if_knocked(b, carom_scale(c.normal, greater(c.closing, 0)));

    double pull = carom_dot(carom_subtract(a->acceleration, b->acceleration), c.normal);
    if (pull > 0 && is_wall(c.b)) {
        a->acceleration = carom_add_scaled(a->acceleration, c.normal, -pull);
        a->from_walls = carom_add_scaled(a->from_walls, c.normal, -pull);
    } else if (pull > 0) {
        carom_vector of_a = response_to(s, c.a, carom_scale(c.normal, -1));
        carom_vector of_b = response_to(s, c.b, c.normal);
        double force = pull / carom_dot(carom_subtract(of_b, of_a), c.normal);
        a->acceleration = carom_add_scaled(a->acceleration, of_a, force);
        b->acceleration = carom_add_scaled(b->acceleration, of_b, force);
    }
    if (pull > 0)
        a->resting = b->resting = true;
    a->acceleration = capped_acceleration(world, a->acceleration);
    b->acceleration = capped_acceleration(world, b->acceleration);
}

/* A ball that bounces leaves its supports, and falls. Say that it was pushing another ball along a slope.
 * That one keeps its acceleration until the step ends, and would now gain energy that nobody loses. So the
 * ball that bounced gets a force along its new path, which takes energy from it at the rate that its push
 * did. `before` is its velocity before the bounce. */
static void support_after_bounce(const carom_schedule *s, int32_t ball, carom_vector before) {
    carom_support_force *force = &s->forces[ball];
    carom_vector gravity = s->world->options.gravity;
    if (!force->resting)
        return;
    carom_vector push = carom_subtract(carom_subtract(force->acceleration, gravity), force->from_walls);
    carom_vector after = s->world->balls[ball].velocity;
    carom_vector paid = carom_scale(after, carom_dot(push, before) / (carom_dot(after, after) + NO_LENGTH));
    force->acceleration =
        capped_acceleration(s->world, carom_add(gravity, limited(paid, carom_length(push))));
    force->from_walls = carom_xy(0, 0);
}

/* ---- Inelastic collapse. Count the collisions with next to no flight before them, and share the count
 * through a cluster, so that its balls stop bouncing together. */

/* The count of one ball of a contact, after a flight of this distance. */
static int next_count(const carom_schedule *s, int32_t index, int32_t partner, double loss, double distance) {
    const carom_ball *ball = &s->world->balls[index];
    int count = s->flights[index].collapse_count;
    int other = s->flights[slot_of(s->world, partner)].collapse_count;
    int most = s->limits.to_collapse;
    if (is_collapsing(s->world, ball, loss, distance))
        count = other > count ? other : count + 1;
    else if (count > most && s->limits.rebound > 0) /* sinking has given it room to bounce in */
        count = most + 1;

    /* A ball that lands on a pile is soon buried by those behind it, and its rattling changes nothing. So
     * there a far longer flight counts too: it adds (1 - restitution) of the limit to the count. */
    if (count > most || !s->forces || is_wall(partner) || s->limits.rebound > 0 ||
        distance >= loss * ball->radius)
        return count;
    if (other > most)
        return most + 1;
    return s->forces[index].load_beside > 0 ? count + (int)(loss * most) : count;
}

static void count_collapse(carom_schedule *s, contact c, double loss, const double distances[2]) {
    const int32_t pair[] = {c.a, c.b};
    int counts[2];
    for (int i = 0; i < 2; i++)
        counts[i] = is_wall(pair[i]) || s->flights[pair[i]].jam != FREE
                        ? -1
                        : next_count(s, pair[i], pair[1 - i], loss, distances[i]);
    for (int i = 0; i < 2; i++)
        if (counts[i] >= 0) {
            s->flights[pair[i]].collapse_count = (uint16_t)counts[i];
            s->any_collapsed = s->any_collapsed || has_collapsed(s, pair[i]);
        }
}

static bool is_jammed(const carom_schedule *s, int32_t partner) {
    return !is_wall(partner) &&
           (s->flights[partner].jam != FREE || s->flights[partner].collapse_count > s->limits.to_jam);
}

/* ---- The contact */

static void bounce(const carom_schedule *s, contact c, double distance) {
    double restitution =
        s->squeezes ? carom_eased_restitution(s->world, c.a, c.b, c.normal, distance, &s->squeezes[c.a])
                    : restitution_with(s->world, c.b);
    const carom_ball *balls = s->world->balls;
    const carom_vector before[] = {balls[c.a].velocity, balls[is_wall(c.b) ? c.a : c.b].velocity};
    carom_collide(s->world, c.a, c.b, c.normal, restitution, s->now);
    if (s->forces)
        support_after_bounce(s, c.a, before[0]);
    if (s->forces && !is_wall(c.b))
        support_after_bounce(s, c.b, before[1]);
}

/* A collision with no bounce. It is reported only if it is `hard`: faster than the resting threshold. */
static void land(const carom_schedule *s, contact c, bool hard) {
    if (hard)
        carom_collide(s->world, c.a, c.b, c.normal, 0, s->now);
    else if (c.closing > 0)
        carom_bounce(s->world, c.a, c.b, c.normal, 0);
    if (s->forces)
        support_after_landing(s, c);
}

void carom_resolve_contact(carom_schedule *s, int32_t a, int32_t b, const double flown[2]) {
    carom_world *world = s->world;
    carom_ball *ball = &world->balls[a];
    contact c = {.a = a, .b = b};
    double gap = gap_between(world, a, b, &c.normal);
    carom_vector velocity = carom_subtract(ball->velocity, partner_velocity(world, a, b));
    c.closing = carom_dot(velocity, c.normal);
    bool hard = c.closing > threshold_between(s, a, b, c.normal);

    /* A ball that slides along a finely cut curve lands on piece after piece, and that is no collapse. But
     * one that has collapsed already is rattling in a wedge. */
    bool slides = is_wall(b) && !hard;
    double speed = slides && has_collapsed(s, a) ? 0 : vector_magnitude(velocity);
    const double distances[] = {flown[0] * speed, flown[1] * speed};
    count_collapse(s, c, slides ? 0 : loss_at(world, b), distances);

    if (is_obstacle(b) && gap > s->tolerance)
        return; /* the event was only a time to look again */
    bool jammed = is_jammed(s, a) || is_jammed(s, b);
    if (jammed || !hard)
        carom_note_touch(
            world, (carom_collision){a, b, s->now, surface_point(ball, c.normal), c.normal, .impulse = 0});
    if (jammed)
        carom_join_jam(s, a, b, c.normal);
    else if (hard && !has_stopped_bouncing(s, a, b))
        bounce(s, c, distances[0]);
    else
        land(s, c, hard);
    if (is_wall(b) && gap < -wall_sink(world, ball) / 2)
        move_ball(world, ball, carom_add_scaled(ball->position, c.normal, gap));
}
