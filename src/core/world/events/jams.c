/* Jams. Balls that are worn have stopped bouncing, and are given, all together, the velocities that their
 * endless collisions were heading for. */
#include "schedule.h"

/* Keeps the contacts of worn balls, and those that touch, which pass a jam's push on. */
static void keep_jammed(const carom_schedule *s, carom_constraints *constraints) {
    const carom_world *world = s->world;
    size_t kept = 0;
    for (size_t i = 0; i < constraints->count; i++) {
        carom_constraint c = constraints->items[i];
        const carom_ball *ball = &world->balls[c.a];
        bool collapsed = has_collapsed(s, c.a) && has_collapsed(s, c.b);
        double touch = (1 - world->options.restitution) * wall_sink(world, ball) + s->tolerance;
        if ((!collapsed && c.gap > touch) || carom_is_crushing(world, ball, c.b, c.normal))
            continue;
        c.most = greater(c.gap, 0) / world->seconds + carom_dot(wall_velocity(world, ball, c.b), c.normal);
        constraints->items[kept++] = c;
    }
    constraints->count = kept;
}

carom_status carom_release_jams(const carom_schedule *s) {
    carom_world *world = s->world;
    carom_constraints constraints;
    carom_islands islands;
    if (carom_list_constraints(world, NULL, &constraints) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    keep_jammed(s, &constraints);
    if (!carom_find_islands(world, constraints, &islands))
        return CAROM_ERROR_MEMORY;
    for (const carom_island *island = islands.items; island < islands.items + islands.count; island++) {
        double fastest = 0;
        bool jammed = false;
        for (size_t i = 0; i < island->ball_count; i++) {
            islands.values[island->balls[i]] = world->balls[island->balls[i]].velocity;
            fastest = greater(fastest, vector_magnitude(world->balls[island->balls[i]].velocity));
            jammed = jammed || has_collapsed(s, (int32_t)island->balls[i]);
        }
        if (jammed &&
            !carom_solve(world, island, islands.values, (carom_effort){fastest * ROUNDING, 2, false}))
            return CAROM_ERROR_MEMORY;
        for (size_t i = 0; i < island->ball_count; i++)
            world->balls[island->balls[i]].velocity = islands.values[island->balls[i]];
    }
    return CAROM_OK;
}
