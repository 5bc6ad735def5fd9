/* One step under each rule. */
#ifndef CAROM_WORLD_RULES_RULES_H
#define CAROM_WORLD_RULES_RULES_H

#include "../partner.h"

carom_status carom_step_classic(carom_world *world, double seconds);
carom_status carom_step_impulse(carom_world *world, double seconds);
carom_status carom_step_impulse_with_gravity(carom_world *world, double seconds);
carom_status carom_step_exact(carom_world *world, double seconds);

#endif
