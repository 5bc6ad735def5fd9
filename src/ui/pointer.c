/* What the pointer does: in the field, and on the window's controls. */
#include "ui/modes/mode.h"

void lab_point(Lab *lab, PointerEvent event) {
    if (event.kind == POINTER_DOWN && !dialog_leave(lab))
        return;
    if (event.kind == POINTER_WHEEL && lab_can_zoom(lab))
        lab_zoom(lab, pow(1.25, event.notches), event.at);
    else
        mode_of(lab)->point(lab, event);
}

static void point_in_pane(const View *view, Lab *lab, PointerKind kind, int pane, int notches) {
    carom_vector offset =
        carom_subtract(view->pointer, pane_origin(view, pane < view->pane_count ? pane : 0));
    lab_point(lab, (PointerEvent){kind, carom_scale(offset, 1 / view->scale), notches, pane, 1 / view->scale,
                                  view->shift});
}

Key view_mouse(View *view, Lab *lab, PointerKind kind, carom_vector pixel, int notches) {
    carom_vector at = carom_scale(pixel, 1 / view->canvas.unit);
    /* The regions are those of the last painting, and a key may have switched scenes since. */
    Click over = view->painted == lab_scene(lab)->type ? region_at(view, at).click : (Click){CLICK_NOTHING};
    carom_vector by = carom_subtract(at, view->pointer);
    view->pointer = at;
    /* A click beside a value that is being typed sets it, and goes on to any control there. */
    if (lab_typing_value(lab) && !rect_holds(view->sheet, at) &&
        (kind != POINTER_DOWN || !dialog_leave(lab) || over.kind == CLICK_FIELD))
        over = (Click){CLICK_NOTHING};
    view->held = kind == POINTER_DOWN ? over : view->held;
    Click target = view->held.kind != CLICK_NOTHING || kind == POINTER_UP
                       ? view->held
                       : over; /* a drag keeps to where it began */
    /* Where the other button pans, it is a click only when it comes up without having moved. */
    bool clicks = kind == POINTER_OTHER_UP && view->panning && view->panned < 3 && lab->mode == MODE_EDITOR;
    view->panned = view->panning ? view->panned + carom_length(by) : 0;
    if (kind == POINTER_OTHER_BUTTON || kind == POINTER_OTHER_UP)
        view->panning = kind == POINTER_OTHER_BUTTON && over.kind == CLICK_FIELD &&
                        (lab_scene(lab)->type->side_for || lab->camera.zoom > 1);
    kind = clicks ? POINTER_OTHER_BUTTON : kind;

    if (kind == POINTER_WHEEL && lab->popup && popup_of(lab)->key && !lab_typing(lab))
        popup_of(lab)->key(lab, notches > 0 ? KEY_PAGE_UP : KEY_PAGE_DOWN);
    else if (view->panning && (kind == POINTER_MOVE || kind == POINTER_OTHER_BUTTON))
        lab_pan(lab, carom_scale(by, -1 / view->scale));
    else if (target.kind == CLICK_FIELD && kind != POINTER_OTHER_UP)
        point_in_pane(view, lab, kind, target.index, notches);
    else if (kind == POINTER_DOWN && over.kind == CLICK_KEY)
        lab_press(lab, over.command, over.index);
    else if (view->held.kind == CLICK_TIMELINE)
        scrub_timeline(view, lab);
    else if (target.act && kind == POINTER_DOWN)
        target.act(lab, &target);
    else if (kind == POINTER_MOVE && over.focus)
        *over.focus = over.index;
    else if (kind == POINTER_WHEEL && rect_holds(view->sidebar, at) && !lab->popup)
        view->sidebar_scroll = clamp(view->sidebar_scroll - 40 * notches, 0, view->sidebar_overflow);

    view->held = kind == POINTER_UP ? (Click){CLICK_NOTHING} : view->held;
    return kind == POINTER_DOWN && over.kind == CLICK_KEY ? over.index : KEY_NONE;
}
