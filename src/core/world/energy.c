#include "state.h"

double carom_world_energy(const carom_world *world) {
    const carom_world_options *options = &world->options;
    carom_vector gravity = is_classic(options->rule) ? carom_xy(0, 0) : options->gravity;
    carom_vector lowest = {gravity.x > 0 ? options->width : 0, gravity.y > 0 ? options->height : 0};
    double energy = 0;
    for (size_t i = 0; i < world->count; i++) {
        const carom_ball *ball = &world->balls[i];
        if (!is_discarded(world, i))
            energy += ball->mass * (carom_dot(ball->velocity, ball->velocity) / 2 +
                                    carom_dot(gravity, carom_subtract(lowest, ball->position)));
    }
    return energy;
}
