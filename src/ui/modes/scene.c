/* The usual mode: the pointer in a running scene, and a sidebar with the scene's words, its controls and its
 * live numbers. */
#include "scenes/parts/bouncing.h"
#include "ui/modes/mode.h"

/* `index` says that the press has become a drag, which is an edit even if the scene acts on it only as it
 * steps. */
static bool apply_event(Scene *run, const Edit *edit) {
    return scene_point(run, edit->event) || edit->index;
}

/* From a press to its release is one edit. Pointing with nothing held, and playing a game, are none. */
static void give_to_scene(Lab *lab, PointerEvent event) {
    bool holding = lab_scene(lab)->drag.item >= 0;
    bool touched = false;
    lab->press.dragged =
        holding && (lab->press.dragged || (event.kind == POINTER_MOVE && lab->press.ball < 0));
    if (lab_scene(lab)->type->played ||
        (!holding && (event.kind == POINTER_MOVE || event.kind == POINTER_UP)))
        touched = scene_point(lab_scene(lab), event);
    else
        lab_edit(lab, (Edit){apply_event, .continues = holding, .event = event, .index = lab->press.dragged});

    /* While paused, a click on a ball only selects it, so the timeline keeps its future. */
    touched =
        touched || ((holding || lab_scene(lab)->drag.item >= 0) && !(event.paused && lab->press.ball >= 0));
    if (touched)
        document_touch(lab_document(lab));
    lab_check(lab, touched);
}

void point_in_scene(Lab *lab, PointerEvent event) {
    const Scene *scene = lab_scene(lab);
    if (!lab->press.down && event.kind == POINTER_MOVE && scene->drag.item >= 0)
        return; /* a rewind has brought back a drag, but the button is up */
    if (event.kind == POINTER_DOWN) {
        lab->press.ball = ball_count(scene) > 0 ? ball_under(scene, event) : -1;
        lab->press.at = event.at;
    }
    if (carom_length(carom_subtract(event.at, lab->press.at)) > scene->width / lab->camera.zoom / 200)
        lab->press.ball = -1;
    bool dismisses = event.kind == POINTER_DOWN && lab->press.ball < 0 &&
                     (lab->inspector.ball >= 0 || lab->inspector.caught);
    if (dismisses || event.kind == POINTER_OTHER_BUTTON) /* a click beside the card only closes it */
        lab->inspector = NO_INSPECTOR;
    if (dismisses)
        return;
    lab->press.down = event.kind == POINTER_DOWN || (lab->press.down && event.kind != POINTER_UP);
    event.paused = lab_paused(lab);
    give_to_scene(lab, event);
    if (event.kind == POINTER_UP && lab->press.ball >= 0 && lab->press.ball < (int)ball_count(lab_scene(lab)))
        lab->inspector = (Inspector){.ball = lab->press.ball};
    if (event.kind == POINTER_UP)
        lab->press.ball = -1;
}

/* ---- The sidebar */

static void put_verdict(View *view, Rect *column, const Scene *scene) {
    Rect pill = cut_top(column, 38);
    bool hit = scene->type->outcome(scene);
    paint_round_rect(&view->canvas, pill, 8, solid(hit ? COLOR_AMBER : COLOR_CONTROL));
    put_text(view, pill, TYPE_TITLE, ALIGN_CENTER, hit ? COLOR_FIELD : COLOR_TEXT,
             _(scene->type->verdicts[hit]));
    cut_top(column, 8);
}

/* A marked row has a bar beside it and bold type, as well as its colour. */
static void put_readout(View *view, Rect row, const Readout *readout) {
    Type type = readout->marked ? TYPE_STRONG : TYPE_BODY;
    if (readout->marked)
        paint_round_rect(&view->canvas, (Rect){row.x - 9, row.y + 3, 3, row.height - 6}, 1,
                         solid(COLOR_AMBER));
    Rect value = cut_right(&row, fmin(width_of_text(view, type, readout->value.text), row.width * 0.7));
    cut_right(&row, 6);
    put_text(view, row, TYPE_BODY, ALIGN_LEFT, readout->marked ? COLOR_TEXT : COLOR_MUTED, readout->label);
    put_text(view, value, type, ALIGN_RIGHT, readout->marked ? COLOR_AMBER : COLOR_TEXT, readout->value.text);
}

/* A lesson also says what the choice does. That keeps its room, so that the rows below stay put. */
static void put_controls(View *view, Rect *column, const Scene *scene) {
    FOR_EACH_CONTROL (control, scene->type) {
        const Field *setting = control_setting(scene, control);
        if (!control_listed(scene, control))
            continue;
        put_control(view, column, scene, control);
        const char *about =
            setting->choices ? setting->choices[(int)field_value(setting, scene)].about : NULL;
        if (about && is_lesson(scene))
            put_paragraph(view, inset(cut_row(view, column, 44, 36), 0, 1),
                          is_cramped(view) ? TYPE_SMALL : TYPE_BODY, COLOR_MUTED, _(about));
    }
}

/* Two to a row, but a whole row for an example. */
static void put_actions(View *view, Rect *column, const Scene *scene) {
    Rect row = {0};
    FOR_EACH_ACTION (action, scene->type) {
        if (action->hidden)
            continue;
        if (row.width < 2 || action->example)
            row = inset(cut_row(view, column, 34, 28), -2, 0);
        double width = action->example ? row.width : column->width / 2 + 2;
        put_action(view, cut_left(&row, width), key_click(action->keys[0]), _(action->label), false);
    }
}

/* The controls come before the numbers, whose count changes: a button must not move under the pointer. */
static void paint_sidebar(View *view, const Lab *lab) {
    const Scene *scene = lab_scene(lab);
    const DrawList *drawing = &view->drawing;
    bool cramped = is_cramped(view);
    Rect column = open_column(view);

    cut_top(&column,
            put_paragraph(view, column, cramped ? TYPE_HEADING : TYPE_TITLE, COLOR_TEXT, scene_title(scene)) +
                2);
    put_words(view, &column, cramped ? TYPE_SMALL : TYPE_BODY, COLOR_PROSE, scene_caption(scene));
    put_rule(view, &column);
    put_controls(view, &column, scene);
    put_actions(view, &column, scene);
    Rect row = inset(cut_row(view, &column, 34, 28), -2, 0);
    const Command *edit = &commands[CMD_EDIT];
    if (command_enabled(lab, edit))
        put_command(view, cut_right(&row, row.width / (scene->type->explain ? 2 : 1)), lab, edit);
    if (scene->type->explain)
        put_command(view, row, lab, &commands[CMD_CODE]);
    put_rule(view, &column);
    if (scene->type->verdicts[0])
        put_verdict(view, &column, scene);
    for (int i = 0; i < drawing->readout_count; i++)
        put_readout(view, cut_row(view, &column, 22, 18), &drawing->readouts[i]);
    double hint = put_paragraph(view, column, TYPE_SMALL, COLOR_NONE, _(scene->type->hint));
    /* The help has the hint too, and so has the bottom bar where nothing moves. */
    if (scene_moves(scene) && column_length(view, column) + hint + 26 < view->sidebar.height) {
        put_rule(view, &column);
        put_words(view, &column, TYPE_SMALL, COLOR_MUTED, _(scene->type->hint));
    }
    close_column(view, column);
}

const Mode scene_mode = {
    .point = point_in_scene, .paint_sidebar = paint_sidebar, .share = 0.27, .narrowest = 292, .widest = 344};
