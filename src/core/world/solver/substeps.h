/* The substep solver, for balls under gravity. A step is cut into many substeps, and each visits every
 * contact once.
 *
 * A ball's velocity in a substep starts as a guess, which repeats the change that it had in the last one:
 * gravity, and whatever its contacts pushed with. A visit only corrects that guess, so a pile's weight is
 * handed down over many substeps and never has to be solved for at once. This is velocity Verlet, so free
 * flight is exact. */
#ifndef CAROM_WORLD_SOLVER_SUBSTEPS_H
#define CAROM_WORLD_SOLVER_SUBSTEPS_H

#include "constraints.h"

enum { LANES = 4 };

/* Contacts between balls, four that share no ball. A spare lane joins a spare ball to itself. */
typedef struct carom_batch {
    int32_t a[LANES], b[LANES];
    double reach[LANES], per_reach[LANES]; /* the sum of the radii */
    double share[LANES];                   /* of a change that falls to a */
    double push[LANES]; /* the impulse in a substep, as the change of speed between the two */
} carom_batch;

typedef struct carom_substeps {
    carom_world *world;
    carom_status status;
    int count;
    double length, per_length, now;
    double blow; /* the closing speed at which even a contact that is pushing bounces */
    carom_vector *positions, *velocities,
        *previous;  /* by slot. `previous` are the last substep's velocities */
    uint8_t *marks; /* how many supports each ball has, up to 2 */

    carom_constraints constraints;
    carom_batch *batches;
    uint32_t *lanes; /* of each constraint between balls */
    uint32_t *walls; /* the other constraints */
    size_t batch_count, wall_count;
} carom_substeps;

/* ---- batches.c: between the world and the solver's own arrays */

/* Packs s->constraints. False without memory. */
bool carom_pack_contacts(carom_substeps *s);

/* Writes to `changes` what gravity and the contacts do to each velocity in a substep. */
void carom_sum_pushes(const carom_substeps *s, carom_vector *changes);

/* Makes the contacts that push the world's supports. False without memory. */
bool carom_unpack_contacts(carom_substeps *s);

/* ---- visits.c and visits_avx2.c */

/* Visits every contact. */
void carom_visit_contacts(carom_substeps *s);

/* Moves the balls, and makes the next guess. */
void carom_end_substep(carom_substeps *s);

/* The AVX2 forms give the same bits. The first stops at a batch that may hold a bounce, and returns its
 * index. Without AVX2 they do nothing, and return `first` and 0. */
size_t carom_visit_batches_avx2(const carom_substeps *s, size_t first);
size_t carom_end_substep_avx2(const carom_substeps *s);

#endif
