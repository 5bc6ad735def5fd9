/* One pushable item's way through an advance, pushed and carried by what moves. */
#ifndef CAROM_SPACE_RIDE_H
#define CAROM_SPACE_RIDE_H

#include "moves.h"

/* Whether a part's path meets the box. The tree holds each path with room to spare, which must not change an
 * answer. */
bool carom_passes_near(const carom_space *space, uint32_t index, double seconds, carom_box box);

typedef struct carom_ride_result {
    carom_vector move, shove; /* see rider_state */
    bool crushed;
} carom_ride_result;

/* How far the advance takes the item, as far as the moves of the others are known. */
carom_ride_result carom_ride(carom_space *space, uint32_t index, double seconds, const carom_walking *walking,
                             ride_pass pass);

/* Whether that move would take the item into another pushable one, which makes its own move meanwhile. */
typedef enum carom_clash { CLASH_NONE, CLASH_PASSES_THROUGH, CLASH_ENDS_INSIDE } carom_clash;
carom_clash carom_find_clash(carom_space *space, uint32_t index, carom_vector move, bool walking);

bool carom_is_still_crushed(carom_space *space, uint32_t index, double seconds, const carom_walking *walking);

#endif
