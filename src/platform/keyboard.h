/* From SDL's keys to ours, on any layout, with repeats that have the same rate on every system. */
#ifndef PLATFORM_KEYBOARD_H
#define PLATFORM_KEYBOARD_H

#include "base/keys.h"

#include <SDL_keyboard.h>

/* KEY_NONE with AltGr, since a keysym does not say what that types. */
Key key_from_sdl(SDL_Keysym symbol);

bool has_alt_gr(SDL_Keysym symbol);

/* The mark that was typed with it, if that is one of our keys. */
Key key_from_alt_gr(const char *typed);

enum { MOST_HELD = 4, HELD_BY_MOUSE = -1 };

typedef struct HeldKeys {
    struct {
        Key key;    /* KEY_NONE in a free slot */
        int source; /* a scancode, or HELD_BY_MOUSE */
        double due; /* the time of its next repeat */
    } slots[MOST_HELD];
} HeldKeys;

void hold_key(HeldKeys *held, Key key, int source, double now);
void release_key(HeldKeys *held, int source);

/* The next key due to repeat by `now`, or KEY_NONE. */
Key repeated_key(HeldKeys *held, double now);

/* When one next will, or INFINITY. */
double next_repeat(const HeldKeys *held);

#endif
