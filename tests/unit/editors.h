/* Driving the editor's own functions, with no undo and no keys in between. */
#ifndef TESTS_EDITORS_H
#define TESTS_EDITORS_H

#include "marks.h"

/* Its grid has a line every 10 units. */
#define FIELD_WITH(things) "{'scene':'bounce','rule':'offset','width':500,'height':400," things "}"
#define SHAPES(list) FIELD_WITH("'balls':[],'shapes':[" list "]")

/* Handles are taken from within 3 units, so those of the box stand 6 out. Nothing snaps. */
static inline Lab *edit_scene(const char *loose) {
    Lab *lab = open_lab(loose);
    lab->editor.reach = 3;
    lab->editor.zoom = 1;
    lab->editor.snaps = false;
    return lab;
}

/* `argument` is the tool or the key, for an edit that goes by one. */
static inline bool apply(Lab *lab, bool (*edit)(Scene *, const Edit *), int argument) {
    return edit(lab_scene(lab), &(Edit){.tool = &lab->editor, .key = (Key)argument, .index = argument});
}

static inline Lab *edit_with_tool(Tool tool) {
    Lab *lab = edit_scene(SHAPES(""));
    assert_false(apply(lab, editor_choose, (int)tool));
    return lab;
}

static inline Lab *edit_all(const char *loose) {
    Lab *lab = edit_scene(loose);
    assert_false(apply(lab, select_all, 0));
    return lab;
}

/* Each of these returns whether the scene changed. */
static inline bool mouse(Lab *lab, PointerKind kind, double x, double y) {
    return editor_point(lab_scene(lab), &(Edit){.tool = &lab->editor, .event = {kind, {x, y}}});
}

static inline bool stroke(Lab *lab, double from_x, double from_y, double to_x, double to_y) {
    bool changed = mouse(lab, POINTER_DOWN, from_x, from_y);
    changed |= mouse(lab, POINTER_MOVE, (from_x + to_x) / 2, (from_y + to_y) / 2);
    changed |= mouse(lab, POINTER_MOVE, to_x, to_y);
    return mouse(lab, POINTER_UP, to_x, to_y) || changed;
}

static inline bool tap(Lab *lab, double x, double y) {
    return stroke(lab, x, y, x, y);
}

/* By its field's name, such as "radius". One that is not on offer has no field and an empty value. */
static inline Property property_named(const Lab *lab, const char *name) {
    Properties all;
    list_properties(&lab->editor, lab_scene(lab), &all);
    for (int i = 0; i < all.count; i++)
        if (strcmp(all.items[i].field->name, name) == 0)
            return all.items[i];
    return (Property){0};
}

static inline bool give(Lab *lab, const char *property, double value) {
    const Field *field = property_named(lab, property).field;
    if (!field)
        fail_msg("the editor does not offer \"%s\"", property);
    return set_property(lab_scene(lab),
                        &(Edit){.tool = &lab->editor, .value = value, .words = "", .property = field});
}

static inline DrawList *editor_marks(Lab *lab) {
    editor_draw(&lab->editor, lab_scene(lab), blank(lab));
    return &view_of(lab)->drawing;
}

static inline Selection chosen(const Lab *lab) {
    return selection_of(&lab->editor, lab_scene(lab));
}

static inline const Body *shape_at(const Lab *lab, size_t index) {
    assert_true(index < bodies_of(lab_scene(lab))->count);
    return &bodies_of(lab_scene(lab))->items[index];
}

#define assert_chosen_bounds(lab, left, top, right, bottom)                                                  \
    (assert_at(chosen(lab).bounds.min, left, top, 1e-6),                                                     \
     assert_at(chosen(lab).bounds.max, right, bottom, 1e-6))
#define assert_property(lab, property, words)                                                                \
    assert_string_equal(property_named(lab, property).value.text, words)

#endif
