/* What the pointer does: in the field, and on the window's controls. */
#include "app/lab/lab.h"

#include "app/lab/desks.h"
#include "app/lab/dialogs.h"
#include "contents/grab.h"
#include "framework/controls.h"

static void point_in_editor(Lab *lab, PointerEvent event) {
    if (event.kind == POINTER_DOWN || event.kind == POINTER_OTHER_BUTTON)
        lab_expect_edit(lab);
    lab->editor.reach =
        lab->picture.pixel > 0 && lab->host.impatient ? 7 * lab->picture.pixel : lab->scene->width / 120;
    bool changed = editor_point(&lab->editor, lab->scene, event, lab->shift);
    lab_finish_edit(lab, changed);
}

void lab_point(Lab *lab, PointerEvent event) {
    Scene *scene = lab->scene;
    if (lab->screen.on[COMMAND_EDIT]) {
        point_in_editor(lab, event);
        return;
    }
    if (event.kind == POINTER_WHEEL && lab_can(lab, COMMAND_ZOOM_IN)) {
        lab_zoom(lab, pow(1.25, event.notches), event.at);
        return;
    }
    if (lab->host.impatient && !lab->pressed && event.kind == POINTER_MOVE && scene->grip.item >= 0)
        return; /* the drag is one from the past, and the hand has let go */
    if (event.kind == POINTER_DOWN) {
        lab->clicked = ball_count(scene) > 0 ? ball_under(scene, event) : -1;
        lab->pressed_at = event.at;
    }
    if (carom_length(carom_subtract(event.at, lab->pressed_at)) >
        scene->width / lab->screen.camera.zoom / 200)
        lab->clicked = -1;
    bool dismisses =
        event.kind == POINTER_DOWN && lab->clicked < 0 && (lab->inspector.ball >= 0 || lab->inspector.caught);
    if (dismisses || event.kind == POINTER_OTHER_BUTTON) /* a click beside the card only closes it */
        lab->inspector = (Inspector){.ball = -1};
    if (dismisses)
        return;
    lab->pressed = event.kind == POINTER_DOWN || (lab->pressed && event.kind != POINTER_UP);
    event.paused = lab_paused(lab);

    /* While paused, a click on a ball only selects it, so the timeline keeps its future. */
    bool holding = scene->grip.item >= 0;
    bool acts = !scene->type->played && event.kind != POINTER_UP && (holding || event.kind != POINTER_MOVE);
    uint64_t before = acts && !holding ? scene_hash(scene) : 0;
    if (acts && !holding)
        lab_expect_edit(lab);
    bool changed = scene_point(scene, event);
    if (acts && (holding ? lab->clicked < 0 : scene->grip.item < 0 && scene_hash(scene) != before)) {
        lab->rearranged = true;
        lab_commit_edit(lab);
    }
    lab_edited(lab, changed && !(event.paused && lab->clicked >= 0));
    if (event.kind == POINTER_UP && lab->clicked >= 0 && lab->clicked < (int)ball_count(scene))
        lab->inspector = (Inspector){.ball = lab->clicked};
    if (event.kind == POINTER_UP)
        lab->clicked = -1;
}

static void point_in_pane(Lab *lab, PointerKind kind, int pane, int notches) {
    lab_point(lab,
              (PointerEvent){kind, view_field_point(&lab->view, pane, lab->screen.pointer), notches, pane});
}

static void press(Lab *lab, Intent intent) {
    lab->dragging = intent;
    if (intent.kind != INTENT_EDIT)
        lab->inspector.typing = false;
    if (intent.kind == INTENT_FIELD) {
        point_in_pane(lab, POINTER_DOWN, intent.index, 0);
    } else if (intent.kind == INTENT_KEY) {
        if (intent.index == KEY_UP ||
            intent.index == KEY_DOWN) /* or the inspector would take the button's key */
            lab->inspector.ball = -1;
        lab_key(lab, intent.index);
    } else if (intent.kind == INTENT_SET) {
        const Setting *setting = &lab->scene->type->settings[intent.index];
        bool matters = !setting->cosmetic && setting_value(setting, lab->scene) != intent.value;
        lab_expect_edit(lab);
        bool changed = scene_set(lab->scene, setting, intent.value) && matters;
        lab_finish_edit(lab, changed);
    } else if (intent.kind == INTENT_TYPE) {
        ask_for_setting(lab, intent.index);
    } else if (intent.kind == INTENT_PROPERTY) {
        ask_for_property(lab, intent.index);
    } else if (intent.kind == INTENT_FILE) {
        lab_open_file(lab, lab->files[intent.index]);
    } else if (intent.kind == INTENT_SCENE) {
        lab_open_scene(lab, scene_types[intent.index]);
    } else if (intent.kind == INTENT_EXAMPLE) {
        lab_open_example(lab, intent.index);
    } else if (intent.kind == INTENT_EDIT) {
        lab_expect_edit(lab);
        bool changed = inspector_edit(&lab->inspector, lab->scene, intent.index, intent.value);
        lab->rearranged = lab->rearranged || changed;
        lab_finish_edit(lab, changed);
    } else if (intent.kind == INTENT_DISMISS) {
        lab->screen.popup = POPUP_NONE;
        lab->notice.text[0] = '\0';
    }
}

static void move(Lab *lab, Intent over, carom_vector by) {
    if (lab->panning)
        lab_pan(lab, carom_scale(by, -1 / lab->view.scale));
    else if (lab->dragging.kind == INTENT_FIELD)
        point_in_pane(lab, POINTER_MOVE, lab->dragging.index, 0);
    else if (lab->dragging.kind == INTENT_NONE && over.kind == INTENT_FIELD)
        point_in_pane(lab, POINTER_MOVE, over.index, 0);
    else if (over.kind == INTENT_EXAMPLE)
        lab->screen.example_focus = over.index;
}

static void turn_wheel(Lab *lab, Intent over, int notches) {
    Screen *screen = &lab->screen;
    if (over.kind == INTENT_FIELD || lab->dragging.kind == INTENT_FIELD)
        point_in_pane(lab, POINTER_WHEEL,
                      lab->dragging.kind == INTENT_FIELD ? lab->dragging.index : over.index, notches);
    else if (rect_holds(lab->view.panel, screen->pointer) && screen->popup == POPUP_NONE)
        screen->panel_scroll =
            within(screen->panel_scroll - 40 * lab->view.unit * notches, 0, lab->view.panel_overflow);
}

Key lab_mouse(Lab *lab, MouseKind kind, carom_vector pixel, int notches) {
    /* The regions are those of the last painting, and a key may have switched scenes since. */
    Intent over = lab->view.painted == lab->scene->type ? view_intent_at(&lab->view, pixel)
                                                        : (Intent){INTENT_NONE, 0, 0};
    carom_vector by = carom_subtract(pixel, lab->screen.pointer);
    lab->screen.pointer = pixel;
    switch (kind) {
    case MOUSE_MOVE: move(lab, over, by); break;
    case MOUSE_WHEEL: turn_wheel(lab, over, notches); break;
    case MOUSE_DOWN: press(lab, over); break;
    case MOUSE_UP:
        if (lab->dragging.kind == INTENT_FIELD)
            point_in_pane(lab, POINTER_UP, lab->dragging.index, 0);
        lab->dragging.kind = INTENT_NONE;
        break;
    case MOUSE_OTHER_DOWN:
        lab->panning = over.kind == INTENT_FIELD && lab_can(lab, COMMAND_ZOOM_IN);
        if (over.kind == INTENT_FIELD && !lab->panning)
            point_in_pane(lab, POINTER_OTHER_BUTTON, over.index, 0);
        break;
    case MOUSE_OTHER_UP: lab->panning = false; break;
    }
    if (lab->dragging.kind == INTENT_TIMELINE) {
        lab->screen.on[COMMAND_EDIT] = false;
        lab->screen.oldest = timeline_oldest(&lab->timeline, lab->scene);
        lab->screen.newest = lab->timeline.newest;
        lab_seek(lab, view_timeline_step(&lab->view, &lab->screen, pixel.x));
    }
    return kind == MOUSE_DOWN && over.kind == INTENT_KEY ? over.index : KEY_NONE;
}
