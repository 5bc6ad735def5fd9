/* Writing what the lab holds: the scene, or a picture of the window. */
#ifndef APP_LAB_SAVING_H
#define APP_LAB_SAVING_H

#include "app/lab/lab.h"

typedef enum Keepsake { KEEP_SCENE, KEEP_SCREENSHOT } Keepsake;

/* A screenshot is of the last painting. */
bool keep_as(const Lab *lab, Keepsake what, const char *path, bool replace, Phrase *problem);

/* What a person should know about the scene as saved at `path`; empty if nothing. */
Phrase saving_caveat(const Scene *scene, const char *path);

/* Into the lab's folder under the first free name, with a notice of where. */
void keep_anew(Lab *lab, Keepsake what);

#endif
