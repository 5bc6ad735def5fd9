/* The laboratory: the open documents, and the tools at work on the one that is on show. It knows nothing of
 * pixels. The window, a headless run and the tests drive it and see it through view.h. */
#ifndef UI_LAB_H
#define UI_LAB_H

#include "editor/editor.h"
#include "exercises/starter.h"
#include "exercises/trial.h"
#include "model/instruments.h"
#include "render/fonts.h"
#include "render/gif.h"
#include "scenes/catalog.h"
#include "ui/inspector.h"
#include "ui/preferences.h"

enum { MAX_EXAMPLES = 16 };

/* Where a document is kept. The lessons come first, in their order, and the examples are lessons too. Only
 * TAB_OWN, which has the digit 0, can have a file or be unsaved. */
enum { TAB_EXAMPLES = MOST_LESSONS, TAB_OWN = TAB_EXAMPLES + MAX_EXAMPLES, TAB_EXERCISE, TAB_COUNT };

/* Who has the sidebar, the pointer and first claim on the keys. See modes/mode.h. */
typedef enum ModeId { MODE_SCENE, MODE_EDITOR, MODE_CODE, MODE_EXERCISE } ModeId;

/* What lies over the whole window, and hears the keys before the mode does. */
typedef enum PopupId {
    POPUP_NONE,
    POPUP_HELP,
    POPUP_ALL_KEYS,
    POPUP_MENU,
    POPUP_EXAMPLES,
    POPUP_FILES,
    POPUP_EXERCISES,
    POPUP_COMPARISON,
    POPUP_DIALOG,
    POPUP_COUNT
} PopupId;

typedef struct Lab Lab;

typedef struct Passage {
    char text[MOST_WORDS_BYTES + 1];
} Passage;

/* A question, or a line to type. */
typedef struct Dialog {
    const char *title, *agree;
    Phrase words;
    void (*action)(Lab *lab);  /* for Enter, unless it asks for a value */
    void (*discard)(Lab *lab); /* for a third button, which loses something; or NULL */
    const char *discard_label; /* if it is not "Don't save" */
    bool typing;
    bool selected;     /* all that is typed, so that the next letter replaces it */
    const char *offer; /* to begin with, in place of `typed`; or NULL */
    Passage typed;
    Phrase unfinished; /* text that an input method, as for Chinese, is still composing */

    Edit edit;              /* that a typed value is for */
    void (*then)(Lab *lab); /* what waits for the scene to be saved, or NULL */
} Dialog;

typedef enum Tone { TONE_DONE, TONE_WARNING, TONE_PROBLEM } Tone;

typedef struct Notice {
    Phrase words; /* empty for none */
    Tone tone;
    double until; /* by the clock */
} Notice;

typedef struct Camera {
    double zoom;         /* 1 shows the whole field */
    carom_vector center; /* as shares of the field's width and height */
} Camera;

typedef struct Pace {
    double speed;            /* as a share of true speed */
    double rate;             /* steps a second, when that is fewer than asked for; otherwise 0 */
    bool (*until)(Lab *lab); /* steps come as fast as they can, and pause when this is true; or NULL */
    size_t sought;           /* balls stepped so far, in looking ahead for `until` */
    uint64_t steps, steps_cut_short, steps_crowded; /* since the lab was made */
} Pace;

/* A press of the pointer's button in the field. */
typedef struct Press {
    bool down;
    carom_vector at;
    int ball;     /* under it, until it turns into a drag; or -1 */
    bool dragged; /* it has moved what it took hold of */
} Press;

typedef struct CodeView {
    Trace trace;
    double due; /* by the clock: when it plays its next step, or 0 if it is not playing */
} CodeView;

typedef struct Started {
    Path path;
    TryOptions wanted;
} Started;

typedef struct Trying {
    Trial *trial;                  /* of a learner's file, or NULL */
    Started latest;                /* which it is on */
    Started files[EXERCISE_COUNT]; /* the last that was tried for each exercise */
} Trying;

typedef struct Files {
    const char *folder; /* where keys save to, or NULL for nowhere */
    Path script, input; /* a script and the scene file that it was given, which no key replaces; or empty */
    Document *waiting;  /* for TAB_OWN, once the person has said what becomes of the work there, */
    void (*then)(Lab *lab); /* and what to do with it then, or NULL */
    bool saves_waiting;     /* the save under way is of that, and not of the scene in the tab */
    Path browsed;           /* the folder in the list of those to open, */
    Path *listed;           /* and what that has in it */
    int listed_count;
} Files;

/* Things that only the window or a view can do. A command sets one, and they carry it out. */
typedef struct Requests {
    bool quit, fullscreen, screenshot;
    char *clipboard;     /* text to put there, or NULL */
    Recorder *recorder;  /* to give frames to, or NULL, */
    bool records_window; /* of all of it, and not just the field and its caption */
} Requests;

struct Lab {
    Host host;
    bool asks;        /* a person is there to be asked, before work is lost */
    uint64_t seed;    /* for the lessons that are not yet open */
    const char *font; /* a file, or NULL */
    Fonts *fonts;
    Preferences preferences;
    Files files;
    Requests requests;

    Document *documents[TAB_COUNT]; /* each NULL until it is first needed */
    int tab;
    Pace pace;
    Camera camera;
    Press press;
    Inspector inspector;
    Trails trails;
    int enlarged_chart; /* which fills the field, or -1 */

    ModeId mode;
    Editor editor;
    CodeView code;
    Trying trying;

    bool projecting; /* only the field and its caption are on show */
    PopupId popup;
    int focus[POPUP_COUNT]; /* the row of each that the keys are on */
    Dialog dialog;
    Notice notice;
};

/* With no document yet. NULL without memory. */
Lab *lab_new(carom_threads threads, uint64_t seed);
void lab_free(Lab *lab);

double lab_now(void);

/* A problem goes to standard error too. */
void lab_notify(Lab *lab, Phrase words, Tone tone);

static inline void lab_clear_notice(Lab *lab) {
    lab->notice.words.text[0] = '\0';
}

/* Asks for text to be put on the clipboard, taking it over, and says `done`. It is NULL for lack of memory.
 */
void lab_copy(Lab *lab, char *text, const char *done);

/* Opens the fonts on first use. NULL without memory. */
Fonts *lab_fonts(Lab *lab);

/* Stays in English, with a notice, if no font can write the language. */
void lab_set_language(Lab *lab, Language language);

/* The document on show, and its run. */
static inline Document *lab_document(const Lab *lab) {
    return lab->documents[lab->tab];
}

static inline Scene *lab_scene(const Lab *lab) {
    return lab_document(lab)->run;
}

static inline bool lab_unsaved(const Lab *lab) {
    return lab->documents[TAB_OWN] && document_unsaved(lab->documents[TAB_OWN]);
}

/* `bit` is SHOW_PAUSED or one of the rest. */
static inline bool lab_shows(const Lab *lab, int bit) {
    return lab_document(lab)->shown >> bit & 1;
}

static inline bool lab_paused(const Lab *lab) {
    return lab_shows(lab, SHOW_PAUSED);
}

void lab_pause(Lab *lab, bool paused);

/* One step, whether paused or not. A failure pauses, with a notice. A run that nobody will look at or steer
 * has no use for the timeline, the trails and the plots. */
bool lab_step(Lab *lab);
bool lab_step_unwatched(Lab *lab);

/* Pauses at the nearest step that the timeline holds. */
void lab_seek(Lab *lab, double step);

/* From the start; or from a scene, which it takes over. */
void lab_restart(Lab *lab, Scene *from);

void lab_edit(Lab *lab, Edit edit);

/* Call after anything that acts on the scene. It shows any problem that the scene has reported. If the scene
 * has `changed`, it also closes a card that is out of date. */
void lab_check(Lab *lab, bool changed);

/* The run has been replaced: the tools forget all that they knew of the last. */
void lab_forget(Lab *lab);

/* Finishes any outline that is being drawn in the editor, before a command that would lose it or save without
 * it. */
void lab_keep_outline(Lab *lab);

/* The collision of two balls that is on show, or else the latest; or NULL. */
const Bounce *lab_meeting(const Lab *lab);

/* The editor shows the start, so it takes the run back there. Leaving it keeps any outline. */
void lab_open_editor(Lab *lab);
void lab_leave_editor(Lab *lab);

static inline bool lab_can_zoom(const Lab *lab) {
    return lab_scene(lab)->type->side_for || lab->mode == MODE_EDITOR;
}

/* In field coordinates. `toward` stays where it is on screen. */
void lab_zoom(Lab *lab, double factor, carom_vector toward);
void lab_pan(Lab *lab, carom_vector by);

/* The place in the field at the middle of the view. */
static inline carom_vector lab_middle(const Lab *lab) {
    return carom_xy(lab->camera.center.x * lab_scene(lab)->width,
                    lab->camera.center.y * lab_scene(lab)->height);
}

/* ---- dialog.c: asking the person a question, or for a line of text */

enum { DISCARD_KEY = 'd' };

void ask(Lab *lab, Dialog dialog);

/* Asks for a field's number or words, and makes the edit with them as its `value` and `words`. `now` is
 * offered. */
void ask_for_value(Lab *lab, const Field *field, const char *now, Edit edit);

bool lab_typing(const Lab *lab);

static inline bool lab_typing_value(const Lab *lab) {
    return lab_typing(lab) && lab->dialog.edit.apply;
}

/* The edit that a value would make, as it is typed so far. */
Edit typed_edit(const Lab *lab);

/* Call when the person clicks or goes elsewhere: it sets any value that is being typed. If that is refused it
 * returns false, and the dialog stays open. */
bool dialog_leave(Lab *lab);

/* Always true, since a dialog takes every key. */
bool dialog_key(Lab *lab, Key key);

/* UTF-8, typed or pasted. */
void dialog_type(Lab *lab, const char *words);

#endif
