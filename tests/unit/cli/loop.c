#include "loop.h"

Loop loop;
Uint64 microseconds = 1000000000;

static const Lab *charged;
static Uint64 step_cost, steps_paid;

void charge_for_steps(const Lab *lab, Uint64 cost) {
    charged = lab;
    step_cost = cost;
    steps_paid = lab ? lab->pace.steps : 0;
}

static bool take_event(SDL_Event *event) {
    *event = loop.waiting;
    loop.waiting.type = 0;
    return event->type || SDL_PollEvent(event);
}

/* These three take the place of SDL's. */

Uint64 SDL_GetPerformanceCounter(void) {
    for (; charged && steps_paid < charged->pace.steps; steps_paid++)
        microseconds += step_cost;
    return microseconds;
}

Uint64 SDL_GetPerformanceFrequency(void) {
    return 1000000;
}

int SDL_WaitEventTimeout(SDL_Event *event, int timeout) {
    Uint64 due = microseconds + 1000 * (Uint64)timeout + 100;
    loop.wakings++;
    while (!take_event(event)) {
        microseconds = SDL_max(microseconds, SDL_min(due, loop.until));
        if (due <= loop.until)
            return 0;
        SDL_SemPost(loop.our_turn);
        SDL_SemWait(loop.its_turn);
    }
    return 1;
}

/* SDL leaves a few blocks of D-Bus's behind, once a window has been open. */
int __lsan_is_turned_off(void);  /* NOLINT: the name is the sanitiser's */
int __lsan_is_turned_off(void) { /* NOLINT */
    return loop.thread != NULL;
}
