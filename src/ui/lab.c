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
    lab->seed = seed;
    lab->editor.snaps = true;
    lab->pace.speed = 1;
    lab->enlarged_chart = -1;
    return lab;
}

void lab_free(Lab *lab) {
    if (!lab)
        return;
    for (int tab = 0; tab < TAB_COUNT; tab++)
        document_free(lab->documents[tab]);
    document_free(lab->files.waiting);
    free(lab->files.listed);
    trial_close(lab->trying.trial);
    free(lab->requests.clipboard);
    recorder_abandon(lab->requests.recorder);
    carom_finder_destroy(lab->host.finder);
    fonts_close(lab->fonts);
    free(lab);
}

void lab_notify(Lab *lab, Phrase words, Tone tone) {
    lab->notice = (Notice){words, tone, lab_now() + (tone == TONE_DONE ? 7 : 15)};
    if (tone == TONE_PROBLEM)
        print_problem(words);
}

void lab_copy(Lab *lab, char *text, const char *done) {
    free(lab->requests.clipboard);
    lab->requests.clipboard = text;
    lab_notify(lab, text ? phrase_of(done) : no_memory(), text ? TONE_DONE : TONE_PROBLEM);
}

Fonts *lab_fonts(Lab *lab) {
    if (!lab->fonts)
        lab->fonts = fonts_open(lab->font);
    return lab->fonts;
}

void lab_set_language(Lab *lab, Language language) {
    bool writable = language == ENGLISH || (lab_fonts(lab) && fonts_support(lab_fonts(lab), language));
    if (lab->trying.trial) /* its verdict is in words */
        trial_restart(lab->trying.trial);
    set_language(writable ? language : ENGLISH);
    if (!writable)
        lab_notify(lab,
                   phrase_of(_("No font has Chinese characters, so Carom stays in English. Install one, such "
                               "as the package fonts-wqy-microhei, or pass --font FILE.")),
                   TONE_PROBLEM);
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
    lab->pace.until = NULL;
    lab->press = (Press){.ball = -1};
    trails_clear(&lab->trails);
    lab_check(lab, true);
}

/* Of the ball whose card is open, or -1. */
static int64_t inspected_id(const Lab *lab) {
    return lab->inspector.ball >= 0 ? (int64_t)ball_id(scene_balls(lab_scene(lab))[lab->inspector.ball]) : -1;
}

/* Removing a ball, or rewinding past its removal, changes the indices of the later ones. */
static void keep_card_on(Lab *lab, int64_t id) {
    if (id >= 0)
        lab->inspector.ball = ball_with_id(lab_scene(lab), (uint64_t)id);
}

/* Some edits do more than was asked, and say so. */
void lab_edit(Lab *lab, Edit edit) {
    int64_t inspected = inspected_id(lab);
    bool was_classic = balls_of(lab_scene(lab)) && rule_is_classic(lab_scene(lab));
    uint64_t revision = lab_document(lab)->revision;
    bool edited = document_edit(lab_document(lab), edit);
    keep_card_on(lab, inspected);
    if (edited && was_classic && !edit.setting && !edit.start && !rule_is_classic(lab_scene(lab)))
        lab_notify(
            lab,
            phrase_of(_("The rule is now exact, because reverse and offset ignore obstacles and gravity.")),
            TONE_WARNING);
    if (edited && edit.property && edit.property->in_start && revision == lab_document(lab)->revision)
        lab_notify(lab,
                   format_text(_("This ball came after the start, so the change lasts only for this run. {1} "
                                 "makes this moment the start."),
                               key_label(KEY_CONTROL | 't').text),
                   TONE_WARNING);
    if (edited && edit.setting && edit.setting->generates && !is_lesson(lab_scene(lab)))
        lab_notify(
            lab,
            format_text(_("New balls have been scattered in place of the old ones. {1} brings those back."),
                        key_label(KEY_CONTROL | 'z').text),
            TONE_WARNING);
    if (lab->editor.kept_as_chain)
        lab_notify(lab, phrase_of(_("The outline could not be closed, so it is kept as a chain.")),
                   TONE_WARNING);
    lab->editor.kept_as_chain = false;
    lab_check(lab, edited || (edit.setting && edit.setting->cosmetic));
    if (edit.start)
        lab_forget(lab);
}

void lab_restart(Lab *lab, Scene *from) {
    document_restart(lab_document(lab), from);
    lab_forget(lab);
}

const Bounce *lab_meeting(const Lab *lab) {
    return lab->inspector.caught && lab->inspector.bounce.collision.b >= 0
               ? &lab->inspector.bounce
               : last_meeting(&lab_document(lab)->log.bounces, lab_scene(lab));
}

void lab_keep_outline(Lab *lab) {
    if (lab->mode == MODE_EDITOR && lab->editor.draft_count > 0)
        lab_edit(lab, (Edit){editor_keep, .tool = &lab->editor});
}

void lab_open_editor(Lab *lab) {
    lab->mode = MODE_EDITOR;
    lab->projecting = false;
    lab_pause(lab, true);
    document_set_aside(lab_document(lab));
    lab_restart(lab, NULL);
}

void lab_leave_editor(Lab *lab) {
    if (lab->mode != MODE_EDITOR)
        return;
    lab_edit(lab, (Edit){editor_keep, .tool = &lab->editor});
    lab->mode = MODE_SCENE;
}

void lab_pause(Lab *lab, bool paused) {
    lab_document(lab)->shown ^= (unsigned)(paused != lab_paused(lab)) << SHOW_PAUSED;
    lab->pace.until = NULL;
    lab->pace.sought = 0;
}

/* A step costs its balls, and about as much as 20 more. A search ahead may spend a million steps of two
 * balls, which is over four hours of the run. */
enum { STEP_COST = 20, MOST_SOUGHT = 1000000 * (2 + STEP_COST) };

static bool is_search_in_vain(Lab *lab) {
    const Scene *scene = lab_scene(lab);
    lab->pace.sought += ball_count(scene) + STEP_COST;
    return scene->still || scene->will_never_meet || lab->pace.sought > MOST_SOUGHT;
}

static bool step_document(Lab *lab, bool keeps_past) {
    bool stepped = document_step(lab_document(lab), keeps_past);
    lab_check(lab, true);
    lab->pace.steps += stepped;
    lab->pace.steps_cut_short += lab_scene(lab)->cut_short;
    lab->pace.steps_crowded += lab_scene(lab)->crowded;
    if (!stepped || (lab->pace.until && lab->pace.until(lab))) {
        lab_pause(lab, true);
    } else if (lab->pace.until && is_search_in_vain(lab)) {
        lab_pause(lab, true);
        lab_notify(lab, phrase_of(_("None came, however far Carom looked ahead. R starts again.")),
                   TONE_WARNING);
    }
    return stepped;
}

bool lab_step_unwatched(Lab *lab) {
    return step_document(lab, false);
}

bool lab_step(Lab *lab) {
    Scene *scene = lab_scene(lab);
    if (!lab->press.down && scene->drag.item >= 0) { /* a rewind has brought back an old drag */
        scene->drag.item = -1;
        document_touch(lab_document(lab));
    }
    int followed = lab_shows(lab, SHOW_TRAILS) ? lab->inspector.ball : -1;
    if (!step_document(lab, true))
        return false;
    trails_note(&lab->trails, scene,
                followed < 0 && balls_of(scene) ? (int)balls_of(scene)->followed : followed);
    return true;
}

void lab_seek(Lab *lab, double step) {
    const Timeline *timeline = &lab_document(lab)->timeline;
    step = clamp(step, (double)timeline_oldest(timeline, lab_scene(lab)), (double)timeline->newest);
    lab_pause(lab, true);
    int64_t inspected = inspected_id(lab);
    if (!document_seek(lab_document(lab), (uint64_t)step))
        return;
    keep_card_on(lab, inspected);
    lab_check(lab, true);
    trails_clear(&lab->trails);
    trails_note(&lab->trails, lab_scene(lab), -1);
}
