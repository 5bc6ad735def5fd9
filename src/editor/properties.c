/* Changing what is selected, or the scene itself, by key or by number. */
#include "editor/selection.h"

#include "model/controls.h"

#include <string.h>

static void set_only(Counter *counter, const Change *change) {
    counter->only = (Color)change->index;
}

static Color least_above(Color best, Color color, Color floor) {
    return color > floor && (best == COLOR_NONE || color < best) ? color : best;
}

/* The colours of the scene's balls in turn, and then none. */
static Color next_ball_color(const Scene *scene, Color now) {
    Color next = COLOR_NONE;
    for (size_t i = 0; i < ball_count(scene); i++)
        next = least_above(next, balls_of(scene)->colors[i], now);
    for (size_t i = 0; i < emitter_count(scene); i++)
        next = least_above(next, emitters_of(scene)->items[i].color, now);
    return next;
}

/* A counter's colour is that of the balls that it counts. */
bool recolor_selection(Scene *scene, const Edit *edit) {
    Selection s = selection_of(edit->tool, scene);
    if (!s.body && !s.emitter && s.ball_count == 0)
        return change_selection(
            edit->tool, scene,
            (Change){.counter = set_only, .index = next_ball_color(scene, s.counter->only)});
    Color now = s.body ? s.body->color : s.emitter ? s.emitter->color : balls_of(scene)->colors[s.ball];
    uint64_t index = 0;
    while (index < 9 && palette_color(index) != now)
        index++;
    return change_selection(edit->tool, scene, (Change){.color = palette_color(index + 1)});
}

bool move_selection(Scene *scene, const Edit *edit) {
    double length = snap_step(edit->tool, scene) / (edit->index & KEY_SHIFT ? 10 : 1);
    return change_selection(edit->tool, scene,
                            (Change){.move = carom_scale(arrow_direction(edit->index), length)});
}

bool turn_selection(Scene *scene, const Edit *edit) {
    carom_vector middle = box_center(selection_of(edit->tool, scene).bounds);
    return change_selection(edit->tool, scene,
                            (Change){.pivot = middle, .degrees = edit->index == 'e' ? 15 : -15});
}

bool selection_has(const Editor *editor, const Scene *scene, int flag) {
    const Body *body = selection_of(editor, scene).body;
    return body && (flag == FLAG_FIXED ? body->fixed : body->one_way);
}

static void set_flag(Body *body, const Change *change) {
    *(change->index == FLAG_FIXED ? &body->fixed : &body->one_way) = change->value != 0;
}

bool flag_selection(Scene *scene, const Edit *edit) {
    bool on = !selection_has(edit->tool, scene, edit->index);
    return change_selection(edit->tool, scene,
                            (Change){.body = set_flag, .index = (size_t)edit->index, .value = on});
}

double *ball_property(carom_ball *ball, TextId property) {
    switch (property) {
    case T_X: return &ball->position.x;
    case T_Y: return &ball->position.y;
    case T_VX: return &ball->velocity.x;
    case T_VY: return &ball->velocity.y;
    case T_RADIUS: return &ball->radius;
    case T_MASS: return &ball->mass;
    default: return NULL;
    }
}

static double *body_property(Body *body, TextId property) {
    switch (property) {
    case T_VX: return &body->motion.velocity.x;
    case T_VY: return &body->motion.velocity.y;
    case T_SPIN: return &body->motion.spin;
    case T_REVERSE_AFTER: return &body->motion.reverse_after;
    case T_RADIUS: return body_is_round(body) ? &body->radius : NULL;
    case T_WIDTH: return body->kind == BODY_RECT ? &body->width : NULL;
    case T_HEIGHT: return body->kind == BODY_RECT ? &body->height : NULL;
    default: return NULL;
    }
}

static double *emitter_property(Emitter *emitter, TextId property) {
    switch (property) {
    case T_RATE: return &emitter->rate;
    case T_IN_ALL: return &emitter->total;
    case T_SPREAD: return &emitter->spread;
    default: return ball_property(&emitter->ball, property);
    }
}

static double *counter_property(Counter *counter, TextId property) {
    switch (property) {
    case T_WIDTH: return &counter->width;
    case T_HEIGHT: return &counter->height;
    case T_COLUMNS: return &counter->columns;
    default: return NULL;
    }
}

static double *tool_property(Editor *editor, TextId property) {
    switch (property) {
    case T_BALLS: return editor->tool == TOOL_GAS ? &editor->gas_count : NULL;
    case T_PEG_GAP: return editor->tool == TOOL_PEGS ? &editor->peg_gap : NULL;
    case T_PEG_RADIUS: return editor->tool == TOOL_PEGS ? &editor->peg_radius : NULL;
    default: return NULL;
    }
}

/* While things are selected, the width and height are theirs. */
static double *scene_property(Scene *scene, TextId property, Selection s) {
    switch (property) {
    case T_WIDTH: return s.count > 0 ? NULL : &scene->width;
    case T_HEIGHT: return s.count > 0 ? NULL : &scene->height;
    case T_GRAVITY: return balls_of(scene) ? &balls_of(scene)->gravity.y : NULL;
    case T_RESTITUTION: return balls_of(scene) ? &balls_of(scene)->restitution : NULL;
    default: return NULL;
    }
}

bool check_property(Scene *scene, TextId property, double value, bool of_ball) {
    double widest = of_ball ? fmin(scene->width, scene->height) / 2 : LARGEST;
    switch (property) {
    case T_X: return check_typed(scene, property, value, 0, scene->width, false);
    case T_Y: return check_typed(scene, property, value, 0, scene->height, false);
    case T_RADIUS:
        return check_typed(scene, property, value, 0, widest, false) &&
               (!of_ball || check_ball_radius(scene, value));
    case T_MASS: return check_typed(scene, property, value, LEAST_MASS, MOST_MASS, false);
    case T_REVERSE_AFTER: return check_typed(scene, property, value, 0, LARGEST, false);
    case T_RESTITUTION: return check_typed(scene, property, value, 0, 1, false);
    case T_RATE: return check_typed(scene, property, value, LEAST_RATE, LARGEST, false);
    case T_IN_ALL: return check_typed(scene, property, value, 0, LARGEST, true);
    case T_SPREAD: return check_typed(scene, property, value, 0, 180, false);
    case T_COLUMNS: return check_typed(scene, property, value, 1, MAX_COLUMNS, true);
    case T_BALLS: return check_typed(scene, property, value, 0, MOST_EDITED, true);
    case T_PEG_GAP:
    case T_PEG_RADIUS:
    case T_WIDTH:
    case T_HEIGHT: return check_typed(scene, property, value, LEAST_SIDE, LARGEST, false);
    default: return check_typed(scene, property, value, -LARGEST, LARGEST, false);
    }
}

/* As a file gives it: the centre of one round thing, and otherwise the top left corner. */
static carom_vector position_of(Selection s, const Scene *scene) {
    if (s.count == 1 && s.body && s.body->kind == BODY_CIRCLE)
        return body_point_at(s.body, scene->step, s.body->points[0]);
    if (s.count == 1 && (s.emitter || s.ball_count > 0))
        return s.emitter ? s.emitter->ball.position : scene_balls(scene)[s.ball].position;
    return s.bounds.min;
}

/* NAN if there is none such. Nothing is changed through the pointers. */
static double value_of(const Editor *editor, const Scene *scene, TextId property) {
    Selection s = selection_of(editor, scene);
    if (property == T_X || property == T_Y)
        return s.count == 0 ? NAN : property == T_X ? position_of(s, scene).x : position_of(s, scene).y;
    const double *places[] = {
        s.emitter ? emitter_property((Emitter *)s.emitter, property) : NULL,
        s.ball_count ? ball_property((carom_ball *)&scene_balls(scene)[s.ball], property) : NULL,
        s.body ? body_property((Body *)s.body, property) : NULL,
        s.counter ? counter_property((Counter *)s.counter, property) : NULL,
        scene_property((Scene *)scene, property, s)};
    for (int i = 0; i < COUNT_OF(places); i++)
        if (places[i])
            return *places[i];
    return NAN;
}

static Phrase tool_text(const Editor *editor, const Scene *scene, TextId property) {
    double made = editor->has_block ? (double)selection_of(editor, scene).ball_count : 0;
    double value = property == T_PEG_GAP      ? peg_gap(editor, scene)
                   : property == T_PEG_RADIUS ? peg_radius(editor, scene)
                                              : fmax(editor->gas_count, made);
    return value > 0 ? phrase_of(format_digits(value, 6).text) : plainly(T_TO_FILL);
}

Phrase property_text(const Editor *editor, const Scene *scene, TextId property) {
    if (tool_property((Editor *)editor, property))
        return tool_text(editor, scene, property);
    if (is_in_words(property)) {
        Selection s = selection_of(editor, scene);
        return phrase_of(property == T_NAME    ? s.count == 1 && s.counter ? s.counter->name : ""
                         : s.count > 0         ? ""
                         : property == T_TITLE ? scene_title(scene)
                                               : scene_caption(scene));
    }
    double value = value_of(editor, scene, property);
    return phrase_of(isnan(value) ? "" : format_digits(value, 6).text);
}

static void set_body_property(Body *body, const Change *change) {
    double *value = body_property(body, (TextId)change->index);
    if (body->motion.spin == 0)
        body->motion.pivot = box_center(body_bounds(body));
    if (value)
        *value = change->value;
}

static void set_ball_property(carom_ball *ball, const Change *change) {
    if (ball_property(ball, (TextId)change->index))
        *ball_property(ball, (TextId)change->index) = change->value;
}

static void set_emitter_property(Emitter *emitter, const Change *change) {
    if (emitter_property(emitter, (TextId)change->index))
        *emitter_property(emitter, (TextId)change->index) = change->value;
}

static void set_counter_property(Counter *counter, const Change *change) {
    if (counter_property(counter, (TextId)change->index))
        *counter_property(counter, (TextId)change->index) = change->value;
}

/* By way of zero, so that it lands on the very number that was typed. */
static bool place_selection(Editor *editor, Scene *scene, bool along_x, double value) {
    carom_vector axis = {along_x, !along_x};
    double from = carom_dot(position_of(selection_of(editor, scene), scene), axis);
    return change_selection(editor, scene, (Change){.move = carom_scale(axis, -from)}) &&
           change_selection(editor, scene, (Change){.move = carom_scale(axis, value)});
}

/* Words typed in one language replace Carom's stock words in the others, and serve for English until it has
 * its own. */
static bool set_words(Scene *scene, bool title, const char *words) {
    for (Language each = 0; each < LANGUAGE_COUNT; each++) {
        char *own = title ? scene->title[each] : scene->caption[each];
        if (each == current_language() || (each == ENGLISH && !own[0]) ||
            strcmp(own, text_in(each, title ? T_NEW_SCENE : T_OWN_CAPTION)) == 0)
            copy_text(own, title ? sizeof *scene->title : sizeof *scene->caption, words);
    }
    return true;
}

bool set_property(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    TextId property = (TextId)edit->index;
    Selection s = selection_of(editor, scene);
    Phrase problem;
    if (property == T_NAME)
        return s.counter && (name_counter(counters_of(scene), (size_t)(s.counter - counters_of(scene)->items),
                                          edit->words, &problem) ||
                             scene_fail(scene, problem));
    if (is_in_words(property))
        return set_words(scene, property == T_TITLE, edit->words);
    if (!check_property(scene, property, edit->value, s.ball_count > 0 || s.emitter))
        return false;
    if (tool_property(editor, property)) {
        *tool_property(editor, property) = edit->value;
        return editor->has_block && fill_block(editor, scene, editor->block);
    }
    if (scene_property(scene, property, s)) {
        *scene_property(scene, property, s) = edit->value;
        return true;
    }
    if (property == T_X || property == T_Y)
        return place_selection(editor, scene, property == T_X, edit->value);
    return change_selection(editor, scene,
                            (Change){.body = set_body_property,
                                     .ball = set_ball_property,
                                     .emitter = set_emitter_property,
                                     .counter = set_counter_property,
                                     .index = property,
                                     .value = edit->value});
}
