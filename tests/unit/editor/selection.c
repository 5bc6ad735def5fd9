/* What a click or a lasso selects, and deleting it. */
#include "editors.h"

#define RECT "{'shape':'rect','x':100,'y':100,'width':80,'height':40}"
#define CIRCLE "{'shape':'circle','x':300,'y':200,'radius':20}"

TEST(a_click_selects_one_and_with_shift_adds_it_or_takes_it_out) {
    Lab *lab = edit_scene(SHAPES(RECT "," CIRCLE));
    tap(lab, 120, 120);
    tap(lab, 321, 200); /* a near miss */
    assert_chosen_bounds(lab, 280, 180, 320, 220);
    lab->editor.adding = true;
    tap(lab, 120, 120);
    lab->editor.adding = false;
    assert_true(stroke(lab, 120, 120, 133, 127));
    assert_chosen_bounds(lab, 113, 107, 333, 227);
    lab->editor.adding = true;
    tap(lab, 313, 207);
    assert_chosen_bounds(lab, 113, 107, 193, 147);
    lab->editor.adding = false;
    tap(lab, 335, 207);
    assert_int_equal(chosen(lab).count, 0);
    assert_true(mouse(lab, POINTER_OTHER_BUTTON, 120, 120));
    assert_int_equal(shape_at(lab, 0)->kind, BODY_CIRCLE);
    close_lab(lab);
}

TEST(a_lasso_takes_only_what_is_wholly_inside_and_does_not_snap) {
    static const double lassos[][5] = {{91, 92, 183, 144, 1},
                                       {104, 92, 183, 144, 0},
                                       {91, 104, 183, 144, 0},
                                       {91, 92, 178, 144, 0},
                                       {91, 92, 183, 138, 0}};
    for (size_t i = 0; i < COUNT_OF(lassos); i++) {
        const double *l = lassos[i];
        Lab *lab = edit_scene(SHAPES(RECT "," CIRCLE));
        lab->editor.snaps = lab->editor.adding = true;
        tap(lab, 300, 200);
        mouse(lab, POINTER_DOWN, l[0], l[1]);
        mouse(lab, POINTER_MOVE, l[2], l[3]);
        assert_box(editor_marks(lab), l[0], l[1], l[2], l[3]);
        mouse(lab, POINTER_UP, l[2], l[3]);
        assert_near((double)chosen(lab).count, 1 + l[4], 0);
        close_lab(lab);
    }
}

TEST(a_counter_is_taken_by_its_edge_or_name_and_an_emitter_from_a_little_outside) {
    static const double clicks[][3] = {{146, 113, 1}, {150, 113, 0}, {146, 117, 0}, {298, 150, 1},
                                       {304, 150, 0}, {412, 300, 1}, {414, 300, 0}};
    Lab *lab = edit_scene(
        FIELD_WITH("'counters':[{'x':100,'y':100,'width':200,'height':100}],'emitters':[{'x':400,'y':300}]"));
    for (size_t i = 0; i < COUNT_OF(clicks); i++) {
        editor_forget(&lab->editor);
        tap(lab, clicks[i][0], clicks[i][1]);
        assert_near((double)chosen(lab).count, clicks[i][2], 0);
    }
    tap(lab, 298, 150);
    assert_true(stroke(lab, 200, 150, 210, 170));
    assert_chosen_bounds(lab, 110, 120, 310, 220);
    close_lab(lab);
}

TEST(deleting_one_of_a_list_closes_the_gap) {
    Lab *lab = edit_scene(FIELD_WITH("'emitters':[{'x':20},{'x':100},{'x':300},{'x':400}]"));
    assert_false(apply(lab, delete_selection, 0));
    assert_true(mouse(lab, POINTER_OTHER_BUTTON, 100, 200));
    assert_int_equal(emitter_count(lab_scene(lab)), 3);
    for (size_t i = 0; i < 3; i++)
        assert_near(emitter_at(lab_scene(lab), i)->ball.position.x, ((double[]){20, 300, 400})[i], 0);
    close_lab(lab);
}
