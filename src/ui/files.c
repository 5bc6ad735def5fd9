/* The person's own scene: putting one in its tab, saving it, and quitting. */
#include "document/json_file.h"
#include "document/scene_file.h"
#include "ui/commands.h"
#include "ui/tabs.h"

#include <string.h>

static Document *own(const Lab *lab) {
    return lab->documents[TAB_OWN];
}

/* The document being saved. Saving a lesson saves a copy of it, which waits outside tab 0 until it has a
 * file. */
static Document *to_save(const Lab *lab) {
    return lab->files.saves_waiting ? lab->files.waiting : own(lab);
}

const char *document_name(const Document *document) {
    return document->path[0] ? file_name(document->path) : scene_title(document->run);
}

/* ---- Saving */

static bool write_scene(Lab *lab, const Scene *scene, Output *output, const char *path, Clash clash) {
    bool saved = scene_can_be_saved(scene, &output->outcome) && output_open(output, path, clash) &&
                 output_finish(output, scene_write(scene, output->file));
    lab_notify(lab, output->outcome, saved ? TONE_DONE : TONE_PROBLEM);
    if (saved)
        preferences_note_file(&lab->preferences, output->path);
    return saved;
}

static Path new_scene_path(const Lab *lab, const Scene *scene) {
    return new_path(lab, scene->type->name, "json");
}

void lab_save_moment(Lab *lab) {
    write_scene(lab, lab_scene(lab), &(Output){0}, new_scene_path(lab, lab_scene(lab)).text, CLASH_RENUMBER);
}

static bool is_scripts_input(const Lab *lab, const char *path) {
    Path whole;
    system_resolve(path, whole.text);
    return strcmp(whole.text, lab->files.input.text) == 0 || strcmp(whole.text, lab->files.script.text) == 0;
}

/* Saves the start, with the overlays that are on now. Whether the file opens paused changes only when
 * `naming` it, or running a scene and saving it would always unpause the file. A script may not replace its
 * own input files, so such a save gets a new name. */
static void write_own(Lab *lab, const char *path, Clash clash, bool naming) {
    Document *document = to_save(lab);
    Scene *scene = document->start;
    Output output;
    bool paused = naming ? document->shown >> SHOW_PAUSED & 1 : document->opens_paused;
    bool spared = is_scripts_input(lab, path);
    scene->shown = (document->shown & ~(1U << SHOW_PAUSED)) | (unsigned)paused << SHOW_PAUSED;
    if (!write_scene(lab, scene, &output, spared ? new_scene_path(lab, scene).text : path,
                     spared ? CLASH_RENUMBER : clash))
        return;
    system_resolve(output.path, document->path);
    document->file = (FileState){""};
    system_stamp(document->path, document->file.stamp, sizeof document->file.stamp);
    document->opens_paused = paused;
    document->saved_revision = document->revision;
    if (scene->step != document->run->step && lab->notice.tone == TONE_DONE)
        lab_notify(lab,
                   format_text(_("Saved the start as {1}. {2} saves this moment of the run."), output.path,
                               key_label(KEY_CONTROL | 'k').text),
                   TONE_DONE);
    if (lab->dialog.then)
        lab->dialog.then(lab);
}

/* A typed name is in the lab's folder, unless it starts at the root or, with ~, at home. */
static Path typed_path(const Lab *lab) {
    const char *name = lab->dialog.typed.text;
    bool at_home = name[0] == '~' && is_absolute(name + 1) && home_folder().text[0];
    Path path;
    snprintf(path.text, PATH_ROOM, "%.2000s%s%.2100s%s",
             at_home             ? home_folder().text
             : is_absolute(name) ? ""
                                 : lab->files.folder,
             at_home || is_absolute(name) ? "" : "/", name + at_home,
             is_scene_file_name(name) ? "" : ".json");
    return path;
}

/* What saving to its file would destroy, as a question; or NULL. A file that has gone holds nothing. */
static const char *threat_to_file(const Document *document) {
    FileState now = {""};
    if (!system_stamp(document->path, now.stamp, sizeof now.stamp))
        return NULL;
    if (strcmp(now.stamp, document->file.stamp) != 0)
        return _("{1} has been changed by another window or program since this one read it. Replacing it "
                 "would lose that.");
    return document->file.lossy ? _("{1} has comments, or keys or values that Carom did not take as they "
                                    "are. Replacing it would lose them.")
                                : NULL;
}

static void replace_file(Lab *lab) {
    write_own(lab, typed_path(lab).text, CLASH_REPLACE, true);
}

static void replace_own_file(Lab *lab) {
    write_own(lab, to_save(lab)->path, CLASH_REPLACE, false);
}

/* A free name beside a file that is there: "gas-1.json" for "gas.json". */
static Path path_beside(const char *taken) {
    Path path;
    int stem = min_int((int)(strlen(taken) - (is_scene_file_name(taken) ? strlen(".json") : 0)), 4000);
    snprintf(path.text, PATH_ROOM, "%.*s-1.json", stem, taken);
    take_free_number(path.text);
    return path;
}

static void take_name(Lab *lab);

static void offer_name(Lab *lab, const char *offer) {
    ask(lab, (Dialog){_("Save as"), _("Save"),
                      format_text(_("Type a name for \"{1}\". It is saved in {2}."),
                                  word_of(scene_title(to_save(lab)->run)).text, lab->files.folder),
                      take_name, .typing = true, .offer = offer, .then = lab->dialog.then});
}

static void offer_another_name(Lab *lab) {
    offer_name(lab, path_beside(typed_path(lab).text).text);
}

static void save_under_new_name(Lab *lab) {
    write_own(lab, new_scene_path(lab, to_save(lab)->run).text, CLASH_RENUMBER, true);
}

/* Enter never destroys anything: it replaces only the scene's own file, and only if that is as it was read.
 */
static void take_name(Lab *lab) {
    Dialog *asked = &lab->dialog;
    Path path = typed_path(lab);
    Path whole;
    system_resolve(path.text, whole.text);
    bool is_its_own = strcmp(whole.text, to_save(lab)->path) == 0;
    const char *threat = is_its_own ? threat_to_file(to_save(lab)) : NULL;
    Phrase warning = format_text(threat ? threat : _("{1} is there already."), path.text);
    if (!file_name(asked->typed.text)[0])
        ask(lab, *asked);
    else if (system_path_kind(path.text) == PATH_ABSENT)
        write_own(lab, path.text, CLASH_FAIL, true);
    else if (is_its_own && !threat)
        ask(lab, (Dialog){_("Save as"), _("Replace it"), warning, replace_file, .typed = asked->typed,
                          .then = asked->then});
    else if (!lab->asks)
        save_under_new_name(lab);
    else
        ask(lab, (Dialog){_("Save as"), _("Another name"), warning, offer_another_name, replace_file,
                          _("Replace it"), .typed = asked->typed, .then = asked->then});
}

/* It offers the scene's own file, unless saving there would destroy something. */
static void ask_for_name(Lab *lab) {
    const Document *document = to_save(lab);
    if (!document->path[0])
        offer_name(lab, file_name(new_scene_path(lab, document->run).text));
    else
        offer_name(lab, threat_to_file(document) ? path_beside(document->path).text : document->path);
}

/* With nobody to ask, it takes a new name. */
static void save_own(Lab *lab) {
    const Document *document = to_save(lab);
    const char *threat = threat_to_file(document);
    if (document->path[0] && !threat)
        replace_own_file(lab);
    else if (!lab->asks)
        save_under_new_name(lab);
    else if (threat)
        ask(lab, (Dialog){_("Save"), _("Another name"), format_text(threat, document_name(document)),
                          ask_for_name, replace_own_file, _("Replace it"), .then = lab->dialog.then});
    else
        ask_for_name(lab);
}

static void give_up_work(Lab *lab) {
    void (*then)(Lab * lab) = lab->dialog.then;
    own(lab)->saved_revision = own(lab)->revision; /* so that no copy is kept */
    lab->dialog.then = NULL;
    lab_clear_notice(lab);
    then(lab);
}

/* Does `then`, once any unsaved work has been saved or given up. */
static void ask_about_unsaved(Lab *lab, const char *question, void (*then)(Lab *lab)) {
    lab->files.saves_waiting = false;
    lab_keep_outline(lab);
    if (lab->asks && lab_unsaved(lab))
        ask(lab, (Dialog){_("Unsaved changes"), _("Save"), format_text(question, document_name(own(lab))),
                          save_own, give_up_work, .then = then});
    else
        then(lab);
}

static void quit_now(Lab *lab) {
    lab->requests.quit = true;
}

void lab_quit(Lab *lab) {
    if (dialog_leave(lab))
        ask_about_unsaved(lab, _("Save the changes to {1}, in tab 0, before quitting?"), quit_now);
}

/* ---- Putting a scene in the tab */

/* Puts the waiting document in tab 0. But if tab 0 has just been saved to the file that the waiting one was
 * read from, that one is out of date, and tab 0 stays. */
static void take_waiting(Lab *lab) {
    Document *waiting = lab->files.waiting;
    bool saved = lab->dialog.then && own(lab);
    bool stale = saved && waiting->path[0] && strcmp(waiting->path, own(lab)->path) == 0;
    lab->files.waiting = NULL;
    lab->dialog.then = NULL;
    lab_put(lab, TAB_OWN, stale ? own(lab) : waiting);
    if (stale)
        document_free(waiting);
    if (lab->files.then)
        lab->files.then(lab);
}

static void offer_waiting(Lab *lab) {
    lab->dialog.then = NULL;
    ask_about_unsaved(lab, _("Save the changes to {1}, in tab 0, before another scene takes its place?"),
                      take_waiting);
}

/* `document` is NULL after a failure, and `then` may be. Returns whether there is a document. */
static bool set_waiting(Lab *lab, Document *document, void (*then)(Lab *lab)) {
    document_free(lab->files.waiting);
    lab->files.waiting = document;
    lab->files.then = then;
    lab->popup = POPUP_NONE;
    return document;
}

static void make_own(Lab *lab, Document *document, void (*then)(Lab *lab)) {
    if (set_waiting(lab, document, then))
        offer_waiting(lab);
}

void lab_open_file(Lab *lab, const char *path) {
    FileState state;
    if (!dialog_leave(lab))
        return;
    lab->popup = POPUP_NONE;
    Scene *scene = lab_read_file(lab, path, &state);
    Document *document = scene ? lab_start(lab, scene, path) : NULL;
    if (!document)
        return;
    document->file = state;
    preferences_note_file(&lab->preferences, path);
    make_own(lab, document, NULL);
}

void lab_open_new(Lab *lab) {
    json_t *empty = json_pack("{sssisis[]}", "scene", "bounce", "width", 400, "height", 300, "balls");
    Scene *scene = lab_read(lab, "", empty, (Phrase[]){no_memory()});
    make_own(lab, scene ? lab_start(lab, scene, NULL) : NULL, lab_open_editor);
}

static Scene *own_copy(const Scene *lesson) {
    Scene *copy = scene_copy(lesson);
    if (copy)
        copy->type = own_type(copy->type);
    return copy;
}

/* A lesson's run goes on in the copy, from where it is. */
static Document *copy_lesson(Lab *lab) {
    const Document *lesson = lab_document(lab);
    Document *copy = lab_start(lab, own_copy(lesson->start), NULL);
    if (copy) {
        document_restart(copy, own_copy(lesson->run));
        copy->shown = lesson->shown;
        copy->log = log_copy(&lesson->log);
    }
    return copy;
}

void lab_edit_own(Lab *lab) {
    if (lab->tab == TAB_OWN)
        lab_open_editor(lab);
    else
        make_own(lab, copy_lesson(lab), lab_open_editor);
}

static void save_shown(Lab *lab, void (*save)(Lab *lab)) {
    bool lesson = lab->files.saves_waiting = lab->tab != TAB_OWN;
    lab->dialog.then = lesson ? offer_waiting : NULL;
    if (!lesson || set_waiting(lab, copy_lesson(lab), NULL))
        save(lab);
}

void lab_save(Lab *lab) {
    save_shown(lab, save_own);
}

void lab_save_as(Lab *lab) {
    save_shown(lab, ask_for_name);
}
