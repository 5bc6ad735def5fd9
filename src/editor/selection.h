/* What the editor's files share. */
#ifndef EDITOR_SELECTION_H
#define EDITOR_SELECTION_H

#include "editor/editor.h"

/* A round number, with about 50 to the field's width. */
double grid_step(const Scene *scene);

/* The same for the part that is in view. */
double snap_step(const Editor *editor, const Scene *scene);

size_t list_count(const Scene *scene, int list);
carom_box bounds_of(const Scene *scene, int list, size_t index);

/* NOLINTBEGIN(bugprone-macro-parentheses): names to declare */
#define FOR_EACH_SELECTED(list, i, editor, scene)                                                            \
    for (int list = 0; (list) < LISTS; (list)++)                                                             \
        for (size_t i = 0, count_ = list_count(scene, list); (i) < count_; (i)++)                            \
            if ((editor)->selected[list][i])
/* NOLINTEND(bugprone-macro-parentheses) */

bool box_holds(carom_box outer, carom_box inner);

/* Selects what lies wholly in a box, in place of the rest unless `adding`. */
void select_within(Editor *editor, const Scene *scene, carom_box box, bool adding);
void select_none(Editor *editor);

/* The flag of the topmost thing at a point, or NULL. */
bool *flag_at(Editor *editor, const Scene *scene, carom_vector at);

/* ---- changing.c */

/* A change to each selected thing. Members that are left zero change nothing. */
typedef struct Change {
    carom_vector move, pivot, scale;
    double degrees;
    Maybe speed;       /* of a ball, which keeps its direction, or from rest goes to the right */
    bool aims;         /* a ball or an emitter, at `pivot` */
    const char *field; /* the name of one, in any thing's table, */
    double value;      /* and its new value */

    /* Changes the body's corner at `index`. */
    void (*body)(Body *body, const struct Change *change);
    size_t index;
} Change;

/* A moving body is changed where it is now. One that would be left crossing itself or out of range stays as
 * it was. Returns whether any changed. */
bool change_selection(Editor *editor, Scene *scene, Change change);

/* Whether a body could be added, and if it crosses itself the editor marks where. */
carom_status check_body(Editor *editor, const Body *body);

/* ---- adding.c. Each selects what it adds. */

bool add_body(Editor *editor, Scene *scene, int list, Body body);
bool add_ball(Editor *editor, Scene *scene, carom_ball ball);
bool add_emitter(Editor *editor, Scene *scene, Emitter emitter);
bool add_counter(Editor *editor, Scene *scene, Counter counter); /* under a new name */

/* ---- blocks.c */

/* Fills a box with the gas or the pegs that the editor's tool makes, in place of any that it has just made.
 */
bool fill_block(Editor *editor, Scene *scene, carom_box box);

double gas_speed(const Editor *editor, const Scene *scene);

/* How far apart the pegs are, and their radius. */
double peg_gap(const Editor *editor, const Scene *scene);
double peg_radius(const Editor *editor, const Scene *scene);

/* Of the last ball, or else one that suits the field. */
double usual_radius(const Scene *scene);

/* ---- drawing.c */

bool tool_point(Editor *editor, Scene *scene, PointerEvent event);
void draw_draft(const Editor *editor, DrawList *drawing);

#endif
