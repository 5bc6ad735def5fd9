/* The parts that the bars, the sidebars and the popups are made of. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/view.h"

typedef enum Type { TYPE_SMALL, TYPE_BODY, TYPE_STRONG, TYPE_HEADING, TYPE_TITLE, TYPE_CODE } Type;
typedef enum Align { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;
typedef enum Icon {
    ICON_PLAY,
    ICON_PAUSE,
    ICON_STEP,
    ICON_STEP_BACK,
    ICON_RESTART,
    ICON_COLLISION,
    ICON_MINUS,
    ICON_PLUS,
    ICON_FULLSCREEN,
    ICON_CLOSE,
    ICON_TICK
} Icon;

#define LEADING 1.46 /* from line to line of a paragraph, in sizes of its type */

/* One pixel, for the thinnest lines. */
static inline double hairline(const View *view) {
    return 1 / view->canvas.unit;
}

/* One of the scene's own keys. */
static inline Click key_click(Key key) {
    return (Click){CLICK_KEY, key};
}

static inline Click command_click(const Command *command) {
    return (Click){CLICK_KEY, command->keys[0], .command = command};
}

Face face_of(const View *view, Type type);
double width_of_text(const View *view, Type type, const char *words);

/* One line, centred up and down. One that is too long is set smaller, and then cut short with an ellipsis. */
void put_text(View *view, Rect rect, Type type, Align align, Color color, const char *words);

/* Wraps to the rectangle's width, and returns the height. COLOR_NONE only measures. */
double put_paragraph(View *view, Rect rect, Type type, Color color, const char *words);

void put_icon(View *view, Rect rect, Icon icon, Color color);

/* A key as a key cap, at the right of *row, which shrinks to make room. */
void put_key(View *view, Rect *row, Key key);

/* Makes a place clickable, above all earlier ones. Returns whether the pointer is over it. */
bool add_region(View *view, Rect rect, Click click, const char *tip);

/* The topmost at a place, as of the last painting. */
Region region_at(const View *view, carom_vector at);

/* A clickable background, lit when the pointer is over it. */
void put_button(View *view, Rect rect, Click click, const char *tip, Color color);
void put_icon_button(View *view, Rect rect, Click click, const char *tip, Icon icon, bool enabled);

/* A button with a label and its key, which is the click's `index`. A lit one has a rim. */
void put_action(View *view, Rect button, Click click, const char *label, bool lit);
void put_command(View *view, Rect button, const Lab *lab, const Command *command);

/* Only its label, at the right of *bar. */
void put_text_button(View *view, Rect *bar, CommandId id, bool lit);

/* Minus, a value and plus. Returns where the value is. */
Rect put_stepper(View *view, Rect rect, Click less, Click more, const char *value);

/* A floating box that swallows clicks. */
void put_sheet(View *view, Rect rect);

/* The cross that closes it, at the right of *row. */
void put_close_button(View *view, Rect *row, Click click);

/* Returns the inside of a sheet in the middle of the window, or of a part of it. */
Rect open_sheet_in(View *view, Rect window, double width, double height, const char *title);

static inline Rect open_sheet(View *view, double width, double height, const char *title) {
    return open_sheet_in(view, view->window, width, height, title);
}

/* Closes the popup and the notice. */
void dismiss(Lab *lab, const Click *click);

#endif
