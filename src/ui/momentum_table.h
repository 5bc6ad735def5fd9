/* Each ball's mass, velocity, momentum and energy, before and after the last collision. */
#ifndef UI_MOMENTUM_TABLE_H
#define UI_MOMENTUM_TABLE_H

#include "model/instruments.h"

enum { TABLE_COLUMNS = 8 };

/* The first row is the heading, and the last the totals. */
typedef struct Table {
    int row_count; /* 0 for no table */
    Word cells[LOGGED_BALLS + 2][TABLE_COLUMNS];
} Table;

bool momentum_table_suits(const Scene *scene);

/* Fills in the table, and if it `marks`, names the balls and their centre of mass on the field. */
void momentum_table_draw(const Log *log, const Scene *scene, bool marks, DrawList *drawing, Table *table);

/* For a spreadsheet: a number to a cell, with tabs between. The caller frees it. NULL without memory. */
char *momentum_table_text(const Log *log, const Scene *scene);

#endif
