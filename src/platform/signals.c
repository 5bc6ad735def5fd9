#include "platform/signals.h"

#include "platform/files.h"

#include <signal.h>

enum { MOST_TEMPORARY_FILES = 4 };

static const char *volatile temporaries[MOST_TEMPORARY_FILES];
static void (*volatile last_call)(void);
static volatile sig_atomic_t interrupted;

static void stop(int number) {
    for (int i = 0; i < MOST_TEMPORARY_FILES; i++)
        if (temporaries[i])
            system_remove(temporaries[i]);
    if (last_call)
        last_call();
    signal(number, SIG_DFL);
    raise(number);
}

static void interrupt(int number) {
    interrupted = number;
}

/* A second signal, such as `timeout` sends, must wait until the first has tidied up. One that is ignored
 * stays so. */
static void handle(int number, void (*handler)(int)) {
#ifdef _WIN32
    signal(number, handler);
#else
    struct sigaction action = {.sa_handler = handler};
    struct sigaction old;
    sigfillset(&action.sa_mask);
    if (sigaction(number, NULL, &old) == 0 && (old.sa_handler != SIG_IGN || number == SIGINT))
        sigaction(number, &action, NULL);
#endif
}

void system_stop_on_signals(bool has_window) {
#ifndef _WIN32
    handle(SIGHUP, has_window ? interrupt : stop);
    handle(SIGQUIT, has_window ? interrupt : stop);
    handle(SIGPIPE, stop);
#endif
    handle(SIGINT, has_window ? interrupt : stop);
    handle(SIGTERM, has_window ? interrupt : stop);
}

bool system_interrupted(void) {
    return interrupted;
}

void system_call_on_signal(void (*tidy)(void)) {
    last_call = tidy;
}

void system_remove_on_signal(const char *path, bool remove) {
    int slot = 0;
    while (slot < MOST_TEMPORARY_FILES && temporaries[slot] != (remove ? NULL : path))
        slot++;
    if (slot < MOST_TEMPORARY_FILES)
        temporaries[slot] = remove ? path : NULL;
}
