/* Moving overlapped balls apart by the least that will do, without touching their velocities. */
#include "../search/near.h"
#include "constraints.h"

enum { BALL_ROUNDS = 8192, FEWEST_ROUNDS = 1, MOST_ROUNDS = 48, PATIENCE = 4 };

/* The deepest overlap as a multiple of what is allowed. */
static double worst_overlap(const carom_world *world, carom_links links, double slop) {
    double worst = 0;
    for (size_t i = 0; i < links.count; i++) {
        const carom_link *link = &links.items[i];
        worst =
            greater(worst, -link->gap / (slop * link_size(world, link->a, link->b) + world_tolerance(world)));
    }
    return worst;
}

static void shift_apart(carom_world *world, carom_links links, carom_vector *shifts, double slop,
                        bool buckle) {
    for (size_t i = 0; i < links.count; i++) {
        carom_link *link = &links.items[i];
        double allowed = slop / 4 * link_size(world, link->a, link->b);
        link->least = link->gap < -allowed ? -link->gap - allowed : -greater(link->gap, 0);
        link->impulse = 0;
        if (buckle && link->b >= 0 && link->least > 0) /* a straight row that is too long has to bend */
            link->normal = carom_add_scaled(link->normal, carom_tie_normal(link->a, link->b), 0.02);
    }
    for (size_t i = 0; i < world->count; i++)
        shifts[i] = carom_xy(0, 0);
    carom_solve(world, links, shifts, slop / 32 * world->smallest + world_tolerance(world) / 16);

    /* The links say nothing about what lies farther away than a radius. */
    for (size_t i = 0; i < world->count; i++) {
        carom_ball *ball = &world->balls[i];
        double length = carom_length(shifts[i]);
        double most = greater(ball->radius, world->largest / 4);
        ball->position = carom_add_scaled(ball->position, shifts[i], length > most ? most / length : 1);
        keep_inside(world, ball);
    }
}

carom_status carom_part(carom_world *world, double slop, carom_links *links) {
    carom_vector *shifts = world_buffer(world, BUFFER_VALUES, world->count + 1, sizeof *shifts);
    if (!shifts || carom_list_links(world, false, links) != CAROM_OK)
        return CAROM_ERROR_MEMORY;
    if (world->report.crowded &&
        (carom_spread_crowds(world) != CAROM_OK || carom_list_links(world, true, links) != CAROM_OK))
        return CAROM_ERROR_MEMORY;

    int rounds = (int)clamped(BALL_ROUNDS / (double)world->count, FEWEST_ROUNDS, MOST_ROUNDS);
    double best = INFINITY;
    for (int round = 0, setbacks = 0; round < rounds && setbacks <= PATIENCE; round++) {
        double worst = worst_overlap(world, *links, slop);
        if (worst <= 1)
            break;
        setbacks = worst < 0.9 * best ? 0 : setbacks + 1; /* there may be no room to part them at all */
        best = lesser(best, worst);
        shift_apart(world, *links, shifts, slop, setbacks > 1);
        if (carom_list_links(world, true, links) != CAROM_OK)
            return CAROM_ERROR_MEMORY;
    }
    return CAROM_OK;
}
