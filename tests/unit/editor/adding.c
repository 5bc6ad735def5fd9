/* Walls, copies and groups. */
#include "editors.h"

#define RECT "{'shape':'rect','x':100,'y':100,'width':85,'height':45}"

TEST(walls_stand_at_each_side_of_each_column) {
    Lab *lab =
        edit_all(FIELD_WITH("'balls':[],'counters':[{'x':100,'y':50,'width':30,'height':70,'columns':3}]"));
    assert_true(apply(lab, wall_columns, 0));
    assert_int_equal(chosen(lab).count, 4);
    for (int i = 0; i < 4; i++)
        assert_shape(editor_marks(lab), 0.5, 100 + 10 * i, 50, 100 + 10 * i, 120);
    close_lab(lab);
}

TEST(a_copy_goes_to_the_first_side_that_has_room) {
    static const double boxes[][6] = {{100, 100, 85, 45, 190, 100},   {400, 100, 85, 45, 400, 150},
                                      {400, 350, 85, 45, 310, 350},   {100, 350, 385, 45, 100, 300},
                                      {100, 100, 385, 295, 110, 100}, {100, 100, 395, 285, 100, 110}};
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        const double *b = boxes[i];
        Lab *lab = edit_with_tool(TOOL_RECT);
        stroke(lab, b[0], b[1], b[0] + b[2], b[1] + b[3]);
        assert_true(apply(lab, duplicate_selection, 0));
        assert_chosen_bounds(lab, b[4], b[5], b[4] + b[2], b[5] + b[3]);
        assert_at(shape_at(lab, 0)->points[0], b[0], b[1], 0);
        close_lab(lab);
    }
}

TEST(every_kind_is_copied_and_a_full_list_says_so) {
    Lab *lab = edit_all(FIELD_WITH("'balls':[{'x':20,'y':20,'mass':3}],'emitters':[{'x':20,'y':50,'emitted':"
                                   "4}],'counters':[{'width':35,'height':90}]"));
    assert_true(apply(lab, duplicate_selection, 0));
    assert_chosen_bounds(lab, 40, 0, 75, 90);
    assert_int_equal(chosen(lab).count, 3);
    assert_near(scene_balls(lab_scene(lab))[1].mass, 3, 0);
    assert_int_equal(chosen(lab).emitter->emitted, 0);
    assert_string_equal(chosen(lab).counter->name, "counter 2");
    for (int tool = TOOL_EMITTER; tool <= TOOL_COUNTER; tool++) {
        apply(lab, editor_choose, tool);
        for (int count = 2; count <= 100; count++)
            assert_int_equal(tap(lab, 200, 200), count < 100);
        assert_contains(lab_scene(lab)->problem.text, "at most 100 of these");
    }
    close_lab(lab);
}

TEST(a_group_is_like_its_first_shape_and_hands_that_on_when_taken_apart) {
    Lab *lab = edit_scene(SHAPES("{'shape':'circle','x':400,'y':300,'radius':5},"
                                 "{'shape':'circle','x':50,'y':50,'radius':5,'color':'#112233','fixed':true,'"
                                 "one_way':true,'restitution':0.5,'velocity':[3,0]}," RECT));
    tap(lab, 50, 50);
    assert_false(apply(lab, group_selection, 0));
    stroke(lab, 10, 10, 250, 250);
    for (size_t count = 2; count <= 3; count++) {
        assert_true(apply(lab, group_selection, 0));
        assert_int_equal(bodies_of(lab_scene(lab))->count, count);
        assert_chosen_bounds(lab, 45, 45, 185, 145);
        const Body *last = chosen(lab).body;
        assert_true(last->color == 0xFF112233);
        assert_true(last->fixed);
        assert_true(last->one_way);
        assert_true(last->motion.velocity.x == 3);
        assert_true(last->restitution.given);
        assert_true(last->restitution.value == 0.5);
        for (size_t i = 0; i < last->part_count; i++) {
            assert_false(last->parts[i].fixed);
            assert_false(last->parts[i].one_way);
            assert_false(body_moves(&last->parts[i]));
            assert_false(last->parts[i].restitution.given);
        }
    }
    close_lab(lab);
}
