/* The laboratory: a scene, its timeline and its tools, with no window. The window, a headless run and the
 * tests all drive this. lab.c runs it, keys.c and pointer.c take input, and paint.c shows it. */
#ifndef APP_LAB_LAB_H
#define APP_LAB_LAB_H

#include "app/lab/inspector.h"
#include "app/lab/ledger.h"
#include "app/lab/timeline.h"
#include "instruments/costs.h"
#include "instruments/instruments.h"
#include "scenes/catalog.h"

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

/* A scene that is not yet started, or NULL with a notice. `root` is freed, and is NULL after a `problem`. */
Scene *lab_read(Lab *lab, const char *name, json_t *root, const Phrase *problem);
void lab_open_file(Lab *lab, const char *path);
void lab_open_scene(Lab *lab, const SceneType *type);
void lab_open_example(Lab *lab, int index);

/* As it is before it starts. It is read when first asked for, and is NULL without memory. */
const Scene *lab_example(Lab *lab, int index);

/* One step, whether paused or not. A failure pauses, with a notice. */
bool lab_step(Lab *lab);
void lab_seek(Lab *lab, uint64_t step);

/* Tells the timeline of an edit, if `changed`, and shows any problem that the scene has reported. */
void lab_edited(Lab *lab, bool changed);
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
