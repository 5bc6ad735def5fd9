#include "ui/scene_pointer.h"

#include "scenes/parts/grab.h"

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
        return; /* the drag is one from the past, and the hand has let go */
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
