#include "document/document.h"

#include "model/counters.h"
#include "model/emitters.h"

#include <stdlib.h>

/* Clears what belongs only to a run: any drag, and the counts of collisions. */
static Scene *as_start(Scene *scene) {
    Balls *balls = scene ? balls_of(scene) : NULL;
    if (scene) {
        scene->drag.item = -1;
        scene->edited_at = 0;
    }
    if (balls)
        balls->collisions = balls->wall_hits = balls->obstacle_hits = 0;
    return scene;
}

static void replace(Scene **place, Scene *scene) {
    scene_free(*place);
    *place = scene;
}

static bool belongs_to_start(const Field *setting) {
    return setting->in_start || setting->label != NULL;
}

void copy_look(Scene *to, const Scene *from) {
    FOR_EACH_FIELD (setting, to->type->settings)
        if (setting->cosmetic && setting->label)
            scene_set(to, setting, field_value(setting, from));
}

void document_touch(Document *document) {
    document->run->still = false;
    timeline_edited(&document->timeline, document->run);
}

/* For a new run: it has no timeline, and no drag under way. */
static void begin_run(Document *document) {
    snapshot_free(&document->pending);
    document->recorded = false;
    timeline_clear(&document->timeline);
    document_touch(document);
}

Document *document_new(Scene *scene, Phrase *problem) {
    Document *document = scene && scene_start(scene) ? calloc(1, sizeof *document) : NULL;
    if (document && (document->start = as_start(scene_copy(scene)))) {
        document->run = scene;
        document->opens_paused = scene->shown >> SHOW_PAUSED & 1;
        begin_run(document);
        return document;
    }
    *problem = scene && scene->problem.text[0] ? scene->problem : no_memory();
    scene_free(scene);
    free(document);
    return NULL;
}

void document_free(Document *document) {
    if (!document)
        return;
    timeline_clear(&document->timeline);
    log_clear(&document->log);
    snapshot_free(&document->ended);
    history_push(&document->history, (Snapshot){0});
    snapshot_free(&document->pending);
    scene_free(document->start);
    scene_free(document->run);
    free(document);
}

/* Swaps the present for a snapshot, which is left holding it. */
static void swap_with(Document *document, Snapshot *other) {
    Snapshot present = {document->start, document->run, document->revision, other->log, other->has_log};
    document->start = other->start;
    document->run = other->run;
    document->revision = other->revision;
    *other = present;
}

/* Copies into `start` the settings that the edit changed in the run. The others come from the old start,
 * because a run that has been rewound may have older values. The settings that scatter new balls are copied
 * all together, so that the start gets the same balls as the run. Returns one setting that it changed, or
 * NULL. */
static const Field *carry_settings(Scene *start, const Document *document, const Scene *before,
                                   const Edit *edit) {
    const Field *changed = NULL;
    bool generated = edit->setting && edit->setting->generates;
    FOR_EACH_FIELD (setting, start->type->settings) {
        bool edited = setting->generates ? generated : field_differs(setting, before, document->run);
        /* Removing a ball from the run can change the index in "follow". The start still has that ball, so it
         * keeps its own index. */
        edited = edited && !(setting->cosmetic && start == document->start);
        const Scene *from = edited ? document->run : document->start;
        if (belongs_to_start(setting) && (edited || !setting->generates) &&
            field_differs(setting, start, from)) {
            field_copy(setting, start, from);
            changed = setting;
        }
    }
    return generated ? edit->setting : changed;
}

/* Gives the start's own copy of a ball what was typed for the run's. Returns whether the start has that ball.
 */
static bool carry_ball(Scene *start, const Scene *run, const Edit *edit) {
    const carom_ball *edited = &scene_balls(run)[edit->ball];
    int index = ball_with_id(start, ball_id(*edited));
    if (index < 0)
        return false;
    carom_ball ball = scene_balls(start)[index];
    field_copy(edit->property, &ball, edited);
    return balls_set(start, (size_t)index, ball);
}

/* Makes the start follow an edit of the run. If no time has passed, the start becomes a copy of the run.
 * Otherwise it takes only the changed setting, or the ball's new mass or radius. `before` has the run's
 * settings as they were. */
static bool update_start(Document *document, const Scene *before, const Edit *edit) {
    Scene *run = document->run;
    bool start_is_run = !edit->setting && (run->step == document->start->step || !scene_moves(run));
    if (start_is_run && !scene_start(run)) /* as when a file is opened: it recounts and checks the balls */
        return false;
    Scene *start = start_is_run ? as_start(scene_copy(run)) : document->start;
    if (!start)
        return scene_check(run, CAROM_ERROR_MEMORY);
    start->step = document->start->step;
    const Field *changed = carry_settings(start, document, before, edit);
    if (start_is_run)
        replace(&document->start, start);
    bool carried =
        !start_is_run && edit->property && edit->property->in_start && carry_ball(start, run, edit);
    if (start_is_run || changed || carried)
        document->revision = ++document->revisions_made;
    return !changed || !start->type->changed || start->type->changed(start, changed) ||
           scene_fail(run, start->problem);
}

static bool apply(Document *document, const Edit *edit) {
    bool ok = true;
    Scene *before =
        duplicate_items(document->run, document->run->type->size, &ok); /* shallow: for its settings */
    bool changed = ok ? edit->apply(document->run, edit) : scene_check(document->run, CAROM_ERROR_MEMORY);
    if (changed && !update_start(document, before, edit) && document->pending.run) { /* all of it, or none */
        document->pending.run->problem = document->run->problem;
        swap_with(document, &document->pending);
        snapshot_free(&document->pending);
        changed = false;
    }
    free(before);
    return changed;
}

bool document_edit(Document *document, Edit edit) {
    if (edit.setting && edit.setting->cosmetic) { /* only the view changes, so there is no undo */
        edit.apply(document->run, &edit);
        copy_look(document->start, document->run);
        return false;
    }
    if (!edit.continues || !(document->recorded || document->pending.run)) {
        snapshot_free(&document->pending);
        document->pending = snapshot_copy((Snapshot){document->start, document->run, document->revision});
        document->recorded = false;
    }
    if (!edit.start && !apply(document, &edit))
        return false;
    if (!document->recorded)
        history_push(&document->history, document->pending);
    document->pending = (Snapshot){0};
    document->recorded = true;
    if (edit.start) {
        replace(&document->start, as_start(edit.start));
        document->revision = ++document->revisions_made;
        document_restart(document, NULL);
    } else if (edit.setting && document->run->type->restarts) {
        document->start->step = 0;
        document_restart(document, NULL);
    }
    document->run->edited_at = document->run->step;
    document_touch(document);
    return true;
}

bool document_undo(Document *document, int way) {
    Snapshot *other = history_move(&document->history, way);
    if (!other)
        return false;
    Log present = document->log;
    document->log = other->has_log ? other->log : log_copy(&present);
    other->log = present;
    other->has_log = true;
    history_trim_logs(&document->history);
    swap_with(document, other);
    document->run->drag.item = -1;
    begin_run(document);
    return true;
}

bool document_step(Document *document, bool keeps_past) {
    snapshot_free(&document->ended);
    if (keeps_past) {
        timeline_record(&document->timeline, document->run);
        log_note(&document->log, document->run, document->shown >> SHOW_PLOTS & 1);
    }
    uint64_t bounces = bounces_so_far(document->run);
    bool stepped = scene_step(document->run);
    if (keeps_past && stepped)
        bounce_log_note(&document->log.bounces, document->run, bounces_so_far(document->run) > bounces);
    document->timeline.newest = document->run->step;
    if (!stepped)
        document_touch(document);
    return stepped;
}

static bool replace_run(Document *document, Scene *run) {
    if (!run)
        return false;
    copy_look(run, document->run);
    run->still = false;
    replace(&document->run, run);
    return true;
}

/* The latest snapshot shares the present log, to save memory. It needs its own copy before that is cleared or
 * cut short. */
static void unshare_log(Document *document) {
    Snapshot *last =
        document->history.done > 0 ? &document->history.snapshots[document->history.done - 1] : NULL;
    if (last && !last->has_log) {
        last->log = log_copy(&document->log);
        last->has_log = true;
        history_trim_logs(&document->history);
    }
}

bool document_restart(Document *document, Scene *from) {
    if (!replace_run(document, from ? from : scene_copy(document->start)))
        return scene_check(document->run, CAROM_ERROR_MEMORY);
    unshare_log(document);
    log_clear(&document->log);
    begin_run(document);
    return true;
}

void document_set_aside(Document *document) {
    const Scene *run = document->run;
    if (run->step == document->start->step || !(counter_count(run) > 0 || keeps_bounces(run)))
        return;
    snapshot_free(&document->ended);
    document->ended = (Snapshot){.run = scene_copy(run), .log = log_copy(&document->log)};
}

bool document_seek(Document *document, uint64_t step) {
    unshare_log(document);
    return step != document->run->step &&
           replace_run(document, timeline_seek(&document->timeline, document->run, step));
}

/* No seed makes shapes, emitters or counters, so they stay. A scene of shapes alone keeps its state as well,
 * and one that gets all its balls from emitters stays empty. */
Scene *document_reseeded(const Document *document, uint64_t seed) {
    Scene *scene = scene_copy(document->start);
    if (!scene)
        return NULL;
    scene->seed = scene->random = seed;
    if ((bodies_of(scene) && !balls_of(scene)) || (emitter_count(scene) > 0 && ball_count(scene) == 0))
        return scene;
    scene->step = 0;
    FOR_EACH_FIELD (setting, scene->type->settings)
        if (!belongs_to_start(setting))
            field_store(setting, scene, setting->initial);
    FOR_EACH_CONTENT (content, scene->type)
        if (content_at(scene, content) != bodies_of(scene) && content->kind != &counters_kind &&
            content->kind != &emitters_kind)
            content->kind->functions->release(content_at(scene, content));
    if (scene_start(scene))
        return scene;
    scene_free(scene);
    return NULL;
}
