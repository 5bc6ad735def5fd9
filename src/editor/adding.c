/* Adding things to a scene, and copies and groups of them. */
#include "editor/selection.h"

#include <stdlib.h>

static bool select_added(Editor *editor, Scene *scene, int list) {
    editor->selected[list][list_count(scene, list) - 1] = true;
    return true;
}

/* The classic rules ignore obstacles and gravity, so what needs those brings the exact rule with it. */
static void leave_classic_rule(Scene *scene) {
    if (balls_of(scene) && rule_is_classic(scene))
        scene_set(scene, setting_named(scene->type, "rule"), CAROM_RULE_EXACT);
}

bool add_body(Editor *editor, Scene *scene, int list, Body body) {
    if (!scene_check(scene, check_body(editor, &body)) || !add_body_to(scene, body_list(scene, list), body))
        return false;
    leave_classic_rule(scene);
    return select_added(editor, scene, list);
}

bool add_ball(Editor *editor, Scene *scene, carom_ball ball) {
    if (ball_count(scene) >= MOST_EDITED)
        return scene_fail(scene,
                          format_text(_("A scene holds at most {1} balls."), number(MOST_EDITED, 0).text));
    return balls_add(scene, ball) && select_added(editor, scene, LIST_BALLS);
}

bool add_emitter(Editor *editor, Scene *scene, Emitter emitter) {
    restart_emitter(&emitter);
    if (!list_append(emitters_of(scene), &emitter, scene))
        return false;
    leave_classic_rule(scene);
    return select_added(editor, scene, LIST_EMITTERS);
}

bool add_counter(Editor *editor, Scene *scene, Counter counter) {
    counter.steps_measured = 0;
    name_counter(scene, &counter);
    return list_append(counters_of(scene), &counter, scene) && select_added(editor, scene, LIST_COUNTERS);
}

bool wall_columns(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    Counter c = *selection_of(editor, scene).counter;
    size_t before = scene_item_count(scene);
    select_none(editor);
    for (int i = 0; i <= c.columns; i++) {
        double x = c.x + c.width * i / c.columns;
        add_body(editor, scene, LIST_SHAPES,
                 (Body){BODY_CAPSULE, POINTS({x, c.y}, {x, c.y + c.height}),
                        .radius = fmin(c.width / c.columns / 20, grid_step(scene) / 10)});
    }
    return scene_item_count(scene) != before;
}

static bool add_copy(Editor *editor, Scene *scene, int list, size_t index) {
    switch (list) {
    case LIST_COUNTERS: return add_counter(editor, scene, *counter_at(scene, index));
    case LIST_EMITTERS: return add_emitter(editor, scene, *emitter_at(scene, index));
    case LIST_BALLS: return add_ball(editor, scene, scene_balls(scene)[index]);
    default: return add_body(editor, scene, list, body_list(scene, list)->items[index]);
    }
}

/* Whether a move takes a box no farther out of the field than it was. */
static bool stays_on_field(const Scene *scene, carom_box box, carom_vector move) {
    return box_holds(box_around(scene_field(scene), box),
                     (carom_box){carom_add(box.min, move), carom_add(box.max, move)});
}

/* Where a duplicate goes: on along its row, or beside the original, or almost on top of it; whichever first
 * keeps it on the field. */
static carom_vector step_for_copy(const Editor *editor, const Scene *scene, carom_box bounds) {
    double grid = grid_step(scene);
    carom_vector clear = {grid * (floor((bounds.max.x - bounds.min.x) / grid) + 1),
                          grid * (floor((bounds.max.y - bounds.min.y) / grid) + 1)};
    const carom_vector steps[] = {editor->row_step, {clear.x, 0}, {0, clear.y}, {-clear.x, 0},
                                  {0, -clear.y},    {grid, 0},    {0, grid}};
    for (int i = 0; i < COUNT_OF(steps); i++)
        if (carom_length(steps[i]) > 0 && stays_on_field(scene, bounds, steps[i]))
            return steps[i];
    return carom_xy(0, 0);
}

bool duplicate_selection(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    carom_box bounds = selection_of(editor, scene).bounds;
    size_t before = scene_item_count(scene);
    FOR_EACH_SELECTED (list, i, editor, scene)
        editor->selected[list][i] = list != LIST_PLAYER && !add_copy(editor, scene, list, i);
    if (scene_item_count(scene) == before)
        return false;
    editor->row_step = step_for_copy(editor, scene, bounds);
    change_selection(editor, scene, (Change){.move = editor->row_step});
    return true;
}

/* What a group has as a whole, and not in each of its parts. */
static void copy_traits(Body *to, const Body *from) {
    to->color = from->color;
    to->fixed = from->fixed;
    to->one_way = from->one_way;
    to->restitution = from->restitution;
    to->motion = from->motion;
}

/* Collects the selected shapes, and the parts of selected groups, in `forms`, as shallow copies. Returns a
 * group of them, with the colour and motion of the first. `chosen` counts the selected. */
static Body gather(const Editor *editor, const Bodies *list, Body *forms, size_t room, size_t *chosen) {
    Body group = {BODY_GROUP, .parts = forms};
    for (size_t i = 0; i < list->count; i++) {
        const Body *body = &list->items[i];
        if (!editor->selected[LIST_SHAPES][i])
            continue;
        if (++*chosen == 1)
            copy_traits(&group, body);
        for (size_t k = 0; k < (body->parts ? body->part_count : 1); k++)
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
        copy_traits(form, chosen == 1 ? &group : &(Body){.color = group.color});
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
