#include "tools/editor/selection.h"

#include "model/controls.h"

#include <stdlib.h>
#include <string.h>

double grid_step(const Scene *scene) {
    return next_round_number(scene->width / 50 * 1.3, -1);
}

Bodies *body_list(const Scene *scene, int list) {
    static const ContentKind *const kinds[LISTS] = {
        [LIST_PLAYER] = &player_kind, [LIST_PICKUPS] = &pickups_kind};
    return list == LIST_SHAPES ? bodies_of(scene) : scene_content(scene, kinds[list]);
}

size_t list_count(const Scene *scene, int list) {
    const Bodies *bodies = body_list(scene, list);
    return bodies               ? bodies->count
           : list == LIST_BALLS ? (size_t)fmin((double)ball_count(scene), MOST_EDITED)
                                : 0;
}

static carom_box bounds_of(const Scene *scene, int list, size_t index) {
    if (list != LIST_BALLS)
        return body_bounds_at(&body_list(scene, list)->items[index], scene->step);
    return carom_circle_bounds(ball_circle(scene_balls(scene)[index]));
}

Selection selection_of(const Editor *editor, const Scene *scene) {
    Selection s = {.bounds = NO_BOX};
    FOR_EACH_SELECTED (list, i, editor, scene) {
        s.count++;
        s.ball_count += list == LIST_BALLS;
        s.ball = list == LIST_BALLS ? i : s.ball;
        s.body = list == LIST_BALLS ? s.body : &body_list(scene, list)->items[i];
        s.bounds = box_around(s.bounds, bounds_of(scene, list, i));
    }
    return s;
}

static bool holds(carom_box outer, carom_box inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

void select_none(Editor *editor) {
    memset(editor->selected, 0, sizeof editor->selected);
    editor->row_step = carom_xy(0, 0);
}

void select_within(Editor *editor, const Scene *scene, carom_box box, bool adding) {
    for (int list = 0; list < LISTS; list++)
        for (size_t i = 0; i < list_count(scene, list); i++)
            editor->selected[list][i] =
                (adding && editor->selected[list][i]) || holds(box, bounds_of(scene, list, i));
    editor->row_step = carom_xy(0, 0);
}

bool select_all(Scene *scene, const Edit *edit) {
    select_within(edit->tool, scene, (carom_box){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}}, false);
    return false;
}

bool *flag_at(Editor *editor, const Scene *scene, carom_vector at) {
    for (int list = LISTS - 1; list >= 0; list--) {
        int index = list_count(scene, list) == 0 ? -1
                    : list == LIST_BALLS         ? ball_at_point(main_simulation(scene), at, 0)
                                         : body_at_point(body_list(scene, list), scene->step, at, UINT32_MAX,
                                                         editor->reach / 2);
        if (index >= 0 && index < MOST_EDITED)
            return &editor->selected[list][index];
    }
    return NULL;
}

static carom_vector moved_by(const Change *change, carom_vector point) {
    carom_vector arm = carom_subtract(point, change->pivot);
    arm = change->scale.x > 0 ? carom_xy(arm.x * change->scale.x, arm.y * change->scale.y) : arm;
    if (change->scale.x > 0 || change->degrees != 0)
        point = carom_add(change->pivot, rotated(arm, carom_direction(change->degrees)));
    return carom_add(point, change->move);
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
    body->motion.pivot = pivot;
    body->color = change->color ? change->color : body->color;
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

static bool change_listed(Editor *editor, const Scene *scene, Bodies *list, size_t index,
                          const Change *change) {
    Body copy = list->items[index];
    bool owned = body_own(&copy);
    if (owned) {
        body_advance(&copy, scene->step, 1);
        change_body(&copy, change);
        copy.motion = list->single ? (Motion){0} : copy.motion;
        body_advance(&copy, scene->step, -1);
    }
    bool good = owned && check_body(editor, &copy) == CAROM_OK;
    body_release(good ? &list->items[index] : &copy);
    if (good) {
        list->items[index] = copy;
        bodies_refresh(list, index);
    }
    return good;
}

static bool change_ball(Scene *scene, size_t index, const Change *change) {
    carom_ball ball = scene_balls(scene)[index];
    ball.position = within_field(scene, moved_by(change, ball.position));
    ball.radius *= change->scale.x > 0 ? sqrt(change->scale.x * change->scale.y) : 1;
    if (change->ball)
        change->ball(&ball, change);
    if (change->color)
        balls_of(scene)->colors[index] = change->color;
    return point_in_range(ball.velocity) && balls_set(scene, index, ball);
}

bool change_selection(Editor *editor, Scene *scene, Change change) {
    bool changed = false;
    FOR_EACH_SELECTED (list, i, editor, scene)
        changed |= list == LIST_BALLS ? change_ball(scene, i, &change)
                                      : change_listed(editor, scene, body_list(scene, list), i, &change);
    return changed;
}

bool delete_selection(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    size_t before = scene_item_count(scene);
    for (int list = 0; list < LISTS; list++)
        for (size_t i = list_count(scene, list); i-- > 0;)
            if (editor->selected[list][i] && list == LIST_BALLS)
                balls_remove(scene, i);
            else if (editor->selected[list][i] && list != LIST_PLAYER)
                bodies_remove(body_list(scene, list), i);
    select_none(editor);
    return scene_item_count(scene) != before;
}

/* A caption also takes away the controls that would replace the balls. */
static void make_own(Scene *scene) {
    bool needed = !scene->caption[ENGLISH][0];
    for (Language each = 0; needed && each < LANGUAGE_COUNT; each++)
        copy_text(scene->caption[each], sizeof *scene->caption, text_in(each, T_OWN_CAPTION));
}

/* The classic rules would ignore it, so a first obstacle brings the impulse rule with it. */
bool add_body(Editor *editor, Scene *scene, int list, Body body) {
    if (!scene_check(scene, check_body(editor, &body)) || !add_body_to(scene, body_list(scene, list), body))
        return false;
    editor->selected[list][list_count(scene, list) - 1] = true;
    if (balls_of(scene) && rule_is_classic(scene))
        scene_set(scene, setting_named(scene->type, "rule"), CAROM_RULE_IMPULSE);
    return true;
}

bool add_ball(Editor *editor, Scene *scene, carom_ball ball, Color color) {
    if (ball_count(scene) >= MOST_EDITED)
        return scene_fail(scene, say(T_TOO_MANY_BALLS, number(MOST_EDITED, 0).text));
    if (!balls_add(scene, ball, color))
        return false;
    make_own(scene);
    editor->selected[LIST_BALLS][ball_count(scene) - 1] = true;
    return true;
}

bool duplicate_selection(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    Selection s = selection_of(editor, scene);
    size_t before = scene_item_count(scene);
    FOR_EACH_SELECTED (list, i, editor, scene)
        editor->selected[list][i] =
            list == LIST_BALLS
                ? !add_ball(editor, scene, scene_balls(scene)[i], balls_of(scene)->colors[i])
                : list != LIST_PLAYER && !add_body(editor, scene, list, body_list(scene, list)->items[i]);
    if (scene_item_count(scene) == before)
        return false;
    if (carom_length(editor->row_step) == 0)
        editor->row_step.x =
            grid_step(scene) * (floor((s.bounds.max.x - s.bounds.min.x) / grid_step(scene)) + 1);
    change_selection(editor, scene, (Change){.move = editor->row_step});
    return true;
}

/* The forms of the selected shapes, which borrow their arrays, as one group like the first of them. */
static Body gather(const Editor *editor, const Bodies *list, Body *forms, size_t room, size_t *chosen) {
    Body group = {BODY_GROUP, .parts = forms};
    for (size_t i = list->count; i-- > 0;)
        if (editor->selected[LIST_SHAPES][i])
            group = (Body){BODY_GROUP,
                           .parts = forms,
                           .color = list->items[i].color,
                           .fixed = list->items[i].fixed,
                           .one_way = list->items[i].one_way,
                           .motion = list->items[i].motion};
    for (size_t i = 0; i < list->count; i++) {
        const Body *body = &list->items[i];
        *chosen += editor->selected[LIST_SHAPES][i];
        for (size_t k = 0; editor->selected[LIST_SHAPES][i] && k < (body->parts ? body->part_count : 1); k++)
            if (group.part_count++ < room)
                forms[group.part_count - 1] = body->parts ? body->parts[k] : *body;
    }
    return group;
}

bool group_selection(Scene *scene, const Edit *edit) {
    enum { MOST_GROUPED = 5000 };
    Editor *editor = edit->tool;
    Bodies *list = bodies_of(scene);
    Body *forms = malloc(MOST_GROUPED * sizeof *forms);
    size_t count = list->count;
    size_t chosen = 0;
    size_t points = 0;
    Body group = gather(editor, list, forms, forms ? MOST_GROUPED : 0, &chosen);
    bool ok = forms && group.part_count > 1 && group.part_count <= MOST_GROUPED &&
              count + group.part_count <= MAX_BODIES;
    for (size_t k = 0; ok && k < group.part_count; k++) {
        Body *form = &forms[k];
        form->color = group.color;
        form->fixed = chosen == 1 && group.fixed;
        form->one_way = chosen == 1 && group.one_way;
        form->motion = chosen == 1 ? group.motion : (Motion){0};
        ok = chosen > 1 ? (points += form->count) <= MAX_GROUP_POINTS
                        : add_body(editor, scene, LIST_SHAPES, *form);
    }
    ok = ok && (chosen == 1 || add_body(editor, scene, LIST_SHAPES, group));
    for (size_t i = count; ok && i-- > 0;)
        if (editor->selected[LIST_SHAPES][i])
            bodies_remove(list, i);
    for (size_t i = 0; ok && i < MOST_EDITED; i++) /* what it has added is last */
        editor->selected[LIST_SHAPES][i] = i >= count - chosen && i < list->count;
    free(forms);
    return ok;
}
