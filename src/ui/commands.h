/* Commands: what keys and buttons do, apart from a scene's own controls. Dispatch, the bars, the menu, the
 * help and docs/keys.md all read the same rows. Those here work everywhere, and each mode has more. */
#ifndef UI_COMMANDS_H
#define UI_COMMANDS_H

#include "ui/lab.h"

enum {
    REPEATS = 1,       /* while its key is held */
    LEAVES_EDITOR = 2, /* before it runs, since it moves time or needs the sidebar */
    KEEPS_OUTLINE = 4, /* see lab_keep_outline */
    KEEPS_POPUP = 8,
    HELP_ONLY = 16,    /* it has no button in the menu or the mode's sidebar */
    TAKES_KEY = 32,    /* run_with gets the key, in place of `argument` */
    ON_SELECTION = 64, /* its button is with the selection's values, and not with the editor's tools */
    USES_FILES = 128   /* so it is disabled in a lab with no folder */
};

/* Just one of `run`, `run_with`, `edit` and `popup` is set. `edit` is applied as an Edit whose `tool` is the
 * editor, and whose `index` is `argument`. */
typedef struct Command { /* NOLINT(clang-analyzer-optin.performance.Padding): the order is the rows' */
    const char *label;   /* in English */
    Key keys[MOST_KEYS];
    unsigned flags;
    bool (*enabled)(const Lab *lab); /* NULL for always */
    void (*run)(Lab *lab);
    void (*run_with)(Lab *lab, int argument);
    int argument;
    bool (*is_on)(const Lab *lab, int argument); /* NULL unless it is a switch */
    bool (*edit)(Scene *run, const Edit *edit);
    PopupId popup; /* to open, or to close if it is open */
} Command;

typedef struct CommandGroup {
    const char *title; /* in English */
    const Command *commands;
    int count;
} CommandGroup;

/* A paragraph for each group. */
/* clang-format off */
typedef enum CommandId {
    CMD_PAUSE, CMD_STEP, CMD_STEP_BACK, CMD_NEXT_COLLISION, CMD_SLOWER, CMD_FASTER, CMD_SECOND_BACK,
    CMD_SECOND_ON, CMD_OLDEST, CMD_NEWEST, CMD_RESTART,

    CMD_LESSON, CMD_OWN_SCENE, CMD_EXAMPLES, CMD_EXERCISES, CMD_MENU, CMD_HELP, CMD_CLOSE,

    CMD_CODE, CMD_NEXT_STUCK, CMD_INSPECT, CMD_TABLE, CMD_PLOTS, CMD_VELOCITIES, CMD_TRAILS, CMD_BOUNDS,
    CMD_CONTACTS, CMD_ZOOM_IN, CMD_ZOOM_OUT, CMD_WHOLE_FIELD, CMD_PAN,

    CMD_NEW, CMD_OPEN, CMD_SAVE, CMD_SAVE_AS, CMD_SAVE_MOMENT, CMD_EDIT, CMD_UNDO, CMD_REDO, CMD_START_HERE,
    CMD_NEW_SEED, CMD_RESET,

    CMD_SCREENSHOT, CMD_RECORD, CMD_RECORD_WINDOW, CMD_EXPORT_BALLS, CMD_EXPORT_COUNTS,
    CMD_EXPORT_COLLISIONS, CMD_COPY, CMD_PROJECT, CMD_LIGHT, CMD_LARGE, CMD_LANGUAGE, CMD_FULLSCREEN,

    COMMAND_COUNT
} CommandId;
/* clang-format on */

enum { GROUP_TIME, GROUP_WINDOW, GROUP_LOOK, GROUP_SCENE, GROUP_SHARE, GROUP_COUNT };

extern const Command commands[COMMAND_COUNT];
extern const CommandGroup command_groups[GROUP_COUNT];

/* NOLINTBEGIN(bugprone-macro-parentheses): a name to declare */
#define FOR_EACH_COMMAND(command, group)                                                                     \
    for (const Command *command = (group)->commands;                                                         \
         (command) && (command) < (group)->commands + (group)->count; (command)++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Shorthand for the rows. */
#define CTRL(key) (KEY_CONTROL | (key))
#define SHIFT(key) (KEY_SHIFT | (key))
#define WITH(function, value) .run_with = (function), .argument = (value)
#define SWITCH(member) WITH(flip_switch, offsetof(Lab, member)), .is_on = switch_is_on
enum { NUDGES = REPEATS | TAKES_KEY | HELP_ONLY };

/* `offset` is that of a bool in the lab. */
void flip_switch(Lab *lab, int offset);
bool switch_is_on(const Lab *lab, int offset);

void pan_by_key(Lab *lab, Key key);

static inline bool command_enabled(const Lab *lab, const Command *command) {
    return (lab->files.folder || !(command->flags & USES_FILES)) &&
           (!command->enabled || command->enabled(lab));
}

static inline bool command_is_on(const Lab *lab, const Command *command) {
    return command->popup ? command->popup == lab->popup
                          : command->is_on && command->is_on(lab, command->argument);
}

/* The group's row for a key, or NULL. Of two that share it, the one that is enabled. */
const Command *command_for_key(const Lab *lab, const CommandGroup *group, Key key);

/* As if by one of its keys. */
void run_command(Lab *lab, const Command *command, Key key);

/* ---- card.c: changing a ball by its card. These keys come before the scene's while it is open */

extern const CommandGroup card_keys;

/* By a notch in a direction; or with 0, to a number that it asks for. */
void change_card_row(Lab *lab, int row, int direction);

/* ---- code_view.c: which step of a listing is on show, and when the next is played */

/* Runs the scene's listing into lab->code.trace and the draw list. */
void code_explain(Lab *lab, DrawList *drawing);

/* Its commands. Any but code_play stops the playing. */
void code_toggle(Lab *lab);
void code_step(Lab *lab, int way);
void code_play(Lab *lab);
void code_other(Lab *lab);
void code_copy(Lab *lab);

/* By the clock: when it plays its next step, or INFINITY. */
double code_due(const Lab *lab);

/* Plays that step if it is due. Returns whether it did. */
bool code_tick(Lab *lab, double now);

/* ---- export.c: tables and recordings. Each goes under a new name in the lab's folder */

void export_balls(Lab *lab);
void export_counts(Lab *lab);
void export_collisions(Lab *lab);

/* The momentum table, to the clipboard. */
void copy_table(Lab *lab);

/* Starts a recording, or finishes the one under way. */
void toggle_recording(Lab *lab, int whole_window);

/* The first free name such as carom-bounce-1.png. */
Path new_path(const Lab *lab, const char *subject, const char *ending);

#endif
