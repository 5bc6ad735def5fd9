/* Drawing new things. */
#include "editor/selection.h"

static Body new_body(const Scene *scene, BodyKind kind, carom_vector *points, size_t count) {
    const Bodies *list = bodies_of(scene);
    return (Body){kind, points, count, .color = list->scenery ? COLOR_NONE : palette_color(list->count),
                  .fixed = kind == BODY_CHAIN};
}

static carom_box dragged_box(const Editor *editor) {
    return box_with(box_with(NO_BOX, editor->pressed), editor->pointer);
}

/* A drag aims it, and after a click it drops its balls. */
static Emitter dragged_emitter(const Editor *editor, const Scene *scene) {
    double radius = clamp(usual_radius(scene), scene->width / 400, scene->width / 250);
    carom_vector aim = carom_subtract(editor->pointer, editor->pressed);
    carom_vector velocity =
        carom_length(aim) > 0 ? carom_scale(aim, 1 / AIM_SECONDS) : carom_xy(0, 50 * radius);
    Emitter emitter = {0};
    fields_reset(&emitter_fields, &emitter);
    emitter.ball = (carom_ball){editor->pressed, velocity, radius, 1, palette_color(emitter_count(scene))};
    emitter.spread = 10; /* or every ball would take the same path */
    return emitter;
}

/* A click with no drag makes one of a usual size. Where there are no balls, the ball tool makes a pickup. */
static bool add_dragged(Editor *editor, Scene *scene) {
    carom_box box = dragged_box(editor);
    double length = carom_length(carom_subtract(editor->pointer, editor->pressed));
    double step = grid_step(scene);
    select_none(editor);
    if (editor->tool == TOOL_GAS || editor->tool == TOOL_PEGS)
        return fill_block(editor, scene, box);
    if (editor->tool == TOOL_EMITTER)
        return add_emitter(editor, scene, dragged_emitter(editor, scene));
    if (editor->tool == TOOL_COUNTER)
        return add_counter(
            editor, scene,
            (Counter){"", box.min.x, box.min.y,
                      box.max.x > box.min.x ? fmax(box.max.x - box.min.x, LEAST_SIDE) : 10 * step,
                      box.max.y > box.min.y ? fmax(box.max.y - box.min.y, LEAST_SIDE) : 10 * step, 1});
    if (editor->tool == TOOL_BALL && balls_of(scene))
        return add_ball(editor, scene,
                        (carom_ball){editor->pressed,
                                     {0, 0},
                                     length > editor->reach ? length : usual_radius(scene),
                                     1,
                                     palette_color(ball_count(scene))});
    Body body = new_body(scene, editor->tool == TOOL_RECT ? BODY_RECT : BODY_CIRCLE,
                         editor->tool == TOOL_RECT ? &box.min : &editor->pressed, 1);
    if (editor->tool == TOOL_RECT) {
        body.width = length > 0 ? box.max.x - box.min.x : 4 * step;
        body.height = length > 0 ? box.max.y - box.min.y : 2 * step;
    } else {
        body.radius = length > 0 ? length : step / 2;
    }
    return add_body(editor, scene, editor->tool == TOOL_BALL ? LIST_PICKUPS : LIST_SHAPES, body);
}

static void look_for_crossing(Editor *editor, const Scene *scene) {
    editor->draft[editor->draft_count] = editor->pointer;
    Body body = new_body(scene, BODY_POLYGON, editor->draft, editor->draft_count + 1);
    editor->crossed = editor->tool == TOOL_POLYGON && check_body(editor, &body) == CAROM_ERROR_CROSSING;
}

static bool add_draft(Editor *editor, Scene *scene, bool chain) {
    Body body = new_body(scene, chain ? BODY_CHAIN : BODY_POLYGON, editor->draft, editor->draft_count);
    body.radius = chain ? grid_step(scene) / 10 : 0;
    select_none(editor);
    return editor->draft_count >= (chain ? 2U : 3U) && add_body(editor, scene, LIST_SHAPES, body);
}

static bool finish_draft(Editor *editor, Scene *scene) {
    bool added = add_draft(editor, scene, editor->tool == TOOL_CHAIN);
    editor->draft_count = added || !editor->crossed ? 0 : editor->draft_count;
    return added;
}

bool editor_finish(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    bool added = editor->draft_count > 0 && finish_draft(editor, scene);
    editor->crossed = editor->crossed && editor->draft_count > 0;
    editor->gesture = GESTURE_NONE;
    return added;
}

bool editor_keep(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    size_t count = editor->draft_count;
    if (editor_finish(scene, edit))
        return true;
    scene->problem.text[0] = '\0';
    editor->draft_count = count;
    editor->kept_as_chain = count > 0 && add_draft(editor, scene, true);
    editor->draft_count = editor->crossed = false;
    return editor->kept_as_chain;
}

static void take_tool(Editor *editor, Tool tool) {
    editor->tool = tool;
    editor->gesture = GESTURE_NONE;
    editor->draft_count = editor->crossed = editor->has_block = false;
}

bool editor_choose(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    if (editor->tool == (Tool)edit->index)
        return false;
    bool added = editor_keep(scene, edit);
    take_tool(editor, (Tool)edit->index);
    return added;
}

bool editor_take_back(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    if (editor->draft_count == 0)
        return delete_selection(scene, edit);
    editor->draft_count--;
    return editor->crossed = false;
}

bool editor_cancel(Editor *editor, const Scene *scene) {
    bool selected = selection_of(editor, scene).count > 0;
    if (editor->tool == TOOL_SELECT) {
        select_none(editor);
        return selected;
    }
    take_tool(editor, editor->draft_count > 0 ? editor->tool : TOOL_SELECT);
    return true;
}

void editor_forget(Editor *editor) {
    select_none(editor);
    take_tool(editor, TOOL_SELECT);
}

/* A click on the last point, as in a double click, ends a line; one on the first closes it. */
static bool add_point(Editor *editor, Scene *scene) {
    size_t count = editor->draft_count;
    bool closes =
        count > 2 && carom_length(carom_subtract(editor->pointer, editor->draft[0])) <= editor->reach;
    if (closes && editor->tool == TOOL_CHAIN)
        editor->draft[editor->draft_count++] = editor->draft[0];
    if (closes || count + 1 == MOST_DRAFTED ||
        (count > 0 &&
         carom_length(carom_subtract(editor->pointer, editor->draft[count - 1])) <= editor->reach / 2))
        return finish_draft(editor, scene);
    editor->draft[editor->draft_count++] = editor->pointer;
    return false;
}

bool tool_point(Editor *editor, Scene *scene, PointerEvent event) {
    if (editor->tool == TOOL_CHAIN || editor->tool == TOOL_POLYGON) {
        look_for_crossing(editor, scene);
        return event.kind == POINTER_DOWN ? add_point(editor, scene)
                                          : event.kind == POINTER_OTHER_BUTTON && finish_draft(editor, scene);
    }
    bool ends = event.kind == POINTER_UP && editor->gesture == GESTURE_DRAW;
    editor->gesture = event.kind == POINTER_DOWN ? GESTURE_DRAW : ends ? GESTURE_NONE : editor->gesture;
    return ends && add_dragged(editor, scene);
}

void draw_draft(const Editor *editor, DrawList *drawing) {
    bool round =
        editor->gesture == GESTURE_DRAW && (editor->tool == TOOL_BALL || editor->tool == TOOL_CIRCLE);
    if (round)
        draw_circle(
            drawing,
            (carom_circle){editor->pressed, carom_length(carom_subtract(editor->pointer, editor->pressed))},
            tinted(COLOR_BLUE));
    else if (editor->gesture == GESTURE_DRAW && editor->tool == TOOL_EMITTER)
        draw_arrow(drawing, editor->pressed, editor->pointer, COLOR_GREEN);
    else if (editor->gesture == GESTURE_DRAW || editor->gesture == GESTURE_LASSO)
        draw_box(drawing, dragged_box(editor), tinted(COLOR_BLUE));
    for (size_t i = 0; i < editor->draft_count; i++) {
        draw_line(drawing, editor->draft[i],
                  i + 1 < editor->draft_count ? editor->draft[i + 1] : editor->pointer, COLOR_BLUE, 2);
        draw_dot(drawing, editor->draft[i], COLOR_BLUE);
    }
    if (editor->draft_count > 1 && editor->tool == TOOL_POLYGON)
        draw_dashes(drawing, editor->pointer, editor->draft[0], COLOR_BLUE);
    if (editor->tool != TOOL_SELECT)
        draw_dot(drawing, editor->pointer, COLOR_TEXT);
    if (editor->crossed) {
        draw_circle(drawing, (carom_circle){editor->crossing, 7 * drawing->pixel}, tinted(COLOR_RED));
        draw_label(drawing, editor->crossing, SIDE_ABOVE, COLOR_RED, _("The outline crosses itself here"));
    }
}
