/* For a physics lesson: each ball's mass, velocity, momentum and energy, before and after the last collision.
 */
#ifndef TOOLS_MOMENTUM_TABLE_H
#define TOOLS_MOMENTUM_TABLE_H

#include "model/scene.h"

enum { LEDGER_BALLS = 6, TABLE_COLUMNS = 8 };

/* The first row is the heading, and the last the totals. */
typedef struct Table {
    int row_count; /* 0 for no table */
    Word cells[LEDGER_BALLS + 2][TABLE_COLUMNS];
} Table;

typedef struct Entry {
    carom_ball balls[LEDGER_BALLS]; /* the first few */
    size_t count;
    double mass, energy; /* of them all; the energy is kinetic */
    carom_vector momentum, center;
} Entry;

typedef struct Ledger {
    bool met;
    Entry pending, before, after;
} Ledger;

bool ledger_suits(const Scene *scene);

/* Around each step. */
void ledger_open(Ledger *ledger, const Scene *scene);
void ledger_close(Ledger *ledger, const Scene *scene);

/* Fills in the table, and marks the centre of mass. */
void ledger_draw(const Ledger *ledger, const Scene *scene, Picture *picture, Table *table);

#endif
