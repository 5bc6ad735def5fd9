/* The lab's documents: which is on show, and how each is opened, saved and recovered. */
#ifndef UI_TABS_H
#define UI_TABS_H

#include "ui/lab.h"

/* ---- tabs.c: opening a document, and coming back to one. None of these asks before it replaces one */

/* A scene that is not yet started, or NULL with a notice. `root` is freed, and is NULL after a `problem`. */
Scene *lab_read(Lab *lab, const char *name, json_t *root, const Phrase *problem);

/* The same from a file, with what its document must know before it is saved there. */
Scene *lab_read_file(Lab *lab, const char *path, FileState *state);

/* A lesson or an example as Carom comes with it, not yet started. NULL without memory. */
Scene *lab_lesson(Lab *lab, int tab);

/* Starts a scene, taking it over. `path` is its file, or NULL. On failure it gives NULL and a notice. */
Document *lab_start(Lab *lab, Scene *scene, const char *path);

/* Shows a document in place of any that the tab had, taking it over. False if it is NULL. */
bool lab_put(Lab *lab, int tab, Document *document);

/* The tab's document, which for a lesson is made if need be. NULL if there is none. */
Document *lab_tab(Lab *lab, int tab);

/* Shows a tab as it was left. A lesson or an example that is on show already starts again. */
void lab_visit(Lab *lab, int tab);

/* Gives the lesson on show its first settings again. From a person's own scene, it is the lesson of that
 * kind. */
void lab_reset_lesson(Lab *lab);

/* ---- files.c: the person's own scene: putting one in its tab, saving it, and quitting. Each asks before
 * unsaved work is given up */

void lab_open_file(Lab *lab, const char *path);

/* An empty field in the editor. */
void lab_open_new(Lab *lab);

/* In a lesson, each of these makes a copy of it the person's own. A save is of the start. */
void lab_edit_own(Lab *lab);
void lab_save(Lab *lab);
void lab_save_as(Lab *lab);

/* The run, under a new name. */
void lab_save_moment(Lab *lab);

void lab_quit(Lab *lab);

/* That of its file, or else its title. */
const char *document_name(const Document *document);

/* ---- recovery.c: a copy of unsaved work in the user's data folder, for the next window to take up after a
 * crash, a kill or a logout. Copies are numbered, and a window holds a lock on its own number for as long as
 * it lives. So a copy that can be locked is one whose window has gone, and two windows never share one. */

typedef struct Recovery {
    FILE *lock; /* NULL until it has a number */
    int number;
    bool has_copy, warned; /* the second, that the last could not be written */
    double due;            /* by the clock: when the copy is next brought up to date, or 0 */
} Recovery;

/* Puts work that a window has left into tab 0, if that is free or has the same file. */
void recovery_take_up(Recovery *recovery, Lab *lab);

/* Brings the copy up to date a moment after an edit, with whatever is half typed or half drawn; and removes
 * it as soon as nothing is unsaved. Returns whether it has just said that it could not. */
bool recovery_tick(Recovery *recovery, Lab *lab, double now);

/* The same at once, and lets go of the number. */
void recovery_close(Recovery *recovery, Lab *lab);

#endif
