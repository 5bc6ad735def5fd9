/* The things that the editor has selected, and what can be done to them all. */
#ifndef APP_EDITOR_SELECTION_H
#define APP_EDITOR_SELECTION_H

#include "app/editor/editor.h"

/* A round number, with about 50 to the field's width. */
double grid_step(const Scene *scene);

/* The scene's shapes, player and pickups, by 0, 1 and 2; or NULL. */
enum { FIGURE_LISTS = 3 };
Figures *figure_list(const Scene *scene, int index);

typedef struct Selection {
    size_t figure_count, ball_count;
    const Figure *figure; /* the last of each */
    size_t ball;
    carom_box bounds;
} Selection;

Selection selection_of(const Editor *editor, const Scene *scene);

/* Selects what lies wholly in a box, in place of the rest unless `adding`. */
void select_within(Editor *editor, const Scene *scene, carom_box box, bool adding);
void select_none(Editor *editor, const Scene *scene);

/* The flag of the topmost thing at a point, or NULL. */
bool *flag_at(Editor *editor, const Scene *scene, carom_vector at);

/* A change to each selected thing. Fields that are left zero change nothing. */
typedef struct Change {
    carom_vector move, pivot, scale;
    double degrees;
    Color color;
    void (*figure)(Figure *figure, const struct Change *change); /* anything else, with these two to go by */
    void (*ball)(carom_ball *ball, const struct Change *change);
    size_t index;
    double value;
} Change;

/* One that would be left crossing itself or out of range stays as it was. Returns whether any changed. */
bool change_selection(Editor *editor, Scene *scene, Change change);

bool delete_selection(Editor *editor, Scene *scene);
bool duplicate_selection(Editor *editor, Scene *scene);

/* Makes one group of the selected shapes, or takes a lone group apart. */
bool group_selection(Editor *editor, Scene *scene);

/* Each selects what it adds. */
bool add_figure(Editor *editor, Scene *scene, Figures *list, Figure figure);
bool add_ball(Editor *editor, Scene *scene, carom_ball ball, Color color);

/* ---- tools.c */

bool tool_point(Editor *editor, Scene *scene, PointerEvent event);

/* Ends the chain or polygon that is being drawn. */
bool finish_draft(Editor *editor, Scene *scene);
void draw_draft(const Editor *editor, Picture *picture);

#endif
