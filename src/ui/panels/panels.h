/* The parts of the window, a file to each. Every one paints itself from the lab, and says what a click on it
 * does. */
#ifndef UI_PANELS_PANELS_H
#define UI_PANELS_PANELS_H

#include "ui/widgets.h"

/* Lays the window out for the draw list's panes and charts, and tells the list what will be in view. */
void lay_out(View *view, Lab *lab);

/* Whether the layout has room for all that the draw list, the card and the table now hold. */
bool layout_fits(const View *view, const Lab *lab);

void paint_field(View *view, const DrawList *drawing);
void paint_charts(View *view, const Lab *lab);
void paint_top_bar(View *view, const Lab *lab);
void paint_bottom_bar(View *view, const Lab *lab);

/* Rewinds to where the pointer is on the timeline. */
void scrub_timeline(const View *view, Lab *lab);

/* A whole scene in small, with no words. */
void paint_thumbnail(View *view, Rect rect, const Scene *scene);

/* A scene's controls, for a sidebar: a whole row, and only the buttons of a choice. */
void put_control(View *view, Rect *column, const Scene *scene, const Control *control);
void put_choices(View *view, Rect rect, const Scene *scene, const Control *control);

/* A click that asks for the value of a control. */
Click typing_click(const Scene *scene, const Control *control);

/* The largest type in which every line of the listing fits the width. */
Face code_face(const View *view, const Listing *listing, double width);

/* One line of C, in colour. *in_comment carries a comment over from line to line. */
void put_code(View *view, Rect row, Face face, const char *code, bool *in_comment);

/* A sidebar's column. In a low window it is cramped: everything closes up, so that the live numbers stay in
 * sight. */
Rect open_column(View *view);
bool is_cramped(const View *view);
Rect cut_row(const View *view, Rect *column, double usual, double cramped);
void put_words(View *view, Rect *column, Type type, Color color, const char *words);
void put_rule(View *view, Rect *column);
double column_length(const View *view, Rect rest);
void close_column(View *view, Rect rest);

/* Over the field. */
void paint_overlays(View *view, const Lab *lab);
void paint_tip(View *view);

/* The card lies over a corner of the field. A small field has no corner to spare, so the card goes below it;
 * and a projected one has the card beside it. The size is 0 for no card. */
bool card_goes_below(const View *view, const Lab *lab);
carom_vector card_size(const View *view, const Lab *lab);
double table_height(const Table *table);

typedef struct Popup {
    void (*paint)(View *view, Lab *lab);
    bool (*key)(Lab *lab, Key key); /* returns whether it took the key; may be NULL */
    void (*open)(Lab *lab);         /* may be NULL */
} Popup;

extern const Popup help_popup, all_keys_popup, menu_popup, examples_popup, files_popup, exercises_popup,
    comparison_popup, dialog_popup;

/* The one that is open. */
static inline const Popup *popup_of(const Lab *lab) {
    static const Popup *const popups[POPUP_COUNT] = {[POPUP_HELP] = &help_popup,
                                                     [POPUP_ALL_KEYS] = &all_keys_popup,
                                                     [POPUP_MENU] = &menu_popup,
                                                     [POPUP_EXAMPLES] = &examples_popup,
                                                     [POPUP_FILES] = &files_popup,
                                                     [POPUP_EXERCISES] = &exercises_popup,
                                                     [POPUP_COMPARISON] = &comparison_popup,
                                                     [POPUP_DIALOG] = &dialog_popup};
    return popups[lab->popup];
}

#endif
