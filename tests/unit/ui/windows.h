/* Windows that share a folder, and a user's data folder inside it. Include this first. */
#ifndef TESTS_WINDOWS_H
#define TESTS_WINDOWS_H

#include "folder.h"
#include "regions.h"

typedef struct Window {
    Lab *lab;
    Recovery recovery;
    double now;
} Window;

static inline void empty_folders(void) {
    close_lab(at_window(open_numbered(1, 1)));
    SDL_setenv("XDG_DATA_HOME", folder, 1);
}

/* On a file in the folder, or with NULL on the first lesson. */
static inline Window start_window(const char *name) {
    Window window = {open_numbered(1, 1), .now = 1};
    window.lab->files.folder = folder;
    window.lab->host.windowed = window.lab->asks = true;
    if (name)
        lab_open_file(window.lab, in_folder(name).text);
    recovery_take_up(&window.recovery, window.lab);
    return window;
}

static inline void idle(Window *window, double seconds) {
    recovery_tick(&window->recovery, window->lab, window->now);
    recovery_tick(&window->recovery, window->lab, window->now += seconds);
}

/* As the system does, with no last word to the program. */
static inline void kill_window(Window *window) {
    if (window->recovery.lock)
        fclose(window->recovery.lock);
    close_lab(window->lab);
}

/* As after quitting, or on a signal. */
static inline void end_window(Window *window) {
    recovery_close(&window->recovery, window->lab);
    close_lab(window->lab);
}

#endif
