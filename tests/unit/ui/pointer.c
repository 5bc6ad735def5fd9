/* The mouse on the painted window: which of the field, a control and the camera it reaches. */
#include "regions.h"

#define TWO_BALLS                                                                                            \
    "{'scene': 'bounce', 'width': 400, 'height': 300, 'balls': [{'x': 100, 'y': 100, 'radius': 20, 'vx': "   \
    "6},"                                                                                                    \
    "{'x': 300, 'y': 200, 'radius': 20}]}"

/* On a dense screen, where a unit of the layout is two pixels. */
static Lab *painted(Lab *lab) {
    view_of(lab)->density = 2;
    assert_true(paint_lab(view_of(lab), lab, 1600, 1000, 1));
    return lab;
}

static Key mouse_at(Lab *lab, PointerKind kind, carom_vector place, int notches) {
    return view_mouse(view_of(lab), lab, kind, carom_scale(place, 2), notches);
}

static carom_vector over(const Lab *lab, double x, double y) {
    return carom_add_scaled(pane_origin(view_of(lab), 0), carom_xy(x, y), view_of(lab)->scale);
}

static void click(Lab *lab, carom_vector place) {
    mouse_at(lab, POINTER_DOWN, place, 0);
    mouse_at(lab, POINTER_UP, place, 0);
}

TEST(a_click_that_barely_moves_picks_a_ball_and_keeps_the_future_but_a_drag_is_an_edit) {
    Lab *lab = open_lab(TWO_BALLS);
    advance(lab, 5);
    lab_seek(lab, 0);
    drag(lab, 300, 200, 301.5, 200);
    assert_true(lab->inspector.ball == 1);
    assert_true(lab_document(lab)->timeline.newest == 5);
    assert_int_equal(lab_document(lab)->history.count, 0);
    drag(lab, 200, 30, 200, 30); /* beside the card, which only closes it */
    assert_true(lab->inspector.ball == -1);
    assert_true(ball_count(lab_scene(lab)) == 2);
    assert_true(lab_document(lab)->timeline.newest == 5);
    drag(lab, 300, 200, 310, 200);
    assert_true(lab->inspector.ball == -1);
    assert_true(lab_document(lab)->timeline.newest == 0);
    assert_false(lab->press.down);
    assert_int_equal(lab_document(lab)->history.count, 1);
    close_lab(lab);
}

TEST(a_drag_from_the_past_is_not_carried_on_by_a_hand_that_has_let_go) {
    Lab *lab = open_lab(TWO_BALLS);
    lab->host.windowed = true;
    pointer(lab, POINTER_DOWN, 300, 200);
    pointer(lab, POINTER_MOVE, 250, 200);
    advance(lab, 5);
    assert_int_equal(lab_scene(lab)->drag.item, 1);
    pointer(lab, POINTER_UP, 250, 200);
    lab_seek(lab, 2);
    pointer(lab, POINTER_MOVE, 10, 10);
    assert_at(lab_scene(lab)->drag.pointer, 250, 200, 0);
    advance(lab, 2);
    lab_seek(lab, 2);
    assert_int_equal(lab_scene(lab)->drag.item, -1);
    close_lab(lab);
}

TEST(a_drag_stays_with_the_field_over_a_button_and_the_regions_of_another_scene_are_dead) {
    Lab *lab = painted(open_lab(TWO_BALLS));
    carom_vector restart = middle_of(button_for(view_of(lab), CMD_RESTART));
    assert_int_equal(mouse_at(lab, POINTER_DOWN, over(lab, 300, 200), 0), KEY_NONE);
    assert_at(lab->press.at, 300, 200, 1e-9);
    assert_int_equal(mouse_at(lab, POINTER_MOVE, restart, 0), KEY_NONE);
    assert_true(lab_scene(lab)->drag.item == 1);
    assert_true(lab_scene(lab)->drag.pointer.y > 250);
    mouse_at(lab, POINTER_UP, restart, 0);
    assert_false(lab->press.down);
    assert_true(view_of(lab)->held.kind == CLICK_NOTHING);
    assert_int_equal(mouse_at(lab, POINTER_DOWN, restart, 0), 'r');
    mouse_at(lab, POINTER_UP, restart, 0);
    lab_key(lab, '4');
    assert_int_equal(mouse_at(lab, POINTER_DOWN, restart, 0), KEY_NONE);
    close_lab(lab);
}

TEST(each_pane_has_the_fields_own_places) {
    Lab *lab = painted(open_lab("{'scene': 'bounce', 'compare': true}"));
    mouse_at(lab, POINTER_DOWN, rect_center(view_of(lab)->panes[3]), 0);
    assert_at(lab->press.at, lab_scene(lab)->width / 2, lab_scene(lab)->height / 2, 1);
    close_lab(lab);
}

TEST(the_timeline_follows_the_mouse_only_while_it_is_held) {
    Lab *lab = open_lab(TWO_BALLS);
    advance(lab, 100);
    Rect slider = region_with_tip(view_of(painted(lab)), "Drag to rewind")->rect;
    mouse_at(lab, POINTER_MOVE, carom_xy(slider.x + 1, rect_center(slider).y), 0);
    assert_int_equal(lab_scene(lab)->step, 100);
    mouse_at(lab, POINTER_DOWN, rect_center(slider), 0);
    mouse_at(lab, POINTER_MOVE, carom_xy(0, 0), 0);
    assert_true(lab_scene(lab)->step == 0);
    assert_true(lab_paused(lab));
    close_lab(lab);
}

TEST(the_right_button_drags_a_zoomed_field_and_the_camera_stops_at_its_edges) {
    Lab *lab = open_lab(TWO_BALLS);
    lab_key(lab, CTRL('e'));
    lab_zoom(lab, 4, lab_middle(lab));
    painted(lab);
    assert_near(lab->editor.zoom, 4, 0);
    mouse_at(lab, POINTER_MOVE, over(lab, 200, 150), 0);
    mouse_at(lab, POINTER_OTHER_BUTTON, over(lab, 200, 150), 0);
    mouse_at(lab, POINTER_MOVE, over(lab, 190, 170), 0);
    mouse_at(lab, POINTER_OTHER_UP, over(lab, 190, 170), 0);
    mouse_at(lab, POINTER_MOVE, over(lab, 200, 150), 0);
    assert_at(lab_middle(lab), 210, 130, 1e-9);
    mouse_at(lab, POINTER_OTHER_BUTTON, rect_center(view_of(lab)->sidebar), 0);
    assert_false(view_of(lab)->panning);
    lab_pan(lab, carom_xy(1000, -1000));
    assert_at(lab_middle(lab), 350, 37.5, 1e-9);
    lab_pan(lab, carom_xy(-1000, 1000));
    assert_at(lab_middle(lab), 50, 262.5, 1e-9);
    lab_zoom(lab, 1000, lab_middle(lab));
    assert_near(lab->camera.zoom, 32, 0);
    close_lab(lab);
    lab = painted(open_lab("{'scene': 'swarm', 'count': 100}"));
    mouse_at(lab, POINTER_OTHER_BUTTON, rect_center(view_of(lab)->field), 0);
    lab_zoom(lab, 1e6, lab_middle(lab));
    assert_true(view_of(lab)->panning);
    assert_true(lab->camera.zoom == lab_scene(lab)->width / 10);
    close_lab(lab);
}

TEST(in_the_editor_a_right_click_ends_an_outline_but_a_right_drag_does_not) {
    for (int zoom = 1; zoom <= 2; zoom++) {
        Lab *lab = open_lab(TWO_BALLS);
        lab->host.windowed = view_of(lab)->shift = true;
        PRESS(lab, CTRL('e'), 'l');
        lab_zoom(lab, zoom, lab_middle(lab));
        painted(lab);
        click(lab, over(lab, 150, 150));
        click(lab, over(lab, 250, 150));
        assert_true(lab->editor.adding);
        assert_true(fabs(lab->editor.reach * view_of(lab)->scale - 7) < 1e-9);
        for (int distance = 20 * (zoom - 1); distance >= 0; distance -= 20) {
            assert_int_equal(lab->editor.draft_count, 2);
            mouse_at(lab, POINTER_OTHER_BUTTON, view_of(lab)->pointer, 0);
            mouse_at(lab, POINTER_MOVE, carom_add(view_of(lab)->pointer, carom_xy(0, distance)), 0);
            mouse_at(lab, POINTER_OTHER_UP, view_of(lab)->pointer, 0);
        }
        assert_true(lab->editor.draft_count == 0);
        assert_true(bodies_of(lab_scene(lab))->count == 1);
        close_lab(lab);
    }
}

TEST(the_wheel_scrolls_the_sidebar_under_it_unless_a_popup_is_open) {
    Lab *lab = painted(open_lab(TWO_BALLS));
    carom_vector edge = {view_of(lab)->sidebar.x + 2, rect_center(view_of(lab)->sidebar).y};
    view_of(lab)->sidebar_overflow = 100;
    const int notches[] = {-2, -1, 1, 3, -1};
    const double scrolls[] = {80, 100, 60, 0, 40};
    for (size_t i = 0; i < COUNT_OF(notches); i++) {
        mouse_at(lab, POINTER_WHEEL, edge, notches[i]);
        assert_near(view_of(lab)->sidebar_scroll, scrolls[i], 0);
    }
    mouse_at(lab, POINTER_WHEEL, carom_xy(2, 2), -1);
    lab_key(lab, 'h');
    mouse_at(lab, POINTER_WHEEL, edge, -1);
    assert_near(view_of(lab)->sidebar_scroll, 40, 0);
    PRESS(lab, '5', 'u'); /* another scene, though of the same kind */
    assert_near(view_of(painted(lab))->sidebar_scroll, 0, 0);
    close_lab(lab);
}

TEST(in_a_list_pointing_moves_the_focus) {
    Lab *lab = open_lab(TWO_BALLS);
    lab_key(lab, 'o');
    const Region *third = view_of(painted(lab))->regions;
    while (!third->click.focus || third->click.index != 2)
        third++;
    mouse_at(lab, POINTER_MOVE, rect_center(third->rect), 0);
    assert_true(lab->focus[POPUP_EXAMPLES] == 2);
    assert_true(lab->popup);
    close_lab(lab);
}

TEST(the_wheel_zooms_about_the_pointer) {
    Lab *lab = open_lab("{'scene': 'swarm', 'count': 1000}");
    carom_vector at = carom_xy(0.25 * lab_scene(lab)->width, 0.75 * lab_scene(lab)->height);
    lab_point(lab, (PointerEvent){POINTER_WHEEL, at, .notches = 1});
    assert_near(lab->camera.zoom, 1.25, 0);
    assert_at(lab->camera.center, 0.45, 0.55, 1e-12);
    close_lab(lab);
}
