/* Finding the controls of a painted window, and clicking them as a person would. */
#ifndef TESTS_REGIONS_H
#define TESTS_REGIONS_H

#include "labs.h"

static inline View *paint_at(Lab *lab, int width, int height) {
    assert_true(paint_lab(view_of(lab), lab, width, height, 1));
    return view_of(lab);
}

static inline View *paint_smallest(Lab *lab) {
    return paint_at(lab, MIN_WIDTH, MIN_HEIGHT);
}

/* Each gives the topmost, or NULL. */
static inline const Region *region_with_tip(const View *view, const char *tip) {
    const Region *found = NULL;
    for (const Region *region = view->regions; region < view->regions + view->region_count; region++)
        if (region->tip && strcmp(region->tip, tip) == 0)
            found = region;
    return found;
}

static inline const Region *button_for(const View *view, CommandId id) {
    const Region *found = NULL;
    for (const Region *region = view->regions; region < view->regions + view->region_count; region++)
        if (region->click.command == &commands[id])
            found = region;
    return found;
}

static inline const Region *button_for_tab(const View *view, int tab) {
    const Region *found = NULL;
    for (const Region *region = view->regions; region < view->regions + view->region_count; region++)
        if (region->click.kind == CLICK_BUTTON && region->click.index == tab &&
            rect_holds(view->top_bar, rect_center(region->rect)))
            found = region;
    return found;
}

static inline carom_vector middle_of(const Region *region) {
    assert_non_null(region);
    return rect_center(region->rect);
}

/* The click goes to whatever is on top there. */
static inline void click_on(Lab *lab, const Region *region) {
    carom_vector pixel = carom_scale(middle_of(region), view_of(lab)->canvas.unit);
    view_mouse(view_of(lab), lab, POINTER_DOWN, pixel, 0);
    view_mouse(view_of(lab), lab, POINTER_UP, pixel, 0);
}

#endif
