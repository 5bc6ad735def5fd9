/* Each way to ask for a ball that is smaller than the library takes. */
#include "editors.h"

#define TOO_SMALL "radius 1e-9 is too small to collide. Make it at least 1e-7, or 0 for a point"

static double last_radius(const Lab *lab) {
    return scene_balls(lab_scene(lab))[ball_count(lab_scene(lab)) - 1].radius;
}

TEST(a_file_opens_with_the_radius_raised_and_says_where) {
    static const char *const cases[][2] = {
        {"{'version':1,'scene':'bounce','balls':[{'x':20},{'radius':1e-9}]}", "balls[1].radius"},
        {"{'scene':'swarm','emitters':[{'radius':1e-9}]}", "emitters[0].radius"},
        {"{'scene':'bounce','radius':1e-9}", "test: radius"},
        {"{'scene':'head-on','blue_radius':1e-9}", "blue_radius"},
        {"{'scene':'head-on','pink_radius':1e-9,'blue_radius':1e-7}", "pink_radius"},
        {"{'scene':'head-on','balls':[{'x':20},{'radius':1e-9}]}", "balls[1].radius"},
        {"{'scene':'bounce','rule':'reverse','balls':[{}],"
         "'other_panes':[{'balls':[{}]},{'balls':[{}]},{'balls':[{'radius':1e-9}]}],'compare':true}",
         "other_panes[2].balls[0].radius"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lab *lab = open_numbered(1, 1);
        Scene *scene = lab_read(lab, "test", parse(cases[i][0], &(Phrase){""}), &(Phrase){""});
        assert_contains(lab->notice.words.text, cases[i][1]);
        assert_contains(lab->notice.words.text,
                        "is 1e-9, which is too small to collide, and was raised to 1e-7");
        assert_true(scene);
        assert_true(lab_put(lab, TAB_OWN, lab_start(lab, scene, NULL)));
        advance(lab, 200); /* head-on launches its balls again */
        const Balls *balls = balls_of(lab_scene(lab));
        const carom_ball *last_pane =
            carom_world_balls(balls->simulations[balls->simulation_count - 1].world);
        assert_near(last_pane[ball_count(lab_scene(lab)) - 1].radius, CAROM_MIN_RADIUS, 0);
        close_lab(reopened(lab)); /* with no warning */
        close_lab(lab);
    }
}

TEST(a_point_and_the_least_radius_open_as_they_are) {
    Lab *lab = open_lab("{'scene':'bounce','balls':[{'x':20,'radius':0},{'radius':1e-7}]}");
    assert_near(scene_balls(lab_scene(lab))[0].radius, 0, 0);
    assert_near(last_radius(lab), 1e-7, 0);
    close_lab(lab);
}

TEST(the_most_balls_in_the_smallest_field_are_still_large_enough) {
    static const char *const scenes[] = {"bounce", "swarm"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Lab *lab = lab_of(json_pack("{sssisfsf}", "scene", scenes[i], "count", MAX_BALLS, "width", LEAST_SIDE,
                                    "height", LEAST_SIDE),
                          1);
        assert_true(last_radius(lab) >= CAROM_MIN_RADIUS);
        close_lab(lab);
    }
}

TEST(a_typed_radius_is_refused_for_a_ball_or_an_emitter_but_not_for_a_shape) {
    static const char *const scenes[] = {FIELD_WITH("'balls':[{}]"), FIELD_WITH("'emitters':[{}]")};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Lab *lab = edit_all(scenes[i]);
        assert_false(give(lab, "radius", 1e-9));
        assert_contains(lab_scene(lab)->problem.text, TOO_SMALL);
        assert_property(lab, "radius", "10");
        assert_true(give(lab, "radius", 1e-7));
        assert_true(give(lab, "radius", 0));
        close_lab(lab);
    }
    Lab *lab = edit_all(SHAPES("{'shape':'circle','radius':5}"));
    assert_true(give(lab, "radius", 1e-9));
    close_lab(lab);
}

TEST(the_inspector_refuses_it_too) {
    Lab *lab = open_numbered(4, 1);
    Inspector inspector = {.ball = 1, .row = BALL_RADIUS};
    assert_false(inspector_edit(lab_scene(lab), &(Edit){.tool = &inspector, .value = 1e-9}));
    assert_contains(lab_scene(lab)->problem.text, TOO_SMALL);
    assert_near(value_of(lab, "blue_radius"), 12, 0);
    close_lab(lab);
}

TEST(scaling_stops_at_the_least_radius_and_leaves_a_point_a_point) {
    Lab *lab = edit_all(
        FIELD_WITH("'balls':[{'x':10,'y':10,'radius':0},{'radius':1e-6}],'emitters':[{'radius':1e-6}]"));
    assert_true(stroke(lab, 256, 206, 17, 17));
    assert_near(scene_balls(lab_scene(lab))[0].radius, 0, 0);
    assert_near(last_radius(lab), CAROM_MIN_RADIUS, 0);
    assert_near(emitter_at(lab_scene(lab), 0)->ball.radius, CAROM_MIN_RADIUS, 0);
    close_lab(lab);
}

TEST(a_gas_in_too_small_a_box_is_refused) {
    Lab *lab = edit_scene(FIELD_WITH("'balls':[]"));
    lab->editor.tool = TOOL_GAS;
    lab->editor.gas_count = 100;
    stroke(lab, 0, 0, 3e-8, 3e-8);
    assert_contains(lab_scene(lab)->problem.text, TOO_SMALL);
    assert_int_equal(ball_count(lab_scene(lab)), 0);
    close_lab(lab);
}
