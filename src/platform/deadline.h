/* Time limits that mean the same on a busy machine as on an idle one.
 *
 * The clock on the wall is unfair to a child that is waiting its turn for a processor, and the child's own
 * processor time never runs out if it sleeps. So the first fifth of a fair limit is slept through, and the
 * rest is spent busy and is counted in Carom's own processor time. The system gives a child that wants to
 * run as much as it gives Carom. */
#ifndef PLATFORM_DEADLINE_H
#define PLATFORM_DEADLINE_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

typedef struct Deadline {
    uint32_t wakes; /* by SDL_GetTicks */
    double busy_seconds;
    struct Deadline *outer; /* one that ends this too, or NULL */
    clock_t woke;           /* by `clock`, or 0 */
} Deadline;

Deadline fair_deadline(double seconds, Deadline *outer);

/* For work that may as well be cut short. */
Deadline wall_deadline(double seconds);

/* NULL never passes. */
bool has_passed(Deadline *deadline);

/* Whether a wait for it must now be a busy one. */
bool is_awake(const Deadline *deadline);

#endif
