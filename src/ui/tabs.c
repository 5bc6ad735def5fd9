#include "ui/tabs.h"

#include "document/assets.h"
#include "document/scene_file.h"

#include <string.h>

static Scene *read_with(Lab *lab, Reader *reader, json_t *root, const Phrase *problem) {
    Scene *scene = root ? scene_read(reader, root, &lab->host, lab->seed) : NULL;
    json_decref(root);
    print_warnings(reader);
    if (!scene)
        lab_notify(lab, root ? reader->problem : *problem, TONE_PROBLEM);
    else if (reader->warning_count > 0)
        lab_notify(lab, warnings_together(reader), TONE_WARNING);
    return scene;
}

Scene *lab_read(Lab *lab, const char *name, json_t *root, const Phrase *problem) {
    return read_with(lab, &(Reader){.name = name}, root, problem);
}

/* The stamp comes first, so that a change made during the reading is noticed. */
Scene *lab_read_file(Lab *lab, const char *path, FileState *state) {
    Reader reader = {.name = input_name(path)};
    Phrase problem;
    *state = (FileState){""};
    system_stamp(path, state->stamp, sizeof state->stamp);
    Scene *scene = read_with(lab, &reader, load_commented_json(path, &state->lossy, &problem), &problem);
    state->lossy = state->lossy || reader.warning_count > 0;
    return scene;
}

Scene *lab_lesson(Lab *lab, int tab) {
    if (tab < TAB_EXAMPLES)
        return scene_new(scene_types[tab], &lab->host, lab->seed);
    const Asset *asset = &example_assets[tab - TAB_EXAMPLES];
    Phrase problem;
    return lab_read(lab, asset->name, asset_json(asset, &problem), &problem);
}

/* A run with no window does not open paused, since nobody could unpause it. */
static unsigned opening_shown(const Lab *lab, const Scene *scene) {
    return scene->shown & ~((unsigned)!lab->host.windowed << SHOW_PAUSED);
}

Document *lab_start(Lab *lab, Scene *scene, const char *path) {
    Phrase problem;
    Document *document = document_new(scene, &problem);
    if (!document) {
        lab_notify(lab, problem, TONE_PROBLEM);
        return NULL;
    }
    document->shown = opening_shown(lab, scene);
    if (path && strcmp(path, "-") != 0 && system_path_kind(path) == PATH_FILE)
        system_resolve(path, document->path);
    return document;
}

/* Only the document on show has a timeline. Overlays that the person has switched on come along into one that
 * is shown for the first time, unless it names its own. */
bool lab_put(Lab *lab, int tab, Document *document) {
    Document *last = lab_document(lab);
    if (!document)
        return false;
    if (last && last != document) {
        lab_keep_outline(lab);
        if (!document->seen && !document->start->shown)
            document->shown |= last->shown & ~last->start->shown & ~(1U << SHOW_PAUSED);
        timeline_clear(&last->timeline);
        last->run->drag.item = -1;
        document_touch(last);
    }
    if (lab->documents[tab] != document)
        document_free(lab->documents[tab]);
    document->seen = true;
    lab->documents[tab] = document;
    lab->tab = tab;
    lab->popup = POPUP_NONE;
    lab->mode = tab == TAB_EXERCISE ? MODE_EXERCISE : MODE_SCENE;
    lab->enlarged_chart = -1;
    lab->camera = (Camera){1, {0.5, 0.5}};
    lab_forget(lab);
    return true;
}

Document *lab_tab(Lab *lab, int tab) {
    if (!lab->documents[tab] && tab < TAB_OWN)
        lab->documents[tab] = lab_start(lab, lab_lesson(lab, tab), NULL);
    return lab->documents[tab];
}

void lab_visit(Lab *lab, int tab) {
    bool again = tab == lab->tab && lab_document(lab);
    if (again && tab >= TAB_OWN)
        return;
    lab_clear_notice(lab);
    if (lab_put(lab, tab, lab_tab(lab, tab)) && again) {
        lab_restart(lab, NULL);
        lab_pause(lab, lab_document(lab)->opens_paused && lab->host.windowed);
    }
}

/* A restart keeps the cosmetic settings, so those are reset separately. */
void lab_reset_lesson(Lab *lab) {
    int tab = lab->tab < TAB_OWN ? lab->tab : lesson_index(lab_scene(lab)->type);
    Scene *fresh = lab_lesson(lab, tab);
    if (!fresh || !scene_start(fresh) || !lab_put(lab, tab, lab_tab(lab, tab))) {
        scene_free(fresh);
        return;
    }

    lab_document(lab)->shown = opening_shown(lab, fresh);
    copy_look(lab_scene(lab), fresh);
    lab_edit(lab, (Edit){.start = fresh});
    lab_notify(lab,
               phrase_of(_("This lesson has its first settings again. Undo brings back those that it had.")),
               TONE_DONE);
}
