/* A mode has the sidebar, the pointer, and first claim on the keys. Each is a file here. */
#ifndef UI_MODES_MODE_H
#define UI_MODES_MODE_H

#include "ui/panels/panels.h"

typedef struct Mode {
    CommandGroup keys;
    bool silences_scene; /* the scene's own keys do nothing */
    void (*point)(Lab *lab, PointerEvent event);

    /* Over the scene, whose own handles, remarks and plots are then left out. NULL for nothing. */
    void (*draw)(Lab *lab, DrawList *drawing);

    void (*paint_sidebar)(View *view, const Lab *lab);
    double share, narrowest, widest; /* the sidebar's share of the window's width, and its limits */
} Mode;

extern const Mode scene_mode, editor_mode, code_mode, exercise_mode;

/* The pointer of every mode but the editor: drags are edits, and a click on a ball opens its card. */
void point_in_scene(Lab *lab, PointerEvent event);

static inline const Mode *mode_of(const Lab *lab) {
    static const Mode *const modes[] = {[MODE_SCENE] = &scene_mode,
                                        [MODE_EDITOR] = &editor_mode,
                                        [MODE_CODE] = &code_mode,
                                        [MODE_EXERCISE] = &exercise_mode};
    return modes[lab->mode];
}

#endif
