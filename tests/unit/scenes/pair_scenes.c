/* What the scenes with two balls show, and how they are handled: scenes 1, 2 and 4. */
#include "marks.h"

#include "scenes/parts/two_balls.h"

TEST(circles_draws_the_right_triangle_with_its_names_outside) {
    Lab *lab = open_lab("{'scene':'circles','standing':[100,70],'following':[130,30],'following_radius':12}");
    const DrawList *p = look(lab);
    assert_circle(p, 100, 70, 20);
    assert_circle(p, 130, 30, 12);
    assert_int_equal(assert_circle(p, 100, 70, 32)->style.stroke, COLOR_BORDER);
    assert_dashes(p, 100, 70, 130, 70);
    assert_dashes(p, 130, 70, 130, 30);
    assert_line(p, 100, 70, 130, 30);
    assert_dot(p, 100, 70);
    assert_dot(p, 130, 30);
    assert_int_equal(assert_label(p, "dx", 115, 70)->side, SIDE_BELOW);
    assert_int_equal(assert_label(p, "dy", 130, 50)->side, SIDE_RIGHT);
    assert_label(p, "50.0", 115, 50);
    assert_reads(p, "dx", "30.0");
    assert_reads(p, "dy", "-40.0");
    assert_reads(p, "distance = √(dx² + dy²)", "50.0");
    assert_reads(p, "sum of radii", "32.0");
    assert_reads(p, "distance < sum", "50.0 ≥ 32.0  no *");
    close_lab(lab);
}

TEST(rects_rules_the_two_edges_that_decide_and_fills_what_is_shared) {
    Lab *lab = open_lab("{'scene':'rects','standing':[100,70],'following':[150,80]}");
    const DrawList *p = look(lab);
    assert_circle(p, 100, 70, 30);
    assert_circle(p, 150, 80, 30);
    assert_box(p, 70, 40, 130, 100);
    assert_box(p, 120, 50, 180, 110);
    assert_box(p, 120, 50, 130, 100);
    assert_dashes(p, 120, 0, 120, 200);
    assert_dashes(p, 130, 0, 130, 200);
    assert_reads(p, "blue left ≤ pink right", "120.0 ≤ 130.0  yes *");
    assert_reads(p, "pink top ≤ blue bottom", "40.0 ≤ 110.0  yes");
    pointer(lab, POINTER_MOVE, 100, 135);
    assert_dashes(look(lab), 0, 105, 270, 105);
    assert_reads(p, "blue top ≤ pink bottom", "105.0 > 100.0  no *");
    assert_int_equal(count_marks(p, DRAW_SHAPE), 4);
    close_lab(lab);
}

TEST(the_wheel_and_the_keys_reach_the_pink_ball_too) {
    Lab *lab = open_numbered(2, 1);
    Scene *scene = lab_scene(lab);
    assert_at(blue_ball(scene).center, 44, 42, 0);
    scene_point(scene, (PointerEvent){POINTER_DOWN, {105, 75}});
    assert_true(scene_point(scene, (PointerEvent){POINTER_WHEEL, {0, 0}, -2}));
    assert_near(pink_ball(scene).radius, 16, 0);
    assert_true(scene_action(scene, KEY_SHIFT | KEY_UP)->run(scene, KEY_SHIFT | KEY_UP));
    assert_at(pink_ball(scene).center, 100, 74, 0);
    scene_point(scene, (PointerEvent){POINTER_UP, {105, 75}});
    assert_true(scene_point(scene, (PointerEvent){POINTER_MOVE, {-5, 9}}));
    assert_false(scene_action(scene, KEY_LEFT)->run(scene, KEY_LEFT));
    close_lab(lab);
}

static carom_ball ball(const Lab *lab, int index) {
    return scene_balls(lab_scene(lab))[index];
}

TEST(head_on_names_each_ball_and_shows_its_velocity) {
    Lab *lab = open_lab("{'scene':'head-on','pink_mass':3,'blue_speed':0,'off_center':6}");
    advance(lab, 10);
    const DrawList *p = look_during(lab, 0.5);
    assert_int_equal(count_marks(p, DRAW_BALLS), 1);
    assert_dashes(p, 0, 100, 270, 100);
    assert_arrow(p, 19, 100, 49, 100);
    assert_label(p, "Pink  ·  mass 3  ·  120/s", 19, 112);
    assert_label(p, "Blue  ·  mass 1  ·  0/s", 147, 118);
    assert_reads(p, "Momentum, x", "360");
    assert_reads(p, "Energy", "21,600");
    assert_int_equal(count_marks(p, DRAW_SHAPE), 0);
    assert_int_equal(ball_color(scene_balls(lab_scene(lab))[0]), PAINT_PINK);
    assert_int_equal(ball_color(scene_balls(lab_scene(lab))[1]), PAINT_BLUE);
    lab_key(lab, 'w');
    assert_at(ball(lab, 0).position, 0, 100, 0);
    close_lab(lab);
}

/* The gap of 246 closes at 4 a step. */
TEST(the_contact_is_marked_by_a_ripple_and_what_it_changed_stands_out) {
    Lab *lab = open_lab("{'scene':'head-on','rule':'exact','restitution':0.5}");
    advance(lab, 66);
    const DrawList *p = look_during(lab, 0.5);
    assert_int_equal(assert_circle(p, 135, 100, 6.5)->style.stroke, faded(COLOR_AMBER, 210));
    assert_dot(p, 135, 100);
    assert_dashes(p, 135, 100, 135, 70);
    assert_label(p, "contact in step 62", 135, 70);
    assert_reads(p, "Momentum, x", "0 → 0");
    assert_reads(p, "Energy", "14,400 → 3,600 *");
    advance(lab, 20);
    assert_int_equal(count_marks(look(lab), DRAW_SHAPE), 1);
    close_lab(lab);
}

TEST(balls_that_stop_dead_are_launched_again_after_three_seconds) {
    Lab *lab = open_lab("{'scene':'head-on','rule':'exact','restitution':0}");
    advance(lab, 62 + 178);
    assert_at(ball(lab, 0).position, 123, 100, 1e-6);
    advance(lab, 1);
    assert_at(ball(lab, 0).position, 0, 100, 0);
    assert_near(value_of(lab, "met_at_step"), 0, 0);
    close_lab(lab);
}

TEST(listed_balls_are_launched_as_listed_unless_the_file_says_how) {
#define LISTED "'balls':[{'x':40,'y':60,'vx':-30,'vy':5,'radius':7,'mass':2},{'x':200,'y':80,'vx':-90}]"
    Lab *lab = open_lab("{'scene':'head-on'," LISTED "}");
    assert_near(value_of(lab, "off_center"), 20, 0);
    assert_near(value_of(lab, "blue_speed"), 90, 0);
    advance(lab, 5);
    lab_key(lab, 'w');
    assert_at(ball(lab, 0).position, 40, 60, 0);
    assert_at(ball(lab, 0).velocity, -30, 5, 0);
    assert_at(carom_xy(ball(lab, 0).radius, ball(lab, 0).mass), 7, 2, 0);
    assert_at(ball(lab, 1).position, 200, 80, 0);
    assert_at(ball(lab, 1).velocity, -90, 0, 0);
    close_lab(lab);
    lab = open_lab("{'scene':'head-on','pink_speed':60," LISTED "}");
    assert_near(value_of(lab, "blue_speed"), 120, 0);
    close_lab(lab);
}

TEST(a_held_ball_waits_and_either_ball_can_be_moved_or_aimed) {
    Lab *lab = open_numbered(4, 1);
    advance(lab, 10);
    drag(lab, 135, 20, 100, 30);
    assert_at(ball(lab, 1).position, 250, 100, 0);
    pointer(lab, POINTER_DOWN, 259, 103);
    pointer(lab, POINTER_MOVE, 209, 53);
    advance(lab, 5);
    pointer(lab, POINTER_UP, 209, 53);
    assert_at(ball(lab, 1).position, 200, 50, 0);
    assert_at(ball(lab, 1).velocity, -120, 0, 0);
    drag(lab, 170, 58, 100, 100); /* just too far from the arrow's tip */
    drag(lab, 170, 56, 190, 76);
    assert_at(ball(lab, 1).velocity, -40, 80, 0);
    assert_near(value_of(lab, "aiming"), 0, 0);
    close_lab(lab);
}
