/* The card over the field: one ball's numbers, to read and edit, or one collision's. */
#ifndef UI_INSPECTOR_H
#define UI_INSPECTOR_H

#include "document/document.h"
#include "model/balls.h"

/* A ball's card has its fields up to the colour. */
enum { BALL_ROWS = BALL_COLOR, CARD_ROWS = 8 };

typedef struct Inspector {
    int ball; /* -1 when none is selected */
    int row;

    bool caught;  /* a collision is on show */
    size_t place; /* in the step's report */
    Bounce bounce;
    carom_ball before[2], after[2];
} Inspector;

#define NO_INSPECTOR ((Inspector){.ball = -1})

typedef struct Card {
    bool
        terse; /* told to the inspector: leave out the masses and velocities of a pair, which the table has */
    Phrase title; /* empty for no card */
    int row_count;
    struct {
        Word label, value;
    } rows[CARD_ROWS];
    carom_vector subject; /* the place in the field that it must not hide */
} Card;

/* An edit of the inspector's row: by a notch in the direction of its `index`, or with 0 to its `value`. */
bool inspector_edit(Scene *run, const Edit *edit);

/* Puts the last step's first collision on show, or the one after that which is. Borders count only for a lone
 * ball. Returns whether there was one. */
bool inspector_catch(Inspector *inspector, const Scene *scene);

void inspector_draw(const Inspector *inspector, const Scene *scene, DrawList *drawing, Card *card);

#endif
