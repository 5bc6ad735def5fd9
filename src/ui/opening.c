#include "ui/opening.h"

#include "document/assets.h"
#include "document/scene_file.h"

#include <string.h>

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

/* A run with no window cannot be unpaused, and must never replace the file that it was given. */
Document *lab_start(Lab *lab, Scene *scene, Source source, const char *path) {
    Phrase problem;
    Document *document = document_new(scene, source, &problem);
    if (!document) {
        lab_notify(lab, problem, TONE_PROBLEM);
        return NULL;
    }
    unsigned chosen =
        lab->document ? lab->document->shown & ~lab->document->start->shown : 0; /* by the person */
    unsigned overlays = (scene->shown ? scene->shown : chosen) & ~(1U << SHOW_PAUSED);
    document->shown = overlays | (unsigned)(document->opens_paused && lab->host.windowed) << SHOW_PAUSED;
    if (path && lab->host.windowed && strcmp(path, "-") != 0 && system_path_kind(path) == PATH_FILE)
        system_resolve(path, document->path);
    return document;
}

/* A built-in scene that nobody has changed is not worth keeping, and only the document on show has a
 * timeline. */
bool lab_show(Lab *lab, Document *document) {
    if (!document)
        return false;
    if (lab->document && lab->document != document) {
        timeline_clear(&lab->document->timeline);
        lab_scene(lab)->drag.item = -1;
        document_touch(lab->document);
    }
    for (Document **link = &lab->document, *each = NULL; (each = *link);) {
        bool stays = each->run->type != document->run->type &&
                     (each->source != SOURCE_BUILT_IN || document_edited(each));
        if (stays)
            link = &each->next;
        else
            *link = each->next;
        if (!stays && each != document)
            document_free(each);
    }
    document->next = lab->document;
    lab->document = document;
    lab->popup = NULL;
    lab->sidebar = SIDEBAR_SCENE;
    lab->camera = (Camera){1, {0.5, 0.5}};
    lab->view.sidebar_scroll = 0;
    lab_forget(lab);
    return true;
}

Document *lab_document(const Lab *lab, const SceneType *type) {
    Document *document = lab->document;
    while (document && document->run->type != type)
        document = document->next;
    return document;
}

void lab_visit(Lab *lab, const SceneType *type) {
    lab_keep_outline(lab);
    Document *document = lab_document(lab, type);
    bool own = document && (document_edited(document) || document->source == SOURCE_NEW ||
                            document->source == SOURCE_FILE);
    lab->notice.text[0] = '\0';
    if (own && document == lab->document)
        lab_notify(lab, say(T_KEPT_AS_IT_IS, key_label(KEY_CONTROL | KEY_SHIFT | 'n').text), TONE_DONE);
    else if (!document || document == lab->document) /* nothing of the person's is lost */
        document = lab_start(lab, scene_new(type, &lab->host, lab->seed), SOURCE_BUILT_IN, NULL);
    lab_show(lab, document);
}

const Scene *lab_example(Lab *lab, int index) {
    const Asset *asset = &example_assets[index];
    Phrase problem;
    Scene *scene =
        lab->examples[index] ? NULL : lab_read(lab, asset->name, asset_json(asset, &problem), &problem);
    if (scene && scene_start(scene))
        lab->examples[index] = scene;
    else
        scene_free(scene);
    return lab->examples[index];
}
