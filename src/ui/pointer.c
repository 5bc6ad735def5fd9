/* What the pointer does: in the field, and on the window's controls. */
#include "ui/input.h"

#include "scenes/sandbox/grab.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

/* `index` says that the press has become a drag, which is an edit even if the scene acts on it only as it
 * steps. */
static bool point_in_scene(Scene *run, const Edit *edit) {
    return scene_point(run, edit->event) || edit->index;
}

/* From a press to its release is one edit. Pointing with nothing held, and playing a game, are none. */
static void give_to_scene(Lab *lab, PointerEvent event) {
    bool holding = lab_scene(lab)->drag.item >= 0;
    bool touched = false;
    lab->dragged = holding && (lab->dragged || (event.kind == POINTER_MOVE && lab->clicked < 0));
    if (lab_scene(lab)->type->played ||
        (!holding && (event.kind == POINTER_MOVE || event.kind == POINTER_UP)))
        touched = scene_point(lab_scene(lab), event);
    else
        lab_edit(lab, (Edit){point_in_scene, .continues = holding, .event = event, .index = lab->dragged});

    /* While paused, a click on a ball only selects it, so the timeline keeps its future. */
    touched =
        touched || ((holding || lab_scene(lab)->drag.item >= 0) && !(event.paused && lab->clicked >= 0));
    if (touched)
        document_touch(lab->document);
    lab_check(lab, touched);
}

static void give_to_editor(Lab *lab, PointerEvent event) {
    bool presses = event.kind == POINTER_DOWN || event.kind == POINTER_OTHER_BUTTON;
    lab->editor.reach =
        lab->drawing.pixel > 0 && lab->host.windowed ? 7 * lab->drawing.pixel : lab_scene(lab)->width / 120;
    lab->editor.adding = lab->shift;
    lab_edit(lab, (Edit){editor_point, .continues = !presses, .tool = &lab->editor, .event = event});
}

void lab_point(Lab *lab, PointerEvent event) {
    const Scene *scene = lab_scene(lab);
    if (event.kind == POINTER_WHEEL && lab_can_zoom(lab)) {
        lab_zoom(lab, pow(1.25, event.notches), event.at);
        return;
    }
    if (lab->sidebar == SIDEBAR_EDITOR) {
        give_to_editor(lab, event);
        return;
    }
    if (lab->host.windowed && !lab->pressed && event.kind == POINTER_MOVE && scene->drag.item >= 0)
        return; /* the drag is one from the past, and the hand has let go */
    if ((event.kind == POINTER_DOWN || event.kind == POINTER_OTHER_BUTTON) && lab_typing(lab) &&
        lab->dialog.edit.apply)
        lab->popup = NULL; /* a script's click, like a person's, gives up a value that is half typed */
    if (event.kind == POINTER_DOWN) {
        lab->clicked = ball_count(scene) > 0 ? ball_under(scene, event) : -1;
        lab->pressed_at = event.at;
    }
    if (carom_length(carom_subtract(event.at, lab->pressed_at)) > scene->width / lab->camera.zoom / 200)
        lab->clicked = -1;
    bool dismisses =
        event.kind == POINTER_DOWN && lab->clicked < 0 && (lab->inspector.ball >= 0 || lab->inspector.caught);
    if (dismisses || event.kind == POINTER_OTHER_BUTTON) /* a click beside the card only closes it */
        lab->inspector = NO_INSPECTOR;
    if (dismisses)
        return;
    lab->pressed = event.kind == POINTER_DOWN || (lab->pressed && event.kind != POINTER_UP);
    event.paused = lab_paused(lab);
    give_to_scene(lab, event);
    if (event.kind == POINTER_UP && lab->clicked >= 0 && lab->clicked < (int)ball_count(lab_scene(lab)))
        lab->inspector = (Inspector){.ball = lab->clicked};
    if (event.kind == POINTER_UP)
        lab->clicked = -1;
}

static void point_in_pane(Lab *lab, PointerKind kind, int pane, int notches) {
    const View *view = &lab->view;
    carom_vector offset =
        carom_subtract(view->pointer, pane_origin(view, pane < view->pane_count ? pane : 0));
    lab_point(lab, (PointerEvent){kind, carom_scale(offset, 1 / view->scale), notches, pane});
}

Key lab_mouse(Lab *lab, PointerKind kind, carom_vector pixel, int notches) {
    View *view = &lab->view;
    carom_vector at = carom_scale(pixel, 1 / view->canvas.unit);
    /* The regions are those of the last painting, and a key may have switched scenes since. */
    Click over = view->painted == lab_scene(lab)->type ? region_at(view, at).click : (Click){CLICK_NOTHING};
    carom_vector by = carom_subtract(at, view->pointer);
    view->pointer = at;
    lab->held = kind == POINTER_DOWN ? over : lab->held;
    Click target = lab->held.kind != CLICK_NOTHING || kind == POINTER_UP
                       ? lab->held
                       : over; /* a drag keeps to where it began */
    /* Where the other button pans, it is a click only when it comes up without having moved. */
    bool clicks =
        kind == POINTER_OTHER_UP && lab->panning && lab->panned < 3 && lab->sidebar == SIDEBAR_EDITOR;
    lab->panned = lab->panning ? lab->panned + carom_length(by) : 0;
    if (kind == POINTER_OTHER_BUTTON || kind == POINTER_OTHER_UP)
        lab->panning = kind == POINTER_OTHER_BUTTON && over.kind == CLICK_FIELD &&
                       (lab_scene(lab)->type->side_for || lab->camera.zoom > 1);
    kind = clicks ? POINTER_OTHER_BUTTON : kind;

    if (kind == POINTER_WHEEL && lab->popup && lab->popup->key && !lab_typing(lab))
        lab->popup->key(lab, notches > 0 ? KEY_PAGE_UP : KEY_PAGE_DOWN);
    else if (lab->panning && (kind == POINTER_MOVE || kind == POINTER_OTHER_BUTTON))
        lab_pan(lab, carom_scale(by, -1 / view->scale));
    else if (target.kind == CLICK_FIELD && kind != POINTER_OTHER_UP)
        point_in_pane(lab, kind, target.index, notches);
    else if (kind == POINTER_DOWN && over.kind == CLICK_KEY)
        lab_press(lab, over.command, over.index);
    else if (target.act && (kind == POINTER_DOWN || lab->held.kind == CLICK_SLIDER))
        target.act(lab, &target);
    else if (kind == POINTER_MOVE && over.focus)
        *over.focus = over.index;
    else if (kind == POINTER_WHEEL && rect_holds(view->sidebar, at) && !lab->popup)
        view->sidebar_scroll = clamp(view->sidebar_scroll - 40 * notches, 0, view->sidebar_overflow);

    lab->held = kind == POINTER_UP ? (Click){CLICK_NOTHING} : lab->held;
    return kind == POINTER_DOWN && over.kind == CLICK_KEY ? over.index : KEY_NONE;
}
