/* The window's real main loop, on SDL's dummy driver and a clock that the test turns. The loop runs on a
 * thread of its own, but only while the test waits for it, so every run is the same. */
#ifndef TESTS_LOOP_H
#define TESTS_LOOP_H

#include "folder.h"

#include "cli/job.h"

#include <SDL.h>

typedef struct Loop {
    Options options;
    Job job;
    SDL_Thread *thread;
    SDL_sem *its_turn, *our_turn;
    Uint64 until;      /* by the clock, when it gives the turn back */
    SDL_Event waiting; /* for the loop, unless its type is 0 */
    int wakings;
    bool ended, succeeded;
} Loop;

extern Loop loop;
extern Uint64 microseconds; /* the clock */

/* From now on, each of this lab's steps moves the clock on by `cost` microseconds. NULL ends that. */
void charge_for_steps(const Lab *lab, Uint64 cost);

static inline int run_loop(void *unused) {
    (void)unused;
    SDL_SemWait(loop.its_turn);
    loop.succeeded = run_window(&loop.job);
    loop.ended = true;
    return SDL_SemPost(loop.our_turn);
}

static inline void pass(double seconds) {
    assert_false(loop.ended);
    loop.until = microseconds + (Uint64)(1e6 * seconds);
    SDL_SemPost(loop.its_turn);
    SDL_SemWait(loop.our_turn);
}

/* The loop takes it, and has time for a frame. Text, drops and the wheel go round SDL's queue, since
 * sdl2-compat crashes on made-up ones or loses them. */
static inline void send(SDL_Event event) {
    if ((event.type >= SDL_TEXTEDITING && event.type <= SDL_TEXTEDITING_EXT) || event.type == SDL_DROPFILE ||
        event.type == SDL_DROPTEXT || event.type == SDL_MOUSEWHEEL)
        loop.waiting = event;
    else
        assert_int_equal(SDL_PushEvent(&event), 1);
    pass(0.02);
}

static inline void send_key(Uint32 type, SDL_Keycode code, int modifiers) {
    send((SDL_Event){.key = {type, .keysym = {SDL_GetScancodeFromKey(code), code, (Uint16)modifiers}}});
}

static inline void tap(SDL_Keycode code, int modifiers) {
    send_key(SDL_KEYDOWN, code, modifiers);
    if (!loop.ended)
        send_key(SDL_KEYUP, code, modifiers);
}

static inline SDL_Window *window(void) {
    Uint32 id = 1;
    while (id < 1000 && !SDL_GetWindowFromID(id))
        id++;
    return SDL_GetWindowFromID(id);
}

/* The lab is at_window already. Its choices are kept in its folder, and not with the person's own. */
static inline Lab *start_loop(Lab *lab) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("XDG_DATA_HOME", folder, 1);
    loop = (Loop){{.language = -1, .width = 800, .height = 500},
                  {&loop.options, lab, view_of(lab)},
                  .its_turn = SDL_CreateSemaphore(0),
                  .our_turn = SDL_CreateSemaphore(0)};
    loop.thread = SDL_CreateThread(run_loop, "loop", NULL);
    assert_non_null(loop.thread);
    pass(0.02);
    return lab;
}

/* Gives up any unsaved work, and frees the lab. */
static inline void close_window(void) {
    loop.job.lab->asks = false;
    if (!loop.ended)
        send((SDL_Event){SDL_QUIT});
    assert_true(loop.ended);
    assert_true(loop.succeeded);
    assert_false(window());
    SDL_WaitThread(loop.thread, NULL);
    SDL_DestroySemaphore(loop.its_turn);
    SDL_DestroySemaphore(loop.our_turn);
    charge_for_steps(NULL, 0);
    close_lab(loop.job.lab);
    SDL_Quit();
}

static inline Lab *open_window(const char *scene) {
    return start_loop(at_window(open_lab(scene)));
}

#endif
