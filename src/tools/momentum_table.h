/* For a physics lesson: each ball's mass, velocity, momentum and energy, before and after the last collision.
 */
#ifndef TOOLS_MOMENTUM_TABLE_H
#define TOOLS_MOMENTUM_TABLE_H

#include "model/scene.h"

enum { TABLE_BALLS = 6, TABLE_COLUMNS = 8 };

/* The first row is the heading, and the last the totals. */
typedef struct Table {
    int row_count; /* 0 for no table */
    Word cells[TABLE_BALLS + 2][TABLE_COLUMNS];
} Table;

typedef struct Totals {
    carom_ball balls[TABLE_BALLS]; /* the first few */
    size_t count;
    double mass, energy; /* of them all; the energy is kinetic */
    carom_vector momentum, center;
} Totals;

typedef struct MomentumTable {
    bool met;
    Totals pending, before, after;
} MomentumTable;

bool momentum_table_suits(const Scene *scene);

/* Around each step. */
void momentum_table_before_step(MomentumTable *momentum, const Scene *scene);
void momentum_table_after_step(MomentumTable *momentum, const Scene *scene);

/* Fills in the table, and marks the centre of mass. */
void momentum_table_draw(const MomentumTable *momentum, const Scene *scene, Picture *picture, Table *table);

#endif
