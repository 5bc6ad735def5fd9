/* Lesson 2, and the two balls that it shares with lesson 1. */
#include "runs.h"

#include "scenes/parts/two_balls.h"

TEST(circles_hit_only_when_closer_than_their_radii) {
    Lab *lab = open_numbered(2, 1);
    pointer(lab, POINTER_MOVE, 124, 107);
    assert_false(outcome(lab));
    assert_string_equal(drawing_of(lab)->readouts[2].value.text, "40");
    lab_key(lab, KEY_LEFT);
    assert_true(outcome(lab));
    lab_key(lab, KEY_RIGHT);
    pointer(lab, POINTER_WHEEL, 124, 107);
    assert_near(value_of(lab, "following_radius"), 22, 0);
    assert_true(outcome(lab));

    pointer(lab, POINTER_DOWN, 105, 75);
    pointer(lab, POINTER_MOVE, 35, 30);
    pointer(lab, POINTER_UP, 35, 30);
    assert_at(pink_ball(lab_scene(lab)).center, 30, 30, 0);
    assert_false(outcome(lab));
    close_lab(lab);
}

TEST(the_right_triangle_has_its_numbers_and_its_names_outside) {
    Lab *lab = open_lab("{'scene':'circles','standing':[100,70],'following':[130,30],'following_radius':12}");
    const DrawList *p = look(lab);
    assert_int_equal(assert_label(p, "dx", 115, 70)->side, SIDE_BELOW);
    assert_int_equal(assert_label(p, "dy", 130, 50)->side, SIDE_RIGHT);
    assert_reads(p, "dx", "30");
    assert_reads(p, "dy", "-40");
    assert_reads(p, "distance < sum", "50 ≥ 32  no *");
    close_lab(lab);
}

/* In tenths, which are not exact in binary, the balls touch at (13, 0), (12, 5) and their mirror images. */
TEST(the_lessons_own_circle_test_agrees_with_the_librarys) {
    Lab *lab = open_numbered(2, 1);
    TwoBalls *two = (TwoBalls *)lab_scene(lab);
    int seen[3] = {0};
    two->pink = (carom_circle){{100.1, 70.3}, 0.7};
    two->blue.radius = 0.6;
    for (int x = -15; x <= 15; x++)
        for (int y = -15; y <= 15; y++) {
            two->blue.center = carom_add_scaled(two->pink.center, carom_xy(x, y), 0.1);
            carom_relation relation = carom_circles_relation(two->pink, two->blue);
            assert_int_equal(outcome(lab), relation == CAROM_OVERLAPPING);
            seen[relation]++;
        }
    assert_int_equal(seen[CAROM_TOUCHING], 12);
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
