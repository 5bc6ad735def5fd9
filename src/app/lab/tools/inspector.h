/* The card over the field: one ball's numbers, to read and edit, or one collision's. */
#ifndef APP_LAB_TOOLS_INSPECTOR_H
#define APP_LAB_TOOLS_INSPECTOR_H

#include "view/view.h"

typedef struct Inspector {
    int ball; /* -1 when none is selected */
    int row;
    bool typing;
    char typed[20];

    bool caught;  /* a collision is on show */
    size_t place; /* in the step's report */
    carom_collision collision;
    carom_ball before[2], after[2];
} Inspector;

/* Changes a row by a notch up or down; 0 starts typing it. Returns whether the scene changed. */
bool inspector_edit(Inspector *inspector, Scene *scene, int row, int direction);

/* Returns whether the key was the inspector's, and sets *edited if it changed the scene. */
bool inspector_key(Inspector *inspector, Scene *scene, Key key, bool *edited);

/* Puts the last step's first collision on show, or the one after that which is. Borders count only for a lone
 * ball. Returns whether there was one. */
bool inspector_catch(Inspector *inspector, const Scene *scene);

void inspector_draw(const Inspector *inspector, const Scene *scene, Picture *picture, Card *card);

#endif
