/* Which document is on show: opening one, and coming back to one. Nothing here asks before it replaces a
 * document; files.h does. */
#ifndef UI_TABS_H
#define UI_TABS_H

#include "ui/lab.h"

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

#endif
