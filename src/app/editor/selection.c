#include "app/editor/selection.h"

#include "contents/ball_motion.h"
#include "framework/controls.h"

#include <stdlib.h>
#include <string.h>

double grid_step(const Scene *scene) {
    return next_round_number(scene->width / 50 * 1.3, -1);
}

Figures *figure_list(const Scene *scene, int index) {
    return index == 0 ? figures_of(scene) : scene_content(scene, index == 1 ? &player_kind : &pickups_kind);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): names to declare */
#define FOR_EACH_FIGURE(list, i, scene)                                                                      \
    for (int which = 0; which < FIGURE_LISTS; which++)                                                       \
        for (Figures *list = figure_list(scene, which); list; list = NULL)                                   \
            for (size_t i = 0; (i) < (list)->count; (i)++)

/* NOLINTEND(bugprone-macro-parentheses) */

static size_t editable_balls(const Scene *scene) {
    return ball_count(scene) < MOST_EDITED_BALLS ? ball_count(scene) : MOST_EDITED_BALLS;
}

static bool is_selected(const Editor *editor, const Figure *figure) {
    return editor->any_figures && figure->selected;
}

static carom_box ball_bounds(const Scene *scene, size_t index) {
    return carom_circle_bounds(
        (carom_circle){scene_balls(scene)[index].position, scene_balls(scene)[index].radius});
}

Selection selection_of(const Editor *editor, const Scene *scene) {
    Selection s = {.bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}};
    FOR_EACH_FIGURE(list, i, scene)
    if (is_selected(editor, &list->items[i])) {
        s.figure = &list->items[i];
        s.figure_count++;
        s.bounds = box_around(s.bounds, figure_bounds(s.figure));
    }
    for (size_t i = 0; i < editable_balls(scene); i++)
        if (editor->balls[i]) {
            s.ball = i;
            s.ball_count++;
            s.bounds = box_around(s.bounds, ball_bounds(scene, i));
        }
    return s;
}

static bool holds(carom_box outer, carom_box inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

void select_within(Editor *editor, const Scene *scene, carom_box box, bool adding) {
    FOR_EACH_FIGURE(list, i, scene)
    list->items[i].selected =
        (adding && is_selected(editor, &list->items[i])) || holds(box, figure_bounds(&list->items[i]));
    for (size_t i = 0; i < MOST_EDITED_BALLS; i++)
        editor->balls[i] =
            i < ball_count(scene) && ((adding && editor->balls[i]) || holds(box, ball_bounds(scene, i)));
    editor->any_figures = true;
    editor->row_step = carom_xy(0, 0);
}

void select_none(Editor *editor, const Scene *scene) {
    select_within(editor, scene, (carom_box){{INFINITY, 0}, {0, 0}}, false);
}

bool *flag_at(Editor *editor, const Scene *scene, carom_vector at) {
    int ball = ball_count(scene) > 0 ? ball_at_point(main_simulation(scene), at, 0) : -1;
    if (!editor->any_figures)
        select_within(editor, scene, (carom_box){{INFINITY, 0}, {0, 0}}, true);
    if (ball >= 0 && ball < MOST_EDITED_BALLS)
        return &editor->balls[ball];
    for (int which = FIGURE_LISTS - 1; which >= 0; which--) {
        Figures *list = figure_list(scene, which);
        int index = list ? figure_at_point(list, 0, at, UINT32_MAX, editor->reach / 2) : -1;
        if (index >= 0)
            return &list->items[index].selected;
    }
    return NULL;
}

static carom_vector moved_by(const Change *change, carom_vector point) {
    carom_vector turn = carom_direction(change->degrees);
    carom_vector arm = carom_subtract(point, change->pivot);
    arm = change->scale.x > 0 ? carom_xy(arm.x * change->scale.x, arm.y * change->scale.y) : arm;
    if (change->scale.x > 0 || change->degrees != 0)
        point = carom_add(change->pivot,
                          carom_xy(arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x));
    return carom_add(point, change->move);
}

/* What is round stays round, and a turned rectangle stays one. */
static void scale_form(Figure *form, const Change *change) {
    double even = sqrt(change->scale.x * change->scale.y);
    double sideways = fabs(carom_direction(form->angle).y);
    carom_vector center = moved_by(change, figure_center(form));
    for (size_t i = 0; i < form->count; i++)
        form->points[i] = moved_by(change, form->points[i]);
    form->radius *= form->kind == FIGURE_CIRCLE ? even : 1;
    form->width *= sideways < 0.7 ? change->scale.x : change->scale.y;
    form->height *= sideways < 0.7 ? change->scale.y : change->scale.x;
    if (form->kind == FIGURE_RECT)
        form->points[0] = carom_subtract(center, carom_xy(form->width / 2, form->height / 2));
}

static void change_figure(Figure *figure, const Change *change) {
    carom_vector center = figure_center(figure);
    carom_vector pivot = moved_by(change, figure->motion.pivot);
    for (size_t i = 0; change->scale.x > 0 && i < (figure->parts ? figure->part_count : 1); i++)
        scale_form(figure->parts ? &figure->parts[i] : figure, change);
    if (change->degrees != 0)
        figure_turn(figure, change->degrees);
    if (change->scale.x == 0)
        figure_move(figure,
                    change->degrees != 0 ? carom_subtract(moved_by(change, center), center) : change->move);
    figure->motion.pivot = pivot;
    figure->color = change->color ? change->color : figure->color;
    if (change->figure)
        change->figure(figure, change);
}

static carom_status check_figure(Editor *editor, const Figure *figure) {
    Parts parts = {0};
    carom_box bounds = figure_bounds(figure);
    carom_status status = point_in_range(bounds.min) && point_in_range(bounds.max)
                              ? figure_parts(figure, &parts)
                              : CAROM_ERROR_NUMBER;
    free(parts.shapes);
    editor->crossed = status == CAROM_ERROR_CROSSING;
    editor->crossing = parts.crossing;
    return status;
}

bool change_selection(Editor *editor, Scene *scene, Change change) {
    bool changed = false;
    FOR_EACH_FIGURE(list, i, scene) {
        Figure copy = list->items[i];
        if (!is_selected(editor, &copy))
            continue;
        bool owned = figure_own(&copy);
        if (owned)
            change_figure(&copy, &change);
        copy.motion = list->single ? (Motion){0} : copy.motion;
        bool good = owned && check_figure(editor, &copy) == CAROM_OK;
        figure_release(good ? &list->items[i] : &copy);
        if (good) {
            list->items[i] = copy;
            figures_refresh(list, i);
        }
        changed = changed || good;
    }
    for (size_t i = 0; i < editable_balls(scene); i++) {
        carom_ball ball = scene_balls(scene)[i];
        if (!editor->balls[i])
            continue;
        ball.position = moved_by(&change, ball.position);
        ball.position =
            carom_xy(within(ball.position.x, 0, scene->width), within(ball.position.y, 0, scene->height));
        ball.radius *= change.scale.x > 0 ? sqrt(change.scale.x * change.scale.y) : 1;
        if (change.ball)
            change.ball(&ball, &change);
        balls_of(scene)->colors[i] = change.color ? change.color : balls_of(scene)->colors[i];
        changed = (point_in_range(ball.velocity) && balls_set(scene, i, ball)) || changed;
    }
    return changed;
}

static void recount_balls(Scene *scene) {
    setting_store(setting_named(scene->type, "count"), scene, (double)ball_count(scene));
}

bool delete_selection(Editor *editor, Scene *scene) {
    size_t before = scene_item_count(scene);
    FOR_EACH_FIGURE(list, i, scene)
    while (i < list->count && is_selected(editor, &list->items[i]) && !list->single)
        figures_remove(list, i);
    for (size_t i = editable_balls(scene); i-- > 0;)
        if (editor->balls[i]) {
            balls_remove(scene, i);
            recount_balls(scene);
        }
    select_none(editor, scene);
    return scene_item_count(scene) != before;
}

/* A caption also takes away the controls that would replace the balls. */
static void make_own(Scene *scene) {
    bool needed = !scene->caption[ENGLISH][0];
    for (Language each = 0; needed && each < LANGUAGE_COUNT; each++)
        copy_text(scene->caption[each], sizeof *scene->caption, text_in(each, T_OWN_CAPTION));
}

/* The classic rules would ignore it, so a first obstacle brings the impulse rule with it. */
bool add_figure(Editor *editor, Scene *scene, Figures *list, Figure figure) {
    if (list->count == MAX_FIGURES)
        return scene_fail(scene, say(T_TOO_MANY_SHAPES, number(MAX_FIGURES, 0).text));
    figure.selected = true;
    if (!scene_check(scene, check_figure(editor, &figure)) ||
        !scene_check(scene, figures_append(list, figure)))
        return false;
    if (balls_of(scene) && rule_is_classic(scene))
        scene_set(scene, setting_named(scene->type, "rule"), CAROM_RULE_IMPULSE);
    return true;
}

bool add_ball(Editor *editor, Scene *scene, carom_ball ball, Color color) {
    if (ball_count(scene) >= MOST_EDITED_BALLS)
        return scene_fail(scene, say(T_TOO_MANY_BALLS, number(MOST_EDITED_BALLS, 0).text));
    if (!balls_add(scene, ball, color))
        return false;
    make_own(scene);
    editor->balls[ball_count(scene) - 1] = true;
    recount_balls(scene);
    return true;
}

bool duplicate_selection(Editor *editor, Scene *scene) {
    Selection s = selection_of(editor, scene);
    size_t before = scene_item_count(scene);
    for (int which = 0; which < FIGURE_LISTS; which++) {
        Figures *list = figure_list(scene, which);
        for (size_t i = 0, count = list ? list->count : 0; i < count; i++)
            if (is_selected(editor, &list->items[i]) &&
                (list->single || add_figure(editor, scene, list, list->items[i])))
                list->items[i].selected = false;
    }
    for (size_t i = 0, count = editable_balls(scene); i < count; i++)
        if (editor->balls[i] && add_ball(editor, scene, scene_balls(scene)[i], balls_of(scene)->colors[i]))
            editor->balls[i] = false;
    if (scene_item_count(scene) == before)
        return false;
    if (carom_length(editor->row_step) == 0)
        editor->row_step.x =
            grid_step(scene) * (floor((s.bounds.max.x - s.bounds.min.x) / grid_step(scene)) + 1);
    change_selection(editor, scene, (Change){.move = editor->row_step});
    return true;
}

bool group_selection(Editor *editor, Scene *scene) {
    enum { MOST_GROUPED = 5000 };
    Figures *list = figures_of(scene);
    Figure *forms = malloc(MOST_GROUPED * sizeof *forms);
    Figure group = {FIGURE_GROUP, .parts = forms};
    size_t chosen = 0;
    size_t points = 0;
    size_t count = list->count;
    for (size_t i = 0; forms && i < count; i++) {
        const Figure *figure = &list->items[i];
        for (size_t k = 0; is_selected(editor, figure) && k < (figure->parts ? figure->part_count : 1); k++) {
            if (group.part_count < MOST_GROUPED) {
                forms[group.part_count] = figure->parts ? figure->parts[k] : *figure;
                points += forms[group.part_count].count;
            }
            group.part_count++;
        }
        if (is_selected(editor, figure) && chosen++ == 0)
            group = (Figure){FIGURE_GROUP,
                             .parts = forms,
                             .part_count = group.part_count,
                             .color = figure->color,
                             .fixed = figure->fixed,
                             .one_way = figure->one_way,
                             .motion = figure->motion};
    }
    bool ok = group.part_count > 1 && group.part_count <= MOST_GROUPED && points <= 100000 &&
              count + group.part_count <= MAX_FIGURES;
    for (size_t k = 0; ok && k < group.part_count; k++) {
        Figure *form = &forms[k];
        form->color = group.color;
        form->fixed = chosen == 1 && group.fixed;
        form->one_way = chosen == 1 && group.one_way;
        form->motion = chosen == 1 ? group.motion : (Motion){0};
        ok = chosen > 1 || add_figure(editor, scene, list, *form);
    }
    ok = ok && (chosen == 1 || add_figure(editor, scene, list, group));
    for (size_t i = count; ok && i-- > 0;)
        if (is_selected(editor, &list->items[i]))
            figures_remove(list, i);
    free(forms);
    return ok;
}
