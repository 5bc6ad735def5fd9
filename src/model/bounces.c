#include "model/bounces.h"

#include <inttypes.h>
#include <stdlib.h>

/* Takes one side of a collision back. A classic rule has no impulse: it turns a ball round, or at a border
 * mirrors it. */
static carom_vector velocity_before(carom_vector after, double mass, int side, carom_collision c,
                                    bool classic) {
    if (!classic)
        return carom_add_scaled(after, c.normal, (side == 0 ? c.impulse : -c.impulse) / mass);
    return c.b >= 0 ? carom_scale(after, -1)
                    : carom_add_scaled(after, c.normal, -2 * carom_dot(after, c.normal));
}

/* A ball's velocity, less what gravity has added since the moment in hand. One that ends the step resting on
 * something is taken not to have been falling. */
typedef struct Flight {
    carom_vector velocity, gravity;
} Flight;

static Flight *last_flights(const Scene *scene) {
    size_t count = ball_count(scene);
    size_t support_count = 0;
    const carom_support *supports = carom_world_supports(scene_world(scene), &support_count);
    carom_vector none = {0, 0};
    Flight *flights = malloc((count + 1) * sizeof *flights);
    for (size_t i = 0; flights && i < count; i++)
        flights[i] = (Flight){scene_balls(scene)[i].velocity,
                              rule_is_classic(scene) ? none : balls_of(scene)->gravity};
    for (size_t i = 0; flights && i < support_count; i++) {
        flights[supports[i].a].gravity = none;
        if (supports[i].b >= 0)
            flights[supports[i].b].gravity = none;
    }
    return flights;
}

/* It goes backward from the end of the step. */
bool list_bounces(const Scene *scene, Bounce *bounces) {
    const carom_step_report *report = carom_world_report(scene_world(scene));
    const carom_ball *balls = scene_balls(scene);
    bool classic = rule_is_classic(scene);
    Flight *flights = last_flights(scene);
    if (!flights)
        return false;
    for (size_t i = report->collision_count; i-- > 0;) {
        carom_collision c = report->collisions[i];

        bounces[i] = (Bounce){scene->step, c};
        for (int side = 0; side < 1 + (c.b >= 0); side++) {
            int32_t index = side ? c.b : c.a;
            carom_vector fall = carom_scale(flights[index].gravity, STEP_SECONDS - c.time);
            Bounce *bounce = &bounces[i];
            bounce->masses[side] = balls[index].mass;
            bounce->after[side] = carom_subtract(flights[index].velocity, fall);
            bounce->before[side] = velocity_before(bounce->after[side], balls[index].mass, side, c, classic);
            flights[index].velocity = carom_add(bounce->before[side], fall);
        }
    }
    free(flights);
    return true;
}

void bounce_log_note(BounceLog *log, const Scene *scene) {
    for (; log->count > 0 && log->items[log->count - 1].step >= scene->step; log->count--)
        log->full = false;
    size_t added =
        keeps_bounces(scene) && !scene->still ? carom_world_report(scene_world(scene))->collision_count : 0;
    if (added == 0 || log->full)
        return;
    size_t needed = log->count + added;
    Bounce *items =
        needed > log->room ? realloc(log->items, (needed + needed / 4) * sizeof *items) : log->items;
    log->room = items && needed > log->room ? needed + needed / 4 : log->room;
    log->items = items ? items : log->items;
    log->full = !items || !list_bounces(scene, items + log->count);
    for (size_t i = log->count; i < needed && !log->full; i++) {
        bool spared = items[i].collision.b >= 0 && pair_collisions(scene) == 0; /* by the cure */
        log->full = log->count == MOST_BOUNCES_KEPT;
        if (!spared && !log->full)
            items[log->count++] = items[i];
    }
}

static void write_side(const Bounce *bounce, int side, FILE *file) {
    const double values[] = {bounce->masses[side], bounce->before[side].x, bounce->before[side].y,
                             bounce->after[side].x, bounce->after[side].y};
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
        double time = (double)(bounce->step - 1) * STEP_SECONDS + c.time;
        fprintf(file, "%" PRIu64 ",%s,%d,%s", bounce->step, format_digits(time, 12).text, (int)c.a,
                c.b >= 0     ? format_digits(c.b, 12).text
                : c.obstacle ? "obstacle"
                             : "border");
        write_side(bounce, 0, file);
        write_side(bounce, 1, file);
        fputc('\n', file);
    }
}
