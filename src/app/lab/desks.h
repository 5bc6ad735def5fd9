/* Nothing is lost: each scene keeps its edits and their history while the program runs. */
#ifndef APP_LAB_DESKS_H
#define APP_LAB_DESKS_H

#include "app/lab/lab.h"

Desk *lab_desk(Lab *lab, const SceneType *type);

/* An edit may follow. The first change before the next call, such as in a whole drag, makes one step of undo.
 */
void lab_expect_edit(Lab *lab);
void lab_commit_edit(Lab *lab);

/* Takes over the scene that a new one of that type replaces: it is put aside, or can be undone back to. */
void lab_put_away(Lab *lab, Scene *old, const SceneType *next);

/* The first scene with unsaved edits, of that type or with NULL of any; or NULL. */
const SceneType *lab_unsaved(Lab *lab, const SceneType *type);

void lab_clear_desks(Lab *lab);

#endif
