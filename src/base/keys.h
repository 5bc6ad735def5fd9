/* Keys, free of any window system. */
#ifndef BASE_KEYS_H
#define BASE_KEYS_H

#include "base/text.h"

/* A lower-case letter, digit or mark stands for itself. Modifiers are added with |. */
typedef int Key;

enum {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_LEFT = 128,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_TAB,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_DELETE,
    KEY_BACKSPACE,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F11,
    KEY_F12,
    KEY_THROUGH, /* between two keys of a list, for all those between them */
    KEY_SHIFT = 256,
    KEY_CONTROL = 512
};

/* The keys of one command or action, with KEY_NONE after the last. A button presses the first. */
enum { MOST_KEYS = 4 };

#define ARROW_KEYS(modifier)                                                                                 \
    { KEY_LEFT | (modifier), KEY_RIGHT | (modifier), KEY_UP | (modifier), KEY_DOWN | (modifier) }

bool is_among_keys(Key key, const Key keys[MOST_KEYS]);

/* As printed on the key: "Shift+G". */
Word key_label(Key key);

/* From a name in a script, in any letter case: "left", "shift+g". KEY_NONE if there is no such key. */
Key key_named(const char *name);

/* Equal but for letter case and spaces around `a`, and taking '-', '_' and ' ' as one. */
bool same_name(const char *a, const char *b);

#endif
