/* Contacts as the substep solver keeps them. */
#include "substeps.h"

#include <string.h>

/* Constraints next to each other share a ball, and a visit to one would have to wait for the last. */
enum { BATCH_STRIDE = 11, OPEN_BATCHES = 8 };

static double mass_between(const carom_world *world, const carom_constraint *constraint, double *share) {
    double own = world->balls[constraint->a].mass;
    *share = is_wall(constraint->b)
                 ? 1
                 : world->balls[constraint->b].mass / (own + world->balls[constraint->b].mass);
    return own * *share;
}

typedef struct batch_packer {
    carom_substeps *s;
    size_t batches[OPEN_BATCHES];
    int filled[OPEN_BATCHES];
} batch_packer;

static void close_batch(batch_packer *p, int open) {
    const carom_batch *batch = &p->s->batches[p->batches[open]];
    while (p->filled[open] > 0) {
        int lane = --p->filled[open];
        p->s->marks[batch->a[lane]] &= (uint8_t) ~(1U << open);
        p->s->marks[batch->b[lane]] &= (uint8_t) ~(1U << open);
    }
}

/* Into the first open batch that has neither ball. Meanwhile a ball's mark has a bit for each that it is in.
 */
static bool pack_pair(batch_packer *p, size_t index) {
    carom_substeps *s = p->s;
    const carom_constraint *c = &s->constraints.items[index];
    unsigned taken = s->marks[c->a] | s->marks[c->b];
    int open = (int)lowest_bit(~taken) % OPEN_BATCHES;
    if (taken == (1U << OPEN_BATCHES) - 1)
        close_batch(p, open);
    if (p->filled[open] == 0) {
        int32_t spare = (int32_t)s->world->count;
        if (!(s->batches = SCRATCH(s->world, substeps.batches, s->batch_count + 1)))
            return false;
        p->batches[open] = s->batch_count++;
        s->batches[p->batches[open]] =
            (carom_batch){.a = {spare, spare, spare, spare}, .b = {spare, spare, spare, spare}};
    }
    carom_batch *batch = &s->batches[p->batches[open]];
    int lane = p->filled[open]++;
    double reach = s->world->balls[c->a].radius + s->world->balls[c->b].radius;
    batch->a[lane] = c->a;
    batch->b[lane] = c->b;
    batch->reach[lane] = reach;
    batch->per_reach[lane] = reach > world_tolerance(s->world) ? 1 / reach : 0;
    batch->push[lane] = c->impulse / (mass_between(s->world, c, &batch->share[lane]) * s->count);
    s->lanes[index] = (uint32_t)(p->batches[open] * LANES) + (uint32_t)lane;
    s->marks[c->a] |= (uint8_t)(1U << open);
    s->marks[c->b] |= (uint8_t)(1U << open);
    if (p->filled[open] == LANES)
        close_batch(p, open);
    return true;
}

static void count_supports(const carom_substeps *s) {
    const carom_world *world = s->world;
    memset(s->marks, 0, world->count + 1);
    for (size_t i = 0; i < world->support_count; i++) {
        uint8_t *a = &s->marks[world->supports[i].a];
        uint8_t *b = &s->marks[slot_of(world, world->supports[i].b)];
        *a = *a ? 2 : 1;
        *b = *b ? 2 : 1;
    }
}

/* A constraint with a wall keeps its push in `change`. */
bool carom_pack_contacts(carom_substeps *s) {
    batch_packer packer = {.s = s};
    s->lanes = SCRATCH(s->world, substeps.lanes, s->constraints.count);
    s->walls = SCRATCH(s->world, substeps.walls, s->constraints.count);
    s->batch_count = s->wall_count = 0;
    memset(s->marks, 0, s->world->count + 1);
    for (size_t first = 0; s->lanes && s->walls && first < BATCH_STRIDE; first++)
        for (size_t i = first; i < s->constraints.count; i += BATCH_STRIDE) {
            carom_constraint *c = &s->constraints.items[i];
            if (is_wall(c->b)) {
                c->change = c->impulse / (s->world->balls[c->a].mass * s->count);
                s->walls[s->wall_count++] = (uint32_t)i;
            } else if (!pack_pair(&packer, i)) {
                return false;
            }
        }
    count_supports(s);
    return s->lanes && s->walls;
}

void carom_sum_pushes(const carom_substeps *s, carom_vector *changes) {
    for (size_t i = 0; i < s->world->count; i++)
        changes[i] = carom_scale(s->world->options.gravity, s->length);
    changes[s->world->count] = carom_xy(0, 0);
    for (size_t i = 0; i < s->batch_count; i++)
        for (int lane = 0; lane < LANES; lane++) {
            const carom_batch *batch = &s->batches[i];
            int32_t a = batch->a[lane];
            int32_t b = batch->b[lane];
            carom_vector push = carom_scale(carom_subtract(s->positions[b], s->positions[a]),
                                            batch->per_reach[lane] * batch->push[lane]);
            changes[a] = carom_add_scaled(changes[a], push, -batch->share[lane]);
            changes[b] = carom_add_scaled(changes[b], push, 1 - batch->share[lane]);
        }
    for (size_t i = 0; i < s->wall_count; i++) {
        const carom_constraint *c = &s->constraints.items[s->walls[i]];
        changes[c->a] = carom_add_scaled(changes[c->a], c->normal, -c->change);
    }
}

bool carom_unpack_contacts(carom_substeps *s) {
    for (size_t i = 0; i < s->constraints.count; i++) {
        carom_constraint *c = &s->constraints.items[i];
        double share = 0;
        double push = is_wall(c->b) ? c->change : s->batches[s->lanes[i] / LANES].push[s->lanes[i] % LANES];
        c->supported = push > JUST_BOUNCED;
        c->impulse = c->supported ? push * mass_between(s->world, c, &share) * s->count : 0;
    }
    if (!carom_keep_supports(s->world, s->constraints))
        return false;
    count_supports(s);
    return true;
}
