/* The inspector's cards and arrows. Velocities come from the formulas for a bounce. */
#include "marks.h"

#define TABLE_OF(balls) "{'scene':'bounce','width':400,'height':300,'rule':'exact','balls':[" balls "]"

static DrawList *draw_card(Lab *lab) {
    view_of(lab)->card = (Card){0};
    inspector_draw(&lab->inspector, lab_scene(lab), look(lab), &view_of(lab)->card);
    return &view_of(lab)->drawing;
}

static DrawList *catch_collision(Lab *lab) {
    advance(lab, 1);
    assert_true(inspector_catch(&lab->inspector, lab_scene(lab)));
    return draw_card(lab);
}

/* Its values, in order. */
static Phrase values_of(const Card *card) {
    Phrase all = {""};
    for (int i = 0; i < card->row_count; i++)
        add_to_list(&all, card->rows[i].value.text);
    return all;
}

/* The fastest velocity is drawn 130 pixels long, which here is half a second. */
TEST(a_glancing_blow_has_dashes_coming_in_and_arrows_going_out) {
    Lab *lab = open_lab(TABLE_OF("{'x':99.5,'y':98.8,'vx':50,'vy':120},{'x':120,'y':100,'mass':4}") "}");
    const DrawList *p = catch_collision(lab);
    assert_string_equal(view_of(lab)->card.title.text, "Collision at 0.01 s");
    assert_string_equal(values_of(&view_of(lab)->card).text,
                        "1, 4, (1, 0), 50, (50, 120), (-30, 120), (0, 0), (20, 0), 80");
    assert_string_equal(view_of(lab)->card.rows[0].label.text, "Masses of #0, #1");
    assert_string_equal(view_of(lab)->card.rows[2].label.text, "Approaching at");
    assert_at(view_of(lab)->card.subject, 110, 100, 1e-9);
    assert_box(p, 0, 0, 400, 300);
    assert_line(p, 65, 100, 155, 100);
    assert_dot(p, 110, 100);
    assert_label(p, "Normal", 74, 100);
    assert_circle(p, 120, 100, 10);
    assert_label(p, "#1", 120, 100);
    assert_dashes(p, 75, 40, 100, 100);
    assert_arrow(p, 100, 100, 85, 160);
    assert_arrow(p, 120, 100, 130, 100);
    assert_int_equal(assert_label(p, "before", 75, 40)->side, SIDE_ABOVE);
    assert_int_equal(assert_label(p, "after", 85, 160)->side, SIDE_BELOW);
    assert_false(inspector_catch(&lab->inspector, lab_scene(lab)));
    close_lab(lab);
}

TEST(a_straight_blow_has_a_lane_for_each_arrow) {
    Lab *lab = open_lab(TABLE_OF("{'x':98.7,'y':100,'vx':130},{'x':120.7,'y':100,'vx':-70}") "}");
    const DrawList *p = catch_collision(lab);
    assert_string_equal(view_of(lab)->card.rows[2].value.text, "200");
    assert_arrow(p, 100, 81, 139, 81);
    assert_arrow(p, 100, 119, 79, 119);
    assert_arrow(p, 120, 68, 99, 68);
    assert_arrow(p, 120, 132, 159, 132);
    assert_dot(p, 120, 132);
    assert_int_equal(assert_label(p, "#0 before", 100, 81)->side, SIDE_LEFT);
    assert_int_equal(assert_label(p, "#0 after", 100, 119)->side, SIDE_RIGHT);
    assert_int_equal(count_marks(p, DRAW_LABEL), 6);
    close_lab(lab);
}

TEST(a_lone_large_ball_shows_its_hit_on_a_border) {
    Lab *lab = open_lab(TABLE_OF("{'x':373.4,'y':99.4,'vx':160,'vy':60,'radius':25,'mass':2}") "}");
    const DrawList *p = catch_collision(lab);
    assert_string_equal(view_of(lab)->card.title.text, "Border hit at 0.01 s");
    assert_string_equal(values_of(&view_of(lab)->card).text, "2, (1, 0), 160, (160, 60), (-160, 60), 640");
    double seconds = 4 * 25 / hypot(160, 60);
    assert_int_equal(assert_label(p, "after", 375 - 160 * seconds, 100 + 60 * seconds)->side, SIDE_LEFT);
    close_lab(lab);
}

TEST(a_hit_on_an_obstacle_shows_it_and_leaves_out_the_gravity_that_followed) {
    Lab *lab = open_lab(
        TABLE_OF("{'x':99,'y':100,'vx':100},{'x':300}") ",'gravity':[0,600],'shapes':[{'shape':'rect','x':"
                                                        "110,'y':50,'width':20,'height':100}]}");
    assert_box(catch_collision(lab), 110, 50, 130, 150);
    assert_contains(view_of(lab)->card.title.text, "Obstacle hit");
    assert_string_equal(values_of(&view_of(lab)->card).text, "1, (1, 0), (100, 6), (-100, 6), 200");
    close_lab(lab);
}

TEST(a_classic_rule_turns_round_with_no_impulse) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'reverse','balls':[{'x':100,'vx':-30},{'x':110,'vx':12}]}");
    catch_collision(lab);
    assert_string_equal(values_of(&view_of(lab)->card).text,
                        "1, 1, (1, 0), 42, (-30, 0), (30, 0), (12, 0), (-12, 0)");
    assert_string_equal(view_of(lab)->card.rows[2].label.text, "Parting at");
    close_lab(lab);
    lab = open_lab("{'scene':'bounce','rule':'reverse','balls':[{'x':191,'vx':30,'vy':12}]}");
    catch_collision(lab);
    assert_at(lab->inspector.before[0].velocity, 30, 12, 1e-9);
    close_lab(lab);
}

TEST(a_balls_card_rings_it_and_each_row_moves_by_a_notch_that_suits_it) {
    Lab *lab = open_lab(TABLE_OF("{'x':20},{'x':100.27,'y':50,'vx':33,'vy':-20,'mass':2}") "}");
    draw_card(lab);
    assert_int_equal(view_of(lab)->card.row_count, 0);
    lab->inspector.ball = 1;
    assert_circle(draw_card(lab), 100.27, 50, 10 + 4 * PIXEL);
    assert_string_equal(view_of(lab)->card.title.text, "Ball #1");
    assert_string_equal(values_of(&view_of(lab)->card).text, "100.3, 50, 33, -20, 10, 2");
    for (lab->inspector.row = 0; lab->inspector.row < BALL_ROWS; lab->inspector.row++)
        assert_true(inspector_edit(lab_scene(lab), &(Edit){.tool = &lab->inspector, .index = 1}));
    draw_card(lab);
    assert_string_equal(values_of(&view_of(lab)->card).text, "101, 51, 40, -10, 11, 5");
    close_lab(lab);
}

TEST(a_collision_on_show_hides_the_scenes_own_arrows_and_has_no_row_to_edit) {
    Lab *lab = open_lab("{'scene':'head-on','rule':'exact'}");
    advance(lab, 61);
    assert_int_equal(count_marks(catch_collision(lab), DRAW_ARROW), 4);
    assert_int_equal(count_marks(&view_of(lab)->drawing, DRAW_BALLS), 1);
    assert_false(inspector_edit(lab_scene(lab), &(Edit){.tool = &lab->inspector, .index = 1}));
    close_lab(lab);
}

TEST(a_blow_that_is_nearly_straight_gets_lanes_too) {
    Lab *lab = open_lab(TABLE_OF("{'x':99,'y':99.8,'vx':100,'vy':20},{'x':120,'y':100}") "}");
    assert_label(catch_collision(lab), "#0 before", 100, 81);
    close_lab(lab);
}

TEST(running_to_a_collision_stops_with_the_velocities_before_and_after) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'exact','gravity':[0,10],'balls':[{'x':50,'y':50,'vx':100},"
                        "{'x':121,'y':50,'mass':3}]}");
    lab_key(lab, 'n');
    while (!lab_paused(lab))
        advance(lab, 1);
    assert_int_equal(lab_scene(lab)->step, 31);
    assert_at(lab->inspector.bounce.collision.normal, 1, 0, 1e-12);
    assert_at(lab->inspector.before[0].velocity, 100, 5.1, 1e-9);
    assert_at(lab->inspector.after[0].velocity, -50, 5.1, 1e-9);
    assert_at(lab->inspector.after[1].velocity, 50, 5.1, 1e-9);
    close_lab(lab);
}

TEST(each_collision_of_a_step_is_shown_in_turn) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'exact','balls':[{'x':29,'y':50,'vx':100},{'x':50,'y':50},{"
                        "'x':70,'y':50}]}");
    lab_key(lab, 'n');
    advance(lab, 1);
    lab_key(lab, 'n');
    assert_true(lab_paused(lab));
    assert_int_equal(lab->inspector.bounce.collision.b, 2);
    assert_at(lab->inspector.before[0].velocity, 100, 0, 1e-9);
    lab_key(lab, 'n');
    assert_false(lab_paused(lab));
    close_lab(lab);
}

static void type(Lab *lab, const char *keys) {
    lab_key(lab, KEY_ENTER);
    while (*keys)
        lab_key(lab, *keys++);
    lab_key(lab, KEY_ENTER);
}

TEST(the_inspector_edits_a_ball_and_refuses_nonsense) {
    Lab *lab = open_numbered(5, 1);
    lab_key(lab, 'i');
    lab_key(lab, KEY_UP);
    type(lab, "12.5");
    assert_near(scene_balls(lab_scene(lab))[0].mass, 12.5, 0);
    lab_key(lab, KEY_RIGHT);
    assert_near(scene_balls(lab_scene(lab))[0].mass, 20, 0);
    lab_key(lab, KEY_UP);
    PRESS(lab, KEY_ENTER, '5', '0', '0', KEY_TAB);
    assert_contains(lab->notice.words.text, "Radius must be a number from 0 to 75");
    PRESS(lab, KEY_ESCAPE, KEY_ENTER, '1', '-', 'e', KEY_TAB, KEY_ESCAPE);
    assert_near(scene_balls(lab_scene(lab))[0].radius, 10, 0);
    lab_key(lab, KEY_ESCAPE);
    assert_false(lab->requests.quit);
    assert_int_equal(lab->inspector.ball, -1);
    close_lab(lab);
}

TEST(a_value_typed_for_a_ball_whose_card_has_closed_changes_nothing) {
    Lab *lab = open_lab("{'scene':5,'rule':'exact','balls':[{'x':50,'vx':60},{'x':100}]}");
    PRESS(lab, 'i', 'n', KEY_ENTER);
    while (!lab_paused(lab)) /* the collision's card takes the place of the ball's */
        advance(lab, 1);
    uint64_t hash = scene_hash(lab_scene(lab));
    answer(lab, "20");
    assert_int_equal(scene_hash(lab_scene(lab)), hash);
    assert_string_equal(lab->notice.words.text, "");
    close_lab(lab);
}

TEST(the_inspector_goes_round_the_balls_and_lets_go_of_one_that_is_gone) {
    Lab *lab = open_lab("{'scene': 5, 'count': 2}");
    PRESS(lab, 'i', KEY_DOWN);
    for (int i = 1; i <= 3; i++) {
        lab_key(lab, 'i');
        assert_true(lab->inspector.ball == i % 2);
        assert_true(lab->inspector.row == 1);
    }
    lab_press(lab, NULL, KEY_DOWN);
    assert_true(ball_count(lab_scene(lab)) == 1);
    assert_true(lab->inspector.ball == -1);
    PRESS(lab, 'i', 'r');
    assert_int_equal(lab->inspector.ball, -1);
    close_lab(lab);
}

TEST(a_mass_typed_in_mid_run_is_saved_and_outlasts_a_restart_but_a_velocity_is_for_that_run) {
    Lab *lab = open_lab(TABLE_OF("{'x':50,'y':50},{'x':100,'y':100,'vx':60}") "}");
    advance(lab, 30);
    PRESS(lab, 'i', 'i', KEY_DOWN, KEY_DOWN);
    type(lab, "5");
    assert_near(scene_balls(lab_scene(lab))[1].velocity.x, 5, 0);
    assert_false(lab_unsaved(lab));
    PRESS(lab, KEY_UP, KEY_UP, KEY_UP);
    type(lab, "7");
    assert_true(lab_unsaved(lab));
    lab_key(lab, 'r');
    Lab *twin = reopened(lab);
    const carom_ball *balls = scene_balls(lab_scene(twin));
    assert_at(carom_xy(balls[0].mass, balls[1].mass), 1, 7, 0);
    assert_at(carom_xy(balls[1].position.x, balls[1].velocity.x), 100, 60, 0);
    close_lab(twin);
    close_lab(lab);
}

TEST(a_mass_typed_for_a_ball_that_came_after_the_start_says_that_it_will_not_last) {
    Lab *lab = open_lab(TABLE_OF("") "}");
    advance(lab, 1);
    PRESS(lab, 'a', 'i', KEY_UP);
    type(lab, "7");
    assert_contains(lab->notice.words.text, "lasts only for this run");
    close_lab(lab);
}

TEST(a_card_keeps_to_its_ball_when_another_is_removed_or_comes_back) {
    Lab *lab = open_lab(TABLE_OF("{'x':50,'y':50},{'x':100,'mass':2},{'x':150,'mass':3,'vx':1}") "}");
    advance(lab, 5);
    pointer(lab, POINTER_OTHER_BUTTON, 50, 50);
    advance(lab, 5);
    lab_key(lab, 'i');
    for (int i = 0; i < 2; i++) {
        lab_key(lab, i ? KEY_END : KEY_HOME);
        assert_int_equal(ball_count(lab_scene(lab)), 3 - i);
        assert_near(scene_balls(lab_scene(lab))[lab->inspector.ball].mass, 2, 0);
    }
    PRESS(lab, KEY_HOME, 'i', 'i', KEY_END); /* on the ball that goes */
    assert_int_equal(lab->inspector.ball, -1);
    close_lab(lab);
}
