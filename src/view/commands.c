#include "view/commands.h"

const Command commands[COMMAND_COUNT] = {
    [COMMAND_PAUSE] = {T_PAUSE, KEY_SPACE},
    [COMMAND_STEP] = {T_STEP, '.', KEY_NONE, true},
    [COMMAND_STEP_BACK] = {T_STEP_BACK, ',', KEY_NONE, true},
    [COMMAND_NEXT_COLLISION] = {T_NEXT_COLLISION, 'n'},
    [COMMAND_SLOWER] = {T_SLOWER, '-'},
    [COMMAND_FASTER] = {T_FASTER, '='},
    [COMMAND_SECOND_BACK] = {T_SECOND_BACK, KEY_PAGE_UP, KEY_NONE, true},
    [COMMAND_SECOND_ON] = {T_SECOND_ON, KEY_PAGE_DOWN, KEY_NONE, true},
    [COMMAND_OLDEST] = {T_OLDEST, KEY_HOME},
    [COMMAND_NEWEST] = {T_NEWEST, KEY_END},
    [COMMAND_RESTART] = {T_RESTART, 'r'},
    [COMMAND_CODE_BACK] = {T_CODE_BACK, '[', KEY_CONTROL | KEY_LEFT, true},
    [COMMAND_CODE_ON] = {T_CODE_ON, ']', KEY_CONTROL | KEY_RIGHT, true},
    [COMMAND_CODE_PLAY] = {T_CODE_PLAY, KEY_SHIFT | 'j'},
    [COMMAND_CODE_OTHER] = {T_CODE_OTHER, KEY_CONTROL | 'j'},
    [COMMAND_COPY] = {T_COPY, KEY_CONTROL | 'c'},
    [COMMAND_CODE] = {T_SHOW_CODE, 'j'},
    [COMMAND_NEXT_STUCK] = {T_NEXT_STUCK, KEY_SHIFT | 'n'},
    [COMMAND_TABLE] = {T_TABLE, KEY_SHIFT | 'p'},
    [COMMAND_EDIT] = {T_EDIT, KEY_CONTROL | 'e'},
    [COMMAND_UNDO] = {T_UNDO, KEY_CONTROL | 'z', KEY_NONE, true},
    [COMMAND_REDO] = {T_REDO, KEY_CONTROL | 'y', KEY_NONE, true},
    [COMMAND_OPEN] = {T_OPEN, KEY_CONTROL | 'o'},
    [COMMAND_SAVE_AS] = {T_SAVE_AS, KEY_CONTROL | KEY_SHIFT | 's'},
    [COMMAND_EXPORT] = {T_EXPORT, KEY_CONTROL | 'b'},
    [COMMAND_RECORD] = {T_RECORD, KEY_CONTROL | 'r'},
    [COMMAND_PRESENT] = {T_PRESENT, KEY_SHIFT | 'f'},
    [COMMAND_LIGHT] = {T_LIGHT, KEY_SHIFT | 'l'},
    [COMMAND_LARGE] = {T_LARGE, KEY_SHIFT | 't'},
    [COMMAND_EXAMPLES] = {T_EXAMPLES, 'o'},
    [COMMAND_TOOLS] = {T_TOOLS, 'm'},
    [COMMAND_HELP] = {T_HELP, 'h', KEY_F1},
    [COMMAND_CLOSE] = {T_CLOSE, KEY_ESCAPE},
    [COMMAND_PLOTS] = {T_PLOTS, 'p'},
    [COMMAND_VELOCITIES] = {T_VELOCITIES, 'v'},
    [COMMAND_TRAILS] = {T_TRAILS, 't'},
    [COMMAND_BOUNDS] = {T_BOUNDS, 'x'},
    [COMMAND_CONTACTS] = {T_CONTACTS, 'k'},
    [COMMAND_INSPECT] = {T_INSPECT, 'i'},
    [COMMAND_ZOOM_IN] = {T_ZOOM_IN_COMMAND, 'z', KEY_NONE, true},
    [COMMAND_ZOOM_OUT] = {T_ZOOM_OUT, KEY_SHIFT | 'z', KEY_NONE, true},
    [COMMAND_WHOLE_FIELD] = {T_WHOLE_FIELD, '0'},
    [COMMAND_NEW_SEED] = {T_NEW_SEED, KEY_SHIFT | 'r'},
    [COMMAND_SAVE] = {T_SAVE, KEY_CONTROL | 's'},
    [COMMAND_SCREENSHOT] = {T_SCREENSHOT, KEY_F12},
    [COMMAND_LANGUAGE] = {T_OTHER_LANGUAGE, 'l'},
    [COMMAND_FULLSCREEN] = {T_FULLSCREEN, 'f', KEY_F11}};

const CommandId shown_commands[7] = {COMMAND_PAUSE,  COMMAND_PLOTS,    COMMAND_VELOCITIES, COMMAND_TRAILS,
                                     COMMAND_BOUNDS, COMMAND_CONTACTS, COMMAND_TABLE};

CommandId command_for(Key key) {
    CommandId id = 0;
    while (id < COMMAND_COUNT &&
           (key == KEY_NONE || (commands[id].key != key && commands[id].other_key != key)))
        id++;
    return id;
}
