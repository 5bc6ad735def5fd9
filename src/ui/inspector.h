/* Numbers about balls: the card, which has one ball's or one collision's, and the momentum table. */
#ifndef UI_INSPECTOR_H
#define UI_INSPECTOR_H

#include "document/document.h"
#include "model/balls.h"

/* A ball's card has its fields up to the colour. */
enum { BALL_ROWS = BALL_COLOR, CARD_ROWS = 8, SHORT_CARD_ROWS = 3 };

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
    bool terse;   /* set by the caller: leave out a pair's masses and velocities, which the table has */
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

/* ---- momentum_table.c: mass, velocity, momentum and energy; of two balls just before and after their
 * `bounce`, or if that is NULL, of the balls as they are */

enum { TABLE_BALLS = 6, TABLE_COLUMNS = 8 };

/* The first row is the heading, and the last the totals. */
typedef struct Table {
    int row_count; /* 0 for no table */
    Word cells[TABLE_BALLS + 2][TABLE_COLUMNS];
} Table;

bool momentum_table_suits(const Scene *scene);

/* Fills in the table, and if it `marks`, names its balls and the centre of mass on the field. */
void momentum_table_draw(const Bounce *bounce, const Scene *scene, bool marks, DrawList *drawing,
                         Table *table);

/* For a spreadsheet: a number to a cell, with tabs between. The caller frees it. NULL without memory. */
char *momentum_table_text(const Bounce *bounce, const Scene *scene);

#endif
