#include "ui/lab.h"

#include <SDL_timer.h>
#include <stdlib.h>

double lab_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static double clock_now(void *context) {
    (void)context;
    return lab_now();
}

Lab *lab_new(const Command *table, carom_threads threads, uint64_t seed) {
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
    lab->commands = table;
    lab->seed = seed;
    lab->keeps_past = lab->editor.snaps = true;
    lab->speed = lab->view.density = lab->view.canvas.unit = 1;
    lab->view.pointer = carom_xy(-1, -1);
    return lab;
}

void lab_free(Lab *lab) {
    if (!lab)
        return;
    for (Document *next = NULL; lab->document; lab->document = next) {
        next = lab->document->next;
        document_free(lab->document);
    }
    document_free(lab->waiting);
    trial_close(lab->host.trial);
    for (int i = 0; i < MAX_EXAMPLES; i++)
        scene_free(lab->examples[i]);
    log_clear(&lab->log);
    free(lab->copied);
    free(lab->files);
    recorder_abandon(lab->recorder);
    carom_finder_destroy(lab->host.finder);
    draw_list_free(&lab->drawing);
    fonts_close(lab->view.fonts);
    free(lab->view.canvas.pixels);
    free(lab->recorded.pixels);
    free(lab);
}

void lab_notify(Lab *lab, Phrase notice, Tone tone) {
    lab->notice = notice;
    lab->notice_tone = tone;
    lab->notice_until = lab_now() + (tone == TONE_DONE ? 7 : 15);
    if (lab->prints_problems && tone == TONE_PROBLEM)
        print_problem(notice);
}

Fonts *lab_fonts(Lab *lab) {
    if (!lab->view.fonts)
        lab->view.fonts = fonts_open(lab->font);
    return lab->view.fonts;
}

void lab_set_language(Lab *lab, Language language) {
    bool writable = language == ENGLISH || (lab_fonts(lab) && fonts_support(lab_fonts(lab), language));
    if (lab->host.trial) /* its verdict is in words */
        trial_restart(lab->host.trial);
    set_language(writable ? language : ENGLISH);
    if (!writable)
        lab_notify(lab, plainly(T_NO_CHINESE_FONT), TONE_PROBLEM);
}

void lab_pan(Lab *lab, carom_vector by) {
    Camera *camera = &lab->camera;
    double half = 0.5 / camera->zoom;
    camera->center.x = clamp(camera->center.x + by.x / lab_scene(lab)->width, half, 1 - half);
    camera->center.y = clamp(camera->center.y + by.y / lab_scene(lab)->height, half, 1 - half);
}

/* From the whole field down to a few balls across. Where there is no zooming, this goes back to the whole. */
void lab_zoom(Lab *lab, double factor, carom_vector toward) {
    double before = lab->camera.zoom;
    double most = lab_scene(lab)->type->side_for ? fmax(lab_scene(lab)->width / 10, 1)
                  : lab_can_zoom(lab)            ? 32
                                                 : 1;
    lab->camera.zoom = clamp(before * factor, 1, most);
    lab->editor.zoom = lab->camera.zoom;
    lab_pan(lab, carom_scale(carom_subtract(toward, lab_middle(lab)), 1 - before / lab->camera.zoom));
}

void lab_check(Lab *lab, bool changed) {
    Scene *scene = lab_scene(lab);
    if (scene->problem.text[0])
        lab_notify(lab, scene->problem, TONE_PROBLEM);
    scene->problem.text[0] = '\0';
    if (!changed)
        return;
    lab->inspector.caught = false;
    if (lab->inspector.ball >= (int)ball_count(scene))
        lab->inspector = NO_INSPECTOR;
    lab_zoom(lab, 1, lab_middle(lab)); /* the field may have shrunk under the camera */
}

void lab_forget(Lab *lab) {
    editor_forget(&lab->editor);
    lab->inspector = NO_INSPECTOR;
    lab->until = NULL;
    lab->pressed = lab->dragged = false;
    lab->clicked = -1;
    trails_clear(&lab->trails);
    log_clear(&lab->log);
    lab_check(lab, true);
}

void lab_edit(Lab *lab, Edit edit) {
    bool edited = document_edit(lab->document, edit);
    lab_check(lab, edited || (edit.setting && edit.setting->cosmetic));
    if (edited)
        log_break(&lab->log, lab_scene(lab));
    if (edit.start)
        lab_forget(lab);
}

void lab_leave_editor(Lab *lab) {
    if (lab->sidebar != SIDEBAR_EDITOR)
        return;
    lab_edit(lab, (Edit){editor_finish, .tool = &lab->editor});
    lab->sidebar = SIDEBAR_SCENE;
}

void lab_keep_outline(Lab *lab) {
    if (lab->host.interactive && lab->sidebar == SIDEBAR_EDITOR && lab->editor.draft_count > 0)
        lab_edit(lab, (Edit){editor_finish, .tool = &lab->editor});
}

void lab_pause(Lab *lab, bool paused) {
    lab->document->shown ^= (unsigned)(paused != lab_paused(lab)) << SHOW_PAUSED;
    lab->until = NULL;
}

bool lab_step(Lab *lab) {
    Scene *scene = lab_scene(lab);
    /* A drag that no hand is making comes from a file, or from the past. */
    if (lab->host.windowed && !lab->pressed && scene->drag.item >= 0) {
        scene->drag.item = -1;
        document_touch(lab->document);
    }
    if (lab->keeps_past)
        log_note(&lab->log, scene, lab_shows(lab, SHOW_PLOTS));
    bool stepped = document_step(lab->document, lab->keeps_past);
    lab_check(lab, true);
    lab->steps_run += stepped;
    lab->steps_cut_short += scene->cut_short;
    lab->steps_crowded += scene->crowded;
    if (stepped && lab->keeps_past) {
        const Balls *balls = balls_of(scene);
        bool trailing = lab->inspector.ball >= 0 && lab_shows(lab, SHOW_TRAILS);
        trails_note(&lab->trails, scene, trailing ? lab->inspector.ball : balls ? (int)balls->followed : -1);
    }
    if (!stepped || (lab->until && lab->until(lab)))
        lab_pause(lab, true);
    return stepped;
}

void lab_seek(Lab *lab, double step) {
    const Timeline *timeline = &lab->document->timeline;
    step = clamp(step, (double)timeline_oldest(timeline, lab_scene(lab)), (double)timeline->newest);
    lab_pause(lab, true);
    if (!document_seek(lab->document, (uint64_t)step))
        return;
    lab_check(lab, true);
    trails_clear(&lab->trails);
    trails_note(&lab->trails, lab_scene(lab), -1);
}

const Command *command_with(const Lab *lab, Key key) {
    FOR_EACH_COMMAND (command, lab)
        if (works_everywhere(command) && is_among_keys(key, command->keys))
            return command;
    return NULL;
}
