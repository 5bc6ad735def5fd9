#include "model/instruments.h"

#include <inttypes.h>
#include <stdlib.h>

/* Works out a ball's velocity before a collision from that after it, by undoing the impulse. A classic rule
 * has no impulse: it reverses the velocity, or at a border reflects it. */
static carom_vector velocity_before(carom_vector after, double mass, int side, carom_collision c,
                                    bool classic) {
    if (!classic)
        return carom_add_scaled(after, c.normal, (side == 0 ? c.impulse : -c.impulse) / mass);
    return c.b >= 0 ? carom_scale(after, -1)
                    : carom_add_scaled(after, c.normal, -2 * carom_dot(after, c.normal));
}

/* The cure turns its pairs round before the step, and the step turns them back when it comes to them. Until
 * then, the report has their velocities the wrong way round. False for such a pair itself. */
static bool allow_for_cure(const Simulation *simulation, carom_collision *c) {
    for (size_t i = 0; i < simulation->spared && c->b >= 0; i++) {
        carom_pair pair = simulation->spared_pairs[i];
        if (pair.a == c->a && pair.b == c->b)
            return false;
        bool is_later = pair.a != c->a ? pair.a > c->a : pair.b > c->b;
        for (int side = 0; side < 2 && is_later; side++)
            if (pair.a == (side ? c->b : c->a) || pair.b == (side ? c->b : c->a))
                c->after[side] = carom_scale(c->after[side], -1);
    }
    return true;
}

bool bounce_of(const Scene *scene, size_t index, Bounce *bounce) {
    carom_collision c = carom_world_report(scene_world(scene))->collisions[index];
    if (!allow_for_cure(main_simulation(scene), &c))
        return false;
    *bounce = (Bounce){scene->step, c};
    for (int side = 0; side < 1 + (c.b >= 0); side++) {
        bounce->masses[side] = scene_balls(scene)[side ? c.b : c.a].mass;
        bounce->before[side] =
            velocity_before(c.after[side], bounce->masses[side], side, c, rule_is_classic(scene));
    }
    return true;
}

static bool has_room(BounceLog *log) {
    size_t room = (size_t)fmin(2 * (double)log->room + 64, MOST_BOUNCES_KEPT);
    Bounce *items = log->count == log->room ? realloc(log->items, room * sizeof *items) : NULL;
    if (items) {
        log->items = items;
        log->room = room;
    }
    return log->count < log->room;
}

void bounce_log_note(BounceLog *log, const Scene *scene, bool bounced) {
    for (; log->count > 0 && log->items[log->count - 1].step >= scene->step; log->count--)
        log->full = false;
    if (!bounced || !keeps_bounces(scene))
        return;
    const carom_step_report *report = carom_world_report(scene_world(scene));
    for (size_t i = 0; i < report->collision_count && !log->full; i++) {
        log->full = !has_room(log);
        if (!log->full)
            log->count += bounce_of(scene, i, &log->items[log->count]);
    }
}

const Bounce *last_meeting(const BounceLog *log, const Scene *scene) {
    for (size_t i = log->full ? 0 : log->count; i-- > 0 && log->items[i].step > scene->edited_at;)
        if (log->items[i].step <= scene->step && log->items[i].collision.b >= 0)
            return &log->items[i];
    return NULL;
}

static void write_side(const Bounce *bounce, int side, FILE *file) {
    const double values[] = {bounce->masses[side], bounce->before[side].x, bounce->before[side].y,
                             bounce->collision.after[side].x, bounce->collision.after[side].y};
    for (int i = 0; i < COUNT_OF(values); i++)
        fprintf(file, ",%s", side == 0 || bounce->collision.b >= 0 ? format_digits(values[i], 12).text : "");
}

void write_bounces(const BounceLog *log, const Scene *scene, FILE *file) {
    fputs("step,time,a,b,a_mass,a_vx_before,a_vy_before,a_vx_after,a_vy_after,b_mass,b_vx_before,b_vy_before,"
          "b_vx_after,b_vy_after\n",
          file);
    for (size_t i = 0; i < log->count && log->items[i].step <= scene->step; i++) {
        const Bounce *bounce = &log->items[i];
        carom_collision c = bounce->collision;
        fprintf(file, "%" PRIu64 ",%s,%d,%s", bounce->step, format_digits(bounce_time(bounce), 12).text,
                (int)c.a,
                c.b >= 0     ? format_digits(c.b, 12).text
                : c.obstacle ? "obstacle"
                             : "border");
        write_side(bounce, 0, file);
        write_side(bounce, 1, file);
        fputc('\n', file);
    }
}
