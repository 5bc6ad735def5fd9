/* The window's contents. The app describes them in a Screen; the view turns that into pixels, and says what
 * a click at any place would mean. It changes nothing itself. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "scenes/catalog.h"
#include "view/commands.h"
#include "view/paint/fonts.h"

enum { MIN_WIDTH = 800, MIN_HEIGHT = 500, MAX_REGIONS = 160, MAX_EXAMPLES = 16, CARD_ROWS = 7 };

typedef enum Popup {
    POPUP_NONE,
    POPUP_HELP,
    POPUP_EXAMPLES,
    POPUP_TOOLS,
    POPUP_QUESTION,
    POPUP_TYPING,
    POPUP_FILES
} Popup;

typedef enum Tone { TONE_DONE, TONE_WARNING, TONE_PROBLEM } Tone;

typedef struct Camera {
    double zoom;         /* 1 shows the whole field */
    carom_vector center; /* as shares of the field's width and height */
} Camera;

/* The place in the field at the middle of the view. */
static inline carom_vector camera_middle(Camera camera, const Scene *scene) {
    return carom_xy(camera.center.x * scene->width, camera.center.y * scene->height);
}

/* A small list of values that floats over the field. */
typedef struct Card {
    Phrase title; /* empty for no card */
    int row_count;
    struct {
        Word label, value;
    } rows[CARD_ROWS];
    bool editable, typing;
    int focus;
    carom_vector subject; /* the place in the field that it must not hide */
} Card;

enum { TABLE_COLUMNS = 8, TABLE_ROWS = 8 };

/* The first row is the heading, and the last the totals. */
typedef struct Table {
    int row_count; /* 0 for no table */
    Word cells[TABLE_ROWS][TABLE_COLUMNS];
} Table;

enum { MOST_CHOICES = 14, MOST_BUTTONS = 28 };

/* A question, a line to type, or a list of files. */
typedef struct Dialog {
    TextId title, agree;
    Phrase words, typed;
    bool selected; /* all that is typed, so that the next letter replaces it */
    int count, focus;
    const char *choices[MOST_CHOICES];
} Dialog;

/* The editor's panel, two buttons to a row. One with a value opens it for typing. */
typedef struct Palette {
    int count;
    struct {
        TextId label;
        Key key;
        bool on, gap; /* a gap starts a new group */
        int property; /* or -1 */
        Word value;
    } buttons[MOST_BUTTONS];
    TextId hint;
} Palette;

typedef struct Screen {
    const Scene *scene;
    const Picture *picture;
    Camera camera;
    bool on[COMMAND_COUNT], enabled[COMMAND_COUNT];
    double speed;
    double rate;             /* steps a second, when that is fewer than asked for; otherwise 0 */
    uint64_t oldest, newest; /* the steps that the timeline holds */
    double history_seconds;  /* the most that it can hold of this scene */
    Popup popup;
    int example_count, example_focus;
    struct {
        const Scene *scene; /* started, or NULL */
        int subject;
    } examples[MAX_EXAMPLES];
    Card card;
    Dialog dialog;
    Palette palette;
    Table table;
    Trace trace;        /* of the code view, when COMMAND_CODE is on */
    const char *notice; /* may be empty */
    Tone notice_tone;
    carom_vector pointer; /* in pixels */
    double panel_scroll;
} Screen;

typedef enum IntentKind {
    INTENT_NONE,
    INTENT_FIELD,    /* index: the pane */
    INTENT_KEY,      /* index: the key */
    INTENT_SET,      /* index: the setting; value: its new value */
    INTENT_TIMELINE, /* see view_timeline_step */
    INTENT_SCENE,    /* index: its place in the catalog */
    INTENT_EXAMPLE,  /* index: which */
    INTENT_EDIT,     /* index: the card's row; value: -1 or 1 to nudge it, 0 to type it */
    INTENT_TYPE,     /* index: the setting whose number is to be typed */
    INTENT_PROPERTY, /* index: the editor's, likewise */
    INTENT_FILE,     /* index: in the dialog's list */
    INTENT_DISMISS   /* the popup, notice or card */
} IntentKind;

typedef struct Intent {
    IntentKind kind;
    int index, value;
} Intent;

typedef struct View {
    Canvas canvas;
    Fonts *fonts;
    double density; /* pixels to a unit of the window system */
    double unit;    /* pixels to a unit of the layout */

    int pane_count, chart_count;
    Rect top_bar, bottom_bar, panel, stage, charts, timeline;
    Rect panes[MAX_PANES];
    double scale;        /* pixels to a unit of the field */
    carom_vector corner; /* the place in the field at a pane's top left */
    double panel_overflow, caption_height;
    bool charts_in_row;

    struct Region {
        Rect rect;
        Intent intent;
        TextId tip;
    } regions[MAX_REGIONS];
    int region_count;
    const SceneType *painted; /* the kind of scene that the regions belong to */
    struct Region hovered;
} View;

/* Lays the window out for a picture with these panes and charts, and tells the picture what will be in view.
 */
void view_arrange(View *view, const Screen *screen, Picture *picture);

/* False if the picture has turned out to need another layout. */
bool view_suits(const View *view, const Picture *picture);

void view_paint(View *view, const Screen *screen);

/* As of the last painting. */
Intent view_intent_at(const View *view, carom_vector pixel);
carom_vector view_field_point(const View *view, int pane, carom_vector pixel);
uint64_t view_timeline_step(const View *view, const Screen *screen, double pixel_x);

#endif
