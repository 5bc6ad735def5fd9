/* Changing what is selected, or the scene itself, by key or by number. */
#include "tools/editor/selection.h"

#include "model/balls.h"
#include "model/controls.h"

#include <string.h>

bool recolor_selection(Scene *scene, const Edit *edit) {
    Selection s = selection_of(edit->tool, scene);
    Color now = s.body ? s.body->color : balls_of(scene)->colors[s.ball];
    uint64_t index = 0;
    while (index < 9 && palette_color(index) != now)
        index++;
    return change_selection(edit->tool, scene, (Change){.color = palette_color(index + 1)});
}

bool move_selection(Scene *scene, const Edit *edit) {
    double length = grid_step(scene) / (edit->index & KEY_SHIFT ? 10 : 1);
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
    default: return NULL;
    }
}

static double *scene_property(Scene *scene, TextId property) {
    switch (property) {
    case T_FIELD_WIDTH: return &scene->width;
    case T_FIELD_HEIGHT: return &scene->height;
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
    case T_RADIUS: return check_typed(scene, property, value, 0, widest, false);
    case T_MASS: return check_typed(scene, property, value, LEAST_MASS, MOST_MASS, false);
    case T_REVERSE_AFTER: return check_typed(scene, property, value, 0, LARGEST, false);
    case T_RESTITUTION: return check_typed(scene, property, value, 0, 1, false);
    case T_FIELD_WIDTH:
    case T_FIELD_HEIGHT: return check_typed(scene, property, value, 1e-3, LARGEST, false);
    default: return check_typed(scene, property, value, -LARGEST, LARGEST, false);
    }
}

Phrase property_text(const Editor *editor, const Scene *scene, TextId property) {
    Selection s = selection_of(editor, scene);
    Body body = s.body ? *s.body : (Body){0};
    carom_ball ball = s.ball_count ? scene_balls(scene)[s.ball] : (carom_ball){0};
    const double *value = s.ball_count ? ball_property(&ball, property) : NULL;
    if (!value)
        value = s.body    ? body_property(&body, property)
                : s.count ? NULL
                          : scene_property((Scene *)scene, property);
    if (s.count == 0 && (property == T_TITLE || property == T_CAPTION))
        return phrase_of(property == T_TITLE ? scene_title(scene) : scene_caption(scene));
    return phrase_of(value ? brief(*value, 6).text : "");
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
    TextId property = (TextId)edit->index;
    if (property == T_TITLE || property == T_CAPTION)
        return set_words(scene, property == T_TITLE, edit->words);
    if (!check_property(scene, property, edit->value, selection_of(edit->tool, scene).ball_count > 0))
        return false;
    if (!scene_property(scene, property))
        return change_selection(edit->tool, scene,
                                (Change){.body = set_body_property,
                                         .ball = set_ball_property,
                                         .index = property,
                                         .value = edit->value});
    *scene_property(scene, property) = edit->value;
    return true;
}
