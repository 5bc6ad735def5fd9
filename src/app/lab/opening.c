/* Making another scene the current one: opening, restarting, coming back to one, and undo. */
#include "app/files/assets.h"
#include "app/files/scene_file.h"
#include "app/lab/desks.h"
#include "framework/controls.h"

#include <string.h>

/* Starts `scene`, which may be NULL for lack of memory, and makes it the current one. */
static bool begin(Lab *lab, Scene *scene) {
    if (!scene || !scene_start(scene)) {
        lab_notify(lab, scene ? scene->problem : plainly(T_NO_MEMORY), TONE_PROBLEM);
        scene_free(scene);
        return false;
    }
    lab_put_away(lab, lab->scene, scene->type);
    lab->scene = scene;
    lab_settle(lab);
    lab->rearranged = false;
    return true;
}

static void adopt_origin(Lab *lab, Scene *origin) {
    scene_free(lab->origin);
    lab->origin = origin;
    lab->screen.camera = (Camera){1, {0.5, 0.5}};
    lab->screen.panel_scroll = 0;
    lab->screen.on[COMMAND_CODE] = lab->screen.on[COMMAND_CODE_PLAY] = lab->screen.on[COMMAND_EDIT] = false;
}

bool lab_open(Lab *lab, Scene *scene) {
    if (!begin(lab, scene ? scene_copy(scene) : NULL)) {
        scene_free(scene);
        return false;
    }
    adopt_origin(lab, scene);
    Desk *desk = lab_desk(lab, scene->type);
    desk->edited = desk->unsaved = false;
    desk->path[0] = '\0';
    lab->screen.on[COMMAND_PAUSE] = false;
    for (int i = 0; scene->shown && i < COUNT_OF(shown_commands);
         i++) /* a run with no window cannot be unpaused */
        lab->screen.on[shown_commands[i]] =
            scene->shown >> i & 1 && (shown_commands[i] != COMMAND_PAUSE || lab->host.impatient);
    return true;
}

/* The controls keep their values. What a file listed comes back, unless a control has since replaced it. */
bool lab_restart(Lab *lab, uint64_t seed) {
    const Scene *old = lab->scene;
    bool only_shapes = figures_of(old) && !balls_of(old); /* which no seed makes */
    bool anew = !only_shapes && (old->regenerated || seed != old->seed);
    Scene *fresh = anew ? scene_new(old->type, &lab->host, seed) : scene_copy(lab->origin);
    if (fresh && obstacles_of(old) && !obstacles_of(fresh)) { /* new balls, among the same obstacles */
        *figures_of(fresh) = *figures_of(old);
        if (!scenery_kind.copy(figures_of(fresh), figures_of(old)))
            figures_clear(figures_of(fresh));
    }
    if (fresh) {
        fresh->regenerated = anew;
        fresh->random = seed != old->seed ? seed : fresh->random;
        fresh->seed = seed;
        memcpy(fresh->title, old->title, sizeof old->title);
        memcpy(fresh->caption, old->caption, sizeof old->caption);
        fresh->width = old->width;
        fresh->height = old->height;
        fresh->grip.item = -1;
        if (balls_of(fresh))
            balls_of(fresh)->collisions = balls_of(fresh)->wall_hits = balls_of(fresh)->obstacle_hits = 0;
        FOR_EACH_SETTING (setting, old->type)
            if (setting->label != T_NONE || setting->kept)
                setting_copy(setting, fresh, old);
    }
    return begin(lab, fresh);
}

Scene *lab_read(Lab *lab, const char *name, json_t *root, const Phrase *problem) {
    Reader reader = {.name = name};
    Scene *scene = root ? scene_read(&reader, root, &lab->host, lab->seed) : NULL;
    json_decref(root);
    print_warnings(&reader);
    if (!scene)
        lab_notify(lab, root ? reader.problem : *problem, TONE_PROBLEM);
    else if (reader.warning_count > 0)
        lab_notify(lab, warnings_together(&reader), TONE_WARNING);
    return scene;
}

/* Brings back an edited scene. False if there is none. */
static bool resume(Lab *lab, const SceneType *type) {
    Desk *desk = lab_desk(lab, type);
    Scene *scene = desk->scene;
    Scene *origin = desk->origin;
    if (!scene || !origin || scene->type != type)
        return false;
    desk->scene = desk->origin = NULL;
    lab_put_away(lab, lab->scene, type);
    lab->scene = scene;
    adopt_origin(lab, origin);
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
    Scene *origin =
        lab->scene->step == 0 ? scene_copy(lab->scene) : NULL; /* or a restart would redo the edit */
    if (origin) {
        scene_free(lab->origin);
        lab->origin = origin;
    }
    lab_settle(lab);
    lab_zoom(lab, 1, carom_xy(0, 0));
}

void lab_open_scene(Lab *lab, const SceneType *type) {
    lab->screen.popup = POPUP_NONE;
    lab->notice.text[0] = '\0';
    if (!resume(lab, type))
        lab_open(lab, scene_new(type, &lab->host, lab->seed));
}

const Scene *lab_example(Lab *lab, int index) {
    const Asset *asset = &example_assets[index];
    Phrase problem;
    if (!lab->examples[index])
        lab->examples[index] = lab_read(lab, asset->name, asset_json(asset, &problem), &problem);
    return lab->examples[index];
}
