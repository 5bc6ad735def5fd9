/* Which document is on show: opening one, and coming back to one. Nothing here asks before it replaces a
 * document; files.h does. */
#ifndef UI_OPENING_H
#define UI_OPENING_H

#include "ui/lab.h"

/* A scene that is not yet started, or NULL with a notice. `root` is freed, and is NULL after a `problem`. */
Scene *lab_read(Lab *lab, const char *name, json_t *root, const Phrase *problem);

/* Starts a scene, taking it over. `path` is its file, or NULL. On failure it gives NULL and a notice. */
Document *lab_start(Lab *lab, Scene *scene, Source source, const char *path);

/* Shows a document in place of any other of its scene, taking it over. False if it is NULL. */
bool lab_show(Lab *lab, Document *document);

/* The open document of that scene, or NULL. */
Document *lab_document(const Lab *lab, const SceneType *type);

/* What a scene's digit or tab does: shows its document as it was left, or else starts it afresh. */
void lab_visit(Lab *lab, const SceneType *type);

/* Started, and owned by the lab. NULL without memory. */
const Scene *lab_example(Lab *lab, int index);

#endif
