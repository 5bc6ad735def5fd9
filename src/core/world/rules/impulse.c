/* What games do: move, find overlaps, exchange momentum along the line of centres, and part.
 * With gravity, balls also have to rest on each other: see impulse_gravity.c. */
#include "../search/strips.h"
#include "../solver/constraints.h"

#include <string.h>

/* Parting one pair can press a ball into a third. Up to this many balls, the step goes on until no overlap
 * is left; beyond it, what little is left waits for the next step. */
enum { MOST_PARTED_FULLY = 4096 };

/* The whole rule, for one pair. Returns true, with the collision filled in, if they were approaching. */
static inline bool collide(const carom_world *world, int32_t i, int32_t j, double seconds,
                           carom_collision *collision) {
    carom_ball a = world->balls[i];
    carom_ball b = world->balls[j];
    carom_vector normal;
    double depth = a.radius + b.radius - centre_line(world->balls, i, j, &normal);
    if (depth < -world_tolerance(world))
        return false; /* an earlier pair has parted them */

    double share = b.mass * (1 / (a.mass + b.mass)); /* the lighter ball moves more */
    a.position = carom_add_scaled(a.position, normal, -depth * share);
    b.position = carom_add_scaled(b.position, normal, depth * (1 - share));
    keep_inside(world, &a);
    keep_inside(world, &b);

    /* Balls that are already parting keep their velocities. That is the cure for sticking. */
    bool approaching = approach_speed(world->balls, i, j, normal) > 0;
    if (approaching)
        *collision =
            (carom_collision){i,       j,
                              seconds, surface_point(&a, normal),
                              normal,  exchange_momentum(&a, &b, normal, world->options.restitution)};
    world->balls[i] = a;
    world->balls[j] = b;
    return approaching;
}

typedef struct impulse_step {
    carom_world *world;
    double seconds;
    uint32_t *at_border; /* for each chunk, a count and then that many balls */
    carom_near near;
    carom_collision *collisions; /* a slot for each pair */
    size_t *band_collisions;
    size_t parity;
} impulse_step;

static void move_chunk(void *data, size_t chunk) {
    const impulse_step *s = data;
    uint32_t *list = s->at_border + chunk * (CHUNK + 1);
    list[0] = (uint32_t)carom_kernels_for(s->world)->move(
        s->world, chunk * CHUNK, chunk_length(s->world, chunk), s->seconds, list + 1);
}

static carom_status bounce_off_borders(const impulse_step *s) {
    carom_world *world = s->world;
    for (size_t chunk = 0; chunk < chunk_count(world); chunk++) {
        const uint32_t *list = s->at_border + chunk * (CHUNK + 1);
        for (uint32_t i = 1; i <= list[0]; i++) {
            int32_t ball = (int32_t)list[i];
            for (int32_t border = CAROM_BORDER_LEFT; border < 0; border++) {
                carom_vector normal = border_normal(border);
                if (border_gap(world, &world->balls[ball], border) > 0 ||
                    approach_speed(world->balls, ball, border, normal) <= 0)
                    continue;
                if (carom_record(world, bounce(world->balls, ball, border, normal, world->options.restitution,
                                               s->seconds)) != CAROM_OK)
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
        count += collide(s->world, (int32_t)key_of(s->near.pairs[i]), (int32_t)value_of(s->near.pairs[i]),
                         s->seconds, &s->collisions[first + count]);
    }
    s->band_collisions[band] = count;
}

/* Even bands share no ball, and nor do odd ones, so threads change nothing. */
static carom_status collide_pairs(impulse_step *s) {
    carom_world *world = s->world;
    size_t *recorded = &world->report.collision_count;
    carom_collision *all = world_buffer(world, BUFFER_COLLISIONS, *recorded + s->near.count, sizeof *all);
    s->band_collisions = world_buffer(world, BUFFER_VALUES, s->near.band_count, sizeof *s->band_collisions);
    if (!all || !s->band_collisions)
        return CAROM_ERROR_MEMORY;
    s->collisions = all + *recorded;
    for (s->parity = 0; s->parity < 2; s->parity++)
        run_tasks(world, collide_band, s, (s->near.band_count + 1 - s->parity) / 2);
    for (size_t band = 0; band < s->near.band_count; band++) {
        memmove(all + *recorded, s->collisions + s->near.band_starts[band],
                s->band_collisions[band] * sizeof *all);
        *recorded += s->band_collisions[band];
    }
    return CAROM_OK;
}

carom_status carom_step_impulse(carom_world *world, double seconds) {
    impulse_step s = {.world = world, .seconds = seconds};
    s.at_border =
        world_buffer(world, BUFFER_AT_BORDER, world->count + chunk_count(world), sizeof *s.at_border);
    if (!s.at_border)
        return CAROM_ERROR_MEMORY;
    s.near =
        (carom_near){.balls = world->balls, .grow = 1, .ordered = true, .prepare = move_chunk, .data = &s};
    carom_status status = carom_find_near(world, &s.near);
    if (status == CAROM_OK)
        status = bounce_off_borders(&s);
    if (status == CAROM_OK)
        status = collide_pairs(&s);
    if (status == CAROM_OK && (s.near.crowded || (s.near.count > 0 && world->count <= MOST_PARTED_FULLY)))
        status = carom_part(world, RESTING_SLOP, &(carom_links){0});
    return status;
}
