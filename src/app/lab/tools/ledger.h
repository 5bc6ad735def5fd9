/* For a physics lesson: each ball's mass, velocity, momentum and energy, before and after the last collision.
 */
#ifndef APP_LAB_TOOLS_LEDGER_H
#define APP_LAB_TOOLS_LEDGER_H

#include "view/view.h"

enum { LEDGER_BALLS = TABLE_ROWS - 2 };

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

/* Around each step. */
void ledger_open(Ledger *ledger, const Scene *scene);
void ledger_close(Ledger *ledger, const Scene *scene);

/* Fills in the table, and marks the centre of mass. */
void ledger_draw(const Ledger *ledger, const Scene *scene, Picture *picture, Table *table);

#endif
