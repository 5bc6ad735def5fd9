/* Prints docs/keys.md from the tables that the program itself uses. */
#include "model/controls.h"
#include "scenes/catalog.h"
#include "ui/commands.h"

#include <stdio.h>

static void heading(const char *title) {
    printf("\n## %s\n\n| Key | Does |\n|---|---|\n", title);
}

static void row(const Key keys[MOST_KEYS], const char *label, const char *detail) {
    printf("|");
    for (int i = 0; i < MOST_KEYS && keys[i]; i++)
        printf(keys[i] == KEY_THROUGH ? " to" : " `%s`", key_label(keys[i]).text);
    printf(" | %s%s |\n", label, detail);
}

int main(void) {
    printf("# Keys\n\n<!-- Made by ./dev pictures from the program's own tables. -->\n\n"
           "The number keys go by their place, with or without Shift, and work on the keypad too. A mark "
           "that needs AltGr is typed with it.\n"
           "Every key here has a button too, in the "
           "sidebar, the bars,\n"
           "the Tools menu or the help. On macOS, Cmd does what Ctrl does. A ball's card and the editor get "
           "their keys first.\n");
    for (const Command *command = commands; command->label; command++) {
        if (command == commands || command->group != command[-1].group)
            heading(command->group);
        row(command->keys, command->label == "中文" ? "English or 中文" : _(command->label), "");
    }
    for (int i = 0; scene_types[i]; i++) {
        const SceneType *type = scene_types[i];
        char title[64];
        snprintf(title, sizeof title, "%d: %s", i + 1, type->name);
        heading(title);
        FOR_EACH_FIELD (s, type->settings)
            if (s->label != NULL)
                row((Key[MOST_KEYS]){s->more, s->kind == FIELD_FLAG ? KEY_NONE : setting_less_key(s)},
                    s->label,
                    s->kind == FIELD_FLAG     ? ""
                    : s->kind == FIELD_CHOICE ? ": next, previous"
                                              : ": more, less");
        FOR_EACH_ACTION (action, type)
            row(action->keys, _(action->label), "");
        printf("\n%s\n", _(type->hint));
    }
    return 0;
}
