/* The commands that work in every scene. This table drives the keys, the buttons, the menu and the help. */
#ifndef VIEW_COMMANDS_H
#define VIEW_COMMANDS_H

#include "text/keys.h"

typedef enum CommandId {
    /* Time */
    COMMAND_PAUSE,
    COMMAND_STEP,
    COMMAND_STEP_BACK,
    COMMAND_NEXT_COLLISION,
    COMMAND_SLOWER,
    COMMAND_FASTER,
    COMMAND_SECOND_BACK,
    COMMAND_SECOND_ON,
    COMMAND_OLDEST,
    COMMAND_NEWEST,
    COMMAND_RESTART,
    /* The code view, whose buttons show them */
    COMMAND_CODE_BACK,
    COMMAND_CODE_ON,
    COMMAND_CODE_PLAY,
    COMMAND_CODE_OTHER,
    COMMAND_COPY,
    /* The window */
    COMMAND_EXAMPLES,
    COMMAND_TOOLS,
    COMMAND_HELP,
    COMMAND_CLOSE,
    /* The tools menu */
    COMMAND_CODE,
    COMMAND_EDIT,
    COMMAND_NEXT_STUCK,
    COMMAND_TABLE,
    COMMAND_PLOTS,
    COMMAND_VELOCITIES,
    COMMAND_TRAILS,
    COMMAND_BOUNDS,
    COMMAND_CONTACTS,
    COMMAND_INSPECT,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_WHOLE_FIELD,
    COMMAND_NEW_SEED,
    /* and its second column */
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_OPEN,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_EXPORT,
    COMMAND_RECORD,
    COMMAND_SCREENSHOT,
    COMMAND_PRESENT,
    COMMAND_LIGHT,
    COMMAND_LARGE,
    COMMAND_LANGUAGE,
    COMMAND_FULLSCREEN,
    COMMAND_COUNT
} CommandId;

enum { FIRST_TOOL = COMMAND_CODE, FIRST_FILE_TOOL = COMMAND_UNDO };

typedef struct Command {
    TextId label;
    Key key, other_key;
    bool repeats; /* while its key is held */
} Command;

extern const Command commands[COMMAND_COUNT];

/* What each of shown_names stands for. */
extern const CommandId shown_commands[7];

/* COMMAND_COUNT if the key has none. */
CommandId command_for(Key key);

#endif
