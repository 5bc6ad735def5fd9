/* The rule of impulse.h over a whole world with no gravity, tuned for a million balls: they move in chunks
 * and collide in bands, on any number of threads. */
#include "../neighbours.h"
#include "../solver/constraints.h"
#include "advance_balls.h"
#include "impulse.h"
#include "impulse_obstacles.h"
#include "rules.h"

#include <string.h>

typedef struct impulse_step {
    carom_world *world;
    uint32_t *at_border; /* for each chunk, a count and then that many balls */
    carom_near near;
    carom_collision *collisions; /* a slot for each pair */
    size_t *band_collisions;
    size_t parity;
} impulse_step;

static void move_chunk(void *data, size_t chunk) {
    const impulse_step *s = data;
    uint32_t *list = s->at_border + chunk * (CHUNK + 1);
    list[0] = (uint32_t)carom_advance_balls(s->world, chunk * CHUNK, chunk_length(s->world->count, chunk),
                                            s->world->seconds, list + 1);
}

static carom_status bounce_off_borders(const impulse_step *s) {
    carom_world *world = s->world;
    for (size_t chunk = 0; chunk < chunk_count(world->count); chunk++) {
        const uint32_t *list = s->at_border + chunk * (CHUNK + 1);
        for (uint32_t i = 1; i <= list[0]; i++) {
            int32_t ball = (int32_t)list[i];
            for (int32_t wall = first_border(world); is_wall(wall); wall++) {
                carom_vector normal;
                if (gap_between(world, ball, wall, &normal) > 0 ||
                    approach_speed(world, ball, wall, normal) <= 0)
                    continue;
                if (carom_collide(world, ball, wall, normal, world->options.restitution, world->seconds) !=
                    CAROM_OK)
                    return CAROM_ERROR_MEMORY;
                break; /* a ball as wide as the field is against both sides */
            }
        }
    }
    return CAROM_OK;
}

static void collide_band(void *data, size_t half_index) {
    enum { AHEAD = 12 };
    const impulse_step *s = data;
    size_t band = 2 * half_index + s->parity;
    size_t first = s->near.band_starts[band];
    size_t count = 0;
    for (size_t i = first, end = s->near.band_starts[band + 1]; i < end; i++) {
        prefetch_pair(s->world->balls, s->near.pairs[i + AHEAD < end ? i + AHEAD : i]);
        count +=
            collide_pair(s->world, (int32_t)key_of(s->near.pairs[i]), (int32_t)value_of(s->near.pairs[i]),
                         s->world->seconds, &s->collisions[first + count]);
    }
    s->band_collisions[band] = count;
}

/* Even bands share no ball, and nor do odd ones, so threads change nothing. */
static carom_status collide_pairs(impulse_step *s) {
    carom_world *world = s->world;
    size_t *recorded = &world->report.collision_count;
    carom_collision *all = RESERVE(&world->memory, world->collisions, *recorded + s->near.count);
    s->band_collisions = SCRATCH(world, impulse_bands.band_collisions, s->near.band_count);
    if (!all || !s->band_collisions)
        return CAROM_ERROR_MEMORY;
    s->collisions = all + *recorded;
    for (s->parity = 0; s->parity < 2; s->parity++)
        run_tasks(&world->options, collide_band, s, (s->near.band_count + 1 - s->parity) / 2);
    for (size_t band = 0; band < s->near.band_count; band++) {
        memmove(all + *recorded, s->collisions + s->near.band_starts[band],
                s->band_collisions[band] * sizeof *all);
        *recorded += s->band_collisions[band];
    }
    return CAROM_OK;
}

/* Parting a pair can push a ball into a third. Finding those takes a second search, which would treble the
 * cost of a large gas, and the next step finds them anyway. So the overlap that calls for one rises with the
 * number of balls that touch nothing: from 0.4% of a radius at half this many, to a whole radius. */
static bool needs_second_look(const carom_world *world, const carom_near *near) {
    enum { LARGE_GAS = 8192 };
    double share = greater((double)world->count - (double)near->count, 0) / LARGE_GAS;
    for (int i = 0; i < 3; i++)
        share *= share;
    return near->crowded ||
           (share * world->smallest <= 2 * world->largest && carom_any_overlap(world, near, share));
}

carom_status carom_step_impulse(carom_world *world) {
    impulse_step s = {.world = world};
    s.at_border = SCRATCH(world, impulse_bands.at_border, world->count + chunk_count(world->count));
    if (!s.at_border)
        return CAROM_ERROR_MEMORY;
    s.near =
        (carom_near){.balls = world->balls, .grow = 1, .ordered = true, .prepare = move_chunk, .data = &s};
    size_t flown = 0;
    carom_status status = world->obstacles.space ? carom_fly_past_obstacles(world, &flown) : CAROM_OK;
    if (status == CAROM_OK)
        status = carom_find_near(world, &s.near, false);
    carom_resume_flights(world, flown);
    if (status == CAROM_OK)
        status = bounce_off_borders(&s);
    bool again = status == CAROM_OK && needs_second_look(world, &s.near);
    if (status == CAROM_OK)
        status = collide_pairs(&s);
    if (status == CAROM_OK && again)
        status = carom_depenetrate(world, false);
    return status;
}
