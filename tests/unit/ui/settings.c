/* A scene's own settings, typed or clicked outside the editor. */
#include "labs.h"

TEST(a_typed_number_is_no_scene_and_a_ball_agrees_with_the_panel) {
    Lab *lab = open_numbered(4, 1);
    const SceneType *type = lab_scene(lab)->type;
    click_region(lab, "Click to type a value", (int)(control_named(type, "pink_mass") - type->controls));
    lab_key(lab, '3');
    lab_key(lab, KEY_ENTER);
    assert_near(scene_balls(lab_scene(lab))[0].mass, 3, 0);
    PRESS(lab, 'i', KEY_UP, KEY_ENTER, '7', KEY_ENTER, KEY_ESCAPE, KEY_SHIFT | 'b');
    assert_near(value_of(lab, "pink_mass"), 7, 0);
    assert_near(scene_balls(lab_scene(lab))[0].mass, 7, 0);
    close_lab(lab);
}

TEST(a_button_that_only_changes_the_look_keeps_the_future) {
    Lab *lab = open_numbered(8, 1);
    assert_true(scene_set(lab_scene(lab), setting_named(lab_scene(lab)->type, "count"), 50));
    advance(lab, 20);
    lab_key(lab, ',');
    assert_true(paint_lab(view_of(lab), lab, MIN_WIDTH, MIN_HEIGHT, 1));
    int pressed = 0;
    for (int i = 0; i < view_of(lab)->region_count; i++) {
        const Region *region = &view_of(lab)->regions[i];
        if (region->tip && (strcmp(region->tip, "Method") == 0 || strcmp(region->tip, "Colour by") == 0)) {
            view_mouse(view_of(lab), lab, POINTER_DOWN, rect_center(region->rect), 0);
            pressed++;
        }
    }
    assert_int_equal(pressed, 5);
    assert_int_equal(lab_document(lab)->timeline.newest, 20);
    close_lab(lab);
}
