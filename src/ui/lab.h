/* The laboratory: the open documents and the tools at work on one of them, with no window. The window, a
 * headless run and the tests all drive this, through input.h and paint.h. */
#ifndef UI_LAB_H
#define UI_LAB_H

#include "editor/editor.h"
#include "exercises/scene.h"
#include "exercises/starter.h"
#include "render/gif.h"
#include "scenes/swarm/costs.h"
#include "ui/inspector.h"
#include "ui/momentum_table.h"
#include "ui/preferences.h"
#include "ui/view.h"

enum { MAX_EXAMPLES = 16 };

/* What lies over the whole window, and hears the keys first: the help, a menu or a dialog. */
typedef struct Popup {
    void (*paint)(View *view, Lab *lab);
    bool (*key)(Lab *lab, Key key); /* returns whether it took the key; may be NULL */
} Popup;

enum {
    REPEATS = 1,       /* while its key is held */
    LEAVES_EDITOR = 2, /* first, since it moves time or needs the sidebar */
    KEEPS_OUTLINE = 4, /* see lab_keep_outline */
    KEEPS_POPUP = 8,
    HELP_ONLY = 16,   /* it has no button in the menu or the editor */
    TAKES_KEY = 32,   /* in place of its argument */
    ON_SELECTION = 64 /* its button is with the selection's values, and not with the tools */
};

/* A row of the table in commands.c. It does one of `run`, `run_with` and `edit`. An edit gets the editor as
 * its tool, and the argument as its index. The keys of the groups T_EDITOR, T_CARD and T_TRYING work only
 * while that is open, and then come first. */
struct Command { /* NOLINT(clang-analyzer-optin.performance.Padding): the order is the rows' */
    TextId group, label;
    Key keys[MOST_KEYS];
    unsigned flags;
    bool (*enabled)(const Lab *lab); /* NULL for always */
    void (*run)(Lab *lab);
    void (*run_with)(Lab *lab, int argument);
    int argument;
    bool (*is_on)(const Lab *lab, int argument); /* NULL unless it is a switch */
    bool (*edit)(Scene *run, const Edit *edit);
    const Popup *popup; /* to open or close as well */
};

/* NOLINTBEGIN(bugprone-macro-parentheses): a name to declare */
#define FOR_EACH_COMMAND(command, lab)                                                                       \
    for (const Command *command = (lab)->commands; (command)->label; (command)++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A question, or a line to type. See dialog.h. */
typedef struct Dialog {
    TextId title, agree;
    Phrase words;
    void (*action)(Lab *lab);  /* for Enter */
    void (*discard)(Lab *lab); /* for a button that gives up unsaved work, or NULL */
    bool typing;
    bool selected; /* all that is typed, so that the next letter replaces it */
    Phrase typed;
    Phrase unfinished; /* what an input method has not yet made up its mind about */

    Edit edit;              /* that a typed value is for */
    Document *document;     /* that is to be saved, */
    void (*then)(Lab *lab); /* and what waits for that, or NULL */
} Dialog;

typedef enum Sidebar { SIDEBAR_SCENE, SIDEBAR_EDITOR, SIDEBAR_CODE } Sidebar;
typedef enum Tone { TONE_DONE, TONE_WARNING, TONE_PROBLEM } Tone;

typedef struct Camera {
    double zoom;         /* 1 shows the whole field */
    carom_vector center; /* as shares of the field's width and height */
} Camera;

struct Lab {
    Host host;
    Costs costs;
    const Command *commands; /* ends with a row that has no label */
    Document *document; /* the one on show, and through its `next` the others: one at most for each scene */
    Document *waiting;  /* to be opened, once the person has said what becomes of unsaved work */
    uint64_t seed;      /* for the scenes that the number keys open */
    uint64_t steps_run, steps_cut_short, steps_crowded;
    bool (*until)(Lab *lab); /* pauses when this is true after a step; or NULL */
    bool keeps_past;         /* the timeline, trails and plots; a bare headless run has no use for them */
    bool asks;               /* before work is lost */
    bool prints_problems;    /* its problems on standard error too */
    bool quit;
    const char *font;   /* a file, or NULL */
    const char *folder; /* where keys save to, or NULL for nowhere */
    Preferences preferences;
    Recorder *recorder;
    Canvas recorded; /* what the recording is painted on, which keeps the size that it began with */
    char *copied;    /* text for the window to put on the clipboard, or NULL */

    Editor editor;
    Inspector inspector;
    Trails trails;
    Log log;
    Trace trace;     /* of the code view */
    double code_due; /* by the clock: when that plays its next step, or 0 if it is not playing */

    Sidebar sidebar;
    const Popup *popup; /* or NULL */
    Dialog dialog;
    Scene *examples[MAX_EXAMPLES]; /* each read when it is first needed */
    Path *files;                   /* in the list of those to open */
    int file_count, file_focus, example_focus;
    Path exercise_files[EXERCISE_COUNT]; /* the last that was tried for each */
    int exercise_focus, compared_line;
    Phrase notice;
    Tone notice_tone;
    double notice_until; /* by the clock */
    Camera camera;
    bool caption_only, fullscreen;
    bool records_window; /* all of it, and not just the field and its caption */
    double speed;
    double rate; /* steps a second, when that is fewer than asked for; otherwise 0 */

    Click held;              /* what the mouse was pressed on */
    bool pressed;            /* the pointer's button, in the field */
    carom_vector pressed_at; /* in the field */
    int clicked;             /* the ball under that press, until it turns into a drag; or -1 */
    bool dragged;            /* the press has moved what it took hold of */
    bool panning, shift;
    double panned; /* how far, in this drag */

    DrawList drawing; /* these three are filled in for each painting */
    Card card;
    Table table;
    View view;
};

/* With no document yet. NULL without memory. */
Lab *lab_new(const Command *table, carom_threads threads, uint64_t seed);
void lab_free(Lab *lab);

double lab_now(void);
void lab_notify(Lab *lab, Phrase notice, Tone tone);

/* Opens the fonts on first use. NULL without memory. */
Fonts *lab_fonts(Lab *lab);

/* Stays in English, with a notice, if no font can write the language. */
void lab_set_language(Lab *lab, Language language);

/* What is on show: the document's run. */
static inline Scene *lab_scene(const Lab *lab) {
    return lab->document->run;
}

/* The scene on show, if it is that of a learner's code; or NULL. */
static inline TryScene *lab_trying(const Lab *lab) {
    return as_try_scene(lab_scene(lab));
}

/* `bit` is SHOW_PAUSED or one of the rest. */
static inline bool lab_shows(const Lab *lab, int bit) {
    return lab->document->shown >> bit & 1;
}

static inline bool lab_paused(const Lab *lab) {
    return lab_shows(lab, SHOW_PAUSED);
}

void lab_pause(Lab *lab, bool paused);

/* One step, whether paused or not. A failure pauses, with a notice. */
bool lab_step(Lab *lab);

/* Pauses at the nearest step that the timeline holds. */
void lab_seek(Lab *lab, double step);

void lab_edit(Lab *lab, Edit edit);

/* Shows any problem that the scene has reported; and if `changed`, drops what the tools knew by a ball's
 * number. */
void lab_check(Lab *lab, bool changed);

/* The run has been replaced: the tools forget all that they knew of the last. */
void lab_forget(Lab *lab);

/* Closes the editor if it is open, and ends any outline that is being drawn. */
void lab_leave_editor(Lab *lab);

/* Makes a shape of the outline that a person is drawing, before something that would lose it or leave it out
 * of a file. A script's outline is left as it is. */
void lab_keep_outline(Lab *lab);

static inline bool works_everywhere(const Command *command) {
    return command->group != T_EDITOR && command->group != T_CARD && command->group != T_TRYING;
}

/* The row for a key that works everywhere. */
const Command *command_with(const Lab *lab, Key key);

static inline bool command_enabled(const Lab *lab, const Command *command) {
    return !command->enabled || command->enabled(lab);
}

static inline bool command_is_on(const Lab *lab, const Command *command) {
    return command->popup ? command->popup == lab->popup
                          : command->is_on && command->is_on(lab, command->argument);
}

static inline bool lab_can_zoom(const Lab *lab) {
    return lab_scene(lab)->type->side_for || lab->sidebar == SIDEBAR_EDITOR;
}

/* In field coordinates. `toward` stays where it is on screen. */
void lab_zoom(Lab *lab, double factor, carom_vector toward);
void lab_pan(Lab *lab, carom_vector by);

/* The place in the field at the middle of the view. */
static inline carom_vector lab_middle(const Lab *lab) {
    return carom_xy(lab->camera.center.x * lab_scene(lab)->width,
                    lab->camera.center.y * lab_scene(lab)->height);
}

#endif
