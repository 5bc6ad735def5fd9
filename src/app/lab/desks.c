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
