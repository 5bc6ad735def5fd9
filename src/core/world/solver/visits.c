/* One substep: a visit to each contact, and the move. */
#include "substeps.h"

/* A ball as it is between two substeps. */
static carom_ball ball_between(const carom_substeps *s, int32_t index) {
    carom_ball ball = s->world->balls[index];
    ball.position = s->positions[index];
    ball.velocity = midpoint(s->previous[index], s->velocities[index]);
    return ball;
}

static void take_bounce(const carom_substeps *s, int32_t index, const carom_ball *ball) {
    carom_vector change = carom_subtract(ball->velocity, midpoint(s->previous[index], s->velocities[index]));
    s->previous[index] = carom_add(s->previous[index], change);
    s->velocities[index] = carom_add(s->velocities[index], change);
}

/* Two that are about to meet bounce, unless one is held up and gravity would close them again within a step
 * or two. */
static bool try_bounce(carom_substeps *s, int32_t a, int32_t b, carom_vector normal, carom_vector wall) {
    carom_world *world = s->world;
    carom_ball first = ball_between(s, a);
    carom_ball second = is_wall(b) ? (carom_ball){.velocity = wall} : ball_between(s, b);
    double pull = greater(fabs(carom_dot(world->options.gravity, normal)),
                          LEAST_PRESSED * vector_magnitude(world->options.gravity));
    double slowest = is_wall(b) || s->marks[a] || s->marks[b] ? pull * world->obstacles.seconds : 0;
    if (carom_dot(carom_subtract(first.velocity, second.velocity), normal) <= slowest)
        return false;
    double restitution = carom_restitution(world, &first, b, normal);
    double impulse = is_wall(b) ? bounce_off_wall(&first, wall, normal, restitution)
                                : bounce_balls(&first, &second, normal, restitution);
    take_bounce(s, a, &first);
    if (!is_wall(b))
        take_bounce(s, b, &second);
    if (carom_record(world, (carom_collision){a, b, s->now, surface_point(&first, normal), normal, impulse,
                                              0}) != CAROM_OK)
        s->status = CAROM_ERROR_MEMORY;
    return true;
}

/* The speed by which a contact is clear: two that are apart may close their gap, and an overlap should shrink
 * a little. */
static inline double clearance(double parting, double gap_speed) {
    return parting + greater(gap_speed, CONTACT_BIAS * gap_speed);
}

/* The line of centres over the reach serves as the normal, and half of (length^2 / reach - reach) as the gap.
 * Both are right when the two touch, and need no square root. */
static void visit_pair(carom_substeps *s, carom_batch *batch, int lane) {
    int32_t a = batch->a[lane];
    int32_t b = batch->b[lane];
    carom_vector line = carom_subtract(s->positions[b], s->positions[a]);
    carom_vector normal = carom_scale(line, batch->per_reach[lane]);
    double gap_speed = (carom_dot(line, normal) - batch->reach[lane]) * (s->per_length / 2);
    double parting = carom_dot(carom_subtract(s->velocities[b], s->velocities[a]), normal);
    double before = batch->push[lane];
    if (parting < (before == 0 ? 0 : -s->blow) && clearance(parting, gap_speed) < 0 &&
        try_bounce(s, a, b, divided(line, carom_length(line)), carom_xy(0, 0))) {
        batch->push[lane] = greater(before, JUST_BOUNCED);
        return;
    }
    batch->push[lane] = greater((1 - CONTACT_LEAK) * before - clearance(parting, gap_speed), 0);
    carom_vector push = carom_scale(normal, batch->push[lane] - before);
    s->velocities[a] = carom_subtract(s->velocities[a], carom_scale(push, batch->share[lane]));
    s->velocities[b] = carom_add(s->velocities[b], carom_scale(push, 1 - batch->share[lane]));
}

/* A wall is rigid, until a ball is squeezed into it. */
static void visit_wall(carom_substeps *s, carom_constraint *c) {
    const carom_world *world = s->world;
    carom_ball ball = {s->positions[c->a], s->velocities[c->a], world->balls[c->a].radius, 1};
    carom_obstacle_contact wall = {.solid = true};
    if (is_obstacle(c->b))
        wall = carom_meet_obstacle(world, &ball, c->b, s->now,
                                   2 * vector_magnitude(ball.velocity) * s->length +
                                       world->obstacles.travel / s->count + RESTING_SLOP * ball.radius);
    else
        wall.gap = wall_gap(world, &ball, c->b, &wall.normal);
    double parting = carom_dot(carom_subtract(wall.velocity, ball.velocity), wall.normal);
    double clear = clearance(parting, wall.gap * s->per_length);
    double before = c->change;
    if (wall.solid && parting < (before == 0 ? 0 : -s->blow) && clear < 0 &&
        try_bounce(s, c->a, c->b, wall.normal, wall.velocity)) {
        parting = carom_dot(carom_subtract(wall.velocity, s->velocities[c->a]), wall.normal);
        clear = lesser(clearance(parting, wall.gap * s->per_length), -JUST_BOUNCED);
    }
    double kept = wall.gap < -RESTING_SLOP / 4 * felt_radius(world, &ball) ? 1 - CONTACT_LEAK : 1;
    c->change = wall.solid ? greater(kept * before - clear, 0) : 0;
    s->velocities[c->a] =
        carom_add_scaled(carom_add_scaled(s->velocities[c->a], c->normal, before), wall.normal, -c->change);
    c->normal = wall.normal;
}

/* The walls come last, so that they have the last word. */
void carom_visit_contacts(carom_substeps *s) {
    s->world->obstacles.moment = s->now;
    for (size_t i = 0; (i = carom_visit_batches_avx2(s, i)) < s->batch_count; i++)
        for (int lane = 0; lane < LANES; lane++)
            visit_pair(s, &s->batches[i], lane);
    for (size_t i = 0; i < s->wall_count; i++)
        visit_wall(s, &s->constraints.items[s->walls[i]]);
}

void carom_end_substep(carom_substeps *s) {
    for (size_t i = carom_end_substep_avx2(s); i < s->world->count; i++) {
        carom_vector velocity = s->velocities[i];
        s->positions[i] = carom_add_scaled(s->positions[i], velocity, s->length);
        s->velocities[i] = carom_add(velocity, carom_subtract(velocity, s->previous[i]));
        s->previous[i] = velocity;
    }
}
