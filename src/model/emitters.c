#include "model/emitters.h"

/* Name, member, default, least, most, label. */
static const Field rows[] = {BALL_FIELDS,
                             {"rate", FIELD(Emitter, rate), 10, 0.001, LARGEST, N_("Balls/s")},
                             {"total", FIELD_AS(Emitter, total, FIELD_WHOLE), 100, 0, LARGEST, N_("Total")},
                             {"spread", FIELD(Emitter, spread), 0, 0, 180, N_("Spread, °")},
                             {"emitted", FIELD_AS(Emitter, emitted, FIELD_WHOLE), ANY_SIZE, .optional = true},
                             {"wait", FIELD(Emitter, wait), 0, 0, STEPS_A_SECOND, .optional = true}};
const Fields emitter_fields = FIELDS(rows);

/* Emitters are read after the balls. A file with emitters, but with neither `balls` nor `count`, starts with
 * no balls. */
static void read_emitter(void *emitter, Scene *scene, Object *object) {
    const Object file = {*object->node.parent->parent};
    fit_field_to_count(scene);
    if (balls_of(scene)->simulation_count == 0 && !has_member(&file, "count"))
        field_store(setting_named(scene->type, "count"), scene, 0);
    read_ball(emitter, &emitter_fields, scene, object);
}

static const ItemType type = {"emitters", sizeof(Emitter), MAX_EMITTERS, &emitter_fields, read_emitter};
const ContentKind emitters_kind = LIST_KIND(&type);

/* NOLINTBEGIN(bugprone-macro-parentheses): a name to declare */
#define FOR_EACH_EMITTER(e, scene)                                                                           \
    for (Emitter *e = emitter_count(scene) ? emitters_of(scene)->items : NULL;                               \
         (e) && (e) < emitter_at(scene, emitter_count(scene)); (e)++)
/* NOLINTEND(bugprone-macro-parentheses) */

static double room_for_balls(const Scene *scene) {
    bool classic = rule_is_classic(scene) || compares_rules(scene);
    return (classic ? CAROM_MAX_CLASSIC_BALLS : MAX_BALLS) - (double)ball_count(scene);
}

static carom_vector push_inside(const Scene *scene, carom_circle circle) {
    return carom_box_push_inside(carom_circle_bounds(circle), scene_field(scene));
}

static carom_circle mouth_of(const Emitter *e, const Scene *scene) {
    carom_circle mouth = ball_circle(e->ball);
    return (carom_circle){carom_add(mouth.center, push_inside(scene, mouth)), mouth.radius};
}

/* How far a ball can go from the mouth, within the spread and within one step, before it meets a ball of any
 * pane. Less than 0 if one is in the mouth. */
static double clearance(const Emitter *e, const Scene *scene) {
    carom_circle mouth = mouth_of(e, scene);
    carom_vector flight = carom_scale(e->ball.velocity, STEP_SECONDS);
    double fan = carom_length(flight) * fmin(e->spread / DEGREES_A_RADIAN, 1);
    double least = INFINITY;
    carom_shape way;
    carom_shape_capsule(&way, mouth.center, carom_add(mouth.center, flight), mouth.radius + fan);
    for (int i = 0; i < balls_of(scene)->simulation_count; i++) {
        carom_world *world = balls_of(scene)->simulations[i].world;
        const int32_t *found = NULL;
        size_t count = 0;
        if (carom_world_find(world, &way, &found, &count) != CAROM_OK)
            return -1;
        for (size_t k = 0; k < count; k++) {
            carom_ball ball = carom_world_balls(world)[found[k]];
            least = fmin(least, carom_length(carom_subtract(ball.position, mouth.center)) - ball.radius -
                                    mouth.radius);
        }
    }
    return least;
}

/* Several balls in one step are strung out along the step's flight, as if each had left at its own instant.
 * One that would be beyond a ball, an obstacle or a border does not leave. `space` may be NULL. */
static bool emit_due(Emitter *e, Scene *scene, const carom_space *space) {
    carom_circle mouth = mouth_of(e, scene);
    double flight = carom_length(e->ball.velocity) * STEP_SECONDS;
    double fitting = mouth.radius > 0 ? fmax(floor(flight / (2 * mouth.radius)), 1) : INFINITY;
    double due = fmin(ceil(-e->wait / STEPS_A_SECOND), fitting);
    int count = (int)fmax(fmin(due, fmin(e->total - e->emitted, room_for_balls(scene))), 0);
    carom_shape round;
    carom_id id = 0;
    carom_shape_circle(&round, mouth.center, mouth.radius);
    if (count == 0 ||
        (space && carom_space_find(space, &round, 1, false, (carom_filter){LAYER_FIXED, 0}, &id, 1) > 0))
        return true;
    double clear = clearance(e, scene);
    for (int ahead = count - 1; ahead >= 0; ahead--) {
        if (flight * ahead / count > clear)
            continue;
        carom_ball ball = e->ball;
        if (e->spread > 0)
            ball.velocity = rotated(ball.velocity,
                                    carom_direction(random_between(&scene->random, -e->spread, e->spread)));
        carom_vector lead = carom_scale(ball.velocity, STEP_SECONDS * ahead / count);
        carom_space_hit hit;
        ball.position = carom_add(mouth.center, lead);
        if (ahead > 0 &&
            (carom_length(push_inside(scene, ball_circle(ball))) > 0 ||
             (space && carom_space_sweep(space, &round, 1, lead, (carom_filter){UINT32_MAX, 0}, &hit))))
            continue;
        if (!balls_add(scene, ball))
            return false;
        e->emitted++;
        e->made++;
        e->wait += STEPS_A_SECOND;
    }
    return true;
}

bool emit_balls(Scene *scene) {
    carom_space *space = NULL;
    bool ok = emitter_count(scene) == 0 || !obstacles_of(scene) ||
              scene_check(scene, bodies_space(obstacles_of(scene), scene->step, &space));
    FOR_EACH_EMITTER (e, scene) {
        e->wait -= e->rate;
        ok = ok && emit_due(e, scene, space);
        e->missed += e->emitted < e->total ? fmax(-e->wait, 0) / STEPS_A_SECOND : 0;
        e->wait = fmax(e->wait, 0); /* time spent waiting is not made up in a burst */
    }
    return ok;
}

double true_rate(const Emitter *emitter) {
    double wanted = emitter->made + emitter->missed;
    return emitter->missed > 2 + wanted / 20 ? emitter->rate * emitter->made / wanted : emitter->rate;
}

static bool has_balls_left(const Scene *scene) {
    FOR_EACH_EMITTER (e, scene)
        if (e->emitted < e->total)
            return true;
    return false;
}

bool is_emitting(const Scene *scene) {
    return has_balls_left(scene) && room_for_balls(scene) > 0;
}

void restart_emitters(Scene *scene) {
    FOR_EACH_EMITTER (e, scene)
        restart_emitter(e);
}

double balls_placed(const Scene *scene) {
    double count = (double)ball_count(scene);
    FOR_EACH_EMITTER (e, scene)
        count -= e->emitted;
    return fmax(count, 0);
}

bool check_emitters(Scene *scene) {
    FOR_EACH_EMITTER (e, scene)
        if (2 * e->ball.radius > fmin(scene->width, scene->height))
            return scene_check(scene, CAROM_ERROR_DOES_NOT_FIT);
    return true;
}

/* A ring, with a line to each side of its spread. One that has finished is dim. */
void draw_emitters(const Scene *scene, DrawList *drawing) {
    FOR_EACH_EMITTER (e, scene) {
        carom_circle ring = mouth_of(e, scene);
        Color color = e->emitted < e->total ? COLOR_TEXT : COLOR_FAINT;
        double speed = carom_length(e->ball.velocity);
        ring.radius += 4 * drawing->pixel;
        if (e->emitted < e->total && true_rate(e) < e->rate) {
            draw_label(drawing, carom_xy(ring.center.x + ring.radius, ring.center.y), SIDE_RIGHT, COLOR_AMBER,
                       format_text(_("only {1} of {2} balls a second"), measured(true_rate(e)).text,
                                   measured(e->rate).text)
                           .text);
            drawing->remark = _("An emitter waits while its mouth is blocked. Give it more room, or make its "
                                "balls faster or smaller.");
        }
        draw_circle(drawing, ring, (Style){faded(ball_color(e->ball), 0x90), color, 1.5});
        for (int side = -1; speed > 0 && side <= 1; side += 2) {
            carom_vector way =
                rotated(carom_scale(e->ball.velocity, 1 / speed), carom_direction(side * e->spread));
            carom_vector from = carom_add_scaled(ring.center, carom_xy(-way.y, way.x), side * ring.radius);
            draw_line(drawing, from, carom_add_scaled(from, way, ring.radius + 8 * drawing->pixel), color,
                      1.5);
        }
    }
    if (has_balls_left(scene) && !is_emitting(scene))
        drawing->remark = _("The emitters have stopped, because this rule can hold no more balls.");
}
