/* One editor for every scene that holds shapes, with any balls, emitters and counters. A function that takes
 * an Edit is the `apply` of one, with the editor as its tool. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

#include "document/document.h"
#include "model/counters.h"
#include "model/emitters.h"

typedef enum Tool {
    TOOL_SELECT,
    TOOL_BALL,
    TOOL_RECT,
    TOOL_CIRCLE,
    TOOL_CHAIN,
    TOOL_POLYGON,
    TOOL_GAS,
    TOOL_PEGS,
    TOOL_EMITTER,
    TOOL_COUNTER
} Tool;
typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_DRAW,
    GESTURE_LASSO,
    GESTURE_MOVE,
    GESTURE_SCALE,
    GESTURE_TURN,
    GESTURE_CORNER,
    GESTURE_AIM
} Gesture;

/* The lists that can be edited, in the order in which they are drawn. */
enum { LIST_COUNTERS, LIST_SHAPES, LIST_PLAYER, LIST_PICKUPS, LIST_BALLS, LIST_EMITTERS, LISTS };

enum { MOST_DRAFTED = 256, MOST_EDITED = MAX_BODIES };

typedef struct Editor {
    Tool tool;
    bool snaps;   /* to the grid */
    bool adding;  /* to the selection, as with Shift */
    double reach; /* of a handle, in field units */
    double zoom;  /* of the view, which makes the grid finer */
    bool selected[LISTS][MOST_EDITED];

    Gesture gesture;
    size_t corner;
    carom_vector pressed, pointer, anchor;
    double turned;         /* so far in this gesture */
    carom_vector row_step; /* from the last original to its copy, so that the next copy goes on in a row */
    carom_vector draft[MOST_DRAFTED + 1];
    size_t draft_count;
    bool kept_as_chain; /* an outline could not be closed. The lab says so, and clears this */
    bool crossed;
    carom_vector crossing;

    int gas_count; /* these four are 0 until a person gives one */
    double gas_speed, peg_gap, peg_radius;
    carom_box block; /* that the gas or the pegs have just filled, */
    bool has_block;  /* for as long as they are the selection, and untouched */
} Editor;

/* ---- selection.c: what is selected */

typedef struct Selection {
    size_t count, ball_count;
    const Body *body; /* the last of each */
    const Emitter *emitter;
    const Counter *counter;
    const carom_ball *ball;
    carom_box bounds;
} Selection;

Selection selection_of(const Editor *editor, const Scene *scene);

/* NULL for a list that the scene lacks, or that is not of bodies. */
Bodies *body_list(const Scene *scene, int list);

bool select_all(Scene *scene, const Edit *edit);
bool delete_selection(Scene *scene, const Edit *edit);

/* ---- adding.c: copies, groups and walls */

bool duplicate_selection(Scene *scene, const Edit *edit);

/* Puts a wall at each side of each column of the selected counter. */
bool wall_columns(Scene *scene, const Edit *edit);

/* Makes one group of the selected shapes, or takes a lone group apart. */
bool group_selection(Scene *scene, const Edit *edit);

/* ---- changing.c: changing it by key */

bool recolor_selection(Scene *scene, const Edit *edit);

/* Each goes by the edit's `key`. */
bool move_selection(Scene *scene, const Edit *edit);
bool turn_selection(Scene *scene, const Edit *edit);

/* Switches the flag of a body that the edit's `words` name. */
bool flag_selection(Scene *scene, const Edit *edit);
bool selection_has(const Editor *editor, const Scene *scene, const char *flag);

/* ---- properties.c: changing it by typing */

enum { MOST_PROPERTIES = 24 };

typedef struct Property {
    const Field *field;
    Phrase value;
    const char *whole; /* of a text, which may be too long for `value`; or NULL */
} Property;

typedef struct Properties {
    Property items[MOST_PROPERTIES];
    int count;
} Properties;

/* Of the tool, and of what is selected or else of the scene. */
void list_properties(const Editor *editor, const Scene *scene, Properties *all);

/* Gives the edit's `property`, which is one of those, its `value` or its `words`. */
bool set_property(Scene *scene, const Edit *edit);

/* ---- drawing.c: drawing new things */

/* Ends the outline that is being drawn, unless it crosses itself. */
bool editor_finish(Scene *scene, const Edit *edit);

/* Each ends it whatever it is like: one that makes no polygon is kept as a chain. The edit's `index` is the
 * tool to choose. */
bool editor_keep(Scene *scene, const Edit *edit);
bool editor_choose(Scene *scene, const Edit *edit);

/* Removes that outline's last corner, or else the selection. */
bool editor_take_back(Scene *scene, const Edit *edit);

/* Gives up that outline, or else the tool, or else the selection. Returns whether there was one. */
bool editor_cancel(Editor *editor, const Scene *scene);

/* The scene has been replaced. */
void editor_forget(Editor *editor);

/* ---- handles.c: the pointer */

bool editor_point(Scene *scene, const Edit *edit);
void editor_draw(const Editor *editor, const Scene *scene, DrawList *drawing);

#endif
