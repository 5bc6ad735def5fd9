/* Ending in good order when a signal comes. */
#ifndef PLATFORM_SIGNALS_H
#define PLATFORM_SIGNALS_H

#include <stdbool.h>

/* A signal that ends the program then removes the temporary files first. With a window, those that ask it to
 * end only make system_interrupted true, so that it can close in good order. */
void system_stop_on_signals(bool has_window);
bool system_interrupted(void);

/* Adds a path to those files, or takes it off again. It must last until then. Four may be listed at once. */
void system_remove_on_signal(const char *path, bool remove);

/* One function may tidy up too. It must be safe in a signal handler. */
void system_call_on_signal(void (*tidy)(void));

#endif
