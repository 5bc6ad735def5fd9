/* One editor for every scene that holds shapes, with any balls that it has. editor.c takes the pointer,
 * tools.c draws new things, selection.c changes the chosen ones, and palette.c has the keys and properties.
 */
#ifndef APP_EDITOR_EDITOR_H
#define APP_EDITOR_EDITOR_H

#include "contents/balls.h"
#include "view/view.h"

typedef enum Tool {
    TOOL_SELECT,
    TOOL_BALL,
    TOOL_RECT,
    TOOL_CIRCLE,
    TOOL_CHAIN,
    TOOL_POLYGON,
    TOOL_GAS,
    TOOL_COUNT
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

enum {
    PROPERTY_VX,
    PROPERTY_VY,
    PROPERTY_SPIN,
    PROPERTY_REVERSE,
    PROPERTY_RADIUS,
    PROPERTY_MASS,
    PROPERTY_WIDTH,
    PROPERTY_HEIGHT,
    PROPERTY_GRAVITY,
    PROPERTY_RESTITUTION,
    PROPERTY_TITLE,
    PROPERTY_CAPTION
};
enum { MOST_DRAFTED = 256, MOST_EDITED_BALLS = 20000 };

typedef struct Editor {
    Tool tool;
    bool free_hand;                /* no snapping to the grid */
    double reach;                  /* of a handle, in field units */
    bool balls[MOST_EDITED_BALLS]; /* which are selected. A figure says so itself, */
    bool any_figures;              /* and counts only while this is set */

    Gesture gesture;
    size_t corner;
    carom_vector pressed, pointer, anchor;
    double turned;         /* so far in this gesture */
    carom_vector row_step; /* from the last original to its copy, so that the next copy goes on in a row */
    carom_vector draft[MOST_DRAFTED + 1];
    size_t draft_count;
    bool crossed;
    carom_vector crossing;
} Editor;

/* The scene has been replaced. */
void editor_forget(Editor *editor);

/* Returns whether the scene changed. */
bool editor_point(Editor *editor, Scene *scene, PointerEvent event, bool adding);

/* Returns whether the key is the editor's. */
bool editor_key(Editor *editor, Scene *scene, Key key, bool *changed);

void editor_draw(const Editor *editor, const Scene *scene, Picture *picture);
void editor_describe(const Editor *editor, const Scene *scene, Palette *palette);

TextId property_label(int property);
Phrase property_text(const Editor *editor, const Scene *scene, int property);

/* Takes the number or the words, as suits the property. On failure, scene->problem says why. */
bool property_set(Editor *editor, Scene *scene, int property, double value, const char *words);

#endif
