/* The parts of the window, a file to each. Every one paints itself from the lab, and says what a click on it
 * does. */
#ifndef UI_PANELS_PANELS_H
#define UI_PANELS_PANELS_H

#include "ui/widgets.h"

/* Lays the window out for the panes and charts of the lab's picture, and tells that what will be in view. */
void lay_out(View *view, Lab *lab);

/* Whether that has room for all that the picture, the card and the table now hold. */
bool layout_fits(const View *view, const Lab *lab);

/* The scene's caption, unless it is only advice to write one. */
const char *caption_to_project(const Scene *scene);

void paint_field(View *view, const DrawList *drawing);
void paint_charts(View *view, const DrawList *drawing);
void paint_top_bar(View *view, const Lab *lab);
void paint_bottom_bar(View *view, const Lab *lab);

/* A whole scene in small, with no words. */
void paint_thumbnail(View *view, Rect rect, const Scene *scene);

/* The sidebars. */
void paint_scene_sidebar(View *view, const Lab *lab);
void paint_editor_sidebar(View *view, const Lab *lab);
void paint_code_sidebar(View *view, const Lab *lab);
void paint_try_sidebar(View *view, const Lab *lab);
void put_setting(View *view, Rect *column, const Scene *scene, const Field *setting);
void put_choices(View *view, Rect rect, const Scene *scene, const Field *setting);

/* The largest in which every line fits the width. */
Face code_face(const View *view, const Listing *listing, double width);

/* Returns the x at which the line ends. A comment may go on from the line before. */
double put_code(View *view, Rect row, Face face, const char *code, bool *in_comment);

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
double card_width(const Lab *lab);
double table_height(const Table *table);
void card_key(Lab *lab, Key key);

/* The popups, and what two of them need first. */
extern const Popup help_popup, menu_popup, examples_popup, files_popup, exercises_popup, comparison_popup;
void load_examples(Lab *lab);
void list_files(Lab *lab);

#endif
