/* One step under each rule. */
#ifndef CAROM_WORLD_RULES_RULES_H
#define CAROM_WORLD_RULES_RULES_H

#include "../partner.h"

carom_status carom_step_classic(carom_world *world, double seconds);
carom_status carom_step_impulse(carom_world *world, double seconds);
carom_status carom_step_exact(carom_world *world, double seconds);

/* In place of the last two under gravity: always for `impulse`, and for `exact` when it has a pile. */
carom_status carom_step_in_substeps(carom_world *world, double seconds);
bool carom_is_piled(const carom_world *world, double seconds);

#endif
