/* The laboratory: a scene, its timeline and its tools, with no window. The window, a headless run and the
 * tests all drive this. opening.c gives it scenes, lab.c runs them, keys.c and pointer.c take input, and
 * paint.c shows it. */
#ifndef APP_LAB_LAB_H
#define APP_LAB_LAB_H

#include "app/editor/editor.h"
#include "app/files/memory.h"
#include "app/files/recorder.h"
#include "app/lab/history.h"
#include "app/lab/timeline.h"
#include "app/lab/tools/inspector.h"
#include "app/lab/tools/ledger.h"
#include "instruments/costs.h"
#include "instruments/instruments.h"
#include "scenes/catalog.h"

enum { MOST_DESKS = 12 };

/* What is kept for each scene. See desks.h. */
typedef struct Desk {
    Scene *scene, *origin; /* while it is put aside */
    History history;
    bool edited, unsaved, paused;
    char path[PATH_ROOM]; /* the file that it has been given with Save as, or empty */
} Desk;

/* What the open dialog is for. See dialogs.h. */
typedef enum Errand {
    ERRAND_SETTING,
    ERRAND_PROPERTY,
    ERRAND_NAME,
    ERRAND_REPLACE,
    ERRAND_OPEN,
    ERRAND_QUIT
} Errand;

typedef struct Lab {
    Host host;
    Costs costs;
    Scene *scene;
    Scene *origin; /* as it was opened, before it was started: what a restart goes back to */
    uint64_t seed; /* for the scenes that the number keys open */
    uint64_t steps_run;
    bool recording; /* the timeline, traces and plots; a bare headless run has no use for them */
    bool hunting;   /* for the next collision, */
    bool for_stuck; /* or a stuck pair */
    bool quit;
    const char *font;   /* a file, or NULL */
    const char *folder; /* where keys save to, or NULL for nowhere */

    Desk desks[MOST_DESKS];
    Scene *before_edit;
    bool expecting;
    bool rearranged; /* things have been moved, added or removed since the scene started */
    bool asks;       /* before work is lost: a person is there, and no script */
    bool shift;      /* is held */
    Errand errand;
    int errand_index;
    char errand_path[PATH_ROOM];
    Scene *waiting; /* to be opened, if the person agrees */
    char files[MOST_CHOICES][PATH_ROOM];
    Editor editor;
    Memory memory;
    Recorder *recorder;

    Timeline timeline;
    Traces traces;
    Log log;
    Inspector inspector;
    Ledger ledger;
    double code_due;               /* by the clock: when the code view plays its next step */
    char *copied;                  /* text for the window to put on the clipboard, or NULL */
    Scene *examples[MAX_EXAMPLES]; /* read when first listed */
    Scene *previews[MAX_EXAMPLES]; /* the same, started, for their pictures */

    Phrase notice;
    double notice_until; /* by the clock */
    int problem_count;   /* notices that were problems */

    bool pressed;            /* the pointer's button, in the field */
    int clicked;             /* the ball under that press, until it turns into a drag; or -1 */
    carom_vector pressed_at; /* in the field */
    Intent dragging;         /* what the mouse was pressed on */
    bool panning;

    Screen screen;
    Picture picture;
    View view;
} Lab;

/* NULL without memory. */
Lab *lab_new(carom_threads threads, uint64_t seed);
void lab_free(Lab *lab);

double lab_now(void);

/* Starts and shows a scene, taking it over. On failure the lab is as it was, and has a notice of why. */
bool lab_open(Lab *lab, Scene *scene);
bool lab_restart(Lab *lab, uint64_t seed);

/* For a scene that has just been made the current one: forgets all that was known of the last. */
void lab_settle(Lab *lab);

/* A scene that is not yet started, or NULL with a notice. `root` is freed, and is NULL after a `problem`. */
Scene *lab_read(Lab *lab, const char *name, json_t *root, const Phrase *problem);
void lab_open_scene(Lab *lab, const SceneType *type);

/* As it is before it starts. It is read when first asked for, and is NULL without memory. */
const Scene *lab_example(Lab *lab, int index);

/* One step, whether paused or not. A failure pauses, with a notice. */
bool lab_step(Lab *lab);
void lab_seek(Lab *lab, uint64_t step);

/* Tells the timeline of an edit, if `changed`, and shows any problem that the scene has reported. */
void lab_edited(Lab *lab, bool changed);

/* lab_commit_edit if `changed`, and lab_edited. */
void lab_finish_edit(Lab *lab, bool changed);

/* -1 undoes, and 1 redoes. */
void lab_undo(Lab *lab, int way);

void lab_notify(Lab *lab, Phrase notice, Tone tone);

static inline bool lab_paused(const Lab *lab) {
    return lab->screen.on[COMMAND_PAUSE];
}

void lab_key(Lab *lab, Key key);
bool lab_key_repeats(const Lab *lab, Key key);
bool lab_can(const Lab *lab, CommandId command);

/* Stays in English, with a notice, if no font can write the language. */
void lab_set_language(Lab *lab, Language language);

/* In field coordinates. */
void lab_point(Lab *lab, PointerEvent event);
void lab_zoom(Lab *lab, double factor, carom_vector toward);
void lab_pan(Lab *lab, carom_vector by);

typedef enum MouseKind {
    MOUSE_MOVE,
    MOUSE_DOWN,
    MOUSE_UP,
    MOUSE_OTHER_DOWN,
    MOUSE_OTHER_UP,
    MOUSE_WHEEL
} MouseKind;

/* In pixels of the last painting. Returns the key that a click pressed, if any. */
Key lab_mouse(Lab *lab, MouseKind kind, carom_vector pixel, int notches);

/* Opens the fonts on first use. NULL without memory. */
Fonts *lab_fonts(Lab *lab);

/* Paints into lab->view.canvas, `blend` of the way from the last step but one. False without memory. */
bool lab_paint(Lab *lab, int width, int height, double blend);

#endif
