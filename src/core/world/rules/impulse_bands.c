/* The rule of impulse.h over a whole world with no gravity, tuned for a million balls: they move in chunks
 * and collide in bands, on any number of threads. */
#include "../solver/constraints.h"
#include "impulse.h"
#include "rules.h"

#include <string.h>

typedef struct impulse_step {
    carom_world *world;
    carom_border_bounces *at_border; /* room for every ball of each chunk */
    size_t *border_counts;           /* how many of them it lists */
    carom_near near;
    carom_collision *collisions; /* a slot for each pair */
    size_t *band_collisions;
    size_t parity;
} impulse_step;

static void move_chunk(void *data, size_t chunk) {
    const impulse_step *s = data;
    s->border_counts[chunk] = carom_advance_balls(
        s->world, chunk * CHUNK, chunk_length(s->world->count, chunk), s->at_border + chunk * CHUNK);
}

/* Each bounce is off the one of two opposite borders that the ball is heading for. Like every collision of
 * this rule, it is found as the step ends. */
static void bounce_between(carom_world *world, int32_t index, int32_t one, int32_t other, int bounces) {
    const carom_ball *ball = &world->balls[index];
    world->report.cut_short = world->report.cut_short || bounces == MOST_BORDER_BOUNCES;
    for (int i = 0; i < bounces; i++) {
        carom_vector normal;
        wall_gap(world, ball, one, &normal);
        int32_t wall = carom_dot(ball->velocity, normal) > 0 ? one : other;
        double gap = wall_gap(world, ball, wall, &normal);
        carom_vector point = carom_add_scaled(ball->position, normal, gap + ball->radius);
        double impulse = carom_bounce(world, index, wall, normal, restitution_with(world, wall));
        carom_record(world,
                     (carom_collision){index, wall, world->seconds, point, normal, .impulse = impulse});
    }
}

static void bounce_off_borders(const impulse_step *s) {
    for (size_t chunk = 0; chunk < chunk_count(s->world->count); chunk++)
        for (size_t i = 0; i < s->border_counts[chunk]; i++) {
            carom_border_bounces met = s->at_border[chunk * CHUNK + i];
            bounce_between(s->world, (int32_t)met.ball, CAROM_BORDER_LEFT, CAROM_BORDER_RIGHT, met.across);
            bounce_between(s->world, (int32_t)met.ball, CAROM_BORDER_TOP, CAROM_BORDER_BOTTOM, met.down);
        }
}

/* How many pairs before its turn a pair is fetched from memory. */
enum { AHEAD = 12 };

static void collide_band(void *data, size_t half_index) {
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

/* One that was parted from another may have come up against an obstacle. */
static void note_pushed_balls(const impulse_step *s) {
    for (size_t i = 0; i < s->near.count; i++) {
        prefetch_pair(s->world->balls, s->near.pairs[i + AHEAD < s->near.count ? i + AHEAD : i]);
        carom_note_obstacles(s->world, (int32_t)key_of(s->near.pairs[i]));
        carom_note_obstacles(s->world, (int32_t)value_of(s->near.pairs[i]));
    }
}

/* Parting a pair can push a ball into a third. Finding those takes a second search, which would treble the
 * cost of a large gas, and the next step finds them anyway. So the overlap that calls for one rises with the
 * number of balls that touch nothing: from 0.4% of a radius at half this many, to a whole radius. */
static bool needs_second_search(const carom_world *world, const carom_near *near) {
    enum { LARGE_GAS = 8192 };
    double share = greater((double)world->count - (double)near->count, 0) / LARGE_GAS;
    for (int i = 0; i < 3; i++)
        share *= share;
    for (size_t i = 0; share * world->smallest <= 2 * world->largest && i < near->count; i++)
        if (overlaps_by(world, near->pairs[i], share))
            return true;
    return near->left_out != NULL;
}

carom_status carom_step_impulse(carom_world *world) {
    impulse_step s = {.world = world};
    s.at_border = SCRATCH(world, impulse_bands.at_border, world->count);
    s.border_counts = SCRATCH(world, impulse_bands.border_counts, chunk_count(world->count));
    if (!s.at_border || !s.border_counts)
        return CAROM_ERROR_MEMORY;
    s.near =
        (carom_near){.balls = world->balls, .grow = 1, .ordered = true, .prepare = move_chunk, .data = &s};
    size_t flown = 0;
    carom_status status = world->obstacles.space ? carom_fly_past_obstacles(world, &flown) : CAROM_OK;
    if (status == CAROM_OK)
        status = carom_find_near(world, &s.near, false);
    carom_resume_flights(world, flown);
    if (status != CAROM_OK)
        return status;

    bounce_off_borders(&s);
    bool again = needs_second_search(world, &s.near);
    if (collide_pairs(&s) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    if (world->obstacles.space)
        note_pushed_balls(&s);
    world->report.crowded = world->report.crowded || s.near.crowded;
    if (s.near.left_out && carom_spread_heaps(world) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    return again ? carom_depenetrate(world, &(carom_near){0}, NULL) : CAROM_OK;
}
