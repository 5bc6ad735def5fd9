/* A view is the window as it was last painted: its pixels, where its parts lie, and what a click at any place
 * would mean. Places are in units of the layout, which the canvas turns into pixels. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "ui/commands.h"

enum { MAX_REGIONS = 160 };

#define NO_POINTER ((carom_vector){-1, -1})

typedef enum ClickKind {
    CLICK_NOTHING,
    CLICK_FIELD,   /* `index` is the pane */
    CLICK_KEY,     /* runs `command`, or with none gives the scene the key in `index` */
    CLICK_BUTTON,  /* calls `act` */
    CLICK_TIMELINE /* rewinds, and again at every move until the button is let go */
} ClickKind;

typedef struct Click {
    ClickKind kind;
    int index, value;
    void (*act)(Lab *lab, const struct Click *click);
    const Command *command;
    int *focus; /* of a list, which pointing here sets to `index`; or NULL */
} Click;

typedef struct Region {
    Rect rect;
    Click click;
    const char *tip;
} Region;

typedef struct View {
    Canvas canvas;
    Fonts *fonts;   /* the lab's */
    double density; /* pixels to a unit of the window system */

    bool recorded; /* it is painted for a recording, so it does not say that one is being made */
    bool bare;     /* it has only the field and its caption, whatever the lab shows */

    DrawList drawing; /* these three are filled in for each painting */
    Card card;
    Table table;

    int pane_count, chart_count;
    Rect window, top_bar, bottom_bar, sidebar, stage, field, charts, timeline, card_area, table_area;
    Rect sheet; /* of the popup */
    Rect caret; /* of what is being typed */
    Rect panes[MAX_PANES];
    double scale;        /* units of the layout to one of the field */
    carom_vector corner; /* the place in the field at a pane's top left */
    double sidebar_scroll, sidebar_overflow, caption_height;
    bool charts_in_row;

    Region regions[MAX_REGIONS];
    int region_count;
    const SceneType *painted; /* the kind of scene that the regions belong to */
    int painted_tab;
    carom_vector pointer;
    Region hovered;
    Click held; /* what the mouse was pressed on */
    bool panning, shift;
    double panned; /* how far, in this drag */
} View;

static inline bool has_enlarged_chart(const View *view, const Lab *lab) {
    return lab->enlarged_chart >= 0 && lab->enlarged_chart < view->drawing.chart_count;
}

static inline bool is_projected(const View *view, const Lab *lab) {
    return view->bare || lab->projecting;
}

/* Where the field's origin lies for a pane. */
static inline carom_vector pane_origin(const View *view, int pane) {
    return carom_add_scaled(carom_xy(view->panes[pane].x, view->panes[pane].y), view->corner, -view->scale);
}

/* ---- paint.c: painting the whole window */

/* NULL without memory. */
View *view_new(void);
void view_free(View *view);

/* Into the view's canvas, `blend` of the way from the last step but one. False without memory. */
bool paint_lab(View *view, Lab *lab, int width, int height, double blend);

/* ---- keys.c and pointer.c: input */

void lab_key(Lab *lab, Key key);
bool lab_key_repeats(const Lab *lab, Key key);

/* Runs a command by one of its keys, or with no command gives the key to the scene. */
void lab_press(Lab *lab, const Command *command, Key key);

/* In field coordinates. */
void lab_point(Lab *lab, PointerEvent event);

/* In pixels of the view's last painting. Returns the key that a click pressed, if any. */
Key view_mouse(View *view, Lab *lab, PointerKind kind, carom_vector pixel, int notches);

/* ---- capture.c: pictures of the lab, with no pointer in them */

/* As a PNG. False without memory; errors of writing stay on the stream. */
bool write_screenshot(View *view, Lab *lab, int width, int height, FILE *file);

/* If a command has asked for one, saves it under a new name, at the size of the view's last painting. */
void serve_screenshot(View *view, Lab *lab);

/* Adds a frame to the recording. `view` is one for that alone, so that neither a menu nor a change of size
 * gets in: only its first frame takes the size given. */
void record_frame(View *view, Lab *lab, int width, int height, double blend, double seconds);

#endif
