#include "base/keys.h"

#include <stdio.h>
#include <string.h>

/* A key's first row gives its label. */
static const struct {
    Key key;
    const char *name, *label;
} named[] = {{KEY_LEFT, "left", "←"},
             {KEY_RIGHT, "right", "→"},
             {KEY_UP, "up", "↑"},
             {KEY_DOWN, "down", "↓"},
             {KEY_SPACE, "space", "Space"},
             {KEY_TAB, "tab", "Tab"},
             {KEY_ENTER, "enter", "Enter"},
             {KEY_ENTER, "return", ""},
             {KEY_ESCAPE, "escape", "Esc"},
             {KEY_ESCAPE, "esc", ""},
             {KEY_DELETE, "delete", "Del"},
             {KEY_BACKSPACE, "backspace", "Backspace"},
             {KEY_HOME, "home", "Home"},
             {KEY_END, "end", "End"},
             {KEY_PAGE_UP, "pageup", "PgUp"},
             {KEY_PAGE_DOWN, "pagedown", "PgDn"},
             {KEY_F1, "f1", "F1"},
             {KEY_F11, "f11", "F11"},
             {KEY_F12, "f12", "F12"},
             {'=', "+", "+"},
             {'.', "period", "."},
             {',', "comma", ","}};

#ifdef __APPLE__
#define CONTROL_LABEL "Cmd+"
#else
#define CONTROL_LABEL "Ctrl+"
#endif

bool is_among_keys(Key key, const Key keys[MOST_KEYS]) {
    for (int i = 0; i < MOST_KEYS && keys[i]; i++)
        if (keys[i] == KEY_THROUGH ? key > keys[i - 1] && key < keys[i + 1] : key == keys[i])
            return true;
    return false;
}

Word key_label(Key key) {
    Key bare = key & ~(KEY_SHIFT | KEY_CONTROL);
    char letter[2] = {(char)(bare >= 'a' && bare <= 'z' ? bare - 'a' + 'A' : bare), '\0'};
    const char *label = letter;
    for (int i = 0; i < COUNT_OF(named) && label == letter; i++)
        if (named[i].key == bare)
            label = named[i].label;
    Word word;
    snprintf(word.text, sizeof word.text, "%s%s%s", key & KEY_CONTROL ? CONTROL_LABEL : "",
             key & KEY_SHIFT ? "Shift+" : "", label);
    return word;
}

static int folded(char letter) {
    if (letter == '_' || letter == ' ')
        return '-';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool starts_with(const char *name, const char *prefix) {
    for (; *prefix; name++, prefix++)
        if (folded(*name) != folded(*prefix))
            return false;
    return true;
}

bool same_name(const char *a, const char *b) {
    a += strspn(a, " ");
    return starts_with(a, b) && a[strlen(b) + strspn(a + strlen(b), " ")] == '\0';
}

Key key_named(const char *name) {
    Key modifiers = 0;
    while (starts_with(name, "shift+") || starts_with(name, "ctrl+")) {
        modifiers |= starts_with(name, "shift+") ? KEY_SHIFT : KEY_CONTROL;
        name = strchr(name, '+') + 1;
    }
    for (int i = 0; i < COUNT_OF(named); i++)
        if (same_name(name, named[i].name))
            return named[i].key | modifiers;
    if (name[0] < ' ' || name[0] > '~' || name[1] != '\0')
        return KEY_NONE;
    return (name[0] == ' ' ? KEY_SPACE : folded(name[0])) | modifiers;
}
