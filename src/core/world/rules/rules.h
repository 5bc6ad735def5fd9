/* One step, of the length that the world holds, under each rule. */
#ifndef CAROM_WORLD_RULES_RULES_H
#define CAROM_WORLD_RULES_RULES_H

#include "../partner.h"

carom_status carom_step_classic(carom_world *world);

/* `impulse` with no gravity. */
carom_status carom_step_impulse(carom_world *world);

/* `exact`, and under gravity `impulse` too: parting an overlap there would lift balls and make energy. */
carom_status carom_step_by_events(carom_world *world);

#endif
