/* The parts that the bars, the panel and the popups are made of. Sizes are given in layout units. */
#ifndef VIEW_WIDGETS_H
#define VIEW_WIDGETS_H

#include "view/view.h"

typedef enum Type { TYPE_SMALL, TYPE_BODY, TYPE_STRONG, TYPE_HEADING, TYPE_TITLE } Type;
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

static inline double px(const View *view, double units) {
    return round(units * view->unit);
}

static inline Intent key_intent(Key key) {
    return (Intent){INTENT_KEY, key, 0};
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
bool add_region(View *view, Rect rect, Intent intent, TextId tip);

/* A clickable background, lit when the pointer is over it. */
void put_button(View *view, Rect rect, Intent intent, TextId tip, Color color);
void put_icon_button(View *view, Rect rect, Intent intent, TextId tip, Icon icon, bool enabled);

/* Minus, a value and plus. Returns where the value is. */
Rect put_stepper(View *view, Rect rect, Intent less, Intent more, const char *value);

/* A floating box that swallows clicks. */
void put_sheet(View *view, Rect rect);

/* Returns the inside of a sheet in the middle of the window. */
Rect open_sheet(View *view, double width, double height, TextId title);

/* A whole scene in small, with no words. */
void paint_thumbnail(View *view, Rect rect, const Scene *scene);

/* The panel's controls. */
void put_setting(View *view, Rect *column, const Scene *scene, int index);
void put_action(View *view, Rect button, Key key, TextId label);

void paint_dialog(View *view, const Screen *screen);
void paint_palette(View *view, const Screen *screen);
void paint_code(View *view, const Screen *screen);
void paint_table(View *view, const Table *table, Rect area);
void paint_examples(View *view, const Screen *screen);
void paint_top_bar(View *view, const Screen *screen);
void paint_bottom_bar(View *view, const Screen *screen);
void paint_panel(View *view, const Screen *screen);
void paint_field(View *view, const Screen *screen);
void paint_chart(View *view, Rect rect, const Chart *chart);
void paint_floaters(View *view, const Screen *screen);
void paint_popup(View *view, const Screen *screen);
void paint_tip(View *view);

/* The pixel of the field's origin in a pane. */
static inline carom_vector pane_origin(const View *view, int pane) {
    return carom_add_scaled(carom_xy(view->panes[pane].x, view->panes[pane].y), view->corner, -view->scale);
}

void paint_balls(Canvas *canvas, BallBatch batch, carom_vector origin, double scale, double blend);

#endif
