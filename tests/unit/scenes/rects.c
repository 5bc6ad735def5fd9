/* Lesson 1. */
#include "runs.h"

#include "scenes/parts/two_balls.h"

TEST(rects_hit_when_the_boxes_touch_and_admit_a_false_hit) {
    Lab *lab = open_numbered(1, 1);
    pointer(lab, POINTER_MOVE, 135, 39.99);
    assert_false(outcome(lab));
    pointer(lab, POINTER_MOVE, 135, 40);
    assert_true(outcome(lab));
    assert_remark(look(lab), "");
    pointer(lab, POINTER_MOVE, 190, 150);
    assert_true(outcome(lab));
    assert_remark(look(lab), "The boxes hit, but the balls do not. That is this method's price.");
    close_lab(lab);
}

TEST(the_comparison_that_decides_is_marked_and_its_edges_are_ruled) {
    Lab *lab = open_lab("{'scene':'rects','standing':[100,70],'following':[150,80]}");
    const DrawList *p = look(lab);
    assert_box(p, 120, 50, 130, 100); /* what the two share */
    assert_dashes(p, 120, 0, 120, 200);
    assert_reads(p, "blue left ≤ pink right", "120 ≤ 130  yes *");
    assert_reads(p, "pink top ≤ blue bottom", "40 ≤ 110  yes");
    pointer(lab, POINTER_MOVE, 100, 135);
    assert_dashes(look(lab), 0, 105, 270, 105);
    assert_reads(p, "blue top ≤ pink bottom", "105 > 100  no *");
    close_lab(lab);
}

/* Tenths are not exact in binary, so many of these touches are off by a rounding. */
TEST(the_lessons_own_box_test_agrees_with_the_librarys) {
    Lab *lab = open_numbered(1, 1);
    TwoBalls *two = (TwoBalls *)lab_scene(lab);
    int seen[3] = {0};
    two->pink = (carom_circle){{100.1, 70.3}, 0.7};
    two->blue.radius = 0.6;
    for (int x = -15; x <= 15; x++)
        for (int y = -15; y <= 15; y++) {
            two->blue.center = carom_add_scaled(two->pink.center, carom_xy(x, y), 0.1);
            carom_relation relation =
                carom_boxes_relation(carom_circle_bounds(two->pink), carom_circle_bounds(two->blue));
            assert_int_equal(outcome(lab), relation != CAROM_APART);
            seen[relation]++;
        }
    assert_int_equal(seen[CAROM_TOUCHING], 4 * 26);
    close_lab(lab);
}
