#include "platform/deadline.h"

#include <SDL_timer.h>

Deadline wall_deadline(double seconds) {
    return (Deadline){SDL_GetTicks() + (Uint32)(1000 * seconds)};
}

Deadline fair_deadline(double seconds, Deadline *outer) {
    return (Deadline){wall_deadline(0.2 * seconds).wakes, 0.8 * seconds, outer};
}

bool has_passed(Deadline *deadline) {
    for (; deadline; deadline = deadline->outer) {
        if (!deadline->woke && SDL_TICKS_PASSED(SDL_GetTicks(), deadline->wakes))
            deadline->woke = clock();
        if (deadline->woke && (double)(clock() - deadline->woke) >= deadline->busy_seconds * CLOCKS_PER_SEC)
            return true;
    }
    return false;
}

bool is_awake(const Deadline *deadline) {
    while (deadline && !deadline->woke)
        deadline = deadline->outer;
    return deadline;
}
