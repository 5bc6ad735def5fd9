/* What the editor's files share. */
#ifndef TOOLS_EDITOR_SELECTION_H
#define TOOLS_EDITOR_SELECTION_H

#include "tools/editor/editor.h"

/* A round number, with about 50 to the field's width. */
double grid_step(const Scene *scene);

size_t list_count(const Scene *scene, int list);

/* NOLINTBEGIN(bugprone-macro-parentheses): names to declare */
#define FOR_EACH_SELECTED(list, i, editor, scene)                                                            \
    for (int list = 0; (list) < LISTS; (list)++)                                                             \
        for (size_t i = 0, count_ = list_count(scene, list); (i) < count_; (i)++)                            \
            if ((editor)->selected[list][i])
/* NOLINTEND(bugprone-macro-parentheses) */

/* Selects what lies wholly in a box, in place of the rest unless `adding`. */
void select_within(Editor *editor, const Scene *scene, carom_box box, bool adding);
void select_none(Editor *editor);

/* The flag of the topmost thing at a point, or NULL. */
bool *flag_at(Editor *editor, const Scene *scene, carom_vector at);

/* A change to each selected thing. Fields that are left zero change nothing. */
typedef struct Change {
    carom_vector move, pivot, scale;
    double degrees;
    Color color;
    void (*body)(Body *body, const struct Change *change); /* anything else, with these two to go by */
    void (*ball)(carom_ball *ball, const struct Change *change);
    size_t index;
    double value;
} Change;

/* A moving body is changed where it is now. One that would be left crossing itself or out of range stays as
 * it was. Returns whether any changed. */
bool change_selection(Editor *editor, Scene *scene, Change change);

/* Whether a body could be added, and if it crosses itself the editor marks where. */
carom_status check_body(Editor *editor, const Body *body);

/* Each selects what it adds. */
bool add_body(Editor *editor, Scene *scene, int list, Body body);
bool add_ball(Editor *editor, Scene *scene, carom_ball ball, Color color);

/* ---- drawing.c */

bool tool_point(Editor *editor, Scene *scene, PointerEvent event);
void draw_draft(const Editor *editor, Picture *picture);

#endif
