#include "app/lab/desks.h"

Desk *lab_desk(Lab *lab, const SceneType *type) {
    int index = 0;
    while (index + 1 < MOST_DESKS && scene_types[index] && scene_types[index] != type)
        index++;
    return &lab->desks[index];
}

void lab_expect_edit(Lab *lab) {
    scene_free(lab->before_edit);
    lab->before_edit = history_snapshot(lab->scene);
    lab->expecting = true;
}

void lab_commit_edit(Lab *lab) {
    Desk *desk = lab_desk(lab, lab->scene->type);
    if (!lab->expecting)
        return;
    history_push(&desk->history, lab->before_edit);
    lab->before_edit = NULL;
    lab->expecting = false;
    desk->edited = desk->unsaved = true;
}

void lab_finish_edit(Lab *lab, bool changed) {
    if (changed)
        lab_commit_edit(lab);
    lab_edited(lab, changed);
}

void lab_put_away(Lab *lab, Scene *old, const SceneType *next) {
    Desk *desk = lab_desk(lab, next);
    lab->expecting = false;
    if (old && old->type != next && lab_desk(lab, old->type)->edited) {
        old->grip.item = -1;
        lab_desk(lab, old->type)->scene = old;
        lab_desk(lab, old->type)->origin = scene_copy(lab->origin);
        lab_desk(lab, old->type)->paused = lab_paused(lab);
        old = NULL;
    }
    Scene *replaced = desk->scene ? desk->scene : old && old->type == next ? old : NULL;
    if (replaced && desk->edited)
        history_push(&desk->history, history_snapshot(replaced));
    scene_free(old);
    scene_free(desk->scene);
    scene_free(desk->origin);
    desk->scene = desk->origin = NULL;
}

bool lab_resume(Lab *lab, const SceneType *type) {
    Desk *desk = lab_desk(lab, type);
    Scene *scene = desk->scene;
    Scene *origin = desk->origin;
    if (!scene || !origin || scene->type != type)
        return false;
    desk->scene = desk->origin = NULL;
    lab_put_away(lab, lab->scene, type);
    lab->scene = scene;
    lab_adopt_origin(lab, origin);
    lab_settle(lab);
    lab->screen.on[COMMAND_PAUSE] = desk->paused;
    return true;
}

void lab_undo(Lab *lab, int way) {
    Desk *desk = lab_desk(lab, lab->scene->type);
    if (!history_move(&desk->history, &lab->scene, way))
        return;
    desk->edited = desk->unsaved = true;
    lab->expecting = false;
    lab->scene->grip.item = -1;
    lab->scene->still = false;
    lab->scene->step = lab->screen.on[COMMAND_EDIT] ? 0 : lab->scene->step;
    lab_settle(lab);
    lab_zoom(lab, 1, carom_xy(0, 0));
}

const SceneType *lab_unsaved(Lab *lab, const SceneType *type) {
    for (int i = 0; scene_types[i]; i++)
        if ((!type || type == scene_types[i]) && lab_desk(lab, scene_types[i])->unsaved)
            return scene_types[i];
    return NULL;
}

void lab_clear_desks(Lab *lab) {
    for (Desk *desk = lab->desks; desk < lab->desks + MOST_DESKS; desk++) {
        history_push(&desk->history, NULL);
        scene_free(desk->scene);
        scene_free(desk->origin);
    }
    scene_free(lab->before_edit);
}
