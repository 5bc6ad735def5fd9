/* Opening, saving and quitting, as a person does them. Nothing unsaved is given up without a question. */
#ifndef UI_FILES_H
#define UI_FILES_H

#include "ui/lab.h"

void lab_open_file(Lab *lab, const char *path);
void lab_open_example(Lab *lab, int index);

/* An empty field in the editor; and the scene on show as Carom comes with it. */
void lab_open_new(Lab *lab);
void lab_open_built_in(Lab *lab);

/* The start, to the document's file or under a name that is asked for. With no window it is the run. */
void lab_save(Lab *lab);
void lab_save_as(Lab *lab);

/* The run, under a new name. */
void lab_save_moment(Lab *lab);

void lab_quit(Lab *lab);

/* That of its file, or else of its scene. */
const char *document_name(const Document *document);

#endif
