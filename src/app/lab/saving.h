/* Writing what the lab holds: the scene, or a picture of the window. */
#ifndef APP_LAB_SAVING_H
#define APP_LAB_SAVING_H

#include "app/lab/lab.h"

typedef enum SaveKind { SAVE_SCENE, SAVE_SCREENSHOT, SAVE_BALLS } SaveKind;

/* A screenshot is of the last painting. */
bool save_as(const Lab *lab, SaveKind what, const char *path, bool replace, Phrase *problem);

/* What a person should know about the scene as saved at `path`; empty if nothing. */
Phrase saving_caveat(const Scene *scene, const char *path);

/* Into the lab's folder under the first free name, with a notice of where. */
void save_under_new_name(Lab *lab, SaveKind what);

/* With its overlays, and paused if it is. Ctrl+S then goes to the same file. */
void save_demonstration(Lab *lab, const char *path, bool replace);

/* Starts a recording under a new name, or finishes the one under way. */
void toggle_recording(Lab *lab);

#endif
