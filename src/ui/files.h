/* The person's own scene: putting one in its tab, saving it, and quitting. Nothing unsaved is given up
 * without a question. */
#ifndef UI_FILES_H
#define UI_FILES_H

#include "ui/lab.h"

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

#endif
