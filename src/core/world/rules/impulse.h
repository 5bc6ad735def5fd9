/* The impulse rule for one pair of balls, as games do it: test for overlap, push them apart, and bounce them
 * if they are approaching. impulse_bands.c runs it over a world. */
#ifndef CAROM_WORLD_RULES_IMPULSE_H
#define CAROM_WORLD_RULES_IMPULSE_H

#include "../partner.h"

/* Returns true, with the collision filled in, if they bounced. */
static inline bool collide_pair(const carom_world *world, int32_t i, int32_t j, double time,
                                carom_collision *collision) {
    carom_ball a = world->balls[i];
    carom_ball b = world->balls[j];
    carom_vector normal;
    double depth = a.radius + b.radius - centre_line(world->balls, i, j, &normal);
    if (depth < -world_tolerance(world))
        return false;

    double share = b.mass * (1 / (a.mass + b.mass)); /* the lighter ball moves more */
    move_ball(world, &a, carom_add_scaled(a.position, normal, -depth * share));
    move_ball(world, &b, carom_add_scaled(b.position, normal, depth * (1 - share)));

    /* Balls that are already parting keep their velocities. That is the cure for sticking. */
    bool approaching = carom_dot(carom_subtract(a.velocity, b.velocity), normal) > 0;
    if (approaching) {
        double impulse = bounce_balls(&a, &b, normal, restitution_with(world, j));
        *collision = (carom_collision){i,      j,       time, surface_point(&a, normal),
                                       normal, impulse, 0,    {a.velocity, b.velocity}};
    }
    world->balls[i] = a;
    world->balls[j] = b;
    return approaching;
}

#endif
