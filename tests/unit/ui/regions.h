/* Finding the controls of a painted window, and clicking them as a person would. */
#ifndef TESTS_REGIONS_H
#define TESTS_REGIONS_H

#include "labs.h"

#include "ui/panels/panels.h"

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

/* Clicks one of the values in the editor's sidebar, by its field's name. */
static inline void click_value(Lab *lab, const char *name) {
    const View *view = paint_smallest(lab);
    const Scene *scene = lab_scene(lab);
    Click setting = typing_click(scene, scene->type->controls);
    const Control *control = control_named(scene->type, name);
    int index = control ? typing_click(scene, control).index : -1;
    Properties all;
    list_properties(&lab->editor, scene, &all);
    for (int i = 0; i < all.count; i++)
        index = strcmp(all.items[i].field->name, name) == 0 ? i : index;
    Region found = {0};
    for (const Region *region = view->regions; region < view->regions + view->region_count; region++)
        if (region->click.act && (region->click.act == setting.act) == (control != NULL) && !region->tip &&
            region->click.index == index && rect_holds(view->sidebar, rect_center(region->rect)))
            found = *region;
    assert_true(found.rect.width > 0);
    click_on(lab, &found);
    assert_true(lab_typing_value(lab));
}

/* With no Enter. */
static inline void type_into(Lab *lab, const char *name, const char *words) {
    click_value(lab, name);
    dialog_type(lab, words);
}

/* In the top left corner of the field. */
static inline void click_beside_dialog(Lab *lab) {
    Rect pane = paint_at(lab, 1280, 720)->panes[0];
    assert_false(rect_holds(view_of(lab)->sheet, carom_xy(pane.x + 5, pane.y + 5)));
    click_on(lab, &(Region){.rect = {pane.x, pane.y, 10, 10}});
}

#endif
