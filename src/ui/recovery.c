/* The copy of unsaved work, for the next window after a crash. */
#include "document/json_file.h"
#include "document/scene_file.h"
#include "ui/tabs.h"

#include <string.h>

enum { MOST_COPIES = 100 };

#define STEM "unsaved"
#define DELAY_SECONDS 1.0 /* so that a drag is not copied at every move */

/* `stem` is data_file(STEM), which is too costly to ask for with every number. */
static Path numbered_file(const Path *stem, int index, const char *ending) {
    Path path = {""};
    if (stem->text[0])
        snprintf(path.text, PATH_ROOM, "%.4100s-%d.%s", stem->text, index, ending);
    return path;
}

static Path own_file(const Recovery *recovery, const char *ending) {
    return numbered_file((Path[]){data_file(STEM)}, recovery->number, ending);
}

static void let_go(Recovery *recovery) {
    if (recovery->lock)
        fclose(recovery->lock);
    recovery->lock = NULL;
}

/* The first number from `first` on that no window holds, and that has a copy or has none, as wanted. */
static bool take_number(Recovery *recovery, int first, bool with_copy) {
    const Path stem = data_file(STEM);
    for (recovery->number = first; recovery->number < MOST_COPIES; recovery->number++) {
        Path copy = numbered_file(&stem, recovery->number, "json");
        if ((system_path_kind(copy.text) == PATH_FILE) != with_copy)
            continue;
        recovery->lock = system_lock(numbered_file(&stem, recovery->number, "lock").text);
        /* Another window may have written or removed the copy before this one had the lock. */
        if (recovery->lock && (system_path_kind(copy.text) == PATH_FILE) == with_copy)
            return true;
        let_go(recovery);
    }
    return false;
}

/* The copy stays, since a newer Carom may be able to read it. An empty file beside it records that the person
 * has been told. */
static void report_refusal_once(const Recovery *recovery, Lab *lab, Phrase problem) {
    Path told = own_file(recovery, "told");
    FILE *file = system_path_kind(told.text) == PATH_ABSENT ? system_open(told.text, "wb") : NULL;
    if (!file)
        return;
    fclose(file);
    lab_notify(lab,
               format_text(_("The unsaved work in {1} could not be brought back. {2}"),
                           own_file(recovery, "json").text, problem.text),
               TONE_PROBLEM);
}

/* NULL if the copy cannot be read, or is of other work than tab 0 has. It then stays for a later window. */
static Document *read_copy(const Recovery *recovery, Lab *lab) {
    Path path = own_file(recovery, "json");
    Reader reader = {.name = file_name(path.text)};
    json_t *root = load_json(path.text, &(Phrase){""});
    const char *file = "";
    const char *stamp = "";
    int lossy = 0;
    json_t *saved = NULL;
    const Document *own = lab->documents[TAB_OWN];
    bool fits = json_unpack(root, "{s?ss?ss?bso}", "file", &file, "stamp", &stamp, "lossy", &lossy, "work",
                            &saved) == 0 &&
                (!own || (file[0] && strcmp(own->path, file) == 0));
    Scene *scene = fits ? scene_read(&reader, saved, &lab->host, lab->seed) : NULL;
    Document *document = scene ? document_new(scene, &reader.problem) : NULL;
    if (fits && !document)
        report_refusal_once(recovery, lab, reader.problem);
    if (document) {
        document->shown = scene->shown;
        snprintf(document->path, sizeof document->path, "%s", file);
        snprintf(document->file.stamp, sizeof document->file.stamp, "%s", stamp);
        document->file.lossy = lossy;
        document->saved_revision = UINT64_MAX;
    }
    json_decref(root);
    return document;
}

void recovery_take_up(Recovery *recovery, Lab *lab) {
    for (int first = 0; take_number(recovery, first, true); first = recovery->number + 1) {
        Document *document = read_copy(recovery, lab);
        if (document) {
            if (lab->tab == TAB_OWN)
                lab_put(lab, TAB_OWN, document);
            lab->documents[TAB_OWN] = document;
            recovery->has_copy = true;
            lab_notify(
                lab,
                format_text(_("Unsaved work has been brought back, in tab 0: {1}."), document_name(document)),
                TONE_WARNING);
            return;
        }
        let_go(recovery);
    }
}

static bool is_half_typed(const Lab *lab) {
    const Edit *edit = &lab->dialog.edit;
    return lab->tab == TAB_OWN && lab_typing_value(lab) && !lab->dialog.selected &&
           (edit->setting || edit->tool == &lab->editor);
}

static bool is_half_drawn(const Lab *lab) {
    return lab->mode == MODE_EDITOR && lab->editor.draft_count > 1;
}

/* It changes whenever the work does. */
static uint64_t hash_of_work(const Lab *lab) {
    uint64_t hash = lab->documents[TAB_OWN]->revision;
    MIX(&hash, is_half_drawn(lab) ? (double)lab->editor.draft_count : 0);
    for (const char *at = lab->dialog.typed.text; is_half_typed(lab) && *at; at++)
        MIX(&hash, *at);
    return hash;
}

/* A copy of the start, with what is half typed or half drawn. NULL without memory. */
static Scene *work_so_far(const Lab *lab) {
    Scene *work = scene_copy(lab->documents[TAB_OWN]->start);
    Editor editor = lab->editor;
    Edit edit = typed_edit(lab);
    edit.tool = &editor;
    if (work && is_half_typed(lab))
        edit.apply(work, &edit);
    if (work)
        editor_keep(work, &edit);
    /* A width of 2, on the way to 250, would make a copy that no window could open. */
    if (work && !scene_start(work)) {
        scene_free(work);
        return scene_copy(lab->documents[TAB_OWN]->start);
    }
    return work;
}

typedef struct Copy {
    const Document *document;
    const Scene *work;
} Copy;

static bool write_copy(const void *what, FILE *file) {
    const Copy *copy = what;
    Writer out = {file, true};
    json_t *path = json_string(copy->document->path); /* a name that is not UTF-8 is forgotten */
    fprintf(file, "{\"lossy\": %s", copy->document->file.lossy ? "true" : "false");
    write_member(&out, "file", path ? path : json_string(""));
    write_member(&out, "stamp", json_string(copy->document->file.stamp));
    fputs(",\n \"work\": ", file);
    return scene_write(copy->work, file) && out.ok && fputs("}\n", file) >= 0;
}

static void update(Recovery *recovery, Lab *lab) {
    Document *own = lab->documents[TAB_OWN];
    Scene *work = work_so_far(lab);
    Phrase problem = work ? phrase_of(_("Check that your data folder can be written.")) : no_memory();
    bool copied =
        work && (recovery->lock || take_number(recovery, 0, false)) && scene_can_be_saved(work, &problem) &&
        write_file(own_file(recovery, "json").text, CLASH_REPLACE, write_copy, &(Copy){own, work}, &problem);
    if (!copied && !recovery->warned)
        lab_notify(lab,
                   format_text(_("No copy of your unsaved work could be kept in case of a crash. {1}"),
                               problem.text),
                   TONE_PROBLEM);
    recovery->warned = !copied;
    recovery->has_copy = recovery->has_copy || copied;
    own->copied = hash_of_work(lab);
    scene_free(work);
}

bool recovery_tick(Recovery *recovery, Lab *lab, double now) {
    bool warned = recovery->warned;
    bool unsaved = lab_unsaved(lab) || is_half_typed(lab) || is_half_drawn(lab);
    if (!unsaved && recovery->has_copy) {
        system_remove(own_file(recovery, "json").text);
        system_remove(own_file(recovery, "told").text);
        recovery->has_copy = false;
    }
    bool behind = unsaved && (lab->documents[TAB_OWN]->copied != hash_of_work(lab) ||
                              !(recovery->has_copy || recovery->warned));
    recovery->due = !behind ? 0 : recovery->due > 0 ? recovery->due : now + DELAY_SECONDS;
    if (behind && now >= recovery->due) {
        update(recovery, lab);
        recovery->due = 0;
    }
    return recovery->warned && !warned;
}

void recovery_close(Recovery *recovery, Lab *lab) {
    dialog_leave(lab);
    recovery_tick(recovery, lab, INFINITY);
    let_go(recovery);
}
