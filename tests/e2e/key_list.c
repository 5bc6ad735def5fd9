/* Prints docs/keys.md from the tables that the program itself uses. */
#include "ui/modes/mode.h"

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

static void print_group(const CommandGroup *group) {
    heading(group->title);
    FOR_EACH_COMMAND (command, group)
        row(command->keys, command == &commands[CMD_LANGUAGE] ? "English or 中文" : command->label, "");
}

static void print_scene(const char *title, const SceneType *type) {
    heading(title);
    FOR_EACH_CONTROL (control, type) {
        const Field *setting = setting_named(type, control->setting);
        row((Key[MOST_KEYS]){control->more,
                             setting->kind == FIELD_FLAG ? KEY_NONE : control_less_key(control)},
            setting->label,
            setting->kind == FIELD_FLAG     ? ""
            : setting->kind == FIELD_CHOICE ? ": next, previous"
                                            : ": more, less");
    }
    FOR_EACH_ACTION (action, type)
        row(action->keys, action->label, "");
    printf("\n%s\n", type->hint);
}

int main(void) {
    printf(
        "# Keys\n\n<!-- Made by ./dev pictures from the program's own tables. -->\n\n"
        "The number keys go by their place, with or without Shift, and work on the keypad too. A mark "
        "that needs AltGr is typed with it.\n"
        "Every key here has a button too, in the sidebar, the bars, the Tools menu or the help's full list.\n"
        "On macOS, Cmd does what Ctrl does. The editor, the code view, an exercise and a ball's card get "
        "their keys first.\n");
    for (int i = 0; scene_types[i]; i++)
        print_scene(format_text("{1}: {2}", number(i + 1, 0).text, scene_types[i]->title).text,
                    scene_types[i]);
    print_scene("The sandbox", own_type(scene_type_named("bounce")));
    for (int i = 0; i < GROUP_COUNT; i++)
        print_group(&command_groups[i]);
    print_group(&card_keys);
    print_group(&code_mode.keys);
    print_group(&exercise_mode.keys);
    print_group(&editor_mode.keys);
    return 0;
}
