/* Using the editor as a person does: by its keys, and the buttons of its sidebar. */
#ifndef TESTS_EDITOR_SIDEBAR_H
#define TESTS_EDITOR_SIDEBAR_H

#include "editors.h"

static inline Lab *open_editor(const char *scene) {
    Lab *lab = open_lab(scene);
    lab_key(lab, CTRL('e'));
    return lab;
}

/* Clicks each value in the sidebar, until one opens the dialog that has this title. */
static inline void open_value(Lab *lab, const char *label) {
    View *view = view_of(lab);
    assert_true(paint_lab(view, lab, 1280, 720, 1));
    for (const Region *region = view->regions; region < view->regions + view->region_count; region++) {
        carom_vector middle = rect_center(region->rect);
        if (region->tip || region->click.command || !region->click.act || middle.x < view->sidebar.x)
            continue;
        view_mouse(view, lab, POINTER_DOWN, middle, 0);
        view_mouse(view, lab, POINTER_UP, middle, 0);
        assert_true(lab_typing(lab));
        if (strcmp(lab->dialog.title, label) == 0)
            return;
        lab_key(lab, KEY_ESCAPE);
    }
    fail_msg("the sidebar has no \"%s\"", label);
}

/* A value that is refused is given up. */
static inline void type_property(Lab *lab, const char *label, const char *words) {
    open_value(lab, label);
    answer(lab, words);
    if (lab_typing(lab))
        lab_key(lab, KEY_ESCAPE);
}

#endif
