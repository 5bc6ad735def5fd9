/* What each scene really puts on the screen. */
#include "labs.h"

/* The colour painted at a place in the field. */
static Color color_at(Lab *lab, double x, double y) {
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    const View *view = view_of(lab);
    int column = (int)(view->panes[0].x + (x - view->corner.x) * view->scale);
    int row = (int)(view->panes[0].y + (y - view->corner.y) * view->scale);
    return view->canvas.pixels[row * view->canvas.width + column] | 0xFF000000U;
}

/* `color`, with its own alpha, over the empty field. */
static void assert_shows(Lab *lab, double x, double y, Color color) {
    Color found = color_at(lab, x, y);
    Color wanted = mixed(COLOR_FIELD, color, color >> 24);
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(found >> shift & 0xFF) - (int)(wanted >> shift & 0xFF)) > 2)
            fail_msg("at (%g, %g) the colour is %06x, not %06x", x, y, found & 0xFFFFFF, wanted & 0xFFFFFF);
}

TEST(rects_and_circles_show_both_balls_where_they_are) {
    for (int digit = 1; digit <= 2; digit++) {
        Lab *lab = open_numbered(digit, 1);
        unsigned alpha = digit == 1 ? 0xC6 : 0xFF; /* in lesson 1, that of the ball over its box */
        pointer(lab, POINTER_MOVE, 40, 40);
        assert_shows(lab, 32, 30, faded(COLOR_BLUE, alpha));
        assert_shows(lab, lab_scene(lab)->width / 2 + 8, lab_scene(lab)->height / 2 + 10,
                     faded(COLOR_PINK, alpha));
        assert_shows(lab, 190, 10, COLOR_FIELD);
        close_lab(lab);
    }
}

TEST(boxes_shows_the_landed_and_the_falling) {
    Lab *lab = open_lab(
        "{'scene':'boxes','boxes':[{'x':100,'y':170,'color':'#f00'},{'x':20,'y':60,'color':'#0f0'}]}");
    advance(lab, 20);
    assert_shows(lab, 115, 185, 0xFFFF0000U);
    assert_shows(lab, 35, 115, 0xFF00FF00U);
    assert_shows(lab, 35, 85, COLOR_FIELD);
    close_lab(lab);
}

TEST(bounce_shows_each_ball_at_its_size_and_in_its_colour) {
    Lab *lab =
        open_lab("{'scene':'bounce','balls':[{'x':50,'y':40,'color':'#f00'},{'x':150,'y':90,'radius':1,"
                 "'color':'#00f'}]}");
    assert_shows(lab, 59, 40, 0xFFFF0000U);
    assert_shows(lab, 61, 40, COLOR_FIELD);
    assert_shows(lab, 150, 90, 0xFF0000FFU);
    close_lab(lab);
}

TEST(drag_shows_loose_selected_and_fixed_shapes) {
    Lab *lab = open_numbered(6, 1);
    assert_shows(lab, 140, 165, faded(COLOR_BLUE, 0x90));
    assert_shows(lab, 90, 280, faded(COLOR_GREEN, 0x48));
    assert_shows(lab, 100, 420, COLOR_CONTROL);
    assert_shows(lab, 300, 360, COLOR_FIELD);
    close_lab(lab);
}

TEST(tunnel_shows_the_swept_shot_stopped_at_its_wall) {
    Lab *lab = open_lab("{'scene':'tunnel','thickness':6}");
    advance(lab, 20);
    double y = 280 * 2.56 / 3;
    assert_shows(lab, 420 * 0.62 - 5, y, COLOR_BLUE);
    assert_shows(lab, 420 * 0.62 + 3, y - 15, COLOR_MUTED);
    assert_shows(lab, 420 * 0.62 + 30, y - 10, COLOR_FIELD);
    close_lab(lab);
}

TEST(the_swarm_is_pink_on_the_left_and_blue_on_the_right_even_as_specks) {
    Lab *lab = open_lab("{'scene':'swarm','count':500}");
    for (size_t i = 0; i < 500; i += 83) {
        carom_vector at = scene_balls(lab_scene(lab))[i].position;
        assert_shows(lab, at.x, at.y, at.x < lab_scene(lab)->width / 2 ? COLOR_PINK : COLOR_BLUE);
    }
    close_lab(lab);
    lab = open_lab("{'scene':'swarm','width':5000,'balls':[{'x':1003,'y':2003,'color':'#f00'}]}");
    assert_shows(lab, 1003, 2003, 0xFFFF0000U);
    close_lab(lab);
}

TEST(a_frame_between_steps_shows_the_ball_on_its_way_with_its_arrow_ahead) {
    Lab *lab = open_lab("{'scene':'bounce','balls':[{'x':30,'y':40,'vx':2400,'radius':4,'color':'#f00'}]}");
    advance(lab, 1);
    assert_shows(lab, 70, 40, 0xFFFF0000U);
    assert_shows(lab, 30, 40, COLOR_FIELD);
    lab_key(lab, 'v');
    assert_shows(lab, 100, 40, COLOR_TEXT);
    assert_shows(lab, 50, 40, COLOR_FIELD);
    close_lab(lab);
}

TEST(turning_right_turns_a_capsule_clockwise) {
    Lab *lab = open_lab("{'scene':'drag','shapes':[{'shape':'capsule','from':[200,200],'to':[400,200],'"
                        "radius':9,'color':'#f00'}]}");
    for (int i = 0; i < 6; i++)
        lab_key(lab, 'e');
    assert_shows(lab, 350, 250, faded(0xFF0000, 0x90));
    assert_shows(lab, 250, 250, COLOR_FIELD);
    close_lab(lab);
}

TEST(a_concave_polygon_is_filled_around_its_hole_and_a_moving_one_is_where_it_has_got_to) {
    Lab *lab = open_lab(
        "{'scene':'level','shapes':[{'shape':'polygon','color':'#f00','velocity':[60,0],"
        "'points':[[0,0],[90,0],[90,30],[30,30],[30,90],[0,90]],'holes':[[[5,5],[25,5],[25,25],[5,25]]]}],"
        "'player':{'shape':'rect','x':400,'y':-900,'width':1,'height':1}}");
    advance(lab, 60);
    assert_shows(lab, 75, 60, 0x68FF0000U);
    assert_shows(lab, 75, 15, COLOR_FIELD);
    assert_shows(lab, 120, 60, COLOR_FIELD);
    assert_shows(lab, 15, 60, COLOR_FIELD);
    close_lab(lab);
}

TEST(the_light_theme_leaves_the_colours_of_a_file_alone) {
    Lab *lab = open_lab("{'scene':'bounce','balls':[{'x':50,'y':40,'color':'#ffc857'},{'x':150,'y':90,"
                        "'radius':1,'color':'#fff'}]}");
    lab_key(lab, KEY_SHIFT | 'l');
    assert_int_equal(color_at(lab, 50, 40), 0xFFFFC857U);
    assert_int_equal(color_at(lab, 100, 100), 0xFFFFFFFFU);
    Color darkest = 0xFF; /* a white ball shows by its rim */
    for (int i = 0; i < 12; i++)
        darkest = (Color)fmin(darkest, color_at(lab, 150 + 0.1 * i, 90) & 0xFF);
    assert_between(darkest, 0, 0xE0);
    lab_key(lab, KEY_SHIFT | 'l');
    assert_int_equal(color_at(lab, 100, 100), dark_theme.field);
    close_lab(lab);
}
