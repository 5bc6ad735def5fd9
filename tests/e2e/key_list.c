/* Prints docs/keys.md from the tables that the program itself uses. */
#include "framework/controls.h"
#include "scenes/catalog.h"
#include "view/commands.h"

#include <stdio.h>

static void heading(const char *title) {
    printf("\n## %s\n\n| Key | Does |\n|---|---|\n", title);
}

static void row(Key key, const char *joiner, Key other, const char *label, const char *detail) {
    printf("| `%s`", key_label(key).text);
    if (other != KEY_NONE)
        printf("%s`%s`", joiner, key_label(other).text);
    printf(" | %s%s |\n", label, detail);
}

int main(void) {
    printf("# Keys\n\n<!-- Made by ./dev pictures from the program's own tables. -->\n\n"
           "The number keys, on any layout or on the keypad, choose the scene. Every key here has a button "
           "too, in the\n"
           "panel, the bars, the Tools menu or the help. On macOS, Cmd does what Ctrl does.\n");
    heading(text(T_EVERY_SCENE));
    for (CommandId id = 0; id < COMMAND_COUNT; id++)
        row(commands[id].key, " or ", commands[id].other_key,
            id == COMMAND_LANGUAGE ? "English or 中文" : text(commands[id].label), "");
    printf("\nWhile a ball is being inspected: %s.\n", text(T_CARD_HINT));

    for (int i = 0; scene_types[i]; i++) {
        const SceneType *type = scene_types[i];
        char title[64];
        snprintf(title, sizeof title, "%d: %s", i + 1, type->name);
        heading(title);
        for (const Setting *s = type->settings; s < type->settings + type->setting_count; s++)
            if (s->label != T_NONE)
                row(s->more, ", ", s->kind == SETTING_FLAG ? KEY_NONE : setting_less_key(s), text(s->label),
                    s->kind == SETTING_FLAG     ? ""
                    : s->kind == SETTING_CHOICE ? ": next, previous"
                                                : ": more, less");
        for (int k = 0; k < type->action_count; k++) { /* actions with one label share a row */
            const Action *action = &type->actions[k];
            printf("%s`%s` ", k == 0 || action[-1].label != action->label ? "| " : "",
                   key_label(action->key).text);
            if (k + 1 == type->action_count || action[1].label != action->label)
                printf("| %s |\n", text(action->label));
        }
        if (type->example.name)
            row(type->example.key, "", KEY_NONE, text(type->example.label), "");
        printf("\n%s\n", text(type->hint));
    }
    return 0;
}
