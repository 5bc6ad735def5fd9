/* The parts of the window, a file to each. Every one paints itself from the lab, and says what a click on it
 * does. */
#ifndef UI_PANELS_PANELS_H
#define UI_PANELS_PANELS_H

#include "ui/widgets.h"

/* Lays the window out for the panes and charts of the lab's picture, and tells that what will be in view. */
void lay_out(View *view, Lab *lab);

void paint_field(View *view, const Picture *picture);
void paint_charts(View *view, const Picture *picture);
void paint_top_bar(View *view, const Lab *lab);
void paint_bottom_bar(View *view, const Lab *lab);

/* A whole scene in small, with no words. */
void paint_thumbnail(View *view, Rect rect, const Scene *scene);

/* The sidebars. */
void paint_scene_sidebar(View *view, const Lab *lab);
void paint_editor_sidebar(View *view, const Lab *lab);
void paint_code_sidebar(View *view, const Lab *lab);
void put_setting(View *view, Rect *column, const Scene *scene, const Setting *setting);

/* Over the field. */
void paint_overlays(View *view, const Lab *lab);
void paint_tip(View *view);
void card_key(Lab *lab, Key key);

/* The popups, and what two of them need first. */
extern const Popup help_popup, menu_popup, examples_popup, files_popup;
void load_examples(Lab *lab);
void list_files(Lab *lab);

#endif
