/* Moving an item: by the caller's slide or walk, or as a rider in an advance. */
#ifndef CAROM_SPACE_MOVES_H
#define CAROM_SPACE_MOVES_H

#include "motion.h"
#include "storage.h"

/* ---- moves.c */

/* NULL is valid. */
carom_status carom_check_walking(const carom_walking *walking);

/* Makes room in the space for the item's parts. False without memory. */
bool carom_reserve_mover(carom_space *space, carom_id id);

/* The item's motion through `view`, which is made here. `walking` may be NULL. */
carom_motion carom_motion_for(carom_space *space, carom_id id, const carom_walking *walking,
                              carom_view *view);

/* ---- ride.c */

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
