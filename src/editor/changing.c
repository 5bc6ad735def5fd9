/* Moving, turning, scaling and otherwise changing what is selected. */
#include "editor/selection.h"

#include <stdlib.h>

static carom_vector moved_by(const Change *change, carom_vector point) {
    carom_vector arm = carom_subtract(point, change->pivot);
    arm = change->scale.x > 0 ? carom_xy(arm.x * change->scale.x, arm.y * change->scale.y) : arm;
    if (change->scale.x > 0 || change->degrees != 0)
        point = carom_add(change->pivot, rotated(arm, carom_direction(change->degrees)));
    return carom_add(point, change->move);
}

static void change_field(const Fields *fields, void *owner, const Change *change) {
    const Field *field = change->field ? field_named(fields, change->field) : NULL;
    if (field && field_applies(field, owner))
        field_store(field, owner, change->value);
}

/* What is round stays round, and a turned rectangle stays one. */
static void scale_form(Body *form, const Change *change) {
    double even = sqrt(change->scale.x * change->scale.y);
    double sideways = fabs(carom_direction(form->angle).y);
    carom_vector center = moved_by(change, body_center(form));
    for (size_t i = 0; i < form->count; i++)
        form->points[i] = moved_by(change, form->points[i]);
    form->radius *= form->kind == BODY_CIRCLE ? even : 1;
    form->width *= sideways < 0.7 ? change->scale.x : change->scale.y;
    form->height *= sideways < 0.7 ? change->scale.y : change->scale.x;
    if (form->kind == BODY_RECT)
        form->points[0] = carom_subtract(center, carom_xy(form->width / 2, form->height / 2));
}

static void change_body(Body *body, const Change *change) {
    carom_vector center = body_center(body);
    carom_vector pivot = moved_by(change, body->motion.pivot);
    for (size_t i = 0; change->scale.x > 0 && i < (body->parts ? body->part_count : 1); i++)
        scale_form(body->parts ? &body->parts[i] : body, change);
    if (change->degrees != 0)
        body_turn(body, change->degrees);
    if (change->scale.x == 0)
        body_move(body,
                  change->degrees != 0 ? carom_subtract(moved_by(change, center), center) : change->move);
    body->motion.pivot =
        body->motion.spin != 0 ? pivot : box_center(body_bounds(body)); /* in case it starts to */
    change_field(&body_fields, body, change);
    if (change->body)
        change->body(body, change);
}

carom_status check_body(Editor *editor, const Body *body) {
    Parts parts = {0};
    carom_box bounds = body_bounds(body);
    carom_status status = point_in_range(bounds.min) && point_in_range(bounds.max) ? body_parts(body, &parts)
                                                                                   : CAROM_ERROR_NUMBER;
    free(parts.shapes);
    editor->crossed = status == CAROM_ERROR_CROSSING;
    editor->crossing = parts.crossing;
    return status;
}

static bool change_listed(Editor *editor, Scene *scene, Bodies *list, size_t index, const Change *change) {
    Body copy = list->items[index];
    bool owned = body_own(&copy);
    if (owned) {
        body_advance(&copy, scene->step, 1);
        change_body(&copy, change);
        copy.motion = list->single ? (Motion){0} : copy.motion;
        body_advance(&copy, scene->step, -1);
    }
    carom_status status = owned ? check_body(editor, &copy) : CAROM_ERROR_MEMORY;
    /* A drag is seen to stop, but a typed value needs a reason. */
    bool good = change->field ? scene_check(scene, status) : status == CAROM_OK;
    body_release(good ? &list->items[index] : &copy);
    if (good) {
        list->items[index] = copy;
        bodies_refresh(list, index);
    }
    return good;
}

static carom_ball changed_ball(const Scene *scene, carom_ball ball, const Change *change) {
    ball.position = clamp_to_field(scene, moved_by(change, ball.position));
    if (change->scale.x > 0 && ball.radius > 0)
        ball.radius = fmax(ball.radius * sqrt(change->scale.x * change->scale.y), CAROM_MIN_RADIUS);
    if (change->aims)
        ball.velocity = carom_scale(carom_subtract(change->pivot, ball.position), 1 / AIM_SECONDS);
    return ball;
}

static bool change_ball(Scene *scene, size_t index, const Change *change) {
    carom_ball ball = changed_ball(scene, scene_balls(scene)[index], change);
    change_field(&ball_fields, &ball, change);
    double speed = carom_length(ball.velocity);
    if (change->speed.given)
        ball.velocity = carom_scale(speed > 0 ? carom_scale(ball.velocity, 1 / speed) : carom_xy(1, 0),
                                    change->speed.value);
    return point_in_range(ball.velocity) && balls_set(scene, index, ball);
}

static bool change_emitter(const Scene *scene, Emitter *emitter, const Change *change) {
    carom_ball ball = changed_ball(scene, emitter->ball, change);
    if (change->degrees != 0)
        ball.velocity = rotated(ball.velocity, carom_direction(change->degrees));
    if (!point_in_range(ball.velocity))
        return false;
    emitter->ball = ball;
    change_field(&emitter_fields, emitter, change);
    return true;
}

/* It stays upright, so a turn only swings its middle. */
static bool change_counter(Counter *counter, const Change *change) {
    carom_vector corner = {counter->x, counter->y};
    carom_vector middle = box_center(counter_box(counter));
    corner = change->degrees != 0 ? carom_add(corner, carom_subtract(moved_by(change, middle), middle))
                                  : moved_by(change, corner);
    if (!point_in_range(corner))
        return false;
    counter->steps_measured = 0;
    counter->x = corner.x;
    counter->y = corner.y;
    if (change->scale.x > 0) {
        counter->width = clamp(counter->width * change->scale.x, LEAST_SIDE, LARGEST);
        counter->height = clamp(counter->height * change->scale.y, LEAST_SIDE, LARGEST);
    }
    change_field(&counter_fields, counter, change);
    return true;
}

bool change_selection(Editor *editor, Scene *scene, Change change) {
    bool changed = false;
    editor->has_block = false;
    FOR_EACH_SELECTED (list, i, editor, scene) {
        if (list == LIST_COUNTERS)
            changed |= change_counter(counter_at(scene, i), &change);
        else if (list == LIST_EMITTERS)
            changed |= change_emitter(scene, emitter_at(scene, i), &change);
        else if (list == LIST_BALLS)
            changed |= change_ball(scene, i, &change);
        else
            changed |= change_listed(editor, scene, body_list(scene, list), i, &change);
    }
    return changed;
}

static Color least_above(Color best, Color color, Color floor) {
    return color > floor && (best == COLOR_NONE || color < best) ? color : best;
}

/* The colours of the scene's balls in turn, and then none. */
static Color next_ball_color(const Scene *scene, Color now) {
    Color next = COLOR_NONE;
    for (size_t i = 0; i < ball_count(scene); i++)
        next = least_above(next, ball_color(scene_balls(scene)[i]), now);
    for (size_t i = 0; i < emitter_count(scene); i++)
        next = least_above(next, ball_color(emitter_at(scene, i)->ball), now);
    return next;
}

/* A counter's colour is that of the balls that it counts. */
bool recolor_selection(Scene *scene, const Edit *edit) {
    Selection s = selection_of(edit->tool, scene);
    if (!s.body && !s.emitter && !s.ball)
        return change_selection(edit->tool, scene,
                                (Change){.field = "only", .value = next_ball_color(scene, s.counter->only)});
    Color now = s.body ? s.body->color : ball_color(s.emitter ? s.emitter->ball : *s.ball);
    uint64_t index = 0;
    while (index < 9 && palette_color(index) != now)
        index++;
    return change_selection(edit->tool, scene, (Change){.field = "color", .value = palette_color(index + 1)});
}

bool move_selection(Scene *scene, const Edit *edit) {
    double length = snap_step(edit->tool, scene) / (edit->key & KEY_SHIFT ? 10 : 1);
    return change_selection(edit->tool, scene,
                            (Change){.move = carom_scale(arrow_direction(edit->key), length)});
}

bool turn_selection(Scene *scene, const Edit *edit) {
    carom_vector middle = box_center(selection_of(edit->tool, scene).bounds);
    return change_selection(edit->tool, scene,
                            (Change){.pivot = middle, .degrees = edit->key == 'e' ? 15 : -15});
}

bool selection_has(const Editor *editor, const Scene *scene, const char *flag) {
    const Body *body = selection_of(editor, scene).body;
    return body && field_value(field_named(&body_fields, flag), body) != 0;
}

bool flag_selection(Scene *scene, const Edit *edit) {
    bool on = !selection_has(edit->tool, scene, edit->words);
    return change_selection(edit->tool, scene, (Change){.field = edit->words, .value = on});
}
