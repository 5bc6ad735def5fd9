/* Mass, velocity, momentum and energy: of two balls just before and after their `bounce`, or if that is NULL,
 * of the balls as they are. */
#ifndef UI_MOMENTUM_TABLE_H
#define UI_MOMENTUM_TABLE_H

#include "model/bounces.h"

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
