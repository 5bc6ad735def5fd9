/* The pointer: selecting, and dragging things and their handles. */
#include "editor/selection.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CORNER_HANDLES = 100, MOST_HANDLES = 2 * MOST_CORNER_HANDLES + 6 };

typedef struct Handle {
    Gesture gesture;
    bool inserts; /* a new corner, before the one named */
    carom_vector at, anchor;
    size_t corner;
} Handle;

/* The box's handles stand a little way out, clear of the shape's own corners. */
static int list_handles(const Editor *editor, const Scene *scene, Handle handles[MOST_HANDLES]) {
    Selection s = selection_of(editor, scene);
    const Body *one = s.count == 1 ? s.body : NULL;
    double out = 2 * editor->reach;
    int count = 0;
    if (s.count == 0 || editor->tool != TOOL_SELECT)
        return 0;
    for (size_t i = 0; one && one->count > 1 && one->count <= MOST_CORNER_HANDLES && i < one->count; i++) {
        carom_vector corner = body_point_at(one, scene->step, one->points[i]);
        carom_vector next = body_point_at(one, scene->step, one->points[(i + 1) % one->count]);
        handles[count++] = (Handle){GESTURE_CORNER, false, corner, .corner = i};
        if (!one->rings && (one->kind == BODY_POLYGON || (one->kind == BODY_CHAIN && i + 1 < one->count)))
            handles[count++] = (Handle){GESTURE_CORNER, true, lerp(corner, next, 0.5), .corner = i + 1};
    }
    if (s.count == 1 && (s.ball || s.emitter)) {
        carom_ball ball = s.emitter ? s.emitter->ball : *s.ball;
        carom_vector arrow = carom_length(ball.velocity) > 0 ? carom_scale(ball.velocity, AIM_SECONDS)
                                                             : carom_xy(ball.radius + 2 * out, 0);
        handles[count++] = (Handle){GESTURE_AIM, false, carom_add(ball.position, arrow), ball.position};
    } else if (s.count > 1 || one) {
        handles[count++] = (Handle){GESTURE_TURN,
                                    false,
                                    {box_center(s.bounds).x, fmax(s.bounds.min.y - 2 * out, editor->reach)},
                                    box_center(s.bounds)};
    }
    for (int i = 0; i < 4; i++) {
        carom_box b = s.bounds;
        handles[count++] =
            (Handle){GESTURE_SCALE,
                     false,
                     {i % 2 ? b.max.x + out : b.min.x - out, i / 2 ? b.max.y + out : b.min.y - out},
                     {i % 2 ? b.min.x : b.max.x, i / 2 ? b.min.y : b.max.y},
                     (size_t)i};
    }
    return count;
}

static void place_corner(Body *body, const Change *change) {
    body->points[change->index] = change->pivot;
}

static void insert_corner(Body *body, const Change *change) {
    carom_vector *points = realloc(body->points, (body->count + 1) * sizeof *points);
    if (!points)
        return;
    body->points = points;
    memmove(points + change->index + 1, points + change->index,
            (body->count++ - change->index) * sizeof *points);
    place_corner(body, change);
}

static void remove_corner(Body *body, const Change *change) {
    if (!body->rings && body->count > (body->kind == BODY_POLYGON ? 3U : 2U))
        memmove(body->points + change->index, body->points + change->index + 1,
                (--body->count - change->index) * sizeof(carom_vector));
}

static carom_vector snapped(const Editor *editor, const Scene *scene, carom_vector at) {
    double step = snap_step(editor, scene);
    return editor->snaps ? carom_xy(round(at.x / step) * step + 0.0, round(at.y / step) * step + 0.0) : at;
}

static bool press(Editor *editor, Scene *scene, PointerEvent event) {
    Handle handles[MOST_HANDLES];
    for (int i = 0, count = list_handles(editor, scene, handles); i < count; i++) {
        Handle handle = handles[i];
        if (carom_length(carom_subtract(handle.at, event.at)) > editor->reach)
            continue;
        if (event.kind == POINTER_OTHER_BUTTON)
            return handle.gesture == GESTURE_CORNER && !handle.inserts &&
                   change_selection(editor, scene, (Change){.body = remove_corner, .index = handle.corner});
        size_t before = handle.inserts ? selection_of(editor, scene).body->count : 0;
        bool inserted =
            handle.inserts &&
            change_selection(editor, scene,
                             (Change){.pivot = handle.at, .body = insert_corner, .index = handle.corner});
        editor->gesture = handle.inserts && selection_of(editor, scene).body->count == before
                              ? GESTURE_NONE
                              : handle.gesture;
        editor->anchor = handle.anchor;
        editor->corner = handle.corner;
        editor->turned = 0;
        return inserted;
    }
    bool *flag = flag_at(editor, scene, event.at);
    if (!editor->adding && !(flag && *flag))
        select_none(editor);
    if (flag)
        *flag = !(editor->adding && *flag);
    if (event.kind == POINTER_OTHER_BUTTON)
        return delete_selection(scene, &(Edit){.tool = editor});
    editor->gesture = flag ? GESTURE_MOVE : GESTURE_LASSO;
    editor->pressed = editor->pointer = event.at;
    return false;
}

static double stretch(double to, double anchor, double size, bool forward) {
    double wanted = forward ? to - anchor : anchor - to;
    return size > 1e-9 && wanted > 1e-6 ? wanted / size : 1;
}

static bool drag(Editor *editor, Scene *scene, carom_vector at) {
    Selection s = selection_of(editor, scene);
    Change change = {.pivot = editor->anchor};
    carom_vector arm = carom_subtract(at, editor->anchor);
    if (editor->gesture == GESTURE_MOVE) {
        change.move = snapped(editor, scene, carom_subtract(at, editor->pressed));
        editor->pressed = carom_add(editor->pressed, change.move);
        if (carom_length(editor->row_step) > 0)
            editor->row_step = carom_add(editor->row_step, change.move);
    } else if (editor->gesture == GESTURE_TURN) {
        double notch = editor->snaps ? 15 : 1;
        change.degrees = round(atan2(arm.x, -arm.y) * 180 / acos(-1) / notch) * notch - editor->turned;
        editor->turned += change.degrees;
    } else if (editor->gesture == GESTURE_SCALE) {
        bool right = editor->corner % 2;
        bool down = editor->corner / 2;
        carom_vector to = snapped(
            editor, scene, carom_add_scaled(at, carom_xy(right ? -2 : 2, down ? -2 : 2), editor->reach));
        change.scale = carom_xy(stretch(to.x, editor->anchor.x, s.bounds.max.x - s.bounds.min.x, right),
                                stretch(to.y, editor->anchor.y, s.bounds.max.y - s.bounds.min.y, down));
        if (s.ball_count > 0 || (s.count == 1 && s.emitter) ||
            (s.count == 1 && s.body && s.body->kind == BODY_CIRCLE))
            change.scale.x = change.scale.y = fmax(change.scale.x, change.scale.y);
    } else if (editor->gesture == GESTURE_CORNER && s.count == 1 && s.body &&
               editor->corner < s.body->count) {
        change = (Change){.pivot = editor->pointer, .body = place_corner, .index = editor->corner};
    } else if (editor->gesture == GESTURE_AIM) {
        change = (Change){.pivot = editor->pointer, .aims = true};
    }
    bool moves = carom_length(change.move) > 0 || change.degrees != 0 || change.scale.x > 0 || change.body ||
                 change.aims;
    return moves && change_selection(editor, scene, change);
}

bool editor_point(Scene *scene, const Edit *edit) {
    Editor *editor = edit->tool;
    PointerEvent event = edit->event;
    carom_vector inside = clamp_to_field(scene, event.at);
    editor->pointer = editor->gesture == GESTURE_LASSO ? event.at : snapped(editor, scene, inside);
    editor->pressed = event.kind == POINTER_DOWN ? editor->pointer : editor->pressed;
    if (editor->tool != TOOL_SELECT)
        return tool_point(editor, scene, event);
    if (event.kind == POINTER_DOWN || event.kind == POINTER_OTHER_BUTTON)
        return press(editor, scene, event);
    if (event.kind == POINTER_MOVE && editor->gesture > GESTURE_LASSO)
        return drag(editor, scene, editor->gesture == GESTURE_MOVE ? inside : event.at);
    if (event.kind == POINTER_UP && editor->gesture == GESTURE_LASSO)
        select_within(editor, scene, box_with(box_with(NO_BOX, editor->pressed), event.at), editor->adding);
    if (event.kind == POINTER_UP) {
        editor->gesture = GESTURE_NONE;
        editor->crossed = false;
    }
    return false;
}

static Color grid_color(double line) {
    return faded(COLOR_MUTED, fmod(line, 5) != 0 ? 0x16 : 0x30);
}

static void draw_grid(double step, DrawList *drawing) {
    enum { MOST_LINES = 400 };
    carom_box view = drawing->visible;
    for (int i = 1; i < MOST_LINES; i++) {
        carom_vector line = {floor(view.min.x / step) + i, floor(view.min.y / step) + i};
        carom_vector at = carom_scale(line, step);
        if (at.x < view.max.x)
            draw_line(drawing, carom_xy(at.x, view.min.y), carom_xy(at.x, view.max.y), grid_color(line.x), 1);
        if (at.y < view.max.y)
            draw_line(drawing, carom_xy(view.min.x, at.y), carom_xy(view.max.x, at.y), grid_color(line.y), 1);
    }
}

void editor_draw(const Editor *editor, const Scene *scene, DrawList *drawing) {
    Style lit = {COLOR_NONE, COLOR_AMBER, 2};
    if (editor->snaps)
        draw_grid(snap_step(editor, scene), drawing);
    FOR_EACH_SELECTED (list, i, editor, scene) {
        carom_box box = bounds_of(scene, list, i);
        if (body_list(scene, list))
            draw_body(drawing, &body_list(scene, list)->items[i], scene->step, lit);
        else if (list == LIST_COUNTERS)
            draw_box(drawing, box, lit);
        else
            draw_circle(drawing, (carom_circle){box_center(box), (box.max.x - box.min.x) / 2},
                        outline(COLOR_AMBER));
    }
    Handle handles[MOST_HANDLES];
    int count = list_handles(editor, scene, handles);
    if (count > 0)
        draw_dashed_box(drawing, (carom_box){handles[count - 4].at, handles[count - 1].at}, COLOR_FAINT);
    for (const Handle *h = handles; h < handles + count; h++) {
        carom_circle knob = {h->at, (h->inserts ? 2.5 : 4) * drawing->pixel};
        if (h->gesture == GESTURE_AIM)
            draw_arrow(drawing, h->anchor, h->at, COLOR_GREEN);
        if (h->gesture == GESTURE_SCALE)
            draw_box(drawing, carom_circle_bounds(knob), (Style){COLOR_FIELD, COLOR_TEXT, 1.5});
        else
            draw_circle(drawing, knob,
                        (Style){COLOR_FIELD, h->gesture == GESTURE_CORNER ? COLOR_AMBER : COLOR_GREEN, 1.5});
    }
    draw_draft(editor, drawing);
}
