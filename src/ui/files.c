#include "ui/files.h"

#include "document/json_file.h"
#include "document/scene_file.h"
#include "ui/dialog.h"
#include "ui/export.h"
#include "ui/opening.h"

#include <string.h>

const char *document_name(const Document *document) {
    return document->path[0] ? file_name(document->path) : text(document->run->type->tab);
}

/* ---- Saving */

static bool write_scene(Lab *lab, const Scene *scene, Output *output, const char *path, Clash clash) {
    if (!lab_report(lab, output,
                    output_open(output, path, clash) &&
                        output_finish(output, scene_write(scene, output->file))))
        return false;
    Phrase caveat = saving_caveat(scene, output->path);
    if (caveat.text[0])
        lab_notify(lab, caveat, TONE_WARNING);
    preferences_note_file(&lab->preferences, output->path);
    return true;
}

static bool write_under_new_name(Lab *lab, const Scene *scene) {
    return write_scene(lab, scene, &(Output){0}, new_path(lab, scene->type->name, "json").text,
                       CLASH_RENUMBER);
}

void lab_save_moment(Lab *lab) {
    write_under_new_name(lab, lab_scene(lab));
}

static Scene *scene_to_save(const Lab *lab, const Document *document) {
    return lab->host.windowed ? document->start : document->run;
}

/* Any other document that was in this one's file is in none now. */
static void disown_file(const Lab *lab, const Document *owner) {
    for (Document *other = lab->document; other; other = other->next) {
        if (other != owner && strcmp(other->path, owner->path) == 0) {
            other->path[0] = '\0';
            other->saved_revision = UINT64_MAX;
        }
    }
}

/* The overlays are saved as they are. Whether it opens paused is settled when the file is named, since
 * running the scene must not undo that. */
static void write_document(Lab *lab, const char *path, Clash clash, bool naming) {
    Document *document = lab->dialog.document;
    Scene *scene = scene_to_save(lab, document);
    Output output;
    bool paused = naming || !lab->host.windowed ? document->shown >> SHOW_PAUSED & 1 : document->opens_paused;
    scene->shown = (document->shown & ~(1U << SHOW_PAUSED)) | (unsigned)paused << SHOW_PAUSED;
    if (!write_scene(lab, scene, &output, path, clash))
        return;
    system_resolve(output.path, document->path);
    document->source = SOURCE_FILE;
    document->opens_paused = paused;
    document->saved_revision = document->revision;
    disown_file(lab, document);
    if (scene->step != document->run->step && lab->notice_tone == TONE_DONE)
        lab_notify(lab, say(T_SAVED_THE_START, output.path, key_label(KEY_CONTROL | 'k').text), TONE_DONE);
    if (lab->dialog.then)
        lab->dialog.then(lab);
}

/* A typed name is in the lab's folder, unless it starts at the root or, with ~, at home. */
static Path typed_path(const Lab *lab) {
    const char *name = lab->dialog.typed.text;
    bool at_home = name[0] == '~' && is_absolute(name + 1) && home_folder().text[0];
    Path path;
    snprintf(path.text, PATH_ROOM, "%.3000s%s%s%s",
             at_home             ? home_folder().text
             : is_absolute(name) ? ""
                                 : lab->folder,
             at_home || is_absolute(name) ? "" : "/", name + at_home,
             is_scene_file_name(name) ? "" : ".json");
    return path;
}

static void replace_file(Lab *lab) {
    write_document(lab, typed_path(lab).text, CLASH_REPLACE, true);
}

static void take_name(Lab *lab) {
    Dialog *asked = &lab->dialog;
    Path path = typed_path(lab);
    if (!file_name(asked->typed.text)[0])
        ask(lab, *asked);
    else if (system_path_kind(path.text) == PATH_ABSENT)
        write_document(lab, path.text, CLASH_FAIL, true);
    else
        ask(lab, (Dialog){T_SAVE_AS, T_REPLACE, say(T_FILE_EXISTS, path.text), replace_file,
                          .typed = asked->typed, .document = asked->document, .then = asked->then});
}

static void ask_for_name(Lab *lab, Document *document, void (*then)(Lab *lab)) {
    Phrase offer = phrase_of(document->path);
    if (!offer.text[0] ||
        strcmp(offer.text, document->path) != 0) /* it has no file, or too long a path to type */
        offer = phrase_of(file_name(new_path(lab, document->run->type->name, "json").text));
    offer = lab->host.interactive ? offer : (Phrase){""};
    ask(lab, (Dialog){T_SAVE_AS, T_SAVE, say(T_TYPE_A_NAME, lab->folder), take_name, .typing = true,
                      .typed = offer, .document = document, .then = then});
}

/* Saves the dialog's document. A script is never asked for a name. */
static void save(Lab *lab) {
    Document *document = lab->dialog.document;
    if (document->path[0])
        write_document(lab, document->path, CLASH_REPLACE, false);
    else if (lab->host.interactive)
        ask_for_name(lab, document, lab->dialog.then);
    else if (write_under_new_name(lab, scene_to_save(lab, document)))
        document->saved_revision = document->revision;
}

void lab_save(Lab *lab) {
    lab->dialog = (Dialog){.document = lab->document};
    save(lab);
}

void lab_save_as(Lab *lab) {
    ask_for_name(lab, lab->document, NULL);
}

/* ---- Quitting */

static void quit_now(Lab *lab) {
    lab->quit = true;
}

/* Saving takes the documents one at a time, and comes back here for the next. Not saving gives up all. */
void lab_quit(Lab *lab) {
    Document *first = NULL;
    Phrase names = {""};
    lab_keep_outline(lab);
    for (Document *each = lab->document; each && lab->asks; each = each->next) {
        first = first || !document_unsaved(each) ? first : each;
        if (document_unsaved(each) && each != first)
            add_to_list(&names, document_name(each));
    }
    lab->quit = !first;
    if (first)
        ask(lab, (Dialog){T_UNSAVED, T_SAVE,
                          say(names.text[0] ? T_QUIT_SEVERAL : T_QUIT_ONE, document_name(first), names.text),
                          save, quit_now, .document = first, .then = lab_quit});
}

/* ---- Opening */

static void open_waiting(Lab *lab) {
    Document *document = lab->waiting;
    lab->waiting = NULL;
    lab_show(lab, document);
    if (document->source == SOURCE_NEW) {
        lab->sidebar = SIDEBAR_EDITOR;
        lab_pause(lab, true);
    }
}

/* If the work has just been saved to the very file that is waiting, what was read is out of date. */
static void open_after_saving(Lab *lab) {
    if (strcmp(lab->waiting->path, lab->dialog.document->path) == 0)
        lab_show(lab, lab->dialog.document);
    else
        open_waiting(lab);
}

static void open_document(Lab *lab, Document *document) {
    Document *old = document ? lab_document(lab, document->run->type) : NULL;
    lab_keep_outline(lab);
    document_free(lab->waiting);
    lab->waiting = document;
    lab->popup = NULL;
    if (old && lab->asks && document_unsaved(old))
        ask(lab, (Dialog){T_UNSAVED, T_SAVE, say(T_REPLACE_UNSAVED, document_name(old)), save, open_waiting,
                          .document = old, .then = open_after_saving});
    else if (document)
        open_waiting(lab);
}

void lab_open_file(Lab *lab, const char *path) {
    Phrase problem;
    Scene *scene = lab_read(lab, input_name(path), load_json(path, &problem), &problem);
    if (scene)
        preferences_note_file(&lab->preferences, path);
    open_document(lab, scene ? lab_start(lab, scene, SOURCE_FILE, path) : NULL);
}

void lab_open_example(Lab *lab, int index) {
    lab->notice.text[0] = '\0';
    if (lab_example(lab, index))
        open_document(lab, lab_start(lab, scene_copy(lab_example(lab, index)), SOURCE_EXAMPLE, NULL));
}

void lab_open_built_in(Lab *lab) {
    lab->notice.text[0] = '\0';
    open_document(
        lab, lab_start(lab, scene_new(lab_scene(lab)->type, &lab->host, lab->seed), SOURCE_BUILT_IN, NULL));
}

static json_t *in_each_language(TextId words) {
    return json_pack("{ssss}", languages[ENGLISH].name, text_in(ENGLISH, words), languages[CHINESE].name,
                     text_in(CHINESE, words));
}

void lab_open_new(Lab *lab) {
    json_t *empty =
        json_pack("{sssisis[]soso}", "scene", "bounce", "width", 400, "height", 300, "balls", "title",
                  in_each_language(T_NEW_SCENE), "caption", in_each_language(T_OWN_CAPTION));
    Scene *scene = lab_read(lab, "", empty, (Phrase[]){plainly(T_NO_MEMORY)});
    open_document(lab, scene ? lab_start(lab, scene, SOURCE_NEW, NULL) : NULL);
}
