#include "platform/keyboard.h"

#include <SDL_stdinc.h>
#include <math.h>

/* A Mac has no NumLock, and its Command key does what Ctrl does elsewhere. */
#ifdef __APPLE__
#define IS_MAC true
#else
#define IS_MAC false
#endif

#define FIRST_REPEAT 0.22
#define MOUSE_FIRST_REPEAT 0.4
#define LATER_REPEATS 0.05

static const struct {
    SDL_Scancode scancode;
    Key key;
} by_place[] = {{SDL_SCANCODE_LEFT, KEY_LEFT},
                {SDL_SCANCODE_RIGHT, KEY_RIGHT},
                {SDL_SCANCODE_UP, KEY_UP},
                {SDL_SCANCODE_DOWN, KEY_DOWN},
                {SDL_SCANCODE_TAB, KEY_TAB},
                {SDL_SCANCODE_RETURN, KEY_ENTER},
                {SDL_SCANCODE_KP_ENTER, KEY_ENTER},
                {SDL_SCANCODE_ESCAPE, KEY_ESCAPE},
                {SDL_SCANCODE_DELETE, KEY_DELETE},
                {SDL_SCANCODE_BACKSPACE, KEY_BACKSPACE},
                {SDL_SCANCODE_HOME, KEY_HOME},
                {SDL_SCANCODE_END, KEY_END},
                {SDL_SCANCODE_PAGEUP, KEY_PAGE_UP},
                {SDL_SCANCODE_PAGEDOWN, KEY_PAGE_DOWN},
                {SDL_SCANCODE_F1, KEY_F1},
                {SDL_SCANCODE_F11, KEY_F11},
                {SDL_SCANCODE_F12, KEY_F12},
                {SDL_SCANCODE_SPACE, KEY_SPACE},
                {SDL_SCANCODE_LEFTBRACKET, '['},
                {SDL_SCANCODE_RIGHTBRACKET, ']'},
                {SDL_SCANCODE_PERIOD, '.'},
                {SDL_SCANCODE_COMMA, ','},
                {SDL_SCANCODE_MINUS, '-'},
                {SDL_SCANCODE_EQUALS, '='},
                {SDL_SCANCODE_KP_MINUS, '-'},
                {SDL_SCANCODE_KP_PLUS, '='},
                {SDL_SCANCODE_KP_PERIOD, '.'},
                {SDL_SCANCODE_0, '0'},
                {SDL_SCANCODE_KP_0, '0'}};

/* A key that is marked +, { or } has =, [ or ] on it too, or stands in for it. */
static Key key_for_mark(int mark) {
    static const char marks[] = "[]-=.,{}+";
    static const char keys[] = "[]-=.,[]=";
    const char *found = mark > 0 && mark < 128 ? SDL_strchr(marks, mark) : NULL;
    return found ? keys[found - marks] : KEY_NONE;
}

/* Digits go by place, since French and Czech layouts put other marks on that row. Letters and marks go by
 * what is printed on the key where that is one of ours, and otherwise, as in Russian, by place. */
static Key bare_key(SDL_Keysym symbol) {
    static const Key keypad[] = {KEY_END,  KEY_DOWN, KEY_PAGE_DOWN, KEY_LEFT, KEY_NONE,  KEY_RIGHT,
                                 KEY_HOME, KEY_UP,   KEY_PAGE_UP,   KEY_NONE, KEY_DELETE};
    int place = (int)symbol.scancode;
    if (place == SDL_SCANCODE_COMMA &&
        symbol.sym == ';') /* French has its full stop here, and its comma on M */
        return '.';
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9)
        return '1' + place - SDL_SCANCODE_1;
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_PERIOD && !(symbol.mod & KMOD_NUM) && !IS_MAC)
        return keypad[place - SDL_SCANCODE_KP_1];
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_9)
        return '1' + place - SDL_SCANCODE_KP_1;
    if (symbol.sym >= 'a' && symbol.sym <= 'z')
        return symbol.sym;
    if (symbol.sym == SDLK_ESCAPE)
        return KEY_ESCAPE;
    if (key_for_mark(symbol.sym) != KEY_NONE)
        return key_for_mark(symbol.sym);
    for (size_t i = 0; i < sizeof by_place / sizeof *by_place; i++)
        if (by_place[i].scancode == symbol.scancode)
            return by_place[i].key;
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && symbol.sym > 127
               ? 'a' + place - SDL_SCANCODE_A
               : KEY_NONE;
}

bool has_alt_gr(SDL_Keysym symbol) {
    return symbol.mod & (IS_MAC ? KMOD_ALT : KMOD_RALT | KMOD_MODE);
}

Key key_from_alt_gr(const char *typed) {
    return typed[0] && !typed[1] ? key_for_mark(typed[0]) : KEY_NONE;
}

Key key_from_sdl(SDL_Keysym symbol) {
    Key key = bare_key(symbol);
    if (key == KEY_NONE || has_alt_gr(symbol) ||
        symbol.mod & (IS_MAC ? 0 : KMOD_LALT | KMOD_GUI)) /* those are the desktop's */
        return KEY_NONE;
    bool shiftable = (key >= 'a' && key <= 'z') || (key >= KEY_LEFT && key <= KEY_TAB);
    return key | (shiftable && symbol.mod & KMOD_SHIFT ? KEY_SHIFT : 0) |
           (symbol.mod & (KMOD_CTRL | KMOD_GUI) ? KEY_CONTROL : 0);
}

void hold_key(HeldKeys *held, Key key, int source, double now) {
    release_key(held, source);
    for (int i = 0; i < MOST_HELD; i++) {
        if (held->slots[i].key == KEY_NONE) {
            held->slots[i].key = key;
            held->slots[i].source = source;
            held->slots[i].due = now + (source == HELD_BY_MOUSE ? MOUSE_FIRST_REPEAT : FIRST_REPEAT);
            return;
        }
    }
}

void release_key(HeldKeys *held, int source) {
    for (int i = 0; i < MOST_HELD; i++)
        if (held->slots[i].source == source)
            held->slots[i].key = KEY_NONE;
}

Key repeated_key(HeldKeys *held, double now) {
    for (int i = 0; i < MOST_HELD; i++) {
        if (held->slots[i].key != KEY_NONE && held->slots[i].due <= now) {
            held->slots[i].due = fmax(held->slots[i].due, now - LATER_REPEATS / 2) +
                                 LATER_REPEATS; /* no burst after a stall */
            return held->slots[i].key;
        }
    }
    return KEY_NONE;
}

double next_repeat(const HeldKeys *held) {
    double soonest = INFINITY;
    for (int i = 0; i < MOST_HELD; i++)
        if (held->slots[i].key != KEY_NONE)
            soonest = fmin(soonest, held->slots[i].due);
    return soonest;
}
