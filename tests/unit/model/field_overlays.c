/* What is drawn over the balls of any scene: velocities, bounds, trails and contacts. */
#include "marks.h"

#define FIELD_WITH(rest) "{'scene':'bounce','rule':'exact','width':400,'height':300," rest "}"
#define TWO_BALLS "'balls':[{'x':20,'y':30,'vx':60},{'x':300,'y':200,'vy':-120}]"

TEST(each_ball_in_view_has_its_velocity_and_bounds_in_every_pane) {
    Lab *lab = open_lab(FIELD_WITH(
        TWO_BALLS
        ",'compare':true,'shapes':[{'shape':'circle','x':99,'y':250,'radius':5,'velocity':[60,0]}]"));
    advance(lab, 1);
    DrawList *p = blank(lab);
    p->blend = 0.5;
    p->pane = 2;
    p->visible.max.x = 200;
    draw_velocities(lab_scene(lab), p);
    draw_all_bounds(lab_scene(lab), p);
    assert_arrow(p, 20.5, 30, 29.5, 30);
    assert_box(p, 10.5, 20, 30.5, 40);
    assert_int_equal(assert_dashed_box(p, 95, 245, 105, 255)->pane, 2);
    assert_int_equal(count_marks(p, DRAW_ARROW), 4);
    assert_int_equal(nth_mark(p, DRAW_ARROW, 3)->pane, 3);
    assert_remark(p, "");
    close_lab(lab);
}

TEST(too_many_balls_get_a_remark_in_place_of_marks) {
    Lab *lab = open_lab("{'scene':'swarm','count':2001}");
    draw_velocities(lab_scene(lab), blank(lab));
    assert_null(next_draw_command(&view_of(lab)->drawing, NULL));
    assert_remark(&view_of(lab)->drawing, "There are too many balls in view to mark each one.");
    close_lab(lab);
}

static DrawList *trails_of(Lab *lab) {
    draw_trails(lab_scene(lab), &lab->trails, blank(lab));
    return &view_of(lab)->drawing;
}

static DrawList *path_of(Lab *lab) {
    draw_path(lab_scene(lab), &lab->trails, blank(lab));
    return &view_of(lab)->drawing;
}

static unsigned alpha_of(const DrawCommand *mark) {
    return mark->style.stroke >> 24;
}

TEST(a_trail_fades_over_45_steps_and_a_followed_path_over_half_a_minute) {
    Lab *lab = open_lab(FIELD_WITH(TWO_BALLS ",'follow':0"));
    advance(lab, 5);
    assert_int_equal(count_marks(trails_of(lab), DRAW_LINE), 2 * 3);
    advance(lab, 55);
    const DrawList *p = trails_of(lab);
    assert_int_equal(count_marks(p, DRAW_LINE), 2 * 43);
    assert_in_range(alpha_of(assert_line(p, 79, 30, 78, 30)), 205, 215);
    assert_in_range(alpha_of(assert_line(p, 37, 30, 36, 30)), 1, 10);
    assert_int_equal(faded(assert_line(p, 300, 82, 300, 84)->style.stroke, 0xFF), PAINT_BLUE);
    assert_int_equal(count_marks(path_of(lab), DRAW_LINE), 58);
    balls_of(lab_scene(lab))->followed = 1;
    advance(lab, 3);
    assert_int_equal(count_marks(path_of(lab), DRAW_LINE), 1);
    close_lab(lab);
}

TEST(a_new_ball_has_no_past_and_a_removal_ends_every_trail) {
    Lab *lab = open_lab(FIELD_WITH(TWO_BALLS ",'follow':0"));
    advance(lab, 10);
    balls_add(lab_scene(lab), (carom_ball){{100, 100}, {0, 0}, 1, 1});
    advance(lab, 1);
    assert_line(trails_of(lab), 21, 30, 22, 30);
    for (int i = 2 * 9; i < 3 * 9; i++)
        assert_at(nth_mark(&view_of(lab)->drawing, DRAW_LINE, i)->points[1], 100, 100, 0);
    assert_true(balls_remove(lab_scene(lab), (BallSet){0, 1, &(bool){true}}));
    assert_int_equal(count_marks(trails_of(lab), DRAW_LINE) + count_marks(path_of(lab), DRAW_LINE), 0);
    advance(lab, 3);
    assert_int_equal(count_marks(trails_of(lab), DRAW_LINE), 2);
    close_lab(lab);
}

TEST(of_a_large_crowd_every_few_balls_have_a_trail) {
    Lab *lab = open_lab("{'scene':'swarm','count':450}");
    advance(lab, 2);
    carom_vector at = scene_balls(lab_scene(lab))[447].position;
    advance(lab, 1);
    assert_int_equal(count_marks(trails_of(lab), DRAW_LINE), 150);
    const DrawCommand *last = nth_mark(&view_of(lab)->drawing, DRAW_LINE, 149);
    assert_at(last->points[0], at.x, at.y, 0);
    assert_int_equal(faded(last->style.stroke, 0xFF), ball_color(scene_balls(lab_scene(lab))[447]));
    close_lab(lab);
}

static DrawList *contacts_of(Lab *lab) {
    draw_contacts(lab_scene(lab), &lab->trails, blank(lab));
    return &view_of(lab)->drawing;
}

TEST(a_collision_leaves_its_normal_which_fades_in_24_steps) {
    Lab *lab = open_lab(FIELD_WITH("'balls':[{'x':99.5,'y':50,'vx':60},{'x':120,'y':50}]"));
    advance(lab, 1 + 8);
    const DrawList *p = contacts_of(lab);
    assert_int_equal(alpha_of(assert_line(p, 105, 50, 115, 50)), 170);
    assert_circle(p, 110, 50, 3 * PIXEL);
    assert_int_equal(count_marks(p, DRAW_SHAPE), 1);
    advance(lab, 16);
    assert_null(next_draw_command(contacts_of(lab), NULL));
    close_lab(lab);
}

TEST(a_resting_contact_is_thicker_for_more_load) {
    Lab *lab = open_lab(FIELD_WITH("'balls':[{'x':50,'y':290},{'x':50,'y':270},{'x':10,'y':100}],'supports':["
                                   "[0,1,4],[0,'bottom',16],[2,'left',1],[2,-5,1]]"));
    const DrawList *p = contacts_of(lab);
    assert_near(assert_line(p, 50, 290, 50, 300)->style.width, 4.25, 1e-9);
    assert_near(assert_line(p, 50, 290, 50, 270)->style.width, 2.25, 1e-9);
    assert_near(assert_line(p, 10, 100, 0, 100)->style.width, 1.25, 1e-9);
    assert_int_equal(count_marks(p, DRAW_LINE), 3);
    close_lab(lab);
}
