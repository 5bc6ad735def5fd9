#include "editor/selection.h"

#include <string.h>

static double step_across(double width) {
    return next_round_number(width / 50 * 1.3, -1);
}

double grid_step(const Scene *scene) {
    return step_across(scene->width);
}

double snap_step(const Editor *editor, const Scene *scene) {
    return step_across(scene->width / fmax(editor->zoom, 1));
}

Bodies *body_list(const Scene *scene, int list) {
    static const ContentKind *const kinds[LISTS] = {
        [LIST_PLAYER] = &player_kind, [LIST_PICKUPS] = &pickups_kind};
    return list == LIST_SHAPES ? bodies_of(scene) : scene_content(scene, kinds[list]);
}

/* With more balls than the editor has flags for, none can be selected. */
size_t list_count(const Scene *scene, int list) {
    switch (list) {
    case LIST_COUNTERS: return counter_count(scene);
    case LIST_EMITTERS: return emitter_count(scene);
    case LIST_BALLS: return ball_count(scene) <= MOST_EDITED ? ball_count(scene) : 0;
    default: return body_list(scene, list) ? body_list(scene, list)->count : 0;
    }
}

carom_box bounds_of(const Scene *scene, int list, size_t index) {
    switch (list) {
    case LIST_COUNTERS: return counter_box(counter_at(scene, index));
    case LIST_EMITTERS: return carom_circle_bounds(ball_circle(emitter_at(scene, index)->ball));
    case LIST_BALLS: return carom_circle_bounds(ball_circle(scene_balls(scene)[index]));
    default: return body_bounds_at(&body_list(scene, list)->items[index], scene->step);
    }
}

Selection selection_of(const Editor *editor, const Scene *scene) {
    Selection s = {.bounds = NO_BOX};
    FOR_EACH_SELECTED (list, i, editor, scene) {
        s.count++;
        s.ball_count += list == LIST_BALLS;
        s.ball = list == LIST_BALLS ? &scene_balls(scene)[i] : s.ball;
        s.body = body_list(scene, list) ? &body_list(scene, list)->items[i] : s.body;
        s.emitter = list == LIST_EMITTERS ? emitter_at(scene, i) : s.emitter;
        s.counter = list == LIST_COUNTERS ? counter_at(scene, i) : s.counter;
        s.bounds = box_around(s.bounds, bounds_of(scene, list, i));
    }
    return s;
}

bool box_holds(carom_box outer, carom_box inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

void select_none(Editor *editor) {
    memset(editor->selected, 0, sizeof editor->selected);
    editor->row_step = carom_xy(0, 0);
    editor->has_block = false;
}

void select_within(Editor *editor, const Scene *scene, carom_box box, bool adding) {
    for (int list = 0; list < LISTS; list++)
        for (size_t i = 0; i < list_count(scene, list); i++)
            editor->selected[list][i] =
                (adding && editor->selected[list][i]) || box_holds(box, bounds_of(scene, list, i));
    editor->row_step = carom_xy(0, 0);
    editor->has_block = false;
}

bool select_all(Scene *scene, const Edit *edit) {
    select_within(edit->tool, scene, (carom_box){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}}, false);
    return false;
}

/* A counter is mostly empty space, so it is taken by its edge or its name; and once selected, anywhere. */
static bool is_on_counter(const Editor *editor, const Counter *counter, bool selected, carom_vector at) {
    carom_box box = counter_box(counter);
    carom_box spot = carom_circle_bounds((carom_circle){at, editor->reach});
    bool on_name = at.x < box.min.x + 16 * editor->reach && at.y < box.min.y + 5 * editor->reach;
    return carom_boxes_relation(box, spot) != CAROM_APART && (selected || on_name || !box_holds(box, spot));
}

static int index_at(const Editor *editor, const Scene *scene, int list, carom_vector at) {
    int index = (int)list_count(scene, list) - 1;
    if (index >= 0 && list == LIST_BALLS)
        return ball_at_point(main_simulation(scene), at, 0);
    if (index >= 0 && body_list(scene, list))
        return body_at_point(body_list(scene, list), scene->step, at, UINT32_MAX, editor->reach / 2);
    for (; index >= 0; index--) {
        const carom_ball *mouth = list == LIST_EMITTERS ? &emitter_at(scene, (size_t)index)->ball : NULL;
        if (mouth
                ? carom_length(carom_subtract(at, mouth->position)) <= mouth->radius + editor->reach
                : is_on_counter(editor, counter_at(scene, (size_t)index), editor->selected[list][index], at))
            break;
    }
    return index;
}

bool *flag_at(Editor *editor, const Scene *scene, carom_vector at) {
    for (int list = LISTS - 1; list >= 0; list--) {
        int index = index_at(editor, scene, list, at);
        if (index >= 0)
            return &editor->selected[list][index];
    }
    return NULL;
}

/* The balls go all at once, and a level keeps its player. */
static void remove_listed(Scene *scene, int list, size_t index) {
    if (list == LIST_COUNTERS)
        list_remove(counters_of(scene), index);
    else if (list == LIST_EMITTERS)
        list_remove(emitters_of(scene), index);
    else if (list == LIST_SHAPES || list == LIST_PICKUPS)
        bodies_remove(body_list(scene, list), index);
}

bool delete_selection(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    size_t before = scene_item_count(scene);
    if (selection_of(editor, scene).ball_count > 0 &&
        !balls_remove(scene, (BallSet){0, ball_count(scene), editor->selected[LIST_BALLS]}))
        return false;
    for (int list = 0; list < LISTS; list++)
        for (size_t i = list_count(scene, list); i-- > 0;)
            if (editor->selected[list][i])
                remove_listed(scene, list, i);
    select_none(editor);
    return scene_item_count(scene) != before;
}
