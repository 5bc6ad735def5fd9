/* What a stretch, a turn or a new colour does to each kind of thing. */
#include "editors.h"

#define RECT "{'shape':'rect','x':100,'y':100,'width':80,'height':40}"

TEST(a_rect_on_end_is_stretched_along_the_screen_and_a_group_part_by_part) {
    Lab *lab = edit_all(SHAPES("{'shape':'rect','x':100,'y':100,'width':80,'height':40,'angle':90}"));
    stroke(lab, 166, 166, 206, 206);
    assert_chosen_bounds(lab, 120, 80, 200, 200);
    assert_near(shape_at(lab, 0)->width, 120, 1e-9);
    close_lab(lab);

    lab = edit_all(SHAPES("{'shape':'group','parts':[" RECT ",{'shape':'circle','x':110,'y':120,'radius':2},"
                          "{'shape':'capsule','from':[120,110],'to':[130,130],'radius':3}]}"));
    mouse(lab, POINTER_DOWN, 186, 146);
    mouse(lab, POINTER_MOVE, 426, 196);
    const Body *parts = shape_at(lab, 0)->parts; /* 4 times as wide, and 2.25 times as tall */
    assert_at(parts[1].points[0], 140, 145, 1e-9);
    assert_near(parts[1].radius, 6, 1e-9);
    assert_at(parts[2].points[1], 220, 167.5, 1e-9);
    assert_near(parts[2].radius, 3, 0);
    close_lab(lab);
}

TEST(several_things_turn_about_their_middle_and_a_counter_stays_upright) {
    Lab *lab = edit_all(FIELD_WITH("'balls':[{'x':110,'y':200}],'emitters':[{'x':290,'y':200,'vx':40}],"
                                   "'counters':[{'x':150,'y':195,'width':20,'height':10}],'shapes':[{'shape':"
                                   "'circle','x':230,'y':200,'radius':5,'spin':9}]"));
    assert_box(editor_marks(lab), 150, 195, 170, 205);
    stroke(lab, 200, 178, 400, 200);
    Selection s = chosen(lab);
    assert_at(scene_balls(lab_scene(lab))->position, 200, 110, 1e-9);
    assert_at(s.emitter->ball.position, 200, 290, 1e-9);
    assert_at(s.emitter->ball.velocity, 0, 40, 1e-9);
    assert_at(s.body->points[0], 200, 230, 1e-9);
    assert_at(s.body->motion.pivot, 200, 230, 1e-9);
    assert_at(counter_box(s.counter).min, 190, 155, 1e-9);
    assert_at(counter_box(s.counter).max, 210, 165, 1e-9);
    close_lab(lab);
}

TEST(a_new_speed_keeps_each_direction_and_sends_a_ball_at_rest_to_the_right) {
    Lab *lab = edit_all(FIELD_WITH("'balls':[{'x':50,'vx':-3,'vy':4},{'x':90,'vy':-70},{'x':130}]"));
    assert_true(give(lab, "speed", 10));
    assert_at(scene_balls(lab_scene(lab))[0].velocity, -6, 8, 1e-12);
    assert_at(scene_balls(lab_scene(lab))[1].velocity, 0, -10, 1e-12);
    assert_at(scene_balls(lab_scene(lab))[2].velocity, 10, 0, 0);
    close_lab(lab);
}

TEST(colours_go_round_the_palette_and_a_counters_round_those_of_the_balls) {
    Lab *lab = edit_scene(
        FIELD_WITH("'balls':[{'x':50,'y':50,'color':'#66ccff'},{'x':90,'y':50,'color':'#000001'}],"
                   "'emitters':[{'x':50,'y':90,'color':'#ff6699'}],'counters':[{'x':200,'y':200}]"));
    tap(lab, 200, 200);
    for (int i = 0; i < 4; i++) {
        assert_true(apply(lab, recolor_selection, 0));
        assert_int_equal(chosen(lab).counter->only,
                         ((Color[]){0xFF000001, PAINT_BLUE, PAINT_PINK, COLOR_NONE})[i]);
    }
    tap(lab, 50, 50);
    apply(lab, recolor_selection, 0);
    assert_int_equal(ball_color(scene_balls(lab_scene(lab))[0]), palette_color(2));
    tap(lab, 50, 90);
    apply(lab, recolor_selection, 0);
    assert_int_equal(ball_color(chosen(lab).emitter->ball), PAINT_BLUE);
    close_lab(lab);
}
