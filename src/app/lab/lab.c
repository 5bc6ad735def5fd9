#include "app/lab/lab.h"

#include "app/files/assets.h"
#include "app/files/scene_file.h"
#include "app/lab/desks.h"
#include "contents/figures.h"
#include "framework/controls.h"
#include "instruments/gauges.h"

#include <SDL_timer.h>
#include <stdlib.h>
#include <string.h>

double lab_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static double clock_now(void *context) {
    (void)context;
    return lab_now();
}

Lab *lab_new(carom_threads threads, uint64_t seed) {
    Lab *lab = calloc(1, sizeof *lab);
    carom_finder_options options = carom_finder_defaults();
    options.max_pairs = 4 * (size_t)MAX_BALLS;
    if (!lab || carom_finder_create(&options, &lab->host.finder) != CAROM_OK) {
        free(lab);
        return NULL;
    }
    lab->host.threads = threads;
    lab->host.clock.now = clock_now;
    lab->host.costs = &lab->costs;
    lab->seed = seed;
    lab->recording = true;
    lab->inspector.ball = lab->clicked = -1;
    lab->screen.speed = lab->view.density = 1;
    lab->screen.pointer = carom_xy(-1, -1);
    return lab;
}

void lab_free(Lab *lab) {
    if (!lab)
        return;
    timeline_clear(&lab->timeline);
    for (int i = 0; i < MAX_EXAMPLES; i++) {
        scene_free(lab->examples[i]);
        scene_free(lab->previews[i]);
    }
    scene_free(lab->scene);
    scene_free(lab->origin);
    free(lab->copied);
    lab_clear_desks(lab);
    scene_free(lab->waiting);
    recorder_abandon(lab->recorder);
    carom_finder_destroy(lab->host.finder);
    picture_free(&lab->picture);
    fonts_close(lab->view.fonts);
    free(lab->view.canvas.pixels);
    free(lab);
}

void lab_notify(Lab *lab, Phrase notice, Tone tone) {
    lab->notice = notice;
    lab->notice_until = lab_now() + (tone == TONE_DONE ? 7 : 15);
    lab->screen.notice_tone = tone;
    lab->problem_count += tone == TONE_PROBLEM;
}

bool lab_can(const Lab *lab, CommandId command) {
    const Scene *scene = lab->scene;
    switch (command) {
    case COMMAND_STEP_BACK:
    case COMMAND_SECOND_BACK:
    case COMMAND_OLDEST: return scene->step > timeline_oldest(&lab->timeline, scene);
    case COMMAND_SECOND_ON:
    case COMMAND_NEWEST: return scene->step < lab->timeline.newest;
    case COMMAND_CODE: return scene->type->explain != NULL;
    case COMMAND_CODE_BACK:
    case COMMAND_CODE_ON:
    case COMMAND_CODE_PLAY:
    case COMMAND_CODE_OTHER:
    case COMMAND_COPY: return lab->screen.on[COMMAND_CODE];
    case COMMAND_NEXT_STUCK:
        return ball_count(scene) > 1 && scene->type->compares &&
               (rule_is_classic(scene) || balls_of(scene)->simulation_count > 1);
    case COMMAND_TABLE: return ball_count(scene) > 0 && !scene->type->side_for;
    case COMMAND_NEXT_COLLISION:
    case COMMAND_PLOTS:
    case COMMAND_VELOCITIES:
    case COMMAND_TRAILS:
    case COMMAND_CONTACTS:
    case COMMAND_INSPECT: return ball_count(scene) > 0;
    case COMMAND_BOUNDS: return ball_count(scene) > 0 || (figures_of(scene) && figures_of(scene)->count > 0);
    case COMMAND_ZOOM_IN:
    case COMMAND_ZOOM_OUT:
    case COMMAND_WHOLE_FIELD: return scene->type->side_for != NULL;
    case COMMAND_NEW_SEED: return !scene->caption[ENGLISH][0] && scene->type->step;
    case COMMAND_EDIT: return figures_of(scene) && !scene->type->side_for;
    case COMMAND_EXPORT: return lab->folder && ball_count(scene) > 0;
    case COMMAND_RECORD: return lab->folder && lab->host.impatient;
    case COMMAND_OPEN:
    case COMMAND_SAVE_AS:
    case COMMAND_SAVE:
    case COMMAND_SCREENSHOT: return lab->folder != NULL;
    default: return true;
    }
}

/* Anything that the lab knows by a ball's number may be out of date. */
static void check_selection(Lab *lab) {
    lab->inspector.caught = false;
    if (lab->inspector.ball >= (int)ball_count(lab->scene))
        lab->inspector = (Inspector){.ball = -1};
}

void lab_edited(Lab *lab, bool changed) {
    Scene *scene = lab->scene;
    if (scene->problem.text[0])
        lab_notify(lab, scene->problem, TONE_PROBLEM);
    scene->problem.text[0] = '\0';
    if (!changed)
        return;
    scene->still = false;
    check_selection(lab);
    timeline_edited(&lab->timeline, scene);
    measure_overlaps(scene);

    /* Balls arranged before the first step are a new starting point, and so is what the editor makes. */
    bool arranging = lab_paused(lab) && scene->step == lab->origin->step && ball_count(scene) > 0;
    Scene *origin =
        (arranging || lab->screen.on[COMMAND_EDIT]) && scene_saves_whole(scene) ? scene_copy(scene) : NULL;
    if (origin) {
        origin->regenerated = scene->regenerated = false;
        scene_free(lab->origin);
        lab->origin = origin;
    }
}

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

void lab_settle(Lab *lab) {
    Scene *scene = lab->scene;
    timeline_clear(&lab->timeline);
    editor_forget(&lab->editor);
    lab->rearranged = true; /* for all that is known */
    lab->inspector = (Inspector){.ball = -1};
    lab->hunting = lab->pressed = false;
    lab->clicked = -1;
    lab->ledger.met = false;
    traces_clear(&lab->traces);
    memset(&lab->log, 0, sizeof lab->log);
    timeline_edited(&lab->timeline, scene);
    measure_overlaps(scene);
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

void lab_finish_edit(Lab *lab, bool changed) {
    if (changed)
        lab_commit_edit(lab);
    lab_edited(lab, changed);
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
        lab->examples[index] = lab_read(lab, asset->name, asset_document(asset, &problem), &problem);
    return lab->examples[index];
}

static bool has_stuck_pair(const Scene *scene) {
    for (int i = 0; i < balls_of(scene)->simulation_count; i++)
        if (stuck_pairs(&balls_of(scene)->simulations[i]) > 0)
            return true;
    return false;
}

bool lab_step(Lab *lab) {
    Scene *scene = lab->scene;
    /* A drag that no hand is making comes from a file, or from the past. */
    if (lab->host.impatient && !lab->pressed && scene->grip.item >= 0) {
        scene->grip.item = -1;
        lab_edited(lab, true);
    }
    if (lab->recording)
        timeline_record(&lab->timeline, scene);
    bool keeps_ledger = lab->recording && ball_count(scene) <= 500 && lab_can(lab, COMMAND_TABLE);
    if (keeps_ledger)
        ledger_open(&lab->ledger, scene);
    bool stepped = scene_step(scene);
    if (keeps_ledger && stepped)
        ledger_close(&lab->ledger, scene);
    lab->timeline.newest = scene->step;
    lab_edited(lab, !stepped);
    check_selection(lab);
    lab->steps_run += stepped;
    if (stepped && lab->recording) {
        const Balls *balls = balls_of(scene);
        bool trailing = lab->inspector.ball >= 0 && lab->screen.on[COMMAND_TRAILS];
        traces_note(&lab->traces, scene, trailing ? lab->inspector.ball : balls ? (int)balls->followed : -1);
        log_note(&lab->log, scene, lab->screen.on[COMMAND_PLOTS]);
    }
    if (!stepped || (lab->hunting &&
                     (lab->for_stuck ? has_stuck_pair(scene) : inspector_catch(&lab->inspector, scene)))) {
        lab->hunting = false;
        lab->screen.on[COMMAND_PAUSE] = true;
    }
    return stepped;
}

void lab_seek(Lab *lab, uint64_t step) {
    lab->screen.on[COMMAND_PAUSE] = true;
    lab->hunting = false;
    Scene *past = step == lab->scene->step ? NULL : timeline_seek(&lab->timeline, lab->scene, step);
    if (!past)
        return;
    FOR_EACH_SETTING (setting, past->type) /* the way of looking does not go back in time */
        if (setting->cosmetic && setting->label != T_NONE)
            scene_set(past, setting, setting_value(setting, lab->scene));
    scene_free(lab->scene);
    lab->scene = past;
    past->still = false;
    check_selection(lab);
    traces_clear(&lab->traces);
    traces_note(&lab->traces, past, -1);
}
