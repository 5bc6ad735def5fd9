#include "app/lab/lab.h"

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

void lab_finish_edit(Lab *lab, bool changed) {
    if (changed)
        lab_commit_edit(lab);
    lab_edited(lab, changed);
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
